package table

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/jsonfile"
)

// Load reads what [Table.Save] wrote, even if an editor has since saved it with a
// byte order mark or in UTF-16. A [*dying.Refusal] names each fault with its
// place, such as "undo[3].creatures[0].state.creature.hp".
func Load(r io.Reader, o Options) (*Table, error) {
	t, err := empty(o)
	if err != nil {
		return nil, err
	}
	data, err := jsonfile.Read(r, MaxFile)
	if err != nil {
		return nil, err
	}
	var f file
	if err := jsonfile.Decode(data, &f, jsonfile.Limits{"creatures": MaxCreatures, "undo": MaxUndo, "redo": MaxUndo}); err != nil {
		return nil, refuseFile(faultsOf(err))
	}
	if f.Format == nil {
		return nil, dying.Refuse(invalid("missing", "format", "format: it is missing, so this is not a table's save file"))
	}
	l := loader{Table: t, arrivals: map[int64]string{}}
	if l.load(&f); l.faults == nil {
		l.loadHistory(&f, o)
	}
	if l.faults != nil {
		return nil, refuseFile(l.faults)
	}
	return t, nil
}

// refuseFile makes faults safe to print, since they quote the file.
func refuseFile(faults []dying.Fault) error {
	for i := range faults {
		faults[i].Text = printable(tidy(faults[i].Text))
	}
	return dying.Refuse(faults...)
}

type loader struct {
	*Table
	faults   []dying.Fault
	arrivals map[int64]string // the key of each member at the table
}

// at records faults under a place in the file.
func (l *loader) at(path string, faults ...dying.Fault) {
	const most = 100
	for _, f := range faults {
		if len(l.faults) < most {
			f.Text = path + ": " + f.Text
			f.Field = strings.TrimSuffix(path+"."+f.Field, ".")
			l.faults = append(l.faults, f)
		}
	}
}

func under(path string, faults []dying.Fault) []dying.Fault {
	for i := range faults {
		faults[i].Field = strings.TrimSuffix(path+"."+faults[i].Field, ".")
	}
	return faults
}

func checkRange(field string, n, lo, hi int64) []dying.Fault {
	if n < lo || n > hi {
		return []dying.Fault{outOfRange(field, n, lo, hi)}
	}
	return nil
}

func (l *loader) load(f *file) {
	var err error
	if l.rules, err = f.Rules.build(l.catalog); err != nil {
		l.at("rules", faultsOf(err)...)
		return
	}
	if f.Scene.Dice.inUse {
		l.source = nil
	}
	l.checkScene("scene", &f.Scene)
	l.scene, l.asked, l.graves = f.Scene, f.Asked, f.Graveyard
	l.faults = append(l.faults, checkRange("asked", f.Asked, 0, maxCount)...)
	for i := range l.graves {
		l.checkGrave(fmt.Sprintf("graveyard[%d]", i), i+1, &l.graves[i])
	}
	if len(f.Creatures) > MaxCreatures {
		l.at("creatures", tooLarge("table", MaxCreatures, "creatures"))
		return
	}
	for i, m := range f.Creatures {
		path := fmt.Sprintf("creatures[%d]", i)
		if m == nil {
			l.at(path, invalid("missing", "", "the creature is missing"))
		} else if m.key = fold(m.Name); l.members[m.key] != nil {
			l.at(path, invalid("taken", "name", "two creatures are named "+m.Name))
		} else if l.checkMember(path, m); l.claimArrival(path, m) {
			l.put(m.key, m)
		}
	}
}

// checkScene also makes a scene agree with the table on whether dice are seeded.
func (l *loader) checkScene(path string, s *scene) {
	if !s.Dice.inUse || l.source != nil {
		s.Dice = l.Dice
	}
	l.at(path, slices.Concat(
		checkRange("clock", int64(s.Clock), 0, int64(dying.MaxTime)),
		checkRange("round", s.Round, 0, maxCount),
		checkRange("arrivals", s.Arrivals, 0, maxCount),
		checkRange("turn.arrival", s.Turn.Arrival, min(s.Round, 1), min(s.Round, 1)*s.Arrivals),
		checkText("turn.name", s.Turn.Name, MaxName))...)
}

