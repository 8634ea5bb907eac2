// Package strict reads JSON and refuses unknown keys, whose data would otherwise be lost unseen.
package strict

import (
	"bytes"
	"encoding/json"
)

// Unmarshal is [json.Unmarshal] for one value that has no unknown key.
func Unmarshal(b []byte, v any) error {
	d := json.NewDecoder(bytes.NewReader(b))
	d.DisallowUnknownFields()
	return d.Decode(v)
}
