package jsonfile

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/nearest"
)

// A checker follows valid JSON beside the type that it is meant for, and stores
// nothing. It steps over the text itself, as a [json.Decoder] is several times slower.
type checker struct {
	data     []byte
	at       int
	path     []step
	memory   int64 // the bytes that the value may still take
	thorough bool  // also look for what json.Unmarshal would refuse
	faults   refusal.Faults
	stopped  bool
	mended   []byte // data[:copied], without its faults
	copied   int
}

func check(data []byte, t reflect.Type, limits Limits, thorough bool) *checker {
	c := &checker{data: data, memory: 64<<20 + 16*int64(len(data)), thorough: thorough}
	c.value(t, "", limits)
	return c
}

// value checks the next value, which is under a key. A nil t takes anything.
func (c *checker) value(t reflect.Type, key string, limits Limits) {
	first := c.peek()
	start, s := c.at, &shape{}
	if t != nil && t.Kind() == reflect.Pointer && first != 'n' {
		t = c.spend(t.Elem())
	}
	if t == reflect.TypeFor[json.RawMessage]() {
		t, limits = nil, nil
	}
	if first != '{' && first != '[' {
		c.scalar()
	} else {
		if t != nil && shapeOf(t).opens == first {
			s, t = shapeOf(t), nil // each member answers for itself
		}
		c.members(s, key, limits)
	}
	if t != nil && !c.stopped && (c.thorough || first == 'n') {
		c.try(t, start)
	}
}

// members checks the object or list that comes next.
func (c *checker) members(s *shape, key string, limits Limits) {
	inList, seen := c.peek() == '[', make([]bool, len(s.keys))
	c.at++
	for i := 0; !c.stopped && c.peek() != '}' && c.peek() != ']'; i++ {
		t := s.entry
		if c.path = append(c.path, step{key, i, inList}); !inList {
			key, t = c.key(s, seen)
		} else if limit := cmp.Or(limits[key], limits[""], math.MaxInt); i == limit {
			c.stop(refusal.Fault{Key: "too-large", Max: int64(limit), Text: fmt.Sprintf("is past the limit of %d entries", limit)})
		} else if t != nil {
			c.spend(t)
		}
		c.value(t, key, limits)
		c.path = c.path[:len(c.path)-1]
	}
	c.at++
}

// key checks the next key, and returns it with the type of its value.
func (c *checker) key(s *shape, seen []bool) (string, reflect.Type) {
	start, here := c.at, &c.path[len(c.path)-1]
	quoted := c.scalar()
	i := slices.Index(s.keys, string(quoted[1:len(quoted)-1]))
	if i < 0 {
		here.key = unquote(quoted)
		i = slices.IndexFunc(s.keys, func(key string) bool { return strings.EqualFold(key, here.key) })
	}
	switch {
	case s.opens == 0:
	case i < 0:
		meant := nearest.Word(here.key, slices.Values(s.keys))
		c.fault(refusal.Fault{Key: "unknown-key", Name: meant, Text: "unknown key" + nearest.Hint(meant)})
	case seen[i]:
		here.key = s.keys[i]
		c.fault(refusal.Fault{Key: "duplicate-key", Text: "the key is given twice"})
		c.mend(start, `""`) // which json.Unmarshal passes over
	default:
		here.key, seen[i] = s.keys[i], true
		return here.key, s.types[i]
	}
	return here.key, nil
}

// spend counts the memory of one t. Lists that each keep their limit can still multiply.
func (c *checker) spend(t reflect.Type) reflect.Type {
	if c.memory -= int64(t.Size()); c.memory < 0 {
		c.stop(refusal.Fault{Key: "too-large", Text: "the file has too many entries with next to nothing in them"})
	}
	return t
}

// mend puts text in place of all that has been read since start.
func (c *checker) mend(start int, text string) {
	c.mended, c.copied = append(append(c.mended, c.data[c.copied:start]...), text...), c.at
}

// peek moves to the next token, and returns its first byte.
func (c *checker) peek() byte {
	for c.data[c.at] <= ' ' || c.data[c.at] == ',' || c.data[c.at] == ':' {
		c.at++
	}
	return c.data[c.at]
}

// scalar returns the key, text, number or literal that peek found, as written.
func (c *checker) scalar() []byte {
	rest, n := c.data[c.at:], 1
	if rest[0] == '"' {
		for ; rest[n] != '"'; n++ {
			if rest[n] == '\\' {
				n++
			}
		}
		n++
	} else {
		for n < len(rest) && rest[n] > ' ' && rest[n] != ',' && rest[n] != ']' && rest[n] != '}' {
			n++
		}
	}
	c.at += n
	return rest[:n]
}

func unquote(quoted []byte) string {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return string(quoted[1 : len(quoted)-1])
	}
	var text string
	_ = json.Unmarshal(quoted, &text) // a valid string cannot fail
	return text
}

// A shape is what a struct or a slice holds. Other types, and those that read
// themselves, have the zero shape.
type shape struct {
	opens byte           // { or [
	entry reflect.Type   // a slice's
	keys  []string       // a struct's own, then those of the structs that it embeds
	types []reflect.Type // for each key
}

var shapes sync.Map // by reflect.Type

func shapeOf(t reflect.Type) *shape {
	if s, ok := shapes.Load(t); ok {
		return s.(*shape)
	}
	s := new(shape)
	switch reflect.New(t).Interface().(type) {
	case json.Unmarshaler, encoding.TextUnmarshaler:
	default:
		if t.Kind() == reflect.Slice {
			s.opens, s.entry = '[', t.Elem()
		} else if t.Kind() == reflect.Struct {
			s.opens = '{'
			for structs := []reflect.Type{t}; len(structs) > 0; structs = structs[1:] {
				for f := range structs[0].Fields() {
					if key, _, _ := strings.Cut(f.Tag.Get("json"), ","); f.Anonymous && key == "" && f.Type.Kind() == reflect.Struct {
						structs = append(structs, f.Type)
					} else if f.IsExported() && key != "-" {
						s.keys, s.types = append(s.keys, cmp.Or(key, f.Name)), append(s.types, f.Type)
					}
				}
			}
		}
	}
	shapes.Store(t, s)
	return s
}
