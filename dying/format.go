package dying

import (
	"fmt"
	"strconv"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// Format marks a stored [Creature] or seat with the version of its JSON form,
// now 1, and refuses to read a newer one. It holds nothing and is never set.
type Format struct{}

const formatVersion = 1

// MarshalJSON writes the version.
func (Format) MarshalJSON() ([]byte, error) { return []byte(strconv.Itoa(formatVersion)), nil }

// UnmarshalJSON refuses a version that this release cannot read.
func (*Format) UnmarshalJSON(b []byte) error {
	switch v, _ := strconv.ParseInt(string(b), 10, 64); {
	case v == formatVersion:
		return nil
	case v > formatVersion:
		return Refuse(Fault{Reason: ErrInvalid, Key: "newer-format", Field: "format", Value: v, Max: formatVersion,
			Text: fmt.Sprintf("format %d comes from a newer release; this one reads format %d", v, formatVersion)})
	}
	return Refuse(refusal.Invalid("format", "bad-format", fmt.Sprintf("%.20s is not a format version", b)))
}
