package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// A saveFile replaces only what it has itself read or written.
type saveFile struct {
	path string
	last fs.FileInfo // nil until there is a file
}

// openFile returns no table if the file does not exist yet.
func openFile(path string, options table.Options) (*saveFile, *table.Table, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return &saveFile{path: path}, nil, nil
	}
	target, err := filepath.EvalSymlinks(path) // a save must not replace the link
	if err != nil {
		return nil, nil, err
	}
	f, err := os.Open(target)
	if err != nil {
		return nil, nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, nil, err
	}
	t, err := table.Load(f, options)
	if err != nil {
		return nil, nil, fmt.Errorf("%s cannot be read, and is left as it is: %w", path, err)
	}
	return &saveFile{target, info}, t, nil
}

// write puts the table on the disk beside the file, then renames it over the
// file, so that a crash at any moment leaves either the old table or the new.
func (s *saveFile) write(t *table.Table) error {
	dir := filepath.Dir(s.path)
	tmp, err := os.CreateTemp(dir, "."+filepath.Base(s.path)+".*") // private, as it holds secrets
	if err != nil {
		return err
	}
	defer os.Remove(tmp.Name())
	if s.last != nil {
		_ = tmp.Chmod(s.last.Mode().Perm()) // some file systems have no modes
	}
	if err := errors.Join(t.Save(tmp), tmp.Sync(), tmp.Close()); err != nil {
		return err
	}
	written, err := os.Stat(tmp.Name())
	if err != nil {
		return err
	}
	if now, err := os.Stat(s.path); err == nil && (s.last == nil || !now.ModTime().Equal(s.last.ModTime()) || now.Size() != s.last.Size()) {
		return fmt.Errorf("another program has changed %s; move that file away to save here again", s.path)
	}
	if err := os.Rename(tmp.Name(), s.path); err != nil {
		return err
	}
	s.last = written
	if d, err := os.Open(dir); err == nil {
		_ = d.Sync() // Windows cannot sync a directory
		d.Close()
	}
	return nil
}
