package coach

import (
	"context"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

func TestTurningPoints(t *testing.T) {
	for text, want := range map[string]int{
		"1 5 9 3 7 4 8":                          4,
		"5 2 8 3 4 1":                            5, // O's slip was given back, and X's was the last
		"1 2 3 5 4 6 8 7 9":                      0,
		"1 5 9 3":                                0,
		"Start: xo./.x./...\n9 7 4 3":            0,
		"Result: x_wins by resignation\n5 2 1":   2,
		"Result: x_wins by resignation\n5 1 9":   0,
		"Misere: yes\n1 2 4 3 7":                 1,
		"Variant: vanishing\n5 1 9 3 7 2":        3,
		"Board: 9x9\ne5 a1 d5 a9 f5 i1 g5 h5 c5": 2,
	} {
		record, err := game.ParseRecord([]byte(text), game.Rules{})
		notes := slices.Collect(newCoach(words.Naming{}).Review(t.Context(), record))
		got := 0
		if first := notes[0]; first.TurningPoint && first.Suggested != 0 && first.Suggested != first.Cell {
			got = first.Ply
		}
		if err != nil || got != want || slices.ContainsFunc(notes[1:], func(n Note) bool { return n.TurningPoint }) {
			t.Errorf("%q: it turned at %d, want %d; %v", text, got, want, err)
		}
	}
}

// unevenGame plays the nth of a series of games between neighbouring levels.
func unevenGame(ctx context.Context, e *engine.Engine, rules game.Rules, n int) game.Game {
	weaker := engine.Easy + engine.Level(n%3)
	levels := [...]engine.Level{weaker, weaker + 1}
	g := game.NewGame(rules.Start())
	for g.Status() == game.Ongoing {
		move, _ := e.Choose(ctx, g.Position(), levels[(g.Ply()+n/3)%2])
		g, _ = g.Play(move.Cell)
	}
	return g
}

func TestATurningPointLosesSomething(t *testing.T) {
	t.Parallel()
	e := engine.New(engine.Options{Seed: 1, Nodes: 300})
	for n := range 20 {
		g := unevenGame(t.Context(), e, game.Variants()[0], n)
		c := New(Config{Time: time.Minute, Engine: engine.Options{Seed: 1, Nodes: 1000}})
		for note := range c.Review(t.Context(), game.Record{Game: g}) {
			mover := note.From.Turn()
			had := shareOf(mover, c.last.opinions[note.Index].Estimate)
			has := shareOf(mover, note.Estimate)
			if g.Status() != game.Draw && (!note.TurningPoint || had <= has || note.Suggested == note.Cell) {
				t.Errorf("%v: from %.2f to %.2f: %+v", g.Moves(), had, has, note)
			}
			break
		}
	}
}

// hastyReview returns a review in which a glance has found the game even before a move, with that move best.
func hastyReview(t *testing.T, record string, i int) *review {
	t.Helper()
	r := newCoach(words.Naming{}).reviewOf(game.Record{Game: replay(t, record)})
	r.opinions[i] = &engine.Opinion{Estimate: 0.501, Continuation: []game.Cell{r.games[i+1].LastMove()}}
	r.hasty[i] = true
	return r
}

func TestAGameThatWasLostAlreadyDoesNotTurn(t *testing.T) {
	r := hastyReview(t, "5 2 1 9 7 4 3", 3)
	if glanced := r.seek(t.Context()); glanced != 3 {
		t.Fatal("the glance misled nobody:", glanced)
	}
	r.findTurningPoint(t.Context())
	if r.turn != 1 {
		t.Error("it turned at", r.turn)
	}
}

func TestALateLookKeepsTheEstimateAndFindsAnotherMove(t *testing.T) {
	r := hastyReview(t, "Variant: ultimate\ne5", 0)
	played := r.games[1].LastMove()
	if o := r.look(t.Context(), 0, played); o.Estimate != 0.501 || best(o) == played || best(o) == 0 || r.hasty[0] {
		t.Errorf("%+v", o)
	}
}

func TestASafeMoveIsNotDenied(t *testing.T) {
	record := game.Record{Game: replay(t, "Misere: yes\n1 2 4 3 7")}
	notes := slices.Collect(InOrder(newCoach(words.Naming{}).Review(t.Context(), record)))
	if text := notes[4].Text; strings.Contains(text, "No safe move") {
		t.Error(text)
	}
}

type notebook map[string][]byte

func (n notebook) Put(name string, data []byte) error {
	n[name] = data
	return nil
}

func (n notebook) Get(name string) ([]byte, error) {
	if n[name] == nil {
		return nil, fs.ErrNotExist
	}
	return n[name], nil
}

func TestASecondLookSearchesNothing(t *testing.T) {
	record := game.Record{Game: replay(t, "1 5 9 3 7 4 8")}
	pages := notebook{}
	searched := false
	look := func() []Note {
		searched = false
		c := New(Config{Notebook: pages, Engine: engine.Options{Progress: func(int64) { searched = true }}})
		c.reviewOf(record).spent = time.Hour
		return slices.Collect(c.Review(t.Context(), record))
	}
	first := look()
	if second := look(); searched || !reflect.DeepEqual(first, second) {
		t.Errorf("searched: %v\n%v\n%v", searched, first, second)
	}
	for name, page := range pages {
		pages[name] = []byte(strings.Replace(string(page), `"Suggested":2`, `"Suggested":99`, 1))
	}
	if third := look(); !searched || !reflect.DeepEqual(first, third) {
		t.Errorf("a damaged page was believed: %v", third)
	}
}

func TestAReviewThatWasCutShortIsNotKept(t *testing.T) {
	record := game.Record{Game: replay(t, "1 5 9 3 7 4 8")}
	want := slices.Collect(newCoach(words.Naming{}).Review(t.Context(), record))
	for cut := range 60 {
		ctx, cancel := context.WithCancel(t.Context())
		c := New(Config{Engine: engine.Options{Progress: func(int64) {
			cut--
			if cut < 0 {
				cancel()
			}
		}}})
		_ = slices.Collect(c.Review(ctx, record))
		cancel()
		for i, note := range slices.Collect(c.Review(t.Context(), record)) {
			w := want[i]
			if note.Result != w.Result || note.Mistake != w.Mistake || note.TurningPoint != w.TurningPoint {
				t.Fatalf("%+v, want %+v", note, w)
			}
		}
	}
}

// BenchmarkTurningPoints reviews 200 lost games as far as their first note. A search with ten times
// the time that found the suggestion then judges it against the move played. One game is also
// reviewed whole, for its first 40 moves.
func BenchmarkTurningPoints(b *testing.B) {
	fifteen, _ := game.NewRules(15, 15, 5, false)
	for _, rules := range []game.Rules{fifteen, game.Variants()[0]} {
		b.Run(rules.String(), func(b *testing.B) {
			const games = 200
			e := engine.New(engine.Options{Seed: 1, Nodes: 3000})
			judge := engine.New(engine.Options{})
			var named, agreed int
			var slowest, whole time.Duration
			for n := 0; n < games; {
				g := unevenGame(b.Context(), e, rules, n)
				if g.Status() == game.Draw {
					continue
				}
				n++
				c := New(Config{})
				timed := whole == 0 && g.Ply() >= 40 && g.Ply() <= 44
				began := time.Now()
				var turn Note
				for note := range c.Review(b.Context(), game.Record{Game: g}) {
					if turn.Ply == 0 {
						turn = note
						slowest = max(slowest, time.Since(began))
					}
					if !timed {
						break
					}
					whole = time.Since(began)
				}
				if !turn.TurningPoint || turn.Suggested == 0 {
					b.Logf("no turning point in %v: %+v", g.Moves(), turn)
					continue
				}
				named++
				share := func(cell game.Cell) float64 {
					ctx, cancel := context.WithTimeout(b.Context(), 10*3*c.last.time/2)
					defer cancel()
					return shareOf(turn.From.Turn(), judge.Assess(ctx, play(turn.From, cell)).Estimate)
				}
				if share(turn.Suggested) > share(turn.Cell) {
					agreed++
				}
			}
			b.ReportMetric(float64(named), "named")
			b.ReportMetric(100*float64(agreed)/games, "%agreed")
			b.ReportMetric(slowest.Seconds(), "s-slowest-first-note")
			b.ReportMetric(whole.Seconds(), "s-whole-40")
		})
	}
}
