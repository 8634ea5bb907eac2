package jsonfile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

const mostFaults = 100

// A step leads to one member of an object or a list.
type step struct {
	keyed bool   // it is an object's
	key   string // in a list, the list's own
	index int
}

var plainKey = regexp.MustCompile(`^[\pL\p{Nd}$_-]{1,60}$`)

// place words the path, such as rows[2].name. It is safe to print.
func (d *decoder) place() string {
	var b strings.Builder
	for _, s := range d.path[1:] { // the first step leads to the file
		switch {
		case !s.keyed:
			fmt.Fprintf(&b, "[%d]", s.index)
		case plainKey.MatchString(s.key):
			b.WriteString("." + s.key)
		default:
			fmt.Fprintf(&b, "[%.60q]", s.key)
		}
	}
	return strings.TrimPrefix(b.String(), ".")
}

// fault records f at the present place.
func (d *decoder) fault(f refusal.Fault) {
	switch {
	case d.stopped:
	case len(d.faults) == mostFaults:
		d.faults.Add(refusal.Invalid("", "too-many", fmt.Sprintf("there are more faults than these %d", mostFaults)))
		d.stopped = true
	default:
		f.Reason, f.Field = cmp.Or(f.Reason, refusal.ErrInvalid), d.place()
		f.Text = cmp.Or(f.Field, "the file") + ": " + f.Text
		d.faults.Add(f)
	}
}

// stop records a last fault.
func (d *decoder) stop(f refusal.Fault) {
	d.fault(f)
	d.stopped = true
}

// adopt records the error of a type that unmarshals itself.
func (d *decoder) adopt(err error) {
	if r, ok := errors.AsType[*refusal.Refusal](err); ok {
		for _, f := range r.Faults {
			f.Text = strings.TrimPrefix(f.Text, f.Field+": ")
			d.fault(f)
		}
	} else if err != nil {
		d.fault(refusal.Fault{Key: "bad-value", Text: err.Error(), Err: err})
	}
}

func (d *decoder) wrongType(want string, raw []byte) {
	got := fmt.Sprintf("%.40s", raw)
	switch raw[0] {
	case '{':
		got = "an object"
	case '[':
		got = "a list"
	case '"':
		got = fmt.Sprintf("the text %.40q", unquote(raw))
	}
	d.fault(refusal.Fault{Key: "wrong-type", Text: fmt.Sprintf("must be %s, not %s", want, got)})
}

func (d *decoder) tooFar(raw []byte) {
	d.fault(refusal.Fault{Key: "out-of-range", Text: fmt.Sprintf("%.40s is too far from 0", raw)})
}
