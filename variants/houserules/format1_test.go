package houserules_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
)

// Each file in testdata/format1 was read by the first release, which wrote the
// document beside it. They must never change.
func TestFormat1StillLoadsAndPlays(t *testing.T) {
	for name, steps := range map[string]string{
		"every-key": "creature max=20 con=0; damage 20 -> exhaustion=1; start [d20=11] -> failures=1; damage 1 -> failures=3;" +
			"start [d20=19] -> hp=1 failures=3 exhaustion=2; kill; wait 14d; revive temple-rite pay=250 -> hp=20",
		"wounds":   "creature max=20 con=0; damage 20 [d20=10] -> wounds=1",
		"as-typed": "creature max=20 hp=0; start [d20=11] -> failures=1; start [d20=12] -> successes=1",
	} {
		stored := strings.TrimSpace(readFile(t, "testdata/format1/"+name+".stored"))
		fromFile, err := houserules.Load("testdata/format1/"+name+".json", variants.Catalog{})
		if err != nil {
			t.Fatal(err)
		}
		restored, err := houserules.Restore([]byte(stored), variants.Catalog{})
		if err != nil {
			t.Fatal(err)
		}
		for _, rules := range []*variants.Rules{fromFile, restored} {
			var got, want any
			if err := errors.Join(json.Unmarshal(rules.Document(), &got), json.Unmarshal([]byte(stored), &want)); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, got); diff != "" && name != "as-typed" { // whose text is made safe to print
				t.Errorf("%s (-stored +now):\n%s", name, diff)
			}
			if !refusal.Printable(rules.String()) || !bytes.Equal(rules.Document(), fromFile.Document()) {
				t.Errorf("%s is %q: %s", name, rules, rules.Document())
			}
			if err := play(t, rules, steps); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestAStoredDocumentLoadsHoweverItGrew(t *testing.T) {
	effects := strings.Repeat(`{"kind":"no-actions"},`, 45_000)
	rules := mustLoad(t, named(`"exhaustion": [[`+effects+`{"kind":"words"}]]`))
	var indented bytes.Buffer
	if err := json.Indent(&indented, rules.Document(), "\t\t", "\t"); err != nil || indented.Len() <= houserules.MaxSize {
		t.Fatal(indented.Len(), err)
	}
	if again, err := houserules.Restore(indented.Bytes(), variants.Catalog{}); err != nil || !bytes.Equal(again.Document(), rules.Document()) {
		t.Error(err)
	}
}
