//go:build tune

package gomoku

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/engine/internal/learn"
	"tictactoe.example/ttt.git/engine/internal/network"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/game"
)

var (
	folder  = flag.String("games", "games", "the folder of the games to learn from")
	batches = flag.Int("batches", 60, "how many thousand games TestPlay adds")
)

// TestPlay has the present weights play themselves, for TestFit to learn from.
func TestPlay(t *testing.T) {
	for range *batches {
		err := learn.Play(*folder, 1000, func() func(*rand.Rand) learn.Game {
			memory, boards := table.NewMemory(1<<17), map[game.Rules]*board{}
			return func(chance *rand.Rand) learn.Game {
				memory.Reclaim()
				rules := someRules(chance)
				if boards[rules] == nil {
					boards[rules] = newBoard(rules)
				}
				s := &Searcher{board: boards[rules], judge: trained(), table: table.Of[slot](memory, 1, rules.Cells())}
				return s.selfPlay(t, chance)
			}
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// someRules are mostly five in a row on 15x15.
func someRules(chance *rand.Rand) game.Rules {
	side, line := 15, 5
	if chance.IntN(8) == 0 {
		line = 4 + chance.IntN(3)
		side = 3*line - 6 + chance.IntN(9)
	}
	rules, _ := game.NewRules(side, side, line, false)
	return rules
}

// opening returns a few cells of one patch of the board, by chance.
func opening(rules game.Rules, chance *rand.Rand) (cells []game.Cell) {
	const patch = 6
	column, row := chance.IntN(rules.Width()-patch+1), chance.IntN(rules.Height()-patch+1)
	for _, n := range chance.Perm(patch * patch)[:2+chance.IntN(rules.Line())] {
		cells = append(cells, rules.CellAt(column+n%patch, row+n/patch))
	}
	return cells
}

// selfPlay plays until the result is plain. Some moves are by chance, since a search meets many
// positions that good play does not.
func (s *Searcher) selfPlay(t *testing.T, chance *rand.Rand) learn.Game {
	const nodes, mostTurns = 1200, 70
	g := learn.Game{Rules: s.rules, Opening: opening(s.rules, chance)}
	s.load(s.rules.Start())
	for _, c := range g.Opening {
		s.play(c)
	}
	for len(g.Turns) < mostTurns && !s.free.empty() && s.settled(0) == 0 {
		free := slices.Collect(s.free.all())
		effort := int64(nodes)
		if s.can(1-s.turn, makesFive) {
			effort /= 4 // there is no choice, and no evaluation to learn
		}
		c, score := s.best(free, chance.Uint64(), budget.New(t.Context(), effort, nil))
		turn := learn.Turn{Share: float32(core.Share(score, network.Unit)), Chosen: c, Played: c}
		// The side that is well ahead strays more, which keeps games in doubt for longer.
		if chance.IntN(16) == 0 || turn.Share > 0.75 && score < decided && chance.IntN(6) == 0 {
			moves := s.rootMoves(free)
			turn.Played = moves[chance.IntN(min(12, len(moves)))]
		}
		g.Turns = append(g.Turns, turn)
		s.play(turn.Played)
	}
	return g
}
