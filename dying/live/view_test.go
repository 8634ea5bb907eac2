package live_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
)

func TestAHitMakesASaveDueAgainAfterAPlayOut(t *testing.T) {
	dead, stable := twoWorlds(t, "standard")
	for _, p := range []*player{dead, stable} {
		p.play(playOut, 10)
		same(t, "settled", p.view().Settled, true)
		p.play(damage(1))
		same(t, "settled after a hit", p.view().Settled, false)
		says(t, p.play(start, 10).Public, "death save: rolled in secret")
	}
}

func TestASyncRevealsOnlyIfItHeals(t *testing.T) {
	for hp, hidden := range map[int]bool{-1: true, 0: true, 1: false} {
		dead, stable := twoWorlds(t, "standard")
		for _, p := range []*player{dead, stable} {
			p.play(action{Verb: dying.VerbSync, Amount: hp})
			same(t, "hidden", p.view().Hidden, hidden)
		}
	}
}

func TestOneEventCanBeAVisibleChange(t *testing.T) {
	p := seated(t, "darker", secret, creature{MaxHP: 20, Exhaustion: 4})
	out := p.play(action{Verb: dying.VerbExhaust, Amount: 1}) // it is awake, and can no longer crawl
	same(t, "hint", has(out.Events, live.EventVisible), true)
}

func TestPlayersSeeWhatIsDoneOpenlyToASecretCreature(t *testing.T) {
	p := seated(t, "", secret, creature{MaxHP: 20})
	for name, value := range map[string]int{dying.MaxHP: 30, dying.Drain: 4, dying.XP: 50, dying.RevivalPenalty: 2} {
		same(t, name, has(p.play(action{Verb: dying.VerbSet, Name: name, Amount: value}).Public, dying.EventChanged), true)
	}
	p.play(action{Verb: dying.VerbTempHP, Amount: 3})
	p.C.Level, p.C.Type, p.C.ConSaveBonus, p.C.Str, p.C.Cha = 5, dying.Undead, 3, 1, -1 // a host changes these without an action
	same(t, "view", p.view(), live.View{Hidden: true, Creature: creature{
		MaxHP: 30, Drain: 4, XP: 50, RevivalPenalty: 2, TempHP: 3, Level: 5, Type: dying.Undead, ConSaveBonus: 3, Str: 1, Cha: -1}})
}

func TestATallysTimerIsAsSecretAsTheTally(t *testing.T) {
	p := amendedSeat(t, secret, creature{MaxHP: 20}, dying.Amendment{Name: "bleeding",
		Configure: func(s *dying.Settings) { s.Counters = append(s.Counters, "bleeding") },
		OnTurnEnd: func(x *dying.Call) {
			x.Add("bleeding", 1)
			x.SetTimer("bleeding", dying.Span{Time: dying.Minute})
		}})
	same(t, "public", p.play(end).Public, nil)
}

func TestARevealSaysWhetherAnythingFollows(t *testing.T) {
	p := seated(t, "", secret, creature{HP: 1, MaxHP: 20})
	p.play(damage(1))
	says(t, p.Seat.Reveal(), "is no longer a secret")
	p.play(damage(1))
	says(t, p.Seat.Reveal(), "is no longer a secret; this is what happened", "gains a failure (1)")
}

func TestAHitDoesNotSayHowASecretCreatureWas(t *testing.T) {
	p := seated(t, "", secret, creature{MaxHP: 20})
	same(t, "status", p.play(damage(1)).Public[0].From, dying.Unknown)
}

func TestPlayersDoNotSeeThatItFellStable(t *testing.T) {
	p := seated(t, "system-shock", secret, creature{HP: 20, MaxHP: 20})
	p.play(damage(10), 2, 3, 1) // a 3 on the d10 drops it, and leaves it stable
	same(t, "status", p.C.Status(), dying.Stable)
	same(t, "view", p.view(), live.View{Creature: creature{MaxHP: 20}, Hidden: true})
}

func TestWhatFollowsFromASecretTallyIsNotSeen(t *testing.T) {
	p := amendedSeat(t, secret, creature{MaxHP: 20}, dying.Amendment{Name: "fading", React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventChanged && e.Name == dying.Failures {
			x.SetFeature(dying.NoHealing, true)
			x.SetTimer(dying.NoHealing, dying.Span{Time: dying.Hour})
		}
	}})
	says(t, p.play(action{Verb: dying.VerbSet, Name: dying.Failures, Amount: 1}).Public)
	same(t, "it has the feature", p.C.Features.Has(dying.NoHealing), true)
	same(t, "view", p.view(), live.View{Creature: creature{MaxHP: 20}, Hidden: true})
}

func TestAnAuraThatCannotRaiseItChangesNothingThatPlayersKnow(t *testing.T) {
	p := amendedSeat(t, live.Seat{Secret: true, Chooses: true}, creature{MaxHP: 20}, dying.Amendment{Name: "zeal", OnTurnStart: func(x *dying.Call) {
		if x.Creature.HP > 0 {
			x.Choose("stand-up", true)
		}
	}})
	p.play(playOut, 2, 2, 2)
	p.play(action{Verb: dying.VerbGain, Name: dying.AuraOfLife})
	same(t, "prompt", p.play(start).Prompt, nil)
	same(t, "no save is due", p.view().Settled, true)
}

func TestATimersLastSecondOutlastsAPlayOut(t *testing.T) {
	p := seated(t, "", secret, creature{MaxHP: 20})
	p.play(action{Verb: dying.VerbGain, Name: dying.Lucky, Span: dying.Span{Time: 1}})
	p.play(playOut, 10, 10, 10, 1)
	says(t, p.play(wait(1)).Public, "no longer has lucky")
}

func TestWhatAnOnlookerWouldMissBringsNoHint(t *testing.T) {
	p := seated(t, "", secret, creature{MaxHP: 20, Failures: 2})
	same(t, "it dies as it lies", has(p.play(start, 2).Events, live.EventVisible), false)
	p = seated(t, "", secret, creature{MaxHP: 20})
	same(t, "a concussion", has(p.play(action{Verb: dying.VerbInjure, Name: "concussion"}, 1, 1).Events, live.EventVisible), false)
	same(t, "it has one", p.C.Body.Hurt(), true)
}

func TestAHitThatOnlyASecretLetsItSurviveMakesASaveDue(t *testing.T) {
	p := amendedSeat(t, secret, creature{MaxHP: 20}, dying.Amendment{Name: "clotting",
		Configure: func(s *dying.Settings) { s.Counters = append(s.Counters, "clots") },
		React: func(x *dying.Call, e *dying.Event) {
			if e.Kind == dying.EventStabilized {
				x.Add("clots", 1)
			} else if e.Kind == dying.EventDyingAgain && x.Creature.Count("clots") == 0 {
				x.Die("bleeding")
			}
		}})
	p.play(playOut, 10, 10, 10, 1)
	p.play(damage(1))
	same(t, "view", p.view(), live.View{Creature: creature{MaxHP: 20}, Hidden: true})
	says(t, p.play(start, 10).Public, "death save: rolled in secret")
}
