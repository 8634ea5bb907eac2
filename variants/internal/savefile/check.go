package savefile

import (
	"fmt"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

const (
	maxCount  = 1 << 53
	maxClock  = int64(dying.MaxTime)
	maxFaults = 100
)

func (l *loader) full() bool { return len(l.faults) >= maxFaults }

// at records faults under a place in the file.
func (l *loader) at(path string, faults ...refusal.Fault) {
	for _, f := range faults {
		if path != "" {
			f.Text, f.Field = path+": "+f.Text, tablestate.Path(path, f.Field)
		}
		if !l.full() {
			l.faults.Add(f)
		}
	}
}

func (l *loader) join(path string, err error) {
	var faults refusal.Faults
	faults.Join(err)
	l.at(path, faults...)
}

func (l *loader) within(path, field string, n, lo, hi int64) {
	if n < lo || n > hi {
		l.at(path, refusal.OutOfRange(field, n, lo, hi))
	}
}

func (l *loader) conflict(wrong bool, path, field, text string) {
	if wrong {
		l.at(path, refusal.Invalid(field, "conflict", text))
	}
}

func (l *loader) checkScene(path string) {
	fighting := min(max(l.Round, 0), 1)
	l.within(path, "clock", int64(l.Clock), 0, maxClock)
	l.within(path, "restedAt", int64(l.RestedAt), 0, maxClock)
	l.within(path, "round", l.Round, 0, maxCount)
	l.within(path, "arrivals", l.Arrivals, 0, maxCount)
	l.within(path, "turn.arrival", l.Turn.Arrival, fighting, fighting*l.Arrivals)
}

func (l *loader) checkGrave(path string, plot int, g *funeral.Grave) {
	l.within(path, "plot", int64(g.Plot), int64(plot), int64(plot))
	l.at(path, typed.CheckName("name", g.Name)...)
	causeless := *g // the engine's rules for a cause apply, and not those of package funeral
	causeless.Cause = ""
	l.join(path, causeless.Validate())
}

// hasRoom reports whether a creature's name and arrival number are still free, and adds
// a fault if not.
func (l *loader) hasRoom(path string, m *tablestate.Member) bool {
	switch {
	case l.Namesake(m.Name) != nil:
		l.at(path, refusal.Invalid("name", "taken", "two creatures are named "+m.Name))
	case l.Member(m.Arrival) != nil:
		l.at(path, refusal.Invalid("arrival", "taken", fmt.Sprintf("two creatures have the arrival %d", m.Arrival)))
	default:
		return true
	}
	return false
}

// checkMember checks a member, and how it fits the rest of the table.
func (l *loader) checkMember(path string, m *tablestate.Member, withAffairs bool) {
	l.at(path, m.Check(l.Rules)...)
	l.within(path, "arrival", m.Arrival, 1, l.Arrivals)
	if l.HasNamesake(m) {
		l.at(path, refusal.Invalid("name", "taken", "two creatures are named "+m.Name))
	}
	if w := m.Seat.Waiting(); w != nil {
		l.conflict(w.Action == nil, path, "seat.pending.action", "a prompt needs the action that is waiting for it")
	}
	c := funeral.Character{Name: m.Name, Dead: m.Known().Creature.Dead}
	if c.Rites = m.Affairs.Rites; withAffairs {
		c.Affairs = m.Affairs
	}
	if typed.Key(m.Name) != "" {
		l.join(path+".affairs", c.Validate())
	}
	if plot := c.Rites.Plot; plot > 0 {
		l.conflict(plot > len(l.Graves) || l.Graves[plot-1].Name != m.Name || l.Graves[plot-1].Revived,
			path, "affairs.rites.plot", fmt.Sprintf("plot %d is not this creature's grave", plot))
	}
}

// checkPlots checks that a step's changes to the graveyard name plots that exist when
// they are made.
func (l *loader) checkPlots(path string, changes []tablestate.GraveChange) {
	graves := len(l.Graves)
	for i, c := range slices.Backward(changes) {
		at, lo, hi := index(path+".graves", i), max(graves, 1), graves
		if c.Grave != nil {
			lo, hi, graves = 1, graves+1, max(graves, c.Plot)
			l.checkGrave(at+".state", c.Plot, c.Grave)
		} else {
			graves--
		}
		l.within(at, "plot", int64(c.Plot), int64(lo), int64(hi))
	}
}

// checkTaken checks the table just after a step has been applied. The step then holds
// the values that it replaced.
func (l *loader) checkTaken(path string, st *tablestate.Step) {
	l.at(path, slices.Concat(typed.CheckText("verb", st.Verb, refusal.MaxName), typed.CheckText("who", st.Who, refusal.MaxName),
		typed.CheckText("by", st.By, refusal.MaxName), typed.CheckText("line", st.Line, typed.MaxLine))...)
	l.checkScene(path + ".scene")
	if len(l.Members()) > tablestate.MaxCreatures {
		l.at(path, typed.TooLarge("table", tablestate.MaxCreatures, "creatures"))
	}
	for i, c := range st.Creatures {
		if m := l.Member(c.Arrival); m != nil {
			l.checkMember(index(path+".creatures", i), m, c.Absent || c.Profile != nil || c.AffairsChange != tablestate.AffairsChange{})
			l.at(path, tablestate.CheckLists(&m.Affairs)...)
		}
	}
	if st.SecretGraves != nil {
		for i := range l.SecretGraves {
			l.checkGrave(path+".secretGraves", 0, &l.SecretGraves[i])
		}
	}
	l.checkBystanders(path, st)
}

// checkBystanders checks the creatures that a step does not mention. A change to the
// rules, the clock or a grave could still leave one of them invalid.
func (l *loader) checkBystanders(path string, st *tablestate.Step) {
	if st.Rules != nil || st.Moment != nil && st.Moment.Clock != l.Clock {
		for _, m := range l.Members() {
			c := &m.Creature
			counting := c.WakeIn > 0 || c.Death.Repose > 0 || c.Body.Hurt() || c.Timers != dying.Timers{} || c.Injuries != dying.Timers{}
			outOfTime := min(c.Clock, c.Death.Ago-c.Death.Paused) < 0 || max(c.Clock, c.Death.Ago) > dying.MaxTime
			if !l.full() && (st.Rules != nil || outOfTime || counting && l.Rules.Validate(*c) != nil) {
				l.checkMember(path+".creatures", m, false)
			}
		}
	}
	for _, c := range st.Graves {
		if c.Grave != nil {
			if m := l.Namesake(c.Grave.Name); m != nil {
				l.checkMember(path+".graves", m, false)
			}
		}
	}
	if st.Arrivals != nil && *st.Arrivals > l.Arrivals {
		l.conflict(l.Member(*st.Arrivals) != nil || *st.Arrivals > l.Arrivals+1, path+".scene", "arrivals", "arrivals cannot be fewer than those of the creatures")
	}
}
