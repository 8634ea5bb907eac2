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

// The forms of the options that the bot adds to the table's.
const (
	flagsForm table.Form = "flags" // a verb's flags share one option, as a command can have only 25
	fileForm  table.Form = "file"
)

var verbs = append(table.Verbs(nil),
	table.Verb{Name: "gm", Value: &table.Param{Name: "player", Kind: table.Player, Description: "Who takes over, if not you"},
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
		all = append(all, table.Param{Name: "name", Kind: table.Text, Description: "The new creature's name", Required: true})
	} else if v.Creature != table.NoName {
		all = append(all, table.Param{Name: "name", Kind: table.Name, Description: "A creature's name", Required: v.Creature == table.RequiredName})
	}
	if v.Value != nil {
		all = append(all, *v.Value)
	}
	if v.Flags != nil {
		all = append(all, table.Param{Name: "flags", Kind: flagsForm, Description: "Any of the choices, with spaces between them", Choices: v.Flags})
	}
	if v.Name == "rules" {
		all = append(all, table.Param{Name: "file", Kind: fileForm, Description: "A house-rules file, in place of names"})
	}
	for _, p := range append(all, v.Options...) {
		if p.Required {
			required = append(required, p)
		} else if !p.HostOnly {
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
	listed := []table.Form{table.Choice, table.Setting, table.Name, table.Names, flagsForm, table.RuleNames}
	for _, v := range verbs {
		c := &discordgo.ApplicationCommand{Name: v.Name, Description: clip(v.Summary, maxShort), DMPermission: new(false)}
		for _, p := range params(v) {
			o := &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionString, Name: p.Name,
				Description: p.Description, Required: p.Required, Autocomplete: slices.Contains(listed, p.Kind)}
			switch p.Kind {
			case table.Player:
				o.Type = discordgo.ApplicationCommandOptionUser
			case fileForm:
				o.Type = discordgo.ApplicationCommandOptionAttachment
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
		case kind == fileForm: // see attachment
		case kind == flagsForm:
			c.Flags = strings.Fields(strings.ReplaceAll(text, ",", " "))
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
