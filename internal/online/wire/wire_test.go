package wire

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

const honest = `{"position":".../.x./...","line":3,"moves":["b2"],"status":"ongoing","x":"Ann","o":"Bob"}`

func verified(text string) (match.State, error) {
	var j State
	if err := json.Unmarshal([]byte(text), &j); err != nil {
		return match.State{}, err
	}
	return j.Verify()
}

func TestALyingServerIsNotBelieved(t *testing.T) {
	for truth, lie := range map[string]string{
		".../.x./...": "xxx/.x./...",
		".x./...":     ".../x..",
		`["b2"]`:      `["b2","b2"]`,
		`"b2"`:        `"z9"`,
		"ongoing":     "o_wins",
		`"line":3`:    `"line":99`,
	} {
		if _, err := verified(strings.Replace(honest, truth, lie, 1)); !errors.Is(err, ErrUntrue) {
			t.Errorf("%s: %v", lie, err)
		}
	}
	s, err := verified(strings.Replace(honest, "Ann", `\u001b[2JAnn\u0007`+strings.Repeat("n", 99), 1))
	if name := s.Name(game.X); err != nil || name != "A"+strings.Repeat("n", 39) {
		t.Errorf("%q, %v", name, err)
	}
}

func TestParseLink(t *testing.T) {
	for text, want := range map[string]Link{
		"localhost:3333":                     {"http://localhost:3333", ""},
		"\t<HTTPS://Example.org/g/Ab2/?x#y>": {"https://example.org", "ab2"},
		"http://[::1]:80/g/ab2.":             {"http://[::1]:80", "ab2"},
		"ftp://localhost/g/ab2":              {},
		"http://localhost/g/../x":            {},
		"http://localhost/g/":                {},
		"":                                   {},
	} {
		if got, err := ParseLink(text); got != want || (err == nil) != (want != Link{}) {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
}

func FuzzParseLink(f *testing.F) {
	f.Add("http://localhost:3333/g/abc")
	f.Fuzz(func(t *testing.T, text string) {
		if link, err := ParseLink(text); err == nil && link.ID != "" {
			back, err := ParseLink(link.String())
			if back != link || strings.ContainsFunc(link.String(), unicode.IsControl) {
				t.Errorf("%q: %v came back as %v, %v", text, link, back, err)
			}
		}
	})
}

func FuzzState(f *testing.F) {
	f.Add(honest)
	f.Fuzz(func(t *testing.T, text string) {
		s, err := verified(text)
		if err != nil {
			return
		}
		again, err := Describe(match.View{State: s}).Verify()
		if err != nil || again.Record.String() != s.Record.String() ||
			strings.ContainsFunc(s.Name(game.X)+s.Name(game.O), unicode.IsControl) {
			t.Errorf("%q: %v", text, err)
		}
	})
}
