package dying_test

import (
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

func stuck(face int) dice.Source {
	return dice.SourceFunc(func(t dice.Throw) error {
		for i := range t.Dice {
			t.Dice[i].Face = face
		}
		return nil
	})
}

func TestBadArguments(t *testing.T) {
	r, up := named(t, "standard"), creature{HP: 5, MaxHP: 20}
	const over = dying.MaxAmount + 1
	for field, steps := range map[string][]step{
		"amount": {damage(-1), damage(over), damage(math.MaxInt), heal(-1), heal(over),
			by(dying.VerbTempHP, -1), act(action{Verb: dying.VerbTempHP, Option: "replace", Amount: over}),
			by(dying.VerbExhaust, over), by(dying.VerbExhaust, math.MinInt), by(dying.VerbDrain, over), by(dying.VerbDrain, -over),
			by(dying.VerbCalledSave, -1), by(dying.VerbCalledSave, over), set(dying.MaxHP, over), syncTo(over, 20)},
		"max-hp":              {set(dying.MaxHP, -1)},
		"max":                 {syncTo(3, -1), syncTo(3, over)},
		"hp":                  {syncTo(5-dying.MaxAmount-1, 20)},
		"span":                {wait(-1), wait(dying.MaxTime + 1), wait(math.MaxInt64), do(func(x *dying.Call) { x.Repose(50*dying.Year + 1) })},
		"at":                  {waitUntil(-1), waitUntil(dying.MaxTime + 1)},
		"cause":               {kill(""), kill("a\x1b[2J"), kill("\xff"), kill(strings.Repeat("é", 201)), do(func(x *dying.Call) { x.Die("") })},
		"modifiers":           {start(make([]dying.Modifier, 65)...)},
		"modifier.bonus":      {start(dying.Modifier{Bonus: dying.MaxModifier + 1}), start(dying.Modifier{Bonus: -dying.MaxModifier - 1})},
		"modifier.dc":         {start(dying.Modifier{DC: dying.MaxModifier + 1}), start(dying.Modifier{DC: -dying.MaxModifier - 1})},
		"modifier.dice":       {start(dying.Modifier{Dice: 101, Sides: 4}), start(dying.Modifier{Dice: -101, Sides: 4}), start(dying.Modifier{Sides: 4})},
		"modifier.sides":      {start(dying.Modifier{Dice: 1}), start(dying.Modifier{Dice: 1, Sides: 1001})},
		"modifier.atLeast":    {start(dying.Modifier{AtLeast: 21}), start(dying.Modifier{AtLeast: -1})},
		"modifier.twentyFrom": {start(dying.Modifier{TwentyFrom: 21}), start(dying.Modifier{TwentyFrom: -1})},
		"modifier.only":       {start(dying.Modifier{Only: dying.Flat << 1})},
		"modifier.reroll":     {start(mod{Reroll: true})},
		"modifier.source":     {start(dying.Modifier{Source: "a\nb"})},
		"counter":             {set("failurs", 1), do(func(x *dying.Call) { x.Add("failurs", 1) })},
		"count":               {do(func(x *dying.Call) { x.Roll("a", 0, 6) }), do(func(x *dying.Call) { x.Roll("a", 1001, 6) })},
		"sides":               {do(func(x *dying.Call) { x.Roll("a", 1, 0) }), do(func(x *dying.Call) { x.Roll("a", 1, 1001) })},
		"purpose":             {do(func(x *dying.Call) { x.Roll("", 1, 6) })},
		"ability":             {do(func(x *dying.Call) { x.Save(dying.Mental, 10) }), do(func(x *dying.Call) { x.Save(dying.Charisma<<1, 10) })},
		"event.Kind":          {do(func(x *dying.Call) { x.Emit(dying.Event{}) })},
		"features":            {on(dying.VerbGain, "lukcy"), on(dying.VerbLose, "lukcy")},
		"source":              {modify("")},
		"injury":              {on(dying.VerbInjure, "toe"), on(dying.VerbCure, "toe")},
		"rule":                {func(g *dying.Game, c *creature) (events, error) { return g.Do(c, action{Verb: "test"}, nil) }},
		"verb":                {act(action{}), on("dance", ""), by(dying.StepRegainHP, 1)},
	} {
		for i, step := range steps {
			if got := refused(t, r, up, step, dying.ErrInvalid).Faults[0].Field; got != field {
				t.Errorf("%s %d: the field at fault is %q", field, i, got)
			}
		}
	}
	refused(t, r, creature{MaxHP: 20}, aid(dying.MaxModifier+1), dying.ErrInvalid)
	refused(t, r, creature{MaxHP: 20}, aid(-dying.MaxModifier-1), dying.ErrInvalid)
	refused(t, r, creature{HP: 1, MaxHP: 20, Clock: dying.MaxTime}, wait(1), dying.ErrInvalid)
	refused(t, r, creature{Dead: true, Drain: dying.MaxAmount}, by(dying.VerbDrain, 1), dying.ErrInvalid)
	refused(t, r, creature{Dead: true}, on(dying.VerbRemains, "ashes"), dying.ErrInvalid)
}

func TestArgumentsAtTheirLimits(t *testing.T) {
	r := named(t, "standard")
	c := creature{HP: dying.MaxAmount, MaxHP: dying.MaxAmount}
	drained := c
	for _, n := range []int{dying.MaxAmount, -dying.MaxAmount} {
		play(t, r, &drained, by(dying.VerbDrain, n))
		same(t, "drain", drained.Drain, max(n, 0))
	}
	play(t, r, &c, by(dying.VerbTempHP, dying.MaxAmount))
	play(t, r, &c, damage(dying.MaxAmount))
	play(t, r, &c, damage(dying.MaxAmount))
	same(t, "status", c.Status(), dying.Dying)

	widest := dying.Modifier{Source: strings.Repeat("é", 200), Only: dying.AnyTest, Bonus: dying.MaxModifier, DC: dying.MaxModifier, Dice: -100, Sides: 1000, AtLeast: 20, TwentyFrom: 20}
	mods := append(make([]dying.Modifier, 62), widest, dying.Modifier{Bonus: -dying.MaxModifier, DC: -dying.MaxModifier, Dice: 100, Sides: 1})
	got, err := r.With(stuck(1)).StartTurn(&c, mods...)
	if err != nil || firstRoll(t, got).Total != 20 {
		t.Fatalf("got %v, %v", got, err)
	}
	play(t, r, &c, wait(dying.MaxTime))
	same(t, "clock", c.Clock, dying.MaxTime)
}

func TestMissingThings(t *testing.T) {
	r, c := named(t, "standard"), &creature{MaxHP: 20}
	var noRules *dying.Rules
	for name, g := range map[string]*dying.Game{"nil": nil, "zero": {}, "nil rules": noRules.With(nil), "zero rules": new(dying.Rules).With(nil)} {
		if _, err := g.StartTurn(c); !errors.Is(err, dying.ErrInvalid) {
			t.Errorf("%s game: %v", name, err)
		}
		if _, err := adopt(g, c); !errors.Is(err, dying.ErrInvalid) {
			t.Errorf("%s game adopts: %v", name, err)
		}
	}
	if _, err := r.With(nil).StartTurn(nil); !errors.Is(err, dying.ErrInvalid) || !strings.Contains(err.Error(), "creature") {
		t.Errorf("nil creature: %v", err)
	}
	if _, err := adopt(r.With(nil), nil); !errors.Is(err, dying.ErrInvalid) {
		t.Errorf("nil creature adopted: %v", err)
	}
	if _, err := r.With(nil).StartTurn(c); !errors.Is(err, dying.ErrDice) || !errors.Is(err, dice.ErrNoSource) {
		t.Errorf("nil source: %v", err)
	}
	if _, err := r.Preview(*c, action{}); !errors.Is(err, dying.ErrInvalid) {
		t.Errorf("no verb: %v", err)
	}
}

func TestFaceOutOfRange(t *testing.T) {
	for _, face := range []int{0, 21} {
		c := creature{MaxHP: 20}
		_, err := named(t, "standard").With(stuck(face)).StartTurn(&c)
		if e, ok := errors.AsType[*dice.FaceError](err); !ok || e.Face != face || !errors.Is(err, dying.ErrDice) {
			t.Errorf("face %d: %v", face, err)
		}
	}
}

// idle is a way of dying in which nothing ever happens.
type idle struct{ dying.Standard }

func (idle) OnTurnStart(*dying.Call) {}

func TestCallsThatWouldNeverEnd(t *testing.T) {
	echo := amended(t, dying.Amendment{Name: "echo", React: func(x *dying.Call, _ *dying.Event) { x.Emit(dying.Event{Kind: "echo"}) }})
	still, _ := dying.New(dying.SRD2014, idle{})
	for name, k := range map[string]struct {
		rules *dying.Rules
		step  step
	}{
		"a stuck die":           {named(t, "wounds"), playOut},
		"amendments that feed":  {echo, damage(1)},
		"turns that do nothing": {still, playOut},
		"a hook that loops": {still, do(func(x *dying.Call) {
			for x.DeathSave(10).Success {
			}
		})},
	} {
		c := creature{MaxHP: 20}
		if _, err := k.step(k.rules.With(stuck(15)), &c); !errors.Is(err, dying.ErrEndless) || c != (creature{MaxHP: 20}) {
			t.Errorf("%s: %v, %+v", name, err, c)
		}
	}
}

func TestACallMayTake50000EventsAndTurns(t *testing.T) {
	for n, want := range map[int]error{50_000: nil, 50_001: dying.ErrEndless} {
		_, err := do(func(x *dying.Call) {
			for range n {
				x.Emit(dying.Event{Kind: "tick"})
			}
		})(named(t, "").With(nil), &creature{MaxHP: 20})
		if !errors.Is(err, want) {
			t.Errorf("%d events: %v", n, err)
		}
	}
	for n, want := range map[int]error{49_990: nil, 50_000: dying.ErrEndless} {
		turns := 0
		slow, _ := dying.New(dying.SRD2014, idle{}, dying.Amendment{Name: "slow", OnTurnStart: func(x *dying.Call) {
			if turns++; turns == n {
				x.Die("at last")
			}
		}})
		if _, err := slow.With(nil).PlayOut(&creature{MaxHP: 20}); !errors.Is(err, want) {
			t.Errorf("%d turns and a death: %v", n, err)
		}
	}
}

func TestAHooksPanicGoesOnAndChangesNothing(t *testing.T) {
	g, c := named(t, "standard").With(nil), creature{HP: 5, MaxHP: 20}
	func() {
		defer func() { same(t, "panic", recover(), any("mine")) }()
		do(func(x *dying.Call) { x.Die("test"); panic("mine") })(g, &c)
	}()
	if _, err := g.Heal(&c, 1); err != nil || c.HP != 6 {
		t.Errorf("afterwards: %v, %+v", err, c)
	}
}

func TestDoIsWholeOrNothing(t *testing.T) {
	r, c, mine := named(t, "standard"), creature{HP: 5, MaxHP: 20}, errors.New("mine")
	_, err := r.With(nil).Do(&c, action{Verb: "test"}, func(x *dying.Call, _ *action) error { x.Regain(3); return mine })
	if !errors.Is(err, mine) || c.HP != 5 {
		t.Errorf("got %v, %+v", err, c)
	}
	refused(t, r, c, do(func(x *dying.Call) { x.Creature.Stable = true }), dying.ErrInvalid)

	c.Clock = 9
	got := play(t, r, &c, do(func(x *dying.Call) {
		x.Emit(dying.Event{Kind: "omen", Text: "sees an omen", At: 1})
		x.Emit(dying.Event{Kind: "bad-omen", Cause: "crow"})
	}))
	same(t, "events", got, events{{Kind: "omen", Cause: "test", At: 9, Text: "sees an omen"}, {Kind: "bad-omen", Cause: "crow", At: 9}})
	says(t, got, "sees an omen", "bad omen")
}

func TestEventsAreTheCallersToKeep(t *testing.T) {
	g := named(t, "wounds+exhaustion").With(dice.Seeded(1))
	var kept []events
	var stored []string
	for i := range 2000 {
		if i == 1900 {
			g.ReuseEvents()
		}
		c := creature{HP: 1, MaxHP: 20, Con: 1}
		got, err := g.Damage(&c, dying.Hit{Amount: 5}, bless)
		if err != nil {
			t.Fatal(err)
		}
		if i < 1900 {
			b, _ := json.Marshal(got)
			kept, stored = append(kept, got), append(stored, string(b))
		}
		if i > 0 && i < 1900 { // appending to an older call's slices must not reach this one's
			_ = append(kept[i-1], dying.Event{})
			r := firstRoll(t, kept[i-1])
			_, _ = append(r.Dice, dice.Die{}), append(r.Modifiers, dying.Modifier{})
		}
	}
	for i := range kept {
		var back events
		if err := json.Unmarshal([]byte(stored[i]), &back); err != nil {
			t.Fatal(err)
		}
		same(t, "events", kept[i], back)
	}
}

func TestGoroutinesShareRules(t *testing.T) {
	r := named(t, "wounds+exhaustion")
	var ends [4][200]creature
	var wg sync.WaitGroup
	for i := range ends {
		wg.Go(func() {
			g := r.With(dice.Seeded(5))
			for j := range ends[i] {
				c := &ends[i][j]
				*c = creature{HP: 1, MaxHP: 20, Features: dying.Having(dying.RelentlessEndurance)}
				for _, step := range []step{damage(2), damage(2), playOut} {
					if _, err := step(g, c); err != nil {
						t.Error(err)
					}
				}
			}
		})
	}
	wg.Wait()
	for i := range ends {
		if ends[i] != ends[0] {
			t.Errorf("goroutine %d played another game with the same dice", i)
		}
	}
}

func TestTheSourceIsAskedForWholeThrows(t *testing.T) {
	var throws []dice.Throw
	src := dice.SourceFunc(func(t dice.Throw) error {
		throws = append(throws, dice.Throw{Purpose: t.Purpose, Dice: append([]dice.Die(nil), t.Dice...), Incidental: t.Incidental})
		return stuck(4).Roll(t)
	})
	c := creature{MaxHP: 20, Successes: 2}
	if _, err := named(t, "standard").With(src).StartTurn(&c, bless, dying.Modifier{Advantage: true, Bonus: 2}); err != nil {
		t.Fatal(err)
	}
	same(t, "throws", throws, []dice.Throw{
		{Purpose: "death-save", Dice: []dice.Die{{Sides: 20}, {Sides: 20}, {Sides: 4, Label: "bless"}}},
		{Purpose: "wake-hours", Dice: []dice.Die{{Sides: 4}}, Incidental: true},
	})
}

func TestRulesThatWereNeverBuilt(t *testing.T) {
	for _, r := range []*dying.Rules{nil, {}} {
		c := creature{MaxHP: 20}
		same(t, "effects", r.Effects(c), nil)
		same(t, "answers", []any{r.MaxHP(creature{MaxHP: 9, Drain: 2}), r.Has(c, effect.Unconscious), r.TurnDue(c), r.Tallies(c) == nil, r.Reads()},
			[]any{7, false, false, true, dying.ReadsAllFaces})
		_, notAmended := r.Amend()
		_, notPreviewed := r.Preview(c, action{Verb: dying.VerbStartTurn})
		for _, err := range []error{r.Validate(c), r.Forbidden(c, action{}), notAmended, notPreviewed} {
			same(t, "fields", fields(err), []string{"rules"})
		}
	}
}

func TestGoroutinesShareAGame(t *testing.T) {
	g := named(t, "wounds+exhaustion").With(stuck(7))
	episode := func(con int) (all events) {
		c := creature{HP: 1, MaxHP: 20, Con: con, Features: dying.Having(dying.RelentlessEndurance, dying.HeroicInspiration)}
		for _, step := range []step{damage(2), damage(2), end(), end(), heal(3)} {
			got, err := step(g, &c)
			if err != nil {
				t.Error(err)
			}
			all = append(all, got...)
		}
		return all
	}
	var wg sync.WaitGroup
	for con := range 6 {
		want := episode(con)
		wg.Go(func() {
			for range 100 {
				if got := episode(con); !reflect.DeepEqual(got, want) {
					t.Errorf("got %v, want %v", got, want)
					return
				}
			}
		})
	}
	wg.Wait()
}
