package main

import (
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	_ "modernc.org/sqlite"
)

const schema = `
CREATE TABLE IF NOT EXISTS game (id INTEGER PRIMARY KEY, players_key TEXT NOT NULL, master_key TEXT NOT NULL, save BLOB);
CREATE TABLE IF NOT EXISTS log (audience INTEGER, id INTEGER, lines TEXT NOT NULL, PRIMARY KEY (audience, id));
INSERT OR IGNORE INTO game VALUES (1, ?, ?, NULL)`

// inMemory is SQLite's name for a database that has no file.
const inMemory = ":memory:"

// A store is the SQLite file.
type store struct{ db *sql.DB }

// There are two logs, by the numbers that they have in the file.
const (
	publicLog = iota
	masterLog
)

// stored is what a store holds.
type stored struct {
	playersKey, masterKey string
	save                  []byte // nil until the first command
	logs                  [2][]passage
}

func openStore(path string) (store, error) {
	if err := createPrivate(path); err != nil {
		return store{}, err
	}
	// The exclusive lock keeps a second server from overwriting this one's commits.
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(filepath.ToSlash(path))+
		"?_pragma=locking_mode(EXCLUSIVE)&_pragma=synchronous(FULL)")
	if err != nil {
		return store{}, err
	}
	db.SetMaxOpenConns(1)
	if _, err := db.Exec("PRAGMA journal_mode=WAL;"+schema, rand.Text(), rand.Text()); err != nil {
		return store{}, errors.Join(fmt.Errorf("not a table's file, not writable, or open in another vtt: %w", err), db.Close())
	}
	return store{db}, nil
}

// createPrivate makes a new file that only its owner can read, since it will hold
// the links and every secret.
func createPrivate(path string) error {
	if path == inMemory {
		return nil
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return f.Close()
}

func (s store) read() (all stored, err error) {
	err = s.db.QueryRow(`SELECT players_key, master_key, save FROM game`).
		Scan(&all.playersKey, &all.masterKey, &all.save)
	for a := 0; a < len(all.logs) && err == nil; a++ {
		var latest []byte
		err = s.db.QueryRow(`SELECT json_group_array(json_object('id', id, 'lines', json(lines)) ORDER BY id)
			FROM (SELECT * FROM log WHERE audience = ? ORDER BY id DESC LIMIT ?)`, a, maxPassages).Scan(&latest)
		if err == nil {
			err = json.Unmarshal(latest, &all.logs[a])
		}
	}
	return all, err
}

// commit writes the table and each log's passage, all or nothing.
func (s store) commit(save []byte, told [2]passage) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if _, err := tx.Exec(`UPDATE game SET save = ?`, save); err != nil {
		return err
	}
	for a, p := range told {
		if len(p.Lines) == 0 {
			continue
		}
		if _, err := tx.Exec(`INSERT OR REPLACE INTO log VALUES (?, ?, ?)`, a, p.ID, string(encode(p.Lines))); err != nil {
			return err
		}
	}
	return tx.Commit()
}
