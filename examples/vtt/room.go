package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

var errNotSaved = errors.New("the table could not be saved, so the command was taken back")

// A room is a table that is never seen ahead of its file.
type room struct {
	store   store
	options table.Options
	viewers [2]viewer

	mu sync.Mutex // held from the start of a command until it is on disk
	stored
	table   *table.Table  // nil when it must be loaded from the save
	changed chan struct{} // closed and replaced by each commit
}

func openRoom(path string, options table.Options) (*room, error) {
	s, err := openStore(path)
	if err != nil {
		return nil, err
	}
	r := &room{store: s, options: options, changed: make(chan struct{})}
	if r.stored, err = s.read(); err == nil {
		err = r.load()
	}
	if err != nil {
		return nil, errors.Join(err, r.close())
	}
	return r, nil
}

func (r *room) close() error { return r.store.db.Close() }

func (r *room) load() (err error) {
	if r.table != nil {
		return nil
	}
	if r.save != nil {
		r.table, err = table.Load(bytes.NewReader(r.save), r.options)
		return err
	}
	rules, err := variants.Parse("standard")
	if err == nil {
		r.table, err = table.New(rules, r.options)
	}
	return err
}

// with calls f on the table as it was last committed.
func (r *room) with(f func(*table.Table) error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.load(); err != nil {
		return err
	}
	return f(r.table)
}

// An order is a command in parts, or else a typed line.
type order struct {
	table.Command
	Line string `json:"line,omitzero"`
}

// do carries out an order, and returns once any change is on disk.
func (r *room) do(ctx context.Context, a table.Audience, o order) (reply table.Reply, err error) {
	err = r.with(func(t *table.Table) (err error) {
		ctx, cancel := context.WithTimeout(ctx, oddsDeadline)
		defer cancel()
		if a != table.GameMaster {
			o.Player = playerOf(t, o.Name)
		}
		if o.Line != "" {
			reply, err = t.RunAs(ctx, o.Player, o.Line)
		} else {
			reply, err = t.Do(ctx, o.Command)
		}
		if err != nil || !reply.Changed {
			return err
		}
		if err := r.commit(reply); err != nil {
			r.table = nil
			return fmt.Errorf("%w: %w", errNotSaved, err)
		}
		return nil
	})
	return reply, err
}

// playerOf says who the shared players' link acts as: the creature's owner, if
// it has one. It is never "", which the table takes for the game master.
func playerOf(t *table.Table, name string) string {
	card, _ := t.Card(name, table.Players) // the command itself refuses a bad name
	return cmp.Or(card.Owner, "players")
}

func (r *room) commit(reply table.Reply) error {
	var save bytes.Buffer
	if err := r.table.Save(&save); err != nil {
		return err
	}
	var told [2]passage
	for a, log := range r.logs {
		told[a] = passage{ID: lastID(log) + 1, Lines: narrate(reply, table.Audience(a))}
	}
	if err := r.store.commit(save.Bytes(), told); err != nil {
		return err
	}
	r.save = save.Bytes()
	for a, p := range told {
		if log := r.logs[a]; len(p.Lines) > 0 {
			r.logs[a] = append(log[max(0, len(log)+1-maxPassages):], p)
		}
	}
	close(r.changed)
	r.changed = make(chan struct{})
	return nil
}
