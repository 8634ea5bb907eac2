package refusal

import (
	"bytes"
	"encoding/json"
)

// DecodeStrictly is [json.Unmarshal] for use in an UnmarshalJSON method, whose data
// is one value. It fails on an unknown key, whose value would otherwise be lost
// unseen. Its error is that of encoding/json.
func DecodeStrictly(data []byte, v any) error {
	d := json.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields()
	return d.Decode(v)
}
