package jsonfile

import (
	"bytes"
	"encoding/json"
)

// A scanner finds where the tokens of valid JSON start and end. A [json.Decoder]
// can do the same, at several times the cost of decoding them.
type scanner struct {
	data []byte
	at   int
}

// peek moves to the next token, and returns its first byte.
func (s *scanner) peek() byte {
	for s.data[s.at] <= ' ' || s.data[s.at] == ',' || s.data[s.at] == ':' {
		s.at++
	}
	return s.data[s.at]
}

// scalar returns the next key, text, number or literal, as written.
func (s *scanner) scalar() []byte {
	quoted := s.peek() == '"'
	start := s.at
	if quoted {
		for s.at++; s.data[s.at] != '"'; s.at++ {
			if s.data[s.at] == '\\' {
				s.at++
			}
		}
		s.at++
	} else if n := bytes.IndexAny(s.data[start:], ",]} \t\r\n"); n >= 0 {
		s.at += n
	} else {
		s.at = len(s.data)
	}
	return s.data[start:s.at]
}

// unquote returns the text of a JSON string.
func unquote(quoted []byte) string {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return string(quoted[1 : len(quoted)-1])
	}
	var text string
	_ = json.Unmarshal(quoted, &text) // a valid string cannot fail
	return text
}
