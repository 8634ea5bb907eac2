//go:build !wasm

package docs

import (
	"go/types"
	"iter"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// exportedTypes yields the types that a user of the library can name.
func exportedTypes(t *testing.T) iter.Seq2[string, types.Type] {
	return func(yield func(string, types.Type) bool) {
		for _, p := range library(t) {
			for _, name := range p.Types.Scope().Names() {
				object, ok := p.Types.Scope().Lookup(name).(*types.TypeName)
				if !ok || !object.Exported() || strings.Contains(p.PkgPath, "/internal/") {
					continue
				}
				// An alias counts only if it is a type's one public name.
				typ := types.Unalias(object.Type())
				if (!object.IsAlias() || strings.Contains(typ.String(), "/internal/")) && !yield(p.Name+"."+name, typ) {
					return
				}
			}
		}
	}
}

func TestEveryFieldHasACamelCaseKey(t *testing.T) {
	// These hold functions or interfaces, and cannot be stored.
	notData := []string{"dice.Recorder", "dying.Amendment", "dying.Call", "variants.Catalog", "variants.House", "table.Options"}
	key := regexp.MustCompile(`^([$a-z][a-zA-Z0-9]*|-)(,|$)`)
	for name, typ := range exportedTypes(t) {
		fields, ok := typ.Underlying().(*types.Struct)
		if marshal, _, _ := types.LookupFieldOrMethod(typ, false, nil, "MarshalJSON"); !ok || marshal != nil || slices.Contains(notData, name) {
			continue
		}
		for i := range fields.NumFields() {
			if f := fields.Field(i); f.Exported() && !f.Embedded() && !key.MatchString(reflect.StructTag(fields.Tag(i)).Get("json")) {
				t.Errorf("%s.%s has no camelCase key", name, f.Name())
			}
		}
	}
}
