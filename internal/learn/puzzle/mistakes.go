package puzzle

import (
	"context"
	"iter"
	"slices"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// A Played is a game, with the marks that the player had in it.
type Played struct {
	Record game.Record
	Marks  []game.Mark
}

// A Slip is the move with which a player went wrong.
type Slip struct {
	In   game.Record
	Cell game.Cell
	// Punish is set where nothing better could be proven. The puzzle is then from after the move, and from the other
	// side: to find the win that it allowed.
	Punish bool
}

// Mistakes yields the wanted puzzles of a game: the win that the player allowed, if they lost, and then from the last
// the positions in which they gave up a proven result, or passed over a quick win. It stops when ctx ends.
func (m *Maker) Mistakes(ctx context.Context, played Played, wanted func(game.Position) bool) iter.Seq[Puzzle] {
	return func(yield func(Puzzle) bool) {
		give := func(p Puzzle) bool {
			p.Source = Mistake
			p.Slip.In = played.Record
			return yield(p)
		}
		pr := m.newProver(0)
		punished, ok := pr.punishment(ctx, played)
		if ok && wanted(punished.Position) && !give(punished) {
			return
		}
		seen := map[game.Position]bool{}
		for after := played.Record.Game; after.LastMove() != 0 && ctx.Err() == nil; after, _ = after.Undo() {
			before, _ := after.Undo()
			p := before.Position()
			asked := seen[p] || after.Position() == punished.Position
			if asked || !slices.Contains(played.Marks, p.Turn()) || !wanted(p) {
				continue
			}
			found, ok := pr.mistake(ctx, after)
			seen[p] = ok
			if ok && !give(found) {
				return
			}
		}
	}
}

// mistake makes a puzzle of the position before a game's last move, if that move is proven to be wrong.
func (pr prover) mistake(ctx context.Context, after game.Game) (Puzzle, bool) {
	before, _ := after.Undo()
	had, suspect := pr.suspect(ctx, before.Position(), after.Position())
	if !suspect {
		return Puzzle{}, false
	}
	p, ok := pr.pose(ctx, before.Position(), had)
	p.Slip = Slip{Cell: after.LastMove()}
	return p, ok && !slices.Contains(p.Answers, after.LastMove())
}

// punishment makes a puzzle of the first win that the player's opponent had and kept, as far back as that can be
// proven. It makes none if the player's move before is itself a mistake to ask about.
func (pr prover) punishment(ctx context.Context, played Played) (Puzzle, bool) {
	loser := played.Record.Status().Winner().Other()
	if !slices.Contains(played.Marks, loser) {
		return Puzzle{}, false
	}
	for _, after := range slices.Backward(pr.lostAfter(ctx, played.Record.Game, loser)) {
		p, ok := pr.try(ctx, after.Position())
		if _, own := pr.mistake(ctx, after); own {
			break
		}
		if ok {
			p.Slip = Slip{Cell: after.LastMove(), Punish: true}
			return p, true
		}
	}
	return Puzzle{}, false
}

// lostAfter returns g as it was after each of the loser's last moves, the last first, for as long as they are proven
// to be lost.
func (pr prover) lostAfter(ctx context.Context, g game.Game, loser game.Mark) (lost []game.Game) {
	for ; g.LastMove() != 0; g, _ = g.Undo() {
		switch p := g.Position(); {
		case p.Over() || p.Turn() == loser:
		case pr.scout.Solve(ctx, p).Result.Winner() == loser.Other():
			lost = append(lost, g)
		default:
			return lost
		}
	}
	return lost
}

// quickWin is the most plies of a win that it is a mistake to pass over, even where the result of
// the move that was made is unknown.
const quickWin = 5

// suspect scouts the move between two positions. It returns the value that the mover had, and
// whether the move seems to have given it up.
func (pr prover) suspect(ctx context.Context, before, after game.Position) (had engine.Value, suspect bool) {
	had = pr.scout.Solve(ctx, before).Value
	if had.Result != engine.Draw && !promising(before, had) {
		return had, false
	}
	has := pr.scout.Solve(ctx, after).Result
	if has == engine.Unknown {
		return had, had.Plies > 0 && had.Plies <= quickWin
	}
	return had, has != had.Result
}
