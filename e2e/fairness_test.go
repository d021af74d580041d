//go:build linux

package e2e

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// A caller is a visitor to a server that trusts X-Forwarded-For. A refusal fails the benchmark.
type caller struct {
	b       *testing.B
	ctx     context.Context
	server  string
	address string
	ticket  struct{ ID, Token string }
}

// newCaller starts a server for a minute at most.
func newCaller(b *testing.B) caller {
	server := start(b, b.TempDir(), "serve", anyPort, "--trust-proxy")
	ctx, cancel := context.WithTimeout(b.Context(), time.Minute)
	b.Cleanup(cancel)
	return caller{b: b, ctx: ctx, server: server.url(), address: "127.0.0.2"}
}

var manyConnections = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 100}}

func (c *caller) open(route, body string) io.ReadCloser {
	method, path, _ := strings.Cut(strings.Replace(route, "GAME", "/api/games/"+c.ticket.ID, 1), " ")
	req, _ := http.NewRequestWithContext(c.ctx, method, c.server+path, strings.NewReader(body))
	req.Header.Set("Authorization", "Bearer "+c.ticket.Token)
	req.Header.Set("X-Forwarded-For", c.address)
	resp, err := manyConnections.Do(req)
	if err != nil {
		if c.ctx.Err() == nil {
			c.b.Error(err)
		}
		return http.NoBody
	}
	if resp.StatusCode >= 300 {
		c.b.Error(c.address, route, resp.Status)
	}
	return resp.Body
}

func (c *caller) call(route, body string) []byte {
	answer := c.open(route, body)
	defer answer.Close()
	data, _ := io.ReadAll(answer)
	return data
}

// sit opens a game, and fills its other seat by a route.
func (c caller) sit(rules, route, body string) *caller {
	_ = json.Unmarshal(c.call("POST /api/games", rules), &c.ticket)
	c.call("POST GAME/"+route, body)
	return &c
}

// replies returns, in order, how long it takes from a first move to the reply of easy, on a stream.
func (c caller) replies(count int) (times []time.Duration) {
	for range count {
		player := c.sit("", "computer", `{"level":"easy"}`)
		stream := player.open("GET GAME/events", "")
		time.Sleep(20 * time.Millisecond)
		began := time.Now()
		player.call("POST GAME/moves", `{"cell":"b2","ply":0}`)
		lines := bufio.NewScanner(stream)
		for !strings.Contains(lines.Text(), `"ply":2`) {
			if !lines.Scan() {
				c.b.Fatal("the computer has not replied")
			}
		}
		times = append(times, time.Since(began))
		_ = stream.Close()
	}
	slices.Sort(times)
	return times
}

// BenchmarkGreedyVisitor times one visitor's moves against easy: on an idle server, and then while another loops moves
// and takebacks in 16 games against perfect on 15x15.
func BenchmarkGreedyVisitor(b *testing.B) {
	const moves = 100
	modest := newCaller(b)
	idle := modest.replies(moves)

	greedy := modest
	greedy.address = "127.0.0.3"
	var stop context.CancelFunc
	greedy.ctx, stop = context.WithCancel(modest.ctx)
	var looping sync.WaitGroup
	for range 16 {
		player := greedy.sit(`{"board":"15x15"}`, "computer", `{"level":"perfect"}`)
		looping.Go(func() {
			for greedy.ctx.Err() == nil {
				var moved struct{ Version int }
				_ = json.Unmarshal(player.call("POST GAME/moves", `{"cell":"h8","ply":0}`), &moved)
				player.call(fmt.Sprint("GET GAME?after=", moved.Version), "")
				player.call("POST GAME/takeback", "")
			}
		})
	}
	beside := modest.replies(moves)
	stop()
	looping.Wait()

	b.ReportMetric(idle[moves/2].Seconds()*1000, "ms-idle")
	b.ReportMetric(float64(beside[moves/2])/float64(idle[moves/2]), "x-median")
	b.ReportMetric(float64(beside[moves*9/10])/float64(idle[moves*9/10]), "x-p90")
	b.ReportMetric(beside[moves-1].Seconds()*1000, "ms-slowest")
}

// playUltimate plays a game between two easy computers, up to a number of moves.
func (c caller) playUltimate(seed uint64, plies int) *caller {
	rules, _ := game.ParseVariant("ultimate")
	player := c.sit(`{"variant":"ultimate"}`, "share", "")
	easy := engine.New(engine.Options{Seed: seed})
	for p := rules.Start(); !p.Over() && p.Ply() < plies; {
		move, _ := easy.Choose(c.ctx, p, engine.Easy)
		player.call("POST GAME/moves", fmt.Sprintf(`{"cell":%q,"ply":%d}`, rules.CellName(move.Cell), p.Ply()))
		p, _ = p.Play(move.Cell)
	}
	return player
}

// A slowest keeps the longest time that each kind of request has taken.
type slowest struct {
	mu    sync.Mutex
	times map[string]time.Duration
}

func (s *slowest) time(kind string, request func()) {
	began := time.Now()
	request()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.times[kind] = max(s.times[kind], time.Since(began))
}

// BenchmarkClass has 30 pupils behind one address. At one moment each asks for the review of a game of Ultimate, and
// for ten hints one after another. Meanwhile one takes lessons, and one reviews a short game.
func BenchmarkClass(b *testing.B) {
	class := newCaller(b)
	var finished, playing []*caller
	for seed := range uint64(30) {
		finished = append(finished, class.playUltimate(seed, 81))
		playing = append(playing, class.playUltimate(seed, 10))
	}
	short := class.sit("", "share", "")
	for ply, tile := range "14253" {
		short.call("POST GAME/moves", fmt.Sprintf(`{"cell":"%c","ply":%d}`, tile, ply))
	}

	// A wrong answer is played out, and so is the dearest card.
	var asked struct{ Place json.RawMessage }
	first := class.call("POST /page/tutor", `{"activity":"learn","lesson":"block","today":"2026-12-25"}`)
	_ = json.Unmarshal(first, &asked)
	wrong := fmt.Sprintf(`{"place":%s,"cell":9,"today":"2026-12-25"}`, asked.Place)

	worst := slowest{times: map[string]time.Duration{}}
	var pupils sync.WaitGroup
	for i := range finished {
		pupils.Go(func() { worst.time("review", func() { finished[i].call("GET GAME/review", "") }) })
		pupils.Go(func() {
			for range 10 {
				worst.time("hint", func() { playing[i].call("GET GAME/hint", "") })
			}
		})
	}
	pupils.Go(func() {
		time.Sleep(100 * time.Millisecond)
		worst.time("short-review", func() {
			if notes := short.call("GET GAME/review", ""); strings.Contains(string(notes), "unknown") {
				b.Error("a review of 3x3 lacks a proof:", string(notes))
			}
		})
	})
	for range 20 {
		for lesson := range strings.FieldsSeq("win block fork defend openings exam ultimate vanishing five") {
			request := fmt.Sprintf(`{"activity":"learn","lesson":%q,"today":"2026-12-25"}`, lesson)
			worst.time("card", func() { class.call("POST /page/tutor", request) })
			worst.time("card", func() { class.call("POST /page/tutor", wrong) })
			time.Sleep(20 * time.Millisecond)
		}
	}
	pupils.Wait()
	for kind, took := range worst.times {
		b.ReportMetric(took.Seconds()*1000, "ms-slowest-"+kind)
	}
}
