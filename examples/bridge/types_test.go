package main

import (
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

func readFile(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// goKeys returns a struct's keys, with a ? after each that may be absent.
func goKeys(v any) (keys []string) {
	for _, field := range reflect.VisibleFields(reflect.TypeOf(v)) {
		if key, options, _ := strings.Cut(field.Tag.Get("json"), ","); options != "" {
			keys = append(keys, key+"?")
		} else if key != "" && key != "-" {
			keys = append(keys, key)
		}
	}
	return keys
}

func TestTypeScriptHasEveryKey(t *testing.T) {
	interfaces := map[string][]string{}
	for _, m := range regexp.MustCompile(`(?s)interface (\w+)(?: extends (\w+))? \{(.*?)\n\}`).
		FindAllStringSubmatch(readFile(t, "npm/index.d.ts")+readFile(t, "npm/types.d.ts"), -1) {
		interfaces[m[1]] = slices.Clone(interfaces[m[2]])
		for _, key := range regexp.MustCompile(`(?m)^  (\w+\??):`).FindAllStringSubmatch(m[3], -1) {
			interfaces[m[1]] = append(interfaces[m[1]], key[1])
		}
	}
	interfaces["Creature"][0] = "format" // it is always written, and need not be given
	for name, v := range map[string]any{
		"Answer": answer{}, "Reply": reply{}, "PublicReport": publicReport{}, "Discarded": discarded{},
		"NamesReply": namesReply{}, "DueReply": dueReply{}, "RevivalReply": revivalReply{}, "SpeedReply": speedReply{},
		"Creature": dying.Creature{}, "Death": dying.Death{}, "Action": dying.Action{}, "Hit": dying.Hit{}, "Span": dying.Span{},
		"Modifier": dying.Modifier{}, "Event": dying.Event{}, "Roll": dying.Roll{}, "Prompt": dying.Prompt{}, "Count": dying.Count{},
		"Fault": dying.Fault{}, "Info": dying.Info{}, "Die": dice.Die{}, "Injury": injury.Result{}, "Name": variants.Name{},
		"Effect": effect.Effect{}, "Scope": effect.Scope{}, "Test": effect.Test{}, "Adjustment": effect.Adjustment{},
		"Option": resurrection.Option{}, "Payment": resurrection.Payment{},
		"Question": odds.Question{}, "Move": odds.Move{}, "Helper": odds.Helper{}, "Odds": odds.Odds{}, "End": odds.End{},
	} {
		if diff := cmp.Diff(slices.Sorted(slices.Values(goKeys(v))), slices.Sorted(slices.Values(interfaces[name]))); diff != "" {
			t.Errorf("%s (-Go +TypeScript):\n%s", name, diff)
		}
	}
}

func TestTheReadmeQuotesWhatRuns(t *testing.T) {
	block := func(language string) string {
		found := regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindStringSubmatch(readFile(t, "README.md"))
		if found == nil {
			t.Fatalf("the README has no %s", language)
		}
		return found[1]
	}
	if !strings.Contains(readFile(t, "check/example.ts"), block("ts")) {
		t.Error("the README's TypeScript is not that of check/example.ts")
	}
	for _, reply := range served(t, block("jsonl")) {
		if faults := faultsOf(t, []byte(reply)); faults != nil {
			t.Error(faults)
		}
	}
}
