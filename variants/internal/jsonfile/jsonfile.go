// Package jsonfile reads JSON files that people save and edit. encoding/json decodes
// them. This package adds what that leaves out: every fault with its place, limits
// on lists, and a refusal of mistyped or repeated keys, which would lose data unseen.
package jsonfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// Read returns r's text in UTF-8, by its byte order mark if it has one. More than
// limit bytes are a [*refusal.Refusal] with the key "too-large".
func Read(r io.Reader, limit int64) ([]byte, error) {
	limited := &io.LimitedReader{R: r, N: min(limit, math.MaxInt64-1) + 1}
	data, err := io.ReadAll(transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
	switch {
	case limited.N == 0:
		return nil, refusal.Refuse(refusal.Fault{Reason: refusal.ErrInvalid, Key: "too-large", Max: limit,
			Text: fmt.Sprintf("the file is larger than the limit of %d bytes", limit)})
	case err != nil:
		return nil, err
	}
	return data, nil
}

// Limits gives the most entries that a list can have, by its key at any depth.
// The limit for "" holds for all others. A [json.RawMessage] has none.
type Limits map[string]int

// Decode is [json.Unmarshal] into a zero value made of structs, slices and pointers.
// It also takes 10.0 and 1e3 as whole numbers, since other languages write them.
//
// Its error is a [*refusal.Refusal]. Text that is not JSON is one fault, whose Field
// is "line:column". Other faults have a path such as "rows[2].name" there, and v
// then holds what is sound, unless there are more than 100 or the file is too large.
// A "newer-format" fault is reported alone, as it explains the rest.
func Decode(data []byte, v any, limits Limits) error {
	if err := checkSyntax(data); err != nil {
		return err
	}
	target := reflect.ValueOf(v).Elem()
	if check(data, target.Type(), limits, false).faults == nil && json.Unmarshal(data, v) == nil {
		return nil
	}
	target.SetZero()
	c := check(data, target.Type(), limits, true)
	if !c.stopped {
		if err := json.Unmarshal(append(c.mended, data[c.copied:]...), v); c.faults == nil {
			c.adopt(err)
		}
	}
	if i := slices.IndexFunc(c.faults, func(f refusal.Fault) bool { return f.Key == "newer-format" }); i >= 0 {
		return refusal.Refuse(c.faults[i])
	}
	return c.faults.Err()
}

func checkSyntax(data []byte) error {
	if !utf8.Valid(data) {
		for at, r := range string(data) {
			if r == utf8.RuneError && !bytes.HasPrefix(data[at:], []byte("\ufffd")) {
				return refuseAt(data, at, "encoding", "the text is not UTF-8; save the file as UTF-8")
			}
		}
	}
	if json.Valid(data) {
		return nil
	}
	switch json.NewDecoder(bytes.NewReader(data)).Decode(new(struct{})) {
	case io.EOF:
		return refusal.Refuse(refusal.Invalid("", "empty", "the file is empty"))
	case io.ErrUnexpectedEOF:
		return refuseAt(data, len(data), "syntax", "the file ends before its last bracket or quote is closed")
	}
	err := json.Unmarshal(data, new(struct{}))
	at, problem := 0, err.Error()
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		// The offset is just past some byte of the character at fault.
		for at = min(max(int(bad.Offset), 1), len(data)) - 1; !utf8.RuneStart(data[at]); {
			at--
		}
	}
	switch r, _ := utf8.DecodeRune(data[at:]); {
	case (r == '}' || r == ']') && bytes.HasSuffix(bytes.TrimSpace(data[:at]), []byte(",")):
		problem = fmt.Sprintf("JSON allows no comma before %q", r)
	case r == '/' || r == '#':
		problem = fmt.Sprintf("%q is out of place: JSON has no comments", r)
	case r == '\'' || r == '‘' || r == '’' || r == '„' || r == '“' || r == '”':
		problem = fmt.Sprintf("%q is out of place: JSON needs straight double quotes", r)
	case r >= utf8.RuneSelf: // encoding/json may name only its first byte
		problem = fmt.Sprintf("invalid character %q", r)
	}
	return refuseAt(data, at, "syntax", problem)
}

func refuseAt(data []byte, at int, key, problem string) error {
	before := data[:at]
	line := bytes.Count(before, []byte("\n")) + 1
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
	return refusal.Refuse(refusal.Fault{Reason: refusal.ErrInvalid, Key: key, Field: fmt.Sprintf("%d:%d", line, column),
		Value: int64(line), Text: fmt.Sprintf("line %d, column %d: %s", line, column, problem)})
}
