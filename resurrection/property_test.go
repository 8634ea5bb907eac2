package resurrection_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

// spans cluster round the limits, where mistakes would be.
var spans = rapid.Custom(func(t *rapid.T) dying.Seconds {
	near := []dying.Seconds{1, 30, dying.Minute, dying.Day, 10 * dying.Day, dying.Year, 100 * dying.Year}
	return rapid.SampledFrom(near).Draw(t, "near") + dying.Seconds(rapid.IntRange(-1, 1).Draw(t, "off"))
})

func drawScene(t *rapid.T) (*scene, dying.Edition) {
	sometimes := func(label string) bool { return rapid.IntRange(0, 5).Draw(t, label) == 3 }
	edition := rapid.SampledFrom(editions).Draw(t, "edition")
	s := newScene(edition)
	s.RareComponents, s.LostKnowledge = rapid.Bool().Draw(t, "rare"), rapid.Bool().Draw(t, "knowledge")
	s.NoResurrection = sometimes("forbidden")
	s.c.Type = rapid.SampledFrom([]dying.Type{dying.Humanoid, dying.Undead, dying.OtherType}).Draw(t, "type")
	if sometimes("alive") {
		s.c = dying.Creature{HP: 1, MaxHP: 1, Type: s.c.Type}
		return s, edition
	}
	s.c.Drain = rapid.SampledFrom([]int{0, 1, 19, 20}).Draw(t, "drain")
	s.c.Exhaustion, s.c.Failures = rapid.IntRange(0, 6).Draw(t, "exhaustion"), rapid.IntRange(0, 3).Draw(t, "failures")
	s.c.Headless = sometimes("headless")
	if sometimes("old") {
		s.c.Death.Cause = dying.CauseOldAge
	}
	if sometimes("beheaded") {
		s.lose(injury.Head)
	}
	for range rapid.IntRange(0, 2).Draw(t, "waits") {
		if rapid.Bool().Draw(t, "repose") {
			must(s.Repose(s.g, &s.c))
		}
		s.wait(spans.Draw(t, "wait"))
	}
	must(s.g.Act(&s.c, dying.Action{Verb: dying.VerbRemains, Name: dying.Remains(rapid.IntRange(0, 2).Draw(t, "remains")).String()}))
	return s, edition
}

func TestOneWaitEqualsItsPieces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		whole, _ := drawScene(t)
		pieces := *whole
		var total dying.Seconds
		for _, span := range rapid.SliceOfN(spans, 1, 5).Draw(t, "pieces") {
			pieces.wait(span)
			total += span
		}
		whole.wait(total)
		if diff := cmp.Diff(whole.Options(whole.c), pieces.Options(pieces.c)); diff != "" || whole.c != pieces.c {
			t.Fatalf("%+v\n%+v\n%s", whole.c, pieces.c, diff)
		}
	})
}

func TestOptionsAgreeWithCast(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, _ := drawScene(t)
		for _, o := range start.Options(start.c) {
			s := *start
			events, err := s.cast(resurrection.Casting{Spell: o.Spell, Payment: &o.Cost})
			if diff := cmp.Diff(o.Faults, faultsOf(err)); diff != "" || o.Works != (err == nil) {
				t.Fatalf("%v, but the casting gave %v\n%s", o, err, diff)
			}
			if o.Works && (o.Toll != has(events, resurrection.EventToll) || o.XPLost != start.c.XP-s.c.XP) {
				t.Fatalf("%v, but the casting gave %v", o, events)
			}
		}
	})
}

func TestLeftIsTheLongestWait(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, _ := drawScene(t)
		for _, o := range start.Options(start.c) {
			if !o.Works {
				continue
			}
			s := *start
			s.wait(o.Left)
			inTime := s.option(o.Spell)
			s.wait(1)
			if late := s.option(o.Spell); !inTime.Works || late.Works {
				t.Fatalf("%v; then %v; a second later %v", o, inTime, late)
			}
		}
	})
}

func TestACastingHappensWholeOrNotAtAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, edition := drawScene(t)
		k := resurrection.Casting{
			Unwilling: rapid.IntRange(0, 5).Draw(t, "unwilling") == 3,
			Payment:   rapid.SampledFrom([]*payment{nil, {}, {Money: 100_000}, {Component: "oils", Count: 1}}).Draw(t, "payment"),
		}
		for _, k.Spell = range spellNames {
			s := *start
			events, err := s.cast(k)
			if err != nil {
				if s.c != start.c || events != nil {
					t.Fatalf("%s was refused (%v), yet gave %+v and %v", k.Spell, err, s.c, events)
				}
				continue
			}
			if err := engine(edition).Validate(s.c); err != nil || s.c.Status() != dying.Up {
				t.Fatalf("%s gave %+v: %v", k.Spell, s.c, err)
			}
			if lost := event(events, resurrection.EventKnowledgeLost).Amount; s.c.XP+lost != start.c.XP {
				t.Fatalf("%d XP became %d, with %d reported lost", start.c.XP, s.c.XP, lost)
			}
		}
	})
}
