package table

import (
	"cmp"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// The table's own reasons for a [*dying.Refusal]. It also passes on those of
// the engine and of packages resurrection and funeral.
const (
	// ErrUnknown is for a word that the table does not know. The fault has the Key "verb",
	// "creature", "flag", "option" or "choice". Its Name is the word that was probably
	// meant, if any.
	ErrUnknown dying.Reason = typed.ErrUnknown
	// ErrAmbiguous is for a line that could mean two things.
	ErrAmbiguous dying.Reason = typed.ErrAmbiguous
	// ErrNotAllowed is for a player's command that is beyond their [Access], or that would
	// show them another's purse or will.
	ErrNotAllowed dying.Reason = "not-allowed"
	// ErrSecret is for a command that must wait until the creature Name is revealed.
	ErrSecret dying.Reason = "secret"
	// ErrNotSaved is for a command that was taken back because [Options.Commit] failed. The
	// fault's Err is Commit's error, which may not be fit for players to see.
	ErrNotSaved dying.Reason = "not-saved"
)

func refusalOf(err error) *dying.Refusal {
	var faults refusal.Faults
	faults.Join(err)
	return &dying.Refusal{Faults: faults}
}

// explain returns the faults of an engine call on a creature. For a hidden creature
// they describe it as the players know it, so their text is changed to say so.
func explain(x *call, m *member, err error) *dying.Refusal {
	r := refusalOf(err)
	for i := range r.Faults {
		switch f := &r.Faults[i]; {
		case hidden(m) && f.Reason == dying.ErrTurnDue:
			f.Key, f.Text = "secret", "its fate is a secret, and it may have turns to take until it is revealed or they are played out"+
				x.Hint(" (with reveal %[1]s or playout %[1]s)", typed.Spell(m.Name))
		case hidden(m) && f.Key != "secret" && f.Reason != dying.ErrInvalid && f.Reason != dying.ErrDice:
			f.Text += ", as far as the players know until it is revealed"
		case f.Reason == dying.ErrTurnDue:
			f.Text += x.Hint(` (with "next" or "playout")`)
		}
	}
	return r
}

// okFor adds the faults of err with the creature's name, which the engine does not
// know. It reports whether the command can go on.
func okFor(x *call, m *member, err error) bool {
	if err == nil {
		return !x.Failed()
	}
	for i, f := range explain(x, m, err).Faults {
		if f.Name = cmp.Or(f.Name, m.Name); i == 0 {
			f.Text = m.Name + ": " + f.Text
		}
		x.Faults.Add(f)
	}
	return false
}
