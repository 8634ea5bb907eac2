package varianttest_test

import (
	"encoding/binary"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/varianttest"
)

// oneCase makes a file of one case from steps parted by semicolons.
func oneCase(steps string) []byte { return []byte("case x\n" + strings.ReplaceAll(steps, ";", "\n")) }

func playText(t *testing.T, r varianttest.Runner, data []byte) error {
	t.Helper()
	cases, err := varianttest.Parse("x.cases", data)
	if err != nil || len(cases) != 1 {
		t.Fatalf("%q gave %d cases and %v", data, len(cases), err)
	}
	return r.Check(cases[0])
}

func wantLastLine(t *testing.T, steps string, err error, complaint string) {
	t.Helper()
	e, ok := errors.AsType[*varianttest.LineError](err)
	if !ok || e.File != "x.cases" || e.Line != 2+strings.Count(steps, ";") || !strings.Contains(e.Err.Error(), complaint) {
		t.Errorf("%s: want %q at the last line, got %v", steps, complaint, err)
	}
}

func TestMalformedLines(t *testing.T) {
	for line, complaint := range map[string]string{
		"damge 3":                      `did you mean "damage"`,
		"-> hp=1":                      "no verb",
		"damage":                       "needs the number",
		"damage 3 crti":                `did you mean "crit"`,
		"odds crit":                    "need damage=",
		"kill spell":                   `no flag "spell"`,
		"rest":                         "short or long",
		"rest short long":              "both short and long",
		"wait":                         "needs the time",
		"lose lucky for=1h":            `no option "for"`,
		"do":                           "needs the action",
		"start [choose=maybe]":         "nor choose=yes",
		"start -> dying=0":             "only for odds",
		"train leg":                    "needs the option days",
		"train days=1":                 "needs the part",
		"train eye days=1 near far":    "both near and far",
		"revive":                       "needs the spell",
		"set xp=1 hp=1":                "one counter",
		"aid mod=1 mod=2":              "given twice",
		"start [d20=4":                 "must end with ]",
		"start [d20=4] adv":            "must end with ]",
		"start [20=4]":                 "not a die",
		"start [d20=21]":               "cannot show 21",
		"start [d20=0]":                "cannot show 0",
		"start ->":                     "nothing is expected",
		"start -> dying":               "not an expectation",
		"start -> =1":                  "not an expectation",
		"start -> has=":                "not an expectation",
		"start -> has=prone,":          "not an expectation",
		"start -> hp=1 -> hp=1":        "not an expectation",
		"start -> hp=1 [d20=4]":        "not an expectation",
		"start -> hp=few":              "not an expectation",
		"start -> status=alive":        "takes up, dying",
		"start -> contusion=d4":        "such as d6/11",
		"start -> disadvantage=attack": `did you mean "attacks"`,
		"start -> dead=100":            "only for odds",
		"odds -> dead=100.1":           "percentage",
		"odds -> dead=-1":              "percentage",
		"odds -> dead=NaN":             "percentage",
		"odds -> dead=half":            "percentage",
		"case":                         "no name",
		"case empty":                   "no steps",
	} {
		steps := "creature max=20;" + line
		cases, err := varianttest.Parse("x.cases", oneCase(steps))
		if wantLastLine(t, steps, err, complaint); cases != nil {
			t.Errorf("%s: a malformed file gave cases", line)
		}
	}
	if _, err := varianttest.Parse("x.cases", []byte("# A comment.\ndamage 3")); err == nil || !strings.HasPrefix(err.Error(), `x.cases:2: "damage 3": `) {
		t.Errorf("a step before any case gave %v", err)
	}
}

