package houserules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/funeral"
)

// idle is the key for a setting that would do nothing.
const idle = "not-applicable"

const mostFaults = 100

// faults are a document's, each with its path in Field.
type faults []dying.Fault

func faultsOf(err error) faults {
	var f refusal.Faults
	f.Join(err)
	return faults(f)
}

func (f faults) err() error {
	if len(f) > mostFaults {
		f = append(f[:mostFaults:mostFaults], dying.Fault{Reason: dying.ErrInvalid, Key: "too-many",
			Text: fmt.Sprintf("there are more faults than these %d", mostFaults)})
	}
	return dying.Refuse(f...)
}

// add returns the new fault, for the caller to fill in further at once.
func (f *faults) add(path, key, problem string) *dying.Fault {
	*f = append(*f, dying.Fault{Reason: dying.ErrInvalid, Key: key, Field: path, Text: path + ": " + problem})
	return &(*f)[len(*f)-1]
}

// adopt adds another package's fault under the document's path for its field.
func (f *faults) adopt(path string, fault dying.Fault) {
	if fault.Key == "out-of-range" { // a range is given in the units that the file uses
		switch path[strings.LastIndexByte(path, '.')+1:] {
		case "shortRest", "longRest", "betweenLongRests", "reposeLasts", "knowledgeLasts", "limit", "tollAfter":
			fault.Text = fmt.Sprintf("must be from %v to %v", Duration(fault.Min), Duration(fault.Max))
		case "price":
			fault.Text = fmt.Sprintf("must be from %v to %v", funeral.Money(fault.Min), funeral.Money(fault.Max))
		}
	}
	if rest, ok := strings.CutPrefix(fault.Text, fault.Field); ok && fault.Field != "" && strings.IndexAny(rest, " :") == 0 {
		fault.Text = path + rest
	} else {
		fault.Text = path + ": " + fault.Text
	}
	fault.Field = path
	*f = append(*f, fault)
}

func (f *faults) idle(does bool, path, why string) {
	if does && !slices.ContainsFunc(*f, func(have dying.Fault) bool { return have.Field == path }) {
		f.add(path, idle, "does nothing, since "+why)
	}
}

func (f *faults) within(path string, n, lo, hi int) { (*refusal.Faults)(f).Within(path, n, lo, hi) }

// explain reports whether a fault at path may only follow from one of f, which
// left that key or that row of a table half read.
func (f faults) explain(path string) bool {
	return slices.ContainsFunc(f, func(cause dying.Fault) bool {
		place := cause.Field
		if row := strings.LastIndexByte(place, ']'); row > 0 && place[0] != '[' {
			place = place[:row+1]
		} else if cause.Key == "unknown-key" {
			place = cause.Name
		}
		rest, ok := strings.CutPrefix(path, place)
		return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
	})
}
