package jsonfile_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/jsonfile"
)

type embedded struct {
	Shared int `json:"shared"`
	Name   int `json:"name"` // hidden by the outer one
}

type file struct {
	embedded
	Format  dying.Format    `json:"format"`
	Name    string          `json:"name,omitzero"`
	MaxHP   *int            `json:"maxHP"`
	Small   int8            `json:"small"`
	Dead    bool            `json:"dead"`
	Purse   funeral.Money   `json:"purse"`
	Ability dying.Ability   `json:"ability"`
	Rows    []file          `json:"rows"`
	Next    *file           `json:"next"`
	Raw     json.RawMessage `json:"raw"`
	Bytes   []byte          `json:"bytes"`
	Share   float64
	Skipped int `json:"-"`
}

const sound = `{"format": 1, "shared": -3, "NAME": "a\"\u00e9\\", "maxhp": 20, "small": 127, "dead": true, "purse": "4 gp",
	"ability": "wisdom", "rows": [{"dead": false, "rows": []}, {"next": {"rows": null, "maxHP": null}}, {"n\u0061me": "]}"}],
	"raw": [{"x": "]\""}, 1], "bytes": "AQI=", "share": 0.5}`

func faults(t testing.TB, err error) []dying.Fault {
	t.Helper()
	r, ok := errors.AsType[*dying.Refusal](err)
	if !ok || !errors.Is(err, dying.ErrInvalid) {
		t.Fatalf("%v is not a refusal for ErrInvalid", err)
	}
	return r.Faults
}

// Whatever Decode accepts, it reads as encoding/json does.
func FuzzDecode(f *testing.F) {
	f.Add(sound)
	f.Add(`{"rows": [1, {"x": [[]]}], "small": 1e1}`)
	f.Fuzz(func(t *testing.T, text string) {
		var got, want file
		if err := jsonfile.Decode([]byte(text), &got, nil); err != nil {
			if faults(t, err); text == sound {
				t.Fatal(err)
			}
			return
		}
		err := json.Unmarshal([]byte(text), &want)
		if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && strings.HasPrefix(bad.Value, "number ") {
			return // such as 10.0
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, want %+v, %v", got, want, err)
		}
	})
}

