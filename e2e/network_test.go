package e2e

import (
	"bytes"
	"context"
	"io"
	"log"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/client"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A fault stands between a request and the server. It may call deliver any number of times.
type fault func(w http.ResponseWriter, r *http.Request, deliver func(http.ResponseWriter))

// behind returns the URL of a proxy with a fault.
func behind(t *testing.T, server string, f fault) string {
	t.Helper()
	target, _ := url.Parse(server)
	forward := httputil.NewSingleHostReverseProxy(target)
	forward.ErrorLog, forward.Transport = log.New(io.Discard, "", 0), &http.Transport{MaxIdleConnsPerHost: 100}
	proxy := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		f(w, r, func(w http.ResponseWriter) {
			r.Body = io.NopCloser(bytes.NewReader(body))
			forward.ServeHTTP(w, r)
		})
	}))
	proxy.Config.BaseContext = func(net.Listener) context.Context { return t.Context() }
	proxy.Start()
	t.Cleanup(proxy.Close)
	return proxy.URL
}

func isStream(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/events") }

// A stalling writer passes nothing on while its lock is held.
type stalling struct {
	http.ResponseWriter
	stall *sync.RWMutex
}

func (s stalling) Unwrap() http.ResponseWriter { return s.ResponseWriter }

func (s stalling) Write(p []byte) (int, error) {
	s.stall.RLock()
	defer s.stall.RUnlock()
	return s.ResponseWriter.Write(p)
}

// behindAStall returns the URL of a proxy through which nothing passes while a lock is held, not even a hanging up.
func behindAStall(t *testing.T, server string, stall *sync.RWMutex) string {
	t.Helper()
	return behind(t, server, func(w http.ResponseWriter, r *http.Request, deliver func(http.ResponseWriter)) {
		stall.RLock()
		stall.RUnlock() //nolint:staticcheck // it only waits
		*r = *r.WithContext(t.Context())
		deliver(stalling{w, stall})
	})
}

func TestBehindAProxyThatBuffersStreamsAndDropsAnswers(t *testing.T) {
	t.Parallel()
	host := start(t, t.TempDir(), "serve", anyPort)
	var tries sync.Map
	proxy := behind(t, host.url(), func(w http.ResponseWriter, r *http.Request, deliver func(http.ResponseWriter)) {
		counter, _ := tries.LoadOrStore(r.URL.Path+r.Header.Get("Authorization"), new(atomic.Int32))
		try := counter.(*atomic.Int32).Add(1)
		switch {
		case isStream(r):
			deliver(httptest.NewRecorder())
		case r.Method == http.MethodPost && try%3 == 1:
			http.Error(w, "<h1>The tunnel is down</h1>", []int{404, 530, 502}[try/3%3])
		case r.Method == http.MethodPost && try%3 == 2:
			deliver(httptest.NewRecorder())
			http.Error(w, "", http.StatusGatewayTimeout)
		default:
			deliver(w)
		}
	})
	ann := start(t, t.TempDir(), "join", proxy, "-x", "Ann")
	b := openBrowser(t, ann.url())
	b.join("Bob")
	ann.say("1", "2", "9")
	for _, cell := range []string{"a2", "b2", "c2"} {
		b.play(cell)
	}
	ann.wins("Bob")
}

func TestASilentLossIsToldAndTheMoveIsKept(t *testing.T) {
	t.Parallel()
	var stall sync.RWMutex
	server := start(t, t.TempDir(), "serve", anyPort)
	proxy := behindAStall(t, server.url(), &stall)
	ann := start(t, t.TempDir(), "join", proxy, "-x", "Ann")
	b := openBrowser(t, ann.url())
	b.join("Bob")
	ann.say("1", "2", "3")
	b.see("Your turn")

	stall.Lock()
	resume := sync.OnceFunc(stall.Unlock)
	defer resume()
	b.click("[data-cell=a2]")
	b.click("[data-cell=c3]") // it must not race the first
	b.see("The connection is lost")
	ann.see("The connection is lost")
	b.holds(`document.querySelector("[data-cell=a2].pending")`)
	resume()

	ann.see("Connected again")
	b.play("b2")
	ann.wins("Ann")
	b.holds(`!document.body.innerText.includes("is lost") && !document.querySelector("[data-cell=c3] .mark")`)
}

func TestTheOthersAreToldOfAPlayerWhosePacketsStop(t *testing.T) {
	t.Parallel()
	var stall sync.RWMutex
	server := start(t, t.TempDir(), "serve", anyPort)
	proxy := behindAStall(t, server.url(), &stall)
	ann := start(t, t.TempDir(), "join", server.url(), "-x", "Ann")
	b := openBrowser(t, strings.Replace(ann.url(), server.url(), proxy, 1))
	b.join("Bob")
	ann.say("5")
	b.see("Your turn")
	watcher := start(t, t.TempDir(), "join", ann.url())
	watcher.see("watching")

	stall.Lock()
	resume := sync.OnceFunc(stall.Unlock)
	defer resume()
	stalled := time.Now()
	ann.see("Bob has left")
	watcher.see("Bob has left")
	t.Log("told after", time.Since(stalled))
	resume()
	ann.see("Bob is back")
	if said := ann.see("(?s).*"); strings.Contains(said, "connection is lost") {
		t.Error("the end of a lease was taken for a loss:", said)
	}
}

func TestNoMoveAndNoSeatIsLostInAStorm(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("plays 200 games")
	}
	home := t.TempDir()
	server := start(t, home, "serve", anyPort, "--max-new-games=2000", "--max-address-streams=2000")
	var mu sync.Mutex
	chance := rand.New(rand.NewPCG(1, 2))
	roll := func(n int) int {
		mu.Lock()
		defer mu.Unlock()
		return chance.IntN(n)
	}
	proxy := behind(t, server.url(), func(w http.ResponseWriter, r *http.Request, deliver func(http.ResponseWriter)) {
		luck := roll(10)
		if luck < 2 && !isStream(r) { // delivered with no answer, or twice
			deliver(httptest.NewRecorder())
		}
		if luck == 0 || luck == 2 {
			panic(http.ErrAbortHandler)
		}
		deliver(w)
	})
	ctx, cancel := context.WithTimeout(t.Context(), 4*patience)
	defer cancel()
	const games, restarts = 200, 5
	var playing sync.WaitGroup
	var made atomic.Int32
	for range games {
		script := game.NewGame(game.Rules{}.Start())
		for legal := script.Position().LegalMoves(); len(legal) > 0; legal = script.Position().LegalMoves() {
			script, _ = script.Play(legal[roll(len(legal))])
		}
		playing.Go(func() {
			if err := playByLink(ctx, wire.Link{Server: proxy}, script.Moves(), func() { made.Add(1) }); err != nil {
				t.Error(err)
			}
		})
	}
	for i := range int32(restarts) {
		for made.Load() < (i+1)*games && !t.Failed() {
			time.Sleep(time.Millisecond)
		}
		server.kill()
		server = start(t, home, "serve", addressOf(server.url()), "--max-new-games=2000", "--max-address-streams=2000")
		server.url()
	}
	playing.Wait()
}

