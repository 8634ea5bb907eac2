package main

import (
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// buttons returns the buttons for as many prompts as a message has room for. /roll and
// /choose can answer the rest.
func buttons(prompts []*dying.Prompt) (rows []discordgo.MessageComponent) {
	var row *discordgo.ActionsRow
	for _, p := range prompts {
		next := buttonsFor(p)
		if row == nil || len(row.Components)+len(next) > maxInRow {
			if len(rows) == maxRows {
				break
			}
			row = &discordgo.ActionsRow{}
			rows = append(rows, row)
		}
		row.Components = append(row.Components, next...)
	}
	return rows
}

// buttonsFor returns one button for a roll, or two for a choice with its default
// highlighted. A button holds only the prompt's ID and any answer, so it outlives
// a restart and a second click finds nothing to answer.
func buttonsFor(p *dying.Prompt) []discordgo.MessageComponent {
	id := strconv.FormatInt(p.ID, 10)
	button := func(label, id string, highlighted bool) discordgo.Button {
		b := discordgo.Button{Label: clip(label+" for "+p.Who, maxLabel), CustomID: id, Style: discordgo.SecondaryButton}
		if highlighted {
			b.Style = discordgo.PrimaryButton
		}
		return b
	}
	if p.Choice {
		return []discordgo.MessageComponent{button("Yes", id+":yes", p.Yes), button("No", id+":no", !p.Yes)}
	}
	return []discordgo.MessageComponent{button("Roll", id, true)}
}

// readClick returns the command that a button stands for.
func readClick(customID string) table.Command {
	id, answer, isChoice := strings.Cut(customID, ":")
	c := table.Command{Verb: "roll", Options: map[string]string{"id": id}}
	if isChoice {
		c.Verb, c.Value = "choose", answer
	}
	return c
}
