package injury

import (
	"fmt"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// The purposes of the package's throws, in the order in which they are made. The last
// two decide no one's fate, so their throws are marked [dice.Throw.Incidental].
const (
	// PurposeTable is the table's die.
	PurposeTable = "injury"
	// PurposePart picks one part from those that work, in order. Each pick is a throw of
	// its own, of a die with one side for each part that is left to pick.
	PurposePart = "injury-part"
	// PurposeDays is all the dice for how long an injury lasts.
	PurposeDays = "injury-days"
)

// Roll throws the table's die and has b [Body.Suffer] that row. It refuses a
// table with a gap or an overlap, but of the rows it checks only the one rolled:
// call [Table.Validate] once on a table from outside.
func (t Table) Roll(b *Body, src dice.Source) (Result, error) {
	if b == nil {
		return Result{}, errNoBody
	}
	sides, sound := 0, len(t) > 0
	for i := 0; sound && i < len(t); i++ {
		t[i].checkRange(sides, func(string, string) { sound = false })
		sides = t[i].To
	}
	if !sound {
		return Result{}, t.Validate()
	}
	face, err := throw(src, PurposeTable, 1, dice.Die{Sides: sides})
	if err != nil {
		return Result{}, err
	}
	for len(t) > 1 && face > t[0].To {
		t = t[1:]
	}
	return b.Suffer(t[0], src)
}

// Suffer applies one row, whose From and To do not matter.
//
// A row takes what is left, which may be nothing. Unless it takes all that is
// left, a die picks each part; src may be nil if no die is needed. A second bane
// of a kind raises its die a step, up to a d12, and adds its days; a total past
// the int64 range of seconds is [refusal.ErrInvalid].
func (b *Body) Suffer(r Row, src dice.Source) (Result, error) {
	if b == nil {
		return Result{}, errNoBody
	}
	var f refusal.Faults
	name := r.Name
	r.checkHarm(func(field, problem string) {
		f.Add(refusal.Invalid(field, "bad-row", fmt.Sprintf("row %q: %s: %s", name, field, problem)))
	})
	if f != nil {
		return Result{}, f.Err()
	}

	res := Result{Name: r.Name, Part: r.Part, Bane: r.Bane}
	var err error
	if r.Part != 0 {
		if res.Lost, err = b.pick(r.Part, r.Count, src); err != nil {
			return Result{}, err
		}
	}
	if r.Dice != 0 {
		label := r.Name
		if r.Bane != 0 {
			label = r.Bane.String()
		}
		if res.Days, err = throw(src, PurposeDays, r.Dice, dice.Die{Sides: r.Sides, Label: label}); err != nil {
			return Result{}, err
		}
	}
	if r.Bane != 0 {
		if err = b.stackBane(r.Bane, res.Days); err != nil {
			return Result{}, err
		}
	}
	if res.Stays = r.Stays(); res.Stays {
		res.Lasts = r.Lasts + int64(res.Days)*secondsPerDay
	}
	if res.Lost != 0 {
		b.setLost(r.Part, b.lost[r.Part-1]|res.Lost)
		if r.Crawl {
			b.crawl = b.lostAll(Leg)
		}
	}
	res.Left, res.Of = b.Working(r.Part), b.Count(r.Part)
	res.Sides, _ = b.Bane(r.Bane)
	return res, nil
}

// pick chooses n working parts, or all if there are no more than that.
func (b *Body) pick(p Part, n int, src dice.Source) (Positions, error) {
	working := b.working(p)
	if n >= working.Len() {
		return working, nil
	}
	spared := working
	for range n {
		face, err := throw(src, PurposePart, 1, dice.Die{Sides: spared.Len(), Label: p.String()})
		if err != nil {
			return 0, err
		}
		spared &^= spared.nth(face)
	}
	return working &^ spared, nil
}

// throw returns the sum of n dice like die.
func throw(src dice.Source, purpose string, n int, die dice.Die) (int, error) {
	t := dice.Throw{Purpose: purpose, Dice: slices.Repeat([]dice.Die{die}, n), Incidental: purpose != PurposeTable}
	if err := t.Roll(src); err != nil {
		return 0, refusal.Refuse(refusal.DiceFailed(purpose, err))
	}
	sum := 0
	for i := range t.Dice {
		sum += t.Dice[i].Face
	}
	return sum, nil
}

// A Result says what one injury did.
type Result struct {
	// Name is the row's.
	Name string `json:"name"`
	// Part is the kind that the row takes, and Lost which ones it took: none, if
	// none was left.
	Part Part      `json:"part,omitempty"`
	Lost Positions `json:"lost,omitempty"`
	// Left is how many of the kind work afterwards, and Of is how many the body has when whole.
	Left int `json:"left"`
	Of   int `json:"of"`
	// Bane is the bane that the row gave, if any. Its die now has Sides sides, and Days
	// were added to its time.
	Bane  Bane `json:"bane,omitempty"`
	Sides int  `json:"sides"`
	Days  int  `json:"days"`
	// Stays says that the caller should keep the injury by its Name: for Lasts
	// seconds or, if that is 0, until it is cured. See [Row.Stays].
	Stays bool  `json:"stays,omitempty"`
	Lasts int64 `json:"lasts,omitempty"`
}
