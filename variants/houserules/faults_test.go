package houserules_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
)

func TestFaults(t *testing.T) {
	for _, c := range []struct{ keys, want, says string }{
		{`"savDC": 12`, "savDC unknown-key", `did you mean "saveDC"?`},
		{`"saveDC": 12, "SaveDc": 13`, "saveDC duplicate-key", ""},
		{`"failures": "3"`, "failures wrong-type", `failures: must be a whole number, not the text "3"`},
		{`"format": 1`, "", ""},
		{`"format": -1`, "format out-of-range", ""},
		{`"format": 2, "shock": true, "failures": -1`, "format newer-format", "format 2, from a newer release"},
		{strings.Repeat(`"shock": true, `, 200) + `"format": 2`, "format newer-format", ""},
		{`"base": "wonds", "wounds": [[]], "failures": 101`, "base unknown; failures out-of-range", `did you mean "wounds"?`},
		{`"saveDC": -1, "oneUpTo": 5, "twentyFrom": 5`, "saveDC out-of-range; twentyFrom out-of-range", "twentyFrom is 5, and must be from 6 to 20"},
		{`"saveAbility": "luck"`, "saveAbility unknown", `saveAbility: "luck" is not one of`},
		{`"saveAbility": "str,dex"`, "saveAbility not-one-ability", "saveAbility must be"},
		{`"failuresClear": "dawn"`, "failuresClear unknown", ""},
		{`"hitCost": 3`, "criticalCost missing", "would cost 2"},
		{`"hitCost": 3, "criticalCost": 1`, "", ""},

		{`"exhaustion": []`, "exhaustion out-of-range", "exhaustion: has 0 levels, and must have from 1 to 100"},
		{`"base": "wounds", "wounds": [` + strings.Repeat("[],", 100) + `[]]`, "wounds out-of-range", "101 levels, and must have from 1 to 100"},
		{`"base": "wounds", "wounds": []`, "wounds missing", ""},
		{`"exhaustion": [[], [{"kind": "max-halved"}, {"kind": "penalty", "on": {"tests": "check"}}]]`,
			"exhaustion[1][1].amount out-of-range", "exhaustion[1][1].amount is 0"},
		{`"base": "wounds", "wounds": [[{"kind": "prone"}]]`, "wounds[0][0].kind unknown", ""},
		{`"exhaustion": [[{"kind": "max-halved", "source": "x", "level": 1}]]`,
			"exhaustion[0][0].source not-applicable; exhaustion[0][0].level not-applicable", ""},
		{`"exhaustion": [[{"kind": "condition", "condition": "unconcious"}]]`, "exhaustion[0][0].condition unknown", `"unconscious"?`},
		{`"exhaustion": [[{"kind": "condition", "condition": "custom-shaken"}, {"kind": "condition", "condition": "poisoned"}]]`, "", ""},

		{`"injuries": []`, "injuries bad-table", ""},
		{`"injuries": [{"from": 1, "to": 2, "name": "a"}, {"from": 4, "to": 6, "name": "b"}, {"from": 6, "to": 8, "name": "c"}]`,
			"injuries[1].from bad-row; injuries[2].from bad-row", "leaves a gap: no row has 3"},
		{`"injuries": [{"from": 1, "to": 2, "name": "a\u001b[31m"}]`, "injuries[0].name bad-row", ""},
		{`"ancestries": [{"from": 2, "to": 4, "name": "elf"}]`, "ancestries[0].from gap-or-overlap", ""},

		{`"spells": [{"name": "wish", "level": 10}, {"name": "rite", "like": "wish", "limit": "0 days"}, {"name": "revivify", "remove": true}]`,
			"spells[0].level out-of-range; spells[1].limit out-of-range", "spells[0].level is 10"},
		{`"spells": [{"name": "revivfy"}]`, "spells[0].name unknown", `(a new spell needs "like"); did you mean "revivify"?`},
		{`"spells": [{"name": "rite", "like": "whish"}]`, "spells[0].like unknown", `did you mean "wish"?`},
		{`"spells": [{"name": "wish", "like": "revivify"}]`, "spells[0].like taken", ""},
		{`"spells": [{"name": "wish"}, {"name": "Wish"}]`, "spells[1].name duplicate", "spells[0] has"},
		{`"spells": [{}, {"like": "wish"}]`, "spells[0].name missing; spells[1].name missing", ""},
		{`"spells": [{"name": "wish", "limit": "3 months", "price": "300"}]`, "spells[0].limit bad-duration; spells[0].price ambiguous", "give each number a coin"},
		{`"reposeLasts": "0s"`, "reposeLasts out-of-range", ""},
		{`"reposeLasts": "forever"`, "reposeLasts out-of-range", "reposeLasts: must be from 1 second to 50 years"},
		{`"longRest": "2 years"`, "longRest out-of-range", "longRest: must be from 0 seconds to 1 year"},
		{`"spells": [{"name": "wish", "price": "20,000,000 gp"}]`, "spells[0].price out-of-range", "to 10,000,000 gp"},
		{`"injuries": [{"from": 1, "to": 1, "name": "a", "lasts": 3}]`, "injuries[0].lasts wrong-type", "must be text"},
		{`"injuries": [{"from": 1, "to": 1, "name": "a", "lasts": "0s"}]`, "injuries[0].lasts out-of-range", "leave it out"},
		{`"injuries": [{"from": 1, "to": 1, "name": "a", "part": "eye", "count": 1, "lasts": "1d"}]`, "injuries[0].lasts bad-row", "only for a row with effects"},
		{`"injuries": [{"from": 1, "to": 1, "name": "a", "effects": [{"kind": "condition", "condition": "prnoe"}, {"kind": "penalty", "amount": 1}]}]`,
			"injuries[0].effects[0].condition unknown; injuries[0].effects[1].on.tests missing", `"prone"?`},
		{`"xpPerGP": 0`, "xpPerGP out-of-range", ""},
		{`"base": "milestones", "favorCostPerLevel": "0 gp"`, "favorCostPerLevel out-of-range", ""},

		// Changes that nothing would read.
		{`"wounds": [[]]`, "wounds not-applicable", "wounds: does nothing, since the base rules count no Wounds"},
		{`"base": "wounds", "successes": 1, "failures": 1`, "successes not-applicable; failures not-applicable", ""},
		{`"base": "wounds", "failuresClear": "never"`, "failuresClear not-applicable", ""},
		{`"base": "wounds", "successes": 0, "failures": 0, "failuresClear": "recovery", "hitCost": 2`, "", ""},
		{`"failures": 0, "hitCost": 0, "criticalCost": 1`, "hitCost not-applicable; criticalCost not-applicable", ""},
		{`"failures": 0`, "", ""},
		{`"base": "no-stabilizing", "aidDC": 15`, "aidDC not-applicable", ""},
		{`"base": "wounds", "instantDeath": 0, "instantDeathAtZero": true`, "instantDeathAtZero not-applicable", ""},
		{`"base": "wounds", "instantDeathAtZero": true`, "", ""},
		{`"base": "no-resurrection+lost-knowledge", "spells": [{"name": "wish", "level": 1}], "reposeLasts": "1d", "knowledgeLasts": "2d", "ancestries": [{"from": 1, "to": 1, "name": "elf"}]`,
			"spells not-applicable; reposeLasts not-applicable; knowledgeLasts not-applicable; ancestries not-applicable", ""},
		{`"knowledgeLasts": "2 days"`, "knowledgeLasts not-applicable", ""},
		{`"spells": [{"name": "reincarnate", "remove": true}], "ancestries": []`, "ancestries not-applicable", ""},
		{`"spells": [{"name": "wish", "remove": true, "level": 1}]`, "spells[0] not-applicable", ""},
		{`"spells": [{"name": "wish", "rare": {"name": "star", "count": 1}}]`, "spells[0].rare not-applicable", ""},
		{`"base": "darker", "spells": [{"name": "wish", "price": "1 gp"}, {"name": "revivify", "price": "1 gp"}]`, "spells[1].price not-applicable", ""},
		{`"base": "milestones", "xpPerGP": 5`, "xpPerGP not-applicable", ""},
		{`"favorCostPerLevel": "5 gp"`, "favorCostPerLevel not-applicable", ""},

		// Faults of form and of value come together, without their echoes.
		{`"saveDC": true, "aidDC": -1, "injuries": [{"form": 1, "to": 2, "name": "a"}, {"from": 4, "to": 6, "name": "b"}]`,
			"saveDC wrong-type; injuries[0].form unknown-key; aidDC out-of-range; injuries[1].from bad-row", ""},
		{`"bsae": "wounds", "wounds": [[]]`, "bsae unknown-key", ""},
		{`"oneUpTo": 0.5, "wounds": [[]]`, "oneUpTo wrong-type; wounds not-applicable", ""},
		{`"base": "the-hosts-own", "savedcc": 1`, "savedcc unknown-key", ""},
		{`"exhaustion": [7], "exhaustionOnDrop": -1`, "exhaustion[0] wrong-type; exhaustionOnDrop out-of-range", ""},
		{`"exhaustion": 7, "exhaustionOnDrop": -1`, "exhaustion wrong-type; exhaustionOnDrop out-of-range", ""},
	} {
		rules, err := load(named(c.keys), variants.Catalog{})
		if got := places(t, err); got != c.want || err != nil && (rules != nil || !strings.Contains(err.Error(), c.says)) {
			t.Errorf("%.200s\n got %s\nwant %s, saying %s\n%v", c.keys, got, c.want, c.says, err)
		}
	}
}

