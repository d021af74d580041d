package client

import (
	"slices"
	"strings"
	"testing"
)

func TestEventsAreReadAsTheStandardAllowsThemToBeWritten(t *testing.T) {
	var got []string
	for data := range readEvents(strings.NewReader("\uFEFFdata:1\r\r: hello\r\nid: 7\r\ndata:2\r\ndata:3\r\n\r\n:\n\ndata: cut\n")) {
		got = append(got, string(data))
	}
	if want := []string{"1\n", "2\n3\n", ""}; !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func FuzzEventStream(f *testing.F) {
	f.Add(":\n\ndata: 1\r\ndata:2\r\n\r\ndata: cut")
	f.Fuzz(func(t *testing.T, noise string) {
		var last []byte
		for data := range readEvents(strings.NewReader(noise + "\n\n\ndata:{}\n\n")) {
			last = data
		}
		if string(last) != "{}\n" && len(noise) < maxAnswer/2 {
			t.Errorf("after %q the next event came as %q", noise, last)
		}
	})
}
