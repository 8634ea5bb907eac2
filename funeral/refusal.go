package funeral

import (
	"fmt"
	"strings"
)

// A Key is the stable name of a kind of [Reason]. Test for one with errors.Is.
type Key string

// The keys for a value that is wrong in itself.
const (
	ErrMissing   Key = "missing"   // a nil character, a blank name, no level, an empty gift
	ErrNegative  Key = "negative"  // a number below zero
	ErrOverflow  Key = "overflow"  // a number or a total that is too large
	ErrText      Key = "text"      // text with control characters, or not in UTF-8
	ErrUnknown   Key = "unknown"   // no such payer, plot, coin or starting rule
	ErrDuplicate Key = "duplicate" // one name given twice
	ErrConflict  Key = "conflict"  // a field that another field rules out
	ErrSyntax    Key = "syntax"    // text that is no sum of money
	ErrAmbiguous Key = "ambiguous" // a sum of money that has two readings
	ErrFraction  Key = "fraction"  // a fraction of a copper piece
)

// The keys for what the rules of the game do not allow.
const (
	ErrNotDead     Key = "not-dead"     // the call is for the dead
	ErrDead        Key = "dead"         // the call is for the living
	ErrSelf        Key = "self"         // the dead as their own mourner, heir or successor
	ErrNoBody      Key = "no-body"      // the body was not recovered
	ErrUnburied    Key = "unburied"     // the body was not buried
	ErrNoMourners  Key = "no-mourners"  // nobody came
	ErrFuneralHeld Key = "funeral-held" // this death has had its funeral
	ErrWillRead    Key = "will-read"    // the will was carried out for this death
	ErrWillUnread  Key = "will-unread"  // an inheritance before the reading
	ErrRecorded    Key = "recorded"     // this death is in the graveyard
	ErrShort       Key = "short"        // too little coin; see Reason.Need and Reason.Have
	ErrNoItem      Key = "no-item"      // the purse lacks the item
	ErrNoFavor     Key = "no-favor"     // no such favor is held
	ErrNoLegacy    Key = "no-legacy"    // nothing is in trust for this heir
	ErrNoParty     Key = "no-party"     // a fresh start with no active character to match
	ErrMilestones  Key = "milestones"   // catching up in a game without XP
)

var english = map[Key]string{
	ErrMissing:     "is missing",
	ErrNegative:    "is negative",
	ErrOverflow:    "is too large",
	ErrText:        "has control characters or is not UTF-8",
	ErrUnknown:     "is not known",
	ErrDuplicate:   "is named twice",
	ErrConflict:    "contradicts another field",
	ErrSyntax:      "is not a sum such as 46 gp or 4 gp 6 sp",
	ErrAmbiguous:   "is ambiguous",
	ErrFraction:    "has a fraction of a copper piece",
	ErrNotDead:     "is not dead",
	ErrDead:        "is dead",
	ErrSelf:        "cannot be their own mourner, heir or successor",
	ErrNoBody:      "has not had their body recovered",
	ErrUnburied:    "has not been buried",
	ErrNoMourners:  "has no mourners",
	ErrFuneralHeld: "has already had a funeral for this death",
	ErrWillRead:    "has already had their will carried out",
	ErrWillUnread:  "has a will that has not been read",
	ErrRecorded:    "is already in the graveyard for this death",
	ErrShort:       "has too little coin",
	ErrNoItem:      "is not in the purse",
	ErrNoFavor:     "holds no such favor",
	ErrNoLegacy:    "has nothing held in trust for them",
	ErrNoParty:     "has no active character to match",
	ErrMilestones:  "needs XP, which milestones do not use",
}

// Error returns the key itself.
func (k Key) Error() string { return string(k) }

// A Reason is one cause of a [Refusal].
type Reason struct {
	Key   Key    `json:"key"`
	Field string `json:"field,omitzero"` // where the fault is, such as "will.gifts[0].to"
	Name  string `json:"name,omitzero"`  // the character, item or text at fault
	Need  Money  `json:"need,omitzero"`  // for ErrShort
	Have  Money  `json:"have,omitzero"`  // for ErrShort

	hint string
}

// Error gives the reason in English.
func (r Reason) Error() string {
	subject := r.Field
	if r.Name != "" {
		subject = fmt.Sprintf("%s %q", r.Field, r.Name)
	}
	s := strings.TrimSpace(subject + " " + english[r.Key])
	if r.Key == ErrShort {
		s += fmt.Sprintf(": %v of the %v needed", r.Have, r.Need)
	}
	if r.hint != "" {
		s += ": " + r.hint
	}
	return s
}

// Unwrap returns the reason's [Key].
func (r Reason) Unwrap() error { return r.Key }

// A Refusal is the error of a call that changed nothing. errors.Is finds the
// [Key] of any of its reasons, and errors.As the first [Reason].
type Refusal struct {
	Reasons []Reason `json:"reasons"`
}

// Error gives all the reasons in English, on one line.
func (r *Refusal) Error() string {
	parts := make([]string, len(r.Reasons))
	for i, reason := range r.Reasons {
		parts[i] = reason.Error()
	}
	return strings.Join(parts, "; ")
}

// Unwrap returns the reasons.
func (r *Refusal) Unwrap() []error {
	errs := make([]error, len(r.Reasons))
	for i, reason := range r.Reasons {
		errs[i] = reason
	}
	return errs
}

// faults gathers the reasons to refuse one call.
type faults []Reason

func (f *faults) when(wrong bool, key Key, field, name string) {
	if wrong {
		*f = append(*f, Reason{Key: key, Field: field, Name: name})
	}
}

// in adds the faults of a part, under the part's name.
func (f *faults) in(field string, part faults) {
	for _, r := range part {
		r.Field = strings.Trim(field+"."+r.Field, ".")
		*f = append(*f, r)
	}
}

// at adds the faults of one member of a list.
func (f *faults) at(list string, i int, member faults) {
	if len(member) > 0 {
		f.in(fmt.Sprintf("%s[%d]", list, i), member)
	}
}

func (f faults) err() error {
	if len(f) == 0 {
		return nil
	}
	return &Refusal{Reasons: f}
}
