package savefile

import (
	"cmp"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/jsonfile"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// A secret seat holds all that the players have not been told, and every turn and every
// wait changes a little of it. So in a file, a step has only a patch of such a seat.
// Loading makes each seat whole again, so the whole seats are limited as a file is.

// patchSeats returns a step's changes with patches in place of secret seats, and the bytes
// that those seats would have taken.
func (w *writer) patchSeats(changes []tablestate.Change) (_ []tablestate.Change, wholeSize int) {
	changes = slices.Clone(changes)
	for i := range changes {
		if c := &changes[i]; c.OtherSeat != nil && c.Seat.Secret {
			from, err1 := c.OtherSeat.MarshalJSON()
			to, err2 := c.Seat.MarshalJSON()
			if w.err = cmp.Or(w.err, err1, err2); w.err != nil {
				break
			}
			if patch := jsonfile.Diff(from, to); len(patch) < len(to) {
				c.Seat, c.SeatPatch, wholeSize = nil, &patch, wholeSize+len(to)
			}
		}
	}
	return changes, wholeSize
}

// restoreSeat replaces a change's patch by the seat that it makes of m's.
func (l *loader) restoreSeat(path string, c *tablestate.Change, m *tablestate.Member) {
	from, err := tablestate.SansDice(m.Seat).MarshalJSON()
	to, fits := jsonfile.Patch(from, *c.SeatPatch)
	switch l.seatBytes += len(to); {
	case err != nil || !fits || to == nil:
		l.conflict(true, path, "seatPatch", "the patch does not fit the creature's seat")
	case l.seatBytes > MaxSize:
		l.at(path, typed.TooLarge("seats", MaxSize, "bytes"))
	default:
		c.Seat, c.SeatPatch = new(live.Seat), nil
		l.join(path+".seatPatch", jsonfile.Decode(to, c.Seat, limits))
	}
}
