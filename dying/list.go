package dying

import (
	"iter"
	"unique"
)

// maxEntries is the capacity of Features, Modifiers and Counters, and of one call's modifiers.
const maxEntries = 64

// A list is immutable, sorted by name and interned, so that two lists with the
// same entries are ==. That is what keeps a Creature a plain value.
type list[V comparable] struct {
	head unique.Handle[entry[V]]
}

type entry[V comparable] struct {
	name  string
	value V
	rest  list[V]
}

func (l list[V]) empty() bool { return l == list[V]{} }

func (l list[V]) all() iter.Seq2[string, V] {
	return func(yield func(string, V) bool) {
		for rest := l; !rest.empty(); {
			e := rest.head.Value()
			if !yield(e.name, e.value) {
				return
			}
			rest = e.rest
		}
	}
}

func (l list[V]) get(name string) (value V, ok bool) {
	for n, v := range l.all() {
		if n == name {
			return v, true
		}
	}
	return value, false
}

// insert adds an entry, after any of the same name.
func (l list[V]) insert(name string, value V) list[V] {
	e := entry[V]{name, value, l}
	if !l.empty() {
		if first := l.head.Value(); first.name <= name {
			e = entry[V]{first.name, first.value, first.rest.insert(name, value)}
		}
	}
	return list[V]{unique.Make(e)}
}

func (l list[V]) without(name string) list[V] {
	if l.empty() {
		return l
	}
	e := l.head.Value()
	e.rest = e.rest.without(name)
	if e.name == name {
		return e.rest
	}
	return list[V]{unique.Make(e)}
}

// roomFor refuses more entries than a list may hold.
func roomFor(field string, n int) error {
	var f faults
	f.within(field, n, 0, maxEntries)
	return f.err()
}
