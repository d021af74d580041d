package engine

import (
	"context"

	"tictactoe.example/ttt.git/game"
)

// A Rating is a strength as a number. [Easy] is 600 in every game, and a player who is 200 higher than another takes
// 76% of the points from them.
type Rating int

// ChooseRated is [Engine.Choose] for a level by number. One beyond the game's [RatingRange] plays as the nearest within
// it. It searches a few thousand positions at most, and plays alike on every machine unless ctx ends first.
func (e *Engine) ChooseRated(ctx context.Context, p game.Position, rating Rating) (Move, error) {
	return e.chooseWith(ctx, p, ladderOf(p.Rules()).skillAt(rating))
}

// RatingRange returns the weakest and the strongest that [Engine.ChooseRated] plays a game. The range is short where
// good play draws.
func RatingRange(rules game.Rules) (lowest, highest Rating) {
	skills := ladderOf(rules).Skills
	return skills[noviceSkill], skills[topSkill]
}

// Rating returns how strongly the level plays a game, or 0 if there is no such level. It is measured for the usual
// boards and the variants, and any other board has the figure of the most similar.
func (l Level) Rating(rules game.Rules) Rating {
	if l < Easy || l > Perfect {
		return 0
	}
	return ladderOf(rules).Levels[l-Easy]
}
