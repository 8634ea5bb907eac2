package table

import (
	"cmp"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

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

var (
	rollFlags   = []string{"adv", "dis"}
	rollOptions = each(Dice, "bonus")
	hitFlags    = slices.Concat(typed.HitFlags, rollFlags)
	hitOptions  = append([]Param{*optional("type", Choice, typed.DamageTypes...)}, rollOptions...)
	// typeFlags let a line give a damage type as a bare word, as in "7 fire damage".
	typeFlags   = append(slices.Clone(typed.DamageTypes), "damage")
	withOption  = each(Names, "with")
	spanOption  = []Param{*optional("for", Span).read(typed.Param{Form: typed.Duration}).describe("How long it lasts, such as 10 minutes, turn-start, next-turn-end or ever")}
	wordsOption = *optional("words", Text).read(typed.Param{Form: typed.Prose})
	idOption    = []Param{*optional("id", Number).hostOnly()}
	ownDice     = []string{"none", "saves", "all"}

	counts          = typed.Param{Form: typed.Counts}
	partOptions     = each(Number, typed.PartOptions...)
	creatureTypes   = [][]string{{"construct", "undead"}}
	creatureFlags   = []string{"monster", "construct", "undead", "non-humanoid", "headless", "secret"}
	creatureOptions = slices.Concat([]Param{*required("max", Dice).or("hp")}, each(Number, "hp", "con"), each(Dice, "init"),
		[]Param{*optional("dice", Choice, ownDice...), *optional("owner", Player)},
		advanced(each(Number, "speed", "exhaustion", "con-save", "str", "dex", "int", "wis", "cha"), []Param{*optional("body", Body).read(counts), *optional("counters", Counters).read(counts).of(ownCounterChoices)}))
)

var allVerbs = slices.Concat(
	group("table",
		Verb{Name: "add", Creature: NewName, do: addCreature, Flags: creatureFlags, Exclusive: creatureTypes, unlistedOptions: partOptions,
			Options: slices.Concat(creatureOptions, each(Number, "level"), advanced(each(Number, "xp"), each(Money, "coin"))),
			Summary: "Add a creature. Its abilities are modifiers, not scores.",
			Example: "add Mira max=20 con=2 level=5 xp=460 lucky"},
		Verb{Name: "remove", Creature: RequiredName, Flags: []string{"forfeit"}, do: removeCreature,
			Summary: "Take a creature off the table, with what it owns. Its grave stays. forfeit gives up what its will holds in trust.", Example: "remove Mira"},
		Verb{Name: "rename", Creature: RequiredName, Value: required("new-name", Text).read(typed.Param{Leads: []string{"to", "as", "into"}}), do: rename,
			Summary: "Give a creature another name. Wills, trusts and its grave follow.", Example: "rename Mira to Mirabel"},
		Verb{Name: "show", Creature: OptionalName, do: show, Query: true,
			Summary: "Show one creature, or everyone in turn order.", Example: "show Mira"},
		Verb{Name: "owner", Creature: RequiredName, Value: optional("player", Player), do: setOwner,
			Summary: "Say which player may roll for a creature, or that none may.", Example: "owner Mira alex"},
		Verb{Name: "help", Value: optional("verb", Text), do: help, Query: true,
			Summary: "List the commands, or explain one.", Example: "help damage"},
	),
	group("hit-points",
		Verb{Name: "damage", Creature: RequiredName, Several: true, Value: required("amount", Dice), do: damage,
			Flags: hitFlags, unlistedFlags: typeFlags, Options: slices.Concat(hitOptions, withOption),
			Summary: "Deal damage, after resistances. crit rolls its dice twice. Advantage and any bonus are for any save that it causes.", Example: "damage Mira 2d6+3 crit"},
		Verb{Name: "heal", Creature: RequiredName, Several: true, Value: required("amount", Dice), Options: withOption, Reveals: true, do: heal,
			Summary: "Restore hit points.", Example: "heal Mira 1d8+3"},
		Verb{Name: "temp", Creature: RequiredName, Several: true, Value: required("amount", Dice), Flags: []string{"replace"}, Options: withOption, do: giveTempHP,
			Summary: "Give temporary hit points. The larger amount stays, unless you replace it. With a sign, change them.", Example: "temp Mira 5"},
		Verb{Name: "drop", Creature: RequiredName, Flags: rollFlags, Options: rollOptions, do: acts(dying.VerbDrop),
			Summary: "Take a creature to 0 hit points without damage.", Example: "drop Mira"},
		Verb{Name: "kill", Creature: RequiredName, Value: optional("cause", Text), Flags: []string{"unwarded"}, do: kill,
			Summary: "Kill without damage: by a spell, which Death Ward cancels, or old-age, or any other cause. unwarded says that it is no spell.", Example: "kill Mira old-age"},
		Verb{Name: "exhaust", Creature: RequiredName, Value: optional("levels", Number), do: exhaust,
			Summary: "Add a level of exhaustion, or several. A negative number removes them.", Example: "exhaust Mira 2"},
		Verb{Name: "drain", Creature: RequiredName, Value: required("amount", Dice), do: drain,
			Summary: "Lower the hit point maximum. A negative amount restores it.", Example: "drain Mira 7"},
		Verb{Name: "maxhp", Creature: RequiredName, Value: required("amount", Dice), do: setMaxHP,
			Summary: "Set the base hit point maximum or, with a sign, change it.", Example: "maxhp Mira 27"},
	),
	group("dying",
		Verb{Name: "start", Creature: RequiredName, Flags: rollFlags, Options: rollOptions, do: acts(dying.VerbStartTurn),
			Summary: "Start a creature's turn, outside the turn order.", Example: "start Mira adv bonus=1d4"},
		Verb{Name: "end", Creature: RequiredName, Flags: rollFlags, Options: rollOptions, do: acts(dying.VerbEndTurn),
			Summary: "End a creature's turn, outside the turn order.", Example: "end Mira"},
		Verb{Name: "playout", Creature: OptionalName, Flags: rollFlags, Options: rollOptions, do: playOut,
			Summary: "Play out the turns of one dying creature, or of all, with no help coming.", Example: "playout Mira"},
		Verb{Name: "deathsave", Creature: RequiredName, Flags: rollFlags, Options: append(each(Number, "dc"), rollOptions...), do: deathSave,
			Summary: "Roll a death save that some effect calls for. It only reports its result.", Example: "deathsave Mira dc=15"},
		Verb{Name: "aid", Creature: RequiredName, Flags: rollFlags, Options: append(each(Number, "mod"), rollOptions...), Reveals: true, do: aid,
			Summary: "Give first aid to a creature. The modifier and any bonus are the helper's.", Example: "aid Mira mod=3"},
		Verb{Name: "kit", Creature: RequiredName, Reveals: true, do: acts(dying.VerbStabilize),
			Summary: "Stabilise with no check, by a healer's kit or a spell.", Example: "kit Mira"},
		Verb{Name: "odds", Creature: RequiredName, Flags: hitFlags, unlistedFlags: typed.DamageTypes, Options: append(each(Number, "damage", "helper"), hitOptions...), do: tellOdds, Query: true,
			Summary: "Give the exact chances, now or after a hit, with or without first aid.", Example: "odds Mira damage=25 helper=3"},
		Verb{Name: "feature", Creature: RequiredName, Value: required("feature", Choice).of(featureChoices), Flags: []string{"on", "off"}, Exclusive: [][]string{{"on", "off"}}, Options: spanOption, do: setFeature,
			Summary: "Give a feature, for its usual span unless you say, or take it off.", Example: "feature Mira death-ward"},
		Verb{Name: "modifier", Creature: RequiredName, Value: required("source", Text), Flags: []string{"adv", "dis", "death-saves", "off"}, Options: slices.Concat(rollOptions, spanOption), do: setModifier,
			Summary: "Put a standing modifier on all saves, or only on death-saves, for a span or until you take it off.", Example: "modifier Mira bless bonus=1d4 for=1 minute"},
	),
	group("time",
		Verb{Name: "next", Flags: rollFlags, Options: rollOptions, do: nextTurn,
			Summary: "End this turn and start the next, with any saves. Each round passes six seconds.", Example: "next"},
		Verb{Name: "initiative", Creature: OptionalName, unlistedFlags: []string{"all", "everyone"}, do: setInitiative,
			Value:   optional("initiative", Dice).read(typed.Param{Form: typed.Decimal, RequiredByWho: true}),
			Summary: "Set a creature's place in the turn order or, with no name, roll for everyone. Ties go to whoever was added first.", Example: "initiative Mira 1d20+2"},
		Verb{Name: "turn", Creature: RequiredName, do: setTurn,
			Summary: "Say whose turn it is, with no saves and no time passing.", Example: "turn Mira"},
		Verb{Name: "peace", do: endFight,
			Summary: "End the fight, so that the next one starts at round 1.", Example: "peace"},
		Verb{Name: "wait", Value: required("duration", Duration), do: waitFor,
			Summary: "Pass time for everyone.", Example: "wait 2 days"},
		Verb{Name: "rest", Creature: OptionalName, Value: optional("duration", Duration),
			Flags: []string{"short", "long", "unfed", "anyway"}, OneOf: []string{"short", "long"}, Exclusive: [][]string{{"short", "long"}}, do: rest,
			Summary: "Take a short or long rest, for one creature or all. Its time passes for everyone. anyway allows less time than the rules ask.", Example: "rest long"},
	),
	group("injuries",
		Verb{Name: "trauma", Creature: RequiredName, Flags: rollFlags, Options: rollOptions, do: acts(dying.VerbTrauma),
			Summary: "Make a trauma roll, which injures on a 1.", Example: "trauma Mira"},
		Verb{Name: "injure", Creature: RequiredName, do: acts(dying.VerbInjure),
			advice:  "injure rolls on the injury table; to choose the injury, use inflict NAME INJURY",
			Summary: "Roll on the injury table.", Example: "injure Mira"},
		Verb{Name: "train", Creature: RequiredName, Value: required("part", Choice, "arm", "leg", "ear", "eye", "nose"),
			Flags: []string{"near", "far"}, Exclusive: [][]string{{"near", "far"}}, Options: each(Number, "days"), do: train,
			Summary: "Record days of adapting to a lost part; 30 earn the trait. An eye keeps its near or far until you change it. It passes no time.", Example: "train Mira eye days=30 far"},
		Verb{Name: "prosthesis", Creature: RequiredName, Value: required("part", Choice, "arm", "leg", "ear", "eye", "nose", "tongue"), do: acts(dying.VerbProsthesis),
			Summary: "Fit a prosthesis for one lost part.", Example: "prosthesis Mira leg"},
		Verb{Name: "regrow", Creature: RequiredName, do: acts(dying.VerbRegrow),
			Summary: "Restore every lost part.", Example: "regrow Mira"},
	),
	group("revival",
		Verb{Name: "spells", Creature: RequiredName, do: listSpells, Query: true,
			Summary: "Say which spells can still bring a creature back, at what cost and for how long.", Example: "spells Mira"},
		Verb{Name: "revive", Creature: RequiredName, Value: required("spell", Choice).of(spellChoices), Flags: []string{"unwilling"},
			Options: append(each(Text, "pay", "ancestry"), *optional("bonus", Number).describe("Added to any roll that the rules ask of a revival")), Reveals: true, do: revive,
			Summary: "Cast a spell on the dead. Unless you say what is paid, the caster has what it takes. No purse changes.", Example: "revive Mira raise dead pay=500 gp"},
		Verb{Name: "repose", Creature: RequiredName, do: acts(resurrection.VerbRepose),
			Summary: "Cast gentle repose, which pauses the spells' time limits.", Example: "repose Mira"},
		Verb{Name: "remains", Creature: RequiredName, Value: required("remains", Choice, "corpse", "piece", "none"), do: acts(dying.VerbRemains),
			Summary: "Record what is left of the dead.", Example: "remains Mira piece"},
	),
	group("funerals",
		Verb{Name: "funeral", Creature: RequiredName, Value: required("cost", Money), Flags: []string{"no-body", "unburied"},
			Options: append(each(Names, "with"), each(Name, "by")...), do: holdFuneral,
			Summary: "Hold a funeral with some mourners, or with every living character. No purse pays unless you say whose.", Example: "funeral Mira 46 gp with=Oren, Old Tom"},
		Verb{Name: "will", Creature: RequiredName, Access: ForOwner, Private: true, Flags: []string{"clear"}, do: writeWill, shows: true,
			Options: slices.Concat(each(Name, "to"), each(Money, "coin"), each(Text, "item"), each(Name, "heir"), []Param{wordsOption}, each(Text, "revoke")),
			Summary: "Show a will, or add a gift of coin or an item, the heir to the rest, or last words, or revoke one gift.", Example: "will Mira to=Oren item=silver flute heir=Old Tom"},
		Verb{Name: "read", Creature: RequiredName, do: readWill,
			Summary: "Carry out a will. What it leaves to someone not at the table is held in trust.", Example: "read Mira"},
		Verb{Name: "claim", Creature: RequiredName, Options: []Param{*required("from", Name), *optional("for", Text)}, do: claim,
			Summary: "Hand a creature what a will holds in trust for it, under its own name or another.", Example: "claim Oren from=Mira for=my brother"},
		Verb{Name: "release", Creature: RequiredName, Options: []Param{*required("for", Text)}, do: release,
			advice:  "release NAME for=HEIR pays a trust out of the game; to pay it to a creature, use claim CREATURE from=NAME for=HEIR",
			Summary: "Pay out of the game what a creature's will holds in trust for someone.", Example: "release Mira for=the church"},
		Verb{Name: "favor", Creature: RequiredName, Access: ForOwner, Options: each(Name, "from"), do: spendFavor,
			Summary: "Spend a favor that was earned at a milestone funeral.", Example: "favor Oren from=Mira"},
		Verb{Name: "graveyard", do: listGraves, Query: true,
			Summary: "List the deaths of characters.", Example: "graveyard"},
		Verb{Name: "epitaph", Creature: RequiredName, Access: ForOwner, Value: &wordsOption, unlistedOptions: []Param{wordsOption}, do: epitaph,
			Summary: "Write the epitaph of a dead character.", Example: "epitaph Mira She went first"},
		Verb{Name: "inscribe", Value: required("plot", Number), Options: []Param{wordsOption}, do: inscribe,
			Summary: "Write or clear the epitaph of any plot in the graveyard.", Example: "inscribe 1 words=She went first"},
		Verb{Name: "new", Creature: NewName, Flags: creatureFlags, Exclusive: creatureTypes, unlistedOptions: partOptions, do: beginAnew,
			Options: append([]Param{*required("after", Name),
				*required("level", Choice, string(funeral.SameLevel), string(funeral.OneBehind), string(funeral.Accelerated)),
				*required("wealth", Choice, string(funeral.Inheritance), string(funeral.FreshStart)), *optional("xp", Number)}, creatureOptions...),
			Summary: "Add the character who follows a dead one.", Example: "new Pia after=Mira level=one-behind wealth=fresh-start max=18"},
	),
	group("wealth",
		Verb{Name: "purse", Creature: RequiredName, Private: true, do: showPurse, Query: true,
			Summary: "Show a character's coin and items.", Example: "purse Mira"},
		Verb{Name: "give", Creature: RequiredName, Value: optional("coin", Money), Flags: []string{"magic"}, Options: each(Text, "item"), Private: true, do: give,
			Summary: "Put coin or an item in a purse.", Example: "give Mira 46 gp item=silver flute magic"},
		Verb{Name: "take", Creature: RequiredName, Value: optional("coin", Money), Options: each(Text, "item"), Private: true, do: take,
			Summary: "Take coin or an item from a purse.", Example: "take Mira 4 gp 6 sp"},
		Verb{Name: "xp", Creature: OptionalName, Several: true, Value: required("xp", Number), Options: withOption, do: awardXP,
			Summary: "Award so much XP to each living character, or to each one named.", Example: "xp 300"},
		Verb{Name: "level", Creature: RequiredName, Value: required("level", Number), do: setLevel,
			Summary: "Set a character's level or, with a sign, change it.", Example: "level Mira 6"},
	),
	group(groupOwnDice,
		Verb{Name: "dice", Creature: RequiredName, Access: ForOwner, Value: required("which", Choice, ownDice...), do: setDice,
			Summary: "Choose which of a creature's dice its player rolls.", Example: "dice Mira saves"},
		Verb{Name: "answer", Creature: OptionalName, Access: ForOwner, Value: required("faces", Faces), Options: idOption, do: answer,
			Summary: "Give the face of each die in the roll that is waiting, without modifiers.", Example: "answer Mira 14 3"},
		Verb{Name: "choose", Creature: OptionalName, Access: ForOwner, Value: required("answer", Choice, "yes", "no"), Options: idOption, do: answer,
			Summary: "Say yes or no to the choice that is waiting.", Example: "choose Mira yes"},
		Verb{Name: "roll", Creature: OptionalName, Access: ForOwner, Options: idOption, do: answer,
			Summary: "Make the roll that is waiting with the table's dice, or take a choice's default.", Example: "roll Mira"},
		Verb{Name: "cancel", Creature: OptionalName, Options: idOption, do: cancelRoll,
			Summary: "Give up the roll or choice that is waiting, and take back what called for it.", Example: "cancel Mira"},
	),
	group("secrets",
		Verb{Name: "secret", Creature: RequiredName, Value: optional("state", Choice, "on", "off"), do: setSecret,
			Summary: "Keep a creature's saves and fate from the players while it is down.", Example: "secret Mira on"},
		Verb{Name: "reveal", Creature: OptionalName, Flags: []string{"graves"}, Reveals: true, do: reveal,
			Summary: "Tell the players what was kept from them, of one creature or all. graves tells only of the dead who were removed.", Example: "reveal Mira"},
	),
	group("overrules",
		Verb{Name: "record", Creature: RequiredName, Overrule: true, Value: required("result", Choice, "success", "failure"), do: recordSave,
			Summary: "Record a death save without a roll.", Example: "record Mira success"},
		Verb{Name: "set", Creature: RequiredName, Overrule: true, Value: required("counter-and-value", Setting).of(counterChoices), do: setCounter,
			Summary: "Set a counter or, with a sign, change it. The consequences follow.", Example: "set Mira exhaustion 2"},
		Verb{Name: "inflict", Creature: RequiredName, Overrule: true, Value: required("injury", Choice).of(injuryChoices), do: acts(dying.VerbInjure),
			Summary: "Give a chosen injury.", Example: "inflict Mira eye"},
		Verb{Name: "cure", Creature: RequiredName, Overrule: true, do: cure,
			Value:   required("injury", Choice, "head", "tongue", "nose", "eye", "ear", "arm", "leg", "contusion", "concussion").of(injuryChoices),
			Summary: "Take back one injury.", Example: "cure Mira eye"},
		Verb{Name: "rules", Overrule: true, Value: optional("names", RuleNames), Options: []Param{*optional("was", Text).hostOnly()}, do: changeRules, shows: true,
			Summary: "Change the rules, or list their names. A creature that is down stays down.", Example: "rules wounds+exhaustion"},
	),
	group("undo",
		Verb{Name: "preview", Value: required("command", Text), Query: true,
			Summary: "Say what a command would do, up to its first roll, without doing it.", Example: "preview heal Mira 5"},
		Verb{Name: "undo", Value: optional("steps", Number), do: undo,
			Summary: "Take back the last command, or several.", Example: "undo"},
		Verb{Name: "redo", Value: optional("steps", Number), do: redo,
			Summary: "Bring back what was undone.", Example: "redo"},
		Verb{Name: "history", do: listHistory, Query: true,
			Summary: "List what can be undone and redone.", Example: "history"},
	),
)

const (
	groupOwnDice = "own-dice"
	groupActions = "actions"
)

// group puts verbs in a group, and fills in their access, usage and syntax. Unless they
// say otherwise, queries are for anyone and the rest for the game master.
func group(name string, verbs ...Verb) []Verb {
	for i := range verbs {
		v := &verbs[i]
		if v.Query {
			v.Access = ForAnyone
		}
		v.Group, v.Access = name, cmp.Or(v.Access, ForGameMaster)
		v.complete()
	}
	return verbs
}
