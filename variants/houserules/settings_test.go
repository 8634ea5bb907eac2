package houserules_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
)

const (
	hale = "creature max=20 con=2;"
	down = "creature max=20 hp=5 con=2; damage 5;"
	dead = "creature max=20 xp=100; kill;"
)

var settingCases = []struct{ base, setting, steps string }{
	{"", `"saveDC": 15`, down + "start [d20=14] -> failures=1 dc=15; start [d20=15] -> successes=1"},
	{"", `"aidDC": 15`, down + "aid mod=0 [d20=14] -> status=dying dc=15"},
	{"", `"saveAbility": "CON"`, down + "start [d20=8] -> successes=1; start [d20=7] -> failures=1"},
	{"wounds", `"saveAbility": "none"`, hale + "damage 20 [d20=9] -> wounds=1"},
	{"", `"oneUpTo": 3`, down + "start [d20=3] -> failures=2"},
	{"", `"twentyFrom": 18`, down + "start [d20=17] -> successes=1; start [d20=18] -> hp=1"},
	{"", `"successes": 1`, down + "start [d20=10 d4=1] -> status=stable"},
	{"darker", `"successes": 1`, down + "start [d20=10 d4=1] -> status=stable"},
	{"", `"failures": 4`, down + "damage 1 crit; damage 1 -> status=dying; damage 1 -> status=dead"},
	{"", `"failuresClear": "Long Rest"`, down + "damage 1 crit; heal 1; rest short -> failures=2; rest long -> failures=0"},
	{"", `"hitCost": 2`, down + "damage 1 -> failures=2"},
	{"", `"hitCost": 0`, down + "damage 1 -> failures=0"},
	{"", `"criticalCost": 3`, down + "damage 1 crit -> status=dead"},
	{"wounds", `"criticalCost": 1`, hale + "damage 20 [d20=10]; damage 1 crit -> wounds=1"},
	{"", `"instantDeath": 50`, hale + "damage 29 -> status=dying;" + hale + "damage 30 -> status=dead"},
	{"", `"instantDeath": 0`, hale + "damage 1000 -> status=dying"},
	{"", `"instantDeathAtZero": false`, down + "damage 20 -> failures=1"},

	{"", `"exhaustionOnDrop": 2`, hale + "damage 19 -> exhaustion=0; damage 1 -> exhaustion=2; damage 1; kit [d4=1]; heal 1 -> exhaustion=2"},
	{"", `"exhaustionOnDrop": 1`, hale + "damage 20 knockout [d4=1] -> exhaustion=1"},
	{"wounds", `"exhaustionOnDrop": 1`, "creature max=20 exhaustion=2; damage 20 [d20=10] -> exhaustion=3 wounds=0"},
	{"", `"exhaustionOnStable": 2`, down + "kit [d4=1] -> exhaustion=2; heal 1 -> exhaustion=2"},
	{"", `"exhaustionOnRecovery": 1`, down + "start [d20=20] -> exhaustion=1; heal 1 -> exhaustion=1; kill; revive revivify -> exhaustion=0"},
	{"exhaustion-recovery", `"exhaustionOnRecovery": 1`, down + "heal 1 -> exhaustion=2"},
	{"", `"traumaOnCritical": true`, hale + "damage 15; temp 1; damage 1 crit; damage 1 crit [d20=1 d100=2] -> has=mute"},
	{"", `"traumaOnShare": 50`, "creature max=21; damage 1 crit; damage 9; heal 20; temp 1; damage 10; heal 20; damage 10 [d20=1 d100=2] -> has=mute"},
	{"", `"traumaOnShare": 1`, hale + "temp 5; damage 5; damage 1 [d20=2] -> lacks=mute; damage 100 -> status=dead"},
	{"", `"traumaOnShare": 50, "traumaOnCritical": true`, hale + "damage 10 crit [d20=2]"},

	{"", `"exhaustion": [[], [{"kind": "Speed Reduced", "amount": 10}]]`,
		hale + "exhaust 1 -> speed=30; exhaust 1 -> speed=20; exhaust 1 -> status=dead"},
	{"wounds", `"wounds": [[{"kind": "condition", "condition": "Blinded"}]]`,
		hale + "damage 20 [d20=2] -> has=blinded speed=30; damage 1 -> status=dead"},
	{"", `"injuries": [{"from": 1, "to": 3, "name": "limp"}, {"from": 4, "to": 4, "name": "tongue", "part": "tongue", "count": 1}]`,
		hale + "injure [d4=3] -> lacks=mute; injure [d4=4] -> has=mute"},

	{"", `"spells": [{"name": "Revivify", "limit": "1 hour"}]`, dead + "wait 60m; revive revivify -> hp=1; kill; wait 3601s; revive revivify -> error=too-late"},
	{"", `"spells": [{"name": "revivify", "price": "1,000 gp"}]`, dead + "revive revivify pay=999 -> error=component; revive revivify pay=1000"},
	{"", `"spells": [{"name": "wish", "remove": true}]`, dead + "revive wish -> error=invalid; revive revivify"},
	{"", `"spells": [{"name": "Last Rite", "like": "Raise Dead", "fullHP": true}]`, dead + "revive last-rite -> hp=20 penalty=4; kill; revive raise-dead -> hp=1"},
	{"darker", `"spells": [{"name": "revivify", "rare": {"name": "Pearl", "count": 2}}]`, dead + "revive revivify pay=pearl:2 -> hp=1"},
	{"", `"ancestries": [{"from": 1, "to": 5, "name": "Frog Folk"}, {"from": 6, "to": 6}]`, dead + "revive reincarnate [d6=6 d6=5] -> ancestry=frog-folk"},
	{"", `"reposeLasts": "1 day"`, dead + "repose; wait 2d; revive revivify -> error=too-late"},
	{"lost-knowledge", `"knowledgeLasts": "1 week"`, dead + "wait 7d; revive raise-dead -> xp=100; kill; wait 8d; revive raise-dead -> xp=0"},
}

