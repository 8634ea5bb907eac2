package jsonfile

import (
	"encoding"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strconv"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A decoder stores values as it scans them, and steps over those at fault.
type decoder struct {
	scanner
	shapes shapes
	path   []step
	faults []dying.Fault
}

// openers gives the first bytes that a form's JSON can have, and its English.
var openers = [...]struct {
	first, second byte
	want          string
}{
	asOwnText: {'"', '"', "text in quotes"},
	asStruct:  {'{', '{', "an object in { }"},
	asMap:     {'{', 'n', "an object in { }"},
	asList:    {'[', 'n', "a list in [ ]"},
	asString:  {'"', '"', "text in quotes"},
	asBool:    {'t', 'f', "true or false"},
	asInt:     {},
}

func (d *decoder) value(v reflect.Value, s *shape) {
	first := d.peek()
	if o := &openers[s.form]; o.want != "" && first != o.first && first != o.second {
		d.wrongType(o.want, d.next())
		return
	}
	switch {
	case d.full():
		d.next()
	case s.form == asOwnJSON:
		d.adopt(v.Addr().Interface().(json.Unmarshaler).UnmarshalJSON(d.next()))
	case s.form == asOwnText:
		d.adopt(v.Addr().Interface().(encoding.TextUnmarshaler).UnmarshalText(unquote(d.next())))
	case s.form == asOther:
		d.adopt(json.Unmarshal(d.next(), v.Addr().Interface()))
	case s.form == asInt:
		d.integer(v)
	case first == 'n':
		d.next()
		v.SetZero()
	case s.form == asString:
		v.SetString(string(unquote(d.next())))
	case s.form == asBool:
		v.SetBool(d.next()[0] == 't')
	case s.form == asPointer:
		d.pointer(v, s.elem)
	case s.form == asStruct:
		d.object(v, s)
	case s.form == asMap:
		d.entries(v, s.elem)
	default:
		d.list(v, s.elem)
	}
}

// pointer leaves v nil if its own value is at fault, lest that pass for a zero.
func (d *decoder) pointer(v reflect.Value, elem *shape) {
	p, before := v, len(d.faults)
	if p.IsNil() {
		p = reflect.New(v.Type().Elem())
	}
	d.value(p.Elem(), elem)
	if len(d.faults) == before || !p.Elem().IsZero() {
		v.Set(p)
	}
}

func (d *decoder) integer(v reflect.Value) {
	raw := d.next()
	n, err := strconv.ParseInt(string(raw), 10, 64)
	if err != nil {
		const exact = 1 << 53
		x, _ := strconv.ParseFloat(string(raw), 64)
		if raw[0] != '-' && (raw[0] < '0' || raw[0] > '9') || x != math.Trunc(x) {
			d.wrongType("a whole number", raw)
			return
		}
		if math.Abs(x) < exact { // such as 10.0 or 1e3
			n, err = int64(x), nil
		}
	}
	if err != nil || v.OverflowInt(n) {
		d.fault(dying.Fault{Key: "out-of-range", Text: fmt.Sprintf("%.40s is too far from 0", raw)})
		return
	}
	v.SetInt(n)
}

func (d *decoder) object(v reflect.Value, s *shape) {
	seen := make([]bool, 0, 64)
	seen = append(seen, make([]bool, len(s.fields))...)
	for d.at++; d.more(); d.leave() {
		key := unquote(d.next())
		i, ok := s.find(key)
		if !ok {
			d.enter(step{key: key})
			d.unknownKey(s, key)
			continue
		}
		f := &s.fields[i]
		d.enter(step{field: f})
		if seen[i] {
			d.duplicateKey()
			continue
		}
		seen[i] = true
		d.value(v.FieldByIndex(f.index), f.shape)
	}
}

func (d *decoder) entries(v reflect.Value, elem *shape) {
	v.Set(reflect.MakeMap(v.Type()))
	key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
	for d.at++; d.more(); d.leave() {
		text := unquote(d.next())
		d.enter(step{key: text})
		if key.SetString(string(text)); v.MapIndex(key).IsValid() {
			d.duplicateKey()
			continue
		}
		value.SetZero()
		d.value(value, elem)
		v.SetMapIndex(key, value)
	}
}

func (d *decoder) list(v reflect.Value, elem *shape) {
	v.Set(reflect.MakeSlice(v.Type(), 0, 0))
	for d.at++; d.more(); d.leave() {
		i := v.Len()
		d.enter(step{index: i})
		if d.full() {
			d.next()
			continue
		}
		if i == v.Cap() {
			v.Grow(i + 1)
		}
		v.SetLen(i + 1)
		d.value(v.Index(i), elem)
	}
}
