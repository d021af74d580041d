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
func Mistakes(ctx context.Context, games []Played, wanted func(game.Position) bool) iter.Seq[Puzzle] {
	return func(yield func(Puzzle) bool) {
		pr, seen := newProver(0), map[game.Position]bool{}
		for _, played := range games {
			for after := played.Game; after.LastMove() != 0 && ctx.Err() == nil; after, _ = after.Undo() {
				before, _ := after.Undo()
				p := before.Position()
				if seen[p] || !slices.Contains(played.Marks, p.Turn()) || !wanted(p) {
					continue
				}
				had := pr.scout.Solve(ctx, p).Value
				if had.Result != engine.Draw && !promising(p, had) {
					continue
				}
				if has := pr.scout.Solve(ctx, after.Position()).Result; has == had.Result || has == engine.Unknown && (had.Plies == 0 || had.Plies > 5) {
					continue
				}
				found, ok := pr.pose(ctx, p, had)
				if found.Source, seen[p] = Mistake, true; ok && !slices.Contains(found.Answers, after.LastMove()) && !yield(found) {
					return
				}
			}
		}
	}
}