func TestEachSettingHasACaseThatFailsWithoutIt(t *testing.T) {
	for _, c := range settingCases {
		t.Run(c.setting, func(t *testing.T) {
			base := fmt.Sprintf(`"base": %q`, c.base)
			rules := mustLoad(t, named(base+", "+c.setting))
			if err := play(t, rules, c.steps); err != nil {
				t.Error(err)
			}
			if err := play(t, mustLoad(t, string(rules.Document())), c.steps); err != nil {
				t.Errorf("from its Document: %v", err)
			}
			if play(t, mustLoad(t, named(base)), c.steps) == nil {
				t.Error("the case also passes without the setting")
			}
		})
	}

	elsewhere := []string{"$schema", "format", "name", "description", "base", "xpPerGP", "favorCostPerLevel", "shortRest", "longRest", "betweenLongRests"}
	for f := range reflect.TypeFor[houserules.House]().Fields() {
		covered := slices.Contains(elsewhere, keyOf(f))
		for _, c := range settingCases {
			covered = covered || strings.HasPrefix(c.setting, `"`+keyOf(f)+`"`)
		}
		if !covered {
			t.Errorf("%s has no case", keyOf(f))
		}
	}
}

func TestFuneralRates(t *testing.T) {
	for keys, want := range map[string]funeral.Money{
		`"base": ""`:           46 * funeral.GP,
		`"xpPerGP": 20`:        23 * funeral.GP,
		`"base": "milestones"`: 150 * funeral.GP,
		`"base": "milestones", "favorCostPerLevel": "2 gp 5 sp"`: 75 * funeral.SP,
		`"base": "milestones", "favorCostPerLevel": "1 cp"`:      3 * funeral.CP,
	} {
		got, err := mustLoad(t, named(keys)).Funeral().Price(funeral.Character{Name: "Mira", Level: 3, XP: 460})
		if got != want || err != nil {
			t.Errorf("%s: the price is %v, %v; want %v", keys, got, err, want)
		}
	}
}

// Each field of a spell can be changed, and changing it changes nothing else.
func TestEachSpellField(t *testing.T) {
	values := map[string]struct {
		json string
		want any
	}{
		"level": {`8`, 8}, "penalty": {`2`, 2}, "price": {`"7 gp"`, 7 * funeral.GP}, "needs": {`"piece"`, dying.Piece},
		"limit": {`"2 days"`, 2 * dying.Day}, "tollAfter": {`"3 hours"`, 3 * dying.Hour},
		"rare":       {`{"name": "pearl", "count": 2}`, resurrection.Component{Name: "pearl", Count: 2}},
		"barsOldAge": {`false`, false},
	}
	for f := range reflect.TypeFor[resurrection.Spell]().Fields() {
		key := keyOf(f)
		if key == "name" {
			continue
		}
		v, ok := values[key]
		if !ok {
			v.json, v.want = `true`, true
		}
		base := "standard"
		if key == "rare" {
			base = "rare-components"
		}
		was := mustLoad(t, named(fmt.Sprintf(`"base": %q`, base))).Revival()
		want := was.Clone()
		reflect.ValueOf(&want.Spells[0]).Elem().FieldByIndex(f.Index).Set(reflect.ValueOf(v.want))
		got := mustLoad(t, named(fmt.Sprintf(`"base": %q, "spells": [{"name": "revivify", %q: %s}]`, base, key, v.json))).Revival()
		if diff := cmp.Diff(want, got, unbound); diff != "" || cmp.Equal(was, got, unbound) {
			t.Errorf("%s changed nothing, or (-want +got):\n%s", key, diff)
		}
	}
}

func TestLaterChangesToTheHouseAreNotSeen(t *testing.T) {
	h := houserules.House{Name: "test", SaveDC: new(12), ExhaustionOnDrop: 1, Exhaustion: effect.Track{{{Kind: "Speed Halved"}}}}
	rules, err := h.Rules(variants.Catalog{})
	if err != nil {
		t.Fatal(err)
	}
	if h.Exhaustion[0][0].Kind != "Speed Halved" {
		t.Error("Rules changed the house")
	}
	*h.SaveDC, h.ExhaustionOnDrop, h.Exhaustion[0][0].Kind = 5, 2, effect.MaxHalved
	if err := play(t, rules, down+"start [d20=11] -> dc=12 exhaustion=1; heal 1 -> speed=15 max=20"); err != nil {
		t.Error(err)
	}
}
