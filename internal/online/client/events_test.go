package client

import (
	"strings"
	"testing"
)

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
