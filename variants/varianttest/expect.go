package varianttest

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

// expectations are what stands after a step's arrow.
type expectations struct {
	reasons []string
	checks  []func(p *play) error
}

func (e *expectations) parse(verb string, words []string) error {
	if len(words) == 0 {
		return errors.New("nothing is expected after ->")
	}
	for _, word := range words {
		key, want, _ := strings.Cut(word, "=")
		list := strings.Split(want, ",")
		if key == "" || slices.Contains(list, "") {
			return fmt.Errorf("%.60q is not an expectation, such as hp=3", word)
		}
		var check func(p *play) error
		var err error
		switch key {
		case "error":
			e.reasons = append(e.reasons, list...)
			continue
		case "has", "lacks":
			check = func(p *play) error { return p.checkHas(list, key == "has") }
		case "disadvantage":
			check, err = expectDisadvantage(list)
		case "dead", "stable", "up", "dying":
			check, err = expectChance(verb, key, want)
		default:
			check, err = expectReading(key, want)
		}
		if err != nil {
			return err
		}
		e.checks = append(e.checks, check)
	}
	return nil
}

func mismatch(key string, got, want any) error {
	return fmt.Errorf("got %s=%v, want %v", key, got, want)
}

// texts are the expectations that are not numbers.
var texts = map[string]struct {
	form *regexp.Regexp
	hint string
	read func(p *play) string
}{
	"status": {regexp.MustCompile(`^(up|dying|stable|dead)$`), "up, dying, stable or dead",
		func(p *play) string { return p.creature.Status().String() }},
	"contusion":  {baneForm, baneHint, func(p *play) string { return p.bane(injury.Contusion) }},
	"concussion": {baneForm, baneHint, func(p *play) string { return p.bane(injury.Concussion) }},
	"ancestry": {regexp.MustCompile(`^[^=]+$`), "a name",
		func(p *play) string { return strings.ToLower(strings.ReplaceAll(p.ancestry, " ", "-")) }},
}

var baneForm = regexp.MustCompile(`^(none|d\d+/\d+)$`)

const baneHint = "none, or a die and days such as d6/11"

func (p *play) bane(b injury.Bane) string {
	sides, left := p.creature.Body.Bane(b)
	if sides == 0 {
		return "none"
	}
	return fmt.Sprintf("d%d/%d", sides, (dying.Seconds(left)-1)/dying.Day+1)
}

func expectReading(key, want string) (func(*play) error, error) {
	if text, ok := texts[key]; ok {
		if !text.form.MatchString(want) {
			return nil, fmt.Errorf("%s= takes %s, not %.60q", key, text.hint, want)
		}
		return func(p *play) error {
			if got := text.read(p); got != want {
				return mismatch(key, got, want)
			}
			return nil
		}, nil
	}
	if key == "dc" && want == "none" {
		want = "0"
	}
	n, err := strconv.Atoi(want)
	if err != nil {
		return nil, fmt.Errorf("%.60s= is not an expectation that takes %.60q", key, want)
	}
	return func(p *play) error {
		got, err := p.number(key)
		if err == nil && got != n {
			return mismatch(key, got, n)
		}
		return err
	}, nil
}

// number reads an expectation that is a number.
func (p *play) number(key string) (int, error) {
	switch key {
	case "max":
		return p.rules.MaxHP(*p.creature), nil
	case "speed":
		return p.rules.Effects(*p.creature).Speed(p.speed), nil
	case "dc":
		for _, e := range slices.Backward(p.events) {
			if e.Roll != nil && e.Roll.Test != 0 && e.Roll.Purpose != dying.PurposeTrauma {
				return e.Roll.DC, nil
			}
		}
		return 0, nil
	}
	if part, ok := partCounts[key]; ok {
		return p.creature.Body.Working(part), nil
	}
	counter, err := p.counter(key)
	return p.creature.Count(counter), err
}

var conditions = []effect.Condition{effect.Unconscious, effect.Incapacitated, effect.Prone, effect.Dazed,
	effect.Blinded, effect.Deafened, effect.Anosmic, effect.Mute, effect.Doomed, effect.Stunned, "no-reactions"}

// checkHas checks has= or lacks=. It refuses unknown names, since a misspelt lacks=
// would otherwise always pass.
func (p *play) checkHas(names []string, want bool) error {
	known := namesOf(p.rules.Features())
	for _, c := range slices.Concat(conditions, p.Conditions) {
		known = append(known, string(c))
	}
	effects := p.rules.Effects(*p.creature)
	var faults []error
	for _, written := range names {
		name, err := find("condition or feature", written, known)
		has := effects.Has(effect.Condition(name)) || p.creature.Features.Has(name)
		switch {
		case err != nil:
			faults = append(faults, err)
		case has && !want:
			faults = append(faults, fmt.Errorf("the creature has %s", name))
		case !has && want:
			faults = append(faults, fmt.Errorf("the creature lacks %s", name))
		}
	}
	return errors.Join(faults...)
}

// hindered maps each word of disadvantage= to a test of that kind.
var hindered = map[string]effect.Test{
	"attacks":         {Kind: dying.Attack, Ability: dying.Strength},
	"physical-checks": {Kind: dying.Check, Ability: dying.Strength},
	"mental-checks":   {Kind: dying.Check, Ability: dying.Wisdom},
	"saves":           {Kind: dying.Save, Ability: dying.Wisdom},
	"death-saves":     {Kind: dying.DeathSave},
}

func expectDisadvantage(want []string) (func(*play) error, error) {
	if slices.Equal(want, []string{"none"}) {
		want = nil
	}
	for i := range want {
		var err error
		if want[i], err = find("kind of test", want[i], slices.Sorted(maps.Keys(hindered))); err != nil {
			return nil, err
		}
	}
	slices.Sort(want)
	want = slices.Compact(want)
	return func(p *play) error {
		var got []string
		effects := p.rules.Effects(*p.creature)
		for name, test := range hindered {
			if effects.On(test).Disadvantage {
				got = append(got, name)
			}
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			return mismatch("disadvantage", got, want)
		}
		return nil
	}, nil
}

func expectChance(verb, ending, written string) (func(*play) error, error) {
	const within = 0.000001
	if verb != "odds" {
		return nil, fmt.Errorf("%s= is a chance, and only for odds", ending)
	}
	want, err := strconv.ParseFloat(strings.TrimSuffix(written, "%"), 64)
	if err != nil || !(0 <= want && want <= 100) {
		return nil, fmt.Errorf("%s= takes a percentage from 0 to 100, not %.60q", ending, written)
	}
	return func(p *play) error {
		chance, ok := p.chances[ending]
		if !ok {
			return fmt.Errorf("%s= has no chances to compare with", ending)
		}
		if got := 100 * chance; !(math.Abs(got-want) <= within) {
			return mismatch(ending, strconv.FormatFloat(got, 'f', 7, 64), written)
		}
		return nil
	}, nil
}
