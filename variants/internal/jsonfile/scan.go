package jsonfile

import (
	"bytes"
	"encoding/json"
)

// A scanner steps through JSON that is known to be valid.
type scanner struct {
	data []byte
	at   int
}

// peek moves to the next value, key or closing bracket, and returns its first byte.
func (s *scanner) peek() byte {
	for {
		switch c := s.data[s.at]; c {
		case ' ', '\t', '\r', '\n', ',', ':':
			s.at++
		default:
			return c
		}
	}
}

// more reports whether the open list or object goes on, and leaves it if not.
func (s *scanner) more() bool {
	if c := s.peek(); c == '}' || c == ']' {
		s.at++
		return false
	}
	return true
}

// next returns the next key or whole value, as written.
func (s *scanner) next() []byte {
	first := s.peek()
	start := s.at
	switch first {
	case '"':
		s.skipString()
	case '{', '[':
		s.skipBrackets()
	default:
		if n := bytes.IndexAny(s.data[start:], ",]} \t\r\n"); n >= 0 {
			s.at += n
		} else {
			s.at = len(s.data)
		}
	}
	return s.data[start:s.at:s.at]
}

func (s *scanner) skipString() {
	at := s.at + 1
	for ; s.data[at] != '"'; at++ {
		if s.data[at] == '\\' {
			at++
		}
	}
	s.at = at + 1
}

func (s *scanner) skipBrackets() {
	s.at++
	for depth := 1; depth > 0; {
		switch s.data[s.at] {
		case '"':
			s.skipString()
			continue
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		}
		s.at++
	}
}

// unquote returns the text of a JSON string.
func unquote(quoted []byte) []byte {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return quoted[1 : len(quoted)-1]
	}
	var text string
	_ = json.Unmarshal(quoted, &text) // a valid string cannot fail
	return []byte(text)
}
