package main

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// A room is a channel that is in use.
type room struct {
	// Guarded by bot.mu.
	busy map[string]bool // the IDs of the interactions under way
	last chan struct{}   // closed when the last in line has been answered
	idle *time.Timer

	game *game                // for the first in line alone; nil until it is loaded
	menu atomic.Pointer[menu] // as last committed, since autocomplete cannot wait in line
}

// A game is a channel's table, and the ID of its game master.
type game struct {
	*table.Table
	master string
}

// An outcome is who is to be told what. Any part may be empty.
type outcome struct {
	public  string
	prompts []*dying.Prompt
	private string // for the caller
	secret  string // for master, who is not the caller
	master  string
}

func (b *bot) load(channel string) (*game, error) {
	master, save, err := b.store.load(channel)
	if err != nil {
		return nil, err
	}
	if save != nil {
		t, err := unpack(save, b.options)
		return &game{t, master}, err
	}
	rules, err := variants.Parse("")
	if err != nil {
		return nil, err
	}
	t, err := table.New(rules, b.options)
	return &game{t, master}, err
}

// carryOut returns nothing to tell that is not already on disk.
func (b *bot) carryOut(ctx context.Context, r *room, i *discordgo.Interaction) outcome {
	o, err := b.transact(ctx, r, i)
	if err != nil {
		report(i, err)
		r.game = nil // it may be ahead of the disk
		return outcome{private: "The table could not be read or saved, so nothing has changed. The bot's log says why."}
	}
	return o
}

func (b *bot) transact(ctx context.Context, r *room, i *discordgo.Interaction) (o outcome, err error) {
	if seen, err := b.store.seen(i.ID); seen || err != nil {
		return o, err
	}
	if r.game == nil {
		g, err := b.load(i.ChannelID)
		if err != nil {
			return o, err
		}
		r.game = g
	}
	var c change
	g := r.game
	switch command := readCommand(i, g.Table); {
	case command.Verb == "gm":
		o, c = g.appoint(i, command.Value)
	case g.master == "" && command.Verb != "help":
		o.private = "This channel has no game master. Someone who can manage the channel must use /gm first."
	case command.Verb != "secrets":
		o, c, err = g.play(ctx, i, command)
	case i.Member.User.ID != g.master:
		o.private = "Only the game master may read the secrets."
	default:
		if o.private, err = b.store.secrets(i.ChannelID); o.private == "" {
			o.private = "Nothing has been kept from the players."
		}
	}
	if err == nil {
		err = b.store.commit(i.ID, i.ChannelID, c)
	}
	if err == nil && c.save != nil {
		r.menu.Store(menuOf(g.Table))
	}
	return o, err
}

// appoint lets a moderator replace a game master who has gone. It is always
// announced, so nobody can take the seat for a quiet look at the secrets.
func (g *game) appoint(i *discordgo.Interaction, user string) (outcome, change) {
	const moderator = discordgo.PermissionManageChannels | discordgo.PermissionAdministrator
	if i.Member.User.ID != g.master && i.Member.Permissions&moderator == 0 {
		return outcome{private: "Only the game master, or someone who can manage the channel, may choose the game master."}, change{}
	}
	g.master = user
	return outcome{public: withUsernames(i, user+" is now the game master.")}, change{master: user}
}

// play gives a command to the table. What is public comes from the players' side
// of the reply alone.
func (g *game) play(ctx context.Context, i *discordgo.Interaction, command table.Command) (o outcome, c change, err error) {
	caller := table.Role{GameMaster: i.Member.User.ID == g.master, Player: i.Member.User.ID}
	reply, err := g.Do(ctx, caller, command)
	if errors.Is(err, context.DeadlineExceeded) {
		return outcome{private: "Those odds take too long to work out."}, c, nil
	} else if err != nil {
		return outcome{private: err.Error()}, c, nil
	}
	text := func(a table.Audience) string { return withUsernames(i, strings.Join(reply.Lines(a), "\n")) }
	if command.Verb == "preview" || command.Verb == "help" {
		return outcome{private: text(caller.Audience())}, c, nil
	}
	o = outcome{public: text(table.Players), prompts: reply.Prompts, master: g.master}
	var whole string
	if slices.ContainsFunc(reply.GameMaster, func(e table.Entry) bool { return e.Secret }) {
		whole = text(table.GameMaster)
	}
	if caller.GameMaster {
		o.private = whole
	} else {
		o.secret = whole
	}
	if reply.Changed {
		c.secret = whole
		c.save, err = pack(g.Table)
	}
	return o, c, err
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