func TestStepsThatDoNotHold(t *testing.T) {
	const up, down, dead = "creature max=20;", "creature max=20 hp=0;", "creature max=20;kill;"
	for steps, complaint := range map[string]string{
		"damage 1":                                  "no creature",
		"rules wounds -> hp=0":                      "no creature",
		"creature max=0 -> error=invalid;start":     "no creature",
		"creature max=20 luky":                      `did you mean "lucky"`,
		"creature max=20 hpp=0":                     `did you mean "hp"`,
		"rules wounds -> error=invalid":             "succeeded",
		"rules wound":                               "the step failed",
		"creature max=1 max=2":                      "given twice",
		"creature max=1 legs=many":                  "not a whole number",
		up + "damage 1.5":                           "not a whole number",
		up + "damage 3 4":                           "not a whole number",
		up + "heal 3 crit":                          "not a whole number",
		up + "wait 5":                               "a number and a unit",
		up + "wait 1 0s":                            "a number and a unit",
		up + "gain lucky for=5q":                    "no unit of time",
		up + "set failures":                         "one whole number",
		up + "damage -1":                            "the step failed",
		up + "kit -> error=dead":                    "failed otherwise",
		up + "kit -> error=not-dying,dead":          "failed otherwise",
		up + "kit -> error=dead error=not-dying":    "failed otherwise",
		up + "kit -> error=not-dying hp=1":          "got hp=20, want 1",
		up + "start [choose=no]":                    "too many answers",
		up + "odds [choose=yes]":                    "too many answers",
		up + "odds -> dying=100":                    "got dying=0.0",
		up + "start -> has=stunned":                 "lacks stunned",
		up + "start -> depth=0":                     "not a known counter",
		up + "start [d20=4]":                        "too many dice",
		up + "kit [d4=1] -> error=not-dying":        "too many dice",
		down + "start":                              "too few dice",
		down + "start -> error=dice":                "too few dice",
		down + "start [d12=4]":                      "another d20, for death-save",
		down + "start [d20=4 d20=5]":                "does not roll d20=5",
		down + "start [d20=4] -> dc=11":             "got dc=10",
		down + "start [d20=4] -> dc=none":           "got dc=10",
		down + "start [d20=4];end -> dc=10":         "got dc=0",
		down + "start [d20=4] -> failures=0":        "death save",
		up + "start -> status=dying":                "got status=up",
		up + "start -> max=19":                      "got max=20",
		up + "start -> speed=25":                    "got speed=30",
		up + "start -> legs=1":                      "got legs=2",
		up + "start -> falures=0":                   `did you mean "failures"`,
		up + "start -> has=prone":                   "lacks prone",
		down + "end -> lacks=dazed,prone":           "has prone",
		up + "start -> lacks=prnoe":                 `did you mean "prone"`,
		up + "start -> contusion=d4/1":              "got contusion=none",
		up + "start -> disadvantage=saves":          "got disadvantage=[]",
		up + "exhaust 1 -> disadvantage=none":       "got disadvantage=[mental-checks physical-checks]",
		up + "gain luck":                            `did you mean "lucky"`,
		up + "set luck=1":                           "not a known counter",
		up + "odds damage=-1 -> error=invalid up=0": "no chances",
		down + "odds -> dead=40.487502":             "got dead=40.4875000",
		down + "odds -> dead=40.487498":             "got dead=40.4875000",
		dead + "revive wish -> ancestry=human":      "got ancestry=,",
		dead + "revive reincarnate [d100=1];kill;revive wish -> ancestry=dragonborn": "got ancestry=,",
	} {
		wantLastLine(t, steps, playText(t, varianttest.Runner{}, oneCase(steps)), complaint)
	}
	if (varianttest.Runner{}).Check(varianttest.Case{}) == nil {
		t.Error("the zero Case passed")
	}
}

func TestStepsThatHold(t *testing.T) {
	for _, steps := range []string{
		"creature max=20 hp=0;odds -> dead=40.4875009 dead=40.4874991 up=18.1375%",
		"creature max=20 hp=0;odds damage=1 crit -> dead=78.75",
		"creature max=20 hp=0;aid adv bonus=1d4 [d20=1 d20=9 d4=1 d4=2] -> status=stable",
		"creature max=20 hp=0;set failures=3 -> status=dead",
		"creature max=20 lucky;lose lucky -> lacks=lucky",
		"creature max=20 speed=0;wait 90 s;damage crit 1 -> hp=19",
		"creature max=20;wait 1h30m;damage 2 fire cold -> hp=18",
		"creature max=20;do dance -> error=invalid;gain wings -> error=invalid;set depth=1 -> error=invalid",
		"creature max=20;gain lucky for=-1h -> error=invalid;gain lucky for=0s -> error=invalid lacks=lucky",
		"creature max=20;do called-save amount=12 [d20=11] -> dc=12;do temp-hp amount=2 option=replace -> temp=2",
		"creature max=20 hp=0;start bonus=1d4 dis bonus=-1d4 bonus=+2 bonus=1d4 [d20=20 d20=5 d4=4 d4=2 d4=1] -> successes=1",
		"creature max=20 hero-points=1 -> error=invalid;creature max=20 speed=-1 -> error=invalid",
		"creature max=20;gain lucky for=turn-end;start -> has=lucky;end -> lacks=lucky",
		"creature max=20;prosthesis tail -> error=invalid",
		"creature max=20;kill;revive wish pay=-1 -> error=invalid",
		"creature max=20;train leg days=99999999999999999999 -> error=invalid",
		"creature max=20;wait 584942417356y -> error=invalid",
		"creature max=20 hp=0 failures=2;rules wounds -> failures=0 status=dying lacks=unconscious",
	} {
		if err := playText(t, varianttest.Runner{}, oneCase(steps)); err != nil {
			t.Error(err)
		}
	}
}

const clean = "# Bless.\n\ncase the name\nrules srd-2014+standard\ncreature max=20 hp=0\nstart bonus=1d4 [d20=5 d4=4] -> failures=1 has=prone,unconscious\n"

