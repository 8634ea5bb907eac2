package live_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
)

func TestARevealTellsWhatCameBeforeAndAfterAPublicEvent(t *testing.T) {
	p := seated(t, "standard", secret, creature{MaxHP: 20})
	var err error
	p.rules, err = p.rules.Amend(dying.Amendment{Name: "ordeal", OnTurnEnd: func(x *dying.Call) {
		x.Add(dying.Failures, 1)
		x.Add(dying.XP, 1)
		x.Add(dying.Failures, 1)
	}})
	if err != nil {
		t.Fatal(err)
	}
	says(t, p.play(end).Public, "gains 1 XP (1)")
	says(t, p.Seat.Reveal(), "is no longer a secret; this is what happened", "gains a failure (1)", "gains a failure (2)")
}

func TestPlayersSeeAKnockOut(t *testing.T) {
	p := seated(t, "standard", secret, creature{HP: 1, MaxHP: 20})
	p.play(action{Verb: dying.VerbDamage, Hit: dying.Hit{Amount: 1, KnockOut: true}}, 3)
	same(t, "seen", p.view().Creature, creature{MaxHP: 20, Stable: true, KnockedOut: true})
}

func TestADeathStaysSecretIfOnlyTheBestDiceShortOfA20WouldHaveHelped(t *testing.T) {
	p := seated(t, "standard", secret, creature{MaxHP: 20, Failures: 1})
	p.play(action{Verb: dying.VerbStartTurn, Modifiers: []dying.Modifier{bless, {DC: 13}}}, 1, 1) // 19 + 4 would succeed
	p.play(damage(1))
	same(t, "dead and hidden", []bool{p.C.Dead, p.view().Hidden}, []bool{true, true})
}

func TestADeathThatFollowsFromOpenRollsIsNoSecret(t *testing.T) {
	p := seated(t, "fight-on", secret, creature{HP: 1, MaxHP: 20, Exhaustion: 5, Features: dying.Having(dying.UndeadFortitude)})
	p.play(damage(1), 2, 2)
	same(t, "status", p.view().Status, dying.Dead)
}

func TestTimePassesOnceATimerInTurnsIsPlayedOut(t *testing.T) {
	p := seated(t, "standard", secret, creature{MaxHP: 20})
	p.play(action{Verb: dying.VerbGain, Name: dying.Lucky, Span: dying.Span{Until: dying.NextTurnEnd}})
	p.play(playOut, 2, 2, 2)
	p.play(wait(dying.Hour))
	same(t, "clock", p.C.Clock, dying.Hour)
}

func TestASnapshotOfASecretSeatNeverChanges(t *testing.T) {
	p := seated(t, "standard", secret, creature{MaxHP: 20})
	p.play(start, 2)
	snapshot := p.Seat
	before, _ := json.Marshal(snapshot)
	p.C.Con = 3
	p.play(action{Verb: dying.VerbKill, Name: "a fall"})
	after, _ := json.Marshal(snapshot)
	same(t, "snapshot", string(after), string(before))
}

func TestAStoredSeatHoldsUpTo32StatesAndActions(t *testing.T) {
	for key, item := range map[string]string{"possible": `{"maxHP":1}`, "since": `{"verb":"end-turn"}`} {
		for n, want := range map[int]error{32: nil, 33: dying.ErrInvalid} {
			stored := fmt.Sprintf(`{"secret":true,"veil":{"seen":{"maxHP":1},%q:[%s]}}`, key, strings.Join(slices.Repeat([]string{item}, n), ","))
			if err := json.Unmarshal([]byte(stored), new(live.Seat)); !errors.Is(err, want) {
				t.Errorf("%d in %s: %v", n, key, err)
			}
		}
	}
}

func TestAWrongAnswerSaysHowManyFacesAreNeeded(t *testing.T) {
	for want, mods := range map[string][]dying.Modifier{"needs 1 face,": nil, "needs 2 faces,": {bless}} {
		p := seated(t, "standard", live.Seat{OwnDice: live.OwnSaves}, creature{MaxHP: 20})
		id := p.play(action{Verb: dying.VerbStartTurn, Modifiers: mods}).Prompt.ID
		if _, err := p.Seat.Answer(p.game(), &p.C, id); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestASecretCreatureGoesOnUnderOtherRules(t *testing.T) {
	p := seated(t, "standard", secret, creature{MaxHP: 20, Failures: 1})
	p.play(start, 2)
	p.rules = named(t, "wounds")
	p.play(action{Verb: dying.VerbAdopt})
	same(t, "view", p.view(), live.View{Creature: creature{MaxHP: 20}, Hidden: true})
	says(t, p.play(end, 2).Public, "death save: rolled in secret")
}

func TestChangingARollThatASeatReturnedLeavesTheSeatAlone(t *testing.T) {
	for name, s := range map[string]live.Seat{"waiting": {Chooses: true}, "secret": secret} {
		p := seated(t, "", s, creature{MaxHP: 20})
		p.C.Features = p.C.Features.With("heroic-inspiration")
		out, err := p.Seat.Play(p.game(6, 6), &p.C, start)
		same(t, "error", err, nil)
		before := asJSON(t, p)
		out.Events[0].Roll.Total, out.Events[0].Roll.Dice[0].Face = 20, 20
		same(t, name+": unchanged", asJSON(t, p) == before, true)
	}
}

func TestTimeThatPassesWithAnOverruleEndsFeatures(t *testing.T) {
	for name, stable := range map[string]bool{"known to be stable": true, "hidden": false} {
		p := seated(t, "", secret, creature{MaxHP: 20, Stable: stable, Clock: 1})
		p.play(action{Verb: dying.VerbGain, Name: dying.Lucky, Span: dying.Span{Time: dying.Round}})
		p.play(action{Verb: dying.VerbSet, Name: dying.XP, Amount: 5, At: new(1 + dying.Round)})
		same(t, name+": the creature is lucky", p.C.Features.Has(dying.Lucky), false)
		same(t, name+": the view is lucky", p.view().Creature.Features.Has(dying.Lucky), false)
	}
}

func TestThePlayersClockDoesNotShowWhatWasSet(t *testing.T) {
	for failures := 1; failures <= 3; failures++ {
		p := seated(t, "", secret, creature{MaxHP: 20, Clock: 1})
		p.play(action{Verb: dying.VerbSet, Name: dying.Failures, Amount: failures, At: new(dying.Hour)})
		same(t, "the view", p.view(), live.View{Creature: creature{MaxHP: 20, Clock: 1}, Hidden: true})
	}
}
