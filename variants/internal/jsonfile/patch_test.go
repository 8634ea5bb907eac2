package jsonfile_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/deathsdoor-go/deathsdoor/variants/internal/jsonfile"
)

func TestDiffHoldsOnlyWhatDiffers(t *testing.T) {
	for _, c := range [][3]string{
		{`{"a":1,"b":[1,2]}`, `{"a":1,"b":[1,2]}`, `{}`},
		{`{"a":1,"b":2}`, `{"b":null,"c":{"d":3}}`, `{"b":[null],"c":[{"d":3}],"a":[]}`},
		{`[{"a":1},2,3]`, `[{"a":4}]`, `{"0":{"a":[4]},"1":[],"2":[]}`},
		{`["]"]`, `["]","\"}"]`, `{"1":["\"}"]}`},
		{`{"0":1}`, `[1]`, `[[1]]`},
	} {
		if got := jsonfile.Diff([]byte(c[0]), []byte(c[1])); string(got) != c[2] {
			t.Errorf("from %s to %s: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestPatchesThatDoNotFit(t *testing.T) {
	for _, patch := range []string{`1`, `null`, `[1,2]`, `{"a":2}`, `{"a":{}}`, `{"b":[]}`, `{"b":{}}`,
		`{"list":{"2":[0]}}`, `{"list":{"x":[0]}}`, `{"a":[1],"a":[2]}`} {
		if got, fits := jsonfile.Patch([]byte(`{"a":1,"list":[0]}`), []byte(patch)); fits {
			t.Errorf("%s fits, and gives %s", patch, got)
		}
	}
}

func anyJSON(t *rapid.T, depth int) any {
	switch rapid.IntRange(0, min(depth, 1)*2).Draw(t, "kind") {
	case 0:
		return rapid.SampledFrom([]any{nil, 1.0, true, "", `"],{\`}).Draw(t, "scalar")
	case 1:
		list := make([]any, rapid.IntRange(0, 3).Draw(t, "length"))
		for i := range list {
			list[i] = anyJSON(t, depth-1)
		}
		return list
	}
	object := map[string]any{}
	for _, key := range rapid.SliceOfN(rapid.SampledFrom([]string{"", "0", "a", `"`}), 0, 3).Draw(t, "keys") {
		object[key] = anyJSON(t, depth-1)
	}
	return object
}

func TestPatchUndoesDiffHoweverItIsIndented(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := anyJSON(t, 3)
		from, _ := json.Marshal(anyJSON(t, 3))
		to, _ := json.Marshal(want)
		patch, err := json.MarshalIndent(jsonfile.Diff(from, to), "", " ")
		if err != nil {
			t.Fatal(err)
		}
		var got any
		if patched, fits := jsonfile.Patch(from, patch); !fits || json.Unmarshal(patched, &got) != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s patched with %s is %s, want %s", from, patch, patched, to)
		}
	})
}

func FuzzPatch(f *testing.F) {
	f.Add(`{"a":[1,{"b":"}"}]}`, `{"a":{"0":[],"1":{"b":[2]},"2":[[]]}}`)
	f.Fuzz(func(t *testing.T, value, patch string) {
		var v, p json.RawMessage
		if json.Unmarshal([]byte(value), &v) != nil || json.Unmarshal([]byte(patch), &p) != nil {
			return
		}
		if patched, fits := jsonfile.Patch(v, p); fits && patched != nil && !json.Valid(patched) {
			t.Errorf("%s is not JSON", patched)
		}
	})
}
