package live

import (
	"encoding/json"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// A log is a list that grows without changing or copying what it had, so that
// snapshots of a seat can share it. Nil is empty. It is an array in JSON.
type log[T any] struct {
	earlier *log[T]
	last    T
	n       int // its length
}

func (l *log[T]) len() int {
	if l == nil {
		return 0
	}
	return l.n
}

// with returns the log with a copy of an item at its end.
func (l *log[T]) with(item *T) *log[T] {
	next := &log[T]{earlier: l, n: l.len() + 1}
	next.last = *item
	return next
}

func (l *log[T]) all() []T {
	items := make([]T, l.len())
	for ; l.len() > 0; l = l.earlier {
		items[l.n-1] = l.last
	}
	return items
}

func (l *log[T]) MarshalJSON() ([]byte, error) { return json.Marshal(l.all()) }

func (l *log[T]) UnmarshalJSON(b []byte) error {
	var items []T
	err := refusal.DecodeStrictly(b, &items)
	read := new(log[T])
	for i := range items {
		read = read.with(&items[i])
	}
	*l = *read
	return err
}
