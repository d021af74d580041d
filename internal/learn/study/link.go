package study

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strings"
)

// A link holds a whole study after LinkMark: a version, a dot, and its SGF as zlib in base64url. The checksum of zlib
// shows any damage.

// LinkMark is how the fragment of a link begins.
const LinkMark = "#/shared/"

const linkVersion = "1."

// MostShared is the most bytes of a study in a link, or on the page.
const MostShared = 150_000

var (
	// ErrTooBig reports a study past [MostShared].
	ErrTooBig = fmt.Errorf("a study here has at most %d KB; in a terminal it may have 1 MiB", MostShared/1000)

	errDamaged = errors.New("this link is damaged: it may have been cut short, so ask for it again")
	errNewer   = errors.New("this link is damaged, or is from a later release")
)

// Packed returns what follows [LinkMark] in a link to the study.
func (s *Study) Packed() (string, error) {
	text := s.SGF()
	if len(text) > MostShared {
		return "", ErrTooBig
	}
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = io.WriteString(w, text) // a buffer cannot fail
	_ = w.Close()
	return linkVersion + base64.RawURLEncoding.EncodeToString(packed.Bytes()), nil
}

// Unpack returns the study in what [Study.Packed] returns.
func Unpack(packed string) (*Study, error) {
	encoded, known := strings.CutPrefix(packed, linkVersion)
	if !known {
		return nil, errNewer
	}
	encoded, _, _ = strings.Cut(encoded, "?") // the rest is the page's, for the move to show
	// A messenger may break a long link, or take in the full stop after it.
	encoded = strings.TrimRight(strings.Join(strings.Fields(encoded), ""), ".,;:!)>\"'")
	r, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(encoded)))
	if err != nil {
		return nil, errDamaged
	}
	text, err := io.ReadAll(io.LimitReader(r, MostShared+1))
	switch {
	case err != nil:
		return nil, errDamaged
	case len(text) > MostShared:
		return nil, ErrTooBig
	}
	return Parse(text)
}
