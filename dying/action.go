package dying

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// An Action is one thing that befalls a creature, as data that JSON can store. The
// comment on each [Verb] constant says which fields it reads; any other is refused. A
// verb that an amendment adds may read them all.
type Action struct {
	Verb   Verb   `json:"verb"`
	Name   string `json:"name,omitzero"`
	Option string `json:"option,omitzero"`
	Amount int    `json:"amount,omitzero"`
	Max    int    `json:"max,omitzero"`
	Span   Span   `json:"span,omitzero"`
	Hit    Hit    `json:"hit,omitzero"`
	// Modifiers go with any verb, and apply to the saves that it causes. One
	// replaces the creature's standing modifiers from the same source.
	Modifiers []Modifier `json:"modifiers,omitzero"`
	// Args holds the further arguments of a verb that the rules add.
	Args json.RawMessage `json:"args,omitzero"`
	// At, with any verb, is the game time. The creature's clock advances to it first; a
	// clock that has never started begins there. While a turn is due, an At more than a
	// round ahead does not move the clock: the action still happens, and the clock catches
	// up once no turn is due.
	At *Seconds `json:"at,omitzero"`
}

// A Verb is the stable key of an action. Rules may add their own.
type Verb string

// The engine's verbs. Each comment names the fields of [Action] that the verb reads.
// Some are described at the [Game] method of the same name.
const (
	VerbDamage Verb = "damage"  // Hit
	VerbHeal   Verb = "heal"    // Amount
	VerbTempHP Verb = "temp-hp" // Amount; the larger amount is kept, unless Option is "replace"
	VerbDrop   Verb = "drop"    // to 0 hit points, without damage
	VerbKill   Verb = "kill"    // Name is the cause
	// VerbSync is for a host that keeps hit points itself. Amount is its hit points, which
	// may be negative, and Max any new base maximum. A rise is healing, and a fall is
	// damage, which the creature's temporary hit points do not absorb. Read HP back
	// afterwards. It cannot see a hit at 0: report that as damage.
	VerbSync Verb = "sync"

	VerbStartTurn Verb = "start-turn"
	VerbEndTurn   Verb = "end-turn"
	VerbPlayOut   Verb = "play-out"
	VerbFirstAid  Verb = "first-aid" // Amount is the helper's bonus, and Modifiers are theirs
	VerbStabilize Verb = "stabilize"
	// VerbCalledSave rolls a death save that some effect calls for, at the DC in
	// Amount or, without one, at the rules' own. It only reports whether the total
	// reached that, and counts nothing.
	VerbCalledSave Verb = "called-save"

	VerbWait      Verb = "wait" // Span.Time passes; or give only At
	VerbShortRest Verb = "short-rest"
	VerbLongRest  Verb = "long-rest" // Option may be "unfed"
	VerbExhaust   Verb = "exhaust"   // Amount levels, which may be negative
	VerbDrain     Verb = "drain"     // Amount off the maximum, which may be negative

	VerbTrauma     Verb = "trauma"     // a trauma roll
	VerbInjure     Verb = "injure"     // the row Name of the injury table, or else a rolled one
	VerbCure       Verb = "cure"       // Name is a lasting injury, a bane or one lost part
	VerbTrain      Verb = "train"      // the part Name, for Amount days; for an eye, Option may be "near" or "far"
	VerbProsthesis Verb = "prosthesis" // for one lost part Name
	VerbRegrow     Verb = "regrow"     // every lost part
	VerbRemains    Verb = "remains"    // Name is what is left of the dead: see [Remains]
	VerbRevive     Verb = "revive"     // package resurrection adds this one

	VerbGain   Verb = "gain"   // the feature Name, for any Span
	VerbLose   Verb = "lose"   // the feature Name
	VerbModify Verb = "modify" // Modifiers replace the standing ones from the source Name, for any Span

	VerbSet    Verb = "set"    // the counter Name, to Amount; or by it, if Option is "change"
	VerbRecord Verb = "record" // records a turn's death save without a roll; Option is "success" or "failure"
	// VerbAdopt brings a creature under these rules from others. It never kills,
	// wakes or stabilises. Counters, features and timers that these rules lack are
	// lost, and each tally stops short of its limit.
	VerbAdopt Verb = "adopt"
)

// The inner steps. An [Amendment] can block or change one, whatever action brought it
// on. The action's Name is the step's cause. A host cannot ask for one.
const (
	StepLoseHP    Verb = "lose-hp"   // Amount of Hit got past temporary hit points; it may be 0
	StepRegainHP  Verb = "regain-hp" // Amount, before the maximum caps it
	StepStabilize Verb = "become-stable"
	StepDie       Verb = "die"            // but not from a lost head or maximum, which nothing survives
	StepRevive    Verb = "return-to-life" // Amount is the casting's bonus
)

// Act does an action to c. Every other method that changes a creature is
// shorthand for it.
func (g *Game) Act(c *Creature, a Action) ([]Event, error) { return g.play(c, &a, nil) }

// Do is like [Game.Act], for a verb that the rules do not know: the function rule
// carries it out, as one of [Amendment.Actions] would.
func (g *Game) Do(c *Creature, a Action, rule func(*Call, *Action) error) ([]Event, error) {
	if rule == nil {
		return nil, Refuse(refusal.Invalid("rule", "missing", "there is nothing to do"))
	}
	return g.play(c, &a, &verb{name: a.Verb, cause: string(a.Verb), reads: anyField, rule: rule})
}

// Act does an action from within a hook, such as a drop, damage or a named
// injury. If the creature's state or the rules refuse it, it does nothing and
// returns why, and the call goes on. A hook cannot ask for a turn, a rest, time
// or an overrule.
func (x *Call) Act(a Action) error {
	v := x.find(a.Verb)
	if v.hostOnly || a.At != nil {
		x.refuse(refusal.Invalid("verb", "host-only", fmt.Sprintf("a hook cannot ask for %q, nor give the time", a.Verb)))
	}
	held, given := x.push(&a), x.given
	defer func() {
		x.pop()
		x.given = given
	}()
	if a.Modifiers != nil {
		x.given = a.Modifiers
	}
	if x.admit(v, held); x.faults == nil {
		undo := x.checkpoint()
		if x.faults.Join(x.carryOut(v, held)); x.faults != nil {
			x.restore(&undo)
		}
	}
	err := x.faults.Err()
	if x.faults = nil; errors.Is(err, ErrInvalid) {
		x.stop(err)
	}
	return err
}
