package server

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"tictactoe.example/ttt.git/internal/online/client"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/store"
)

// A fixture is a server on loopback.
type fixture struct {
	*Server
	t         *testing.T
	url, home string
	log       strings.Builder // to be read after halt
	halt      func()
}

func serve(t *testing.T, home string, adjust func(*Config)) *fixture {
	t.Helper()
	f := &fixture{t: t, home: home}
	config := Config{
		Shelf:  store.Open(func(string) string { return home }).Served(),
		Limits: DefaultLimits(),
		Log:    slog.New(slog.NewTextHandler(&f.log, nil)),
	}
	if adjust != nil {
		adjust(&config)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	f.Server, f.url = New(config), "http://"+listener.Addr().String()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	done := make(chan error)
	go func() { done <- f.Serve(ctx, listener) }()
	f.halt = sync.OnceFunc(func() {
		http.DefaultClient.CloseIdleConnections()
		cancel()
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(f.halt)
	return f
}

// send makes a request such as "POST /api/games". Each header is "Name: value".
func (f *fixture) send(line, body string, headers ...string) (status int, answer string) {
	f.t.Helper()
	method, path, _ := strings.Cut(line, " ")
	req, _ := http.NewRequestWithContext(f.t.Context(), method, f.url+path, strings.NewReader(body))
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		req.Header.Set(name, value)
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		f.t.Error(err)
		return 0, ""
	}
	defer resp.Body.Close()
	data, _ := io.ReadAll(resp.Body)
	if resp.StatusCode >= 400 && strings.HasPrefix(path, "/api/") {
		var refusal wire.Refusal
		if json.Unmarshal(data, &refusal) != nil || refusal.Reason == "" || statuses[refusal.Code] != resp.StatusCode {
			f.t.Errorf("%s: the error lacks its reason or its code: %s", line, data)
		}
	}
	return resp.StatusCode, string(data)
}

func (f *fixture) want(status int, line, body string, headers ...string) string {
	f.t.Helper()
	got, answer := f.send(line, body, headers...)
	if got != status {
		f.t.Fatalf("%s %.60s: %d %s, want %d", line, body, got, answer, status)
	}
	return answer
}

// A seated game has Ann as X and, unless it is lone, Bob as O.
type seated struct {
	*fixture
	x, o wire.Ticket
}

func (f *fixture) lone() *seated { return f.loneOf(`{"name":"Ann"}`) }
func (f *fixture) game() *seated { return f.gameOf(`{"name":"Ann"}`) }

func (f *fixture) loneOf(request string) *seated {
	f.t.Helper()
	g := &seated{fixture: f}
	_ = json.Unmarshal([]byte(f.want(201, "POST /api/games", request)), &g.x)
	return g
}

func (f *fixture) gameOf(request string) *seated {
	f.t.Helper()
	g := f.loneOf(request)
	_ = json.Unmarshal([]byte(f.want(200, g.post("join"), `{"name":"Bob"}`)), &g.o)
	return g
}

func (g *seated) post(route string) string { return "POST /api/games/" + g.x.ID + "/" + route }
func (g *seated) link() wire.Link          { return wire.Link{Server: g.url, ID: g.x.ID} }
func bearer(t wire.Ticket) string          { return "Authorization: Bearer " + t.Token }
func move(cell any, ply int) string        { return fmt.Sprintf(`{"cell":"%v","ply":%d}`, cell, ply) }

func (g *seated) play(tiles ...int) {
	g.t.Helper()
	for ply, tile := range tiles {
		g.want(200, g.post("moves"), move(tile, ply), bearer([]wire.Ticket{g.x, g.o}[ply%2]))
	}
}

func (g *seated) state() (state wire.State) {
	g.t.Helper()
	_ = json.Unmarshal([]byte(g.want(200, "GET /api/games/"+g.x.ID, "")), &state)
	return state
}

func (g *seated) connect(ctx context.Context, t wire.Ticket) *client.Remote {
	g.t.Helper()
	r, err := client.Connect(ctx, g.link(), g.link(), t, nil)
	if err != nil {
		g.t.Fatal(err)
	}
	return r
}

// until waits for a view.
func until(t *testing.T, r *client.Remote, wanted func(match.View) bool) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	for v := r.View(); !wanted(v); v = r.View() {
		if err := r.Await(ctx, v); err != nil {
			t.Fatalf("%v, at %+v", err, v)
		}
	}
}

// stream opens the events, and keeps them open until the test ends or it is told to leave.
func (g *seated) stream(t wire.Ticket) (leave func()) {
	g.t.Helper()
	ctx, leave := context.WithCancel(g.t.Context())
	req, _ := http.NewRequestWithContext(ctx, http.MethodGet, g.link().API("events"), nil)
	req.Header.Set("Authorization", "Bearer "+t.Token)
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		g.t.Fatal(err)
	}
	g.t.Cleanup(func() { _ = resp.Body.Close() })
	return leave
}
