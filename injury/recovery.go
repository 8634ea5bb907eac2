package injury

// DaysToAdapt is how many days of training it takes to adapt to a lost part.
const DaysToAdapt = 30

// Trained returns the days of training for the kind of part, up to [DaysToAdapt].
func (b *Body) Trained(p Part) int {
	if !p.valid() {
		return 0
	}
	return int(b.trained[p-1])
}

// Adapted reports whether training is complete, so that a milder trait replaces
// the penalty for the lost part.
func (b *Body) Adapted(p Part) bool { return b.Trained(p) == DaysToAdapt }

// Train records days with an hour or more of training, which need not be in a
// row. It passes no time. Zero days, or days after adapting, change nothing.
//
// An arm, leg, ear or eye qualifies with one or more lost and exactly one
// working, and a nose with one or more lost and at most one working; anything
// else is [refusal.ErrNotEligible]. Any change in the number that work voids the
// training and the trait.
//
// For an eye, [Body.ChooseSight] settles which trait is earned.
func (b *Body) Train(p Part, days int) error {
	if !p.valid() {
		return partWords.unknown(p.String())
	}
	if days < 0 {
		return invalid("cannot train for %d days", days)
	}
	if why := b.cannotAdapt(p); why != "" {
		return notEligible("cannot train the %v: %s", p, why)
	}
	days = min(days, DaysToAdapt-b.Trained(p))
	b.trained[p-1] += uint8(days)
	return nil
}

// ChooseSight puts an adapted eye's disadvantage at 30 feet or more if far, and
// otherwise within 30 feet. The choice stands until it is made again, or the
// training is voided. It does nothing before the first day of training.
func (b *Body) ChooseSight(far bool) { b.far = far && b.Trained(Eye) > 0 }

// Far returns the choice made with [Body.ChooseSight], which is near until then.
func (b *Body) Far() bool { return b.far }

// cannotAdapt says why the part does not qualify for training, or nothing.
func (b *Body) cannotAdapt(p Part) string {
	switch {
	case p == Head || p == Tongue:
		return "there is no adapting to its loss"
	case b.Lost(p) == 0:
		return "none is lost"
	case b.Working(p) > 1:
		return "more than one still works"
	case b.Working(p) == 0 && p != Nose:
		return "none is left to train"
	}
	return ""
}

// Fit puts a prosthesis in place of the first lost part of the kind. It then
// counts as working, and can be lost like any other. A head, or a kind with none
// lost, is [refusal.ErrNotEligible].
func (b *Body) Fit(p Part) error {
	switch {
	case !p.valid():
		return partWords.unknown(p.String())
	case p == Head:
		return notEligible("no prosthesis stands in for a head")
	case b.Lost(p) == 0:
		return notEligible("no lost %v needs a prosthesis", p)
	}
	lost := b.lost[p-1]
	b.prostheses[p-1] |= lost.first()
	b.setLost(p, lost&^lost.first())
	return nil
}

// Restore gives back one real part: the first that is lost or, with none lost,
// the first that is a prosthesis. With neither it is [refusal.ErrNotEligible].
func (b *Body) Restore(p Part) error {
	switch {
	case !p.valid():
		return partWords.unknown(p.String())
	case b.Lost(p) > 0:
		b.setLost(p, b.lost[p-1]&^b.lost[p-1].first())
	case b.Prostheses(p) > 0:
		b.prostheses[p-1] &^= b.prostheses[p-1].first()
		b.noteHurt()
	default:
		return notEligible("there is no lost %v to restore", p)
	}
	return nil
}

// Regrow gives back every lost part, in place of any prosthesis. Banes stay.
func (b *Body) Regrow() {
	*b = Body{extra: b.extra, sides: b.sides, seconds: b.seconds}
	b.noteHurt()
}

// Renew leaves a body of the same shape with no injury of any kind.
func (b *Body) Renew() { *b = Body{extra: b.extra} }
