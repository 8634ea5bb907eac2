package main

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

const (
	fallen = `"creature": {"hp": 0, "maxHP": 20}`
	bigHit = `"action": {"verb": "damage", "hit": {"amount": 27}}`
	turn   = `"action": {"verb": "start-turn"}`
)

// ask makes a request of the keys given, and fails the test if it is refused.
func ask[Reply any](t testing.TB, keys ...string) (reply Reply) {
	t.Helper()
	text := call([]byte("{" + strings.Join(keys, ",") + "}"))
	if faults := faultsOf(t, text); faults != nil {
		t.Fatalf("%s was refused: %s", keys, text)
	}
	if err := json.Unmarshal(text, &reply); err != nil {
		t.Fatal(err)
	}
	return reply
}

func faultsOf(t testing.TB, reply []byte) []dying.Fault {
	t.Helper()
	var r struct{ Refusal dying.Refusal }
	if err := json.Unmarshal(reply, &r); err != nil {
		t.Fatalf("%v: %s", err, reply)
	}
	return r.Refusal.Faults
}

// stored returns the keys that a host would store, and send again.
func stored(r reply) string {
	text, _ := json.Marshal(request{Creature: &r.Creature, Seat: r.Seat, Dice: r.Dice})
	return string(text[1 : len(text)-1])
}

func TestPlayIsTheLibrarys(t *testing.T) {
	actions := []dying.Action{
		{Verb: dying.VerbDamage, Hit: dying.Hit{Amount: 24, Types: effect.Fire}, At: new(dying.Seconds)},
		{Verb: dying.VerbStartTurn}, {Verb: dying.VerbEndTurn}, {Verb: dying.VerbPlayOut}, {Verb: dying.VerbInjure},
		{Verb: dying.VerbWait, At: new(dying.Day)}, {Verb: dying.VerbRevive, Name: "reincarnate"},
	}
	for _, name := range catalog.Names() {
		if name.Kind != variants.Way && name.Kind != variants.AddOn || name.Needs != nil {
			continue
		}
		rules, err := catalog.Parse(name.Name)
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(5) {
			game, c := rules.With(dice.Seeded(seed)), dying.Creature{HP: 20, MaxHP: 20}
			state := fmt.Sprintf(`"creature": {"hp": 20, "maxHP": 20}, "dice": %d`, seed)
			for _, a := range actions {
				want, err := game.Act(&c, a)
				if err != nil {
					continue
				}
				action, _ := json.Marshal(a)
				got := ask[reply](t, fmt.Sprintf(`"rules": %q`, name.Name), state, `"action":`+string(action))
				// A decoded event must print as the original did.
				if got.Creature != c || fmt.Sprint(got.Events) != fmt.Sprint(want) {
					t.Fatalf("%s, seed %d, %s: got %+v and %v, want %+v and %v", name.Name, seed, action, got.Creature, got.Events, c, want)
				}
				for i, e := range got.Events {
					if e.Text != want[i].String() {
						t.Errorf("got the text %q for %q", e.Text, want[i])
					}
				}
				state = stored(got)
			}
		}
	}
}

func TestAWaitingAction(t *testing.T) {
	const rules = `"rules": "wounds"`
	asked := ask[reply](t, rules, `"creature": {"hp": 20, "maxHP": 20}, "seat": {"ownDice": "saves"}`, bigHit)
	if asked.Prompt.Text != "drop save: 1d20 against DC 13" || asked.HP != 0 || asked.Public.Status != dying.Dying || asked.Creature.HP != 20 {
		t.Fatalf("got %+v", asked)
	}
	if odds := ask[oddsReply](t, rules, stored(asked), `"query": "odds"`); odds.Survival == 1 {
		t.Errorf("the odds overlook the waiting hit: %v", odds)
	}
	if r := ask[reply](t, rules, stored(asked), `"cancel": true`); r.HP != 20 || r.Prompt != nil || r.Discarded.Action.Hit.Amount != 27 {
		t.Errorf("cancelled: got %+v", r)
	}
	if r := ask[reply](t, rules, stored(asked), `"answer": {"id": 1}, "dice": 1`); r.Events[0].Roll.DC != 13 || r.Events[0].Roll.Dice[0].ByHand {
		t.Errorf("rolled for: got %v", r.Events)
	}
	const answer = `"answer": {"id": 1, "faces": [12]}`
	done := ask[reply](t, rules, stored(asked), answer)
	if diff := cmp.Diff([]dying.Count{{Name: "wounds", Value: 1, Limit: 4}}, done.Tallies,
		cmp.Transformer("unlabelled", func(c dying.Count) string { return fmt.Sprint(c.Name, c.Value, c.Limit) })); diff != "" {
		t.Error(diff)
	}
	if f := faultsOf(t, call([]byte("{"+rules+","+stored(done)+","+answer+"}"))); len(f) != 1 || f[0].Reason != dying.ErrStale {
		t.Errorf("answered twice: got %v", f)
	}
}

