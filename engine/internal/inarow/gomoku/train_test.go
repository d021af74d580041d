//go:build tune

package gomoku

import (
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/engine/internal/learn"
	"tictactoe.example/ttt.git/engine/internal/network"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/game"
)

var rounds = flag.Int("rounds", 60, "how often to play and then learn")

// A lesson is a position as the two learners see it.
type lesson struct {
	terms       []learn.Term // nil if the position is never evaluated
	mover, mood int
	moves       []uint16 // as for [learn.Chooser.Study]; nil if the choice tells nothing
	chosen      int
}

// perMove is how many weights make up a move's promise.
const perMove = 15

// TestTrain learns the weights from nothing, and rewrites weights.bin. In each round the latest
// weights play themselves, with a deeper search than in the last. The network learns what the search
// expected, and the order what it chose.
func TestTrain(t *testing.T) {
	const games, steps, choices = 500, 250, 15_000
	learner := learn.New(netShape, 0.005, 1)
	chance := rand.New(rand.NewPCG(1, 1))
	choosers := [moods]*learn.Chooser{learn.NewChooser(orderWeights), learn.NewChooser(orderWeights)}
	learned := func() []int16 {
		return slices.Concat(learner.Weights(), choosers[0].Weights(orderUnit), choosers[1].Weights(orderUnit))
	}
	var played [][]learn.Turn[lesson] // by round
	for round := range *rounds {
		progress := float64(round+1) / float64(*rounds)
		j := newJudge(learned())
		turns := learn.Play(games, uint64(round), 0.7, func() func(*rand.Rand) []learn.Turn[lesson] {
			memory, boards := table.NewMemory(1<<20), map[game.Rules]*board{}
			return func(chance *rand.Rand) []learn.Turn[lesson] {
				memory.Reclaim()
				rules := someRules(chance)
				if boards[rules] == nil {
					boards[rules] = newBoard(rules)
				}
				s := &Searcher{board: boards[rules], judge: j, table: table.Of[slot](memory, 1, rules.Cells())}
				return s.selfPlay(t, chance, 300+int64(2500*progress))
			}
		})
		turns = slices.DeleteFunc(turns, func(turn learn.Turn[lesson]) bool { return turn.Position.terms == nil })
		played = append(played, turns)
		draw := func(chance *rand.Rand) *learn.Turn[lesson] {
			turns := played[round-chance.IntN(1+2*round/3)]
			return &turns[chance.IntN(len(turns))]
		}
		rate := float32(0.00002 + 0.0004*(1+math.Cos(math.Pi*progress)))
		loss := learner.Fit(steps, rate, func(chance *rand.Rand, x *learn.Example) {
			turn := draw(chance)
			*x = learn.Example{
				Terms: append(x.Terms, turn.Position.terms...),
				Mover: turn.Position.mover,
				Head:  turn.Position.mood,
				Share: turn.Share,
			}
		})
		surprise := 0.0
		for n := 0; n < choices; {
			if l := &draw(chance).Position; l.moves != nil {
				surprise += choosers[l.mood].Study(l.moves, perMove, l.chosen, 0.1) / choices
				n++
			}
		}
		t.Logf("round %d: %d positions, loss %.5f, surprise %.3f", round+1, len(played[round]), loss, surprise)
		if err := os.WriteFile("weights.bin", network.Encode(learned()), 0o600); err != nil {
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
func (s *Searcher) selfPlay(t *testing.T, chance *rand.Rand, nodes int64) (turns []learn.Turn[lesson]) {
	s.load(s.rules.Start())
	for _, c := range opening(s.rules, chance) {
		s.play(c)
	}
	for len(turns) < 70 && !s.free.empty() && s.settled(0) == 0 {
		free := slices.Collect(s.free.all())
		c, score := s.best(free, chance.Uint64(), budget.New(t.Context(), nodes, nil))
		turn := learn.Turn[lesson]{Share: float32(core.Share(score, network.Unit)), Strayed: chance.IntN(16) == 0}
		if !s.can(1-s.turn, makesFive) {
			turn.Position = s.lesson(c, score > -decided)
		}
		if turn.Strayed {
			moves := s.rootMoves(free)
			c = moves[chance.IntN(min(12, len(moves)))]
		}
		turns = append(turns, turn)
		s.play(c)
	}
	return turns
}

func (s *Searcher) lesson(chosen game.Cell, hopeful bool) lesson {
	l, counts := lesson{mover: s.turn, mood: s.mood()}, make([]uint16, netShape.Features)
	counts[int(turnFeature)+s.turn]++
	for c := range s.free.all() {
		for side, k := range s.outlooks[c].kinds {
			for _, pair := range s.kinds[k].pairs() {
				counts[2*pair+side] += uint16(count(k >= telling))
			}
		}
	}
	for f, count := range counts {
		if count > 0 {
			l.terms = append(l.terms, learn.Term{Feature: network.Feature(f), Count: count})
		}
	}
	cells, _ := s.candidates()
	if !hopeful || !cells.has(chosen) {
		return l
	}
	for c := range cells.all() {
		if c == chosen {
			l.chosen = len(l.moves) / perMove
		}
		own, other := s.kinds[s.outlooks[c].kinds[s.turn]], s.kinds[s.outlooks[c].kinds[1-s.turn]]
		for i, pair := range own.pairs() {
			l.moves = append(l.moves, uint16(ownWeights+pair), uint16(otherWeights+other.pairs()[i]))
		}
		l.moves = append(l.moves,
			uint16(bothWeights+16*int(own[0])+int(other[0])),
			uint16(lastWeights+s.bearing(s.last, c)),
			uint16(formerWeights+s.bearing(s.former, c)),
		)
	}
	return l
}