func TestFaults(t *testing.T) {
	for _, c := range []struct{ text, key, field, says string }{
		{" \r\n", "empty", "", "the file is empty"},
		{"{\n \"é\ufffd\xe9\": 1}", "encoding", "2:5", "line 2, column 5: the text is not UTF-8"},
		{"{\r\n\"é\": x}", "syntax", "2:6", "line 2, column 6: invalid character 'x' looking"},
		{`{"rows": [`, "syntax", "1:11", "the file ends before"},
		{`{"a": 1, }`, "syntax", "1:10", "no comma before '}'"},
		{`[1,]`, "syntax", "1:4", "no comma before ']'"},
		{`[1}`, "syntax", "1:3", "invalid character '}'"},
		{`// a`, "syntax", "1:1", "no comments"},
		{`# a`, "syntax", "1:1", "no comments"},
		{`{“a”: 1}`, "syntax", "1:2", "straight double quotes"},
		{`{”a”: 1}`, "syntax", "1:2", "straight double quotes"},
		{`{‘a’: 1}`, "syntax", "1:2", "straight double quotes"},
		{`{"é": “a”}`, "syntax", "1:7", "straight double quotes"},
		{"{\"a\":\u00a01}", "syntax", "1:6", `invalid character '\u00a0'`},
		{"{\"a\": \"b\n}", "syntax", "1:9", `'\n'`},
		{`{"a": "C:\dir"}`, "syntax", "1:11", "escape"},
		{`{"a": 1 "b": 2}`, "syntax", "1:9", "invalid character"},
		{`{"a": True}`, "syntax", "1:7", "invalid character"},
		{`{"a": 01}`, "syntax", "1:8", "invalid character"},
		{`{"a": "b`, "syntax", "1:9", "the file ends before"},
		{`{'a': 1}`, "syntax", "1:2", "straight double quotes"},
		{"{\u0080}", "syntax", "1:2", `invalid character '\u0080'`},
		{`{} {}`, "syntax", "1:4", "after top-level value"},
		{strings.Repeat("[", 20_000), "syntax", "1:10001", "depth"},

		{`7`, "wrong-type", "", "the file: must be an object in { }, not 7"},
		{`{"rows": [{}, {"next": {"mxHP": [1]}}]}`, "unknown-key", "rows[1].next.mxHP", `rows[1].next.mxHP: unknown key; did you mean "maxHP"?`},
		{`{"Skipped": 1}`, "unknown-key", "Skipped", ""},
		{`{"": 1}`, "unknown-key", `[""]`, ""},
		{`{"a.\u001b": 1}`, "unknown-key", `["a.\x1b"]`, ""},
		{`{"$a_1-` + strings.Repeat("b", 55) + `": 1}`, "unknown-key", "$a_1-" + strings.Repeat("b", 55), ""},
		{`{"` + strings.Repeat("b", 61) + `": 1}`, "unknown-key", `["` + strings.Repeat("b", 60) + `"]`, ""},
		{`{"maxHP": 1, "MAXHP": 2}`, "duplicate-key", "maxHP", "given twice"},
		{`{"rows": [{"name": "a", "n\u0061me": "b"}]}`, "duplicate-key", "rows[0].name", ""},
		{`{"name": {}}`, "wrong-type", "name", "must be text in quotes, not an object"},
		{`{"purse": 4}`, "wrong-type", "purse", "must be text in quotes, not 4"},
		{`{"dead": "yes"}`, "wrong-type", "dead", `must be true or false, not the text "yes"`},
		{`{"next": []}`, "wrong-type", "next", "must be an object in { }, not a list"},
		{`{"rows": true}`, "wrong-type", "rows", "must be a list in [ ], not true"},
		{`{"small": null}`, "wrong-type", "small", "must be a whole number, not null"},
		{`{"rows": [null]}`, "wrong-type", "rows[0]", "must be an object in { }, not null"},
		{`{"purse": null}`, "wrong-type", "purse", "must be text in quotes, not null"},
		{`{"Share": 1e999}`, "out-of-range", "Share", ""},
		{`{"small": 1.28e2}`, "out-of-range", "small", "1.28e2 is too far from 0"},
		{`{"small": "1"}`, "wrong-type", "small", ""},
		{`{"small": 9.5}`, "wrong-type", "small", ""},
		{`{"small": 128}`, "out-of-range", "small", "128 is too far from 0"},
		{`{"shared": 9007199254740992.0}`, "out-of-range", "shared", ""},
		{`{"shared": -1e999}`, "out-of-range", "shared", ""},
		{`{"purse": "4"}`, "ambiguous", "purse", "give each number a coin"},
		{`{"Share": "half"}`, "wrong-type", "Share", "must be a number"},
		{`{"next": {"ability": "luck"}}`, "unknown", "next.ability", `next.ability: "luck" is not one of`},
		{`{"novel": 1, "format": 99, "small": {}}`, "newer-format", "format", "newer release"},
	} {
		f := faults(t, jsonfile.Decode([]byte(c.text), new(file), nil))
		if len(f) != 1 || f[0].Key != c.key || f[0].Field != c.field || !strings.Contains(f[0].Text, c.says) {
			t.Errorf("%.80s: got %+v, want %s at %s, saying %s", c.text, f, c.key, c.field, c.says)
		}
	}
}

