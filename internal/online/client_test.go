package online

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"unicode"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
)

const honest = `{"position":".../.x./...","line":3,"moves":["b2"],"status":"ongoing","x":"Ann","o":"Bob"}`

func verified(text string) (match.State, error) {
	var j stateJSON
	if err := json.Unmarshal([]byte(text), &j); err != nil {
		return match.State{}, err
	}
	return j.verify()
}

func TestALyingServerIsNotBelieved(t *testing.T) {
	for truth, lie := range map[string]string{
		".../.x./...": "xxx/.x./...", ".x./...": ".../x..", `["b2"]`: `["b2","b2"]`, `"b2"`: `"z9"`, "ongoing": "o_wins", `"line":3`: `"line":99`,
	} {
		if _, err := verified(strings.Replace(honest, truth, lie, 1)); !errors.Is(err, errUntrue) {
			t.Errorf("%s: %v", lie, err)
		}
	}
	s, err := verified(strings.Replace(honest, "Ann", `\u001b[2JAnn\u0007`+strings.Repeat("n", 99), 1))
	if name := s.Name(game.X); err != nil || name != "A"+strings.Repeat("n", 39) {
		t.Errorf("%q, %v", name, err)
	}
}

func TestAMoveWhoseAnswerIsLostIsMadeOnce(t *testing.T) {
	g := serve(t, t.TempDir(), nil).game()
	var dropped atomic.Bool
	routes := g.routes()
	flaky := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost && !dropped.Swap(true) {
			routes.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
		routes.ServeHTTP(w, r)
	}))
	t.Cleanup(flaky.Close)
	link := Link{flaky.URL, g.x.ID}
	ann, err := Connect(t.Context(), link, link, g.x, nil)
	if err == nil {
		err = ann.Do(t.Context(), match.Action{Verb: match.Move, Cell: 5})
	}
	if err != nil || !dropped.Load() || g.state().Ply != 1 {
		t.Errorf("%v, at ply %d", err, g.state().Ply)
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
			if back, err := ParseLink(link.String()); back != link || strings.ContainsFunc(link.String(), unicode.IsControl) {
				t.Errorf("%q: %v came back as %v, %v", text, link, back, err)
			}
		}
	})
}

func FuzzEventStream(f *testing.F) {
	f.Add([]byte(":\n\ndata: " + honest + "\r\n\r\n"))
	f.Fuzz(func(t *testing.T, stream []byte) {
		for data := range readEvents(bytes.NewReader(stream)) {
			s, err := verified(string(data))
			if err != nil {
				continue
			}
			if again, err := describe(s).verify(); err != nil || again.Record.String() != s.Record.String() ||
				strings.ContainsFunc(s.Summary()+s.Tally(), unicode.IsControl) {
				t.Errorf("%q: %v", data, err)
			}
		}
	})
}
