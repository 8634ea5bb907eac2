package houserules_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// validator returns a check of a document against schema.json.
func validator(t *testing.T) func(document string) error {
	if runtime.GOARCH == "wasm" {
		t.Skip("thousands of documents are too slow in WebAssembly")
	}
	compiled, err := jsonschema.NewCompiler().Compile("schema.json")
	if err != nil {
		t.Fatal(err)
	}
	return func(document string) error {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(document))
		if err != nil {
			t.Fatal(err)
		}
		return compiled.Validate(value)
	}
}

// beyondSchema matches the faults that no schema can find, as "path key": they
// depend on the base, on another value, or on what a text adds up to.
var beyondSchema = regexp.MustCompile(`^(` + strings.Join([]string{
	`base .*`,
	`([a-zA-Z]+|spells\[\d+\](\.rare|\.price)?) not-applicable`,
	`(criticalCost|ancestries) missing`,
	`spells\[\d+\]\.(name|like) (unknown|taken|duplicate)`,
	`(injuries|ancestries)\[\d+\]\.(from|to) .*`,
	`(oneUpTo|twentyFrom|.*\.maxFeet) out-of-range`,
}, "|") + `)$`)

// Each value of a few full documents is replaced in turn by those that the schema
// names, by its bounds and what lies just past them, and by some that are wrong.
func TestSchemaAndReaderAgree(t *testing.T) {
	valid, root := validator(t), readSchema(t)
	paths, _ := filepath.Glob("samples/*")
	tried := map[string]bool{}
	for _, path := range append([]string{"testdata/format1/every-key.json", "testdata/format1/wounds.json"}, paths...) {
		var document any
		if err := json.Unmarshal([]byte(readFile(t, path)), &document); err != nil {
			t.Fatal(err)
		}
		vary(root, root, "", document, func(place string, value any, changed any) {
			shown := fmt.Sprintf("%#v", value)
			change := fmt.Sprintf("%s = %.30s (%d bytes)", place, shown, len(shown))
			if tried[change] {
				return
			}
			tried[change] = true
			text, _ := json.Marshal(changed)
			rules, err := load(string(text), variants.Catalog{})
			schemaErr := valid(string(text))
			unforeseen := func(f dying.Fault) bool { return !beyondSchema.MatchString(f.Field + " " + f.Key) }
			switch {
			case err != nil && schemaErr == nil && slices.ContainsFunc(faults(t, err), unforeseen):
				t.Errorf("%s passes only the schema: %.200v", change, err)
			case err == nil && schemaErr != nil && !blank(value):
				t.Errorf("%s passes only the reader: %.200v", change, schemaErr)
			case err == nil && valid(string(rules.Document())) != nil:
				t.Errorf("%s is stored in a form that the schema refuses: %.200v", change, valid(string(rules.Document())))
			}
		})
	}
	if len(tried) < 1000 {
		t.Errorf("only %d documents were tried", len(tried))
	}
}

// blank reports a value that the reader takes for a key left out.
func blank(value any) bool { return value == "" || value == 0 }

// vary calls try with each change to value, and the value that results.
func vary(root, s *schema, place string, value any, try func(place string, put, changed any)) {
	var others []any
	for ; ; s = root.Defs[strings.TrimPrefix(s.Ref, "#/$defs/")] {
		for _, choice := range append(s.AnyOf, s) {
			for _, text := range slices.Concat(choice.Enum, choice.Examples) {
				others = append(others, text)
			}
		}
		if s.Ref == "" {
			break
		}
	}
	switch value := value.(type) {
	case bool:
		others = append(others, true, false, "yes")
	case float64:
		others = append(others, 0, 1.5, "1", 1001, *s.Minimum-1, *s.Minimum, *s.Maximum, *s.Maximum+1)
	case string:
		others = append(others, value, 1, "", "nonsense", "forever", "10", "what?", "a\x1bb")
		for _, letter := range []string{"a", "é"} {
			for _, n := range []int{100, 101, 200, 201} {
				others = append(others, strings.Repeat(letter, n))
			}
		}
	case []any:
		others = append(others, []any{}, "none")
		if s.MaxItems > 0 && s.Items.Type == "array" { // levels, unlike rows, can be repeated
			others = append(others, slices.Repeat(value[:1], s.MaxItems), slices.Repeat(value[:1], s.MaxItems+1))
		}
		for i := range value {
			vary(root, s.Items, fmt.Sprintf("%s[%d]", place, i), value[i], func(place string, put, changed any) {
				try(place, put, slices.Concat(value[:i], []any{changed}, value[i+1:]))
			})
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			edited := maps.Clone(value)
			delete(edited, key)
			try(place+"."+key, "left out", edited)
			vary(root, s.Properties[key], place+"."+key, value[key], func(place string, put, changed any) {
				edited[key] = changed
				try(place, put, edited)
			})
		}
	}
	for _, other := range others {
		try(place, other, other)
	}
}
