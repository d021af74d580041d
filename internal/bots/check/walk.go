package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// The most runs of a walk. One against a computer that plays by chance can only be a sample.
const mostRuns, mostRunsByChance = 1500, 300

// A walk puts every position to the computer that it can be led into. A run first makes for one that is still open,
// and then goes on into others for as long as it can.
type walk struct {
	*checker
	judge *engine.Engine

	mu      sync.Mutex
	open    []game.Game // each ends with a move of ours that is still to be tried
	known   map[game.Position]bool
	answers map[game.Position]game.Position
	wavers  bool
	broken  bool // a fault has cut a game short, which hides what lies beyond
}

func (c *checker) walk(ctx context.Context) error {
	w := &walk{
		checker: c,
		judge:   engine.New(engine.Options{Memory: 4 << 20}),
		known:   map[game.Position]bool{},
		answers: map[game.Position]game.Position{},
	}
	for _, opening := range c.openings {
		w.noteOpening(opening.opened())
	}
	runs := 0
	for targets := []game.Game{newGame()}; len(targets) > 0; targets = w.take(runs) {
		runs += len(targets)
		if err := each(ctx, targets, w.playTowards); err != nil {
			return err
		}
	}
	c.report.ByChance = w.wavers
	c.report.Exhausted = len(w.open) == 0 && !w.broken
	return nil
}

// take returns the next games to make for: the shortest, since their runs go on the longest.
func (w *walk) take(runs int) []game.Game {
	if runs >= mostRuns || w.wavers && runs >= mostRunsByChance || w.hangs() {
		return nil
	}
	slices.SortStableFunc(w.open, func(a, b game.Game) int { return a.Ply() - b.Ply() })
	taken := slices.Clone(w.open[:min(len(w.open), 2*mostAtOnce)])
	w.open = w.open[len(taken):]
	return taken
}

// noteOpening takes who begins, and where, for the computer's first answer.
func (w *walk) noteOpening(b board) {
	opened := newGame()
	if i := slices.IndexFunc(allCells, func(c game.Cell) bool { return !b.isFree(c) }); i >= 0 {
		opened = after(opened, allCells[i])
	}
	w.noteAnswer(newGame(), opened)
}

func (w *walk) noteAnswer(asked, answered game.Game) {
	w.mu.Lock()
	defer w.mu.Unlock()
	earlier, repeated := w.answers[asked.Position()]
	w.wavers = w.wavers || repeated && earlier != answered.Position()
	w.answers[asked.Position()] = answered.Position()
}

// choose returns our move in a game, or 0 if nothing is left to try from it.
func (w *walk) choose(g, target game.Game) game.Cell {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, c := range g.Position().LegalMoves() {
		if next := after(g, c); !w.known[next.Position()] {
			w.known[next.Position()] = true
			w.open = append(w.open, next)
		}
	}
	leadsOn := func(to game.Game) bool { return to.Ply() > g.Ply() && slices.Equal(to.Moves()[:g.Ply()], g.Moves()) }
	if leadsOn(target) {
		return target.Moves()[g.Ply()]
	}
	for _, c := range g.Position().LegalMoves() {
		next := after(g, c).Position()
		if i := slices.IndexFunc(w.open, func(o game.Game) bool { return o.Position() == next }); i >= 0 {
			w.open = slices.Delete(w.open, i, i+1)
			return c
		}
	}
	if i := slices.IndexFunc(w.open, leadsOn); i >= 0 {
		return w.open[i].Moves()[g.Ply()]
	}
	return 0
}

func (w *walk) playTowards(ctx context.Context, target game.Game) error {
	return w.sit(ctx, func(s *sitting) error {
		w.noteOpening(s.last().opened())
		for !s.isOver() && !w.hangs() {
			c := w.choose(s.game, target)
			if c == 0 {
				return nil
			}
			asked := after(s.game, c)
			err := s.move(ctx, c)
			if s.game.Ply() > asked.Ply() {
				w.noteAnswer(asked, s.game)
			}
			if _, isFault := errors.AsType[*Fault](err); isFault {
				w.noteFault(s)
				return cmp.Or(w.keep(err), w.loss(ctx, s))
			}
			if err != nil {
				return err
			}
		}
		return w.loss(ctx, s)
	})
}

func (w *walk) noteFault(s *sitting) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.broken = w.broken || s.game.Status() == game.Ongoing
}

// loss returns the fault of a computer that has lost, with its output at the move that lost; or nil.
func (w *walk) loss(ctx context.Context, s *sitting) error {
	w.tried(Beatable)
	if s.game.Status().Winner() != s.mine {
		return nil
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	g := newGame()
	for _, c := range s.game.Moves() {
		before := g
		g = after(g, c)
		if w.judge.Solve(ctx, g.Position()).Result.Winner() != s.mine {
			continue
		}
		better := w.judge.Solve(ctx, before.Position()).Best
		return &Fault{
			Kind:     Beatable,
			Typed:    s.last().typed,
			Happened: fmt.Sprintf("You win. The computer's move in the %s, shown below, lost the game.", cellNames[c]),
			Expected: fmt.Sprintf("In the %s it would not have lost.", cellNames[better]),
			Output:   s.replies[g.Ply()/2].output(),
		}
	}
	return context.Cause(ctx)
}

var cellNames = [...]string{
	1: "top left", "top middle", "top right", "middle left", "centre", "middle right",
	"bottom left", "bottom middle", "bottom right",
}
