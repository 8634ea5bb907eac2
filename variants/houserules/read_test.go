package houserules_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"

	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
)

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

var samples = map[string]string{
	"samples/gritty.json": down + "start [d20=13] -> exhaustion=1 failures=1; heal 1 -> failures=1; kill; wait 19s;" +
		"revive revivify -> error=too-late; revive true-resurrection -> error=invalid",
	"samples/heroic.json": hale + "damage 100; damage 1 crit; start [d20=1] -> failures=3; start [d20=19] -> hp=1;" +
		"exhaust 7 -> has=unconscious; kill; wait 30d; revive temple-rite pay=250",
	"samples/lasting-injuries.json": hale + "damage 10 [d20=2]; damage 1 crit [d20=1 d20=10 d6=3] -> concussion=d4/3; damage 9 [d20=2]",
}

func TestSamples(t *testing.T) {
	if paths, _ := filepath.Glob("samples/*"); len(paths) != len(samples) {
		t.Errorf("not all of %v are tested", paths)
	}
	for path, steps := range samples {
		rules, err := houserules.Load(path, variants.Catalog{})
		if err == nil {
			err = play(t, rules, steps)
		}
		if err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestTheManualsDocumentsLoad(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```json\r?\n(.*?)```").FindAllStringSubmatch(readFile(t, "../../docs/house-rules.md"), -1)
	if blocks == nil {
		t.Error("the manual has no documents")
	}
	for _, block := range blocks {
		mustLoad(t, block[1])
	}
}

func TestLoadNamesTheFileAndKnowsTheCatalog(t *testing.T) {
	path := filepath.Join(t.TempDir(), "ours.json")
	if _, err := houserules.Load(path, variants.Catalog{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
	if err := os.WriteFile(path, []byte(named(`"base": "zz-garbled", "savedcc": 1`)), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := houserules.Load(path, variants.Catalog{})
	if places(t, err) != "savedcc unknown-key; base unknown" || !strings.HasPrefix(err.Error(), path+": ") {
		t.Errorf("without the catalog: %v", err)
	}
	if _, err := houserules.Load(path, garbling); places(t, err) != "savedcc unknown-key" {
		t.Errorf("with the catalog: %v", err)
	}
}

func TestOneHouseHasOneDocument(t *testing.T) {
	const want = `{"format":1,"name":"Épée","base":"srd-2024+wounds","saveAbility":"wisdom",` +
		`"exhaustion":[[],[{"kind":"auto-fail","on":{"tests":"check","sense":"sight","skill":"sleight-of-hand"}}]],` +
		`"reposeLasts":"7 days","injuries":[{"from":1,"to":2,"name":"bad-knee"}]}`
	const typed = "{\r\n" + `"$schema": "schema.json", "ReposeLasts": "1 Week", "NAME": " Épée ", "base": "Wounds + SRD-2024", "spells": [],` +
		`"injuries": [{"to": 2.0, "from": 1, "name": "Bad_Knee"}], "saveability": "WIS", "failures": null, "exhaustionOnDrop": 0,` +
		`"exhaustion": [null, [{"kind": "Auto Fail", "on": {"tests": "Check", "sense": "Sight", "skill": "Sleight of Hand"}}]]` + "\r\n}\r\n"
	inUTF16 := func(order binary.ByteOrder) string {
		data, _ := binary.Append(nil, order, utf16.Encode([]rune("\ufeff"+typed)))
		return string(data)
	}
	for i, document := range []string{want, typed, "\ufeff" + typed, inUTF16(binary.LittleEndian), inUTF16(binary.BigEndian)} {
		if rules := mustLoad(t, document); string(rules.Document()) != want || rules.String() != "Épée" {
			t.Errorf("form %d: %v has %s", i, rules, rules.Document())
		}
	}
}

func TestSizeLimit(t *testing.T) {
	const frame = `{"format":1,"name":"a","description":"","base":"standard"}`
	full := strings.Replace(frame, `""`, `"`+strings.Repeat("x", 1<<20-len(frame))+`"`, 1)
	mustLoad(t, full)
	if _, err := houserules.Read(strings.NewReader(full + " ")); places(t, err) != "too-large" {
		t.Errorf("one byte over: %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for path := range samples {
		f.Add(readFile(f, path))
	}
	for _, c := range settingCases {
		f.Add(named(`"base": "` + c.base + `", ` + c.setting))
	}
	f.Fuzz(func(t *testing.T, document string) {
		rules, err := load(document, variants.Catalog{})
		for _, fault := range faults(t, err) {
			if fault.Key == "" || fault.Text == "" || strings.ContainsFunc(fault.Field+fault.Text, unicode.IsControl) {
				t.Fatalf("a fault is unfit to show: %#v", fault)
			}
		}
		if err != nil {
			return
		}
		again := mustLoad(t, string(rules.Document()))
		if sameRules(t, again, rules); !bytes.Equal(again.Document(), rules.Document()) || again.String() != rules.String() {
			t.Fatalf("%s reads back as %s", rules.Document(), again.Document())
		}
	})
}
