package table

import (
	"cmp"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

func (p *Param) of(choices func(*variants.Rules) []string) *Param {
	p.fromRules = choices
	return p
}

func each(kind Form, names ...string) (all []Param) {
	for _, name := range names {
		all = append(all, *optional(name, kind))
	}
	return all
}

func advanced(params ...[]Param) []Param {
	all := slices.Concat(params...)
	for i := range all {
		all[i].Advanced = true
	}
	return all
}

func spellNames(r *variants.Rules) (names []string) {
	for _, s := range r.Revival().Spells {
		names = append(names, s.Name)
	}
	return names
}

func injuryNames(r *variants.Rules) (names []string) {
	for _, row := range r.Settings().Injuries {
		if !slices.Contains(names, row.Name) {
			names = append(names, row.Name)
		}
	}
	return names
}

func featureNames(r *variants.Rules) []string { return r.Features() }

func counterNames(r *variants.Rules) []string {
	return append([]string{dying.HP, dying.MaxHP, dying.TempHP, dying.Drain, dying.Successes, dying.Failures, dying.Wounds,
		dying.Exhaustion, dying.RevivalPenalty, dying.XP}, r.Settings().Counters...)
}

var (
	rollFlags   = []string{"adv", "dis"}
	rollOptions = each(Dice, "bonus")
	hitFlags    = []string{"crit", "fumble", "close", "knockout", "radiant", "disintegrate", "adv", "dis"}
	idOption    = []Param{*optional("id", Number).hostOnly()}
	ownDice     = []string{"none", "saves", "all"}

	// partOptions spell body= as case files do. They are not listed, to keep forms short.
	partOptions = each(Number, "heads", "tongues", "noses", "eyes", "ears", "arms", "legs")

	creatureFlags   = []string{"monster", "construct", "undead", "non-humanoid", "headless", "secret"}
	creatureOptions = slices.Concat([]Param{*required("max", Dice).or("hp")}, each(Number, "hp", "con"), each(Dice, "init"),
		[]Param{*optional("dice", Choice, ownDice...), *optional("owner", Player)},
		advanced(each(Number, "speed", "exhaustion", "con-save", "str", "dex", "int", "wis", "cha"), each(Body, "body")))
)

var allVerbs = slices.Concat(
	group("table",
		Verb{Name: "add", Creature: NewName, do: (*call).add, Flags: creatureFlags,
			Options: slices.Concat(creatureOptions, each(Number, "level"), advanced(each(Number, "xp"), each(Money, "coin"))),
			Summary: "Add a creature. Its abilities are modifiers, not scores.",
			Example: "add Mira max=20 con=2 level=5 xp=460 lucky"},
		Verb{Name: "remove", Creature: RequiredName, Flags: []string{"forfeit"}, do: (*call).remove,
			Summary: "Take a creature off the table, with what it owns. Its grave stays. forfeit gives up what its will holds in trust.", Example: "remove Mira"},
		Verb{Name: "show", Creature: OptionalName, do: (*call).show, Query: true,
			Summary: "Show one creature, or everyone in turn order.", Example: "show Mira"},
		Verb{Name: "owner", Creature: RequiredName, Value: optional("player", Player), do: (*call).setOwner,
			Summary: "Say which player may roll for a creature, or that none may.", Example: "owner Mira alex"},
		Verb{Name: "help", Value: optional("verb", Text), do: (*call).help, Query: true,
			Summary: "List the commands, or explain one.", Example: "help damage"},
	),
	group("hit-points",
		Verb{Name: "damage", Creature: RequiredName, Value: required("amount", Dice), Flags: hitFlags, Options: rollOptions, do: (*call).damage,
			Summary: "Deal damage, after resistances. Advantage and any bonus are for any save that it causes.", Example: "damage Mira 2d6+3 crit"},
		Verb{Name: "heal", Creature: RequiredName, Value: required("amount", Dice), do: (*call).heal,
			Summary: "Restore hit points.", Example: "heal Mira 1d8+3"},
		Verb{Name: "temp", Creature: RequiredName, Value: required("amount", Dice), Flags: []string{"replace"}, do: (*call).heal,
			Summary: "Give temporary hit points. The larger amount stays, unless you replace it.", Example: "temp Mira 5"},
		Verb{Name: "drop", Creature: RequiredName, Flags: rollFlags, Options: rollOptions, do: (*call).plain,
			Summary: "Take a creature to 0 hit points without damage.", Example: "drop Mira"},
		Verb{Name: "kill", Creature: RequiredName, Value: optional("cause", Text), Flags: []string{"unwarded"}, do: (*call).kill,
			Summary: "Kill without damage: by a spell, which Death Ward cancels, or old-age, or any other cause. unwarded says that it is no spell.", Example: "kill Mira old-age"},
		Verb{Name: "exhaust", Creature: RequiredName, Value: optional("levels", Number), do: (*call).exhaust,
			Summary: "Add a level of exhaustion, or several. A negative number removes them.", Example: "exhaust Mira 2"},
		Verb{Name: "drain", Creature: RequiredName, Value: required("amount", Dice), do: (*call).drain,
			Summary: "Lower the hit point maximum. A negative amount restores it.", Example: "drain Mira 7"},
		Verb{Name: "maxhp", Creature: RequiredName, Value: required("amount", Dice), do: (*call).heal,
			Summary: "Set the base hit point maximum.", Example: "maxhp Mira 27"},
	),
	group("dying",
		Verb{Name: "start", Creature: RequiredName, Flags: rollFlags, Options: rollOptions, do: (*call).plain,
			Summary: "Start a creature's turn, outside the turn order.", Example: "start Mira adv bonus=1d4"},
		Verb{Name: "end", Creature: RequiredName, Flags: rollFlags, Options: rollOptions, do: (*call).plain,
			Summary: "End a creature's turn, outside the turn order.", Example: "end Mira"},
		Verb{Name: "playout", Creature: OptionalName, Flags: rollFlags, Options: rollOptions, do: (*call).playOut,
			Summary: "Play out the turns of one dying creature, or of all, with no help coming.", Example: "playout Mira"},
		Verb{Name: "deathsave", Creature: RequiredName, Flags: rollFlags, Options: append(each(Number, "dc"), rollOptions...), do: (*call).deathSave,
			Summary: "Roll a death save that some effect calls for. It only reports its result.", Example: "deathsave Mira dc=15"},
		Verb{Name: "aid", Creature: RequiredName, Flags: rollFlags, Options: append(each(Number, "mod"), rollOptions...), do: (*call).aid,
			Summary: "Give first aid to a creature. The modifier and any bonus are the helper's.", Example: "aid Mira mod=3"},
		Verb{Name: "kit", Creature: RequiredName, do: (*call).plain,
			Summary: "Stabilise with no check, by a healer's kit or a spell.", Example: "kit Mira"},
		Verb{Name: "odds", Creature: RequiredName, Flags: hitFlags, Options: append(each(Number, "damage", "helper"), rollOptions...), do: (*call).odds, Query: true,
			Summary: "Give the exact chances, now or after a hit, with or without first aid.", Example: "odds Mira damage=25 helper=3"},
		Verb{Name: "feature", Creature: RequiredName, Value: required("feature", Choice).of(featureNames), Flags: []string{"on", "off"}, do: (*call).feature,
			Summary: "Give a feature, or take it off.", Example: "feature Mira death-ward"},
		Verb{Name: "modifier", Creature: RequiredName, Value: required("source", Text), Flags: []string{"adv", "dis", "death-saves", "off"}, Options: rollOptions, do: (*call).modifier,
			Summary: "Put a standing modifier on all saves, or only on death-saves, until you take it off.", Example: "modifier Mira bless bonus=1d4"},
	),
	group("time",
		Verb{Name: "next", Flags: rollFlags, Options: rollOptions, do: (*call).next,
			Summary: "End this turn and start the next, with any saves. Each round passes six seconds.", Example: "next"},
		Verb{Name: "initiative", Creature: RequiredName, Value: required("initiative", Dice), do: (*call).setInitiative,
			Summary: "Set a creature's place in the turn order. Ties go to whoever was added first.", Example: "initiative Mira 1d20+2"},
		Verb{Name: "turn", Creature: RequiredName, do: (*call).setTurn,
			Summary: "Say whose turn it is, with no saves and no time passing.", Example: "turn Mira"},
		Verb{Name: "peace", do: (*call).endFight,
			Summary: "End the fight, so that the next one starts at round 1.", Example: "peace"},
		Verb{Name: "wait", Value: required("duration", Duration), do: (*call).wait,
			Summary: "Pass time for everyone.", Example: "wait 2 days"},
		Verb{Name: "rest", Creature: OptionalName, Value: optional("duration", Duration), Flags: []string{"short", "long", "unfed"}, OneOf: []string{"short", "long"}, do: (*call).rest,
			Summary: "Take a short or long rest, for one creature or all. Its 1 or 8 hours pass for everyone.", Example: "rest long"},
	),
	group("injuries",
		Verb{Name: "trauma", Creature: RequiredName, Flags: rollFlags, Options: rollOptions, do: (*call).plain,
			Summary: "Make a trauma roll, which injures on a 1.", Example: "trauma Mira"},
		Verb{Name: "injure", Creature: RequiredName, do: (*call).plain,
			Summary: "Roll on the injury table.", Example: "injure Mira"},
		Verb{Name: "train", Creature: RequiredName, Value: required("part", Choice, "arm", "leg", "ear", "eye", "nose"),
			Flags: []string{"near", "far"}, Options: each(Number, "days"), do: (*call).train,
			Summary: "Record days of adapting to a lost part; 30 earn the trait. It passes no time.", Example: "train Mira eye days=30 far"},
		Verb{Name: "prosthesis", Creature: RequiredName, Value: required("part", Choice, "arm", "leg", "ear", "eye", "nose", "tongue"), do: (*call).prosthesis,
			Summary: "Fit a prosthesis for one lost part.", Example: "prosthesis Mira leg"},
		Verb{Name: "regrow", Creature: RequiredName, do: (*call).plain,
			Summary: "Restore every lost part.", Example: "regrow Mira"},
	),
	group("revival",
		Verb{Name: "spells", Creature: RequiredName, do: (*call).spells, Query: true,
			Summary: "Say which spells can still bring a creature back, at what cost and for how long.", Example: "spells Mira"},
		Verb{Name: "revive", Creature: RequiredName, Value: required("spell", Choice).of(spellNames), Flags: []string{"unwilling"},
			Options: each(Text, "pay", "ancestry"), do: (*call).revive,
			Summary: "Cast a spell on the dead. Unless you say what is paid, the caster has what it takes. No purse changes.", Example: "revive Mira raise dead pay=500 gp"},
		Verb{Name: "repose", Creature: RequiredName, do: (*call).plain,
			Summary: "Cast gentle repose, which pauses the spells' time limits.", Example: "repose Mira"},
		Verb{Name: "remains", Creature: RequiredName, Value: required("remains", Choice, "corpse", "piece", "none"), do: (*call).remains,
			Summary: "Record what is left of the dead.", Example: "remains Mira piece"},
	),
	group("funerals",
		Verb{Name: "funeral", Creature: RequiredName, Value: required("cost", Money), Flags: []string{"no-body", "unburied"},
			Options: append(each(Names, "with"), each(Name, "by")...), do: (*call).funeral,
			Summary: "Hold a funeral with some mourners, or with every living character. No purse pays unless you say whose.", Example: "funeral Mira 46 gp with=Oren, Old Tom"},
		Verb{Name: "will", Creature: RequiredName, Access: ForOwner, Flags: []string{"clear"}, do: (*call).will,
			Options: slices.Concat(each(Name, "to"), each(Money, "coin"), each(Text, "item"), each(Name, "heir"), each(Text, "words")),
			Summary: "Show a will, or add a gift of coin or an item, the heir to the rest, or last words.", Example: "will Mira to=Oren item=silver flute heir=Old Tom"},
		Verb{Name: "read", Creature: RequiredName, do: (*call).readWill,
			Summary: "Carry out a will. What it leaves to someone not at the table is held in trust.", Example: "read Mira"},
		Verb{Name: "claim", Creature: RequiredName, Options: []Param{*required("from", Name)}, do: (*call).claim,
			Summary: "Hand an heir what a will holds in trust for them.", Example: "claim Oren from=Mira"},
		Verb{Name: "favor", Creature: RequiredName, Access: ForOwner, Options: each(Name, "from"), do: (*call).favor,
			Summary: "Spend a favor that was earned at a milestone funeral.", Example: "favor Oren from=Mira"},
		Verb{Name: "graveyard", do: (*call).graveyard, Query: true,
			Summary: "List the deaths of characters.", Example: "graveyard"},
		Verb{Name: "epitaph", Creature: RequiredName, Access: ForOwner, Value: required("words", Text), do: (*call).epitaph,
			Summary: "Write the epitaph of a dead character.", Example: "epitaph Mira She went first"},
		Verb{Name: "inscribe", Value: required("plot", Number), Options: each(Text, "words"), do: (*call).inscribe,
			Summary: "Write or clear the epitaph of any plot in the graveyard.", Example: "inscribe 1 words=She went first"},
		Verb{Name: "new", Creature: NewName, Flags: creatureFlags, do: (*call).beginAnew,
			Options: append([]Param{*required("after", Name),
				*required("level", Choice, string(funeral.SameLevel), string(funeral.OneBehind), string(funeral.Accelerated)),
				*required("wealth", Choice, string(funeral.Inheritance), string(funeral.FreshStart)), *optional("xp", Number)}, creatureOptions...),
			Summary: "Add the character who follows a dead one.", Example: "new Pia after=Mira level=one-behind wealth=fresh-start max=18"},
	),
	group("wealth",
		Verb{Name: "purse", Creature: RequiredName, do: (*call).purse, Query: true,
			Summary: "Show a character's coin and items.", Example: "purse Mira"},
		Verb{Name: "give", Creature: RequiredName, Value: optional("coin", Money), Flags: []string{"magic"}, Options: each(Text, "item"), do: (*call).purse,
			Summary: "Put coin or an item in a purse.", Example: "give Mira 46 gp item=silver flute magic"},
		Verb{Name: "take", Creature: RequiredName, Value: optional("coin", Money), Options: each(Text, "item"), do: (*call).purse,
			Summary: "Take coin or an item from a purse.", Example: "take Mira 4 gp 6 sp"},
		Verb{Name: "xp", Creature: OptionalName, Value: required("xp", Number), Options: each(Names, "with"), do: (*call).award,
			Summary: "Award so much XP to each living character, or to each one named.", Example: "xp 300"},
		Verb{Name: "level", Creature: RequiredName, Value: required("level", Number), do: (*call).setLevel,
			Summary: "Set a character's level.", Example: "level Mira 6"},
	),
	group("own-dice",
		Verb{Name: "dice", Creature: RequiredName, Access: ForOwner, Value: required("which", Choice, ownDice...), do: (*call).setDice,
			Summary: "Choose which of a creature's dice its player rolls.", Example: "dice Mira saves"},
		Verb{Name: "answer", Creature: OptionalName, Access: ForOwner, Value: required("faces", Faces), Options: idOption, do: (*call).answer,
			Summary: "Give the face of each die in the roll that is waiting, without modifiers.", Example: "answer Mira 14 3"},
		Verb{Name: "roll", Creature: OptionalName, Access: ForOwner, Options: idOption, do: (*call).answer,
			Summary: "Make the roll that is waiting with the table's dice.", Example: "roll Mira"},
		Verb{Name: "cancel", Creature: OptionalName, Options: idOption, do: (*call).cancel,
			Summary: "Give up the roll that is waiting, and what called for it.", Example: "cancel Mira"},
	),
	group("secrets",
		Verb{Name: "secret", Creature: RequiredName, Value: optional("state", Choice, "on", "off"), do: (*call).setSecret,
			Summary: "Keep a creature's saves and fate from the players while it is down.", Example: "secret Mira on"},
		Verb{Name: "reveal", Creature: OptionalName, do: (*call).reveal,
			Summary: "Tell the players what was kept from them, of one creature or all.", Example: "reveal Mira"},
	),
	group("overrules",
		Verb{Name: "record", Creature: RequiredName, Overrule: true, Value: required("result", Choice, "success", "failure"), do: (*call).record,
			Summary: "Record a death save without a roll.", Example: "record Mira success"},
		Verb{Name: "set", Creature: RequiredName, Overrule: true, Value: required("counter-and-value", Setting).of(counterNames), do: (*call).set,
			Summary: "Set a counter, with its consequences.", Example: "set Mira exhaustion 2"},
		Verb{Name: "inflict", Creature: RequiredName, Overrule: true, Value: required("injury", Choice).of(injuryNames), do: (*call).named,
			Summary: "Give a chosen injury.", Example: "inflict Mira eye"},
		Verb{Name: "cure", Creature: RequiredName, Overrule: true, do: (*call).named,
			Value:   required("injury", Choice, "head", "tongue", "nose", "eye", "ear", "arm", "leg", "contusion", "concussion"),
			Summary: "Take back one injury.", Example: "cure Mira eye"},
		Verb{Name: "rules", Overrule: true, Value: optional("names", RuleNames), do: (*call).changeRules,
			Summary: "Change the rules, or list their names. A creature that is down stays down.", Example: "rules wounds+exhaustion"},
	),
	group("undo",
		Verb{Name: "preview", Value: required("command", Text), Query: true,
			Summary: "Say what a command would do, up to its first roll, without doing it.", Example: "preview heal Mira 5"},
		Verb{Name: "undo", Value: optional("steps", Number), do: (*call).undo,
			Summary: "Take back the last command, or several.", Example: "undo"},
		Verb{Name: "redo", Value: optional("steps", Number), do: (*call).redo,
			Summary: "Bring back what was undone.", Example: "redo"},
		Verb{Name: "history", do: (*call).listHistory, Query: true,
			Summary: "List what can be undone and redone.", Example: "history"},
	),
)

var verbsByName = func() map[string]*Verb {
	byName := map[string]*Verb{}
	for _, v := range allVerbs {
		byName[v.Name] = v
	}
	return byName
}()

// group finishes some verbs. Unless they say otherwise, queries are for anyone
// and the rest for the game master.
func group(name string, verbs ...Verb) (all []*Verb) {
	for _, v := range verbs {
		if v.Query {
			v.Access = ForAnyone
		}
		v.Group, v.Access, v.Usage = name, cmp.Or(v.Access, ForGameMaster), v.usage()
		all = append(all, &v)
	}
	return all
}
