package jsonfile

import (
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/nearest"
)

// A decoder follows objects and lists into a Go value, so that it knows the place
// of each fault. What it finds in them goes to encoding/json.
type decoder struct {
	scanner
	limits  Limits
	memory  int64 // the bytes that the value may still take
	path    []step
	faults  refusal.Faults
	stopped bool
}

// A field is a struct's key, and the way to its value.
type field struct {
	key   string
	index []int
}

func (d *decoder) value(v reflect.Value) {
	switch v.Addr().Interface().(type) {
	case *json.RawMessage:
		limits := d.limits
		d.limits = nil
		d.leaf(v)
		d.limits = limits
		return
	case json.Unmarshaler, encoding.TextUnmarshaler:
		d.leaf(v)
		return
	}
	switch kind, first := v.Kind(), d.peek(); {
	case kind == reflect.Pointer && first != 'n':
		p, before := reflect.New(v.Type().Elem()), len(d.faults)
		d.spend(p.Elem())
		if d.value(p.Elem()); len(d.faults) == before || !p.Elem().IsZero() { // lest a fault pass for a zero
			v.Set(p)
		}
	case kind == reflect.Struct && first == '{':
		d.object(v)
	case kind == reflect.Map && first == '{' && v.Type().Key().Kind() == reflect.String:
		d.dictionary(v)
	case kind == reflect.Slice && first == '[':
		v.Set(reflect.MakeSlice(v.Type(), 0, 0))
		d.entries(func(at step) {
			v.Grow(1)
			v.SetLen(at.index + 1)
			d.spend(v.Index(at.index))
			d.value(v.Index(at.index))
		})
	default:
		d.leaf(v)
	}
}

func (d *decoder) object(v reflect.Value) {
	fields := fieldsOf(v.Type())
	seen := make([]bool, len(fields))
	d.each(func(at step) {
		i := slices.IndexFunc(fields, func(f field) bool { return f.key == at.key })
		if i < 0 {
			i = slices.IndexFunc(fields, func(f field) bool { return strings.EqualFold(f.key, at.key) })
		}
		if i < 0 {
			d.unknownKey(at.key, fields)
			return
		}
		if d.path[len(d.path)-1].key = fields[i].key; seen[i] {
			d.duplicateKey()
			return
		}
		seen[i] = true
		d.value(v.FieldByIndex(fields[i].index))
	})
}

func (d *decoder) dictionary(v reflect.Value) {
	v.Set(reflect.MakeMap(v.Type()))
	d.entries(func(at step) {
		key, value := reflect.ValueOf(at.key).Convert(v.Type().Key()), reflect.New(v.Type().Elem()).Elem()
		if v.MapIndex(key).IsValid() {
			d.duplicateKey()
			return
		}
		d.spend(value)
		d.value(value)
		v.SetMapIndex(key, value)
	})
}

var knownFields sync.Map // by reflect.Type

// fieldsOf returns t's keys and those of the structs that it embeds by value, the
// shallowest first.
func fieldsOf(t reflect.Type) []field {
	if fields, ok := knownFields.Load(t); ok {
		return fields.([]field)
	}
	var fields []field
	for f := range t.Fields() {
		switch key, _, _ := strings.Cut(f.Tag.Get("json"), ","); {
		case f.Anonymous && key == "" && f.Type.Kind() == reflect.Struct:
			for _, inner := range fieldsOf(f.Type) {
				fields = append(fields, field{inner.key, slices.Concat(f.Index, inner.index)})
			}
		case f.IsExported() && key != "-":
			fields = append(fields, field{cmp.Or(key, f.Name), f.Index})
		}
	}
	slices.SortStableFunc(fields, func(a, b field) int { return len(a.index) - len(b.index) })
	knownFields.Store(t, fields)
	return fields
}

