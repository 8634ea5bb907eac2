package dying

import (
	"cmp"
	"errors"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// inPlay is the part of the rules that applies to a creature with certain features.
type inPlay struct {
	way        *way
	amendments []*amendment // in the order in which they run
	intercepts bool         // one of them has Forbid or Before
}

// inPlay returns what applies with those features. It may build the list of amendments in room.
func (r *Rules) inPlay(features Features, room *[]*amendment) inPlay {
	if features == (Features{}) {
		return r.featureless
	}
	return r.choose(features, room)
}

func (r *Rules) choose(features Features, room *[]*amendment) inPlay {
	p := inPlay{way: r.ways[0], amendments: (*room)[:0]}
	for _, w := range r.ways[1:] {
		if features.Has(w.feature) {
			p.way = w
			break
		}
	}
	for _, a := range r.amendments {
		if a.hooked && (a.under == nil || a.under == p.way) && (!a.Feature || features.Has(a.Name)) {
			p.amendments = append(p.amendments, a)
			p.intercepts = p.intercepts || a.Forbid != nil || a.Before != nil
		}
	}
	*room = p.amendments
	return p
}

// has reports whether an amendment applies now. A feature can be lost while the
// engine goes down the list that it was in.
func (x *Call) has(a *amendment) bool { return !a.Feature || x.c.Features.Has(a.Name) }

// react gives the amendments each event that they have not heard, their own
// included. A feature hears those from its gain to its loss, and no others.
func (x *Call) react() {
	cause := x.Cause
	for ; x.reacted < len(x.events); x.reacted++ {
		e := &x.events[x.reacted]
		if e.Kind == EventFeatureGained {
			x.hearAs(x.heardAs.With(e.Name))
		}
		for _, a := range x.hearing {
			if a.React != nil {
				x.Cause = a.Name
				a.React(x, e)
			}
		}
		if e.Kind == EventFeatureLost {
			x.hearAs(x.heardAs.Without(e.Name))
		}
	}
	x.Cause = cause
}

func (x *Call) hearAs(features Features) {
	x.heardAs, x.hearing = features, x.rules.inPlay(features, new([]*amendment)).amendments
}

// Forbidden returns the refusal that the amendments' Forbid hooks would give an
// action or a step now, or nil.
func (x *Call) Forbidden(a Action) error {
	err := x.forbidden(x.push(&a))
	x.pop()
	return err
}

func (x *Call) forbidden(a *Action) error {
	var f refusal.Faults
	for _, m := range x.amendments {
		if m.Forbid != nil {
			m.objects(&f, &x.c, a)
		}
	}
	if a.Verb == VerbGain && !x.c.Features.Has(a.Name) { // a feature's Forbid may refuse the gain of that feature
		if m := x.rules.feature(a.Name); m != nil && m.Forbid != nil {
			m.objects(&f, &x.c, a)
		}
	}
	return f.Err()
}

// objects adds the faults that the amendment's Forbid finds.
func (m *amendment) objects(f *refusal.Faults, c *Creature, a *Action) {
	err := m.Forbid(c, a)
	if err == nil {
		return
	}
	if _, ok := errors.AsType[Reason](err); !ok {
		err = Refuse(Fault{Reason: ErrForbidden, Text: err.Error(), Err: err})
	}
	from := len(*f)
	for f.Join(err); from < len(*f); from++ {
		(*f)[from].Name = cmp.Or((*f)[from].Name, m.Name)
	}
}

// Forbidden returns the refusal that the amendments' Forbid hooks would give an action
// or an inner step on c, or nil.
func (r *Rules) Forbidden(c Creature, a Action) error {
	if !r.built() {
		return unready(&c)
	}
	x := r.borrow(&c)
	defer x.release()
	return x.Forbidden(a)
}

// before runs the Before hooks, and reports whether one took the action over.
func (x *Call) before(a *Action) (done bool) {
	cause := x.Cause
	for _, m := range x.amendments {
		if m.Before != nil && !done && x.has(m) {
			x.Cause = m.Name
			done = m.Before(x, a)
		}
	}
	x.Cause = cause
	return done
}

// announce puts an inner step to the amendments, which may change it, and
// reports whether it goes ahead.
func (x *Call) announce(step *Action) bool {
	held := x.push(step)
	if r, blocked := errors.AsType[*Refusal](x.forbidden(held)); blocked {
		x.pop()
		e := x.event(EventBlocked)
		e.Cause, e.Name, e.Amount = r.Faults[0].Name, string(step.Verb), step.Amount
		return false
	}
	done := x.before(held)
	step.Amount, step.Hit = min(max(held.Amount, -MaxAmount), MaxAmount), held.Hit
	x.pop()
	return !done
}

// push puts a copy of a where hooks can be given it, on top of x.steps.
func (x *Call) push(a *Action) *Action {
	x.enter()
	x.steps = append(x.steps, *a)
	return &x.steps[len(x.steps)-1]
}

func (x *Call) pop() {
	x.steps = x.steps[:len(x.steps)-1]
	x.leave()
}

// enter and leave go around any work that a hook can start again from inside it.
// They stop such recursion long before it would use up the stack.
func (x *Call) enter() {
	const deepest = 100
	if x.depth++; x.depth > deepest {
		x.stopAsEndless()
	}
}

func (x *Call) leave() { x.depth-- }
