//go:build unix

package store

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestANamedPipeHoldsNothingUp(t *testing.T) {
	s := Store{t.TempDir()}
	put(t, s, "whole", "5")
	pipe := filepath.Join(s.dir, "pipe")
	err := errors.Join(
		syscall.Mkfifo(pipe, 0o600),
		os.Symlink(pipe, s.path("pipe")),
		os.Symlink(pipe, s.recentPath()),
	)
	if err != nil {
		t.Fatal(err)
	}
	save(t, s.Saver(nil), "1")
	if games, faults := s.List(); len(games) != 2 || len(faults) != 1 || !errors.Is(faults[0], errNotAFile) {
		t.Errorf("%d games, and the faults %v", len(games), faults)
	}
}
