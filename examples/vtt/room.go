package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"sync"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// A room is a table and its database. No one sees a change until it is on disk.
type room struct {
	store store
	table *table.Table

	questions, commands queue // the players' requests wait in these

	mu sync.Mutex // guards the logs, viewers and changed
	stored
	viewers map[table.Role]*viewer
	changed chan struct{} // closed and replaced by each commit
}

func openRoom(path string, options table.Options) (*room, error) {
	s, err := openStore(path)
	if err != nil {
		return nil, err
	}
	r := &room{store: s, questions: newQueue(maxQuestions), commands: newQueue(maxCommands),
		viewers: map[table.Role]*viewer{}, changed: make(chan struct{})}
	options.Commit = r.commit
	if r.stored, err = s.read(); err == nil {
		r.table, err = openTable(r.save, options)
	}
	if err != nil {
		return nil, errors.Join(err, r.close())
	}
	return r, nil
}

func (r *room) close() error { return r.store.db.Close() }

func openTable(save []byte, options table.Options) (*table.Table, error) {
	if options.Catalog = catalog; save != nil {
		return table.Load(bytes.NewReader(save), options)
	}
	rules, err := catalog.Parse("standard")
	if err != nil {
		return nil, err
	}
	return table.New(rules, options)
}

// An order is what a browser sends: a [table.Command], or else a typed line.
type order struct {
	table.Command
	Line string `json:"line,omitzero"`
}

// do carries out an order, and returns once any change is on disk.
func (r *room) do(ctx context.Context, role table.Role, o order) (table.Reply, error) {
	if !role.GameMaster {
		q := r.queueFor(o)
		if err := q.enter(ctx); err != nil {
			return table.Reply{}, err
		}
		defer q.leave()
	}
	ctx, cancel := context.WithTimeout(ctx, oddsDeadline)
	defer cancel()
	if o.Line != "" {
		return r.table.RunAs(ctx, role, o.Line)
	}
	return r.table.Do(ctx, role, o.Command)
}

// commit is called by the table, which takes the command back if it fails.
func (r *room) commit(_ context.Context, reply table.Reply, save func(io.Writer) error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	var file bytes.Buffer
	if err := save(&file); err != nil {
		return err
	}
	var told [2]passage
	for i, a := range [...]table.Audience{publicLog: table.Players, masterLog: table.GameMaster} {
		told[i] = passage{ID: lastID(r.logs[i]) + 1, Lines: narrate(reply, a)}
	}
	if err := r.store.commit(file.Bytes(), told); err != nil {
		return err
	}
	for i, p := range told {
		if log := r.logs[i]; len(p.Lines) > 0 {
			r.logs[i] = append(log[max(0, len(log)+1-maxPassages):], p)
		}
	}
	close(r.changed)
	r.changed = make(chan struct{})
	return nil
}
