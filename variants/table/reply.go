package table

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A Reply is what came of a command. It holds secrets: give each audience only
// what [Reply.For] returns, and Prompts. Where nothing is secret the lists share
// their entries. For a player's query or preview, GameMaster is only what that
// player may see.
type Reply struct {
	Verb string `json:"verb,omitzero"` // empty for a blank line or a comment
	// Changed says that the table should be saved and shown afresh.
	Changed bool `json:"changed,omitzero"`
	Preview bool `json:"preview,omitzero"` // the entries have not happened
	// Private says that the command's arguments must be kept from the other
	// players: it is about a purse, a will, or a creature whose saves are secret.
	Private bool `json:"private,omitzero"`
	Typed   bool `json:"typed,omitzero"` // the command was a line, so Lines says what to type next

	GameMaster []Entry      `json:"gameMaster,omitzero"`
	Players    []Entry      `json:"players,omitzero"`
	Owned      []OwnedEntry `json:"owned,omitzero"`
	// Prompts are the rolls that the command now waits for, or that "show" displays.
	// To make a stale or doubled click do nothing, answer with the prompt's Who as
	// the name and its ID as the option "id".
	Prompts []*dying.Prompt `json:"prompts,omitzero"`
}

// An OwnedEntry replaces the entry at index At of [Reply.Players], for the player who
// is Owner. [Reply.For] applies it.
type OwnedEntry struct {
	Owner string `json:"owner"`
	At    int    `json:"at"`
	Entry Entry  `json:"entry"`
}

// For returns the entries for an audience.
func (r Reply) For(a Audience) []Entry {
	if a == GameMaster {
		return r.GameMaster
	}
	if a == Players || r.Owned == nil {
		return r.Players
	}
	entries := slices.Clone(r.Players)
	for _, o := range r.Owned {
		if a.actsFor(o.Owner) && o.At >= 0 && o.At < len(entries) {
			entries[o.At] = o.Entry
		}
	}
	return entries
}

// Lines returns the reply in English, for an audience.
func (r Reply) Lines(a Audience) []string {
	var lines []string
	for _, e := range r.For(a) {
		lines = append(lines, strings.Split(e.String(), "\n")...)
		if p, ok := e.Data.(*dying.Prompt); ok && r.Typed && e.Kind == KindPrompt {
			lines[len(lines)-1] += ": " + howToAnswer(e.Who, p)
		}
	}
	if len(r.For(a)) == 0 && r.Verb != "" {
		lines = append(lines, Entry{Kind: KindUnchanged}.String())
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
	Value int64        `json:"value"`
	Data  any          `json:"data,omitzero"`
	// Secret marks an entry of the game master's that was kept from the players.
	Secret bool `json:"secret,omitzero"`
	// Private marks one that was kept from them only because it shows a purse or a will.
	// The creature's owner is told it too.
	Private bool `json:"private,omitzero"`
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
	KindEvent   Kind = "event"   // see the entry's Event
	KindRolled  Kind = "rolled"  // dice.Result, for the amount or option Name
	KindRefused Kind = "refused" // *dying.Refusal, of one part of a command; Name may be "short", "long", "odds" or "spells"

	KindPreview     Kind = "preview"      // the first entry of every preview
	KindWouldReveal Kind = "would-reveal" // in a preview: the command would reveal a secret creature
	KindWouldHide   Kind = "would-hide"   // in the players' preview: what would come of it is a secret
	KindUnchanged   Kind = "unchanged"    // the command did nothing, and is no undo step
	KindCritical    Kind = "critical"     // the damage dice are rolled twice
	KindReadAs      Kind = "read-as"      // string: the word after the item Name, which was read as a flag
	KindPrivate     Kind = "private"      // the players' stand-in for an entry about a "purse" or a "will", as Name says

	KindPrompt    Kind = "prompt"     // *dying.Prompt
	KindCancelled Kind = "cancelled"  // []dying.Event that are taken back; Value is the prompt's ID, and Name the action's verb
	KindAssumed   Kind = "assumed"    // dice.Result: a preview takes an amount's dice at their highest
	KindWouldRoll Kind = "would-roll" // *dying.Prompt: the roll at which a preview stops

	KindAdded      Kind = "added" // Who joins, with Value hit points
	KindRemoved    Kind = "removed"
	KindRenamed    Kind = "renamed"    // the creature Name is now called Who
	KindOwner      Kind = "owner"      // the owner is now Name
	KindLevel      Kind = "level"      // the level is now Value
	KindInitiative Kind = "initiative" // float64: the initiative; Value is its whole part
	KindOwnDice    Kind = "own-dice"   // Name is "none", "saves" or "all"
	KindSecret     Kind = "secret"     // Name is "on" or "off"
	KindRevealed   Kind = "revealed"   // for players, the events that were kept from them follow

	KindRound     Kind = "round"      // round Value begins
	KindTurn      Kind = "turn"       // Who takes a turn, in round Value
	KindPeace     Kind = "peace"      // the fight ends, in round Value
	KindTurnWaits Kind = "turn-waits" // the turn passes on once Who has rolled
	KindRestGap   Kind = "rest-gap"   // Value seconds must pass before Who can take another long rest
	KindWaited    Kind = "waited"     // dying.Seconds: the clock, after Value seconds have passed

	KindRules     Kind = "rules"      // the rules are Name; for a bare "rules", []variants.Name lists the choices
	KindHouseGone Kind = "house-gone" // the house rules Name have been replaced
	KindCarriesOn Kind = "carries-on" // Card, of a creature that is down as the rules change
	KindUndone    Kind = "undone"     // Step
	KindRedone    Kind = "redone"     // Step
	KindRestored  Kind = "restored"   // Card, of a creature as undo or redo has left it
	KindRedoLost  Kind = "redo-lost"  // Value steps can no longer be redone after a player's command
	KindHistory   Kind = "history"    // History

	KindTable  Kind = "table"  // Snapshot, without its History
	KindCard   Kind = "card"   // Card
	KindOdds   Kind = "odds"   // odds.Odds
	KindSpells Kind = "spells" // []resurrection.Option
	KindVerbs  Kind = "verbs"  // []Verb
	KindVerb   Kind = "verb"   // Verb

	KindFuneral     Kind = "funeral"      // funeral.Service
	KindWill        Kind = "will"         // funeral.Will, as it now stands; Name is "read" once it has been carried out
	KindReading     Kind = "reading"      // funeral.Reading
	KindForfeited   Kind = "forfeited"    // funeral.Purse, which has left with a creature that was removed
	KindClaimed     Kind = "claimed"      // funeral.Payout, of a trust left by Name
	KindPurse       Kind = "purse"        // funeral.Purse, as it now stands
	KindFavor       Kind = "favor"        // funeral.SpentFavor
	KindAward       Kind = "award"        // funeral.Award
	KindCaughtUp    Kind = "caught-up"    // Who has reached the party's level, so XP is no longer doubled
	KindSecretGrave Kind = "secret-grave" // the grave of one who was removed waits for "reveal"
	KindGraves      Kind = "graves"       // []funeral.Grave
	KindBeginning   Kind = "beginning"    // funeral.Start
)
