package tutor

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A strategy picks a safe move for each position, the same for positions that are alike, and takes
// every win. At its hole, if it has one, it picks a losing move.
type strategy struct {
	t       *testing.T
	engine  *engine.Engine
	chance  *rand.Rand
	results map[string]string // by the position's least image: the least image after the move
	hole    string
	learns  bool // it mends its hole once it has fallen into it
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
	if here == s.hole && s.learns {
		s.hole = ""
		delete(s.results, here)
	}
	return moves[i].Cell
}

func take(t *testing.T, seed uint64, hole string, learns bool) (s *strategy, asked []game.Position, passed bool) {
	t.Helper()
	s = &strategy{
		t:       t,
		engine:  engine.New(engine.Options{}),
		chance:  rand.New(rand.NewPCG(seed, 2)),
		results: map[string]string{},
		hole:    hole,
		learns:  learns,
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
	seeds := uint64(40)
	if testing.Short() {
		seeds = 5
	}
	fewest, most := 1000, 0
	for seed := range seeds {
		// Every other pupil slips once, in reply to the first move.
		slips := []string{"", "x../.../...", "", ".x./.../..."}
		slip, _ := game.ParsePosition(cmp.Or(slips[seed%4], ".../.../..."), 0, false)
		s, asked, passed := take(t, seed, least(slip), true)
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
		_, questions, _ := take(t, seed, "", false)
		for _, hole := range questions {
			_, asked, passed := take(t, seed, least(hole), false)
			if passed || least(asked[len(asked)-1]) != least(hole) {
				t.Errorf("with a hole at %s it passed (%v), or failed at %s", hole, passed, asked[len(asked)-1])
			}
		}
	}
}

func TestASlipIsAskedAgainLaterAndTurned(t *testing.T) {
	_, questions, _ := take(t, 1, "", false)
	lopsided := func(p game.Position) bool { return p.Ply() == 3 && p.At(5) == game.None }
	first := slices.IndexFunc(questions, lopsided)
	_, asked, passed := take(t, 1, least(questions[first]), true)
	again := first + 1 + between
	if !passed || least(asked[again]) != least(asked[first]) || asked[again] == asked[first] {
		t.Errorf("passed: %v. After %s came %v", passed, asked[first], asked[first+1:])
	}
}

func TestTheExamShowsEachMoveEachChangeOfSideAndHowFarItHasGot(t *testing.T) {
	session := Start(newPupil(3), course(t, examName))
	e := engine.New(engine.Options{})
	var reply Reply
	var last Card
	side := game.None
	for !last.Cheer {
		card, err := session.Next(t.Context(), reply)
		if err != nil {
			t.Fatal(err)
		}
		if card.Meter < last.Meter || card.Meter > last.Meter+0.15 {
			t.Errorf("the meter goes from %.2f to %.2f", last.Meter, card.Meter)
		}
		if reply.Cell != 0 && card.Position != after(last.Position, reply.Cell) {
			t.Errorf("after %d in %s it shows %s", reply.Cell, last.Position, card.Position)
		}
		reply = Reply{}
		if card.Wait == ForMove {
			announced := strings.Contains(last.Text, "ou play "+strings.ToUpper(card.Position.Turn().String()))
			if announced == (side == card.Position.Turn()) {
				t.Errorf("%q is followed by %q", last.Text, card.Text)
			}
			side = card.Position.Turn()
			reply.Cell = e.Solve(t.Context(), card.Position).Best
		}
		last = *card
	}
	if s := last.Challenge.Sitting(match.Player{}); s.Record.O != "computer:perfect" || s.Rules() != (game.Rules{}) {
		t.Errorf("it leads to %s", s.Record)
	}
}
