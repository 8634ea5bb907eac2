package dice_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"pgregory.net/rapid"
)

// A model writes random notation and works out its value as it goes, by sorting
// and in floating point, which is exact within the package's limits.
type model struct {
	*rapid.T
	text    strings.Builder
	dice    []dice.Die
	invalid bool
}

func (m *model) draw(low, high int) int { return rapid.IntRange(low, high).Draw(m.T, "n") }

func (m *model) write(spellings ...string) {
	m.text.WriteString(spellings[m.draw(0, len(spellings)-1)])
}

func (m *model) check(v float64) float64 {
	m.invalid = m.invalid || !(math.Abs(v) <= math.MaxInt32)
	return v
}

func (m *model) sum(depth int) float64 {
	v := m.product(depth)
	for range m.draw(0, 2) {
		if m.draw(0, 1) == 0 {
			m.write("+", " + ")
			v = m.check(v + m.product(depth))
		} else {
			m.write("-", " − ", "–", "— ")
			v = m.check(v - m.product(depth))
		}
	}
	return v
}

func (m *model) product(depth int) float64 {
	v := m.operand(depth)
	for range m.draw(0, 1) * m.draw(1, 2) {
		if m.draw(0, 1) == 0 {
			m.write("*", " x ", "×", "X")
			v = m.check(v * m.operand(depth))
		} else {
			m.write("/", " ÷ ")
			v = m.check(math.Floor(v / m.operand(depth)))
		}
	}
	return v
}

func (m *model) operand(depth int) (v float64) {
	switch kind := m.draw(0, 5); {
	case kind == 5:
		m.write("-", "+−")
		return -m.operand(depth)
	case kind == 4 && depth < 2:
		m.write("(", "( ")
		v = m.sum(depth + 1)
		m.write(")", " )")
	case kind < 2:
		v = m.pool()
	default:
		v = float64(m.draw(0, 300))
		fmt.Fprint(&m.text, v)
	}
	m.write("", "", "[a]", " [1d6#]")
	return v
}

func (m *model) pool() (v float64) {
	count, sides := m.draw(1, 6), m.draw(1, 20)
	m.write(fmt.Sprintf("%dd%d", count, sides), fmt.Sprintf("%dD%d", count, sides))
	first, keep, order := len(m.dice), m.draw(1, count), 1-2*m.draw(0, 1)
	if keep < count {
		kept, dropped := "kl", "dh"
		if order < 0 {
			kept, dropped = "kh", "dl"
		}
		m.write(fmt.Sprint(kept, keep), fmt.Sprint(dropped, count-keep))
	}
	var best []int
	for i := range count {
		m.dice = append(m.dice, dice.Die{Sides: sides, Face: m.draw(1, sides), Dropped: true})
		best = append(best, first+i)
	}
	slices.SortStableFunc(best, func(a, b int) int { return order * (m.dice[a].Face - m.dice[b].Face) })
	for _, i := range best[:keep] {
		m.dice[i].Dropped = false
		v += float64(m.dice[i].Face)
	}
	return v
}

func TestRollAgreesWithAModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := model{T: t, dice: []dice.Die{}}
		want := m.sum(0)
		if m.text.Len() > 1000 {
			t.Skip()
		}
		e, err := dice.Parse(m.text.String())
		if err != nil {
			t.Fatalf("%q: %v", &m.text, err)
		}
		checkRollsAgree(t, e, rapid.Uint64().Draw(t, "seed"))
		var script []int
		for _, d := range m.dice {
			script = append(script, d.Face)
		}
		r, err := e.Roll(dice.Script(script...), "")
		if m.invalid != (errors.Is(err, dice.ErrOverflow) || errors.Is(err, dice.ErrDivideByZero)) {
			t.Fatalf("%q: %v; want an error: %t", e, err, m.invalid)
		}
		if !m.invalid {
			for i := range r.Dice {
				r.Dice[i].Label, r.Dice[i].Negative = "", false
			}
			same(t, e.String(), r, dice.Result{Notation: e.String(), Total: int(want), Dice: m.dice})
		}
	})
}

// checkRollsAgree holds Roll, Total and Terms to one answer for the same faces.
func checkRollsAgree(t rapid.TB, e dice.Expr, seed uint64) {
	a, b, c := dice.Seeded(seed), dice.Seeded(seed), dice.Seeded(seed)
	r, err := e.Roll(a, "")
	for _, src := range []dice.Source{b, dice.SourceFunc(c.Roll)} {
		if total, totalErr := e.Total(src, ""); total != r.Total || totalErr != err {
			t.Fatalf("%q: Total gives %d, %v and Roll %d, %v", e, total, totalErr, r.Total, err)
		}
	}
	if *a != *b || *a != *c {
		t.Fatalf("%q: Total and Roll use different numbers of faces", e)
	}
	if line := r.String(); !utf8.ValidString(line) || strings.ContainsAny(line, "\r\n\x1b") {
		t.Fatalf("%q is shown as %q", e, line)
	}
	terms, ok := e.Terms()
	if !ok || err != nil {
		return
	}
	sum, rest := 0, r.Dice
	for _, term := range terms {
		if term.Sides == 0 {
			sum += term.Count
			continue
		}
		count := max(term.Count, -term.Count)
		for _, d := range rest[:count] {
			same(t, "die", d, dice.Die{Sides: term.Sides, Face: d.Face, Label: term.Label, Negative: term.Count < 0})
			sum += d.Face * term.Count / count
		}
		rest = rest[count:]
	}
	same(t, "sum of the terms", sum, r.Total)
}

func FuzzParse(f *testing.F) {
	for _, c := range rolls {
		f.Add(c.text, uint64(1))
	}
	for _, c := range refusals {
		f.Add(c.text, uint64(2))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		e, err := dice.Parse(text)
		if err != nil {
			s, ok := errors.AsType[*dice.SyntaxError](err)
			if !ok || s.Offset > len(text) || (s.Found == "") != (s.Offset == len(text)) || strings.ContainsAny(s.Error(), "\r\n\x1b") {
				t.Fatalf("%q: %#v", text, err)
			}
			return
		}
		again := parse(t, e.String())
		first, _ := e.Roll(dice.Seeded(seed), "")
		second, _ := again.Roll(dice.Seeded(seed), "")
		if first.String() != second.String() {
			t.Fatalf("%q rolls %v, and its String rolls %v", text, first, second)
		}
		checkRollsAgree(t, e, seed)
		if _, err := e.Critical(); err != nil {
			if s, _ := errors.AsType[*dice.SyntaxError](err); s.Limit == 0 {
				t.Fatalf("%q as a critical hit: %v", text, err)
			}
		}
	})
}
