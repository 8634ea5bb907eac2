package dying

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// Add changes a counter by n, with the consequences of [Call.Set].
func (x *Call) Add(counter string, n int) {
	x.faults.Within(counter, n, -MaxAmount, MaxAmount)
	x.proceed()
	if t := x.way.tally(counter); t != nil {
		x.setTally(t, t.of(&x.c)+n)
	} else {
		x.Set(counter, x.c.Count(counter)+n)
	}
}

// Set sets a counter and applies the consequences: a tally at its limit kills,
// enough successes stabilise, and 0 hit points is a drop without damage. The
// value stops at its bounds, and a tally that the creature cannot have now is left alone.
func (x *Call) Set(counter string, value int) {
	c := &x.c
	if t := x.way.tally(counter); t != nil {
		x.setTally(t, value)
		return
	}
	x.spend(1)
	switch counter {
	case HP:
		x.setHP(min(max(value, 0), MaxAmount))
	case MaxHP, Drain:
		x.setAmount(counter, value, MaxAmount)
		if c.MaxHP <= c.Drain {
			x.expire(causeDrained, Corpse)
		}
		x.clamp()
	case TempHP:
		if !c.Dead {
			x.setAmount(TempHP, value, MaxAmount)
		}
	case RevivalPenalty:
		x.setAmount(RevivalPenalty, value, MaxModifier)
	case XP:
		x.setAmount(XP, value, MaxAmount)
	case Successes, Failures, Wounds: // these rules do not count it
	default:
		x.refuse(x.way.unknownCounter("counter", counter))
	}
}

func (w *way) unknownCounter(field, name string) Fault {
	known := slices.Clone(builtInCounters)
	for _, t := range w.tallies {
		if !slices.Contains(known, t.Name) {
			known = append(known, t.Name)
		}
	}
	return refusal.Unknown(field, name, known)
}

func (x *Call) setHP(hp int) {
	switch c := &x.c; {
	case hp >= c.HP:
		x.Regain(hp - c.HP)
	case hp == 0:
		x.drop(Drop{From: Up})
	default:
		x.change(HP, &c.HP, hp)
	}
}

func (x *Call) setAmount(counter string, value, most int) {
	value = max(value, 0)
	x.faults.Within(counter, value, 0, most)
	x.proceed()
	x.change(counter, x.c.field(counter), value)
}

// change writes a field of the creature and reports it, with no consequences.
func (x *Call) change(counter string, field *int, value int) {
	if *field != value {
		x.changed(counter, *field, value)
		*field = value
	}
}

func (x *Call) changed(counter string, from, to int) *Event {
	e := x.event(EventChanged)
	e.Name, e.Amount, e.Value = counter, to-from, to
	return e
}
