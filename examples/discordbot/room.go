package main

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A room is a channel that is in use.
type room struct {
	// Guarded by bot.mu.
	busy map[string]bool // the IDs of the interactions under way
	last chan struct{}   // closed when the last in line has been answered
	idle *time.Timer

	game *game                // used only by the interaction at the head of the queue; nil until it is loaded
	menu atomic.Pointer[menu] // as last committed, since autocomplete cannot wait in line
}

// An outcome is who is to be told what. Any part may be empty.
type outcome struct {
	public  string
	prompts []*dying.Prompt
	private string // for the caller
	secret  string // for master, who is not the caller
	master  string

	hideOptions bool // what the caller typed is not for the other players
	saved       bool // the table has stored the interaction with its change
}

// carryOut does an interaction, and returns what to tell whom once any change is on disk.
func (b *bot) carryOut(ctx context.Context, r *room, i *discordgo.Interaction) outcome {
	o, err := b.transact(ctx, r, i)
	if err != nil {
		report(i, err)
		r.game = nil // reload it from the disk next time
		return outcome{private: "The table could not be read or saved, so nothing has changed. The bot's log says why."}
	}
	return o
}

func (b *bot) transact(ctx context.Context, r *room, i *discordgo.Interaction) (o outcome, err error) {
	if seen, err := b.store.seen(i.ID); seen || err != nil {
		return o, err
	}
	if r.game == nil {
		if r.game, err = b.load(i.ChannelID); err != nil {
			return o, err
		}
		r.menu.Store(menuOf(r.game.Table))
	}
	var c change
	g := r.game
	g.begin(i)
	switch command := readCommand(i, r.menu.Load()); {
	case command.Verb == "gm":
		o, c = g.appoint(i, command.Value)
	case g.master == "" && command.Verb != "help":
		o.private = "This channel has no game master. Someone who can manage the channel must use /gm first."
	case command.Verb != "secrets":
		o, err = b.play(ctx, g, i, command)
	case i.Member.User.ID != g.master:
		o.private = "Only the game master may read the secrets."
	default:
		if o.private, err = b.store.secrets(i.ChannelID); o.private == "" {
			o.private = "Nothing has been kept from the players."
		}
	}
	if o.saved {
		r.menu.Store(menuOf(g.Table))
	} else if err == nil {
		err = b.store.commit(i.ID, i.ChannelID, c)
	}
	return o, err
}

// appoint makes user the game master. Moderators may do so too, in case the game master
// has left. It is always announced, so nobody can take over quietly to read the
// secrets.
func (g *game) appoint(i *discordgo.Interaction, user string) (outcome, change) {
	const moderator = discordgo.PermissionManageChannels | discordgo.PermissionAdministrator
	if i.Member.User.ID != g.master && i.Member.Permissions&moderator == 0 {
		return outcome{private: "Only the game master, or someone who can manage the channel, may choose the game master."}, change{}
	}
	g.master = user
	return outcome{public: g.withUsernames(user + " is now the game master.")}, change{master: user}
}
