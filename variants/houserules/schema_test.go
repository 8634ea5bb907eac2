package houserules_test

import (
	"encoding"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
)

type schema struct {
	Ref                  string             `json:"$ref"`
	Defs                 map[string]*schema `json:"$defs"`
	Type, Description    string
	Properties           map[string]*schema
	AdditionalProperties *bool
	Required             []string
	Items                *schema
	Minimum, Maximum     *int
	MinItems, MaxItems   int
	AnyOf                []*schema
	Enum, Examples       []string
}

func readSchema(t *testing.T) (root *schema) {
	if err := json.Unmarshal([]byte(readFile(t, "schema.json")), &root); err != nil {
		t.Fatal(err)
	}
	return root
}

func TestSchemaHasTheStructsShape(t *testing.T) {
	root := readSchema(t)
	var check func(path string, s *schema, typ reflect.Type)
	check = func(path string, s *schema, typ reflect.Type) {
		for s.Ref != "" {
			s = root.Defs[strings.TrimPrefix(s.Ref, "#/$defs/")]
		}
		if typ.Kind() == reflect.Pointer {
			typ = typ.Elem()
		}
		want := map[reflect.Kind]string{reflect.Int: "integer", reflect.Bool: "boolean", reflect.String: "string",
			reflect.Slice: "array", reflect.Struct: "object"}[typ.Kind()]
		if _, ok := reflect.New(typ).Interface().(encoding.TextUnmarshaler); ok {
			want = "string"
		}
		switch {
		case s.Type != want:
			t.Errorf("%s is of type %q, want %q", path, s.Type, want)
		case want == "array":
			check(path+"[]", s.Items, typ.Elem())
		case want == "object":
			if s.AdditionalProperties == nil || *s.AdditionalProperties {
				t.Errorf("%s admits unknown keys", path)
			}
			left := maps.Clone(s.Properties)
			for f := range typ.Fields() {
				key := keyOf(f)
				if key == "lasts" {
					f.Type = reflect.TypeFor[houserules.Duration]() // as a house writes it
				}
				if typ == reflect.TypeFor[effect.Effect]() && (key == "source" || key == "level") {
					continue // the engine's to fill in
				}
				if p := left[key]; p == nil || p.Description == "" {
					t.Errorf("%s.%s is missing, or has no description", path, key)
				} else {
					check(path+"."+key, p, f.Type)
				}
				delete(left, key)
			}
			for key := range left {
				t.Errorf("%s.%s is not in the struct", path, key)
			}
			for _, key := range s.Required {
				if s.Properties[key] == nil {
					t.Errorf("%s requires the unknown %s", path, key)
				}
			}
		}
	}
	check("house", root, reflect.TypeFor[houserules.House]())
}

func TestSchemaHasEveryKindOfEffect(t *testing.T) {
	_, list, _ := strings.Cut(effect.Effect{}.Validate().Error(), "one of ")
	want, got := strings.Split(list, ", "), readSchema(t).Defs["effect"].Properties["kind"].Enum
	slices.Sort(want)
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
