package dying

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// A Tally declares a counter that rules keep on a creature.
type Tally struct {
	Name string `json:"name"`
	// Label is what players call it, such as "dying value". A tally with none is
	// bookkeeping: hosts hide it, and its events are Quiet.
	Label string `json:"label,omitzero"`
	// Ends is [Stable] for a tally that only the dying have, [Up] for one that
	// lasts until the creature leaves 0 hit points, and otherwise 0.
	Ends Status `json:"ends,omitzero"`
	// Limit, unless 0, is the value that kills. The tally stops there, and its
	// name is the cause of death.
	Limit int `json:"limit,omitzero"`
	// Min and Max bound the value. A Max of 0 is [MaxAmount].
	Min    int          `json:"min,omitzero"`
	Max    int          `json:"max,omitzero"`
	Levels effect.Track `json:"levels,omitzero"` // the effects that each level adds
}

// A tally is a Tally in play.
type tally struct {
	Tally
	field    func(*Creature) *int // nil if it is kept among the Counters
	ownLabel bool                 // its label is not just its name in words
}

var tallyFields = map[string]func(*Creature) *int{
	Successes:  func(c *Creature) *int { return &c.Successes },
	Failures:   func(c *Creature) *int { return &c.Failures },
	Wounds:     func(c *Creature) *int { return &c.Wounds },
	Exhaustion: func(c *Creature) *int { return &c.Exhaustion },
}

// of returns how much of the tally a creature has.
func (t *tally) of(c *Creature) int {
	if t.field != nil {
		return *t.field(c)
	}
	return c.Counters.Get(t.Name)
}

// tallies returns every tally, the built-in ones included. Of two with one name, the later stands.
func (s *Settings) tallies() []Tally {
	const builtIn = 3
	all := make([]Tally, 0, builtIn+len(s.Tallies)+len(s.Counters))
	declare := func(t Tally) {
		t.Max = cmp.Or(t.Max, MaxAmount)
		if i := slices.IndexFunc(all, func(have Tally) bool { return have.Name == t.Name }); i >= 0 {
			all[i] = t
		} else {
			all = append(all, t)
		}
	}
	if s.Successes > 0 {
		declare(Tally{Name: Successes, Label: Successes, Ends: Stable, Limit: s.Successes})
	}
	if failures := (Tally{Name: Failures, Label: Failures, Limit: s.Failures}); s.Failures > 0 {
		if s.FailuresClear == OnRecovery {
			failures.Ends = Stable
		}
		declare(failures)
	}
	// Those with a limit come first, as the ones that calls look up and hosts show most.
	for _, t := range s.Tallies {
		if t.Limit > 0 {
			declare(t)
		}
	}
	declare(Tally{Name: Exhaustion, Label: Exhaustion, Limit: len(s.Exhaustion) + 1, Levels: s.Exhaustion})
	for _, name := range s.Counters {
		declare(Tally{Name: name, Label: words(name), Min: -MaxAmount})
	}
	for _, t := range s.Tallies {
		declare(t)
	}
	return all
}

// indexTallies gives the way every tally of the rules. A way that a feature brings may have
// its own limits for successes and failures. If the rules count failures, they still say when those clear.
func (w *way) indexTallies(s Settings) {
	if s.Failures > 0 {
		w.numbers.FailuresClear = s.FailuresClear
	}
	if own := &w.numbers; own.Successes > 0 || own.Failures > 0 {
		s.Successes, s.Failures, s.FailuresClear = own.Successes, own.Failures, own.FailuresClear
	}
	for _, declared := range s.tallies() {
		t := &tally{Tally: declared, field: tallyFields[declared.Name]}
		t.ownLabel = t.Label != "" && t.Label != words(t.Name)
		w.tallies = append(w.tallies, t)
		if t.Limit > 0 {
			w.limited = append(w.limited, t)
		}
		if t.Levels != nil {
			w.tracks = append(w.tracks, t)
		}
		if t.Ends != 0 {
			w.ending = append(w.ending, t)
		}
	}
	for s := Up; s < Dead; s++ {
		most := func(name string) int {
			if t := w.tally(name); t != nil && t.heldBy(s) {
				return min(t.Limit-1, t.Max)
			}
			return 0
		}
		u := &w.usual[s]
		u.successes, u.failures, u.wounds, u.exhaustion = most(Successes), most(Failures), max(most(Wounds), 0), most(Exhaustion)
	}
}

func (t *Tally) check(f *refusal.Faults) {
	if t.Name != Wounds { // Wounds is the one built-in counter that rules may declare as a tally
		checkCounterName(f, "Tallies", t.Name)
	}
	f.Text(t.Name+".Label", t.Label, refusal.MaxName)
	if t.Ends != 0 && t.Ends != Up && t.Ends != Stable {
		f.Add(refusal.Invalid(t.Name+".Ends", "not-applicable", t.Name+" can end only at Stable or at Up"))
	}
	f.Within(t.Name+".Limit", t.Limit, 0, MaxAmount)
	f.Within(t.Name+".Min", t.Min, -MaxAmount, 0)
	f.Within(t.Name+".Max", t.Max, 0, MaxAmount)
	checkTrack(f, t.Name, t.Levels, 0)
}

// heldBy reports whether a creature of that status can have any of the tally.
func (t *tally) heldBy(s Status) bool {
	return t.Ends == 0 || s == Dying || s == Dead || s == Stable && t.Ends == Up
}

