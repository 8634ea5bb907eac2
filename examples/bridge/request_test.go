package main

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// badRequests gives each one's first fault: its key, or else its reason.
var badRequests = map[string]string{
	`{`:                                                                   "syntax",
	`{"query": "names"} {}`:                                               "syntax",
	`{"query": "names"}}`:                                                 "syntax",
	`{'query': 'names'}`:                                                  "syntax",
	strings.Repeat("[", 20_000):                                           "syntax",
	"\xff\xfe{\x00}\x00":                                                  "encoding",
	`[]`:                                                                  "wrong-type",
	`null`:                                                                "missing",
	`{"query": "nmaes"}`:                                                  "unknown",
	`{"query": "names", "colour": 1}`:                                     "unknown-key",
	`{"query": "names", "rules": "wonuds"}`:                               "unknown",
	`{"query": "names", "rules": 3}`:                                      "wrong-type",
	`{"query": "names", "rules": {"x": 1}}`:                               "unknown-key",
	`{"query": "due"}`:                                                    "missing",
	`{` + turn + `}`:                                                      "missing",
	`{"creature": {"hp": "3"}}`:                                           "wrong-type",
	`{"creature": {"hp": 1e400}}`:                                         "wrong-type",
	`{"creature": {"hp": -1, "maxHP": 2}}`:                                "out-of-range",
	`{"creature": {"maxHP": 20}}`:                                         "missing",
	`{"creature": {"hp": null, "maxHP": 20}}`:                             "missing",
	`{"creature": {"hp": 1.0, "maxHP": 20}}`:                              "wrong-type",
	`{"creature": {"format": 99}}`:                                        "newer-format",
	`{"creature": {"hp": 1, "hitDice": 2}}`:                               "unknown-key",
	`{` + fallen + `, "seat": {"own": 1}}`:                                "unknown-key",
	`{` + fallen + `, "dice": -1}`:                                        "bad-value",
	`{` + fallen + `, "dice": "7"}`:                                       "bad-value",
	`{` + fallen + `, "query": "test"}`:                                   "missing",
	`{` + fallen + `, "query": "speed"}`:                                  "missing",
	`{` + fallen + `, "answer": {"id": 1}}`:                               "stale",
	`{` + fallen + `, "action": {}}`:                                      "unknown",
	`{` + fallen + `, "supply": {}}`:                                      "has-action",
	`{` + fallen + `, "cancel": true, ` + turn + `}`:                      "conflict",
	`{` + fallen + `, "modifiers": [{"bonus": 1}], ` + turn + `}`:         "not-applicable",
	`{` + fallen + `, "action": {"verb": "dance"}}`:                       "unknown",
	`{` + fallen + `, "action": {"verb": "damage", "amount": 3}}`:         "not-applicable",
	`{` + fallen + `, "action": {"verb": "long-rest"}}`:                   "not-up",
	`{` + fallen + `, "answer": {"id": 1, "faces": [1], "yes": true}}`:    "conflict",
	`{` + fallen + `, "query": "odds", "starts": []}`:                     "conflict",
	`{` + fallen + `, "action": {"verb": "kill", "name": "a\u001b[2Jb"}}`: "bad-text",
}

const goodRequest = `{` + fallen + `, "dice": 1, ` + turn + `}`

func served(t *testing.T, input string) []string {
	t.Helper()
	var out strings.Builder
	if err := serve(strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
}

func checkRefusedThenServed(t *testing.T, bad, want string) {
	t.Helper()
	replies := served(t, bad+"\n"+goodRequest)
	if len(replies) != 2 || replies[1] != string(call([]byte(goodRequest))) {
		t.Fatalf("%.80s: got %.200q", bad, replies)
	}
	faults := faultsOf(t, []byte(replies[0]))
	if len(faults) == 0 || faults[0].Key != want && string(faults[0].Reason) != want || faults[0].Text == "" {
		t.Errorf("%.80s: got %.200s, want %s", bad, replies[0], want)
	}
}

func TestBadInputIsRefusedAndServingGoesOn(t *testing.T) {
	for bad, want := range badRequests {
		checkRefusedThenServed(t, bad, want)
	}
}

func TestTheLimitOnALine(t *testing.T) {
	padded := func(size int) string { return strings.Repeat(" ", size-len(goodRequest)) + goodRequest }
	for _, end := range []string{"", "\r"} {
		if replies := served(t, padded(maxRequest)+end+"\n"); len(replies) != 1 || faultsOf(t, []byte(replies[0])) != nil {
			t.Errorf("at the limit, got %.200q", replies)
		}
		for _, size := range []int{maxRequest + 1, maxRequest + 2, maxRequest + 3, 3 * maxRequest} {
			checkRefusedThenServed(t, padded(size)+end, "too-large")
		}
	}
}

func TestLinesAsEditorsSaveThem(t *testing.T) {
	want := string(call([]byte(goodRequest)))
	for _, input := range []string{
		goodRequest, "\ufeff" + goodRequest + "\r\n", "\ufeff\r\n \t\n" + goodRequest + "  \n\n",
		strings.ReplaceAll(goodRequest, "creature", "Creature"),
	} {
		if got := served(t, input); len(got) != 1 || got[0] != want {
			t.Errorf("%q: got %q", input, got)
		}
	}
}

func FuzzCall(f *testing.F) {
	for bad := range badRequests {
		if len(bad) < 1000 {
			f.Add([]byte(bad))
		}
	}
	for _, rules := range []string{`"rules": "wounds+exhaustion"`, `"rules": "pf2e"`, `"rules": {"name": "Hard", "saveDC": 12}`} {
		for _, seat := range []string{`{"ownDice": "all"}`, `{"secret": true}`, `{"ownDice": "saves", "secret": true}`} {
			r := ask[reply](f, rules, `"creature": {"hp": 20, "maxHP": 20}, "dice": 1, "seat":`+seat, bigHit)
			if r.Prompt == nil {
				r = ask[reply](f, rules, stored(r), turn)
			}
			for _, task := range []string{
				turn, `"answer": {"id": 1, "faces": [1]}`, `"reveal": true`, `"cancel": true`, `"query": "due"`, `"query": "revival"`,
				`"query": "test", "test": {"kind": "save"}`, `"action": {"verb": "revive", "name": "wish", "args": {"bonus": 1}, "at": 9}`,
			} {
				f.Add([]byte("{" + rules + "," + stored(r) + "," + task + "}"))
			}
		}
	}
	f.Fuzz(func(t *testing.T, request []byte) {
		text := call(request)
		if bytes.ContainsAny(text, "\r\n") {
			t.Fatalf("the reply is not one line: %q", text)
		}
		faults := faultsOf(t, text)
		for _, fault := range faults {
			if fault.Reason == "" || fault.Text == "" || !refusal.Printable(fault.Text) {
				t.Fatalf("got the fault %+v", fault)
			}
		}
		// Whatever a reply says to store must be accepted again.
		var state struct{ Rules, Creature, Seat, Dice json.RawMessage }
		if r, err := parseRequest(request); err == nil && faults == nil && r.Query == "" {
			json.Unmarshal(text, &state)
			state.Rules = r.Rules
			again, _ := json.Marshal(state)
			if faults := faultsOf(t, call(again)); faults != nil {
				t.Fatalf("%s was refused: %v", again, faults)
			}
		}
	})
}
