package dying

import "reflect"

// A Reading says how much of the dice the rules' hooks may read. The less it is,
// the fewer branches package odds has to try.
type Reading uint8

// The readings.
const (
	ReadsTotals    Reading = iota // every hook keeps to [Amendment.TotalsOnly]
	ReadsTestFaces                // the faces of d20 tests; of plain dice, only their sums
	ReadsAllFaces                 // every face, since React is given every roll
)

// Reads says how much of the dice the rules' hooks may read. Only package odds needs it.
func (r *Rules) Reads() (most Reading) {
	if !r.built() {
		return ReadsAllFaces
	}
	for _, w := range r.ways {
		declarer, ok := w.Ruleset.(interface{ TotalsOnly() Ruleset })
		if !ok || reflect.TypeOf(declarer.TotalsOnly()) != reflect.TypeOf(w.Ruleset) {
			most = ReadsTestFaces
		}
	}
	for _, a := range r.amendments {
		switch {
		case a.TotalsOnly:
		case a.React != nil:
			return ReadsAllFaces
		case a.seesCreature():
			most = ReadsTestFaces
		}
	}
	return most
}

// seesCreature reports whether the amendment has any hook but Configure.
func (a *Amendment) seesCreature() bool {
	return a.Actions != nil || a.Forbid != nil || a.Before != nil || a.React != nil || a.OnTurnStart != nil || a.OnTurnEnd != nil ||
		a.Adjust != nil || a.AfterRoll != nil || a.Effects != nil || a.Limit != nil || a.Rescue != nil
}
