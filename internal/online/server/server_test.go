package server

import (
	"bytes"
	"encoding/json"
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
	if s.Position != "xxx/oo./..." || s.Status != "x_wins" || s.Ply != 5 || s.X != "Ann" || s.O != "Bob" || s.ToMove != "" ||
		!slices.Equal(s.WinningCells, []string{"a1", "b1", "c1"}) || len(s.Moves) != 5 || s.Score.X != 1 {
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
				if status, _ := g.send(g.post("moves"), move(1+i%9, ply), bearer([]wire.Ticket{g.x, g.o}[i%2])); status == 200 {
					accepted.Add(1)
				}
			})
		}
		if senders.Wait(); accepted.Load() != 1 || g.state().Ply != ply+1 {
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

func TestTheComputerRepliesEvenAfterARestart(t *testing.T) {
	f := serve(t, t.TempDir(), func(c *Config) { c.Limits.Searches = 1 })
	g := f.lone()
	g.want(400, g.post("computer"), `{"level":"god"}`, bearer(g.x))
	g.want(200, g.post("computer"), `{"level":"perfect"}`, bearer(g.x))

	busy := <-f.thinkers
	g.want(503, g.post("moves"), move(1, 0), bearer(g.x))
	f.thinkers <- busy
	f.stop() // so the reply is not made
	g.play(1)
	f.halt()

	g.fixture = serve(t, f.home, nil)
	until(t, g.connect(t.Context(), g.x), func(v match.View) bool { return v.Position().String() == "x../.o./..." })
}

func TestTokensStaySecret(t *testing.T) {
	f := serve(t, t.TempDir(), nil)
	g := f.game()
	g.play(5)
	seen := g.want(200, "GET /api/games/"+g.x.ID, "")
	file, err := f.Shelf.Get(g.x.ID)
	f.halt()
	seen += string(file) + f.log.String()
	if err != nil || strings.Contains(seen, g.x.Token) || strings.Contains(seen, g.o.Token) || strings.Contains(f.log.String(), g.x.ID) {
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
	if g.want(507, g.post("moves"), move(5, 0), bearer(g.x)); g.state().Ply != 0 {
		t.Error("the move was made")
	}
	_ = os.Remove(rooms)
	if g.want(200, g.post("moves"), move(1, 0), bearer(g.x)); !slices.Equal(g.state().Moves, []string{"a1"}) {
		t.Error(g.state().Moves)
	}
}

func TestTheComputersMoveOutlastsAFailureToSave(t *testing.T) {
	f := serve(t, t.TempDir(), func(c *Config) { c.Limits.Searches = 1 })
	g, rooms := f.lone(), filepath.Join(f.home, "rooms")
	g.want(200, g.post("computer"), "", bearer(g.x))
	thinker, asked := <-f.thinkers, make(chan struct{})
	f.thinkers <- func(p match.Player) match.Mover {
		<-asked
		return thinker(p)
	}
	g.play(1)
	if err := errors.Join(os.RemoveAll(rooms), os.WriteFile(rooms, nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	close(asked)
	room, _ := f.room(g.x.ID)
	for v, changed, _ := room.Watch(); !v.Stalled; v, changed, _ = room.Watch() {
		<-changed
	}
	if page := g.state().Page; page.Thinking || !strings.Contains(page.Remark, "could not be saved") {
		t.Errorf("%+v", page)
	}
	_ = os.Remove(rooms)
	until(t, g.connect(t.Context(), g.x), func(v match.View) bool { return v.Position().Ply() == 2 })
}

func TestLimits(t *testing.T) {
	for trusted, second := range map[bool]int{false: 429, true: 201} {
		f := serve(t, t.TempDir(), func(c *Config) { c.Limits.NewGames, c.TrustProxy = 1, trusted })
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
	f.expire(time.Now())
	f.want(503, "POST /api/games", "")
	f.expire(time.Now().Add(f.Limits.Idle + time.Second))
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

// Every release must open this file. Never change it.
func TestRoomFormat1(t *testing.T) {
	data, err := os.ReadFile("../testdata/room1.json")
	if err != nil {
		t.Fatal(err)
	}
	s, _, err := decodeRoom(data)
	seat, _ := seatOf(&s, "bob")
	if err != nil || s.Position().String() != ".../.x./..." || s.Version != 9 || s.Score != (match.Score{O: 1}) ||
		s.Offer != (match.Offer{Verb: match.Undo, By: game.X}) || s.Name(seat) != "Bob" {
		t.Errorf("%+v, %v", s, err)
	}
}

// Every release must open this file. Never change it.
func TestRoomFormat2(t *testing.T) {
	data, err := os.ReadFile("../testdata/room2.json")
	if err != nil {
		t.Fatal(err)
	}
	s, touched, err := decodeRoom(data)
	seat, _ := seatOf(&s, "bob")
	if err != nil || s.Position().String() != ".ox/.o./oxx@b2,c3,b1,b3,a3,c1" || s.Version != 21 || s.Score != (match.Score{O: 1}) ||
		s.Offer != (match.Offer{Verb: match.Draw, By: game.X}) || s.Name(seat) != "Bob" {
		t.Errorf("%+v, %v", s, err)
	}
	var compact bytes.Buffer
	if again, _ := encodeRoom(s, touched); json.Compact(&compact, data) != nil || compact.String() != string(again) {
		t.Errorf("written as %s", again)
	}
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
	if g.want(200, g.post("moves"), move(3, 1), bearer(g.o)); g.state().Variant != "ultimate" || g.state().Moves[1] != "f4" {
		t.Errorf("%+v", g.state().State)
	}

	g = f.gameOf(`{"variant":"vanishing"}`)
	g.play(1, 2, 3, 4, 6, 7, 8, 9, 1, 2)
	if g.want(200, g.post("draw"), "", bearer(g.x)); g.state().Ply != 10 || g.state().Offer.Kind != "draw" {
		t.Errorf("%+v", g.state().State)
	}
	if g.want(200, g.post("draw"), "", bearer(g.o)); g.state().EndedBy != "agreement" {
		t.Errorf("%+v", g.state().State)
	}
}