func TestFaultsOfTheWholeDocument(t *testing.T) {
	for document, want := range map[string]string{
		``:                        "empty",
		`[]`:                      "wrong-type",
		`null`:                    "wrong-type",
		`{}`:                      "name missing",
		`{"name": " "}`:           "name missing",
		`{"nmae": "x"}`:           "nmae unknown-key",
		"{\n  \"name\": x}":       "2:11 syntax",
		"{\"name\": \"caf\xe9\"}": "1:14 encoding",
		`{"name": "a\nb"}`:        "name bad-text",
		`{"name": "` + strings.Repeat("é", 200) + `"}`: "",
		`{"name": "` + strings.Repeat("é", 201) + `"}`: "name bad-text",
	} {
		if _, err := load(document, variants.Catalog{}); places(t, err) != want {
			t.Errorf("%q: got %v, want %s", document, err, want)
		}
	}
}

func TestAHouseMadeInGoIsChecked(t *testing.T) {
	for want, h := range map[string]houserules.House{
		"format newer-format":         {Format: 2},
		"name bad-text":               {Name: "\xff"},
		"too-large":                   {Name: "test", Description: strings.Repeat("x", houserules.MaxSize)},
		"saveAbility not-one-ability": {Name: "test", SaveAbility: new(dying.Ability(128))},
		"knowledgeLasts out-of-range": {Name: "test", Base: "darker", KnowledgeLasts: new(houserules.Duration(-1))},
	} {
		if rules, err := h.Rules(variants.Catalog{}); places(t, err) != want || rules != nil {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAFaultHasItsNumbers(t *testing.T) {
	_, err := load(named(`"failures": 101, "exhaustionOnDrop": 101`), variants.Catalog{})
	for i, key := range []string{"failures", "exhaustionOnDrop"} {
		want := dying.Fault{Reason: dying.ErrInvalid, Key: "out-of-range", Field: key, Value: 101, Max: 100,
			Text: key + " is 101, and must be from 0 to 100"}
		if got := faults(t, err)[i]; got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestTheListOfFaultsEnds(t *testing.T) {
	for n, want := range map[int]string{100: "100 unknown", 101: "101 too-many", 5000: "101 too-many"} {
		_, err := load(named(`"exhaustion": [[`+strings.Repeat("{},", n-1)+`{}]]`), variants.Catalog{})
		f := faults(t, err)
		if got := fmt.Sprint(len(f), " ", f[len(f)-1].Key); got != want {
			t.Errorf("%d faults: got %s, want %s", n, got, want)
		}
	}
}
