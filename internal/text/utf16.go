package text

import (
	"bufio"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var errUnmarkedUTF16 = errors.New("the text looks like UTF-16 with no byte order mark: save the file as UTF-8")

// FromUTF16 returns r as UTF-8. It converts UTF-16 with a byte order mark, which is what PowerShell
// and Notepad write, refuses UTF-16 without one, and leaves anything else alone.
func FromUTF16(r io.Reader) io.Reader { return &utf16Reader{source: bufio.NewReader(r)} }

// A utf16Reader looks at its source at the first read, and not before: that may block.
type utf16Reader struct {
	source  *bufio.Reader
	decoded io.Reader // nil until the encoding is known
}

func (u *utf16Reader) Read(p []byte) (int, error) {
	if u.decoded == nil {
		decoded, err := decode(u.source)
		if err != nil {
			return 0, err
		}
		u.decoded = decoded
	}
	return u.decoded.Read(p)
}

// decode waits for one byte only. BOMOverride waits for three, which is more than a typed line may
// have, so it is given just what may begin with a mark of UTF-16.
func decode(source *bufio.Reader) (io.Reader, error) {
	if _, err := source.Peek(1); err != nil {
		return nil, err
	}
	start, _ := source.Peek(source.Buffered())
	switch {
	case start[0] == 0xFF, start[0] == 0xFE:
		return transform.NewReader(source, unicode.BOMOverride(transform.Nop)), nil
	case len(start) >= 2 && (start[0] == 0) != (start[1] == 0): // half of an ASCII character is zero
		return nil, errUnmarkedUTF16
	}
	return source, nil
}
