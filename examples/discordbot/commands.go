package main

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// The forms of option that the table does not have. Flags share one option, and
// so do the parts of the body, as a command can have only 25.
const (
	flagsForm  table.Form = "flags"
	bodyForm   table.Form = "body"
	rulesForm  table.Form = "rules"
	playerForm table.Form = "player"
)

var bodyParts = []string{"heads", "tongues", "noses", "eyes", "ears", "arms", "legs"}

var hints = map[table.Form]string{
	table.Number:   "A whole number",
	table.Dice:     "A number or dice, such as 2d6+3",
	table.Duration: "A time, such as 2 days",
	table.Money:    "Coin, such as 4 gp 6 sp",
	table.Choice:   "One of the choices",
	table.Faces:    "What each die shows, such as 14 3",
	table.Setting:  "A counter and a number, such as failures 2",
	table.Name:     "A creature's name",
	table.Names:    "Names, with commas between them",
	flagsForm:      "Any of the choices, with spaces between them",
	bodyForm:       "Parts that differ from a humanoid's, such as eyes=1 arms=4",
	rulesForm:      "Rule sets joined by +, such as wounds+exhaustion",
	playerForm:     "A member of this server",
}

var verbs = append(table.Verbs(nil),
	table.Verb{Name: "gm", Value: &table.Param{Name: "player", Kind: playerForm},
		Summary: "Become this channel's game master, or hand the table to someone else."},
	table.Verb{Name: "secrets", Summary: "Read what has lately been kept from the players."},
)

func findVerb(all []table.Verb, name string) table.Verb {
	if n := slices.IndexFunc(all, func(v table.Verb) bool { return v.Name == name }); n >= 0 {
		return all[n]
	}
	return table.Verb{Name: name} // for the table to refuse
}

// params returns a verb's slash options. Discord wants the required ones first.
func params(v table.Verb) []table.Param {
	var all, required, optional []table.Param
	if v.Creature == table.NewName {
		all = append(all, table.Param{Name: "name", Kind: table.Text, Required: true})
	} else if v.Creature != table.NoName {
		all = append(all, table.Param{Name: "name", Kind: table.Name, Required: v.Creature == table.RequiredName})
	}
	if v.Value != nil {
		all = append(all, *v.Value)
	}
	if v.Flags != nil {
		all = append(all, table.Param{Name: "flags", Kind: flagsForm, Choices: v.Flags})
	}
	for _, p := range append(all, v.Options...) {
		if p.Name == "owner" || p.Name == "player" {
			p.Kind = playerForm
		} else if v.Name == "rules" {
			p.Kind = rulesForm
		} else if p.Name == bodyParts[0] {
			p = table.Param{Name: "body", Kind: bodyForm}
		}
		if p.Required {
			required = append(required, p)
		} else if p.Name != "id" && !slices.Contains(bodyParts, p.Name) { // a button gives the id
			optional = append(optional, p)
		}
	}
	return append(required, optional...)
}

func findParam(v table.Verb, name string) table.Param {
	for _, p := range params(v) {
		if p.Name == name {
			return p
		}
	}
	return table.Param{}
}

func slashCommands() (all []*discordgo.ApplicationCommand) {
	listed := []table.Form{table.Choice, table.Setting, table.Name, table.Names, flagsForm, rulesForm}
	for _, v := range verbs {
		c := &discordgo.ApplicationCommand{Name: v.Name, Description: clip(v.Summary, maxShort), DMPermission: new(false)}
		for _, p := range params(v) {
			o := &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionString, Name: p.Name,
				Description: cmp.Or(hints[p.Kind], "The "+p.Name), Required: p.Required, Autocomplete: slices.Contains(listed, p.Kind)}
			if p.Kind == playerForm {
				o.Type = discordgo.ApplicationCommandOptionUser
			}
			c.Options = append(c.Options, o)
		}
		all = append(all, c)
	}
	return all
}

// readCommand returns the command that a slash command or a button stands for.
func readCommand(i *discordgo.Interaction, t *table.Table) table.Command {
	if click, ok := i.Data.(discordgo.MessageComponentInteractionData); ok {
		return table.Command{Verb: "roll", Options: map[string]string{"id": click.CustomID}}
	}
	data, _ := i.Data.(discordgo.ApplicationCommandInteractionData)
	v := findVerb(verbs, data.Name)
	c := table.Command{Verb: v.Name, Options: map[string]string{}}
	for _, o := range data.Options {
		text, kind := fmt.Sprint(o.Value), findParam(v, o.Name).Kind
		if kind == table.Name {
			text = fullName(text, t)
		}
		switch {
		case o.Name == "name":
			c.Name = text
		case v.Value != nil && o.Name == v.Value.Name:
			c.Value = text
		case kind == flagsForm:
			c.Flags = words(text)
		case kind == bodyForm:
			for _, word := range words(text) {
				part, count, _ := strings.Cut(word, "=")
				c.Options[part] = count
			}
		case kind == table.Names:
			c.With = readNames(text, t)
		default:
			c.Options[o.Name] = text
		}
	}
	if c.Verb == "gm" {
		c.Value = cmp.Or(c.Value, i.Member.User.ID)
	}
	if c.Options["owner"] != "" { // so that the player gets a button
		c.Options["dice"] = cmp.Or(c.Options["dice"], "saves")
	}
	return c
}

func words(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

// readNames reads a list in which a name may be quoted, as by [table.Quote].
func readNames(text string, t *table.Table) (names []string) {
	r := csv.NewReader(strings.NewReader(text))
	r.TrimLeadingSpace, r.LazyQuotes = true, true
	fields, _ := r.Read()
	for _, name := range fields {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, fullName(name, t))
		}
	}
	if names == nil { // no list would mean everyone, so let the table refuse it
		return []string{text}
	}
	return names
}
