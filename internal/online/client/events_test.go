package client

import (
	"slices"
	"strings"
	"testing"
)

func TestEventsAreReadAsTheStandardAllowsThemToBeWritten(t *testing.T) {
	const stream = "\uFEFFdata:1\r\r: hello\r\nid: 7\r\ndata:2\r\ndata:3\r\n\r\n:\n\ndata: cut\n"
	got := slices.Collect(readEvents(strings.NewReader(stream), func() {}))
	if want := []string{"1", "2\n3"}; !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestAHeartbeatIsASignOfLife(t *testing.T) {
	alive := false
	got := slices.Collect(readEvents(strings.NewReader(":\n\n"), func() { alive = true }))
	if !alive || len(got) > 0 {
		t.Errorf("%v, %q", alive, got)
	}
}

func FuzzEventStream(f *testing.F) {
	f.Add(":\n\ndata: 1\r\ndata:2\r\n\r\ndata: cut")
	f.Fuzz(func(t *testing.T, noise string) {
		var last string
		for data := range readEvents(strings.NewReader(noise+"\n\n\ndata:{}\n\n"), func() {}) {
			last = data
		}
		if last != "{}" && len(noise) < maxAnswer/2 {
			t.Errorf("after %q the next event came as %q", noise, last)
		}
	})
}