func (l *loader) checkGrave(path string, plot int, g *funeral.Grave) {
	l.at(path, slices.Concat(checkRange("plot", int64(g.Plot), int64(plot), int64(plot)), checkName("name", g.Name))...)
	causeless := *g // a cause is the engine's to judge
	causeless.Cause = ""
	l.at(path, faultsOf(causeless.Validate())...)
}

func (l *loader) claimArrival(path string, m *member) bool {
	if key, taken := l.arrivals[m.Arrival]; taken && key != m.key {
		l.at(path, invalid("taken", "arrival", fmt.Sprintf("two creatures have the arrival %d", m.Arrival)))
		return false
	}
	l.arrivals[m.Arrival] = m.key
	return true
}

// check returns what is wrong with a member in itself.
func (m *member) check(rules *variants.Rules) []dying.Fault {
	return slices.Concat(
		checkName("name", m.Name),
		checkText("owner", m.Owner, MaxName),
		checkRange("level", int64(m.Level), 0, maxLevel),
		checkRange("speed", int64(m.Speed), 0, dying.MaxModifier),
		checkRange("initiative", int64(m.Initiative), -dying.MaxModifier, dying.MaxModifier),
		under("creature", faultsOf(rules.Validate(m.Creature))))
}

// checkMember checks a member, and how it fits the rest of the table.
func (l *loader) checkMember(path string, m *member) {
	l.at(path, m.check(l.rules)...)
	l.at(path, checkRange("arrival", m.Arrival, 1, l.Arrivals)...)
	if v := m.seenBy(Players); v.Hidden {
		l.at(path+".seat.veil.seen", faultsOf(l.rules.Validate(v.Creature))...)
	}
	conflict := func(wrong bool, field, text string) {
		if wrong {
			l.at(path, invalid("conflict", field, text))
		}
	}
	conflict(m.Seat.Name != m.Name, "seat.name", "the seat must have the creature's name")
	p := m.Seat.Pending()
	conflict((p == nil) != (m.Waiting == nil), "waiting", "a pending roll and what is waiting for it must come together")
	if p != nil && m.Waiting != nil {
		l.at(path, checkRange("seat.pending.prompt.id", p.ID, 1, max(l.asked, 0))...)
		a := *m.Waiting
		a.rules = l.rules
		_, err := l.rules.Preview(m.Creature, a.run)
		conflict(errors.Is(err, errNoCall), "waiting.call", fmt.Sprintf("there is no call %.60q", a.Call))
	}
	c := m.character()
	c.Name, c.Level, c.XP = m.Name, 0, 0 // those have been checked
	if fold(m.Name) != "" {
		l.at(path+".affairs", faultsOf(c.Validate())...)
	}
	if plot := m.Affairs.Rites.Plot; plot > 0 {
		conflict(plot > len(l.graves) || l.graves[plot-1].Name != m.Name || l.graves[plot-1].Revived,
			"affairs.rites.plot", fmt.Sprintf("plot %d is not this creature's grave", plot))
	}
}

// loadHistory checks the undo and redo steps by taking each of them, and back.
func (l *loader) loadHistory(f *file, o Options) {
	h := &l.history
	if f.UndoDepth != nil {
		l.faults = append(l.faults, checkRange("undoDepth", int64(*f.UndoDepth), 0, MaxUndo)...)
		if o.Undo == 0 {
			h.depth = *f.UndoDepth
		}
	}
	if len(f.Undo)+len(f.Redo) > MaxUndo {
		l.at("undo", tooLarge("history", MaxUndo, "steps"))
	}
	if l.walk("undo", f.Undo); l.faults == nil {
		l.walk("redo", f.Redo)
	}
	if l.faults != nil {
		return
	}
	h.undos = min(len(f.Undo), h.depth)
	h.redos = min(len(f.Redo), h.depth-h.undos)
	for _, d := range f.Undo[len(f.Undo)-h.undos:] {
		h.ring = append(h.ring, d.delta)
	}
	for _, d := range slices.Backward(f.Redo[len(f.Redo)-h.redos:]) {
		h.ring = append(h.ring, d.delta)
	}
}

