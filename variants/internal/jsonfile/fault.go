package jsonfile

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

const mostFaults = 100

// A step leads into a struct's field, to some other key, or else to an index.
type step struct {
	field *field
	key   []byte
	index int
}

func (d *decoder) enter(s step) { d.path = append(d.path, s) }
func (d *decoder) leave()       { d.path = d.path[:len(d.path)-1] }

func (d *decoder) place() string {
	var b strings.Builder
	for _, s := range d.path {
		switch {
		case s.field != nil:
			b.WriteString("." + s.field.key)
		case s.key != nil:
			b.WriteString(KeyStep(string(s.key)))
		default:
			fmt.Fprintf(&b, "[%d]", s.index)
		}
	}
	return strings.TrimPrefix(b.String(), ".")
}

// KeyStep returns what a key adds to a path: .key, or ["key"] if it is not one
// plain word. The result is short, and safe to print.
func KeyStep(key string) string {
	const longest = 60
	odd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_$", r)
	}
	if key == "" || len(key) > longest || strings.ContainsFunc(key, odd) {
		return fmt.Sprintf("[%.*q]", longest, key)
	}
	return "." + key
}

func (d *decoder) full() bool { return len(d.faults) > mostFaults }

// fault records f at the present place.
func (d *decoder) fault(f dying.Fault) {
	switch {
	case d.full():
		return
	case len(d.faults) == mostFaults:
		f = dying.Fault{Key: "too-many", Text: fmt.Sprintf("there are more faults than these %d", mostFaults)}
	case len(d.path) == 0:
		f.Text = "the file: " + f.Text
	default:
		f.Field = d.place()
		f.Text = f.Field + ": " + f.Text
	}
	f.Reason = cmp.Or(f.Reason, dying.ErrInvalid)
	d.faults = append(d.faults, f)
}

// adopt records the error of a type that unmarshals itself.
func (d *decoder) adopt(err error) {
	if err == nil {
		return
	}
	r, ok := errors.AsType[*dying.Refusal](err)
	if !ok {
		d.fault(dying.Fault{Key: "bad-value", Text: err.Error(), Err: err})
		return
	}
	for _, f := range r.Faults {
		f.Text = strings.TrimPrefix(f.Text, f.Field+": ")
		d.fault(f)
	}
}

func (d *decoder) wrongType(want string, raw []byte) {
	if d.full() {
		return
	}
	var got string
	switch raw[0] {
	case '{':
		got = "an object"
	case '[':
		got = "a list"
	case '"':
		got = fmt.Sprintf("the text %.40q", unquote(raw))
	default:
		got = fmt.Sprintf("%.40s", raw)
	}
	d.fault(dying.Fault{Key: "wrong-type", Text: fmt.Sprintf("must be %s, not %s", want, got)})
}

// unknownKey reports the key just read, and steps over its value.
func (d *decoder) unknownKey(s *shape, key []byte) {
	if d.next(); d.full() {
		return
	}
	f := dying.Fault{Key: "unknown-key", Name: s.nearest(key), Text: "unknown key"}
	if f.Name != "" {
		f.Text += fmt.Sprintf("; did you mean %q?", f.Name)
	}
	d.fault(f)
}

// duplicateKey reports the key just read, and steps over its value.
func (d *decoder) duplicateKey() {
	d.next()
	d.fault(dying.Fault{Key: "duplicate-key", Text: "the key is given twice"})
}
