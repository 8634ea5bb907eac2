package main

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"sync"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

const (
	// remembered is how long an interaction's ID is kept: an hour, where its token lasts 15
	// minutes. It is in the units of Discord's IDs, which hold a time in milliseconds
	// shifted left by 22 bits.
	remembered  = 60 * 60 * 1000 << 22
	keptSecrets = 100 // for each channel
)

const schema = `
CREATE TABLE IF NOT EXISTS masters (channel TEXT PRIMARY KEY, user TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS tables (channel TEXT PRIMARY KEY, save BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS seen (id INTEGER PRIMARY KEY);
CREATE TABLE IF NOT EXISTS secrets (n INTEGER PRIMARY KEY, channel TEXT NOT NULL, text TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS secrets_by_channel ON secrets (channel, n);`

// A store keeps all that must outlive the process.
type store struct{ db *sql.DB }

// openStore holds the file for this process alone, since a second bot would
// overwrite the tables with its own copies.
func openStore(path string) (*store, error) {
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600) // it has secrets
	if err != nil {
		return nil, err
	}
	f.Close()
	// The locking mode must be set before the file is first read, or the lock waits
	// for the first write. The driver sorts pragmas by name, so journal_mode is not here.
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+"?_pragma=locking_mode(exclusive)&_pragma=synchronous(full)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	if _, err := db.Exec("PRAGMA journal_mode = wal;" + schema); err != nil {
		return nil, errors.Join(nameLock(err), db.Close())
	}
	return &store{db}, nil
}

func nameLock(err error) error {
	if e, ok := errors.AsType[*sqlite.Error](err); ok && e.Code()&0xff == sqlite3.SQLITE_BUSY {
		return fmt.Errorf("another bot or program has it open: %w", err)
	}
	return err
}

// load returns a channel's game master and save file, each empty if it has none.
func (s *store) load(channel string) (master string, save []byte, err error) {
	err = s.db.QueryRow(`SELECT coalesce((SELECT user FROM masters WHERE channel = ?1), ''),
		(SELECT save FROM tables WHERE channel = ?1)`, channel).Scan(&master, &save)
	return master, save, err
}

// seen reports whether an interaction has been committed, or is too old to tell.
func (s *store) seen(id string) (seen bool, err error) {
	err = s.db.QueryRow(`SELECT EXISTS (SELECT 1 FROM seen WHERE id = ?1)
		OR EXISTS (SELECT 1 FROM seen WHERE id > ?1 + ?2)`, id, int64(remembered)).Scan(&seen)
	return seen, err
}

// secrets returns what has lately been kept from a channel's players, oldest first.
func (s *store) secrets(channel string) (text string, err error) {
	err = s.db.QueryRow(`SELECT coalesce(group_concat(text, char(10) ORDER BY n), '')
		FROM secrets WHERE channel = ?`, channel).Scan(&text)
	return text, err
}

var packers = sync.Pool{New: func() any {
	w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed)
	return w
}}

// pack compresses a table's save file. All channels share one database connection,
// which a large table would otherwise hold for long.
func pack(save func(io.Writer) error) ([]byte, error) {
	var packed bytes.Buffer
	w := packers.Get().(*gzip.Writer)
	defer packers.Put(w)
	w.Reset(&packed)
	err := errors.Join(save(w), w.Close())
	return packed.Bytes(), err
}

func unpack(save []byte, o table.Options) (*table.Table, error) {
	r, err := gzip.NewReader(bytes.NewReader(save))
	if err != nil {
		return nil, err
	}
	return table.Load(r, o)
}

// A change is what one interaction writes. Its empty parts are left as they are.
type change struct {
	master string
	save   []byte
	secret string
}

// commit writes an interaction's ID and its change, both or neither.
func (s *store) commit(id, channel string, c change) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback()
	exec := func(query string, args ...any) {
		if err == nil {
			_, err = tx.Exec(query, args...)
		}
	}
	exec(`INSERT INTO seen VALUES (?)`, id)
	exec(`DELETE FROM seen WHERE id < ? - ?`, id, int64(remembered))
	if c.master != "" {
		exec(`REPLACE INTO masters VALUES (?, ?)`, channel, c.master)
	}
	if c.save != nil {
		exec(`INSERT INTO tables VALUES (?, ?) ON CONFLICT DO UPDATE SET save = excluded.save`, channel, c.save)
	}
	if c.secret != "" {
		exec(`INSERT INTO secrets (channel, text) VALUES (?, ?)`, channel, c.secret)
		exec(`DELETE FROM secrets WHERE channel = ?1 AND n <=
			(SELECT n FROM secrets WHERE channel = ?1 ORDER BY n DESC LIMIT 1 OFFSET ?2)`, channel, keptSecrets)
	}
	if err != nil {
		return err
	}
	return tx.Commit()
}
