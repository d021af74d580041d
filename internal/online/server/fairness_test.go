package server

import (
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"
)

func TestHintsAreForThoseAtOneDevice(t *testing.T) {
	f := serve(t, t.TempDir(), nil)
	apart, together := f.game(), f.lone()
	f.want(403, "GET /api/games/"+apart.x.ID+"/hint", "", bearer(apart.x))
	f.want(200, together.post("share"), "", bearer(together.x))
	together.o = together.x
	together.play(1, 4, 2)
	f.want(401, "GET /api/games/"+together.x.ID+"/hint", "")
	answer := f.want(200, "GET /api/games/"+together.x.ID+"/hint", "", bearer(together.x))
	if !strings.HasPrefix(answer, `{"cell":"c1","note":"Play 3: it blocks`) {
		t.Error(answer)
	}
}

func TestLessonsAreNoGames(t *testing.T) {
	f := serve(t, t.TempDir(), func(c *Config) { c.Limits.NewGames = 1 })
	for range 3 {
		f.want(200, "POST /page/tutor", `{"activity":"learn","today":"2026-12-25"}`)
	}
	f.want(413, "POST /page/tutor", strings.Repeat(" ", pageBody+1))
	f.lone()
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
