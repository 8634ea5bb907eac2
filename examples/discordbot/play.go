package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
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
	master    string
	current   *discordgo.Interaction // the one that is being carried out
	usernames map[string]string      // by ID, of those whom the interactions since loading have named
}

// load returns a channel's game. Its table stores each change before replying.
func (b *bot) load(channel string) (*game, error) {
	master, save, err := b.store.load(channel)
	if err != nil {
		return nil, err
	}
	g, options := &game{master: master, usernames: map[string]string{}}, b.options
	options.Commit = func(_ context.Context, reply table.Reply, save func(io.Writer) error) error {
		packed, err := pack(save)
		if err == nil {
			err = b.store.commit(g.current.ID, channel, change{save: packed, secret: g.secrets(reply)})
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

// begin makes an interaction the current one.
func (g *game) begin(i *discordgo.Interaction) {
	g.current, g.usernames[i.Member.User.ID] = i, i.Member.User.Username
	for id, user := range resolved(i).Users {
		g.usernames[id] = user.Username
	}
}

// play gives a command to the table. Its error is a failure to save.
func (b *bot) play(ctx context.Context, g *game, i *discordgo.Interaction, command table.Command) (outcome, error) {
	caller := table.Role{GameMaster: i.Member.User.ID == g.master, Player: i.Member.User.ID}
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
	case errors.Is(err, context.DeadlineExceeded):
		return outcome{private: "Those odds take too long to work out."}, nil
	case errors.Is(err, table.ErrUnknown) && findVerb(table.Verbs(g.Rules()), command.Verb).Group == "":
		return outcome{private: fmt.Sprintf("The rules in play have no /%s. %s", command.Verb, findVerb(verbs, command.Verb).Summary)}, nil
	case err != nil:
		return outcome{private: g.withUsernames(err.Error())}, nil
	}
	own := g.text(reply, caller.Audience())
	if command.Verb == "preview" || command.Verb == "help" || findVerb(verbs, command.Verb).Private && !reply.Changed {
		return outcome{private: own}, nil
	}
	o := outcome{public: g.text(reply, table.Players), prompts: reply.Prompts, hideOptions: reply.Private, saved: reply.Changed}
	if slices.ContainsFunc(reply.For(caller.Audience()), func(e table.Entry) bool { return e.Secret || e.Private }) {
		o.private = own
	}
	if !caller.GameMaster && reply.Changed {
		o.master, o.secret = g.master, g.secrets(reply)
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
		return table.Reply{}, fmt.Errorf("the file could not be downloaded: %v", err) // not wrapped: a timeout would pass for that of odds
	}
	house, err := houserules.Read(bytes.NewReader(document))
	if err != nil {
		return table.Reply{}, err
	}
	rules, err := house.Rules(catalog)
	if err != nil {
		return table.Reply{}, err
	}
	return g.SetRules(rules)
}

// secrets returns the game master's side of a reply, if more than a purse or a
// will was kept from the players.
func (g *game) secrets(reply table.Reply) string {
	if !slices.ContainsFunc(reply.GameMaster, func(e table.Entry) bool { return e.Secret && !e.Private }) {
		return ""
	}
	return g.text(reply, table.GameMaster)
}

func (g *game) text(reply table.Reply, a table.Audience) string {
	return g.withUsernames(strings.Join(reply.Lines(a), "\n"))
}

var userID = regexp.MustCompile(`\d{17,}`)

// withUsernames replaces the IDs that it can. The table knows only IDs, since a
// username can pass to someone else.
func (g *game) withUsernames(text string) string {
	return userID.ReplaceAllStringFunc(text, func(id string) string { return cmp.Or(g.usernames[id], id) })
}
