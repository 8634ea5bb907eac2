package table

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// An Audience is who is being told.
type Audience uint8

// The audiences.
const (
	Players Audience = iota
	GameMaster
)

var audiences = [...]Audience{Players, GameMaster}

// A Reply is what came of a command. It holds secrets: give players only
// Players and Prompts. Where nothing is secret the two lists share their entries,
// and so they do for a player's query or preview.
type Reply struct {
	Verb string `json:"verb,omitzero"` // empty for a blank line or a comment
	// Changed says that the table should be saved and shown afresh.
	Changed    bool    `json:"changed,omitzero"`
	Preview    bool    `json:"preview,omitzero"` // the entries have not happened
	GameMaster []Entry `json:"gameMaster,omitzero"`
	Players    []Entry `json:"players,omitzero"`
	// Prompts are the rolls that the command now waits for, or that "show" displays.
	// To make a stale or doubled click do nothing, answer with the prompt's Who as
	// the name and its ID as the option "id".
	Prompts []*dying.Prompt `json:"prompts,omitzero"`

	typed bool
}

// markSecrets marks the game master's entries that the players lack.
func (r *Reply) markSecrets() {
	if len(r.GameMaster) == 0 || len(r.Players) > 0 && &r.Players[0] == &r.GameMaster[0] {
		return
	}
	public := map[string][]Entry{}
	for _, e := range r.Players {
		public[e.Who] = append(public[e.Who], e)
	}
	for i, e := range r.GameMaster {
		told := public[e.Who]
		if at := slices.IndexFunc(told, func(p Entry) bool { return reflect.DeepEqual(p, e) }); at < 0 {
			r.GameMaster[i].Secret = true
		} else {
			public[e.Who] = told[at+1:]
		}
	}
}

// For returns the entries for an audience.
func (r Reply) For(a Audience) []Entry {
	if a == GameMaster {
		return r.GameMaster
	}
	return r.Players
}

func (r *Reply) add(a Audience, e Entry) {
	if a == GameMaster {
		r.GameMaster = append(r.GameMaster, e)
	} else {
		r.Players = append(r.Players, e)
	}
}

// Lines returns the reply in English, for an audience. If the command was a
// typed line, a prompt also says what to type.
func (r Reply) Lines(a Audience) []string {
	var lines []string
	if r.Preview {
		lines = append(lines, "Preview only; nothing has changed.")
	}
	for _, e := range r.For(a) {
		lines = append(lines, strings.Split(e.String(), "\n")...)
		if p, ok := e.Data.(*dying.Prompt); ok && r.typed && e.Kind == KindPrompt {
			lines[len(lines)-1] += ": answer " + typed(e.Who) + " " + faceList(p)
		}
	}
	if len(r.For(a)) == 0 && r.Verb != "" {
		lines = append(lines, "Nothing happens.")
	}
	return lines
}

// String returns the game master's lines.
func (r Reply) String() string { return strings.Join(r.Lines(GameMaster), "\n") }

// An Entry is one thing that a command did or found. Its Kind says which fields
// it uses, and String gives it in English, in one line or several.
type Entry struct {
	Kind  Kind         `json:"kind"`
	Who   string       `json:"who,omitzero"` // the creature, if it is about one
	Event *dying.Event `json:"event,omitzero"`
	Name  string       `json:"name,omitzero"`
	Value int64        `json:"value,omitzero"`
	Data  any          `json:"data,omitzero"`
	// Secret marks an entry of the game master's that was kept from the players.
	Secret bool `json:"secret,omitzero"`
}

// MarshalJSON writes the fields, and the English as "text".
func (e Entry) MarshalJSON() ([]byte, error) {
	type fields Entry
	return json.Marshal(struct {
		fields
		Text string `json:"text"`
	}{fields(e), e.String()})
}

// A Kind is a stable key for an [Entry].
type Kind string

// The kinds of entry. A type in a comment is that of Data.
const (
	KindEvent   Kind = "event"   // Event
	KindRolled  Kind = "rolled"  // dice.Result, for the amount or option Name
	KindRefused Kind = "refused" // *dying.Refusal, of one part of a command; Name may be "short", "long" or "odds"

	KindPrompt    Kind = "prompt"     // *dying.Prompt
	KindCancelled Kind = "cancelled"  // the prompt whose ID is Value
	KindAssumed   Kind = "assumed"    // dice.Result: a preview takes an amount's dice at their highest
	KindWouldRoll Kind = "would-roll" // *dying.Prompt: the roll at which a preview stops

	KindAdded      Kind = "added" // with Value hit points
	KindRemoved    Kind = "removed"
	KindOwner      Kind = "owner"      // is now Name
	KindLevel      Kind = "level"      // is now Value
	KindInitiative Kind = "initiative" // is now Value
	KindOwnDice    Kind = "own-dice"   // Name is "none", "saves" or "all"
	KindSecret     Kind = "secret"     // Name is "on" or "off"
	KindRevealed   Kind = "revealed"   // for players, the events that were kept from them follow

	KindRound  Kind = "round"  // Value begins
	KindTurn   Kind = "turn"   // in round Value
	KindPeace  Kind = "peace"  // the fight ends, in round Value
	KindWaited Kind = "waited" // Value seconds pass; dying.Seconds, the clock afterwards

	KindRules     Kind = "rules"      // Name; if they were only asked for, []variants.Name
	KindCarriesOn Kind = "carries-on" // Card, of a creature that is down as the rules change
	KindUndone    Kind = "undone"     // Step
	KindRedone    Kind = "redone"     // Step
	KindHistory   Kind = "history"    // History

	KindTable  Kind = "table"  // Snapshot, without its History
	KindCard   Kind = "card"   // Card
	KindOdds   Kind = "odds"   // odds.Odds
	KindSpells Kind = "spells" // []resurrection.Option
	KindVerbs  Kind = "verbs"  // []Verb
	KindVerb   Kind = "verb"   // Verb

	KindFuneral   Kind = "funeral"   // funeral.Service
	KindWill      Kind = "will"      // funeral.Will, as it now stands
	KindReading   Kind = "reading"   // funeral.Reading
	KindForfeited Kind = "forfeited" // funeral.Purse, which has left with a creature that was removed
	KindClaimed   Kind = "claimed"   // funeral.Legacy, left by Name
	KindPurse     Kind = "purse"     // funeral.Purse, as it now stands
	KindFavor     Kind = "favor"     // funeral.SpentFavor
	KindAward     Kind = "award"     // funeral.Award
	KindGraves    Kind = "graves"    // []funeral.Grave
	KindBeginning Kind = "beginning" // funeral.Start
)
