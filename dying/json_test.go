package dying_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

// Hosts store these forms, so every later release must read them.
const (
	storedCreature = `{"format":1,"hp":0,"maxHP":20,"tempHP":1,"drain":2,"str":1,"dex":2,"con":3,"int":4,"wis":5,"cha":6,"conSaveBonus":7,` +
		`"failures":2,"exhaustion":3,"revivalPenalty":4,"xp":460,"type":"construct","monster":true,"headless":true,` +
		`"stable":true,"knockedOut":true,"doomed":true,"clock":60,"wakeIn":3600,"body":{"eyes":{"lost":[1]}},"features":["death-ward","lucky"],` +
		`"modifiers":[{"source":"aura","only":"death-save","bonus":3},{"source":"bless","dice":1,"sides":4}],"counters":{"barbarian-level":12}}`
	storedCorpse = `{"format":1,"hp":0,"maxHP":20,"successes":1,"wounds":4,"dead":true,"death":{"cause":"wounds","remains":"piece","ago":9,"paused":3,"repose":5}}`
)

func TestStoredCreatures(t *testing.T) {
	for text, want := range map[string]creature{
		storedCreature: {MaxHP: 20, TempHP: 1, Drain: 2, Str: 1, Dex: 2, Con: 3, Int: 4, Wis: 5, Cha: 6, ConSaveBonus: 7,
			Failures: 2, Exhaustion: 3, RevivalPenalty: 4, XP: 460, Type: dying.Construct, Monster: true, Headless: true,
			Stable: true, KnockedOut: true, Doomed: true, Clock: 60, WakeIn: 3600, Body: hurt(t, "eye"),
			Features:  dying.Having(dying.Lucky, dying.DeathWard, dying.Lucky),
			Modifiers: standing(bless, dying.Modifier{Source: "aura", Only: dying.DeathSave, Bonus: 3}),
			Counters:  dying.Counters{}.With("gone", 1).With("barbarian-level", 12).With("gone", 0)},
		storedCorpse: {MaxHP: 20, Successes: 1, Wounds: 4, Dead: true, Death: dying.Death{Cause: "wounds", Remains: dying.Piece, Ago: 9, Paused: 3, Repose: 5}},
	} {
		var got creature
		if err := json.Unmarshal([]byte(text), &got); err != nil || got != want {
			t.Errorf("read %+v, %v; want %+v", got, err, want)
		}
		b, _ := json.Marshal(want)
		same(t, "written", string(b), text)
	}
}

func TestBadStoredCreatures(t *testing.T) {
	many := func(format string) string {
		var items []string
		for i := range 65 {
			items = append(items, fmt.Sprintf(format, i))
		}
		return strings.Join(items, ",")
	}
	for text, want := range map[string]string{
		`{"format":2}`:                "newer release",
		`{"format":0}`:                "not a format version",
		`{"format":"1"}`:              "not a format version",
		`{"timers":{"a":{"tiem":1}}}`: "tiem",
		`{"features":["` + strings.Repeat("a", 200_000) + `"]}`: "too large",
		`{"type":"ooze"}`:                              "humanoid, construct, undead, other",
		`{"features":"lucky"}`:                         "cannot unmarshal",
		`{"counters":[]}`:                              "cannot unmarshal",
		`{"modifiers":[{"bonsu":1}]}`:                  "bonsu",
		`{"modifiers":[{"only":"luck"}]}`:              "luck",
		`{"features":[` + many(`"f%d"`) + `]}`:         "0 to 64",
		`{"counters":{` + many(`"c%d":1`) + `}}`:       "0 to 64",
		`{"modifiers":[` + many(`{"bonus":%d}`) + `]}`: "0 to 64",
	} {
		if err := json.Unmarshal([]byte(text), new(creature)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", text, err, want)
		}
	}
	if err := json.Unmarshal([]byte(`{"format":2}`), new(creature)); !errors.Is(err, dying.ErrInvalid) {
		t.Errorf("a newer creature: %v", err)
	}
}

func TestKeysInAnyCase(t *testing.T) {
	var got struct {
		S dying.Status
		A dying.Ability
		K dying.TestKind
		D effect.Damage
	}
	if err := json.Unmarshal([]byte(`{"S":" Stable","A":"Strength, WIS","K":"SAVE,attack","D":"Fire,ACID"}`), &got); err != nil {
		t.Fatal(err)
	}
	same(t, "keys", fmt.Sprint(got), "{stable strength,wisdom attack,save acid,fire}")
	same(t, "out of range", dying.Status(5).String(), "5")
}

func TestStoredEvents(t *testing.T) {
	c := creature{HP: 5, MaxHP: 20, Con: 2, Clock: 6, Exhaustion: 1}
	b, _ := json.Marshal(play(t, named(t, "wounds+exhaustion"), &c, damage(13, bless), 5, 3))
	same(t, "events", string(b), `[{"kind":"damaged","cause":"damage","at":6,"amount":13,"value":13,"from":"up","fell":true},`+
		`{"kind":"changed","cause":"damage","at":6,"name":"hp","amount":-5,"value":0},`+
		`{"kind":"dropped","cause":"damage","at":6,"amount":0,"value":1},`+
		`{"kind":"roll","cause":"damage","at":6,"amount":0,"value":0,"roll":{"purpose":"drop-save","test":"death-save","ability":"constitution","success":false,"dc":11,"natural":5,"total":10,`+
		`"dice":[{"sides":20,"face":5},{"sides":4,"face":3,"label":"bless"}],`+
		`"modifiers":[{"source":"constitution","bonus":2},{"source":"bless","dice":1,"sides":4},{"source":"exhaustion-save-dc","dc":1}]}},`+
		`{"kind":"changed","cause":"drop-save","at":6,"name":"wounds","amount":1,"value":1}]`)
}

// Whatever is read is either refused or safe to play.
func FuzzStoredCreature(f *testing.F) {
	f.Add(storedCreature)
	f.Add(storedCorpse)
	r := named(f, "darker+exhaustion+injuries")
	f.Fuzz(func(t *testing.T, text string) {
		var c, back creature
		if json.Unmarshal([]byte(text), &c) != nil || r.Validate(c) != nil {
			return
		}
		b, _ := json.Marshal(c)
		if err := json.Unmarshal(b, &back); err != nil || back != c {
			t.Fatalf("%s came back as %+v, %v", b, back, err)
		}
		for _, step := range []step{damage(3), start(), playOut, wait(dying.Day), heal(1)} {
			step(r.With(stuck(1)), &c)
			if err := r.Validate(c); err != nil {
				t.Fatal(err)
			}
		}
	})
}
