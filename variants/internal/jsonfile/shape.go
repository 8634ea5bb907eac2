package jsonfile

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/variants/internal/nearest"
)

// A form is a way of reading a value.
type form uint8

const (
	asOther form = iota // left to encoding/json
	asOwnJSON
	asOwnText
	asPointer
	asStruct
	asMap
	asList
	asString
	asBool
	asInt
)

// A shape is how one Go type is read.
type shape struct {
	form   form
	elem   *shape
	fields []field
	byKey  map[string]int // into fields, by the key and by its lower case
}

type field struct {
	key   string
	index []int
	shape *shape
}

type shapes map[reflect.Type]*shape

func (known shapes) of(t reflect.Type) *shape {
	if s := known[t]; s != nil {
		return s
	}
	s := &shape{form: formOf(t)}
	known[t] = s
	switch s.form {
	case asPointer, asMap, asList:
		s.elem = known.of(t.Elem())
	case asStruct:
		s.byKey = map[string]int{}
		known.addFields(s, t, nil)
		for i, f := range s.fields {
			if _, taken := s.byKey[strings.ToLower(f.key)]; !taken {
				s.byKey[strings.ToLower(f.key)] = i
			}
		}
	}
	return s
}

func formOf(t reflect.Type) form {
	switch p := reflect.PointerTo(t); {
	case p.Implements(reflect.TypeFor[json.Unmarshaler]()):
		return asOwnJSON
	case p.Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return asOwnText
	}
	switch t.Kind() {
	case reflect.Pointer:
		return asPointer
	case reflect.Struct:
		return asStruct
	case reflect.Map:
		if formOf(t.Key()) == asString {
			return asMap
		}
	case reflect.Slice:
		if t.Elem().Kind() != reflect.Uint8 || formOf(t.Elem()) != asOther { // bytes are in base 64
			return asList
		}
	case reflect.String:
		return asString
	case reflect.Bool:
		return asBool
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		return asInt
	}
	return asOther
}

// addFields adds t's fields, and those of the structs that it embeds by value.
// Of two with one key, the shallower wins.
func (known shapes) addFields(s *shape, t reflect.Type, path []int) {
	for f := range t.Fields() {
		tag := f.Tag.Get("json")
		key, _, _ := strings.Cut(tag, ",")
		index := slices.Concat(path, f.Index)
		switch {
		case tag == "-":
		case f.Anonymous && key == "" && f.Type.Kind() == reflect.Struct:
			known.addFields(s, f.Type, index)
		case f.IsExported():
			added := field{cmp.Or(key, f.Name), index, known.of(f.Type)}
			if i, taken := s.byKey[added.key]; !taken {
				s.byKey[added.key] = len(s.fields)
				s.fields = append(s.fields, added)
			} else if len(index) < len(s.fields[i].index) {
				s.fields[i] = added
			}
		}
	}
}

func (s *shape) find(key []byte) (int, bool) {
	i, ok := s.byKey[string(key)]
	if !ok {
		i, ok = s.byKey[strings.ToLower(string(key))]
	}
	return i, ok
}

// nearest returns the key that was probably meant, or "" if there are none.
func (s *shape) nearest(typed []byte) string {
	word := nearest.Word(strings.ToLower(string(typed)), func(yield func(string) bool) {
		for _, f := range s.fields {
			if !yield(f.key) {
				return
			}
		}
	})
	if i, ok := s.byKey[word]; ok {
		return s.fields[i].key
	}
	return ""
}
