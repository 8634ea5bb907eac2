package dying

import "slices"

// A verdict is the game master's word on the next save.
type verdict uint8

const (
	noVerdict verdict = iota
	verdictFailure
	verdictSuccess
)

var verdicts = []string{"success", "failure"}

func checkRecord(x *Call, a *Action) {
	if a.Option == "" {
		x.faults.OneOf("option", "", verdicts)
	}
	x.need(Dying)
}

// doRecord runs the one turn hook of the way of dying that makes a save.
func doRecord(x *Call, a *Action) {
	word := verdictFailure
	if a.Option == "success" {
		word = verdictSuccess
	}
	for _, hook := range []func(*Call){x.way.OnTurnStart, x.way.OnTurnEnd} {
		x.verdict = word
		if x.probe(func() { hook(x) }); x.verdict == noVerdict {
			x.verdict = word
			hook(x)
			break
		}
	}
	if x.verdict != noVerdict {
		x.refuse(Fault{Reason: ErrNotEligible, Key: "no-save-due", Text: "the creature has no death save to make"})
	}
}

// overruled settles a save as a plain success or failure, with no dice.
func (x *Call) overruled(r *Roll) *Roll {
	r.Overruled, r.Success, r.Total = true, x.verdict == verdictSuccess, r.DC
	if !r.Success {
		r.Total--
	}
	x.verdict = noVerdict
	x.event(EventRoll).Roll = r
	return r
}

// target returns the value that a VerbSet asks for.
func (x *Call) target(a *Action) int {
	if a.Option == "change" {
		return x.c.Count(a.Name) + a.Amount
	}
	return a.Amount
}

func checkSet(x *Call, a *Action) {
	c, t := &x.c, x.way.tally(a.Name)
	if c.Dead && (t != nil && t.ofTheLiving() || slices.Contains([]string{HP, TempHP, Successes, Failures, Wounds}, a.Name)) {
		x.needAlive()
		return
	}
	lo, hi := 0, MaxAmount
	switch {
	case t != nil && !t.heldBy(c.Status()):
		hi = 0
	case t != nil && t.Name == Failures && !c.dying(): // only the dying die of them
		hi = max(x.limit(t)-1, 0)
	case t != nil && t.Limit > 0:
		lo, hi = t.Min, min(x.limit(t), t.Max)
	case t != nil:
		lo, hi = t.Min, t.Max
	case a.Name == HP:
		hi = x.MaxHP()
	case a.Name == Successes, a.Name == Failures, a.Name == Wounds: // these rules do not count it
		hi = 0
	case c.field(a.Name) == nil:
		x.faults.Add(x.way.unknownCounter("counter", a.Name))
		return
	}
	x.faults.Within(a.Name, x.target(a), lo, hi)
}

func doSet(x *Call, a *Action) {
	if value := x.target(a); a.Name == HP && value > x.c.HP {
		x.regain(value - x.c.HP) // no rule blocks or diverts the game master's word
	} else {
		x.Set(a.Name, value)
	}
}

// adopt makes a creature from other rules into one that these rules allow.
func (x *Call) adopt() {
	c, r := &x.c, x.rules
	for _, name := range c.Features.Names() {
		if r.feature(name) == nil {
			x.setFeature(name, false)
		}
	}
	x.fitTallies()
	for name := range c.Counters.All() {
		if x.way.tally(name) == nil {
			x.count(&tally{Tally: Tally{Name: name, Label: name}}, 0)
		}
	}
	for name := range c.timers().All() {
		if !x.canTime(name) {
			x.setTimer(name, Span{}, false)
		}
	}
}
