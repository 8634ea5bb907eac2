// Package variants builds a set of rules from its name. Most programs start here.
//
//	rules, err := variants.Parse("wounds+exhaustion")
//	game := rules.With(dice.Crypto()) // a *dying.Game
//
// Names are joined by +, in any order and letter case: at most one edition (srd-2014,
// the default, or srd-2024), at most one way of dying (standard, the default, wounds or
// darker), and any add-ons. [Names] lists them all, for a settings menu. The same names
// decide the rules of [Rules.Revival] and [Rules.Funeral]. A [Catalog] adds names of
// your own, and package gallery has one with more ways of dying. [Rules.Revive] brings
// back a dead character, and updates its creature, funeral record and grave together.
package variants
