package funeral

import (
	"fmt"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// The reasons that this package adds to those of package refusal. Test for one with
// errors.Is. A value that is wrong in itself is [refusal.ErrInvalid], and a character
// who is alive, or dead, when the call needs the opposite is [refusal.ErrNotDead] or
// [refusal.ErrDead].
const (
	ErrSelf        refusal.Reason = "self"         // the dead character was named as their own mourner, heir or successor
	ErrNoBody      refusal.Reason = "no-body"      // the body was not recovered
	ErrUnburied    refusal.Reason = "unburied"     // the body was not buried
	ErrNoMourners  refusal.Reason = "no-mourners"  // nobody came
	ErrFuneralHeld refusal.Reason = "funeral-held" // this death has had its funeral
	ErrWillRead    refusal.Reason = "will-read"    // the will was carried out for this death
	ErrWillUnread  refusal.Reason = "will-unread"  // an inheritance was asked for before the will was read
	ErrRecorded    refusal.Reason = "recorded"     // this death is in the graveyard
	ErrShort       refusal.Reason = "short"        // too little coin: the fault's Value is what there is, and Min what is needed, in copper
	ErrNoItem      refusal.Reason = "no-item"      // the purse lacks the item
	ErrNoGift      refusal.Reason = "no-gift"      // the will has no such gift
	ErrNoFavor     refusal.Reason = "no-favor"     // no such favor is held
	ErrNoLegacy    refusal.Reason = "no-legacy"    // nothing is in trust for this heir
	ErrNoParty     refusal.Reason = "no-party"     // a fresh start with no active character to match
	ErrMilestones  refusal.Reason = "milestones"   // an Accelerated start was asked for in a game without XP
)

// faults gathers the reasons to refuse one call. A fault's Field is a path for
// programs, such as "will.gifts[0].to", and its Text is for players to read.
type faults []refusal.Fault

func (f faults) err() error { return refusal.Refuse(f...) }

// refuse adds a fault for something that the rules forbid, if applies is true. The text
// has a %s for the name.
func (f *faults) refuse(applies bool, reason refusal.Reason, field, name, text string) {
	if applies {
		*f = append(*f, refusal.Fault{Reason: reason, Field: field, Name: name, Text: fmt.Sprintf(text, shown(name))})
	}
}

// invalid adds a fault for a malformed value, if wrong is true.
func (f *faults) invalid(wrong bool, key, field, text string) {
	if wrong {
		*f = append(*f, refusal.Invalid(field, key, text))
	}
}

func (f *faults) notNegative(n int64, field, what string) {
	if n < 0 {
		f.invalid(true, "negative", field, what+" cannot be negative")
	}
}

// text refuses what is not printable. Line breaks are allowed, since every
// String method puts a text on one line.
func (f *faults) text(s, field, what string) {
	if !refusal.Printable(s) && !refusal.Printable(tidy(s)) {
		f.invalid(true, "bad-text", field, what+" must be plain text, with no control characters")
	}
}

func (f *faults) name(s, field, what string) {
	if blank(s) {
		f.invalid(true, "missing", field, what+" is missing")
	}
	f.text(s, field, what)
}

// once refuses a name that a list has already had.
func (f *faults) once(seen names, field, name string) {
	if seen.repeats(name) {
		f.repeated(field, name)
	}
}

func (f *faults) repeated(field, name string) {
	*f = append(*f, refusal.Fault{Reason: refusal.ErrInvalid, Key: "duplicate", Field: field, Name: name, Text: shown(name) + " is named twice"})
}

// in adds the faults of a part, under the part's field.
func (f *faults) in(field string, part faults) {
	for _, fault := range part {
		fault.Field = strings.Trim(field+"."+fault.Field, ".")
		*f = append(*f, fault)
	}
}

// at adds the faults of one member of a list.
func (f *faults) at(list string, i int, member faults) {
	if len(member) > 0 {
		f.in(fmt.Sprintf("%s[%d]", list, i), member)
	}
}
