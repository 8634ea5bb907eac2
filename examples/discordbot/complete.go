package main

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// A menu is what autocomplete can offer. None of it depends on a secret.
type menu struct {
	names []string
	rules *variants.Rules
}

func menuOf(t *table.Table) *menu { return &menu{t.Names(), t.Rules()} }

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
			v := findVerb(table.Verbs(m.rules), data.Name)
			choices = m.suggest(findParam(v, o.Name), fmt.Sprint(o.Value))
		}
	}
	return b.converse(i).respond(discordgo.InteractionApplicationCommandAutocompleteResult,
		&discordgo.InteractionResponseData{Choices: choices})
}

var separators = map[table.Form]string{table.Names: ",", flagsForm: " ", table.RuleNames: "+"}

// suggest completes what has been typed or, in a list, its last item.
func (m *menu) suggest(p table.Param, typed string) (choices []*discordgo.ApplicationCommandOptionChoice) {
	candidates := p.Choices
	switch p.Kind {
	case table.Name, table.Names:
		candidates = m.names
	case table.RuleNames:
		for _, n := range m.rules.Catalog().Names() {
			candidates = append(candidates, n.Name)
		}
	}
	cut := strings.LastIndexAny(typed, separators[p.Kind]) + 1
	for _, c := range table.Match(typed[cut:], candidates) {
		if c = shortName(c); p.Kind == table.Names && strings.ContainsAny(c, `,"`) {
			c = table.Quote(c)
		}
		if c = typed[:cut] + c; len(c) <= maxShort {
			choices = append(choices, &discordgo.ApplicationCommandOptionChoice{Name: c, Value: c})
		}
		if len(choices) == maxChoices {
			break
		}
	}
	return choices
}

// shortName fits a name into a choice, and keeps long names that start alike apart.
func shortName(name string) string {
	if len(name) <= maxShort {
		return name
	}
	sum := sha256.Sum256([]byte(name))
	return fmt.Sprintf("%s%x", clip(name, maxShort/2), sum[:6])
}

// fullName undoes shortName.
func fullName(text string, t *table.Table) string {
	if strings.Contains(text, ellipsis) {
		for _, name := range t.Names() {
			if shortName(name) == text {
				return name
			}
		}
	}
	return text
}
