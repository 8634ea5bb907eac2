package variants_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
)

// records are all that a host keeps of a dead character.
type records struct {
	Body dying.Creature
	Who  funeral.Character
	Yard funeral.Graveyard
}

// buried returns the records of Borin, who died at time 100 with 460 XP, after a funeral that bought 100 of them.
func buried(t *testing.T) *records {
	t.Helper()
	k := &records{
		Body: dying.Creature{MaxHP: 20, XP: 460, Dead: true, Clock: 100, Death: dying.Death{Cause: "a fall"}},
		Who:  funeral.Character{Name: "Borin", XP: 460, Dead: true},
	}
	_, noGrave := k.Yard.Add(&k.Who, 100, "a fall", "")
	_, noFuneral := funeral.Rules{}.Hold(&k.Who, funeral.Plan{Spend: 10 * funeral.GP}, &funeral.Character{Name: "Mira"})
	if err := errors.Join(noGrave, noFuneral); err != nil {
		t.Fatal(err)
	}
	return k
}

func (k *records) revive(t *testing.T, names, spell string, after dying.Seconds, faces ...int) error {
	t.Helper()
	r, err := gallery.Catalog().Parse(names)
	if err != nil {
		t.Fatal(err)
	}
	casting := resurrection.Casting{Spell: spell}.Action()
	casting.At = new(100 + after)
	_, err = r.Revive(dice.Script(faces...), &k.Body, &k.Who, k.Yard, casting)
	return err
}

func TestReviveKeepsEveryRecordInStep(t *testing.T) {
	for _, want := range []struct {
		names string
		after dying.Seconds
		xp    int
	}{{"standard", 2 * dying.Day, 360}, {"lost-knowledge", dying.Day, 360}, {"lost-knowledge", dying.Day + 1, 0}} {
		k := buried(t)
		if err := k.revive(t, want.names, "raise dead", want.after); err != nil {
			t.Fatal(err)
		}
		grave := k.Yard[0]
		if k.Body.HP != 1 || k.Who.Dead || k.Body.XP != want.xp || k.Who.XP != want.xp || !grave.Revived || grave.RevivedAt != int64(100+want.after) {
			t.Errorf("%+v: got %+v", want, k)
		}
		if err := errors.Join(k.Who.Validate(), k.Yard.Validate(&k.Who)); err != nil {
			t.Error(err)
		}
	}
}

func TestAClockThatNeverStartedLosesNoKnowledge(t *testing.T) {
	k := buried(t)
	k.Body.Clock = 0
	if err := k.revive(t, "lost-knowledge", "revivify", dying.Year); err != nil || k.Body.XP != 360 || k.Who.XP != 360 {
		t.Errorf("got %v, %+v", err, k)
	}
}

func TestARefusedRevivalChangesNoRecord(t *testing.T) {
	for reason, spoil := range map[error]func(*records){
		resurrection.ErrBody: func(k *records) { k.Body.Death.Remains = dying.NoRemains },
		dying.ErrInvalid:     func(k *records) { k.Who.Name = "" },
	} {
		k, want := buried(t), buried(t)
		spoil(k)
		spoil(want)
		if err := k.revive(t, "standard", "raise dead", dying.Hour); !errors.Is(err, reason) {
			t.Errorf("got %v, want %v", err, reason)
		}
		if diff := cmp.Diff(want, k); diff != "" {
			t.Error(diff)
		}
	}
	r, _ := variants.Parse("")
	k, casting := buried(t), resurrection.Casting{Spell: "wish"}.Action()
	_, noBody := r.Revive(nil, nil, &k.Who, nil, casting)
	_, noOne := r.Revive(nil, &k.Body, nil, nil, casting)
	_, noCasting := r.Revive(nil, &k.Body, &k.Who, nil, dying.Action{Verb: dying.VerbStartTurn})
	for _, err := range []error{noBody, noOne, noCasting} {
		if !errors.Is(err, dying.ErrInvalid) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAFailedRitualLeavesTheCharacterInTheGrave(t *testing.T) {
	k := buried(t)
	if err := k.revive(t, "revival-ritual", "raise dead", dying.Hour, 9); err != nil || !k.Body.Dead || !k.Who.Dead || k.Yard[0].Revived {
		t.Fatalf("got %v, %+v", err, k)
	}
	r, _ := gallery.Catalog().Parse("revival-ritual")
	for _, o := range r.Revival().Options(k.Body) {
		if want := o.Spell == "true-resurrection" || o.Spell == "wish"; o.Works != want {
			t.Errorf("with the soul lost, %v", o)
		}
	}
}
