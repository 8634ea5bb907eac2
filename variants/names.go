package variants

import (
	"cmp"
	"sync"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/exhaustion"
	"github.com/deathsdoor-go/deathsdoor/wounds"
)

// A Name describes one of the names that [Parse] accepts, for a settings menu.
type Name struct {
	Name        string   `json:"name"`
	Kind        Kind     `json:"kind"`
	Description string   `json:"description"` // one line of English
	Includes    []string `json:"includes,omitzero"`
	Needs       []string `json:"needs,omitzero"`    // names that must come with it
	Excludes    []string `json:"excludes,omitzero"` // names that must not come with it
}

// A Kind is a stable key for a group of names.
type Kind string

// The kinds. Rules have one edition, one way of dying and any of the rest.
const (
	Edition Kind = "edition"
	Way     Kind = "way"
	AddOn   Kind = "add-on"
	Reading Kind = "reading" // the other reading of a disputed rule
)

// Names returns the built-in names, grouped by kind.
func Names() []Name { return Catalog{}.Names() }

// A part is a name and what it does.
type part struct {
	Name
	way       dying.Ruleset
	amendment *dying.Amendment
	after     func(*Rules) // changes the rules of revival or funerals
}

const (
	defaultEdition = string(dying.SRD2014)
	defaultWay     = "standard"
)

// builtIn returns the built-in parts, which are shared and never changed.
var builtIn = sync.OnceValue(func() []part {
	var harsh []string
	for _, a := range exhaustion.Harsh() {
		harsh = append(harsh, a.Name)
	}
	return []part{
		{Name: Name{Name: defaultEdition, Kind: Edition, Description: "The 2014 rules (SRD 5.1). The default."}},
		{Name: Name{Name: string(dying.SRD2024), Kind: Edition, Description: "The 2024 rules (SRD 5.2)."}},

		way(dying.Standard{}, "Unconscious at 0; three successes or three failures. The default."),
		way(wounds.Rules{}, "Awake at 0, gathering Wounds until the fourth kills; lasting injuries.", "injuries"),
		way(Darker{}, "Awake but helpless at 0; successes do not count and failures persist.",
			"persistent", "rare-components", "lost-knowledge"),

		{Name: Name{Name: "exhaustion", Kind: AddOn, Description: "All five of the exhaustion rules.", Includes: harsh}},
		addOn(exhaustion.Table(), "Eight levels of exhaustion in place of six."),
		addOn(exhaustion.SaveDC(), "Each level of exhaustion adds 1 to the DC of death saves."),
		addOn(exhaustion.AidDC(), "Each level of exhaustion adds 1 to the DC of first aid."),
		addOn(exhaustion.Recovery(), "Becoming stable costs a level of exhaustion, and so does getting up from 0."),
		addOn(exhaustion.Doom(), "Dropping one level short of fatal exhaustion kills on the next turn."),
		addOn(dying.Amendment{Name: "injuries", TotalsOnly: true, React: traumaOnDrop}, "Each drop into dying risks a lasting injury."),
		addOn(dying.Amendment{Name: "scars", TotalsOnly: true, Effects: scars}, "A lost part rules out advantage on Persuasion and disadvantage on Intimidation."),
		addOn(dying.Amendment{Name: "persistent", Configure: persist}, "Failed death saves outlast healing; a long rest removes one.").excludes("wounds"),
		afterDeath("rare-components", "Revival needs a named component that gold cannot replace.",
			func(r *Rules) { r.revival.RareComponents = true }),
		afterDeath("lost-knowledge", "More than a day dead costs all unspent XP.",
			func(r *Rules) { r.revival.LostKnowledge = true }),
		afterDeath("no-resurrection", "Nothing brings back the dead, not even a wish.",
			func(r *Rules) { r.revival.NoResurrection = true }),
		afterDeath("milestones", "A funeral earns favors in place of XP.",
			func(r *Rules) { r.funeral.Milestones = true }),

		reading("soaked-hits-ignored", setting(func(s *dying.Settings) { s.SoakedHitsIgnored = true }),
			"At 0, a hit that temporary hit points take whole costs nothing."),
		reading("injury-also-wounds", wounds.InjuryAlsoWounds(),
			"A natural 1 on the drop save gives the Wound as well as the injury.", "wounds"),
		reading("massive-at-zero", setting(func(s *dying.Settings) { s.InstantDeathAtZero = true }),
			"Massive damage also kills a creature that is already at 0.", "wounds"),
		reading("no-stabilizing", setting(func(s *dying.Settings) { s.NoStabilizing = true }),
			"First aid, kits and spells cannot stabilise."),
		reading("recovery-once", exhaustion.RecoveryOnce(),
			"Going from stable to up costs no second level of exhaustion.", "exhaustion-recovery"),
	}
})

func way(w dying.Ruleset, description string, includes ...string) part {
	return part{Name: Name{Name: w.Name(), Kind: Way, Description: description, Includes: includes}, way: w}
}

func addOn(a dying.Amendment, description string) part {
	return part{Name: Name{Name: a.Name, Kind: AddOn, Description: description}, amendment: &a}
}

func (p part) excludes(name string) part {
	p.Excludes = []string{name}
	return p
}

func afterDeath(name, description string, change func(*Rules)) part {
	return part{Name: Name{Name: name, Kind: AddOn, Description: description}, after: change}
}

// reading returns the part for the other reading of a disputed rule. If its amendment
// has the same name as an add-on's, it replaces that one.
func reading(name string, a dying.Amendment, description string, needs ...string) part {
	a.Name = cmp.Or(a.Name, name)
	return part{Name: Name{Name: name, Kind: Reading, Description: description, Needs: needs}, amendment: &a}
}

func setting(change func(*dying.Settings)) dying.Amendment { return dying.Amendment{Configure: change} }
