// Package resurrection brings back the dead.
//
//	rules := resurrection.Standard(dying.SRD2024)
//	events, err := rules.Cast(game, &hero, resurrection.Casting{Spell: "raise dead"})
//
// It has revivify, raise dead, reincarnate, resurrection, true resurrection and
// wish, and gentle repose in [Rules.Repose]. Like any engine call, a casting
// happens whole, or it returns a [*dying.Refusal] with every reason that applies
// and spends nothing. [Rules.Options] tells which spells can still bring a
// creature back, at what cost and for how long, and why the others cannot.
//
// [Rules] are plain data. Switch on rare components, lost knowledge or no
// resurrection, or replace the tables, in Go or from JSON.
//
// Spell slots, casting times, the caster's purse and an ancestry's traits are left to
// your program: the events say what to apply. Pass the casting time with
// [dying.Game.Elapse] first, since limits are checked as the spell takes effect.
package resurrection
