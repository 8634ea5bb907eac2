package injury

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// A stored body has these keys, in the order of the constants.
var (
	partKeys = pluralParts()
	baneKeys = baneWords.words[Contusion:]
)

func pluralParts() (words []string) {
	for p := Head; p <= Leg; p++ {
		words = append(words, p.plural())
	}
	return words
}

type storedPart struct {
	Count      *int      `json:"count,omitempty"`
	Lost       Positions `json:"lost,omitempty"`
	Prostheses Positions `json:"prostheses,omitempty"`
	Trained    int       `json:"trained,omitempty"`
	Far        bool      `json:"far,omitempty"`
	Crawl      bool      `json:"crawl,omitempty"`
}

type storedBane struct {
	Sides   int   `json:"sides"`
	Seconds int64 `json:"seconds"`
}

// MarshalJSON writes how the body differs from an unhurt humanoid's, which is {}:
//
//	{
//		"arms": {"count": 4, "lost": [3], "prostheses": [1]},
//		"contusion": {"sides": 6, "seconds": 86400},
//		"eyes": {"lost": [1], "trained": 30, "far": true},
//		"legs": {"lost": [1, 2], "crawl": true}
//	}
func (b Body) MarshalJSON() ([]byte, error) {
	stored := map[string]any{}
	for p := Head; p <= Leg; p++ {
		s := storedPart{
			Lost: b.lost[p-1], Prostheses: b.prostheses[p-1], Trained: b.Trained(p),
			Far: p == Eye && b.far, Crawl: p == Leg && b.crawl,
		}
		if b.extra[p-1] != 0 {
			s.Count = new(b.Count(p))
		}
		if s != (storedPart{}) {
			stored[p.plural()] = s
		}
	}
	for k := Contusion; k <= Concussion; k++ {
		if sides, seconds := b.Bane(k); sides != 0 {
			stored[k.String()] = storedBane{sides, seconds}
		}
	}
	return json.Marshal(stored)
}

// UnmarshalJSON replaces the body with one in the form of [Body.MarshalJSON].
// It refuses unknown keys and bodies that cannot exist, naming each fault. Keys
// may be in any letter case, and null changes nothing.
func (b *Body) UnmarshalJSON(data []byte) error {
	var stored map[string]json.RawMessage
	if json.Unmarshal(data, &stored) != nil {
		return invalid("a body must be a JSON object")
	}
	if stored == nil {
		return nil
	}
	var l loader
	seen := map[string]bool{}
	for _, typed := range slices.Sorted(maps.Keys(stored)) {
		key := strings.ToLower(typed)
		if seen[key] {
			l.fault("body", "%q is given twice", key)
		} else if i := slices.Index(partKeys, key); i >= 0 {
			l.part(Head+Part(i), "body."+key, stored[typed])
		} else if i := slices.Index(baneKeys, key); i >= 0 {
			l.bane(Contusion+Bane(i), "body."+key, stored[typed])
		} else {
			l.fault("body", "unknown key %.60q: choose from %s", key, strings.Join(slices.Concat(partKeys, baneKeys), ", "))
		}
		seen[key] = true
	}
	if l.faults != nil {
		return l.faults.Err()
	}
	*b = l.body
	b.noteHurt()
	return nil
}

// A loader builds a body from JSON, and carries on past faults to find them all.
type loader struct {
	body   Body
	faults refusal.Faults
}

func (l *loader) fault(place, format string, args ...any) {
	problem := fmt.Sprintf(format, args...)
	l.faults.Add(refusal.Invalid(place, "body", place+": "+problem))
}

// decode stores an object in target, and reports whether there was a sound one.
func (l *loader) decode(place string, data []byte, target any) bool {
	err := refusal.DecodeStrictly(data, target)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field == "" {
		l.fault(place, "must be a JSON object")
	} else if ok {
		l.fault(place+"."+wrong.Field, "cannot be a JSON %s", wrong.Value)
	} else if err != nil {
		l.fault(place, "%s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return err == nil && string(data) != "null"
}

func (l *loader) part(p Part, place string, data []byte) {
	b, s := &l.body, storedPart{}
	if !l.decode(place, data, &s) {
		return
	}
	s.Count = cmp.Or(s.Count, new(humanoid[p]))
	if err := b.setCount(p, *s.Count); err != nil {
		l.fault(place+".count", "%v", err)
		return
	}
	within := func(key string, set Positions) Positions {
		if beyond := set &^ b.whole(p); beyond != 0 {
			l.fault(place+key, "%v is beyond the body's %s", beyond.List(), counted(int64(*s.Count), p.String()))
		}
		return set & b.whole(p)
	}
	b.lost[p-1], b.prostheses[p-1] = within(".lost", s.Lost), within(".prostheses", s.Prostheses)
	if both := s.Lost & s.Prostheses; both != 0 {
		l.fault(place+".prostheses", "%v is also lost", both.List())
	}
	if p == Head && s.Prostheses != 0 {
		l.fault(place+".prostheses", "a head cannot be one")
	}
	if s.Trained < 0 || s.Trained > DaysToAdapt {
		l.fault(place+".trained", "%d is not from 0 to %d", s.Trained, DaysToAdapt)
	} else if why := b.cannotAdapt(p); s.Trained > 0 && why != "" {
		l.fault(place+".trained", "%s", why)
	}
	if s.Far && (p != Eye || s.Trained == 0) {
		l.fault(place+".far", "is only for an eye with days of training")
	}
	if s.Crawl && (p != Leg || !b.lostAll(Leg)) {
		l.fault(place+".crawl", "is only for legs that are all lost")
	}
	b.trained[p-1], b.far, b.crawl = uint8(s.Trained), b.far || s.Far, b.crawl || s.Crawl
}

func (l *loader) bane(k Bane, place string, data []byte) {
	var s storedBane
	if !l.decode(place, data, &s) {
		return
	}
	if s.Sides < firstBaneDie || s.Sides > lastBaneDie || s.Sides%baneDieStep != 0 {
		l.fault(place+".sides", "%d is not 4, 6, 8, 10 or 12", s.Sides)
	}
	if s.Seconds < 1 {
		l.fault(place+".seconds", "%d is not 1 or more", s.Seconds)
	}
	l.body.sides[k-1], l.body.seconds[k-1] = uint8(s.Sides), s.Seconds
}