// playByLink has two clients play some moves, and checks that both end up with just those.
func playByLink(ctx context.Context, link wire.Link, moves []game.Cell, moved func()) error {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	x, err := client.Create(ctx, link, match.Player{}, game.Rules{})
	if err != nil {
		return err
	}
	link.ID = x.ID
	o, err := client.Join(ctx, link, match.Player{}, "the key of the game "+x.ID)
	if err != nil {
		return err
	}
	var tables [2]*client.Remote
	for i, ticket := range []wire.Ticket{x, o} {
		tables[i], err = client.Connect(ctx, link, link, ticket, nil)
		if err != nil {
			return err
		}
	}
	for ply, cell := range moves {
		table := tables[ply%2]
		if err := awaitMoves(ctx, table, moves[:ply]); err != nil {
			return err
		}
		if err := table.Do(ctx, match.Action{Verb: match.Move, Cell: cell}); err != nil {
			return err
		}
		moved()
	}
	for _, table := range tables {
		if err := awaitMoves(ctx, table, moves); err != nil {
			return err
		}
	}
	return nil
}

// awaitMoves waits until a table has both its players, and just those moves.
func awaitMoves(ctx context.Context, table *client.Remote, moves []game.Cell) error {
	for {
		v := table.View()
		if !v.Waiting() && slices.Equal(v.Record.Game.Moves(), moves) {
			return nil
		}
		if err := table.Await(ctx, v); err != nil {
			return err
		}
	}
}
