package server

import (
	"context"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"tictactoe.example/ttt.git/internal/online/client"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
)

// These test the client against the real server.

// throughAFault connects a player through a proxy that breaks the first POST. fault is given the
// request's way to the server, which it may or may not take.
func throughAFault(g *seated, t wire.Ticket, fault func(deliver func())) *client.Remote {
	var broken atomic.Bool
	routes := g.routes()
	flaky := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost && !broken.Swap(true) {
			fault(func() { routes.ServeHTTP(httptest.NewRecorder(), r) })
			panic(http.ErrAbortHandler)
		}
		routes.ServeHTTP(w, r)
	}))
	g.t.Cleanup(flaky.Close)
	link := wire.Link{Server: flaky.URL, ID: g.x.ID}
	table, err := client.Connect(g.t.Context(), link, link, t, nil)
	if err != nil {
		g.t.Fatal(err)
	}
	return table
}

func TestAnActionWhoseAnswerIsLostIsDoneOnce(t *testing.T) {
	for _, a := range []match.Action{{Verb: match.Move, Cell: 9}, {Verb: match.Resign}, {Verb: match.Undo}} {
		g := serve(t, t.TempDir(), nil).game()
		g.play(5, 1)
		before := g.state().Version
		ann := throughAFault(g, g.x, func(deliver func()) { deliver() })
		if err := ann.Do(t.Context(), a); err != nil || g.state().Version != before+1 {
			t.Errorf("%v: %v, at %+v", a, err, g.state())
		}
	}
}

func TestAnActionThatArrivesLateIsDoneWhileItHolds(t *testing.T) {
	for _, want := range []struct {
		verb    match.Verb
		refusal int
		status  string
	}{
		{match.Resign, 0, "o_wins"},
		{match.Undo, http.StatusConflict, "ongoing"},
	} {
		g := serve(t, t.TempDir(), nil).game()
		g.play(5)
		ann := throughAFault(g, g.x, func(func()) { g.send(g.post("moves"), move(1, 1), bearer(g.o)) })
		err := ann.Do(t.Context(), match.Action{Verb: want.verb})
		if wire.StatusOf(err) != want.refusal || g.state().Status != want.status {
			t.Errorf("%s: %v, at %+v", want.verb, err, g.state())
		}
	}
}

func TestAGameIsGoneOnlyIfTheServerItselfSaysSo(t *testing.T) {
	for _, tc := range []struct {
		name, refusal, health string
		gone                  bool
	}{
		{"today's server", `{"error":"in any words","code":"no_game"}`, "", true},
		{"a server without codes", `{"error":"in any words"}`, `{"status":"ok"}`, true},
		{"a proxy that has lost its server", `{"error":"there is no such game"}`, "", false},
	} {
		mock := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/healthz" && tc.health != "" {
				writeJSON(w, http.StatusOK, []byte(tc.health))
				return
			}
			writeJSON(w, http.StatusNotFound, []byte(tc.refusal))
		}))
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		if !tc.gone { // it would ask again and again
			time.AfterFunc(200*time.Millisecond, cancel)
		}
		_, err := client.Look(ctx, wire.Link{Server: mock.URL, ID: "abc"})
		if wire.IsNoGame(err) != tc.gone {
			t.Errorf("%s: %v", tc.name, err)
		}
		cancel()
		mock.Close()
	}
}
