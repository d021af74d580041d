package e2e

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Under a pbrain- name the program is the engine, and the arena can play it.
func TestArena(t *testing.T) {
	t.Parallel()
	dir := filepath.Dir(binary)
	arena, brain := filepath.Join(dir, "arena"+filepath.Ext(binary)), filepath.Join(dir, "pbrain-"+filepath.Base(binary))
	if err := errors.Join(build(arena, "../cmd/arena"), os.Link(binary, brain)); err != nil {
		t.Fatal(err)
	}
	defer os.Remove(brain)
	out, err := exec.CommandContext(t.Context(), arena, "-games=2", "-size=9", "-time=5ms", "-grace=30s", brain, brain).CombinedOutput()
	if err != nil || strings.Count(string(out), " 0 forfeits") != 2 {
		t.Errorf("%v\n%s", err, out)
	}
}
