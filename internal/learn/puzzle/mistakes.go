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
	Game  game.Game
	Marks []game.Mark
}

// Mistakes yields the wanted positions in which the player went wrong, each game's last first: they
// gave up a proven result, or passed over a quick win. It stops when ctx ends.
func (m *Maker) Mistakes(ctx context.Context, games []Played, wanted func(game.Position) bool) iter.Seq[Puzzle] {
	return func(yield func(Puzzle) bool) {
		pr := m.newProver(0)
		seen := map[game.Position]bool{}
		for _, played := range games {
			for after := played.Game; after.LastMove() != 0 && ctx.Err() == nil; after, _ = after.Undo() {
				before, _ := after.Undo()
				p := before.Position()
				if seen[p] || !slices.Contains(played.Marks, p.Turn()) || !wanted(p) {
					continue
				}
				had, suspect := pr.suspect(ctx, p, after.Position())
				if !suspect {
					continue
				}
				seen[p] = true
				found, ok := pr.pose(ctx, p, had)
				if !ok || slices.Contains(found.Answers, after.LastMove()) {
					continue
				}
				found.Source = Mistake
				if !yield(found) {
					return
				}
			}
		}
	}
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