func TestFilesAsPeopleSaveThem(t *testing.T) {
	wide := func(order binary.ByteOrder) string {
		b, _ := binary.Append(nil, order, utf16.Encode([]rune("\ufeff"+clean)))
		return string(b)
	}
	for name, text := range map[string]string{
		"byte order mark": "\ufeff" + strings.TrimPrefix(clean, "# Bless.\n\n"),
		"UTF-16LE":        wide(binary.LittleEndian),
		"UTF-16BE":        wide(binary.BigEndian),
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"tabs":            strings.NewReplacer(" ", "\t", "\n", " \n\t").Replace(clean),
		"upper case":      strings.ToUpper(clean),
		"loose":           strings.NewReplacer("=", " = ", ",", ", ", "+", " + ", "[", "[ ", "=5", "=5,").Replace(clean),
		"tight":           strings.NewReplacer(" -> ", "->", " [", "[").Replace(clean),
		"comment":         strings.TrimSpace(clean) + " # one short",
	} {
		if err := playText(t, varianttest.Runner{}, []byte(text)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	_, err := varianttest.Parse("x.cases", []byte("case x\r\n\r\nkit 1\r\n"))
	wantLastLine(t, ";kit 1", err, "no flag")
}

func TestOutsideRules(t *testing.T) {
	catalog := variants.Catalog{Amendments: []dying.Amendment{{
		Name: "Cursed", Feature: true,
		Configure: func(s *dying.Settings) { s.Counters = append(s.Counters, "Marks") },
		Effects: func(*dying.Creature) []effect.Effect {
			return []effect.Effect{{Kind: effect.HasCondition, Condition: "haunted"}}
		},
	}}}
	var asked []string
	r := varianttest.Runner{Conditions: []effect.Condition{"haunted"}, Rules: func(names string) (*variants.Rules, error) {
		asked = append(asked, names)
		return catalog.Parse(names)
	}}
	err := playText(t, r, oneCase("creature max=9 cursed marks=2 -> marks=2 has=cursed,haunted;rules Darker;set marks=-1 -> marks=-1;lose cursed -> lacks=haunted"))
	if err != nil || strings.Join(asked, "|") != "|Darker" {
		t.Errorf("asked for %q, and got %v", asked, err)
	}
	r.Rules = func(string) (*variants.Rules, error) { return nil, nil }
	wantLastLine(t, "kit", playText(t, r, oneCase("kit")), "neither rules nor an error")
}

func TestLoad(t *testing.T) {
	cases, err := varianttest.Load(fstest.MapFS{
		"a/b/deep.CASES":  {Data: []byte(clean + "rules wounds\n")},
		"bad.cases":       {Data: oneCase("kit 1")},
		"dir.cases/x.txt": {Data: []byte("not a case file")},
	})
	wantError(t, err, "bad.cases:2:")
	if len(cases) != 1 {
		t.Fatalf("got %d cases", len(cases))
	}
	if c := cases[0]; c.File != "a/b/deep.CASES" || c.Line != 3 || c.Name != "the name" || c.Rules != "srd-2014+standard" {
		t.Errorf("got %+v", c)
	}
	_, err = varianttest.Load(fstest.MapFS{"empty.cases": {Data: []byte("# Nothing yet.")}})
	wantError(t, err, "found no cases")
	_, err = varianttest.Load(nil)
	wantError(t, err, "no folder")
	if _, err = varianttest.Load(os.DirFS("no-such-folder")); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a missing folder gave %v", err)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("want an error with %q, got %v", text, err)
	}
}

// Run fails the test that calls it, so that happens in a second process.
func TestRunFailsItsTest(t *testing.T) {
	const variable = "VARIANTTEST_FILE"
	if text, ok := os.LookupEnv(variable); ok {
		varianttest.Runner{}.Run(t, fstest.MapFS{"x.cases": {Data: oneCase(text)}})
		return
	}
	if runtime.GOARCH == "wasm" {
		t.Skip("needs a subprocess")
	}
	for steps, output := range map[string]string{"creature max=2 -> hp=1": "FAIL: TestRunFailsItsTest/x.cases/x", "kit 1": "x.cases:2:"} {
		cmd := exec.Command(os.Args[0], "-test.run=^TestRunFailsItsTest$")
		cmd.Env = append(os.Environ(), variable+"="+steps)
		if got, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(got), output) {
			t.Errorf("%s: got %v and %s", steps, err, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte("\xff\xfec\x00"))
	f.Add(oneCase("creature max=9 legs=4 lucky;wait 9y;train eye days=3 far;kill;revive wish pay=royal:1 -> contusion=d4/1 error=body;set xp=1;rest long"))
	f.Fuzz(func(t *testing.T, data []byte) {
		cases, err := varianttest.Parse("x.cases", data)
		if _, located := errors.AsType[*varianttest.LineError](err); err != nil && (cases != nil || !located) {
			t.Fatalf("got %d cases and the error %v", len(cases), err)
		}
		for _, c := range cases {
			err := varianttest.Runner{}.Check(c)
			if e, located := errors.AsType[*varianttest.LineError](err); err != nil && (!located || e.Line <= c.Line) {
				t.Fatalf("the failure is not at a step of the case: %v", err)
			}
		}
	})
}
