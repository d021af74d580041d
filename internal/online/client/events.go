package client

import (
	"io"
	"iter"

	"github.com/tmaxmax/go-sse"
)

// readEvents yields the data of each server-sent event. It stops at an error, and at an event too long to be a state.
// alive is called whenever anything arrives, a heartbeat too.
func readEvents(stream io.Reader, alive func()) iter.Seq[string] {
	return func(yield func(string) bool) {
		for event, err := range sse.Read(watchedReader{stream, alive}, &sse.ReadConfig{MaxEventSize: maxAnswer}) {
			if err != nil || !yield(event.Data) {
				return
			}
		}
	}
}

// A watchedReader calls alive after each read that brings something.
type watchedReader struct {
	source io.Reader
	alive  func()
}

func (w watchedReader) Read(p []byte) (int, error) {
	n, err := w.source.Read(p)
	if n > 0 {
		w.alive()
	}
	return n, err
}
