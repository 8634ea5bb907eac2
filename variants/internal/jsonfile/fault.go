package jsonfile

import (
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

const mostFaults = 100

// wanted words what a kind of value takes. All other kinds take a whole number.
var wanted = map[reflect.Kind]string{reflect.String: "text in quotes", reflect.Bool: "true or false",
	reflect.Float64: "a number", reflect.Struct: "an object in { }", reflect.Slice: "a list in [ ]"}

// try has encoding/json read the value since start as a t, and words any fault.
func (c *checker) try(t reflect.Type, start int) {
	raw, v, kind := c.data[start:c.at], reflect.New(t).Interface(), t.Kind()
	_, readsJSON := v.(json.Unmarshaler)
	_, readsText := v.(encoding.TextUnmarshaler)
	if readsText {
		kind = reflect.String
	}
	x, err := strconv.ParseFloat(string(raw), 64)
	rightNumber := !errors.Is(err, strconv.ErrSyntax) && (kind == reflect.Float64 || wanted[kind] == "" && x == math.Trunc(x))
	if rightNumber && kind != reflect.Float64 && math.Abs(x) < 1<<53 { // such as 10.0
		if whole := strconv.AppendInt(nil, int64(x), 10); json.Unmarshal(whole, v) == nil {
			c.mend(start, string(whole))
			return
		}
	}
	switch err := json.Unmarshal(raw, v); {
	case err == nil && (raw[0] != 'n' || readsJSON || kind == reflect.Pointer || kind == reflect.Slice):
		return
	case readsJSON || readsText && raw[0] == '"':
		c.adopt(err)
	case rightNumber:
		c.fault(refusal.Fault{Key: "out-of-range", Text: fmt.Sprintf("%.40s is too far from 0", raw)})
	default:
		c.fault(refusal.Fault{Key: "wrong-type", Text: fmt.Sprintf("must be %s, not %s", cmp.Or(wanted[kind], "a whole number"), describe(raw))})
	}
	c.mend(start, "null")
}

func describe(raw []byte) string {
	switch raw[0] {
	case '{':
		return "an object"
	case '[':
		return "a list"
	case '"':
		return fmt.Sprintf("the text %.40q", unquote(raw))
	}
	return fmt.Sprintf("%.40s", raw)
}

// adopt records the error of a type that reads itself.
func (c *checker) adopt(err error) {
	if r, ok := errors.AsType[*refusal.Refusal](err); ok {
		for _, f := range r.Faults {
			f.Text = strings.TrimPrefix(f.Text, f.Field+": ")
			c.fault(f)
		}
	} else if err != nil {
		c.fault(refusal.Fault{Key: "bad-value", Text: err.Error(), Err: err})
	}
}

// fault records f at the present place.
func (c *checker) fault(f refusal.Fault) {
	switch {
	case c.stopped:
	case len(c.faults) == mostFaults:
		c.faults.Add(refusal.Invalid("", "too-many", fmt.Sprintf("there are more faults than these %d", mostFaults)))
		c.stopped = true
	default:
		f.Reason, f.Field = cmp.Or(f.Reason, refusal.ErrInvalid), c.place()
		f.Text = cmp.Or(f.Field, "the file") + ": " + f.Text
		c.faults.Add(f)
	}
}

// stop records a last fault.
func (c *checker) stop(f refusal.Fault) {
	c.fault(f)
	c.stopped = true
}

// A step leads to one member of an object or a list.
type step struct {
	key    string
	index  int
	inList bool
}

// plainKey reports whether a key can be shown without quotes.
func plainKey(key string) bool {
	odd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("$_-", r)
	}
	return key != "" && utf8.RuneCountInString(key) <= 60 && !strings.ContainsFunc(key, odd)
}

// place words the path, such as rows[2].name. It is safe to print.
func (c *checker) place() string {
	var b strings.Builder
	for _, s := range c.path {
		switch {
		case s.inList:
			fmt.Fprintf(&b, "[%d]", s.index)
		case plainKey(s.key):
			b.WriteString("." + s.key)
		default:
			fmt.Fprintf(&b, "[%.60q]", s.key)
		}
	}
	return strings.TrimPrefix(b.String(), ".")
}
