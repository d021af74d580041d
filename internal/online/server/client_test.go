package server

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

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
		if err := throughAFault(g, g.x, func(deliver func()) { deliver() }).Do(t.Context(), a); err != nil || g.state().Version != before+1 {
			t.Errorf("%v: %v, at %+v", a, err, g.state().State)
		}
	}
}

func TestAnActionThatNeverArrivedIsNotReportedAsDone(t *testing.T) {
	for _, verb := range []match.Verb{match.Resign, match.Undo} {
		g := serve(t, t.TempDir(), nil).game()
		g.play(5)
		ann := throughAFault(g, g.x, func(func()) { g.send(g.post("moves"), move(1, 1), bearer(g.o)) })
		if err := ann.Do(t.Context(), match.Action{Verb: verb}); wire.StatusOf(err) != http.StatusConflict || g.state().Status != "ongoing" {
			t.Errorf("%s: %v, at %+v", verb, err, g.state().State)
		}
	}
}
