package table

import (
	"bytes"
	"errors"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

func TestAFileThatIsTooLargeLosesItsOldestSteps(t *testing.T) {
	rules, _ := variants.Parse("")
	tb, _ := New(rules, Options{})
	for _, line := range []string{"add Mira max=9", "damage Mira 1", "damage Mira 2", "wait 1s", "undo"} {
		if _, err := tb.Run(t.Context(), line); err != nil {
			t.Fatal(err)
		}
	}
	whole, _ := tb.file().encode(MaxFile)
	depths := map[int]bool{}
	for limit := len(whole) + 10; ; limit -= 7 {
		data, err := tb.file().encode(limit)
		if errors.Is(err, dying.ErrInvalid) {
			break
		}
		loaded, err := Load(bytes.NewReader(data), Options{})
		if err != nil || len(data) > limit {
			t.Fatalf("%d bytes for a limit of %d: %v", len(data), limit, err)
		}
		steps := loaded.Snapshot(GameMaster).History.Undo
		if depths[len(steps)] = true; len(steps) > 0 && steps[len(steps)-1].Line != "damage Mira 2" {
			t.Fatalf("the newest step is gone: %v", steps)
		}
	}
	if len(depths) != 4 {
		t.Errorf("kept %v steps, want each of 0 to 3", depths)
	}
}
