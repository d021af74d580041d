package client

import (
	"bufio"
	"bytes"
	"io"
	"iter"

	"tictactoe.example/ttt.git/internal/text"
)

// readEvents yields the data of each server-sent event, and nil for one with no data, such
// as a heartbeat. It stops at an error, and at an event too long to be a state.
func readEvents(stream io.Reader) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		lines := bufio.NewScanner(text.WithNewlines(stream))
		lines.Buffer(nil, maxAnswer)
		var data []byte
		for mark := []byte("\uFEFF"); len(data) < maxAnswer && lines.Scan(); mark = nil {
			line := bytes.TrimPrefix(lines.Bytes(), mark)
			if value, ok := bytes.CutPrefix(line, []byte("data:")); ok {
				data = append(append(data, value...), '\n') // JSON does not mind the spaces
			} else if len(line) == 0 {
				if !yield(data) {
					return
				}
				data = nil
			}
		}
	}
}