func TestWhatIsSoundIsKept(t *testing.T) {
	var got file
	err := jsonfile.Decode([]byte(`{"maxHP": "x", "small": 0.1e2, "small": 2, "shared": -9.0, "nmae": 1, "next": {"dead": 1, "name": "b"}, "rows": [0, {"small": 9.0}]}`), &got, nil)
	want := file{embedded: embedded{Shared: -9}, Small: 10, Next: &file{Name: "b"}, Rows: []file{{}, {Small: 9}}}
	if f := faults(t, err); len(f) != 5 || f[2].Name != "name" || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestWholeNumbersAsOtherLanguagesWriteThem(t *testing.T) {
	var got file
	err := jsonfile.Decode([]byte(`{"rows": [{"small": -0.0}, {"maxHP": 2E1}], "shared": 10.0, "name": "1.0", "raw": [1.0], "share": 1e2}`), &got, nil)
	want := file{Rows: []file{{}, {MaxHP: new(20)}}, embedded: embedded{Shared: 10}, Name: "1.0", Raw: []byte("[1.0]"), Share: 100}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheListOfFaultsEnds(t *testing.T) {
	for n, want := range map[int]string{100: "100 wrong-type", 101: "101 too-many", 5000: "101 too-many"} {
		f := faults(t, jsonfile.Decode([]byte(`{"rows": [`+strings.Repeat("1,", n)+`{}], "name": "a"}`), new(file), nil))
		if last := fmt.Sprint(len(f), " ", f[len(f)-1].Key); last != want {
			t.Errorf("%d faults: got %s, want %s", n, last, want)
		}
	}
}

func TestLimits(t *testing.T) {
	limits := jsonfile.Limits{"rows": 3, "": 2}
	for text, want := range map[string]string{
		`{"rows": [{}, {}, {}], "bytes": [1, 2], "raw": [1, 2, 3, 4]}`: "",
		`{"ROWS": [{}, {}, {}, {}, 7], "small": "x"}`:                  "rows[3]",
		`{"rows": [{"rows": [{}, {}, {}, {}]}]}`:                       "rows[0].rows[3]",
		`{"bytes": [1, 2, 3]}`:                                         "bytes[2]",
		`{"format": {"a": [1, 2, 3]}}`:                                 "format.a[2]", // in a type that reads itself
	} {
		err := jsonfile.Decode([]byte(text), new(file), limits)
		if want == "" {
			if err != nil {
				t.Errorf("%s: %v", text, err)
			}
		} else if f := faults(t, err); len(f) != 1 || f[0].Key != "too-large" || f[0].Field != want {
			t.Errorf("%s: got %+v, want too-large at %s", text, f, want)
		}
	}
}

func TestEmptyEntriesCannotFillMemory(t *testing.T) {
	type heavy struct{ _ [4096]byte }
	row := "[" + strings.Repeat("{},", 999) + "{}]"
	for _, c := range []struct {
		text    string
		mostMiB uint64
	}{
		{"[[" + strings.Repeat("{},", 1_000_000) + "{}]]", 8},
		{"[" + strings.Repeat(row+",", 999) + row + "]", 150}, // each list keeps its limit, and all would take 4 GB
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := jsonfile.Decode([]byte(c.text), new([][]*heavy), jsonfile.Limits{"": 1000})
		runtime.ReadMemStats(&after)
		if took := (after.TotalAlloc - before.TotalAlloc) >> 20; faults(t, err)[0].Key != "too-large" || took > c.mostMiB {
			t.Errorf("%.10s took %d MiB: %v", c.text, took, err)
		}
	}
}

func TestRead(t *testing.T) {
	for _, saved := range []string{"é\r\n", "\ufeffé\r\n", "\xff\xfe\xe9\x00\r\x00\n\x00", "\xfe\xff\x00\xe9\x00\r\x00\n"} {
		size := int64(len(saved))
		for _, limit := range []int64{size, math.MaxInt64} {
			if got, err := jsonfile.Read(iotest.OneByteReader(strings.NewReader(saved)), limit); string(got) != "é\r\n" || err != nil {
				t.Errorf("%q is %q, %v", saved, got, err)
			}
		}
		if _, err := jsonfile.Read(strings.NewReader(saved), size-1); faults(t, err)[0].Key != "too-large" {
			t.Errorf("%q with one byte too many: %v", saved, err)
		}
	}
	if _, err := jsonfile.Read(iotest.ErrReader(io.ErrClosedPipe), 10); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failing reader: %v", err)
	}
}

func BenchmarkDecode(b *testing.B) {
	row := `{"name": "Mira", "maxHP": 20, "dead": false, "small": 3, "ability": "wisdom"}`
	data := []byte(`{"rows": [` + strings.Repeat(row+",", 10_000) + row + `]}`)
	for name, decode := range map[string]func([]byte, any) error{
		"jsonfile":         func(data []byte, v any) error { return jsonfile.Decode(data, v, nil) },
		"standard-library": json.Unmarshal,
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				if err := decode(data, new(file)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
