// Package audit walks every game that a mover can be led into, to find one that it loses.
package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/bots"
	"tictactoe.example/ttt.git/internal/play/match"
)

// MostCells is the size of the largest board that can be walked.
const MostCells = 16

// slow is the time past which an answer is not worth asking for a second time.
const slow = 500 * time.Millisecond

// A Report is what an audit has found. Its games end with the mover's move, or with its loss.
type Report struct {
	As         game.Mark        // the one side that was audited, or none
	Flawed     [game.O + 1]bool // as which it lost a game, or let a win go
	Notes      []string         // what it wrote at its moves in the lost game
	Positions  int              // in which the mover was asked
	Lost       *game.Game       // a shortest game that it loses, or nil
	Mark       game.Mark        // that it has there
	Forfeit    string           // why, if that game is not played out; the walk stops at one
	NeverMoved bool             // it forfeited at its first turn, which shows nothing of its play
	MissedWins int              // positions in which it let a forced win go
	Missed     *game.Game       // the first of those
	Wavers     *game.Game       // a position that it answered in two ways, or nil. The walk is then no proof
}

type walk struct {
	Report
	mover   match.Mover
	judge   *engine.Engine
	answers map[game.Position][]game.Cell
	queue   []game.Game // in which the mover is to move, the shortest first
}

// Run audits a mover with one mark, or else with both. It goes breadth first, so the first loss is a shortest. A
// position is asked twice, and again for each other way that leads there; every answer is followed.
func Run(ctx context.Context, mover match.Mover, rules game.Rules, as game.Mark, progress func(int)) (Report, error) {
	w := &walk{
		mover:   mover,
		judge:   engine.New(engine.Options{Memory: 64 << 20}),
		answers: map[game.Position][]game.Cell{},
	}
	w.As = as
	start := game.NewGame(rules.Start())
	if as != game.O {
		w.queue = append(w.queue, start)
	}
	if as != game.X {
		w.reply(start)
	}
	for ; len(w.queue) > 0 && w.Forfeit == ""; w.queue = w.queue[1:] {
		g := w.queue[0]
		began := time.Now()
		fresh := w.answers[g.Position()] == nil
		err := w.ask(ctx, g)
		quick := time.Since(began) < slow || g.Ply() == 0 // the first answer's time is partly the program's start
		if err == nil && fresh && w.Forfeit == "" && quick {
			err = w.ask(ctx, g)
		}
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return w.Report, err
		}
		progress(w.Positions)
	}
	if w.Lost != nil && w.Forfeit == "" {
		w.Notes = w.notesOn(ctx, *w.Lost)
	}
	return w.Report, nil
}

// notesOn leads the mover through a game again, for what it writes. That ends where it plays otherwise.
func (w *walk) notesOn(ctx context.Context, lost game.Game) (notes []string) {
	const most = 5 // for a move
	g := game.NewGame(lost.Start())
	bots.NotesOf(w.mover)
	for _, c := range lost.Moves() {
		if g.Position().Turn() == w.Mark {
			if answer, err := w.mover.Move(ctx, g); err != nil || answer.Cell != c {
				break
			}
			written := bots.NotesOf(w.mover)
			for _, line := range written[max(0, len(written)-most):] {
				notes = append(notes, fmt.Sprintf("move %d: %s", g.Ply()+1, line))
			}
		}
		g, _ = g.Play(c)
	}
	return notes
}

func (w *walk) ask(ctx context.Context, g game.Game) error {
	p := g.Position()
	answer, err := w.mover.Move(ctx, g)
	earlier := w.answers[p]
	switch {
	case errors.Is(err, bots.ErrStrayed):
		w.Wavers = cmp.Or(w.Wavers, &g)
		return nil
	case err != nil, slices.Contains(earlier, answer.Cell):
		return err
	case earlier == nil:
		w.Positions++
	case answer.Forfeit == "":
		w.Wavers = cmp.Or(w.Wavers, &g)
	}
	w.Forfeit = answer.Forfeit
	if w.Forfeit != "" {
		w.Lost = &g
		w.Mark = p.Turn()
		w.NeverMoved = len(w.answers) == 0
		return nil
	}
	w.answers[p] = append(earlier, answer.Cell)
	next, err := g.Play(answer.Cell)
	missesWin := func(c game.Cell) bool { return w.letsGo(ctx, p, c) }
	if missesWin(answer.Cell) && !slices.ContainsFunc(earlier, missesWin) {
		w.MissedWins++
		w.Flawed[p.Turn()] = true
		w.Missed = cmp.Or(w.Missed, &next)
	}
	w.note(next, p.Turn())
	if next.Status() == game.Ongoing {
		w.reply(next)
	}
	return err
}

// letsGo reports whether a move gives up a forced win.
func (w *walk) letsGo(ctx context.Context, p game.Position, c game.Cell) bool {
	next, _ := p.Play(c)
	return w.judge.Solve(ctx, p).Result.Winner() == p.Turn() && w.judge.Solve(ctx, next).Result.Winner() != p.Turn()
}

// reply tries each of the opponent's moves.
func (w *walk) reply(g game.Game) {
	for _, c := range g.Position().LegalMoves() {
		next, _ := g.Play(c)
		w.note(next, g.Position().Turn().Other())
		if next.Status() == game.Ongoing {
			w.queue = append(w.queue, next)
		}
	}
}

// note keeps a game if the mover, with that mark, has lost it sooner than any other.
func (w *walk) note(g game.Game, mark game.Mark) {
	if g.Status().Winner() != mark.Other() {
		return
	}
	w.Flawed[mark] = true
	if w.Lost == nil || g.Ply() < w.Lost.Ply() {
		w.Lost = &g
		w.Mark = mark
	}
}
