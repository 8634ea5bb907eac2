// Package jsonfile reads JSON files that people save and edit.
//
//	data, err := jsonfile.Read(r, limit)
//	err = jsonfile.Decode(data, &v, jsonfile.Limits{"rows": 100})
//
// Where encoding/json stops at the first fault, or lets a mistyped or repeated
// key lose data unseen, [Decode] reports each with its place.
package jsonfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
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

// Limits gives the most entries that a list or a map can have, by its key at any
// depth. The limit for "" holds for all others. A [json.RawMessage] has none.
type Limits map[string]int

// Decode stores data in what v points to, as [json.Unmarshal] does: keys match in
// any letter case. It does not know the ",string" option.
//
// Its error is a [*refusal.Refusal], and v then holds what could be read. Text that
// is not JSON is one fault with the key "empty", "encoding" or "syntax"; the last
// two have the line in Value, and "line:column" in Field. Any other fault has a
// path such as "rows[2].name" in Field, and the key "unknown-key" (Name is any
// near miss), "duplicate-key", "wrong-type" or "out-of-range". A type that
// unmarshals itself keeps its own faults' keys, and any other error of its is
// "bad-value". Decoding stops with "too-many" after 100 faults, and with
// "too-large" at the first entry past a limit, or once v takes more than 64 MiB
// and 16 times the size of data.
//
// A "newer-format" fault is reported alone, as it explains the rest.
func Decode(data []byte, v any, limits Limits) error {
	if err := checkSyntax(data); err != nil {
		return err
	}
	d := decoder{scanner: scanner{data: data}, limits: limits, memory: 64<<20 + 16*int64(len(data)), path: make([]step, 1, 16)}
	d.value(reflect.ValueOf(v).Elem())
	for _, f := range d.faults {
		if f.Key == "newer-format" {
			return refusal.Refuse(f)
		}
	}
	return refusal.Refuse(d.faults...)
}

func checkSyntax(data []byte) error {
	if !utf8.Valid(data) {
		at := 0
		for {
			r, size := utf8.DecodeRune(data[at:])
			if r == utf8.RuneError && size == 1 {
				return refuseAt(data, at, "encoding", "the text is not UTF-8; save the file as UTF-8")
			}
			at += size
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
