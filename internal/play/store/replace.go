package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Replace writes a file that a person has named, anywhere. If that fails, what was there is left as it was. It follows
// a symbolic link, keeps the old file's permissions, and writes straight to a device or a pipe.
func Replace(path string, data []byte) error {
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return os.WriteFile(path, data, mode)
		}
		mode = info.Mode().Perm()
		path, _ = filepath.EvalSymlinks(path) // it has just been followed
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return failedWrite(path, err)
	}
	if mode&0o200 == 0 {
		return failedWrite(path, fs.ErrPermission)
	}
	d, err := newDraft(path, data)
	if err != nil {
		return failedWrite(path, err)
	}
	_ = os.Chmod(d.temporary, mode) // some file systems have no permissions
	return d.commit()
}

// failedWrite names the file that was wanted, and not its draft or its folder.
func failedWrite(path string, err error) error {
	if other, ok := errors.AsType[*fs.PathError](err); ok {
		err = other.Err
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}
