package dice

// modifiers reads a pool's ro, min and keep, each at most once and in any order.
func (p *parser) modifiers(o *operand) bool {
	for kept := false; ; {
		p.next()
		start, ok := p.pos, true
		switch {
		case o.rerollTo == 0 && p.word("ro"):
			ok = p.reroll(o, start)
		case o.least == 0 && (p.word("min") || p.word("mi")):
			ok = p.minimum(o, start)
		case !kept:
			kept, ok = true, p.keep(o)
		}
		if !ok || p.pos == start {
			p.expr.modified = p.expr.modified || o.modified()
			return ok
		}
	}
}

// reroll reads the faces that follow ro: 1, =1, <3 or <=2.
func (p *parser) reroll(o *operand, start int) bool {
	upTo := p.symbol("<=") || p.symbol("≤")
	below := !upTo && p.symbol("<")
	if !upTo && !below {
		p.symbol("=")
	}
	n, _ := p.number()
	from, to := n, n
	switch {
	case below && n == 2:
		// Nobody needs this to say ro1, and in some rollers it is how ro<=2 is written.
		return p.fail("ambiguous-reroll", start)
	case below:
		from, to = 1, n-1
	case upTo:
		from = 1
	}
	if to < 1 || to > int64(o.value) {
		return p.fail("bad-reroll", start)
	}
	o.rerollFrom, o.rerollTo = int32(from), int32(to)
	return true
}

func (p *parser) minimum(o *operand, start int) bool {
	n, _ := p.number()
	if n < 1 || n > int64(o.value) {
		return p.fail("bad-minimum", start)
	}
	o.least = int32(n)
	return true
}

var keepWords = [...]struct {
	word             string
	drop, keepLowest bool
}{
	{word: "kh"},
	{word: "kl", keepLowest: true},
	{word: "k"},
	{word: "dl", drop: true},
	{word: "dh", drop: true, keepLowest: true},
}

// keep reads kh3 or the like, if it comes next.
func (p *parser) keep(o *operand) bool {
	start := p.pos
	for _, k := range keepWords {
		if !p.word(k.word) {
			continue
		}
		n, written := p.number()
		if !written {
			n = 1
		}
		keep := n
		if k.drop {
			keep = int64(o.count) - n
		}
		if n == 0 || keep < 1 || keep > int64(o.count) {
			return p.fail("bad-keep", start)
		}
		o.keep, o.keepLowest = int16(keep), k.keepLowest
		break
	}
	return true
}
