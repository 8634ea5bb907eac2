package injury

import "math"

const (
	firstBaneDie = 4
	lastBaneDie  = 12
	baneDieStep  = 2

	secondsPerDay = 24 * 60 * 60
)

// Bane returns the sides of the bane's die and the seconds until it ends, or
// zeros if the body does not have it.
func (b *Body) Bane(k Bane) (sides int, seconds int64) {
	if !k.valid() {
		return 0, 0
	}
	return int(b.sides[k-1]), b.seconds[k-1]
}

// Elapse lets game time pass. A bane keeps its die to the last second, and then
// ends all at once. A negative time changes nothing.
func (b *Body) Elapse(seconds int64) {
	if !b.hurt || seconds <= 0 {
		return
	}
	for k := Contusion; k <= Concussion; k++ {
		if left := b.seconds[k-1]; left > seconds {
			b.seconds[k-1] -= seconds
		} else if left != 0 {
			b.endBane(k)
		}
	}
}

// Prolong makes each of the body's banes last longer. It undoes a call of [Body.Elapse]
// during which no bane ended. A negative time changes nothing.
func (b *Body) Prolong(seconds int64) {
	for i, left := range b.seconds {
		if left > 0 && seconds > 0 {
			b.seconds[i] += min(seconds, math.MaxInt64-left)
		}
	}
}

// Cure ends a bane early. It is [refusal.ErrNotEligible] if the body does not have it.
func (b *Body) Cure(k Bane) error {
	if !k.valid() {
		return baneWords.unknown(k.String())
	}
	if b.sides[k-1] == 0 {
		return notEligible("there is no %v to cure", k)
	}
	b.endBane(k)
	return nil
}

func (b *Body) endBane(k Bane) {
	b.sides[k-1], b.seconds[k-1] = 0, 0
	b.noteHurt()
}

// stackBane starts a bane or worsens it. The die stops growing at a d12, but
// the days keep adding.
func (b *Body) stackBane(k Bane, days int) error {
	more := int64(days) * secondsPerDay
	if b.seconds[k-1] > math.MaxInt64-more {
		return invalid("the %v would last more than %d seconds", k, int64(math.MaxInt64))
	}
	b.seconds[k-1] += more
	b.sides[k-1] = min(max(b.sides[k-1]+baneDieStep, firstBaneDie), lastBaneDie)
	b.hurt = true
	return nil
}
