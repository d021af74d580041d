package coach

import (
	"context"
	"fmt"
	"math"
	"strings"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// This file says how a position stands.

// Outlook says in a sentence how a position ends under best play.
func Outlook(v engine.Value) string {
	switch v.Result {
	case engine.Unknown:
		return "The result is unknown: it was not proven in time."
	case engine.Draw:
		return "With best play it is a draw."
	}
	return fmt.Sprintf("With best play %s wins%s.", words.Mark(v.Result.Winner()), within(v.Plies))
}

// Forecast says how a game ends under best play, or returns "" if a moment's search does not tell.
func Forecast(ctx context.Context, rules game.Rules) string {
	e := engine.New(engine.Options{Nodes: 20_000, Memory: 1 << 20})
	result := e.Solve(ctx, rules.Start()).Result
	if result == engine.Unknown {
		return ""
	}
	return Outlook(engine.Value{Result: result})
}

// guessed gives an opinion of p as the estimate that it is, with the play that it expects.
func guessed(p game.Position, o engine.Opinion, l words.Labels) string {
	const shown = 5
	expected := o.Continuation[:min(shown, len(o.Continuation))]
	return fmt.Sprintf("Estimate: %s. Expected: %s.", standing(o.Estimate), sequence(p, expected, l))
}

// standing says who an estimate favours.
func standing(estimate float64) string {
	leader := game.X
	if estimate < 0.5 {
		leader = game.O
	}
	share := shareOf(leader, estimate)
	if share < 0.55 {
		return "the game is about level"
	}
	how := "stands better"
	if share >= 0.9 {
		how = "looks to be winning"
	}
	return fmt.Sprintf("%s %s, with about %s of the points", words.Mark(leader), how, percent(share))
}

// shareOf turns X's share into m's, and m's back into X's.
func shareOf(m game.Mark, estimate float64) float64 {
	if m == game.O {
		return 1 - estimate
	}
	return estimate
}

// percent never rounds an estimate to all or nothing.
func percent(share float64) string {
	return fmt.Sprintf("%.0f%%", max(1, min(99, math.Round(100*share))))
}

// sequence names moves that follow each other from p, each with its mark.
func sequence(p game.Position, cells []game.Cell, l words.Labels) string {
	moves := make([]string, len(cells))
	for i, c := range cells {
		moves[i] = words.Mark(p.Turn()) + " " + l.Name(c)
		p = play(p, c)
	}
	return strings.Join(moves, ", ")
}
