package houserules

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/jsonfile"
)

// MaxSize is the most bytes that a document can have: 1 MiB.
const MaxSize = 1 << 20

// mostEntries is more than any sound list of [MaxSize] bytes has.
const mostEntries = MaxSize / 16

// Load is [Read] and [House.Rules] for a file. Its error names the file.
func Load(path string, catalog variants.Catalog) (*variants.Rules, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var rules *variants.Rules
	h, err := read(file, &catalog)
	if err == nil {
		rules, err = h.Rules(catalog)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return rules, nil
}

// Read reads a document of up to [MaxSize] bytes, in UTF-8 or, after a byte
// order mark, UTF-16. Letter case does not matter in keys or in names.
//
// Its [*dying.Refusal] has the keys "too-large", "empty", "encoding" and "syntax" (with
// "line:column" in Field), "newer-format", "unknown-key" (with any near miss in Name),
// "duplicate-key", "wrong-type" and "bad-value". Values out of range are found by
// [House.Rules]; but if Read refuses a document, it lists those faults too.
func Read(r io.Reader) (House, error) { return read(r, nil) }

// read cannot tell a mistyped base from a host's own unless it has the catalog.
func read(r io.Reader, catalog *variants.Catalog) (House, error) {
	data, err := jsonfile.Read(r, MaxSize)
	if err != nil {
		return House{}, err
	}
	return decode(data, catalog)
}

// Restore returns the rules whose Document a host has stored. Unlike [Read] it has no
// limit on the size, so it does not matter if storage has indented or escaped the JSON.
func Restore(stored []byte, catalog variants.Catalog) (*variants.Rules, error) {
	h, err := decode(stored, &catalog)
	if err != nil {
		return nil, err
	}
	return h.Rules(catalog)
}

func decode(data []byte, catalog *variants.Catalog) (House, error) {
	var d document
	misread := faultsOf(jsonfile.Decode(data, &d, jsonfile.Limits{"": mostEntries}))
	if misread != nil { // a newer format explains any number of faults
		_ = json.Unmarshal(data, &struct{ Format *int }{&d.Format})
	}
	h := d.house(&misread)
	if err := h.checkNewer(); err != nil {
		return House{}, err
	}
	if misread == nil {
		return h, nil
	}
	if slices.ContainsFunc(misread, func(f dying.Fault) bool {
		return f.Field == "" || f.Key == "syntax" || f.Key == "encoding" || f.Key == "too-large"
	}) {
		return House{}, misread.err()
	}

	var known variants.Catalog
	set(&known, catalog)
	_, more := h.build(known)
	more = slices.DeleteFunc(more, func(f dying.Fault) bool {
		return misread.explain(f.Field) || f.Key == idle && misread.explain("base") || f.Field == "base" && catalog == nil
	})
	return House{}, append(misread, more...).err()
}

const format = 1

func (h *House) checkNewer() error {
	if h.Format <= format {
		return nil
	}
	return dying.Refuse(dying.Fault{Reason: dying.ErrInvalid, Key: "newer-format", Field: "format", Value: int64(h.Format), Max: format,
		Text: fmt.Sprintf("these house rules have format %d, from a newer release; this one reads format %d", h.Format, format)})
}
