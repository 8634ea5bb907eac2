package dice

import (
	"strings"
	"unicode"
)

// Parse reads dice notation, as the package comment describes it. Any error is a
// [*SyntaxError].
func Parse(text string) (e Expr, err error) {
	if len(text) > maxBytes {
		return Expr{}, syntaxError("too-long", text, characterAt(text, maxBytes))
	}
	from, to := trim(text)
	e.text = text[from:to]
	var p parser
	p.line, p.expr = text[from:to], &e
	if !p.expression() {
		// Cloning the key keeps p, and so e, off the heap.
		return Expr{}, syntaxError(strings.Clone(p.problem), text, from+p.pos)
	}
	return e, nil
}

// A parser builds an Expr by recursive descent. Its methods report false once
// they have met a problem, and leave pos at the place.
type parser struct {
	scanner
	expr    *Expr
	problem string
	// edge is the first adv or dis, which is applied once all dice are known.
	edge struct {
		seen, lowest bool
		pos, after   int // its place, and how many operands precede it
	}
}

func (p *parser) fail(problem string, pos int) bool {
	p.problem, p.pos = problem, pos
	return false
}

func (p *parser) expression() bool {
	if r := p.next(); r == end || r == '#' {
		return p.fail("empty", p.pos)
	}
	if !p.chain(0, false) {
		return false
	}
	switch p.next() {
	case end:
	case '#':
		if p.expr.dice == 0 && startsAsRoll(strings.Clone(p.line[p.pos+1:])) {
			return p.fail("repeated-roll", p.pos)
		}
		if !p.prose(p.pos+1, len(p.line), &p.expr.comment) {
			return false
		}
	case ')':
		return p.fail("unopened-bracket", p.pos)
	default:
		return p.fail("want-operator", p.pos)
	}
	return !p.edge.seen || p.applyEdge()
}

// startsAsRoll reports whether what follows the # is notation, as in 3#1d4+1,
// which other rollers take as three rolls.
func startsAsRoll(comment string) bool {
	s := strings.Join(strings.Fields(strings.ToLower(strings.Map(Plain, comment))), " ")
	rest := strings.TrimLeft(s, "0123456789+-*×/÷() ")
	if rest == "" {
		return strings.ContainsAny(s, "0123456789")
	}
	if len(rest) > 1 && rest[0] == 'd' && strings.IndexByte("0123456789%", rest[1]) >= 0 {
		return true
	}
	p := parser{scanner: scanner{line: rest}, expr: new(Expr)}
	return p.edgeWord() && (p.next() == end || p.next() == '+' || p.next() == '-')
}

// chain reads operands and the operators between them.
func (p *parser) chain(depth int, subtracted bool) bool {
	op, minus := '+', subtracted
	for {
		index := int(p.expr.size)
		o := p.expr.add()
		o.op = byte(op)
		r := p.next()
		for ; r == '+' || r == '-'; r = p.next() {
			if r == '-' {
				o.negated, minus = !o.negated, !minus
			}
			p.take()
		}
		o.subtracted = minus
		if r == '(' {
			if !p.bracket(index, depth+1, minus) {
				return false
			}
		} else if !p.value(o) {
			return false
		}
		if op = p.next(); op >= 'A' {
			if !p.suffixes(index) {
				return false
			}
			op = p.next()
		}
		switch op {
		case '+', '-':
			minus = subtracted != (op == '-')
		case '*', '/':
		default:
			return true
		}
		p.take()
	}
}

func (p *parser) bracket(index, depth int, subtracted bool) bool {
	start := p.pos
	if depth > maxDepth {
		return p.fail("too-deep", start)
	}
	p.take()
	if !p.chain(depth, subtracted) {
		return false
	}
	switch p.next() {
	case ')':
		p.take()
	case end, '#':
		return p.fail("unclosed-bracket", start)
	default:
		return p.fail("want-operator", p.pos)
	}
	all := p.expr.operands()[index:]
	all[0].count, all[0].value = bracket, int32(len(all)-1)
	return true
}

