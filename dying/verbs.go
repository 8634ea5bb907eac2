package dying

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// A verb is how one kind of action is checked and done.
type verb struct {
	name     Verb
	cause    string // of its events
	reads    fields
	options  []string
	hostOnly bool
	check    func(*Call, *Action) // adds faults, and changes nothing
	do       func(*Call, *Action)

	// A verb that rules add has a rule in place of check and do.
	rule  func(*Call, *Action) error
	owner *amendment
}

// fields is a set of the fields of an Action, in the order of fieldNames.
type fields uint8

const (
	name fields = 1 << iota
	option
	amount
	maximum
	span
	hit
	args

	anyField = args<<1 - 1
)

var fieldNames = []string{"name", "option", "amount", "max", "span", "hit", "args"}

func (a *Action) fields() (set fields) {
	for i, given := range [...]bool{a.Name != "", a.Option != "", a.Amount != 0, a.Max != 0, a.Span != Span{}, a.Hit != Hit{}, a.Args != nil} {
		if given {
			set |= 1 << i
		}
	}
	return set
}

// bare reports whether the action is only a verb, as most turns are.
func (a *Action) bare() bool {
	return len(a.Name)|len(a.Option)|a.Amount|a.Max|len(a.Modifiers)|len(a.Args) == 0 && a.Span == Span{} && a.Hit == Hit{}
}

// verbRouse is what first aid becomes for a creature knocked out above 0 hit
// points, so that rules against stabilising leave it alone.
const verbRouse Verb = "rouse"

// verbs has the commonest first, starting with the two turns, since it is searched in order.
var verbs = []*verb{
	{name: VerbStartTurn, cause: causeTurn, hostOnly: true, do: plain((*Call).startTurn)},
	{name: VerbEndTurn, cause: causeTurn, hostOnly: true, do: plain((*Call).endTurn)},
	{name: VerbDamage, cause: causeDamage, reads: hit, check: checkDamage, do: doDamage},
	{name: VerbHeal, cause: causeHealing, reads: amount, check: checkGift, do: func(x *Call, a *Action) { x.Regain(a.Amount) }},
	{name: VerbWait, cause: causeTime, reads: span, hostOnly: true, check: checkWait, do: doWait},
	{name: VerbPlayOut, cause: causeTurn, hostOnly: true, do: plain((*Call).playOut)},
	{name: VerbTempHP, cause: causeHost, reads: amount | option, options: []string{"replace"}, check: checkGift, do: doTempHP},
	{name: VerbDrop, cause: causeHost, check: needs(Up), do: func(x *Call, _ *Action) { x.drop(Drop{From: Up}) }},
	{name: VerbKill, cause: causeHost, reads: name, check: checkKill, do: func(x *Call, a *Action) { x.Die(a.Name) }},
	{name: VerbSync, cause: causeHost, reads: amount | maximum, check: checkSync, do: doSync},
	{name: VerbFirstAid, cause: PurposeFirstAid, reads: amount, check: checkFirstAid, do: doFirstAid},
	{name: verbRouse, cause: PurposeFirstAid, reads: amount, check: checkRouse, do: doRouse},
	{name: VerbStabilize, cause: causeKit, check: checkFirstAid, do: func(x *Call, _ *Action) { x.Stabilize() }},
	{name: VerbCalledSave, cause: causeHost, reads: amount, check: checkGift, do: doCalledSave},
	{name: VerbShortRest, cause: CauseRest, hostOnly: true, check: checkRest, do: plain((*Call).shortRest)},
	{name: VerbLongRest, cause: CauseRest, reads: option, options: []string{"unfed"}, hostOnly: true, check: checkRest, do: doLongRest},
	{name: VerbExhaust, cause: causeHost, reads: amount, check: alive, do: func(x *Call, a *Action) { x.Add(Exhaustion, a.Amount) }},
	{name: VerbDrain, cause: causeHost, reads: amount, do: func(x *Call, a *Action) { x.Add(Drain, a.Amount) }},
	{name: VerbTrauma, cause: causeHost, check: alive, do: plain((*Call).Trauma)},
	{name: VerbInjure, cause: causeHost, reads: name, check: checkInjure, do: doInjure},
	{name: VerbCure, cause: causeOverrule, reads: name, check: checkCure, do: doCure},
	{name: VerbTrain, cause: causeHost, reads: name | amount | option, options: []string{"near", "far"}, check: checkTrain, do: doTrain},
	{name: VerbProsthesis, cause: causeHost, reads: name, check: checkProsthesis, do: doProsthesis},
	{name: VerbRegrow, cause: causeHost, check: alive, do: func(x *Call, _ *Action) { x.mend(x.c.Body.Regrow) }},
	{name: VerbRemains, cause: causeHost, reads: name, check: checkRemains, do: doRemains},
	{name: VerbGain, cause: causeHost, reads: name | span, check: checkFeature, do: doGain},
	{name: VerbLose, cause: causeHost, reads: name, check: checkFeature, do: func(x *Call, a *Action) { x.SetFeature(a.Name, false) }},
	{name: VerbModify, cause: causeHost, reads: name | span, check: checkModify, do: doModify},
	{name: VerbSet, cause: causeOverrule, reads: name | amount | option, options: []string{"change"}, hostOnly: true, check: checkSet, do: doSet},
	{name: VerbRecord, cause: causeOverrule, reads: option, options: verdicts, hostOnly: true, check: checkRecord, do: doRecord},
	{name: VerbAdopt, cause: causeRulesChanged, hostOnly: true, do: func(*Call, *Action) {}}, // done before the creature is validated
}

