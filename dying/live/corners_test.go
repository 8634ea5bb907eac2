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
