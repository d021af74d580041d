package server

import (
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"tictactoe.example/ttt.git/internal/play/match"
)

func TestHintsAreForThoseAtOneDevice(t *testing.T) {
	f := serve(t, t.TempDir(), nil)
	apart, together := f.game(), f.lone()
	f.want(403, "GET /api/games/"+apart.x.ID+"/hint", "", bearer(apart.x))
	f.want(200, together.post("share"), "", bearer(together.x))
	together.o = together.x
	together.play(1, 4, 2)
	f.want(401, "GET /api/games/"+together.x.ID+"/hint", "")
	if answer := f.want(200, "GET /api/games/"+together.x.ID+"/hint", "", bearer(together.x)); !strings.HasPrefix(answer, `{"cell":"c1","note":"Play 3: it blocks`) {
		t.Error(answer)
	}
}

func TestReviewsHoldUpNoMove(t *testing.T) {
	f := serve(t, t.TempDir(), nil)
	var asking sync.WaitGroup
	var answers [8]int
	for i := range answers {
		g := f.gameOf(`{"board":"20x20"}`)
		g.play(190, 1, 150, 20, 233, 400, 88, 381, 301, 45, 97, 355, 126, 264)
		g.want(200, g.post("resign"), "", bearer(g.x))
		asking.Go(func() { answers[i], _ = f.send("GET /api/games/"+g.x.ID+"/review", "") })
		for room, _ := f.room(g.x.ID); room.review.Load() == nil; {
			time.Sleep(time.Millisecond)
		}
	}
	for range 34 {
		g := f.lone()
		g.want(200, g.post("computer"), "", bearer(g.x))
		g.play(5)
		until(t, g.connect(t.Context(), g.x), func(v match.View) bool { return v.Position().Ply() == 2 })
	}
	f.halt()
	if asking.Wait(); answers[len(answers)-1] != http.StatusServiceUnavailable {
		t.Error("a review that was cut short got", answers)
	}
}

func TestAReviewIsWorkedOutOnce(t *testing.T) {
	g := serve(t, t.TempDir(), nil).game()
	g.play(1, 4, 2, 5, 3)
	first := g.want(200, "GET /api/games/"+g.x.ID+"/review", "")
	_ = g.reviewers.do(t.Context(), netip.MustParseAddr("127.0.0.1"), func() { // so that no work can be done for us
		if second := g.want(200, "GET /api/games/"+g.x.ID+"/review", ""); second != first {
			t.Error(first, second)
		}
	})
}

func TestIdleConnectionsMakeWay(t *testing.T) {
	const files = 40
	g := serve(t, t.TempDir(), func(c *Config) { c.OpenFiles = files }).game()
	http.DefaultClient.CloseIdleConnections() // or the move could be sent on one just as it makes way
	var idle []net.Conn
	for range files {
		conn, err := net.Dial("tcp", strings.TrimPrefix(g.url, "http://"))
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		idle = append(idle, conn)
	}
	for _, conn := range idle[:files/2] {
		_ = conn.SetDeadline(time.Now().Add(readTimeout / 2))
		if _, err := conn.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
			t.Fatal("an idle connection is still open:", err)
		}
	}
	g.play(5)
}
