package resurrection

import (
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
)

// The names of the standard spells.
const (
	Revivify         = "revivify"
	RaiseDead        = "raise-dead"
	Reincarnate      = "reincarnate"
	Resurrection     = "resurrection"
	TrueResurrection = "true-resurrection"
	Wish             = "wish"
	// GentleRepose is the cause of the events of [Rules.Repose]. It revives
	// nobody, so it is not among the Spells.
	GentleRepose = "gentle-repose"
)

// Standard returns an edition's spells and reincarnation table, with every
// variant off. For an unknown edition it returns the zero Rules, which are not
// valid.
func Standard(edition dying.Edition) Rules {
	table, ok := ancestries[edition]
	if !ok {
		return Rules{}
	}
	return Rules{KnowledgeLasts: dying.Day, ReposeLasts: 10 * dying.Day, Spells: spells, Ancestries: table}.Clone()
}

var spells = []Spell{
	{
		Name: Revivify, Level: 3, Limit: dying.Minute,
		Price: 300 * funeral.GP, Rare: Component{Name: "pristine", Title: "pristine diamonds", Count: 3},
		Needs: dying.Corpse, BarsOldAge: true,
	},
	{
		Name: RaiseDead, Level: 5, Limit: 10 * dying.Day,
		Price: 500 * funeral.GP, Rare: Component{Name: "royal", Title: "royal diamond", Count: 1},
		Needs: dying.Corpse, BarsUndead: true,
		Penalty: 4,
	},
	{
		Name: Reincarnate, Level: 5, Limit: 10 * dying.Day,
		Price: 1000 * funeral.GP, Rare: Component{Name: "oils", Title: "mystic oils", Count: 1, Buyable: true},
		Needs: dying.Piece, HumanoidOnly: true,
		FullHP: true, NewBody: true, Reincarnates: true,
	},
	{
		Name: Resurrection, Level: 7, Limit: 100 * dying.Year,
		Price: 1000 * funeral.GP, Rare: Component{Name: "perfect", Title: "perfect diamond", Count: 1},
		Needs: dying.Corpse, BarsOldAge: true, BarsUndead: true,
		FullHP: true, Penalty: 4, Regrow: true, TollAfter: dying.Year,
	},
	{
		Name: TrueResurrection, Level: 9, Limit: 200 * dying.Year,
		Price: 25_000 * funeral.GP, Rare: Component{Name: "astral", Title: "astral diamond", Count: 1},
		Needs: dying.NoRemains, BarsOldAge: true,
		FullHP: true, NewBody: true, EndsUndeath: true,
	},
	{ // A wish duplicates resurrection, and waives its component and the body.
		Name: Wish, Level: 9, Limit: 100 * dying.Year,
		Needs: dying.NoRemains, BarsOldAge: true, BarsUndead: true,
		FullHP: true, Penalty: 4, Regrow: true, TollAfter: dying.Year,
	},
}

var ancestries = map[dying.Edition][]Ancestry{
	dying.SRD2014: {
		{1, 4, "dragonborn"},
		{5, 13, "hill-dwarf"},
		{14, 21, "mountain-dwarf"},
		{22, 25, "dark-elf"},
		{26, 34, "high-elf"},
		{35, 42, "wood-elf"},
		{43, 46, "forest-gnome"},
		{47, 52, "rock-gnome"},
		{53, 56, "half-elf"},
		{57, 60, "half-orc"},
		{61, 68, "lightfoot-halfling"},
		{69, 76, "stout-halfling"},
		{77, 96, "human"},
		{97, 100, "tiefling"},
	},
	dying.SRD2024: {
		{From: 1, To: 1},
		{2, 2, "dragonborn"},
		{3, 3, "dwarf"},
		{4, 4, "elf"},
		{5, 5, "gnome"},
		{6, 6, "goliath"},
		{7, 7, "halfling"},
		{8, 8, "human"},
		{9, 9, "orc"},
		{10, 10, "tiefling"},
	},
}