func plain(do func(*Call)) func(*Call, *Action) { return func(x *Call, _ *Action) { do(x) } }

func needs(s Status) func(*Call, *Action) { return func(x *Call, _ *Action) { x.need(s) } }

func alive(x *Call, _ *Action) { x.needAlive() }

// find returns a verb of the rules, or stops the call.
func (x *Call) find(name Verb) *verb {
	for _, v := range x.rules.verbs {
		if v.name == name {
			return v
		}
	}
	x.stopAtUnknownVerb(name)
	return nil
}

func (x *Call) stopAtUnknownVerb(name Verb) {
	var known []string
	for _, v := range x.rules.verbs {
		known = append(known, string(v.name))
	}
	x.refuse(refusal.Unknown("verb", string(name), known))
}

// admit adds every fault that stands in an action's way.
func (x *Call) admit(v *verb, a *Action) {
	x.checkArguments(v, a)
	if !x.intercepts && a.Verb != VerbGain {
		return
	}
	if err := x.forbidden(a); err != nil {
		if v.rule != nil && x.faults == nil { // the refusal also lists the faults that the verb's own function finds
			var own error
			x.probe(func() { own = v.rule(x, a) })
			x.faults.Join(own)
		}
		x.faults.Join(err)
	}
}

func (x *Call) checkArguments(v *verb, a *Action) {
	if !a.bare() {
		x.checkFields(v, a)
	}
	if v.check != nil {
		v.check(x, a)
	}
	if v.owner != nil {
		x.needFeatureOf(v.owner)
	}
}

// needFeatureOf adds a fault if an amendment is a feature that the creature
// lacks, or comes with the way of dying of one.
func (x *Call) needFeatureOf(a *amendment) {
	var lacks string
	if !x.has(a) {
		lacks = a.Name
	} else if a.under != nil && a.under != x.way && !slices.ContainsFunc(x.rules.amendments, func(b *amendment) bool { return b.Name == a.Name && b.under == x.way }) {
		lacks = a.under.feature
	}
	if lacks != "" {
		x.faults.Add(Fault{Reason: ErrNotEligible, Key: "no-feature", Name: lacks, Text: "the creature does not have " + words(lacks)})
	}
}

func (x *Call) checkFields(v *verb, a *Action) {
	f := &x.faults
	for unread := a.fields() &^ v.reads; unread != 0; unread &= unread - 1 {
		field := fieldNames[bits.TrailingZeros8(uint8(unread))]
		f.Add(refusal.Invalid(field, "not-applicable", fmt.Sprintf("%s does nothing in the action %s", field, v.name)))
	}
	if a.Option != "" && v.options != nil {
		f.OneOf("option", a.Option, v.options)
	}
	if v.rule != nil {
		f.Text("name", a.Name, refusal.MaxName)
	}
	if a.Amount < -MaxAmount || a.Amount > MaxAmount {
		f.Within("amount", a.Amount, -MaxAmount, MaxAmount)
		x.proceed()
	}
	a.Span.check(f, "span")
	checkModifiers(f, a.Modifiers)
}

// carryOut does an action that was admitted, unless an amendment takes it over.
// The error is that of a verb that the rules add.
func (x *Call) carryOut(v *verb, a *Action) error {
	if x.intercepts {
		modified := a.Modifiers != nil
		if x.before(a) {
			return nil
		}
		if a.Verb != v.name {
			x.faults.Add(refusal.Invalid("verb", "changed", "a Before hook cannot change the verb: use Call.Act, and return true"))
		}
		x.checkArguments(v, a)                                         // they may have been changed, and so may the creature
		if x.faults != nil && !errors.Is(x.faults.Err(), ErrInvalid) { // what the hooks did stands
			e := x.event(EventBlocked)
			e.Cause, e.Name, x.faults = string(x.faults[0].Reason), string(v.name), nil
			return nil
		}
		x.proceed()
		if modified || a.Modifiers != nil {
			x.given = a.Modifiers
		}
	}
	if v.rule != nil {
		return v.rule(x, a)
	}
	v.do(x, a)
	return nil
}
