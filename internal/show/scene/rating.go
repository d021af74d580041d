package scene

import (
	"fmt"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/internal/play/match"
)

// ratingChange says what a game that has ended did to the rating of the person who played it, or returns "".
func ratingChange(v match.View) string {
	if !v.Rerated || v.Remote() {
		return ""
	}
	ratings := v.History.Ratings()
	now := ratings[len(ratings)-1]
	if len(ratings) == 1 {
		return fmt.Sprintf("Your first rating is %d. Easy's is %d.", now, engine.Easy.Rating(v.Rules()))
	}
	switch change := now - ratings[len(ratings)-2]; {
	case change > 0:
		return fmt.Sprintf("Your rating is up %d, to %d.", change, now)
	case change < 0:
		return fmt.Sprintf("Your rating is down %d, to %d.", -change, now)
	}
	return fmt.Sprintf("Your rating stays at %d.", now)
}

// ready suggests another level, or returns "".
func ready(s match.State) string {
	next, ok := s.NextOpponent()
	switch {
	case !ok:
		return ""
	case next.IsAuto():
		return fmt.Sprintf("For an even game, play %s.", next.Name())
	}
	return fmt.Sprintf("That is %d wins in a row. You are ready for %s.", s.History.Run(), next.Name())
}
