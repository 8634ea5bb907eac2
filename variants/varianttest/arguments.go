package varianttest

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/nearest"
)

// arguments are the words after a verb, which takes those that it knows.
//
// There are two ways to be wrong. What cannot be read is malformed, and fails
// the file. What is read but cannot be passed on, such as a number of twenty
// digits, is refused as the library would refuse it, and a case may expect that.
type arguments struct {
	written   string
	words     []string
	malformed []error
	refused   []dying.Fault
}

func (a *arguments) complain(format string, values ...any) {
	a.malformed = append(a.malformed, fmt.Errorf(format, values...))
}

func (a *arguments) refuse(format string, values ...any) {
	a.refused = append(a.refused, dying.Fault{Reason: dying.ErrInvalid, Text: fmt.Sprintf(format, values...)})
}

func (a *arguments) finish() error {
	if len(a.words) > 0 {
		a.complain("the verb does not take %.60q", a.words[0])
	}
	return errors.Join(a.malformed...)
}

// flag takes a bare word, and reports whether it was there.
func (a *arguments) flag(name string) bool {
	had := len(a.words)
	a.words = slices.DeleteFunc(a.words, func(w string) bool { return w == name })
	return len(a.words) < had
}

// values takes each key=value, in the order written.
func (a *arguments) values(key string) (values []string) {
	a.words = slices.DeleteFunc(a.words, func(w string) bool {
		value, ok := strings.CutPrefix(w, key+"=")
		if ok {
			values = append(values, value)
		}
		return ok
	})
	return values
}

// value takes a key=value that may be given once.
func (a *arguments) value(key string) (string, bool) {
	values := a.values(key)
	if values == nil {
		return "", false
	}
	if len(values) > 1 {
		a.complain("%s= is given twice", key)
	}
	return values[0], true
}

func (a *arguments) option(key string, otherwise int) int {
	if value, ok := a.value(key); ok {
		return a.number(value)
	}
	return otherwise
}

func (a *arguments) has(key string) bool {
	return slices.ContainsFunc(a.words, func(w string) bool { return strings.HasPrefix(w, key+"=") })
}

func (a *arguments) required(key string) int {
	if !a.has(key) {
		a.complain("%s= is missing", key)
	}
	return a.option(key, 0)
}

// next takes the first word left. A verb takes its flags before that, so that
// they may stand anywhere.
func (a *arguments) next(what string) string {
	if len(a.words) == 0 {
		a.complain("%s is missing", what)
		return "0"
	}
	word := a.words[0]
	a.words = a.words[1:]
	return word
}

func (a *arguments) amount() int { return a.number(a.next("the number")) }

func (a *arguments) number(word string) int {
	n, err := strconv.Atoi(word)
	if errors.Is(err, strconv.ErrRange) {
		a.refuse("%.60s is too large a number", word)
	} else if err != nil {
		a.complain("%.60q is not a whole number", word)
	}
	return n
}

func notOneOf[V any](what, word string, known map[string]V) error {
	return unknown(what, word, slices.Sorted(maps.Keys(known)))
}

func unknown(what, word string, known []string) error {
	return fmt.Errorf("%.60q is not a known %s%s", word, what, nearest.Advice(word, known))
}
