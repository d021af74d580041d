//go:build linux

package e2e

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// BenchmarkLoad plays many games at once on a real server. Each has two streams, and makes
// nine moves, one every two seconds on average. Latency runs from sending a move to its
// arrival on the opponent's stream. Memory is the server's peak resident size. Reviews are of long
// games on 20x20, asked for by one visitor as play begins, and last longer than it does.
func BenchmarkLoad(b *testing.B) {
	for _, load := range []struct{ games, reviews int }{{200, 0}, {200, 8}, {2000, 0}, {2000, 8}} {
		games := load.games
		b.Run(fmt.Sprint(games, "games,", load.reviews, "reviews"), func(b *testing.B) {
			server := start(b, b.TempDir(), "serve", anyPort, "--max-new-games=10000", "--max-address-streams=10000")
			url := server.url() + "/api/games"
			ctx, cancel := context.WithTimeout(b.Context(), 2*time.Minute)
			defer cancel()
			tables := make([]*loadTable, games)
			for i := range tables {
				tables[i] = &loadTable{b: b, ctx: ctx, url: url, client: &http.Client{Transport: &http.Transport{}}}
				tables[i].open()
			}
			for range load.reviews {
				(&loadTable{b: b, ctx: ctx, url: url, client: http.DefaultClient}).beginReview()
			}
			var playing sync.WaitGroup
			for _, table := range tables {
				playing.Go(table.play)
			}
			playing.Wait()

			var latencies []time.Duration
			for _, table := range tables {
				latencies = append(latencies, table.latencies...)
			}
			slices.Sort(latencies)
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.cmd.Process.Pid))
			peak, _ := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
			b.ReportMetric(float64(len(latencies)), "moves")
			b.ReportMetric(float64(peak)/float64(games), "KiB/game")
			b.ReportMetric(latencies[len(latencies)/2].Seconds()*1000, "ms-median")
			b.ReportMetric(latencies[len(latencies)*99/100].Seconds()*1000, "ms-p99")
		})
	}
}

type loadTable struct {
	b         *testing.B
	ctx       context.Context
	client    *http.Client
	url       string
	tokens    [2]string
	streams   [2]*bufio.Reader
	latencies []time.Duration
}

func (t *loadTable) request(method, route, token, body string) io.ReadCloser {
	req, _ := http.NewRequestWithContext(t.ctx, method, t.url+route, strings.NewReader(body))
	req.Header.Set("Authorization", "Bearer "+token)
	resp, err := t.client.Do(req)
	if err != nil {
		t.b.Error(err)
		return http.NoBody
	}
	if resp.StatusCode >= 300 {
		t.b.Error(route, resp.Status)
	}
	return resp.Body
}

func (t *loadTable) post(route, token, body string) (answer struct{ ID, Token string }) {
	stream := t.request(http.MethodPost, route, token, body)
	defer stream.Close()
	data, _ := io.ReadAll(stream)
	_ = json.Unmarshal(data, &answer)
	return answer
}

func (t *loadTable) open() {
	created := t.post("", "", `{"name":"Ann"}`)
	t.url += "/" + created.ID
	t.tokens = [2]string{created.Token, t.post("/join", "", `{"name":"Bob"}`).Token}
	for i, token := range t.tokens {
		t.streams[i] = bufio.NewReader(t.request(http.MethodGet, "/events", token, ""))
		t.expect(i, nil)
	}
}

func (t *loadTable) play() {
	moves := strings.Fields("a1 b1 c1 b2 a2 c2 b3 a3 c3")
	for ply, cell := range moves {
		time.Sleep(rand.N(4 * time.Second))
		sent, mover := time.Now(), ply%2
		var moving sync.WaitGroup
		moving.Go(func() { t.post("/moves", t.tokens[mover], fmt.Sprintf(`{"cell":%q,"ply":%d}`, cell, ply)) })
		t.latencies = append(t.latencies, t.expect(1-mover, moves[:ply+1]).Sub(sent))
		moving.Wait()
		t.expect(mover, moves[:ply+1])
	}
}

// expect checks that a stream's next state has just these moves: none lost, none doubled. It returns
// when that arrived.
func (t *loadTable) expect(stream int, moves []string) (arrived time.Time) {
	for {
		line, err := t.streams[stream].ReadString('\n')
		data, isState := strings.CutPrefix(line, "data: ")
		if err == nil && !isState {
			continue
		}
		arrived = time.Now()
		var state struct{ Moves []string }
		if err != nil || json.Unmarshal([]byte(data), &state) != nil || !slices.Equal(state.Moves, moves) {
			t.b.Errorf("got %s, %v; want the moves %v", line, err, moves)
		}
		return
	}
}

// beginReview plays a long game in which nobody has a threat, and asks for its review.
func (t *loadTable) beginReview() {
	created := t.post("", "", `{"board":"20x20"}`)
	t.url += "/" + created.ID
	t.post("/share", created.Token, "")
	for ply := range 60 {
		t.post("/moves", created.Token, fmt.Sprintf(`{"cell":"%d","ply":%d}`, 1+ply*67%400, ply))
	}
	t.post("/resign", created.Token, "")
	go func() {
		req, _ := http.NewRequestWithContext(t.ctx, http.MethodGet, t.url+"/review", nil)
		if resp, err := t.client.Do(req); err == nil {
			_ = resp.Body.Close()
		}
	}()
}
