package main

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"sync"

	"github.com/bwmarrin/discordgo"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// A menu is what autocomplete can offer. None of it depends on a secret.
type menu struct {
	names []string
	verbs func() []table.Verb // with the choices of the rules in play
}

func menuOf(t *table.Table) *menu {
	rules := t.Rules()
	return &menu{t.Names(), sync.OnceValue(func() []table.Verb { return table.Verbs(rules) })}
}

// complete answers a request for autocomplete.
func (b *bot) complete(r *room, i *discordgo.Interaction) error {
	if r.menu.Load() == nil {
		g, err := b.load(i.ChannelID)
		if err != nil {
			return err
		}
		r.menu.CompareAndSwap(nil, menuOf(g.Table))
	}
	m, data := r.menu.Load(), i.ApplicationCommandData()
	var choices []*discordgo.ApplicationCommandOptionChoice
	for _, o := range data.Options {
		if o.Focused {
			choices = suggest(m.param(data.Name, o.Name), fmt.Sprint(o.Value))
		}
	}
	return b.converse(i).respond(discordgo.InteractionApplicationCommandAutocompleteResult,
		&discordgo.InteractionResponseData{Choices: choices})
}

// param returns a verb's option, with all that can be offered for it as its Choices.
func (m *menu) param(verb, name string) table.Param {
	p := findParam(findVerb(m.verbs(), verb), name)
	switch p.Kind {
	case table.Name, table.Names:
		p.Choices = m.names
	case table.RuleNames:
		for _, n := range catalog.Names() {
			p.Choices = append(p.Choices, n.Name)
		}
	}
	return p
}

// separators has a key for each form that has autocomplete. The value separates the
// items, if the form is a list.
var separators = map[table.Form]string{table.Choice: "", table.Setting: "", table.Name: "",
	table.Names: ",", table.Counters: ",", flagsForm: " ", table.RuleNames: "+"}

// suggest completes what has been typed or, in a list, its last item.
func suggest(p table.Param, typed string) (choices []*discordgo.ApplicationCommandOptionChoice) {
	cut := strings.LastIndexAny(typed, separators[p.Kind]) + 1
	for _, c := range table.Match(typed[cut:], p.Choices) {
		value := shortName(c)
		if p.Kind == table.Names && strings.ContainsAny(value, `,"`) {
			value = table.Quote(value)
		}
		if value = typed[:cut] + value; len(value) <= maxShort {
			choices = append(choices, &discordgo.ApplicationCommandOptionChoice{Name: label(p, c, value), Value: value})
		}
		if len(choices) == maxChoices {
			break
		}
	}
	return choices
}

const beforeDescription = ": "

// label returns what the user reads for a choice. It stays in the field, so a
// value that they may go on typing has no description.
func label(p table.Param, choice, value string) string {
	if description := p.Descriptions[choice]; description != "" && p.Kind == table.Choice {
		return clip(value+beforeDescription+description, maxShort)
	}
	return value
}

// shortName fits a name into a choice, and keeps long names that start alike apart.
func shortName(name string) string {
	if len(name) <= maxShort {
		return name
	}
	sum := sha256.Sum256([]byte(name))
	return fmt.Sprintf("%s%x", clip(name, maxShort/2), sum[:6])
}

// meant returns the choice that text stands for, reversing shortName and label. Discord
// sends a choice's label in place of its value once the user has edited or pasted the
// command.
func (m *menu) meant(verb, option, text string) string {
	if strings.Contains(text, ellipsis) || strings.Contains(text, beforeDescription) {
		p := m.param(verb, option)
		for _, c := range p.Choices {
			if short := shortName(c); text == short || text == label(p, c, short) {
				return c
			}
		}
	}
	return text
}
