package main

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// The forms of the options that the bot adds to the table's.
const (
	flagsForm table.Form = "flags" // a verb's flags share one option, as a command can have only 25
	fileForm  table.Form = "file"
)

// catalog has the rules that a table can name, besides the built-in ones.
var catalog = gallery.Catalog()

// verbs are the slash commands. Discord has one list for all channels, so it has
// the actions of every variant, and a table refuses those that its rules lack.
var verbs = withActions(append(table.Verbs(nil),
	table.Verb{Name: "gm", Value: &table.Param{Name: "player", Kind: table.Player, Description: "Who takes over, if not you"},
		Summary: "Become this channel's game master, or hand the table to someone else."},
	table.Verb{Name: "secrets", Summary: "Read what has lately been kept from the players."},
))

func withActions(all []table.Verb) []table.Verb {
	for _, n := range catalog.Names() {
		rules, err := catalog.Parse(strings.Join(append(n.Needs, n.Name), "+"))
		if err != nil {
			continue // no table can have it either
		}
		for _, v := range table.Verbs(rules) {
			if !slices.ContainsFunc(all, func(known table.Verb) bool { return known.Name == v.Name }) {
				v.Summary = "Under " + n.Name + ": " + v.Summary
				all = append(all, v)
			}
		}
	}
	return all
}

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
		value := *v.Value
		value.Required = value.Required || v.Name == "epitaph" // the table refuses one without words
		all = append(all, value)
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
	for _, v := range verbs {
		c := &discordgo.ApplicationCommand{Name: v.Name, Description: clip(v.Summary, maxShort), DMPermission: new(false)}
		for _, p := range params(v) {
			_, listed := separators[p.Kind]
			o := &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionString, Name: p.Name,
				Description: clip(p.Description, maxShort), Required: p.Required, Autocomplete: listed}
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
func readCommand(i *discordgo.Interaction, m *menu) table.Command {
	if click, ok := i.Data.(discordgo.MessageComponentInteractionData); ok {
		return readClick(click.CustomID)
	}
	data, _ := i.Data.(discordgo.ApplicationCommandInteractionData)
	v := findVerb(verbs, data.Name)
	c := table.Command{Verb: v.Name, Options: map[string]string{}}
	for _, o := range data.Options {
		text, kind := m.meant(v.Name, o.Name, fmt.Sprint(o.Value)), findParam(v, o.Name).Kind
		switch {
		case o.Name == "name":
			c.Name = text
		case v.Value != nil && o.Name == v.Value.Name:
			c.Value = text
		case kind == fileForm: // see attachment
		case kind == flagsForm:
			c.Flags = strings.Fields(strings.ReplaceAll(text, ",", " "))
		case kind == table.Names:
			for _, name := range readNames(text) {
				c.With = append(c.With, m.meant(v.Name, o.Name, name))
			}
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
func readNames(text string) (names []string) {
	r := csv.NewReader(strings.NewReader(text))
	r.TrimLeadingSpace, r.LazyQuotes = true, true
	fields, _ := r.Read()
	for _, name := range fields {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	if names == nil { // no list would mean everyone, so let the table refuse it
		return []string{text}
	}
	return names
}

// resolved returns the users and files that a command's options name.
func resolved(i *discordgo.Interaction) discordgo.ApplicationCommandInteractionDataResolved {
	if data, ok := i.Data.(discordgo.ApplicationCommandInteractionData); ok && data.Resolved != nil {
		return *data.Resolved
	}
	return discordgo.ApplicationCommandInteractionDataResolved{}
}
