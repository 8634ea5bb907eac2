package injury

import (
	"fmt"
	"strconv"
	"strings"
)

// String returns an English line with no subject, such as "loses the left eye"
// or "suffers a contusion (d6, 7 more days)".
func (r Result) String() string {
	var did []string
	if r.Lost != 0 {
		did = append(did, "loses "+nameParts(r.Part, r.Lost, r.Of))
	} else if r.Part != 0 {
		did = append(did, fmt.Sprintf("has no %v to lose", r.Part))
	}
	if r.Bane != 0 {
		unit := "day"
		if r.Sides > firstBaneDie {
			unit = "more day"
		}
		did = append(did, fmt.Sprintf("suffers a %v (d%d, %s)", r.Bane, r.Sides, counted(int64(r.Days), unit)))
	}
	if did == nil {
		did = append(did, fmt.Sprintf("suffers the injury %q", r.Name))
	}
	return strings.Join(did, " and ")
}

// String describes in English how the body differs from an unhurt humanoid's,
// such as "4 legs; lost the left eye; contusion (d4, 9 days left)".
func (b Body) String() string {
	var notes []string
	for p := Head; p <= Leg; p++ {
		if b.extra[p-1] != 0 {
			notes = append(notes, counted(int64(b.Count(p)), p.String()))
		}
	}
	for p := Head; p <= Leg; p++ {
		if lost := b.lost[p-1]; lost != 0 {
			notes = append(notes, "lost "+nameParts(p, lost, b.Count(p))+b.training(p))
		}
		if fitted := b.prostheses[p-1]; fitted != 0 {
			notes = append(notes, "a prosthesis for "+nameParts(p, fitted, b.Count(p)))
		}
	}
	for k := Contusion; k <= Concussion; k++ {
		if sides, seconds := b.Bane(k); sides != 0 {
			notes = append(notes, fmt.Sprintf("%v (d%d, %s left)", k, sides, counted((seconds-1)/secondsPerDay+1, "day")))
		}
	}
	if !b.hurt {
		notes = append(notes, "unhurt")
	}
	return strings.Join(notes, "; ")
}

func (b *Body) training(p Part) string {
	switch {
	case b.Adapted(p):
		return " (adapted)"
	case b.Trained(p) > 0:
		return fmt.Sprintf(" (trained %d of %d days)", b.Trained(p), DaysToAdapt)
	}
	return ""
}

// nameParts names some parts of a body that has count of their kind.
func nameParts(p Part, which Positions, count int) string {
	switch {
	case count == 1:
		return "the " + p.String()
	case count == 2 && which.Len() == 1:
		return fmt.Sprintf("the %v %v", which.side(), p)
	case count == 2:
		return "both " + p.plural()
	case which.Len() == count:
		return fmt.Sprintf("all %d %s", count, p.plural())
	}
	var numbers []string
	for _, n := range which.List() {
		numbers = append(numbers, strconv.Itoa(n))
	}
	last := len(numbers) - 1
	if last == 0 {
		return fmt.Sprintf("%v %s of %d", p, numbers[0], count)
	}
	return fmt.Sprintf("%s %s and %s of %d", p.plural(), strings.Join(numbers[:last], ", "), numbers[last], count)
}

func counted(n int64, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
