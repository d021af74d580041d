package coach

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

func newCoach(naming words.Naming) *Coach {
	return New(Config{Engine: engine.Options{Nodes: 50_000}, Time: time.Minute, Naming: naming})
}

func replay(t *testing.T, record string) game.Game {
	t.Helper()
	r, err := game.ParseRecord([]byte(record), game.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	return r.Game
}

func TestHints(t *testing.T) {
	for _, tc := range []struct{ record, want string }{
		{"1 4 2 5", "Play 3: it wins with the top row."},
		{"1 5 7", "Play 4: it blocks the left column. It also threatens to win on 6 and holds the draw."},
		{"1 5 9 3", "Play 7: it blocks the diagonal 3-5-7. It also makes a fork on 4 and 8 (2 ways to win)."},
		{"1 5 9", "leaves X no time for a fork on 3 or 7"},
		{"1", "Play 5: it holds the draw. Playing 2, 3, 4, 6, 7, 8 or 9 would lose."},
		{"5", "it holds the draw. Playing 2, 4, 6 or 8 would lose."},
		{"Moves:", "it holds the draw. It sets a trap: "},
		{"5 2 1", "Play 9: it blocks the diagonal 1-5-9. But every move here loses against best play."},
		{"Misere: yes\nMoves:", "Play 5: it holds the draw. Playing"},
		{"Board: 7x7\nLine: 4\nb1 g7 c1 g5 d1 e1 a2 a5 a3 c7 a4 g3", "Play a1: it wins with more than one line."},
		{"Board: 15x15\nh8", "it looks strongest. Estimate: "},
		{"Board: 15x15\na1 h8 a2 h9 a3 o1 a4", "Play a5: it blocks the line from a1 to a5."},
	} {
		hint, err := newCoach(words.Naming{}).Hint(t.Context(), replay(t, tc.record).Position())
		if !strings.Contains(hint.Text, tc.want) {
			t.Errorf("%q: %q, %v; want %q", tc.record, hint.Text, err, tc.want)
		}
	}
	hint, _ := newCoach(words.Naming{Keypad: true}).Hint(t.Context(), replay(t, "1 4 2 5").Position())
	if hint.Text != "Play 9: it wins with the top row." {
		t.Errorf("on a keypad: %q", hint.Text)
	}
}

func TestEachNamingHasItsOwnPageInTheNotebook(t *testing.T) {
	record := game.Record{Game: replay(t, "1 5 9")}
	namings := map[string]words.Naming{}
	for _, naming := range []words.Naming{{}, {Keypad: true}, {Aloud: true}, {Keypad: true, Aloud: true}} {
		key := newCoach(naming).keyOf(record)
		if other, taken := namings[key]; taken {
			t.Errorf("%+v has the key of %+v", naming, other)
		}
		namings[key] = naming
	}
}

// Every move of every 3x3 position gets a note. It is a mistake just when another
// move does better, and the better cells are just those that keep the result.
func TestNotesOnEveryMove(t *testing.T) {
	for _, start := range []string{"Moves:", "Misere: yes\nMoves:"} {
		c := newCoach(words.Naming{})
		seen := map[game.Position]bool{}
		var visit func(game.Position)
		visit = func(p game.Position) {
			if seen[p] {
				return
			}
			seen[p] = true
			results := c.Results(t.Context(), p)
			var keeping []game.Cell
			for _, m := range results.Moves {
				if m.Result == results.Result {
					keeping = append(keeping, m.Cell)
				}
			}
			slices.Sort(keeping)
			for _, m := range results.Moves {
				g, _ := game.NewGame(p).Play(m.Cell)
				note := slices.Collect(c.Review(t.Context(), game.Record{Game: g}))[0]
				mistake := m.Result != results.Result
				var better []game.Cell
				if mistake {
					better = keeping
				}
				if note.Text == "" || note.Mistake != mistake || note.Result != m.Result {
					t.Fatalf("%s: %+v; the move's result is %v, of %v", p, note, m.Result, results.Result)
				}
				if !slices.Equal(note.Better, better) {
					t.Fatalf("%s: %+v; the result is kept by %v", p, note, keeping)
				}
				if !testing.Short() || p.Ply() < 3 {
					visit(g.Position())
				}
			}
		}
		visit(replay(t, start).Start())
	}
}