func (l *loader) walk(key string, steps []deltaFile) {
	for i := range slices.Backward(steps) {
		if l.faults == nil {
			l.take(fmt.Sprintf("%s[%d]", key, i), &steps[i])
		}
	}
	for i := range steps {
		if l.faults == nil {
			l.swapArrivals("", &steps[i].delta)
		}
	}
}

// take makes sure that a step can be taken, takes it, and checks what comes of it.
func (l *loader) take(path string, f *deltaFile) {
	d := &f.delta
	l.at(path, slices.Concat(checkText("verb", d.Verb, MaxName), checkText("who", d.Who, MaxName), checkText("line", d.Line, MaxLine))...)
	l.checkScene(path+".scene", &d.Scene)
	if f.Rules != nil {
		var err error
		d.rules, err = f.Rules.build(l.catalog)
		l.at(path+".rules", faultsOf(err)...)
	}
	changed := map[string]bool{}
	for i := range d.Creatures {
		c := &d.Creatures[i]
		if c.key = fold(c.Name); changed[c.key] || c.Member != nil && c.Member.Name != c.Name {
			l.at(fmt.Sprintf("%s.creatures[%d]", path, i), invalid("conflict", "name", "a step names each creature once, by its own name"))
		}
		if changed[c.key] = true; c.Member != nil {
			c.Member.key = c.key
		}
	}
	graves := len(l.graves)
	for i, c := range slices.Backward(d.Graves) {
		at, lo, hi := fmt.Sprintf("%s.graves[%d]", path, i), max(graves, 1), graves
		if c.Grave != nil {
			lo, hi, graves = 1, graves+1, max(graves, c.Plot)
			l.checkGrave(at+".state", c.Plot, c.Grave)
		} else {
			graves--
		}
		l.at(at, checkRange("plot", int64(c.Plot), int64(lo), int64(hi))...)
	}
	if l.faults != nil {
		return
	}
	vacated := l.occupied(d)
	if !l.swapArrivals(path, d) {
		return
	}
	for i, c := range d.Creatures {
		if m := l.members[c.key]; m != nil {
			l.checkMember(fmt.Sprintf("%s.creatures[%d].state", path, len(d.Creatures)-1-i), m)
		}
	}
	l.checkUntouched(path, d, changed, vacated)
}

// occupied returns the creatures that lie in the plots which a step changes.
func (l *loader) occupied(d *delta) (keys []string) {
	for _, c := range d.Graves {
		if c.Plot <= len(l.graves) {
			keys = append(keys, fold(l.graves[c.Plot-1].Name))
		}
	}
	return keys
}

// checkUntouched checks that a step has not pulled the rules or a grave from
// under a creature that it leaves alone.
func (l *loader) checkUntouched(path string, d *delta, changed map[string]bool, vacated []string) {
	if len(l.members) > MaxCreatures {
		l.at(path, tooLarge("table", MaxCreatures, "creatures"))
	}
	if d.rules != nil {
		for _, m := range l.everyone() {
			if !changed[m.key] {
				l.at(path, invalid("missing", "creatures", "a change of rules must list every creature, and "+m.Name+" is missing"))
			}
		}
	}
	for _, key := range vacated {
		if m := l.members[key]; m != nil && !changed[key] {
			l.checkMember(path+".graves", m)
		}
	}
	if d.Scene.Arrivals > l.Arrivals {
		if _, still := l.arrivals[d.Scene.Arrivals]; still || d.Scene.Arrivals > l.Arrivals+1 {
			l.at(path+".scene", invalid("conflict", "arrivals", "arrivals cannot be fewer than those of the creatures"))
		}
	}
}

// swapArrivals is swap, unless two creatures would then share a place in the order.
func (l *loader) swapArrivals(path string, d *delta) bool {
	for _, c := range slices.Backward(d.Creatures) {
		if m := l.members[c.key]; m != nil {
			delete(l.arrivals, m.Arrival)
		}
		if c.Member != nil && !l.claimArrival(path, c.Member) {
			return false
		}
	}
	l.swap(d)
	return true
}
