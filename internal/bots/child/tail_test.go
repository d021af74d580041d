package child

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
)

func TestANoteIsThereAsSoonAsItIsWritten(t *testing.T) {
	stderr, err := newTail()
	if err != nil {
		t.Fatal(err)
	}
	defer stderr.close()
	p := Process{stderr: stderr}
	for i := range 1000 {
		_, _ = fmt.Fprintln(stderr.pipe, i)
		if notes := p.Notes(); !slices.Equal(notes, []string{strconv.Itoa(i)}) {
			t.Fatalf("after note %d: %q", i, notes)
		}
	}
}
