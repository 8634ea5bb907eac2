package main

import (
	"context"
	"errors"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// How many of the players' requests can be running or waiting at once. A question, such
// as odds or a preview, may take seconds, so few wait behind one.
const (
	maxQuestions = 4
	maxCommands  = 32
)

var errBusy = errors.New("the table is busy with other requests from players; try again in a moment")

// A queue lets one request run at a time, and refuses those that it has no room for.
type queue struct{ admitted, running chan struct{} }

func newQueue(size int) queue {
	return queue{make(chan struct{}, size), make(chan struct{}, 1)}
}

// enter waits for the caller's turn, which lasts until it calls leave.
func (q queue) enter(ctx context.Context) error {
	select {
	case q.admitted <- struct{}{}:
	default:
		return errBusy
	}
	select {
	case q.running <- struct{}{}:
		return nil
	case <-ctx.Done():
		<-q.admitted
		return ctx.Err()
	}
}

func (q queue) leave() {
	<-q.running
	<-q.admitted
}

// queueFor keeps a player's roll from waiting behind another player's odds. A
// typed line could be either, and counts as a question.
func (r *room) queueFor(o order) queue {
	acts := func(v table.Verb) bool { return v.Name == o.Verb && !v.Query }
	if o.Line == "" && !o.Preview && slices.ContainsFunc(table.Verbs(r.table.Rules()), acts) {
		return r.commands
	}
	return r.questions
}