// leaf has encoding/json store the next value.
func (d *decoder) leaf(v reflect.Value) {
	raw := d.skip()
	if d.stopped {
		return
	}
	own, readsItself := v.Addr().Interface().(json.Unmarshaler)
	switch want, starts := expected(v); {
	case readsItself:
		d.adopt(own.UnmarshalJSON(raw))
	case want != "" && strings.IndexByte(starts, raw[0]) < 0:
		d.wrongType(want, raw)
	case want == wholeNumber:
		d.integer(v, raw)
	case want == number:
		if json.Unmarshal(raw, v.Addr().Interface()) != nil {
			d.tooFar(raw)
		}
	default:
		d.adopt(json.Unmarshal(raw, v.Addr().Interface()))
	}
}

const number, wholeNumber = "a number", "a whole number"

// expected words what v takes, with the bytes that this can start with in JSON.
// It returns nothing where it leaves that to encoding/json.
func expected(v reflect.Value) (want, starts string) {
	kind := v.Kind()
	switch v.Addr().Interface().(type) {
	case *[]byte:
		return "", ""
	case encoding.TextUnmarshaler:
		kind = reflect.String
	}
	switch kind {
	case reflect.String:
		return "text in quotes", `"`
	case reflect.Bool:
		return "true or false", "tf"
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		return wholeNumber, "-0123456789"
	case reflect.Float32, reflect.Float64:
		return number, "-0123456789"
	case reflect.Struct:
		return "an object in { }", "{"
	case reflect.Map:
		return "an object in { }", "{n"
	case reflect.Slice:
		return "a list in [ ]", "[n"
	}
	return "", ""
}

// integer also takes 10.0 and 1e3, which other languages write and encoding/json refuses.
func (d *decoder) integer(v reflect.Value, raw []byte) {
	n, err := strconv.ParseInt(string(raw), 10, 64)
	if err != nil {
		const exact = 1 << 53
		if x, _ := strconv.ParseFloat(string(raw), 64); x != math.Trunc(x) {
			d.wrongType(wholeNumber, raw)
			return
		} else if math.Abs(x) < exact {
			n, err = int64(x), nil
		}
	}
	if err != nil || v.OverflowInt(n) {
		d.tooFar(raw)
		return
	}
	v.SetInt(n)
}

// each calls read for each member of the object or list that comes next.
func (d *decoder) each(read func(step)) {
	at := step{keyed: d.peek() == '{', key: d.key()}
	for d.at++; !d.stopped && d.peek() != '}' && d.peek() != ']'; at.index++ {
		if at.keyed {
			at.key = unquote(d.scalar())
		}
		d.path = append(d.path, at)
		read(at)
		d.path = d.path[:len(d.path)-1]
	}
	d.at++
}

// key returns the last key on the path.
func (d *decoder) key() string { return d.path[len(d.path)-1].key }

// entries is each, up to the limit for the last key.
func (d *decoder) entries(read func(step)) {
	limit := cmp.Or(d.limits[d.key()], d.limits[""], math.MaxInt)
	d.each(func(at step) {
		if at.index < limit {
			read(at)
		} else {
			d.stop(refusal.Fault{Key: "too-large", Max: int64(limit), Text: fmt.Sprintf("is past the limit of %d entries", limit)})
		}
	})
}

// skip returns the next value as written. Its lists are held to their limits.
func (d *decoder) skip() []byte {
	first := d.peek()
	start := d.at
	switch first {
	case '[':
		d.entries(func(step) { d.skip() })
	case '{':
		d.each(func(step) { d.skip() })
	default:
		d.scalar()
	}
	return d.data[start:d.at]
}

// spend counts v's memory. Lists that each keep their limit can still multiply.
func (d *decoder) spend(v reflect.Value) {
	if d.memory -= int64(v.Type().Size()); d.memory < 0 {
		d.stop(refusal.Fault{Key: "too-large", Text: "the file has too many entries with next to nothing in them"})
	}
}

func (d *decoder) unknownKey(key string, fields []field) {
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	meant := nearest.Word(key, slices.Values(keys))
	d.fault(refusal.Fault{Key: "unknown-key", Name: meant, Text: "unknown key" + nearest.Hint(meant)})
	d.skip()
}

func (d *decoder) duplicateKey() {
	d.fault(refusal.Fault{Key: "duplicate-key", Text: "the key is given twice"})
	d.skip()
}
