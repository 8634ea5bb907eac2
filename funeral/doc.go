// Package funeral settles the affairs of a dead character: the funeral, the
// will, the graveyard and the character who comes next.
//
//	service, err := funeral.Rules{}.Hold(&dead, funeral.Plan{Spend: 46 * funeral.GP}, &mira, &oren)
//
// The rules are those of "Giffyglyph's Darker Dungeons", by Giffyglyph.
//
// # With your own character model
//
// Keep an [Affairs] beside each of your characters. For a call, put it in a
// [Character] with the name, level and XP; afterwards, copy the XP and the
// Affairs back. A call looks only at the characters that it is given.
//
//   - [Rules.Hold] holds a funeral, which buys XP or, with milestones, favors
//     for [Character.SpendFavor].
//   - [Character.WriteWill] and [Character.ReadWill] pass on coin and items.
//     [Character.PayTrust] and [Character.ReleaseTrust] settle what was left to
//     someone absent.
//   - [Graveyard.Add] records a death, and [Character.Revive] ends one.
//   - [Rules.Begin] starts the next character, and [AwardXP] lets one who
//     starts at level 1 catch up.
//
// # Promises
//
// A call happens whole or not at all. Its error is the library's one kind, a
// [*refusal.Refusal], with every fault that applies. Its result is data with a JSON
// form, and a String method that gives one fact to a line.
//
// Every value can be stored with encoding/json; call Validate on what you load. Apart
// from a [Graveyard], no call writes to memory that a copy shares, so assignment takes
// a snapshot and assigning it back is an undo.
//
// An heir, payer or item is found whatever the letter case, the spacing, a hyphen
// for a space, or the shape of an apostrophe. Accented letters are compared as
// they are encoded, so a host that takes typed text should normalize it to NFC.
//
// # Rulings
//
//   - XP that does not split evenly stays with the dead character, as does XP
//     that nobody bought. What is handed out leaves them, so that a revival
//     cannot count it twice.
//   - A funeral share is handed over, not earned, so catching up does not
//     double it.
//   - A milestone funeral that costs too little is still the one funeral.
//   - A will is used up by its reading, so that a second death does not pay its
//     gifts again. Finding no will uses nothing up: one can still be written.
//   - What is left to someone absent, such as a temple or a character not yet
//     made, is held in trust until it is paid.
//   - Catching up goes on while no other active character has a known level.
//
// # The game master's calls
//
// The package does not judge whether a new character who inherits is known or
// related to the old one, whether a henchman may step up as the new character,
// what a favor can do, or which magic items a fresh start brings.
package funeral
