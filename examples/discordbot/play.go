package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// A game is a channel's table, and the ID of its game master.
type game struct {
	*table.Table
	master  string
	current *discordgo.Interaction // the one whose command the table is carrying out
}

// load returns a channel's game. Its table stores each change before replying.
func (b *bot) load(channel string) (*game, error) {
	master, save, err := b.store.load(channel)
	if err != nil {
		return nil, err
	}
	g, options := &game{master: master}, b.options
	options.Commit = func(_ context.Context, reply table.Reply, save func(io.Writer) error) error {
		packed, err := pack(save)
		if err == nil {
			err = b.store.commit(g.current.ID, channel, change{save: packed, secret: secrets(g.current, reply)})
		}
		report(g.current, err) // the table's refusal leaves out the cause
		return err
	}
	if save != nil {
		g.Table, err = unpack(save, options)
		return g, err
	}
	var rules *variants.Rules
	if rules, err = options.Catalog.Parse(""); err == nil {
		g.Table, err = table.New(rules, options)
	}
	return g, err
}

// play gives a command to the table. Its error is a failure to save.
func (b *bot) play(ctx context.Context, g *game, i *discordgo.Interaction, command table.Command) (outcome, error) {
	caller := table.Role{GameMaster: i.Member.User.ID == g.master, Player: i.Member.User.ID}
	g.current = i
	var reply table.Reply
	var err error
	if file := attachment(i); file != nil && caller.GameMaster {
		reply, err = b.adopt(g, file, command)
	} else {
		reply, err = g.Do(ctx, caller, command)
	}
	switch {
	case errors.Is(err, table.ErrNotSaved):
		return outcome{}, err
	case errors.Is(err, context.DeadlineExceeded) && command.Verb != "rules":
		return outcome{private: "Those odds take too long to work out."}, nil
	case err != nil:
		return outcome{private: err.Error()}, nil
	case command.Verb == "preview" || command.Verb == "help":
		return outcome{private: text(i, reply, caller.Audience())}, nil
	}
	o := outcome{public: text(i, reply, table.Players), prompts: reply.Prompts, master: g.master, saved: reply.Changed,
		hideOptions: slices.Contains([]string{"record", "set", "answer", "will"}, command.Verb)}
	if caller.GameMaster {
		o.private = secrets(i, reply)
	} else {
		o.secret = secrets(i, reply)
	}
	return o, nil
}

// adopt changes to the house rules in a file.
func (b *bot) adopt(g *game, file *discordgo.MessageAttachment, command table.Command) (table.Reply, error) {
	if command.Value != "" {
		return table.Reply{}, errors.New("give names or a file, not both: a file names the rules that it starts from in \"base\"")
	}
	document, err := b.download(file)
	if err != nil {
		return table.Reply{}, fmt.Errorf("the file could not be downloaded: %w", err)
	}
	house, err := houserules.Read(bytes.NewReader(document))
	if err != nil {
		return table.Reply{}, err
	}
	rules, err := house.Rules(g.Rules().Catalog())
	if err != nil {
		return table.Reply{}, err
	}
	return g.SetRules(rules)
}

// secrets returns the game master's side of a reply, if any of it was kept from the players.
func secrets(i *discordgo.Interaction, reply table.Reply) string {
	if !slices.ContainsFunc(reply.GameMaster, func(e table.Entry) bool { return e.Secret }) {
		return ""
	}
	return text(i, reply, table.GameMaster)
}

func text(i *discordgo.Interaction, reply table.Reply, a table.Audience) string {
	return withUsernames(i, strings.Join(reply.Lines(a), "\n"))
}

// withUsernames replaces the IDs of the users that a command names. The table
// knows only IDs, since a username can pass to someone else.
func withUsernames(i *discordgo.Interaction, text string) string {
	text = strings.ReplaceAll(text, i.Member.User.ID, i.Member.User.Username)
	if data, ok := i.Data.(discordgo.ApplicationCommandInteractionData); ok && data.Resolved != nil {
		for id, user := range data.Resolved.Users {
			text = strings.ReplaceAll(text, id, user.Username)
		}
	}
	return text
}
