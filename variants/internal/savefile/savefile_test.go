package savefile_test

import (
	"bytes"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/savefile"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
)

// Package table tests whole games. These tests are of the file's own limits and checks.

func read(file string) (*tablestate.State, *tablestate.History, error) {
	s, h := new(tablestate.State), &tablestate.History{Depth: 100}
	return s, h, savefile.Read(strings.NewReader(file), variants.Catalog{}, s, h)
}

const (
	head = `{"format":2,"rules":{"names":"standard"},"scene":{"clock":60,"arrivals":2},`
	mira = `"name":"Mira","arrival":1,"speed":30,"creature":{"hp":9,"maxHP":9,"clock":60}`
	oren = `"name":"Oren","arrival":2,"speed":30,"creature":{"hp":9,"maxHP":9,"clock":60}`
)

func firstFault(err error) string {
	if r, ok := errors.AsType[*refusal.Refusal](err); ok {
		return r.Faults[0].Key + " " + r.Faults[0].Field
	}
	return fmt.Sprint(err)
}

func TestStepsThatCannotBeTakenAreRefused(t *testing.T) {
	for step, want := range map[string]string{
		`"creatures":[{"arrival":1,"coin":"1 gp"}]`:                           "<nil>",
		`"creatures":[{"arrival":3,"absent":true}]`:                           "conflict undo[0].creatures[0].arrival",
		`"creatures":[{"arrival":1,"member":{` + mira + `}}]`:                 "conflict undo[0].creatures[0].arrival",
		`"creatures":[{"arrival":1},{"arrival":1}]`:                           "conflict undo[0].creatures[1].arrival",
		`"creatures":[{"arrival":1,"profile":{"name":"Mira","arrival":2}}]`:   "conflict undo[0].creatures[0].arrival",
		`"creatures":[{"arrival":1,"profile":{"name":"OREN","arrival":1}}]`:   "taken undo[0].creatures[0].name",
		`"creatures":[{"arrival":1,"gifts":{"at":0,"drop":1}}]`:               "conflict undo[0].creatures[0]",
		`"creatures":[{"arrival":1,"creature":{"hp":-1,"maxHP":9}}]`:          "out-of-range undo[0].creatures[0].creature.hp",
		`"creatures":[{"arrival":1,"items":{"at":0,"insert":[{"name":""}]}}]`: "missing undo[0].creatures[0].affairs.purse.items[0].name",
		`"moment":{"clock":-1}`:                                               "out-of-range undo[0].moment.clock",
		`"arrivals":1`:                                                        "conflict undo[0].scene.arrivals",
		`"graves":[{"plot":1,"state":null}]`:                                  "out-of-range undo[0].graves[0].plot",
		`"secretGraves":{"at":1}`:                                             "conflict undo[0].secretGraves",
	} {
		_, _, err := read(head + `"creatures":[{` + mira + `},{` + oren + `}],"undo":[{` + step + `}]}`)
		if got := firstFault(err); got != want {
			t.Errorf("%s: got %s, want %s", step, got, want)
		}
	}
}

func TestTheFormatIsFoundWhereverItIs(t *testing.T) {
	for file, want := range map[string]string{
		`{"rules":{"names":"standard"},"FORMAT":2.0}`:  "<nil>",
		`{"rules":{"format":1},"novel":[],"format":3}`: "newer-format format",
		`{"rules":{"format":2}}`:                       "missing format",
		`{"format":0}`:                                 "out-of-range format",
		`{"format":1e999}`:                             "out-of-range format",
		`{"format":"2"}`:                               "wrong-type format",
		`{"format":null}`:                              "missing format",
		`{"format":2,"format":1}`:                      "duplicate-key format",
		`{"asked":1,,"format":2}`:                      "syntax 1:12",
		`{"asked":1`:                                   "syntax 1:11",
		`[]`:                                           "wrong-type ",
		``:                                             "empty ",
	} {
		if _, _, err := read(file); firstFault(err) != want {
			t.Errorf("%s: got %v, want %s", file, err, want)
		}
	}
}

func TestAFormat1StepMayNameACreatureThatStaysAbsent(t *testing.T) {
	s, h, err := read(`{"format":1,"rules":{"names":"standard"},"undo":[{"creatures":[{"name":"Pia","state":null}]}]}`)
	if err != nil || len(h.Undo) != 1 || len(s.Members()) != 0 {
		t.Errorf("got %d steps and %d creatures, %v", len(h.Undo), len(s.Members()), err)
	}
}

func TestEveryListIsRefusedAtItsLimit(t *testing.T) {
	many := strings.Repeat("{},", 500_000) + "{}"
	member := `"creatures":[{` + mira + `,%s}]`
	for _, list := range []string{`"creatures":[@]`, `"graveyard":[@]`, `"secretGraves":[@]`, `"prompts":[@]`, `"undo":[@]`, `"redo":[@]`,
		`"undo":[{"creatures":[@]}]`, `"undo":[{"graves":[@]}]`, `"undo":[{"creatures":[{"gifts":{"insert":[@]}}]}]`,
		fmt.Sprintf(member, `"affairs":{"purse":{"items":[@]}}`), fmt.Sprintf(member, `"affairs":{"will":{"gifts":[@]}}`),
		fmt.Sprintf(member, `"affairs":{"trust":[@]}`), fmt.Sprintf(member, `"affairs":{"favors":[@]}`),
		`"creatures":[{"creature":{"modifiers":[@]}}]`,
	} {
		file := head + strings.Replace(list, "@", many, 1) + "}"
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := read(file)
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; !strings.HasPrefix(firstFault(err), "too-large") || used > 100 {
			t.Errorf("%s: %s, after allocating %d MB", list, firstFault(err), used)
		}
	}
}

func TestAFileThatIsTooLargeLosesItsFurthestSteps(t *testing.T) {
	s, h, err := read(head + `"creatures":[{` + mira + `}],"undo":[{"line":"a"},{"line":"b"},{"line":"c"}],"redo":[{"line":"d"}]}`)
	if err != nil {
		t.Fatal(err)
	}
	whole, _ := savefile.Encode(s, h, savefile.MaxSize)
	depths := map[int]bool{}
	for limit := len(whole); ; limit-- {
		data, err := savefile.Encode(s, h, limit)
		if errors.Is(err, refusal.ErrInvalid) {
			break
		}
		_, kept, err := read(string(data))
		if err != nil || len(data) > limit {
			t.Fatalf("%d bytes for a limit of %d: %v", len(data), limit, err)
		}
		if depths[len(kept.Undo)] = true; len(kept.Undo) > 0 && !bytes.Contains(data, []byte(`"line":"c"`)) {
			t.Fatalf("the newest step is gone:\n%s", data)
		}
	}
	if len(depths) != 4 {
		t.Errorf("kept %v steps, want each of 0 to 3", depths)
	}
}
