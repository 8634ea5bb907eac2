package nearest

// synonyms gives our words for those that other tools and books use. A key is in
// lower case, with no spaces or hyphens. A word belongs here only if following the
// hint would do what was meant: "die" could be a death or dice, so it is left out.
var synonyms = map[string][]string{
	// Commands, and their flags and options.
	"hit": {"damage"}, "dmg": {"damage"}, "dam": {"damage"}, "hurt": {"damage"}, "deal": {"damage"},
	"healing": {"heal"}, "thp": {"temp"}, "temphp": {"temp"},
	"stabilize": {"aid"}, "stabilise": {"aid"}, "firstaid": {"aid"}, "medicine": {"aid"},
	"status": {"show"}, "list": {"show"}, "look": {"show"}, "info": {"show"}, "stats": {"show"},
	"delete": {"remove"}, "del": {"remove"}, "rm": {"remove"},
	"rage": {"raging"}, "wildshape": {"shapechanged"}, "polymorph": {"shapechanged"}, "chilltouch": {"no-healing"},
	"ds": {"deathsave"}, "exhaustion": {"exhaust"},
	"resurrect": {"revive"}, "raise": {"revive"}, "rez": {"revive"}, "bury": {"funeral"},
	"experience": {"xp"}, "exp": {"xp"}, "lvl": {"level"}, "log": {"history"}, "commands": {"help"},
	"critical": {"crit"}, "advantage": {"adv"}, "disadvantage": {"dis"}, "disadv": {"dis"},
	"maxhp": {"max"}, "maximum": {"max"}, "constitution": {"con"},

	// Rules.
	"2014": {"srd-2014"}, "5e": {"srd-2014"}, "2024": {"srd-2024"}, "5.5e": {"srd-2024"},
	"default": {"standard"}, "darkerdungeons": {"darker"}, "pathfinder": {"pf2e"},

	// The keys of house rules.
	"dc": {"saveDC"}, "savingdc": {"saveDC"}, "deathsavedc": {"saveDC"}, "medicinedc": {"aidDC"},
	"cost": {"price"}, "title": {"name"}, "extends": {"base"},
}