// ofTheLiving reports whether the tally can change only while the creature is alive.
func (t *tally) ofTheLiving() bool { return t.Limit > 0 || t.Ends != 0 }

// tally returns the tally of that name, or nil.
func (w *way) tally(name string) *tally {
	for _, t := range w.tallies {
		if t.Name == name {
			return t
		}
	}
	return nil
}

// Limit returns a tally's limit in force, or 0 if it has none.
func (x *Call) Limit(tally string) int {
	if t := x.way.tally(tally); t != nil {
		return x.limit(t)
	}
	return 0
}

func (x *Call) limit(t *tally) int {
	if t.Limit > 0 && x.rules.limitsMove {
		return x.movedLimit(t)
	}
	return t.Limit
}

func (x *Call) movedLimit(t *tally) int {
	limit := t.Limit
	for _, a := range x.amendments {
		if a.Limit != nil {
			limit = a.Limit(&x.c, t.Name, limit)
		}
	}
	return min(max(limit, 0), MaxAmount)
}

func (x *Call) setTally(t *tally, value int) {
	x.spend(1)
	if !t.heldBy(x.c.Status()) || x.c.Dead && t.ofTheLiving() {
		return
	}
	value = min(max(value, t.Min), t.Max)
	if limit := x.limit(t); t.Limit > 0 && value >= limit {
		x.reach(t, limit)
	} else {
		x.count(t, value)
	}
	if t.Levels != nil { // one of them may halve the maximum
		x.clamp()
	}
}

// reach takes a tally to its limit, which kills or, for successes, stabilises. If a rule
// blocks that, the tally goes back to one below its limit.
func (x *Call) reach(t *tally, limit int) {
	x.count(t, limit)
	if t.Name == Successes {
		x.Stabilize()
	} else {
		x.die(t.Name, Corpse)
	}
	if !x.c.Dead {
		x.count(t, min(t.of(&x.c), max(limit-1, 0)))
	}
}

// enforceLimits settles the tallies whose limits have come down to meet them.
func (x *Call) enforceLimits() {
	for _, t := range x.way.limited {
		if x.c.Dead {
			return
		}
		if limit := x.limit(t); t.of(&x.c) >= limit {
			x.reach(t, limit)
		}
	}
}

// endTallies clears those that the creature's new status ends.
func (x *Call) endTallies() {
	status := x.c.Status()
	for _, t := range x.way.ending {
		if !t.heldBy(status) {
			x.count(t, 0)
		}
	}
}

// highest returns the most of a tally that the creature can be left with. Only
// the dead can be at a limit that kills.
func (x *Call) highest(t *tally) int {
	switch {
	case t.Limit == 0:
		return t.Max
	case x.c.Dead && t.Name != Successes:
		return x.limit(t)
	}
	return max(x.limit(t)-1, 0)
}

// fitSaves brings successes and failures within what the way of dying counts.
func (x *Call) fitSaves() {
	for _, name := range []string{Successes, Failures} {
		most := 0
		if t := x.way.tally(name); t != nil && t.heldBy(x.c.Status()) {
			most = x.highest(t)
		}
		field := x.c.field(name)
		x.change(name, field, min(*field, most))
	}
}

// fitTallies brings each tally within what the creature can have, and short of its limit.
func (x *Call) fitTallies() {
	x.fitSaves()
	if x.way.tally(Wounds) == nil {
		x.change(Wounds, &x.c.Wounds, min(x.c.Wounds, 0))
	}
	x.endTallies()
	for _, t := range x.way.tallies {
		if value := t.of(&x.c); t.field == nil || value > 0 { // a negative field is left to be refused
			x.count(t, min(max(value, t.Min), x.highest(t)))
		}
	}
}

// count writes a tally and reports it, with no consequences.
func (x *Call) count(t *tally, value int) {
	c := &x.c
	if t.field != nil {
		x.change(t.Name, t.field(c), value)
	} else if was := c.Counters.Get(t.Name); was != value {
		c.Counters = c.Counters.With(t.Name, value)
		e := x.changed(t.Name, was, value)
		if e.Quiet = t.Label == ""; t.ownLabel {
			e.Text = goesFrom(t.Label, was, value)
		}
		if was == 0 && len(x.way.tallies) > maxEntries {
			x.faults.Within("counters", c.Counters.list.len(), 0, maxEntries)
			x.proceed()
		}
	}
}

// A Count is one creature's present value of a [Tally].
type Count struct {
	Name  string `json:"name"`
	Label string `json:"label,omitzero"` // empty for bookkeeping
	Value int    `json:"value"`
	Limit int    `json:"limit,omitzero"` // in force
}

// String returns the count in English, such as "dying value 1/4".
func (c Count) String() string {
	text := cmp.Or(c.Label, words(c.Name)) + " " + strconv.Itoa(c.Value)
	if c.Limit > 0 {
		text += "/" + strconv.Itoa(c.Limit)
	}
	return text
}

// Tallies returns every tally of the rules as c has it, successes, failures and
// exhaustion included. A host would show those with a label that are not 0.
func (r *Rules) Tallies(c Creature) []Count {
	if !r.built() {
		return nil
	}
	x := r.borrow(&c)
	defer x.release()
	counts := make([]Count, len(x.way.tallies))
	for i, t := range x.way.tallies {
		counts[i] = Count{t.Name, t.Label, t.of(&x.c), x.limit(t)}
	}
	return counts
}
