package table

import (
	"cmp"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// descriptions explain a value or an option by its name or else by its form. What
// follows "such as" is its example.
var descriptions = map[string]string{
	"max":        "The hit point maximum, such as 20 or 3d8+3",
	"hp":         "Hit points now, if not the maximum",
	"init":       "Initiative, such as 14 or 1d20+2",
	"speed":      "Walking speed in feet, if not 30",
	"exhaustion": "Levels of exhaustion",
	"con-save":   "Proficiency, or whatever else Constitution saves add to Con",
	"str":        "The Strength modifier",
	"dex":        "The Dexterity modifier",
	"con":        "The Constitution modifier",
	"int":        "The Intelligence modifier",
	"wis":        "The Wisdom modifier",
	"cha":        "The Charisma modifier",
	"dice":       "Which dice the player rolls",
	"which":      "Which dice the player rolls",
	"level":      "The character's level",
	"xp":         "Experience points",
	"levels":     "Levels of exhaustion, if not 1",
	"bonus":      "Added to each save or check, such as 2 or 1d4",
	"dc":         "The DC, if not that of a death save",
	"mod":        "The helper's Medicine modifier",
	"helper":     "The Medicine modifier of one who tries first aid",
	"damage":     "The damage of a hit that comes first",
	"cause":      "What kills it, if not a spell",
	"source":     "What gives the modifier, such as bless",
	"days":       "Days of training, if not 1",
	"pay":        "What the caster offers, such as 500 gp",
	"ancestry":   "The new body's ancestry, if it is not to be rolled",
	"by":         "Whose purse pays",
	"to":         "Who gets the gift",
	"heir":       "Who gets all that is not given to others",
	"from":       "The dead character who left it",
	"after":      "The dead character whom this one follows",
	"wealth":     "Where the new character's wealth comes from",
	"item":       "An item, such as silver flute",
	"words":      "The words to be remembered",
	"plot":       "The number of a plot in the graveyard",
	"steps":      "How many commands, if not 1",
	"id":         "The ID of the prompt, so that a stale answer does nothing",
	"type":       "The type of damage, or several with commas",
	"new-name":   "The new name",
	"for":        "The heir as the will names them, such as my brother",
	"revoke":     "The gift to take out: its number, its item or who gets it",
	"was":        "The ID of the rules that this replaces, so that a stale form does nothing",
	"initiative": "A number or dice, such as 14, 14.5 or 1d20+2",
	"what":       "What the action is about, if it asks",
	"option":     "Which way the action goes, if it asks",
	"args":       "Further arguments as JSON, if the action asks",
	"verb":       "The command to explain",
	"command":    "A typed command, such as heal Mira 5",
}

var formDescriptions = map[Form]string{
	Dice:      "A number or dice, such as 7 or 2d6+3",
	Duration:  "A time, such as 10 minutes or 2 days",
	Money:     "Coin, such as 4 gp 6 sp",
	Choice:    "One of the choices",
	Faces:     "What each die shows, such as 14 3",
	Setting:   "A counter and a number, such as failures 2",
	Names:     "Names, with commas between them",
	Player:    "Who plays the creature",
	RuleNames: "Rule names joined by +, such as wounds+exhaustion",
	Counters:  "The rules' own counters, such as hero-points 1",
	Body:      "Parts that differ from a humanoid's, such as 4 arms, 1 eye",
}

func optional(name string, kind Form, choices ...string) *Param {
	p := &Param{Name: name, Kind: kind, Choices: choices}
	return p.describe(cmp.Or(descriptions[name], formDescriptions[kind]))
}

func (p *Param) describe(text string) *Param {
	p.Description = text
	_, p.Example, _ = strings.Cut(text, "such as ")
	return p
}

func required(name string, kind Form, choices ...string) *Param {
	p := optional(name, kind, choices...)
	p.Required = true
	return p
}

// or names an option that will do in place of a required one.
func (p *Param) or(option string) *Param {
	p.reading.OrElse = option
	return p
}

// read sets how the parameter is parsed from a typed line, where that differs from its Kind.
func (p *Param) read(as typed.Param) *Param {
	p.reading = as
	return p
}

func (p *Param) hostOnly() *Param {
	p.HostOnly = true
	return p
}
