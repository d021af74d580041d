package codingame

import (
	"math"
	"strings"
	"testing"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/text"
)

// lastAnswer starts a bot, as a referee would, and puts some questions to it. Its seed makes it
// answer the earlier ones as it did before.
func lastAnswer(t *testing.T, questions string) game.Cell {
	t.Helper()
	var out strings.Builder
	mover := match.Computer(engine.Options{Seed: 1, Memory: 1}, math.MaxInt64)(match.ComputerOf(engine.Perfect))
	in := text.NewLines(strings.NewReader(questions))
	if err := Serve(t.Context(), mover, Contests(), time.Minute, in, text.NewWriter(&out)); err != nil {
		t.Fatalf("%v, after:\n%s", err, questions)
	}
	answers := strings.Split(strings.TrimSpace(out.String()), "\n")
	return Cell(game.Rules{}, answers[len(answers)-1])
}

func TestOurBotLosesNoGame(t *testing.T) {
	for _, bot := range []game.Mark{game.X, game.O} {
		ends := map[game.Mark]int{}
		var follow func(g game.Game, questions string)
		follow = func(g game.Game, questions string) {
			moves := g.Position().LegalMoves()
			if len(moves) == 0 {
				ends[g.Status().Winner()]++
			} else if g.Position().Turn() == bot {
				questions += Question(g)
				moves = []game.Cell{lastAnswer(t, questions)}
			}
			for _, c := range moves {
				next, err := g.Play(c)
				if err != nil {
					t.Fatalf("after %v: %v", g.Moves(), err)
				}
				follow(next, questions)
			}
		}
		follow(game.Game{}, "")
		if ends[bot.Other()] > 0 || ends[bot] == 0 || ends[game.None] == 0 {
			t.Errorf("as %s, the games by their winner: %v", bot, ends)
		}
	}
}
