package jsonfile

import (
	"bytes"
	"encoding/json"
	"strconv"
)

// Diff returns the patch that turns one valid JSON value into another. A patch is one of:
//
//	[value]             the value takes the place of the old one, or is new
//	[]                  the old value is removed
//	{"key": patch, ...} the members of an object are patched, or those of a list by their indexes
func Diff(from, to []byte) json.RawMessage {
	if len(from) == 0 || from[0] != to[0] || !isContainer(to) {
		return enclose('[', []member{{value: to}})
	}
	var changes []member
	old := membersOf(from)
	left := byKey(old)
	for _, m := range membersOf(to) {
		if !bytes.Equal(left[m.key], m.value) {
			changes = append(changes, member{m.key, Diff(left[m.key], m.value)})
		}
		delete(left, m.key)
	}
	for _, m := range old {
		if left[m.key] != nil {
			changes = append(changes, member{m.key, []byte("[]")})
		}
	}
	return enclose('{', changes)
}

// Patch applies a patch of [Diff] to a value, and reports whether it fits. Both must be
// valid JSON, with no space before it. A nil value is one that is absent. An object's new
// members come last.
func Patch(value, patch []byte) (patched []byte, fits bool) {
	if !isContainer(patch) {
		return nil, false
	}
	changes := membersOf(patch)
	switch {
	case patch[0] == '[' && len(changes) == 0:
		return nil, value != nil
	case patch[0] == '[':
		return changes[0].value, len(changes) == 1
	case !isContainer(value):
		return nil, false
	}
	members := membersOf(value)
	old, patches := byKey(members), byKey(changes)
	for _, c := range changes {
		if old[c.key] == nil {
			if value[0] == '[' && c.key != indexKey(len(members)) {
				return nil, false
			}
			members = append(members, member{key: c.key})
		}
	}
	kept := members[:0]
	for _, m := range members {
		if p := patches[m.key]; p != nil {
			if m.value, fits = Patch(m.value, p); !fits {
				return nil, false
			}
		}
		if m.value != nil {
			kept = append(kept, m)
		}
	}
	return enclose(value[0], kept), len(patches) == len(changes)
}

// A member is one value of an object or a list.
type member struct {
	key   string // as written, with its quotes
	value []byte
}

func indexKey(i int) string { return `"` + strconv.Itoa(i) + `"` }

func isContainer(value []byte) bool { return len(value) > 0 && (value[0] == '{' || value[0] == '[') }

func membersOf(container []byte) (all []member) {
	for c := (checker{data: container, at: 1}); c.peek() != '}' && c.peek() != ']'; {
		var m member
		if container[0] == '{' {
			m.key = string(c.scalar())
		} else {
			m.key = indexKey(len(all))
		}
		m.value = c.skip()
		all = append(all, m)
	}
	return all
}

// skip steps over the next value, and returns it as written.
func (c *checker) skip() []byte {
	c.peek()
	start := c.at
	for depth := 0; depth > 0 || c.at == start; {
		switch c.peek() {
		case '{', '[':
			c.at, depth = c.at+1, depth+1
		case '}', ']':
			c.at, depth = c.at+1, depth-1
		default:
			c.scalar()
		}
	}
	return c.data[start:c.at]
}

func byKey(members []member) map[string][]byte {
	values := make(map[string][]byte, len(members))
	for _, m := range members {
		values[m.key] = m.value
	}
	return values
}

// enclose writes members as an object or a list, by its opening bracket.
func enclose(opens byte, members []member) []byte {
	text := []byte{opens}
	for i, m := range members {
		if i > 0 {
			text = append(text, ',')
		}
		if opens == '{' {
			text = append(append(text, m.key...), ':')
		}
		text = append(text, m.value...)
	}
	if opens == '{' {
		return append(text, '}')
	}
	return append(text, ']')
}
