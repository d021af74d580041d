package server

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
)

func TestAWholeGame(t *testing.T) {
	g := serve(t, t.TempDir(), nil).game()
	g.want(409, "GET /api/games/"+g.x.ID+"/review", "")
	g.play(1, 4, 2, 5, 3)
	s := g.state()
	if s.Position != "xxx/oo./..." || s.Ply != 5 || len(s.Moves) != 5 || s.X != "Ann" || s.O != "Bob" {
		t.Errorf("%+v", s)
	}
	topRow := []string{"a1", "b1", "c1"}
	if s.Status != "x_wins" || s.ToMove != "" || !slices.Equal(s.WinningCells, topRow) || s.Score.X != 1 {
		t.Errorf("%+v", s)
	}
	g.want(409, g.post("moves"), move(6, 5), bearer(g.o))
	if notes := g.want(200, "GET /api/games/"+g.x.ID+"/review", ""); !strings.Contains(notes, `"mistake":true`) {
		t.Error(notes)
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	f := serve(t, t.TempDir(), nil)
	g, other := f.game(), f.game()
	g.play(1)
	before := g.state().Version
	for _, tc := range []struct {
		status int
		body   string
		from   wire.Ticket
	}{
		{409, move(2, 0), g.x}, // X sent 1 and then 2, before any answer
		{409, move(2, 1), g.x},
		{409, move(1, 0), g.x},
		{409, move(1, 1), g.o},
		{409, move(2, 0), g.o},
		{409, `{"cell":"2","ply":1,"version":0}`, g.o},
		{400, move(10, 1), g.o},
		{400, move("five", 1), g.o},
		{400, `{"cell":2,"ply":1}`, g.o},
		{400, `{"cell":"2"}`, g.o},
		{400, `[`, g.o},
		{401, move(2, 1), wire.Ticket{}},
		{403, move(2, 1), other.o},
		{413, strings.Repeat(" ", 4096) + move(2, 1), g.o},
	} {
		g.want(tc.status, g.post("moves"), tc.body, bearer(tc.from))
	}
	g.want(409, g.post("join"), `{"name":"Cy"}`)
	g.want(409, g.post("computer"), "", bearer(g.x))
	g.want(409, g.post("share"), "", bearer(g.x))
	g.want(409, g.post("rematch"), "", bearer(g.x))
	g.want(409, g.post("draw"), "", bearer(g.x))
	g.want(409, g.post("takeback"), "", bearer(g.o))
	g.want(403, g.post("resign"), "", bearer(g.o), "Sec-Fetch-Site: cross-site")
	g.want(405, "GET /api/games/"+g.x.ID+"/join", "")
	g.want(404, "GET /api/games/nothing", "")
	g.want(404, "GET /page/..%2fserver.go", "")
	g.want(400, "POST /api/games", `{"board":"21x21"}`)
	g.want(400, "POST /api/games", `{"name":"`+strings.Repeat("a", 41)+`"}`)
	if g.state().Version != before {
		t.Errorf("%+v", g.state())
	}
}

func TestTakebackAndRematchNeedConsent(t *testing.T) {
	g := serve(t, t.TempDir(), nil).game()
	g.play(5, 1)
	g.want(200, g.post("takeback"), "", bearer(g.x))
	g.want(409, g.post("takeback"), "", bearer(g.x))
	g.want(200, g.post("decline"), "", bearer(g.o))
	g.want(200, g.post("takeback"), "", bearer(g.x))
	if s := g.state(); s.Ply != 2 || *s.Offer != (wire.Offer{Kind: "takeback", By: "x"}) {
		t.Fatalf("before consent: %+v", s)
	}
	g.want(200, g.post("takeback"), "", bearer(g.o))
	if s := g.state(); s.Ply != 0 || s.Offer != nil {
		t.Fatalf("after consent: %+v", s)
	}

	g.want(200, g.post("resign"), "", bearer(g.o))
	g.want(200, g.post("rematch"), "", bearer(g.o))
	if s := g.state(); s.Status != "x_wins" || s.EndedBy != "resignation" {
		t.Fatalf("before consent: %+v", s)
	}
	g.want(200, g.post("rematch"), "", bearer(g.x))
	g.want(409, g.post("moves"), move(5, 0), bearer(g.x))
	g.want(200, g.post("moves"), move(5, 0), bearer(g.o))
	if s := g.state(); s.X != "Bob" || s.Score != (wire.Score{O: 1}) {
		t.Errorf("in the rematch: %+v", s)
	}
}

func TestOfConcurrentRequestsOneWins(t *testing.T) {
	g := serve(t, t.TempDir(), nil).game()
	watcher := g.connect(t.Context(), wire.Ticket{})
	for ply := range 4 {
		var accepted atomic.Int32
		var senders sync.WaitGroup
		for i := range 36 {
			senders.Go(func() {
				sender := []wire.Ticket{g.x, g.o}[i%2]
				if status, _ := g.send(g.post("moves"), move(1+i%9, ply), bearer(sender)); status == 200 {
					accepted.Add(1)
				}
			})
		}
		senders.Wait()
		if accepted.Load() != 1 || g.state().Ply != ply+1 {
			t.Fatalf("%d moves were accepted at ply %d", accepted.Load(), ply)
		}
	}
	until(t, watcher, func(v match.View) bool { return v.Position().String() == g.state().Position })
}

func TestTheOtherSideIsToldOfLeavingAndReturning(t *testing.T) {
	g := serve(t, t.TempDir(), nil).game()
	ann := g.connect(t.Context(), g.x)
	g.stream(g.o)()
	until(t, ann, func(v match.View) bool { return strings.HasPrefix(scene.Of(v, false).Situation, "Bob has left") })
	g.connect(t.Context(), g.o)
	until(t, ann, func(v match.View) bool { return !v.Seats[game.O].Away })
}

func TestTokensStaySecret(t *testing.T) {
	f := serve(t, t.TempDir(), nil)
	g := f.game()
	g.play(5)
	seen := g.want(200, "GET /api/games/"+g.x.ID, "")
	file, err := f.Shelf.Get(g.x.ID)
	f.halt()
	seen += string(file) + f.log.String()
	leaked := strings.Contains(seen, g.x.Token) || strings.Contains(seen, g.o.Token)
	if err != nil || leaked || strings.Contains(f.log.String(), g.x.ID) {
		t.Errorf("%v\n%s", err, seen)
	}
}

func TestAMoveThatCannotBeSavedIsNotMade(t *testing.T) {
	f := serve(t, t.TempDir(), nil)
	g := f.game()
	rooms := filepath.Join(f.home, "rooms")
	if err := errors.Join(os.RemoveAll(rooms), os.WriteFile(rooms, nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	g.want(507, g.post("moves"), move(5, 0), bearer(g.x))
	if g.state().Ply != 0 {
		t.Error("the move was made")
	}
	_ = os.Remove(rooms)
	g.want(200, g.post("moves"), move(1, 0), bearer(g.x))
	if !slices.Equal(g.state().Moves, []string{"a1"}) {
		t.Error(g.state().Moves)
	}
}

func TestLimits(t *testing.T) {
	for second, trusted := range map[int]bool{429: false, 201: true} {
		f := serve(t, t.TempDir(), func(c *Config) { c.Limits.NewGames, c.TrustProxy = 1, trusted })
		f.want(400, "POST /api/games", `{"board":"1x1"}`, "X-Forwarded-For: 127.0.0.2") // which does not count
		f.want(201, "POST /api/games", "", "X-Forwarded-For: 127.0.0.2")
		f.want(second, "POST /api/games", "", "X-Forwarded-For: 127.0.0.3")
		f.want(429, "POST /api/games", "", "X-Forwarded-For: 127.0.0.4, 127.0.0.2")
	}
	for status, adjust := range map[int]func(*Config){
		503: func(c *Config) { c.Limits.Streams = 1 }, 429: func(c *Config) { c.Limits.AddressStreams = 1 },
	} {
		g := serve(t, t.TempDir(), adjust).lone()
		leave := g.stream(wire.Ticket{})
		g.want(status, "GET /api/games/"+g.x.ID+"/events", "")
		leave()
	}
}

func TestIdleGamesExpireAndMakeRoom(t *testing.T) {
	f := serve(t, t.TempDir(), func(c *Config) { c.Limits.Games = 1 })
	g := f.lone()
	ann := g.connect(t.Context(), g.x)
	f.Lobby.Expire(time.Now())
	f.want(503, "POST /api/games", "")
	f.Lobby.Expire(time.Now().Add(f.Limits.Idle + time.Second))
	var err error
	for err == nil {
		err = ann.Await(t.Context(), ann.View())
	}
	if left, _ := f.Shelf.Names(); wire.StatusOf(err) != http.StatusNotFound || len(left) > 0 {
		t.Errorf("%v, with %v on disk", err, left)
	}
	f.lone()
}

func TestAHostShowsNothingElse(t *testing.T) {
	first := serve(t, t.TempDir(), nil)
	old := first.lone()
	first.halt()
	f := serve(t, first.home, func(c *Config) { c.Private = true })
	f.want(404, "GET /api/games/"+old.x.ID, "")
	f.want(404, "GET /", "")
	f.want(403, "POST /api/games", "")
}

func TestVariantsByRequest(t *testing.T) {
	f := serve(t, t.TempDir(), nil)
	f.want(400, "POST /api/games", `{"variant":"chess"}`)
	f.want(400, "POST /api/games", `{"variant":"ultimate","board":"9x9"}`)

	g := f.gameOf(`{"variant":"ultimate"}`)
	g.want(400, g.post("moves"), move(5, 0), bearer(g.x))
	g.want(200, g.post("moves"), move("C/C", 0), bearer(g.x))
	if refusal := g.want(409, g.post("moves"), move("a1", 1), bearer(g.o)); !strings.Contains(refusal, "board 5") {
		t.Error(refusal)
	}
	g.want(200, g.post("moves"), move(3, 1), bearer(g.o))
	if g.state().Variant != "ultimate" || g.state().Moves[1] != "f4" {
		t.Errorf("%+v", g.state())
	}

	g = f.gameOf(`{"variant":"vanishing"}`)
	g.play(1, 2, 3, 4, 6, 7, 8, 9, 1, 2)
	g.want(200, g.post("draw"), "", bearer(g.x))
	if g.state().Ply != 10 || g.state().Offer.Kind != "draw" {
		t.Errorf("%+v", g.state())
	}
	g.want(200, g.post("draw"), "", bearer(g.o))
	if g.state().EndedBy != "agreement" {
		t.Errorf("%+v", g.state())
	}
}
