package table

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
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
	// Private says that it is about a purse or a will. Any command on a creature whose
	// saves are secret is private too: see [Table.IsPrivate].
	Private bool `json:"private,omitzero"`
	// Reveals says that it can reveal a creature whose card is Hidden.
	Reveals bool `json:"reveals,omitzero"`

	Creature Naming   `json:"creature,omitzero"`
	Several  bool     `json:"several,omitzero"` // it takes more creatures, in [Command.With]
	Value    *Param   `json:"value,omitzero"`
	Flags    []string `json:"flags,omitzero"`
	OneOf    []string `json:"oneOf,omitzero"` // flags of which one is required
	// Exclusive has groups of flags that exclude each other.
	Exclusive [][]string `json:"exclusive,omitzero"`
	Options   []Param    `json:"options,omitzero"`

	do     func(*call)
	action dying.Verb // for one that the rules add
	shows  bool       // with no arguments it only shows something
	advice string     // what else may have been meant, for a line with a word too many
	// A typed line also accepts these. They are not exported, since they would crowd a form.
	unlistedFlags   []string
	unlistedOptions []Param
	syntax          *typed.Syntax
}

// Access says who may give a command. Anyone may preview any command.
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
	NoName       Naming = typed.NoName
	RequiredName Naming = typed.RequiredName
	OptionalName Naming = typed.OptionalName
	NewName      Naming = typed.NewName // of a creature that is to be added
)

// A Param is a verb's value, or one of its options.
type Param struct {
	Name        string   `json:"name"`
	Kind        Form     `json:"kind"`
	Description string   `json:"description"`      // in English, within 100 characters
	Example     string   `json:"example,omitzero"` // for a placeholder
	Required    bool     `json:"required,omitzero"`
	Advanced    bool     `json:"advanced,omitzero"` // seldom wanted, so a form can tuck it away
	HostOnly    bool     `json:"hostOnly,omitzero"` // the host fills it in, so do not ask the user
	Choices     []string `json:"choices,omitzero"`  // for a Choice, or the counters of a Setting
	// Descriptions has a line of English for each choice, where their names are not enough.
	Descriptions map[string]string `json:"descriptions,omitzero"`

	fromRules func(*Param, *variants.Rules)
	reading   typed.Param // further rules for parsing it from a typed line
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
	Counters  Form = "counters"   // some of the Choices with a number each, such as "hero-points 1"
	Span      Form = "span"       // a Duration, "ever", or "turn-start", "turn-end" or "next-turn-end"
)

// Verbs returns the commands, in the order of their groups. Choices that depend
// on the rules, such as spells, are those of the given rules, or left out for nil.
// Actions that the rules add come last, in the group "actions".
func Verbs(rules *variants.Rules) []Verb { return cloneVerbs(verbsUnder(allVerbs, rules)) }

// complete works out the verb's usage and syntax.
func (v *Verb) complete() {
	v.Usage = v.usage()
	s := &typed.Syntax{Verb: v.Name, Usage: v.Usage, Example: v.Example, Advice: v.advice, Prefix: v.do == nil, Naming: string(v.Creature),
		Several: v.Several, Flags: slices.Concat(v.Flags, v.unlistedFlags), OneOf: v.OneOf, Exclusive: v.Exclusive}
	if v.Value != nil {
		s.Value = new(v.Value.syntax())
	}
	for _, p := range slices.Concat(v.Options, v.unlistedOptions) {
		s.Options = append(s.Options, p.syntax())
	}
	v.syntax = s
}

func (p *Param) syntax() typed.Param {
	s := p.reading
	s.Name, s.Form, s.Choices, s.Required = p.Name, cmp.Or(s.Form, typed.Form(p.Kind)), p.Choices, p.Required
	return s
}

// cloneVerbs returns copies that a host can keep and change.
func cloneVerbs(verbs []Verb) []Verb {
	verbs = slices.Clone(verbs)
	for i := range verbs {
		v := &verbs[i]
		v.Flags, v.OneOf, v.Exclusive, v.Options = slices.Clone(v.Flags), slices.Clone(v.OneOf), slices.Clone(v.Exclusive), slices.Clone(v.Options)
		for j := range v.Exclusive {
			v.Exclusive[j] = slices.Clone(v.Exclusive[j])
		}
		for j := range v.Options {
			v.Options[j] = v.Options[j].clone()
		}
		if v.Value != nil {
			v.Value = new(v.Value.clone())
		}
	}
	return verbs
}

func (p Param) clone() Param {
	p.Choices, p.Descriptions = slices.Clone(p.Choices), maps.Clone(p.Descriptions)
	return p
}

// explains reports whether help shows a parameter. An action that the rules add may
// take any of its advanced ones, but seldom reads them.
func (v *Verb) explains(p *Param) bool { return p != nil && (!p.Advanced || v.Group != groupActions) }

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
	if v.explains(v.Value) {
		add(v.Value.Required, strings.ToUpper(v.Value.Name))
	}
	for _, p := range v.Options {
		if v.explains(&p) {
			add(p.Required, p.Name+"="+strings.ToUpper(strings.Replace(string(p.Kind), string(Number), "N", 1)))
		}
	}
	for _, flag := range v.Flags {
		if !slices.Contains(v.OneOf, flag) {
			add(false, flag)
		}
	}
	return strings.Join(parts, " ")
}

func help(x *call) {
	topic := x.Raw(typed.Value)
	if _, ok := x.book.features[strings.TrimPrefix(typed.Key(topic), "feature-")]; ok && x.book.verbs[typed.Key(topic)] == nil {
		topic = "feature"
	}
	if topic == "" {
		x.tell(Entry{Kind: KindVerbs, Data: cloneVerbs(x.book.list)})
	} else if s := x.FindVerb(topic); s != nil {
		x.tell(Entry{Kind: KindVerb, Data: cloneVerbs([]Verb{*x.book.verbs[s.Verb]})[0]})
	}
}