// value reads a number or a pool of dice.
func (p *parser) value(o *operand) bool {
	start := p.pos
	n, written := p.number()
	if !written {
		if n = 1; start == 0 && p.edgeWord() {
			return p.pool(o, 1, 20, start)
		}
	}
	if !p.dieLetter() {
		if !written {
			return p.fail("want-value", start)
		}
		o.value = int32(n)
		return n <= maxNumber || p.fail("too-large", start)
	}
	at := p.pos
	sides, written := p.number()
	switch {
	case written:
	case p.symbol("%"):
		sides = 100
	default:
		return p.fail("want-sides", at)
	}
	switch {
	case n == 0:
		return p.fail("no-dice", start)
	case sides == 0:
		return p.fail("no-sides", at)
	case sides > maxSides:
		return p.fail("too-many-sides", at)
	}
	return p.pool(o, n, sides, start)
}

func (p *parser) pool(o *operand, count, sides int64, pos int) bool {
	if int64(p.expr.dice)+count > maxDice {
		return p.fail("too-many-dice", pos)
	}
	p.expr.dice += int16(count)
	o.count, o.keep, o.value = int16(count), int16(count), int32(sides)
	return true
}

// suffixes reads what may follow an operand: a pool's modifiers, and then a label
// and adv or dis, in either order.
func (p *parser) suffixes(index int) bool {
	all := p.expr.operands()[index:]
	if all[0].count > 0 && !p.modifiers(&all[0]) {
		return false
	}
	for labeled := false; ; {
		r := p.next()
		start, seen := p.pos, p.edge.seen
		switch {
		case r == '[' && !labeled:
			if labeled = true; !p.label(all) {
				return false
			}
		case !p.edgeWord():
			return true
		case seen:
			return p.fail("bad-advantage", start)
		}
	}
}

// edgeWord takes adv or dis, if one comes next.
func (p *parser) edgeWord() bool {
	start := p.pos
	lowest := p.word("disadvantage") || p.word("disadv") || p.word("dis")
	if !lowest && !p.word("advantage") && !p.word("adv") {
		return false
	}
	p.edge.seen, p.edge.lowest = true, lowest
	p.edge.pos, p.edge.after = start, int(p.expr.size)
	return true
}

// applyEdge gives the only d20 its second die.
func (p *parser) applyEdge() bool {
	all := p.expr.operands()
	d20s, index := 0, 0
	for i, o := range all {
		if o.count > 0 && o.value == 20 {
			d20s, index = d20s+int(o.count), i
		}
	}
	if d20s != 1 || index >= p.edge.after {
		return p.fail("bad-advantage", p.edge.pos)
	}
	if p.expr.dice == maxDice {
		return p.fail("too-many-dice", p.edge.pos)
	}
	all[index].count, all[index].keepLowest = 2, p.edge.lowest
	p.expr.dice++
	p.expr.modified = true
	return true
}

// label reads a label, and gives it to those of the operands that have none.
func (p *parser) label(operands []operand) bool {
	start := p.pos
	inside, _, closed := strings.Cut(p.line[start+1:], "]")
	if !closed || strings.Contains(inside, "[") || strings.TrimSpace(inside) == "" {
		return p.fail("bad-label", start)
	}
	var label span
	if !p.prose(start+1, start+1+len(inside), &label) {
		return false
	}
	p.pos++
	for i := range operands {
		if operands[i].label == (span{}) {
			operands[i].label = label
		}
	}
	return true
}

// prose takes the user's own words, and notes them without the space around them.
func (p *parser) prose(from, to int, words *span) bool {
	text := p.line[from:to]
	if i := unprintable(text); i >= 0 {
		return p.fail("bad-character", from+i)
	}
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	from = to - len(text)
	*words = span{uint16(from), uint16(from + len(strings.TrimSpace(text)))}
	p.pos = to
	return true
}
