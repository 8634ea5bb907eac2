package main

import (
	"bytes"
	"encoding/xml"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// printed runs the program, and returns its lines with the columns one space apart.
func printed(t *testing.T, args ...string) (lines []string) {
	t.Helper()
	var out bytes.Buffer
	if err := run(t.Context(), args, &out); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(out.String()) {
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	return lines
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func TestTables(t *testing.T) {
	for _, test := range []struct{ args, want string }{
		{"", "standard 40.5% 41.4% 18.1% 59.5% 0% 3.63"},
		{"", "darker 74.6% 0% 25.4% 25.4% 0% 5.08"},
		{"", "rules 0 1 2 3 4 5 6 7 8"},
		{"-advantage standard", "standard 5.3% 63.4% 31.3% 94.7% 0% 3.22"},
		{"STANDARD -exhaustion 3 -advantage", "standard 40.5% 41.4% 18.1% 59.5% 0% 3.63"},
		{"-exhaustion 1 -bonus 2 srd-2024", "srd-2024 40.5% 41.4% 18.1% 59.5% 0% 3.63"},
		{"-helper 9 standard", "standard 100% 100% 100% 100% 100% 100% 0%"},
		{"-con 2 -helper -1 -bonus 1d4 -advantage darker",
			"A character drops to 0 hit points: Constitution +2, advantage, a bonus of 1d4, first aid at -1 each round."},
		{"fight-on", "fight-on 0% 0% 0% 100% 0% 0.00 stays dying 100%"},
		{"pf2e", "rules hit for 5 each round healed in round 3 both 1 drop 2 drops 3 drops"},
		// One hit kills outright, so only a first 20 escapes; the healer comes before any save; each drop is alike.
		{"-hit 20 -heal 1 -drops 2 standard", "standard 5.0% 100% 100% 59.5% 35.4%"},
		{"-h", "usage: odds [flags] [rules | file.json]..."},
	} {
		if lines := printed(t, strings.Fields(test.args)...); !slices.Contains(lines, test.want) {
			t.Errorf("odds %s: no line %q in\n%s", test.args, test.want, strings.Join(lines, "\n"))
		}
	}
	// Under Wounds, Constitution is a bonus to every save.
	if diff := cmp.Diff(printed(t, "-bonus", "2", "wounds")[1:], printed(t, "-con", "2", "wounds")[1:]); diff != "" {
		t.Error(diff)
	}
}

func TestTheChartInTheDocsIsCurrent(t *testing.T) {
	path := filepath.Join(t.TempDir(), "odds.svg")
	printed(t, "-svg", path)
	if diff := cmp.Diff(read(t, "../../docs/odds.svg"), read(t, path)); diff != "" {
		t.Errorf("run: go run ./examples/odds -svg docs/odds.svg\n%s", diff)
	}
}

func TestAHouseNameStaysText(t *testing.T) {
	const name = `</text><script>&"%s`
	house, svg := filepath.Join(t.TempDir(), "House.JSON"), filepath.Join(t.TempDir(), "odds.svg")
	if err := os.WriteFile(house, []byte(`{"format": 1, "name": "</text><script>&\"%s", "successes": 1, "failures": 1}`), 0o666); err != nil {
		t.Fatal(err)
	}
	if lines := printed(t, "-svg", svg, house); !slices.Contains(lines, name+" 45.0% 50.0% 5.0% 55.0% 0% 1.00") {
		t.Errorf("got %q", lines)
	}
	var drawn struct {
		Texts   []string `xml:"text"`
		Scripts []string `xml:"script"`
	}
	if err := xml.Unmarshal([]byte(read(t, svg)), &drawn); err != nil || !slices.Contains(drawn.Texts, name) || drawn.Scripts != nil {
		t.Errorf("got %q, %v", drawn, err)
	}
}

func TestMistakes(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, want := range map[string]string{
		"wonds":                 `did you mean "wounds"`,
		"missing.json":          "missing.json",
		"-bonus 1d":             "-bonus",
		"-helper lots":          "not a whole number",
		"-exhaustion 6":         "exhaustion is 6",
		"-bonus 100d1000":       "no exact odds",
		"-drops 0":              "-drops is 0",
		"-heal 101":             "-heal is 101",
		"-colour":               "-h lists the flags",
		"-svg ours.json":        "looks like house rules",
		"-svg nowhere/odds.svg": "nowhere",
		"-svg odds.svg" + strings.Repeat(" darker", 9): "room for 8",
	} {
		var out bytes.Buffer
		if err := run(t.Context(), strings.Fields(args), &out); err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("odds %s: got %v and %q, want only an error with %q", args, err, &out, want)
		}
	}
}

func TestNamesDoNotOverlap(t *testing.T) {
	for _, test := range []struct{ heights, want []float64 }{
		{[]float64{200, 100}, []float64{200, 100}},
		{[]float64{100, 100, 100}, []float64{100 - lineHeight, 100, 100 + lineHeight}},
		{[]float64{bottom, top, bottom, top}, []float64{bottom - lineHeight, top, bottom, top + lineHeight}},
	} {
		if got := spread(test.heights); !slices.Equal(got, test.want) {
			t.Errorf("spread(%v) = %v, want %v", test.heights, got, test.want)
		}
	}
}

func TestShorten(t *testing.T) {
	if whole, cut := shorten("éééé", 4), shorten("ééééé", 4); whole != "éééé" || cut != "ééé…" {
		t.Errorf("got %q and %q", whole, cut)
	}
}
