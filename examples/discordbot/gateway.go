package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// The bot reconnects for itself, since discordgo v0.28.1 retries whatever the
// cause, and deadlocks if the gateway says Reconnect before a session is ready.

const (
	dialLimit = 5 * time.Second // for asking where the gateway is, and again for reaching it
	maxPause  = 2 * time.Minute // keeps the bot within Discord's 1,000 new sessions a day
)

var (
	errBadToken = errors.New("the token in DISCORD_TOKEN was refused")
	errStalled  = errors.New("the gateway did not finish its greeting in time, and may have asked to reconnect instead; start the bot again")
)

// finalCloseCodes are those after which Discord says not to reconnect.
var finalCloseCodes = []int{4004, 4010, 4011, 4012, 4013, 4014}

// A link is one session with Discord's gateway. It may span several connections.
type link struct {
	*discordgo.Session
	lost      chan struct{}
	resumable atomic.Bool // the gateway has accepted the latest connection
}

func (b *bot) newLink() *link {
	s, _ := discordgo.New(b.rest.Token)        // it has no errors
	s.Identify.Intents = discordgo.IntentsNone // interactions need none
	s.StateEnabled, s.SyncEvents, s.ShouldReconnectOnError, s.ShouldRetryOnRateLimit = false, true, false, false
	dialer := *b.rest.Dialer
	dialer.HandshakeTimeout = dialLimit
	s.Dialer, s.Client = &dialer, &http.Client{Transport: b.rest.Client.Transport, Timeout: dialLimit}

	l := &link{Session: s, lost: make(chan struct{}, 1)}
	s.AddHandler(b.receive)
	s.AddHandler(func(*discordgo.Session, *discordgo.Ready) { l.resumable.Store(true) })
	s.AddHandler(func(*discordgo.Session, *discordgo.Resumed) { l.resumable.Store(true) })
	s.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) {
		select {
		case l.lost <- struct{}{}:
		default:
		}
	})
	return l
}

// stayConnected returns the open link once the context has ended. It gives up
// if the first connection fails, or a later one in a way that waiting cannot mend.
func (b *bot) stayConnected(ctx context.Context) (*link, error) {
	l := b.newLink()
	if err := b.open(ctx, l); err != nil {
		return nil, err
	}
	for pause := time.Duration(0); ; {
		log.Print("connected")
		since := time.Now()
		select {
		case <-ctx.Done():
			return l, nil
		case <-l.lost:
		}
		if time.Since(since) > maxPause {
			pause = 0
		}
		for err := errors.New("the connection was lost"); err != nil; {
			log.Printf("%v; trying again in %v", err, pause)
			select {
			case <-ctx.Done():
				return nil, ctx.Err()
			case <-time.After(pause):
			}
			pause = min(max(2*pause, b.firstPause), maxPause)
			// discordgo reports a close code only while it connects. After a failed resume, a new
			// session is started, which meets any final code then.
			if !l.resumable.Swap(false) {
				l = b.newLink()
			}
			if err = b.open(ctx, l); isFinal(err) || err != nil && ctx.Err() != nil {
				return nil, err
			}
		}
	}
}

// open connects a link. After errStalled or the context's error it is unusable.
func (b *bot) open(ctx context.Context, l *link) error {
	ctx, cancel := context.WithTimeoutCause(ctx, b.greetingLimit, errStalled)
	defer cancel()
	err := abandonable(ctx, l.Open)
	if errors.Is(err, discordgo.ErrWSAlreadyOpen) { // discordgo can report one loss twice
		return nil
	}
	return nameBadToken(err)
}

// abandonable runs a call that cannot be cancelled, and stops waiting for it when
// the context ends.
func abandonable(ctx context.Context, call func() error) error {
	done := make(chan error, 1)
	go func() { done <- call() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// nameBadToken adds errBadToken to the two errors by which Discord refuses a token.
func nameBadToken(err error) error {
	refused, ok := errors.AsType[*discordgo.RESTError](err)
	if ok && refused.Response.StatusCode == http.StatusUnauthorized || websocket.IsCloseError(err, 4004) {
		return fmt.Errorf("%w: %w", errBadToken, err)
	}
	return err
}

func isFinal(err error) bool {
	return errors.Is(err, errBadToken) || errors.Is(err, errStalled) || websocket.IsCloseError(err, finalCloseCodes...)
}
