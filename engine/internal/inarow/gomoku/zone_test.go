package gomoku

import (
	"math/rand/v2"
	"testing"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/game"
)

// crowded plays at random near the middle of the board, for as long as nobody has a double.
func crowded(s *Searcher, chance *rand.Rand, marks int) {
	s.load(s.rules.Start())
	for range marks {
		if c := s.rules.CellAt(1+chance.IntN(7), 1+chance.IntN(7)); s.free.has(c) {
			s.play(c)
			if s.can(0, makesDouble|makesFive) || s.can(1, makesDouble|makesFive) {
				s.undo()
			}
		}
	}
}

// The judge is the search that misses no win.
func TestEveryMoveOutsideAZoneLoses(t *testing.T) {
	t.Parallel()
	chance := rand.New(rand.NewPCG(3, 4))
	rounds, spared := 1500, 0
	if testing.Short() {
		rounds = 100
	}
	rules, _ := game.NewRules(9, 9, 5, false)
	s := New(rules, table.NewMemory(1<<20), 1)
	for range rounds {
		s.budget = budget.New(t.Context(), 0, nil)
		crowded(s, chance, 15+chance.IntN(25))
		zone, plies := s.zone(20)
		if plies == 0 || plies > 7 {
			continue
		}
		for c := range new(s.free).all() {
			if zone.has(c) {
				continue
			}
			spared++
			s.play(c)
			if !s.winsWithin(plies) {
				t.Fatalf("after %v, cell %d is outside the zone, and does not lose in %d", s.history, c, plies)
			}
			s.undo()
		}
	}
	t.Log(spared)
	if spared < rounds {
		t.Error("the zones spared few moves")
	}
}

func TestTheSumsFollowAnyPath(t *testing.T) {
	t.Parallel()
	chance := rand.New(rand.NewPCG(1, 2))
	rules, _ := game.NewRules(12, 9, 5, false)
	s := New(rules, table.NewMemory(1), 1)
	fresh := New(rules, table.NewMemory(1), 1)
	path := []game.Position{rules.Start()}
	for range 3000 {
		if p := path[len(path)-1]; p.Over() || len(path) > 1 && chance.IntN(5) < 2 {
			path = path[:len(path)-1]
			s.undo()
		} else {
			c := p.LegalMoves()[chance.IntN(len(p.LegalMoves()))]
			p, _ = p.Play(c)
			path = append(path, p)
			s.play(c)
		}
		if chance.IntN(3) == 0 {
			p := path[len(path)-1]
			fresh.load(p)
			if s.evaluate() != fresh.evaluate() {
				t.Fatalf("%s: %d by steps, and %d afresh", p, s.evaluate(), fresh.evaluate())
			}
		}
	}
}
