package dying

import (
	"fmt"
	"iter"
	"reflect"
	"unique"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// maxEntries is the capacity of Features, Modifiers and Counters, and of one action's modifiers.
const maxEntries = 64

// A list is immutable and sorted by name, and its tail is interned, so that two
// lists with the same entries are ==. That is what keeps a Creature a plain value.
// The zero list is empty.
type list[V comparable] struct {
	name  string
	value V
	rest  link[V]
}

// A link is an interned list, the size of a pointer. Interning is slow, so Counters,
// which change often, hold a list instead, whose first entry is not interned.
type link[V comparable] struct{ to unique.Handle[list[V]] }

func (l link[V]) list() list[V] {
	if l == (link[V]{}) {
		return list[V]{}
	}
	return l.to.Value()
}

func (l list[V]) link() link[V] {
	if l.empty() {
		return link[V]{}
	}
	return link[V]{unique.Make(l)}
}

func (l list[V]) empty() bool { return l.name == "" && l == list[V]{} }

func (l list[V]) all() iter.Seq2[string, V] {
	return func(yield func(string, V) bool) {
		for e := l; !e.empty() && yield(e.name, e.value); {
			e = e.rest.list()
		}
	}
}

func (l list[V]) len() (n int) {
	for range l.all() {
		n++
	}
	return n
}

func (l list[V]) get(name string) (value V, ok bool) {
	for ; !l.empty(); l = l.rest.list() {
		if l.name == name {
			return l.value, true
		}
	}
	return value, false
}

// insert adds an entry, after any of the same name.
func (l list[V]) insert(name string, value V) list[V] {
	if l.empty() || name < l.name {
		return list[V]{name, value, l.link()}
	}
	l.rest = l.rest.list().insert(name, value).link()
	return l
}

// with adds an entry, in place of any of the same name.
func (l list[V]) with(name string, value V) list[V] {
	switch {
	case l.empty() || name < l.name:
		return l.insert(name, value)
	case name == l.name:
		l.value = value
	default:
		l.rest = l.rest.list().with(name, value).link()
	}
	return l
}

func (l list[V]) without(name string) list[V] {
	switch {
	case l.empty() || name < l.name:
	case name == l.name:
		return l.rest.list().without(name)
	default:
		l.rest = l.rest.list().without(name).link()
	}
	return l
}

// decodeList reads a JSON array or object of at most so many entries into v.
func decodeList(b []byte, v any, field string, most int) error {
	const roomForOne = 2000 // bytes, however its name is escaped
	if len(b) > most*roomForOne {
		return Refuse(refusal.Invalid(field, "too-large", fmt.Sprintf("%s is too large for a list of at most %d", field, most)))
	}
	if err := refusal.DecodeStrictly(b, v); err != nil {
		return err
	}
	var f refusal.Faults
	f.Within(field, reflect.ValueOf(v).Elem().Len(), 0, most)
	return f.Err()
}
