package server

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
)

// These test what keeps a link alive on a poor network.

func TestTheCreatorChoosesAMark(t *testing.T) {
	f := serve(t, t.TempDir(), nil)
	g := f.gameOf(`{"name":"Ann","mark":"O"}`)
	if state := g.state(); g.x.Mark != "o" || g.o.Mark != "x" || state.X != "Bob" || state.O != "Ann" {
		t.Errorf("%+v, %+v, %+v", g.x, g.o, state)
	}
	got := map[string]bool{}
	for range 40 {
		got[f.loneOf(`{"mark":"random"}`).x.Mark] = true
	}
	if !got["x"] || !got["o"] {
		t.Error(got)
	}
	f.want(400, "POST /api/games", `{"mark":"z"}`)
}

func TestAPollWaitsForTheNextVersion(t *testing.T) {
	g := serve(t, t.TempDir(), nil).game()
	poll := fmt.Sprintf("GET /api/games/%s?after=%d", g.x.ID, g.state().Version)
	answered := make(chan string)
	go func() {
		_, answer := g.send(poll, "")
		answered <- answer
	}()
	if answer := g.want(200, poll, "", "Prefer: wait=0"); !strings.Contains(answer, `"ply":0`) {
		t.Error(answer)
	}
	g.play(5)
	if answer := <-answered; !strings.Contains(answer, `"moves":["b2"]`) {
		t.Error(answer)
	}
	g.want(400, poll+"x", "")
}

func TestAJoinCanBeSentAgain(t *testing.T) {
	g := serve(t, t.TempDir(), nil).lone()
	const key = wire.KeyHeader + ": a secret of Bob's own"
	first := g.want(200, g.post("join"), `{"name":"Bob"}`, key)
	if second := g.want(200, g.post("join"), `{"name":"Bob"}`, key); first != second {
		t.Error(first, second)
	}
	g.want(409, g.post("join"), `{"name":"Bob"}`, key+" not")
}

func TestTwoRematchRequestsAtOnceAgree(t *testing.T) {
	g := serve(t, t.TempDir(), nil).game()
	g.play(1, 4, 2, 5, 3)
	seen := g.state()
	for _, player := range []wire.Ticket{g.x, g.o} {
		g.want(200, g.post("rematch"), fmt.Sprintf(`{"version":%d}`, seen.Version), bearer(player))
	}
	if now := g.state(); now.Round != seen.Round+1 {
		t.Errorf("%+v", now)
	}
}

func TestAnOfferShowsWhileItsAskerIsAway(t *testing.T) {
	g := serve(t, t.TempDir(), nil).game()
	g.play(5)
	g.want(200, g.post("takeback"), "", bearer(g.x))
	bob := g.connect(t.Context(), g.o)
	g.stream(g.x)()
	until(t, bob, func(v match.View) bool { return v.Seats[game.X].Away })
	s := scene.Of(bob.View(), false)
	if !s.Offers(scene.Accept) || !strings.Contains(s.Situation, "asks to take back a move. Ann has left") {
		t.Errorf("%q, %v", s.Situation, s.Actions)
	}
}

func TestMovesMadeDuringAnOutageDoNotRace(t *testing.T) {
	g := serve(t, t.TempDir(), nil).game()
	stuck, first := make(chan struct{}), make(chan error)
	ann := throughAFault(g, g.x, func(func()) { <-stuck })
	go func() { first <- ann.Do(t.Context(), match.Action{Verb: match.Move, Cell: 5}) }()
	until(t, ann, func(v match.View) bool { return scene.Of(v, false).Board.Cell(5).Pending })
	second := ann.Do(t.Context(), match.Action{Verb: match.Move, Cell: 1})
	close(stuck)
	if err := <-first; err != nil || second == nil || !slices.Equal(g.state().Moves, []string{"b2"}) {
		t.Error(err, second, g.state().Moves)
	}
}

func TestAProxyClosesAnIdleConnectionFirst(t *testing.T) {
	const caddys = 2 * time.Minute
	if idleTimeout <= caddys {
		t.Error(idleTimeout)
	}
}

func TestALateActionIsDoneOnceAndOnlyWhileItHolds(t *testing.T) {
	g := serve(t, t.TempDir(), nil).game()
	late := func(fields string) string {
		seen := g.state()
		return fmt.Sprintf(`{%s"ply":%d,"version":%d,"premise":%q}`, fields, seen.Ply, seen.Version, seen.Premise)
	}
	g.play(5)
	bobsMove := late(`"cell":"1",`)
	g.want(200, g.post("takeback"), "", bearer(g.x))
	g.want(200, g.post("decline"), "", bearer(g.x))
	for range 2 {
		g.want(200, g.post("moves"), bobsMove, bearer(g.o))
	}
	bobsTakeback := late("")
	g.want(200, g.post("moves"), move(9, 2), bearer(g.x))
	answer := g.want(409, g.post("takeback"), bobsTakeback, bearer(g.o))
	if !strings.Contains(answer, "did not count") {
		t.Error(answer)
	}
	if moves := g.state().Moves; !slices.Equal(moves, []string{"b2", "a1", "c3"}) {
		t.Error(moves)
	}
}

func TestARematchMayNameAnotherGame(t *testing.T) {
	g := serve(t, t.TempDir(), nil).game()
	g.play(1, 4, 2, 5, 3)
	g.want(400, g.post("rematch"), `{"board":"1x1"}`, bearer(g.x))
	g.want(200, g.post("rematch"), `{"board":"4x4"}`, bearer(g.x))
	g.want(200, g.post("rematch"), `{"variant":"ultimate"}`, bearer(g.o)) // another proposal, and no consent
	if answer := g.want(409, g.post("rematch"), `{"ply":5}`, bearer(g.x)); !strings.Contains(answer, "too old") {
		t.Error(answer)
	}
	g.want(200, g.post("rematch"), "", bearer(g.x))
	if now := g.state(); now.Variant != "ultimate" || now.Round != 1 || now.O != "Ann" || now.Score.O != 1 {
		t.Errorf("%+v", now)
	}
}