func TestAChoice(t *testing.T) {
	r := ask[reply](t, `"creature": {"hp": 0, "maxHP": 20, "features": ["heroic-inspiration"]}, "seat": {"ownDice": "saves"}`, turn)
	r = ask[reply](t, stored(r), `"answer": {"id": 1, "faces": [3]}`)
	if r = ask[reply](t, stored(r), `"answer": {"id": 2, "yes": false}`); r.Creature.Failures != 1 || !r.Creature.Features.Has("heroic-inspiration") {
		t.Errorf("got %+v", r.Creature)
	}
}

func TestASeatOfTheFirstRelease(t *testing.T) {
	const old = `"creature": {"format":1,"hp":0,"maxHP":20}, "seat": {"format":1,"ownDice":"saves","asked":1,"pending":{
		"prompt":{"id":1,"purpose":"death-save","cause":"turn","dc":10,"notation":"1d20","dice":[{"sides":20}]},
		"before":{"format":1,"hp":0,"maxHP":20}}}`
	r := ask[reply](t, old, `"supply": {"verb": "start-turn"}`)
	if r = ask[reply](t, stored(r), `"answer": {"id": 1, "faces": [20]}`); r.HP != 1 {
		t.Errorf("got %+v", r.Creature)
	}
}

func TestPlayersCannotTellSecretFatesApart(t *testing.T) {
	for _, name := range catalog.Names() {
		if name.Kind != variants.Way {
			continue
		}
		rules, told, fates := fmt.Sprintf(`"rules": %q`, name.Name), map[string]bool{}, map[dying.Status]bool{}
		for seed := range 40 {
			r := ask[reply](t, rules, fmt.Sprintf(`"creature": {"hp": 24, "maxHP": 24}, "seat": {"secret": true}, "dice": %d`, seed), bigHit)
			public := []publicReport{r.Public}
			r = ask[reply](t, rules, stored(r), `"action": {"verb": "play-out"}`)
			if r.HP > 0 { // which is for all to see
				continue
			}
			text, _ := json.Marshal(append(public, r.Public))
			told[string(text)], fates[r.Status] = true, true
			if shown := ask[reply](t, rules, stored(r), `"reveal": true`).Public; shown.Status != r.Status || shown.Hidden {
				t.Errorf("%s: after the reveal, got %+v", name.Name, shown)
			}
		}
		if len(told) != 1 || name.Name == "standard" && len(fates) != 2 {
			t.Errorf("%s: players were told %d stories of the fates %v", name.Name, len(told), fates)
		}
	}
}

func TestQueries(t *testing.T) {
	names := ask[namesReply](t, `"query": "names", "rules": "pf2e"`)
	if names.LongRest != 8*dying.Hour ||
		!slices.ContainsFunc(names.Names, func(n variants.Name) bool { return n.Name == "negative-hp" }) ||
		!slices.ContainsFunc(names.Features, func(f dying.Info) bool { return f.Name == "death-ward" && f.Span.Time == 8*dying.Hour }) ||
		!slices.ContainsFunc(names.Actions, func(a dying.Info) bool { return a.Name == "treat-wounds" }) {
		t.Errorf("names: got %+v", names)
	}
	due := ask[dueReply](t, fallen, `"query": "due", "rules": {"name": "Hard", "saveDC": 12}, "modifiers": [{"bonus": 2}]`)
	if !due.TurnDue || due.Text != "as its turn starts, death save: 1d20 + 2 against DC 12" {
		t.Errorf("due: got %+v", due)
	}
	options := ask[revivalReply](t, `"query": "revival", "creature": {"hp": 0, "maxHP": 9, "dead": true, "death": {"ago": 61}}`).Options
	if options[0].Spell != "revivify" || options[0].Works || !options[1].Works {
		t.Errorf("revival: got %v", options)
	}
	if a := ask[effect.Adjustment](t, fallen, `"query": "test", "test": {"kind": "attack", "against": true}`); !a.Advantage || !a.Critical {
		t.Errorf("test: got %+v", a)
	}
	if s := ask[speedReply](t, `"query": "speed", "feet": 30, "creature": {"hp": 1, "maxHP": 1, "exhaustion": 2}`); s != (speedReply{15, 15}) {
		t.Errorf("speed: got %+v", s)
	}
}

func TestOdds(t *testing.T) {
	// One save comes before the healing, and no single save kills.
	healed := ask[oddsReply](t, fallen, `"query": "odds", "question": {"script": [{"round": 2, "action": {"verb": "heal", "amount": 1}}]}`)
	if math.Abs(healed.Up-1) > 1e-12 {
		t.Errorf("healed in round 2: got %v", healed)
	}
	const survival = 0.595125 // of standard saves
	first := ask[oddsReply](t, fallen, `"query": "odds", "question": {"ends": true}`)
	ends, _ := json.Marshal(first.Ends)
	second := ask[oddsReply](t, `"query": "odds", "starts":`+string(ends),
		`"question": {"first": [{"verb": "heal", "amount": 1}, {"verb": "drop"}]}`)
	if math.Abs(first.Survival-survival) > 1e-12 || math.Abs(second.Survival-survival*survival) > 1e-12 {
		t.Errorf("got %v, and after a second drop %v", first.Survival, second.Survival)
	}
}
