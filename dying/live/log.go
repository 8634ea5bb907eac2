package live

import (
	"encoding/json"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// A log is a list that grows without changing or copying what it had, so that
// snapshots of a seat can share it. Nil is empty. It is an array in JSON.
type log[T any] struct {
	earlier *log[T]
	last    []T
	n       int
}

func (l *log[T]) len() int {
	if l == nil {
		return 0
	}
	return l.n
}

func (l *log[T]) with(items ...T) *log[T] {
	if len(items) == 0 {
		return l
	}
	return &log[T]{l, slices.Clone(items), l.len() + len(items)}
}

func (l *log[T]) all() []T {
	items := make([]T, l.len())
	for ; l != nil; l = l.earlier {
		copy(items[l.earlier.len():], l.last)
	}
	return items
}

func (l *log[T]) MarshalJSON() ([]byte, error) { return json.Marshal(l.all()) }

func (l *log[T]) UnmarshalJSON(b []byte) error {
	*l = log[T]{}
	err := refusal.DecodeStrictly(b, &l.last)
	l.n = len(l.last)
	return err
}
