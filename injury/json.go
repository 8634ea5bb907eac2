package injury

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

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
	if err := json.Unmarshal(data, &stored); err != nil {
		return invalid("a body must be a JSON object: %v", err)
	}
	if stored == nil {
		return nil
	}
	var l loader
	readers := map[string]reader{}
	for p := Head; p <= Leg; p++ {
		readers[p.plural()] = func(place string, data []byte) { l.part(p, place, data) }
	}
	for k := Contusion; k <= Concussion; k++ {
		readers[k.String()] = func(place string, data []byte) { l.bane(k, place, data) }
	}
	l.fields("body", stored, readers)
	if l.faults != nil {
		return errors.Join(l.faults...)
	}
	*b = l.body
	b.noteHurt()
	return nil
}

// A loader builds a body from JSON, and carries on past faults to find them all.
type loader struct {
	body   Body
	faults []error
}

// A reader takes in the value of one key.
type reader func(place string, data []byte)

func (l *loader) fault(place, format string, args ...any) {
	problem := strings.TrimPrefix(fmt.Sprintf(format, args...), ErrInvalid.Error()+": ")
	l.faults = append(l.faults, invalid("%s: %s", place, problem))
}

func (l *loader) into(target any) reader {
	return func(place string, data []byte) {
		if err := json.Unmarshal(data, target); err != nil {
			l.fault(place, "%v", err)
		}
	}
}

func (l *loader) fields(place string, stored map[string]json.RawMessage, readers map[string]reader) {
	seen := map[string]bool{}
	for _, typed := range slices.Sorted(maps.Keys(stored)) {
		switch key := strings.ToLower(typed); {
		case readers[key] == nil:
			l.fault(place, "unknown key %q: choose from %s", typed, strings.Join(slices.Sorted(maps.Keys(readers)), ", "))
		case seen[key]:
			l.fault(place, "%q is given twice", key)
		default:
			seen[key] = true
			readers[key](place+"."+key, stored[typed])
		}
	}
}

// object reads an object's fields, and reports whether there was one.
func (l *loader) object(place string, data []byte, readers map[string]reader) bool {
	var stored map[string]json.RawMessage
	if json.Unmarshal(data, &stored) != nil {
		l.fault(place, "must be a JSON object")
	}
	l.fields(place, stored, readers)
	return stored != nil
}

func (l *loader) part(p Part, place string, data []byte) {
	b, s := &l.body, storedPart{Count: new(humanoid[p])}
	l.object(place, data, map[string]reader{
		"count": l.into(s.Count), "lost": l.into(&s.Lost), "prostheses": l.into(&s.Prostheses),
		"trained": l.into(&s.Trained), "far": l.into(&s.Far), "crawl": l.into(&s.Crawl),
	})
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
	if !l.object(place, data, map[string]reader{"sides": l.into(&s.Sides), "seconds": l.into(&s.Seconds)}) {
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
