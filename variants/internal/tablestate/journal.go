package tablestate

import (
	"slices"
	"sync"

	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// A journal is how things stood when the command in progress began.
type journal struct {
	serial       int64
	scene        Scene
	asked        int64
	rules        *variants.Rules
	secretGraves []funeral.Grave
	members      []edit
	graves       []GraveChange
	spare        *Step // a discarded step, whose memory the next one reuses
}

type edit struct {
	member         *Member
	before         Member
	added, removed bool
}

// usual is how many edits a table's journal keeps room for between commands.
const usual = 16

// largeJournals pools the larger lists, each a *[]edit, that commands on many creatures need.
var largeJournals sync.Pool

// Begin starts a command. The scene, the rules and the secret graves can then be
// assigned freely; members and graves need the methods below.
func (s *State) Begin() {
	s.End()
	j := &s.journal
	j.scene, j.asked, j.rules, j.secretGraves = s.Scene, s.Asked, s.Rules, s.SecretGraves
}

// End forgets how things stood before the command.
func (s *State) End() {
	j := &s.journal
	if cap(j.members) > usual {
		largeJournals.Put(new(j.members))
		j.members = nil
	}
	j.serial, j.members, j.graves = j.serial+1, j.members[:0], nil
}

// reserve makes room for n more edits.
func (j *journal) reserve(n int) {
	if need := len(j.members) + n; need > max(cap(j.members), usual) {
		if room, ok := largeJournals.Get().(*[]edit); ok {
			j.members = append((*room)[:0], j.members...)
		}
	}
	j.members = slices.Grow(j.members, n)
}

// Edit records m's present state for undo, and returns m, which can now be changed.
func (s *State) Edit(m *Member) *Member {
	if j := &s.journal; m.edited != j.serial {
		j.reserve(1)
		j.members = j.members[:len(j.members)+1] // an edit is large, so it is filled in place
		e := &j.members[len(j.members)-1]
		e.member, e.added, e.removed = m, false, false
		e.before = *m
		m.edited = j.serial
	}
	m.Cache = Cache{}
	return m
}

// EditAll yields everyone in turn order, each after [State.Edit]. A command that
// moves the clock must go through them all, or be rolled back.
func (s *State) EditAll(yield func(*Member) bool) {
	s.journal.reserve(max(len(s.order)-len(s.journal.members), 0))
	for _, m := range s.order {
		if !yield(s.Edit(m)) {
			return
		}
	}
}

// SetProfile changes a member's name or place.
func (s *State) SetProfile(m *Member, p Profile) { s.setProfile(s.Edit(m), p) }

// Add brings a newcomer to the table, whose arrival number must be unused.
func (s *State) Add(m *Member) {
	m.edited = s.journal.serial
	s.journal.members = append(s.journal.members, edit{member: m, added: true})
	s.Seat(m)
}

// Remove takes a member off the table. It must not have been added by this command.
func (s *State) Remove(m *Member) {
	s.unseat(s.Edit(m))
	edits := s.journal.members
	edits[slices.IndexFunc(edits, func(e edit) bool { return e.member == m })].removed = true
}

// SetGrave puts g in a plot, which may be the first empty one, or clears the last
// plot if g is nil.
func (s *State) SetGrave(plot int, g *funeral.Grave) {
	if old := s.swapGrave(plot, g); old == nil || g == nil || *old != *g {
		s.journal.graves = append(s.journal.graves, GraveChange{plot, old})
	}
}

// Rollback puts everything back as it was at [State.Begin], and begins again.
func (s *State) Rollback() {
	j := &s.journal
	for i := range slices.Backward(j.members) {
		switch e := &j.members[i]; {
		case e.added:
			s.unseat(e.member)
		case e.removed:
			*e.member = e.before
			s.Seat(e.member)
		default:
			s.setProfile(e.member, e.before.Profile)
			*e.member = e.before
		}
	}
	for _, c := range slices.Backward(j.graves) {
		s.swapGrave(c.Plot, c.Grave)
	}
	s.Scene, s.Asked, s.Rules, s.SecretGraves = j.scene, j.asked, j.rules, j.secretGraves
	s.Begin()
}

// Recycle offers a step that nothing refers to any more, or nil, so that
// [State.Changes] can reuse its memory. Only a step of one creature, the usual kind, is
// kept.
func (s *State) Recycle(st *Step) {
	if st != nil && len(st.Creatures) == 1 {
		s.journal.spare = st
	}
}

// Changes returns the step that would undo the command so far.
func (s *State) Changes() *Step {
	j := &s.journal
	step := j.spare
	if j.spare = nil; step == nil {
		step = new(Step)
	}
	room := step.Creatures
	*step = Step{Moment: differing(&j.scene.Moment, &s.Moment), Arrivals: differing(&j.scene.Arrivals, &s.Arrivals),
		Dice: differing(&j.scene.Dice, &s.Dice), Graves: j.graves, SecretGraves: spliceBack(j.secretGraves, s.SecretGraves, equal)}
	if j.rules != s.Rules {
		step.Rules = j.rules
	}
	for i := range j.members {
		e := &j.members[i]
		c := Change{Arrival: e.member.Arrival, Absent: e.added}
		if e.removed {
			c.Member = new(e.before)
			c.Member.Cache = Cache{}
		} else if !e.added {
			if room != nil {
				c.Creature = room[0].Creature
			}
			c.record(&e.before, e.member, s.Clock-j.scene.Clock)
		}
		if c != (Change{Arrival: c.Arrival}) {
			if room != nil {
				step.Creatures, room = room[:0], nil
			}
			step.Creatures = append(step.Creatures, c)
		}
	}
	return step
}
