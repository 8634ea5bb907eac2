package houserules_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
)

func onGallery(t *testing.T, keys string) *variants.Rules {
	t.Helper()
	rules, err := load(named(keys), gallery.Catalog())
	if err == nil {
		rules, err = houserules.Restore(rules.Document(), gallery.Catalog())
	}
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestAGalleryEntryAsBase(t *testing.T) {
	for keys, steps := range map[string]string{
		`"base": "pf2e", "saveDC": 12`:                     down + "start [d20=12] -> dc=13 status=dying",
		`"base": "negative-hp", "aidDC": 5`:                down + "aid mod=0 [d20=5] -> status=stable",
		`"base": "death-timer", "exhaustionOnDrop": 1`:     hale + "damage 20 [d4=1] -> exhaustion=1",
		`"base": "fight-on+slow-healing", "hitCost": 1`:    down + "damage 1 -> exhaustion=2; heal 1; rest long -> hp=1",
		`"base": "", "instantDeath": 1, "criticalCost": 3`: hale + "gain regeneration; damage 99; damage 1 crit -> status=dying", // a troll keeps its own way
	} {
		if err := play(t, onGallery(t, keys), steps); err != nil {
			t.Errorf("%s: %v", keys, err)
		}
	}
}

func TestASettingThatTheWayIgnoresIsAFault(t *testing.T) {
	for keys, want := range map[string]string{
		`"base": "death-timer", "saveDC": 12`:                     "saveDC not-applicable",
		`"base": "death-timer", "saveDC": 10`:                     "", // no change
		`"base": "negative-hp", "hitCost": 3`:                     "hitCost not-applicable",
		`"base": "fight-on", "aidDC": 12`:                         "aidDC not-applicable",
		`"base": "pf2e", "failures": 4, "failuresClear": "never"`: "failures not-applicable; failuresClear not-applicable",
		`"base": "pf2e", "saveAbility": "con", "twentyFrom": 18`:  "saveAbility not-applicable; twentyFrom not-applicable",
	} {
		if _, err := load(named(keys), gallery.Catalog()); places(t, err) != want {
			t.Errorf("%s: got %v, want %s", keys, err, want)
		}
	}
}

func TestRestLengths(t *testing.T) {
	for keys, want := range map[string][3]dying.Seconds{
		`"shortRest": "5 minutes"`:                         {300, 8 * 3600, 16 * 3600},
		`"longRest": "1 hour", "betweenLongRests": "0s"`:   {3600, 3600, 0},
		`"base": "gritty-rests", "longRest": "three days"`: {8 * 3600, 72 * 3600, 0},
	} {
		s := onGallery(t, keys).Settings()
		if got := [3]dying.Seconds{s.ShortRest, s.LongRest, s.BetweenLongRests}; got != want {
			t.Errorf("%s: got %v, want %v", keys, got, want)
		}
	}
}

func TestInjuriesThatStay(t *testing.T) {
	const slow = `, "effects": [{"kind": "Speed Reduced", "amount": 5}]`
	for _, c := range []struct {
		keys  string
		lasts dying.Seconds // 0 for until it is cured
		speed int
	}{
		{``, 0, 30},
		{slow + `, "lasts": "forever"`, 0, 25},
		{slow + `, "lasts": "90 minutes"`, 5400, 25},
		{`, "dice": 2, "sides": 1, "lasts": "1h"`, 49 * 3600, 30},
		{slow + `, "part": "nose", "count": 1, "dice": 3, "sides": 1`, 72 * 3600, 25},
	} {
		rules := onGallery(t, `"injuries": [{"from": 1, "to": 1, "name": "Bad Limp"`+c.keys+`}]`)
		game, mira := rules.With(dice.Seeded(1)), dying.Creature{HP: 9, MaxHP: 9}
		do := func(a dying.Action, stays bool, speed int) {
			t.Helper()
			if _, err := game.Act(&mira, a); err != nil {
				t.Fatal(c.keys, err)
			}
			if got := rules.Effects(mira).Speed(30); (mira.Injuries != dying.Timers{}) != stays || got != speed {
				t.Errorf("%s: after %+v the injuries are %v, and the speed is %d", c.keys, a, mira.Injuries, got)
			}
		}
		wait := func(s dying.Seconds) dying.Action {
			return dying.Action{Verb: dying.VerbWait, Span: dying.Span{Time: s}}
		}
		do(dying.Action{Verb: dying.VerbInjure}, true, c.speed)
		if c.lasts == 0 {
			do(wait(2000*dying.Year), true, c.speed)
			do(dying.Action{Verb: dying.VerbCure, Name: "bad-limp"}, false, 30)
		} else {
			do(wait(c.lasts-1), true, c.speed)
			do(wait(1), false, 30)
		}
	}
}

func TestAHouseInAHostsOwnJSON(t *testing.T) {
	want, err := houserules.Read(strings.NewReader(readFile(t, "samples/lasting-injuries.json")))
	if err != nil {
		t.Fatal(err)
	}
	data, err := json.Marshal([]houserules.House{want})
	if err != nil || !strings.Contains(string(data), `"lasts":"1 hour"`) {
		t.Fatalf("%s, %v", data, err)
	}
	var got []houserules.House
	if err := json.Unmarshal(data, &got); err != nil || !cmp.Equal(got[0], want) {
		t.Errorf("got %+v, %v", got, err)
	}
}
