package main

import (
	"context"
	"fmt"
	"log"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// A bot takes each channel's interactions in the order of their arrival, and
// different channels' side by side.
type bot struct {
	rest    *discordgo.Session // has the token and the means to reach Discord
	store   *store
	options table.Options

	deferAfter    time.Duration // Discord allows 3 seconds for the first response
	oddsLimit     time.Duration
	idleLimit     time.Duration // an idle room is dropped from memory after this
	greetingLimit time.Duration // for connecting to the gateway
	firstPause    time.Duration // between attempts to reconnect; it doubles

	mu      sync.Mutex
	rooms   map[string]*room
	closing bool
	working sync.WaitGroup
}

func newBot(rest *discordgo.Session, s *store) *bot {
	return &bot{rest: rest, store: s, options: table.Options{Catalog: catalog}, rooms: map[string]*room{},
		deferAfter: time.Second, oddsLimit: 5 * time.Second, idleLimit: 10 * time.Minute,
		greetingLimit: 3 * dialLimit, firstPause: time.Second}
}

// serve answers until the context ends or the gateway is lost for good, and then
// finishes what it has begun.
func (b *bot) serve(ctx context.Context) error {
	if err := abandonable(ctx, b.register); ctx.Err() != nil {
		return nil
	} else if err != nil {
		return err
	}
	l, err := b.stayConnected(ctx)
	b.mu.Lock()
	b.closing = true
	b.mu.Unlock()
	b.working.Wait()
	switch {
	case l != nil:
		return l.Close()
	case ctx.Err() != nil:
		return nil
	}
	return fmt.Errorf("cannot connect to Discord: %w", err)
}

// register replaces the application's slash commands.
func (b *bot) register() error {
	app, err := b.rest.Application("@me")
	if err != nil {
		return fmt.Errorf("cannot sign in to Discord: %w", nameBadToken(err))
	}
	if _, err := b.rest.ApplicationCommandBulkOverwrite(app.ID, "", slashCommands()); err != nil {
		return fmt.Errorf("cannot register the commands: %w", err)
	}
	return nil
}

// receive runs on the gateway's only goroutine, so it just queues the interaction
// behind the channel's earlier ones.
func (b *bot) receive(_ *discordgo.Session, event *discordgo.InteractionCreate) {
	i := event.Interaction
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.closing || i.Member == nil { // the commands are not offered outside servers
		return
	}
	r := b.room(i.ChannelID)
	if r.busy[i.ID] {
		return
	}
	r.busy[i.ID] = true
	work := func() error { return b.complete(r, i) }
	if i.Type != discordgo.InteractionApplicationCommandAutocomplete {
		previous, done := r.last, make(chan struct{})
		r.last = done
		work = func() error { return b.answer(r, i, previous, done) }
	}
	b.working.Go(func() {
		report(i, work())
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(r.busy, i.ID)
		r.idle.Reset(b.idleLimit)
	})
}

// room finds or makes a channel's room. The caller holds b.mu.
func (b *bot) room(channel string) *room {
	if r := b.rooms[channel]; r != nil {
		return r
	}
	r := &room{busy: map[string]bool{}, last: make(chan struct{})}
	close(r.last)
	r.idle = time.AfterFunc(b.idleLimit, func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		if len(r.busy) == 0 && b.rooms[channel] == r {
			delete(b.rooms, channel)
		}
	})
	b.rooms[channel] = r
	return r
}

// answer carries out an interaction once the previous one has been answered.
func (b *bot) answer(r *room, i *discordgo.Interaction, previous <-chan struct{}, done chan<- struct{}) error {
	// The limit includes time spent in the queue, so many slow requests for odds delay a
	// channel by one limit, and not by one each.
	ctx, cancel := context.WithTimeout(context.Background(), b.oddsLimit)
	defer cancel()
	ready := make(chan outcome)
	go func() {
		<-previous
		ready <- b.carryOut(ctx, r, i)
	}()

	c := b.converse(i)
	var o outcome
	select {
	case o = <-ready:
	case <-time.After(b.deferAfter):
		report(i, c.goPrivate())
		o = <-ready
	}
	if o.hideOptions {
		report(i, c.goPrivate())
	}
	report(i, c.tellChannel(o.public, o.prompts))
	close(done)
	report(i, c.tellCaller(o.private))
	return c.tellMaster(o.master, o.secret)
}

// report logs an error without the interaction's token, which is in its URLs.
func report(i *discordgo.Interaction, err error) {
	if err != nil {
		log.Printf("channel %s: %s", i.ChannelID, strings.ReplaceAll(err.Error(), i.Token, "TOKEN"))
	}
}
