package table

import (
	"iter"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/variants"
)

// A Verb describes a command, for a host's menus, forms and permissions.
type Verb struct {
	Name    string `json:"name"`
	Group   string `json:"group"` // a stable key, such as "dying"
	Summary string `json:"summary"`
	Usage   string `json:"usage"`
	Example string `json:"example"`

	Access   Access `json:"access"`
	Overrule bool   `json:"overrule,omitzero"` // it sets the rules aside
	Query    bool   `json:"query,omitzero"`    // it never changes the table

	Creature Naming   `json:"creature,omitzero"`
	Value    *Param   `json:"value,omitzero"`
	Flags    []string `json:"flags,omitzero"`
	OneOf    []string `json:"oneOf,omitzero"` // flags of which one is required
	Options  []Param  `json:"options,omitzero"`

	do func(*call)
}

// Access says who may give a command. Anyone may preview any.
type Access string

// The kinds of access. The game master has them all.
const (
	ForAnyone     Access = "anyone"
	ForOwner      Access = "owner" // the player who is the creature's owner
	ForGameMaster Access = "game-master"
)

// Naming says whether a verb takes a creature's name.
type Naming string

// The kinds of naming.
const (
	NoName       Naming = ""
	RequiredName Naming = "required"
	OptionalName Naming = "optional"
	NewName      Naming = "new" // of a creature that is to be added
)

// A Param is a verb's value, or one of its options.
type Param struct {
	Name        string   `json:"name"`
	Kind        Form     `json:"kind"`
	Description string   `json:"description"`      // in English, within 100 characters
	Example     string   `json:"example,omitzero"` // for a placeholder
	Required    bool     `json:"required,omitzero"`
	Advanced    bool     `json:"advanced,omitzero"` // seldom wanted, so a form can tuck it away
	HostOnly    bool     `json:"hostOnly,omitzero"` // for the host to fill in, and no user
	Choices     []string `json:"choices,omitzero"`  // for a Choice, or the counters of a Setting

	fromRules func(*variants.Rules) []string
	orElse    string
}

// A Form is a stable key for what a [Param] takes.
type Form string

// The forms.
const (
	Number    Form = "number"
	Dice      Form = "dice"     // a number or dice notation
	Duration  Form = "duration" // such as "2 days"
	Money     Form = "money"    // such as "4 gp 6 sp"
	Choice    Form = "choice"
	Faces     Form = "faces"   // a number for each die, such as "14 3"
	Setting   Form = "setting" // a counter and a number, such as "failures 2"
	Text      Form = "text"
	Name      Form = "name"       // a creature's, or an heir's
	Names     Form = "names"      // see [Command.With]
	Player    Form = "player"     // the host's ID for one, as in [Role]
	RuleNames Form = "rule-names" // those of [variants.Catalog.Names], joined by +
	Body      Form = "body"       // how many of each part, such as "4 arms, 1 eye"
)

// Verbs returns the commands, in the order of their groups. Choices that depend
// on the rules, such as spells, are those of the given rules, or left out for nil.
func Verbs(rules *variants.Rules) []Verb { return describeVerbs(allVerbs, rules) }

func describeVerbs(verbs []*Verb, rules *variants.Rules) []Verb {
	fill := func(p Param) Param {
		if p.Choices = slices.Clone(p.Choices); p.fromRules != nil && rules != nil {
			p.Choices = p.fromRules(rules)
		}
		return p
	}
	all := make([]Verb, len(verbs))
	for i, original := range verbs {
		v := *original
		if v.Flags, v.Options = slices.Clone(v.Flags), slices.Clone(v.Options); v.Value != nil {
			v.Value = new(fill(*v.Value))
		}
		for j, p := range v.Options {
			v.Options[j] = fill(p)
		}
		if v.Creature == NewName && rules != nil {
			v.Flags = append(v.Flags, rules.Features()...)
		}
		v.OneOf, v.Usage = slices.Clone(v.OneOf), v.usage()
		all[i] = v
	}
	return all
}

func (v *Verb) usage() string {
	parts := []string{v.Name}
	add := func(required bool, text string) {
		if !required {
			text = "[" + text + "]"
		}
		parts = append(parts, text)
	}
	if v.Creature != NoName {
		add(v.Creature != OptionalName, "NAME")
	}
	if v.OneOf != nil {
		add(true, strings.Join(v.OneOf, "|"))
	}
	if v.Value != nil {
		add(v.Value.Required, strings.ToUpper(v.Value.Name))
	}
	for _, p := range v.Options {
		add(p.Required, p.Name+"="+strings.ToUpper(strings.Replace(string(p.Kind), string(Number), "N", 1)))
	}
	for _, flag := range v.Flags {
		if !slices.Contains(v.OneOf, flag) {
			add(false, flag)
		}
	}
	return strings.Join(parts, " ")
}

func (v *Verb) option(key string) *Param {
	for i := range v.Options {
		if p := &v.Options[i]; len(key) == len(p.Name) && strings.EqualFold(key, p.Name) {
			return p
		}
	}
	if v.Creature == NewName {
		return (&Verb{Options: partOptions}).option(key)
	}
	return nil
}

func (v *Verb) optionNames() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, p := range v.Options {
			if !yield(p.Name) {
				return
			}
		}
	}
}

// isText reports whether the words of a value could be anything.
func (p *Param) isText() bool {
	if p == nil {
		return false
	}
	switch p.Kind {
	case Text, Name, Names, Setting, Player, RuleNames, Body:
		return true
	}
	return false
}

func (x *call) help() {
	if x.value == "" {
		x.tell(Entry{Kind: KindVerbs, Data: describeVerbs(x.verbList, x.rules)})
	} else if v := x.findVerb(x.value); v != nil {
		x.tell(Entry{Kind: KindVerb, Data: describeVerbs([]*Verb{v}, x.rules)[0]})
	}
}
