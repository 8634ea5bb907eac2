package houserules

import (
	"encoding/json"
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/injury"
)

// A document is a House in JSON, where the time that an injury lasts is text like
// any other time, and not a number of seconds.
type document struct {
	plainHouse
	Injuries []injuryRow `json:"injuries,omitzero"`
}

// A plainHouse has none of the methods of a House.
type plainHouse House

type injuryRow struct {
	injury.Row
	Lasts *Duration `json:"lasts,omitzero"`
}

// MarshalJSON writes the house as [Read] takes it.
func (h House) MarshalJSON() ([]byte, error) {
	d := document{plainHouse: plainHouse(h)}
	if h.Injuries != nil {
		d.Injuries = make([]injuryRow, len(h.Injuries))
	}
	for i, row := range h.Injuries {
		if d.Injuries[i].Row = row; row.Lasts != 0 {
			d.Injuries[i].Lasts = new(Duration(row.Lasts))
		}
	}
	return json.Marshal(d)
}

// UnmarshalJSON replaces the house with what [Read] would return.
func (h *House) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	read, err := decode(data, nil)
	if err == nil {
		*h = read
	}
	return err
}

func (d *document) house(f *faults) House {
	h := House(d.plainHouse)
	if d.Injuries != nil {
		h.Injuries = make(injury.Table, len(d.Injuries))
	}
	for i, row := range d.Injuries {
		switch h.Injuries[i] = row.Row; {
		case row.Lasts == nil || *row.Lasts == forever && row.Stays() && row.Dice == 0:
		case *row.Lasts == 0: // which a Row would take for no limit
			f.add(fmt.Sprintf("injuries[%d].lasts", i), "out-of-range", "must be at least 1 second; leave it out for an injury that stays until it is cured")
		default:
			h.Injuries[i].Lasts = int64(*row.Lasts)
		}
	}
	return h
}
