package client

import (
	"bufio"
	"bytes"
	"io"
	"iter"
)

// readEvents yields the data of each server-sent event, and nil for one with no data, such
// as a heartbeat. It stops at an error, and at an event too long to be a state.
func readEvents(stream io.Reader) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		lines := bufio.NewScanner(stream)
		lines.Buffer(nil, maxAnswer)
		var data []byte
		for len(data) < maxAnswer && lines.Scan() {
			if value, ok := bytes.CutPrefix(lines.Bytes(), []byte("data:")); ok {
				data = append(append(data, value...), '\n') // JSON does not mind the spaces
			} else if len(lines.Bytes()) == 0 {
				if !yield(data) {
					return
				}
				data = nil
			}
		}
	}
}
