package main

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// A reply is for the host and the game master. Players may see Prompt and Public.
type reply struct {
	Creature dying.Creature `json:"creature"`
	Seat     live.Seat      `json:"seat"`
	Dice     *seededDice    `json:"dice,omitzero"`
	Prompt   *prompt        `json:"prompt,omitzero"`
	report
	Public    publicReport   `json:"public"`
	Refused   *dying.Refusal `json:"refused,omitzero"`
	Discarded *discarded     `json:"discarded,omitzero"`
}

// A report is what happened, and how the creature is now. Its lists are never null.
type report struct {
	Events     []dying.Event      `json:"events"`
	Status     dying.Status       `json:"status"`
	HP         int                `json:"hp"`
	MaxHP      int                `json:"maxHP"`
	Tallies    []dying.Count      `json:"tallies"`
	Effects    []wordedEffect     `json:"effects"`
	Conditions []effect.Condition `json:"conditions"`
	CanAct     bool               `json:"canAct"`
}

type publicReport struct {
	report
	Hidden   bool           `json:"hidden"`
	Creature dying.Creature `json:"creature"` // for the queries that players ask
}

type discarded struct {
	Action *dying.Action `json:"action,omitzero"`
	Events []dying.Event `json:"events"`
}

// These add the English of a String method, which other languages cannot call.
type (
	prompt struct {
		*dying.Prompt
		Text string `json:"text"`
	}
	wordedEffect struct {
		effect.Effect
		Text string `json:"text"`
	}
)

func newReply(rules *variants.Rules, r *request, out live.Outcome, cancelled *live.Waiting) *reply {
	c, now, view := *r.Creature, r.Seat.Now(*r.Creature), r.Seat.View(*r.Creature)
	whole := newReport(rules, now, out.Events)
	public := whole
	if view.Hidden || view.Creature != now || !slices.Equal(out.Public, out.Events) {
		public = newReport(rules, view.Creature, out.Public)
	}
	re := &reply{
		Creature: c, Seat: r.Seat, Dice: r.Dice, Refused: out.Refused,
		report: whole, Public: publicReport{public, view.Hidden, view.Creature},
	}
	if re.Public.Status = view.Status; view.Hidden {
		re.Public.Tallies = []dying.Count{} // the view's are from before the fall
	}
	if p := r.Seat.Pending(); p != nil {
		re.Prompt = &prompt{p, p.String()}
	}
	if cancelled != nil {
		re.Discarded = &discarded{cancelled.Action, worded(cancelled.Events)}
	}
	return re
}

func newReport(rules *variants.Rules, c dying.Creature, events []dying.Event) report {
	fx := rules.Effects(c)
	tallies := slices.DeleteFunc(rules.Tallies(c), func(t dying.Count) bool { return t.Label == "" || t.Value == 0 })
	return report{
		Events: worded(events), Status: c.Status(), HP: c.HP, MaxHP: rules.MaxHP(c), Tallies: notNil(tallies),
		Effects:    each(fx, func(e effect.Effect) wordedEffect { return wordedEffect{e, e.String()} }),
		Conditions: notNil(fx.Conditions()), CanAct: fx.CanAct(),
	}
}

// worded returns the events, each with its line of English in Text.
func worded(events []dying.Event) []dying.Event {
	return each(events, func(e dying.Event) dying.Event {
		e.Text = e.String()
		return e
	})
}

func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

func notNil[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
