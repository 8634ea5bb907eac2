package houserules_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
	"github.com/deathsdoor-go/deathsdoor/variants/varianttest"
)

func load(document string, catalog variants.Catalog) (*variants.Rules, error) {
	h, err := houserules.Read(strings.NewReader(document))
	if err != nil {
		return nil, err
	}
	return h.Rules(catalog)
}

func mustLoad(t testing.TB, document string) *variants.Rules {
	t.Helper()
	rules, err := load(document, variants.Catalog{})
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// named makes a document of some keys.
func named(keys string) string { return `{"name": "test", ` + keys + `}` }

// play runs steps, which semicolons divide, under the rules.
func play(t *testing.T, rules *variants.Rules, steps string) error {
	t.Helper()
	cases, err := varianttest.Parse("steps", []byte("case steps\n"+strings.ReplaceAll(steps, ";", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return varianttest.Runner{Rules: func(string) (*variants.Rules, error) { return rules, nil }}.Check(cases[0])
}

func faults(t testing.TB, err error) []dying.Fault {
	t.Helper()
	if err == nil {
		return nil
	}
	r, ok := errors.AsType[*dying.Refusal](err)
	if !ok || !errors.Is(err, dying.ErrInvalid) {
		t.Fatalf("%v is not a refusal for ErrInvalid", err)
	}
	return r.Faults
}

// places lists an error's faults as "path key; path key".
func places(t testing.TB, err error) string {
	t.Helper()
	var all []string
	for _, f := range faults(t, err) {
		all = append(all, strings.TrimSpace(f.Field+" "+f.Key))
	}
	return strings.Join(all, "; ")
}

func keyOf(f reflect.StructField) string {
	key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
	return key
}
