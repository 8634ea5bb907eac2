package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// lockWait lets a short script on the same file finish first.
var lockWait = 2 * time.Second

// A saveFile is a table's file, which one program at a time can change.
type saveFile struct {
	path string
	lock *flock.Flock

	mu         sync.Mutex  // a signal can close the file in the middle of a command
	last       fs.FileInfo // as it was read or written; nil until there is a file
	unwritable error       // why it cannot be saved
}

// openFile takes the file's lock until close. A file that cannot be written can
// still be read, and needs no lock.
func openFile(path string) (*saveFile, error) {
	s := &saveFile{path: path}
	if _, err := os.Lstat(path); err == nil {
		if s.path, err = filepath.EvalSymlinks(path); err != nil { // a save must not replace the link
			return nil, err
		}
	}
	s.lock = flock.New(s.beside("lock"), flock.SetPermissions(0o644))
	if s.unwritable = checkWritable(s.path); s.unwritable != nil {
		return s, nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	switch _, err := s.lock.TryLockContext(ctx, 20*time.Millisecond); {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("%s is in use by another table; quit that one first", path)
	case err == nil, errors.Is(err, errors.ErrUnsupported): // WebAssembly has no locks
		_ = os.Remove(s.beside("tmp")) // a run that was killed may have left it
	default:
		s.unwritable = fmt.Errorf("%s cannot be locked: %w", path, err)
	}
	return s, nil
}

// beside names a hidden file that goes with this one.
func (s *saveFile) beside(extension string) string {
	return filepath.Join(filepath.Dir(s.path), "."+filepath.Base(s.path)+"."+extension)
}

// checkWritable returns an error if the file is read-only. Saving would not notice,
// since a rename can replace even such a file.
func checkWritable(path string) error {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a regular file", path)
	case info.Mode()&0o200 == 0:
		return fmt.Errorf("%s is read-only", path)
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return f.Close()
}

// close waits for a save that is under way. The lock's file stays, since removing
// it would let two later programs lock two different files.
func (s *saveFile) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unwritable = fs.ErrClosed
	_ = s.lock.Close()
}

// load returns no table if the file does not exist yet.
func (s *saveFile) load(options table.Options) (*table.Table, error) {
	f, err := os.Open(s.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer f.Close()
	if s.last, err = f.Stat(); err != nil {
		return nil, err
	}
	t, err := table.Load(f, options)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read, and is left as it is: %w", s.path, err)
	}
	return t, nil
}

// write puts the table on the disk beside the file, then renames it over the
// file, so that a crash at any moment leaves either the old table or the new.
func (s *saveFile) write(save func(io.Writer) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := cmp.Or(s.unwritable, checkWritable(s.path)); err != nil {
		return err
	}
	tmp, err := os.OpenFile(s.beside("tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600) // private, as it holds secrets
	if err != nil {
		return err
	}
	defer os.Remove(tmp.Name())
	if err := errors.Join(save(tmp), tmp.Sync(), tmp.Close()); err != nil {
		return err
	}
	if now, err := os.Stat(s.path); err == nil {
		if s.last == nil || !now.ModTime().Equal(s.last.ModTime()) || now.Size() != s.last.Size() { // an editor takes no lock
			return fmt.Errorf("another program has changed %s; start again to use that file, or move it away to keep this table", s.path)
		}
		_ = os.Chmod(tmp.Name(), now.Mode().Perm()) // some file systems have no modes
	}
	written, err := os.Stat(tmp.Name())
	if err != nil {
		return err
	}
	if err := os.Rename(tmp.Name(), s.path); err != nil {
		return err
	}
	s.last = written
	if dir, err := os.Open(filepath.Dir(s.path)); err == nil {
		_ = dir.Sync() // Windows cannot sync a directory
		dir.Close()
	}
	return nil
}
