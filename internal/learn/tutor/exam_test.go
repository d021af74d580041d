package tutor

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// A strategy picks a safe move for each position, the same for positions that are alike, and takes
// every win. At its hole, if it has one, it picks a losing move.
type strategy struct {
	t       *testing.T
	engine  *engine.Engine
	chance  *rand.Rand
	results map[string]string // by the position's least image: the least image after the move
	hole    string
}

func least(p game.Position) string {
	text := []byte(strings.ReplaceAll(p.String(), "/", ""))
	smallest := "~"
	for i := range symmetries {
		smallest = min(smallest, string(text))
		order := []int{6, 3, 0, 7, 4, 1, 8, 5, 2}
		if i == 3 {
			order = []int{2, 1, 0, 5, 4, 3, 8, 7, 6}
		}
		was := slices.Clone(text)
		for to, from := range order {
			text[to] = was[from]
		}
	}
	return smallest
}

func after(p game.Position, c game.Cell) game.Position {
	next, _ := p.Play(c)
	return next
}

func (s *strategy) move(p game.Position) game.Cell {
	moves := s.engine.Analyze(s.t.Context(), p).Moves
	s.chance.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	pick := func(wanted func(engine.Move) bool) int { return slices.IndexFunc(moves, wanted) }
	here := least(p)
	i := pick(func(m engine.Move) bool { return least(after(p, m.Cell)) == s.results[here] })
	if i < 0 {
		i = pick(func(m engine.Move) bool { return m.Plies == 1 })
	}
	if i < 0 || here == s.hole {
		i = pick(func(m engine.Move) bool { return (m.Result.Winner() == p.Turn().Other()) == (here == s.hole) })
	}
	s.results[here] = least(after(p, moves[i].Cell))
	return moves[i].Cell
}

func take(t *testing.T, seed uint64, hole string) (s *strategy, asked []game.Position, passed bool) {
	t.Helper()
	s = &strategy{
		t:       t,
		engine:  engine.New(engine.Options{}),
		chance:  rand.New(rand.NewPCG(seed, 2)),
		results: map[string]string{},
		hole:    hole,
	}
	transcript := sit(t, newPupil(seed), course(t, examName), func(p game.Position) game.Cell {
		asked = append(asked, p)
		return s.move(p)
	})
	return s, asked, strings.Contains(transcript, "can no longer be beaten")
}

// Having passed, the pupil knows only what they were asked, and to win and block. Anywhere else
// they are taken to try every move.
func TestWhoeverPassesCannotBeBeaten(t *testing.T) {
	t.Parallel()
	seeds := uint64(100)
	if testing.Short() {
		seeds = 5
	}
	fewest, most := 1000, 0
	for seed := range seeds {
		s, asked, passed := take(t, seed, "")
		if !passed {
			t.Fatalf("the sound strategy %d failed", seed)
		}
		fewest = min(fewest, len(asked))
		most = max(most, len(asked))
		for _, pupil := range []game.Mark{game.X, game.O} {
			seen := map[game.Position]bool{}
			var visit func(game.Position)
			visit = func(p game.Position) {
				if p.Winner() == pupil.Other() {
					t.Fatalf("the strategy %d passed, and lost as %s: %s", seed, pupil, p)
				}
				if !seen[p] {
					seen[p] = true
					for _, c := range s.possibleMoves(p, pupil) {
						visit(after(p, c))
					}
				}
			}
			visit(game.Position{})
		}
	}
	t.Logf("%d to %d questions", fewest, most)
	if most > 45 {
		t.Fail()
	}
}

func (s *strategy) possibleMoves(p game.Position, pupil game.Mark) []game.Cell {
	legal := p.LegalMoves()
	if p.Turn() != pupil {
		return legal
	}
	learned, asked := s.results[least(p)]
	wasLearned := func(c game.Cell) bool { return asked && least(after(p, c)) == learned }
	wins := func(c game.Cell) bool { return after(p, c).Winner() == pupil }
	blocks := func(c game.Cell) bool {
		return slices.ContainsFunc(legal, func(other game.Cell) bool {
			return other != c && after(after(p, other), c).Winner() == pupil.Other()
		})
	}
	for _, wanted := range []func(game.Cell) bool{wasLearned, wins, blocks} {
		moves := slices.DeleteFunc(slices.Clone(legal), func(c game.Cell) bool { return !wanted(c) })
		if len(moves) > 0 {
			return moves
		}
	}
	return legal
}

func TestAStrategyWithOneHoleFailsThere(t *testing.T) {
	t.Parallel()
	seeds := uint64(2)
	if testing.Short() {
		seeds = 1
	}
	for seed := range seeds {
		_, questions, _ := take(t, seed, "")
		for _, hole := range questions {
			if _, asked, passed := take(t, seed, least(hole)); passed || asked[len(asked)-1] != hole {
				t.Errorf("with a hole at %s it passed (%v), or failed at %s", hole, passed, asked[len(asked)-1])
			}
		}
	}
}
