package injury

// A PenaltyKind is the stable key of one way in which an injury hinders.
type PenaltyKind string

// The kinds of penalty. Distances and speeds are in feet.
const (
	// Mute is being unable to speak.
	Mute PenaltyKind = "mute"
	// Blinded is the condition.
	Blinded PenaltyKind = "blinded"
	// Deafened is the condition.
	Deafened PenaltyKind = "deafened"
	// Anosmic is the condition of being unable to smell.
	Anosmic PenaltyKind = "anosmic"
	// Prone is the condition.
	Prone PenaltyKind = "prone"
	// SenseImpaired is disadvantage on tests that rely on Part's sense.
	SenseImpaired PenaltyKind = "sense-impaired"
	// SenseImpairedWithin is [SenseImpaired] at a distance of Amount or less.
	SenseImpairedWithin PenaltyKind = "sense-impaired-within"
	// SenseImpairedFrom is [SenseImpaired] at a distance of Amount or more.
	SenseImpairedFrom PenaltyKind = "sense-impaired-from"
	// SenseImpairedBeyond is [SenseImpaired] at a distance of more than Amount.
	SenseImpairedBeyond PenaltyKind = "sense-impaired-beyond"
	// SenseImpairedOnSide is [SenseImpaired] for what comes from Side.
	SenseImpairedOnSide PenaltyKind = "sense-impaired-on-side"
	// RangeHalved halves the range of Part's special sense: tremorsense for a
	// leg, echolocation for an ear, aromasight for a nose.
	RangeHalved PenaltyKind = "range-halved"
	// Unsteady is disadvantage on tests against being shoved or tripped.
	Unsteady PenaltyKind = "unsteady"
	// SpeedHalved halves speed.
	SpeedHalved PenaltyKind = "speed-halved"
	// SpeedReduced takes Amount from speed.
	SpeedReduced PenaltyKind = "speed-reduced"
	// SpeedCapped holds speed to at most Amount, which may be 0.
	SpeedCapped PenaltyKind = "speed-capped"
	// Hands says that only Amount arms can hold things.
	Hands PenaltyKind = "hands"
	// NoTwoHanded is being unable to use what needs two hands.
	NoTwoHanded PenaltyKind = "no-two-handed"
	// BaneDie subtracts a die of Amount sides from the tests that Bane hinders.
	BaneDie PenaltyKind = "bane-die"
)

// A Penalty is one thing that an injury costs in play.
type Penalty struct {
	Kind PenaltyKind `json:"kind"`
	// Either Part or Bane is the cause.
	Part Part `json:"part,omitempty"`
	Bane Bane `json:"bane,omitempty"`
	// Adapted marks a penalty that belongs to the trait gained by training.
	Adapted bool `json:"adapted,omitempty"`
	// Amount and Side mean what Kind says.
	Amount int  `json:"amount,omitempty"`
	Side   Side `json:"side,omitempty"`
}

// Distances and speeds, in feet.
const (
	crawlSpeed = 5
	limp       = 5
	nearSmell  = 5
	nearSight  = 30
)

// withNoneLeft is the condition that comes of losing every part of a kind.
var withNoneLeft = [Leg + 1]PenaltyKind{Tongue: Mute, Nose: Anosmic, Eye: Blinded, Ear: Deafened}

// Penalties appends what the body's injuries cost to buf, in the order of
// [Part] and then of [Bane]. It allocates only if buf lacks room.
//
// Only a loss brings a penalty: a cyclops has none for its one eye. Nor has a
// horse with three legs left, since the rules count those that remain.
func (b *Body) Penalties(buf []Penalty) []Penalty {
	if !b.hurt {
		return buf
	}
	for p := Head; p <= Leg; p++ {
		if b.lost[p-1] == 0 {
			continue
		}
		from, adapted := len(buf), b.Adapted(p)
		if adapted {
			buf = b.appendTrait(buf, p)
		} else {
			buf = b.appendLoss(buf, p)
		}
		for i := from; i < len(buf); i++ {
			buf[i].Part, buf[i].Adapted = p, adapted
		}
	}
	for k := Contusion; k <= Concussion; k++ {
		if sides, _ := b.Bane(k); sides != 0 {
			buf = append(buf, Penalty{Kind: BaneDie, Bane: k, Amount: sides})
		}
	}
	return buf
}

func (b *Body) appendLoss(buf []Penalty, p Part) []Penalty {
	left := b.Working(p)
	switch {
	case p == Arm && left < 2:
		return append(buf, Penalty{Kind: Hands, Amount: left}, Penalty{Kind: NoTwoHanded})
	case p == Arm:
		return append(buf, Penalty{Kind: Hands, Amount: left})
	case p == Leg && left == 1:
		return append(buf, Penalty{Kind: SpeedHalved}, Penalty{Kind: Unsteady})
	case p == Leg && b.crawl:
		return append(buf, Penalty{Kind: SpeedCapped, Amount: crawlSpeed}, Penalty{Kind: Prone})
	case p == Leg && left == 0:
		return append(buf, Penalty{Kind: SpeedCapped})
	case left == 1 && (p == Nose || p == Eye || p == Ear):
		return append(buf, Penalty{Kind: SenseImpaired})
	case left == 0 && p != Head:
		return append(buf, Penalty{Kind: withNoneLeft[p]})
	}
	return buf
}

func (b *Body) appendTrait(buf []Penalty, p Part) []Penalty {
	switch p {
	case Nose:
		return append(buf, Penalty{Kind: SenseImpairedBeyond, Amount: nearSmell}, Penalty{Kind: RangeHalved})
	case Eye:
		if b.far {
			return append(buf, Penalty{Kind: SenseImpairedFrom, Amount: nearSight})
		}
		return append(buf, Penalty{Kind: SenseImpairedWithin, Amount: nearSight})
	case Ear:
		// However many ears are lost, the deaf side is the one away from the last.
		deaf := Left
		if b.working(Ear).side() == Left {
			deaf = Right
		}
		return append(buf, Penalty{Kind: SenseImpairedOnSide, Side: deaf}, Penalty{Kind: RangeHalved})
	case Arm:
		return append(buf, Penalty{Kind: Hands, Amount: 1})
	default:
		return append(buf, Penalty{Kind: SpeedReduced, Amount: limp}, Penalty{Kind: Unsteady}, Penalty{Kind: RangeHalved})
	}
}
