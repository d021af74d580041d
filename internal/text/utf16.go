package text

import (
	"bufio"
	"io"

	"golang.org/x/text/encoding/unicode"
)

// FromUTF16 returns r as UTF-8. It converts UTF-16 with a byte order mark, which is
// what PowerShell and Notepad write, and leaves anything else alone.
func FromUTF16(r io.Reader) io.Reader { return &sniffer{source: r} }

// A sniffer looks at its source at the first read, and not before: that may block.
type sniffer struct {
	source  io.Reader
	sniffed bool
}

func (s *sniffer) Read(p []byte) (int, error) {
	if !s.sniffed {
		buffered := bufio.NewReader(s.source)
		s.source, s.sniffed = buffered, true
		start, err := buffered.Peek(2)
		if len(start) == 0 {
			return 0, err
		}
		if string(start) == "\xFF\xFE" || string(start) == "\xFE\xFF" {
			s.source = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(buffered)
		}
	}
	return s.source.Read(p)
}
