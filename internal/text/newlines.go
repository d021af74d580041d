package text

import (
	"bytes"
	"io"
)

// WithNewlines returns a reader that turns each CRLF and each lone CR into LF. It waits for nothing after a
// CR, since the writer may be waiting for an answer to that line.
func WithNewlines(r io.Reader) io.Reader { return &newlines{source: r} }

type newlines struct {
	source  io.Reader
	afterCR bool
}

func (n *newlines) Read(p []byte) (int, error) {
	size, err := n.source.Read(p)
	kept := 0
	for i, b := range p[:size] {
		switch {
		case b == '\n' && n.afterCR, bytes.HasPrefix(p[i:size], []byte("\r\r\n")): // the latter was converted twice
		case b == '\r':
			p[kept] = '\n'
			kept++
		default:
			p[kept] = b
			kept++
		}
		n.afterCR = b == '\r'
	}
	return kept, err
}
