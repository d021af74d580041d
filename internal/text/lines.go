package text

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
)

// MaxLine is the length in bytes of the longest line of input.
const MaxLine = 4 << 10

// ErrLongLine reports a line longer than [MaxLine]. Reading can go on after it.
var ErrLongLine = errors.New("the line is longer than 4 KiB")

// Lines reads a line at a time, in bounded memory. It is for one goroutine.
type Lines struct {
	reader  *bufio.Reader
	pending chan result // a read that is under way, or nil
	next    *result     // a line that is read but not yet taken, or nil
}

type result struct {
	line string
	err  error
}

// NewLines returns a reader of r's lines, which may end in LF, CRLF or CR.
func NewLines(r io.Reader) *Lines {
	return &Lines{reader: bufio.NewReaderSize(WithNewlines(r), MaxLine+len("\r\n"))}
}

// Read returns the next line without its ending or a byte order mark, and
// io.EOF after the last. If ctx ends first, the line is kept for the next call.
func (l *Lines) Read(ctx context.Context) (string, error) {
	line, err := l.Peek(ctx)
	l.next = nil
	return line, err
}

// Peek is Read without taking the line.
func (l *Lines) Peek(ctx context.Context) (string, error) {
	if l.next == nil && l.pending == nil {
		if err := ctx.Err(); err != nil {
			return "", err
		}
		l.begin()
	}
	if l.next == nil {
		select {
		case r := <-l.pending:
			l.pending = nil
			l.next = &r
		case <-ctx.Done():
			return "", ctx.Err()
		}
	}
	return l.next.line, l.next.err
}

// begin reads a line: at once if that cannot block, and otherwise in the background.
func (l *Lines) begin() {
	if held, _ := l.reader.Peek(l.reader.Buffered()); bytes.IndexByte(held, '\n') >= 0 {
		line, err := l.read()
		l.next = &result{line, err}
		return
	}
	pending := make(chan result, 1)
	l.pending = pending
	go func() {
		line, err := l.read()
		pending <- result{line, err}
	}()
}

func (l *Lines) read() (string, error) {
	data, err := l.reader.ReadSlice('\n')
	line := strings.TrimRight(string(data), "\n")
	long := len(line) > MaxLine
	for errors.Is(err, bufio.ErrBufferFull) {
		long = true
		_, err = l.reader.ReadSlice('\n')
	}
	switch {
	case err != nil && (len(data) == 0 || !errors.Is(err, io.EOF)):
		return "", err
	case long:
		return "", ErrLongLine
	}
	return strings.TrimPrefix(line, "\uFEFF"), nil
}
