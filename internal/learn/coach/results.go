package coach

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// bestFew is how many moves get an estimate beside them, where there are too many for all.
const bestFew = 5

// Results are what each move of a position leads to.
type Results struct {
	engine.Comparison
	Position game.Position
	Lines    []engine.Opinion // of the best few moves, if they were asked for
	labels   words.Labels
}

// Results analyses p.
func (c *Coach) Results(ctx context.Context, p game.Position) Results {
	r := Results{Position: p, labels: c.Labels(p)}
	c.think(ctx, c.perPosition(), func(ctx context.Context) { r.Comparison = c.engine.Compare(ctx, p) })
	return r
}

// ResultsWithLines is [Coach.Results], with the lines of the n best moves. Those get the most time, so no other move is
// put above them on an estimate.
func (c *Coach) ResultsWithLines(ctx context.Context, p game.Position, n int) Results {
	r := Results{Position: p, labels: c.Labels(p)}
	c.think(ctx, c.perPosition()/3, func(ctx context.Context) { r.Comparison = c.engine.Compare(ctx, p) })
	c.think(ctx, c.perPosition()*2/3, func(ctx context.Context) { r.Lines = c.engine.Lines(ctx, p, n) })
	if len(r.Lines) == 0 {
		return r
	}
	var moves []engine.Candidate
	for _, line := range r.Lines {
		move := engine.Move{Cell: best(line), Value: line.Value}
		moves = append(moves, engine.Candidate{Move: move, Estimate: line.Estimate})
	}
	ceiling := max(0.01, min(0.99, shareOf(p.Turn(), r.Lines[len(r.Lines)-1].Estimate))-0.002)
	for _, m := range r.Moves {
		if r.Line(m.Cell) != nil {
			continue
		}
		if m.Result == engine.Unknown && shareOf(p.Turn(), m.Estimate) > ceiling {
			m.Estimate = math.Round(1000*shareOf(p.Turn(), ceiling)) / 1000
		}
		moves = append(moves, m)
	}
	r.Moves = moves
	if r.Result == engine.Unknown {
		r.Estimate = max(0.01, min(0.99, r.Lines[0].Estimate))
	}
	r.Continuation = r.Lines[0].Continuation
	return r
}

// Line returns the play that is expected from a move on, or nil if that is not among the Lines.
func (r Results) Line(c game.Cell) []game.Cell {
	for _, line := range r.Lines {
		if best(line) == c {
			return line.Continuation
		}
	}
	return nil
}

// Label returns the result of playing c for the side to move: "W3" for a win in three moves, "D"
// or "L4". If that is not proven, it is the estimate, as "~62", for the best few moves, with their
// rank from 1; and "" for the others.
func (r Results) Label(c game.Cell) (label string, rank int) {
	i := slices.IndexFunc(r.Moves, func(m engine.Candidate) bool { return m.Cell == c })
	if i < 0 {
		return "", 0
	}
	switch m := r.Moves[i]; {
	case m.Result != engine.Unknown:
		return labelOf(r.Position.Turn(), m.Value, m.Estimate), 0
	case i >= bestFew && len(r.Moves) > 9:
		return "", 0
	default:
		return labelOf(r.Position.Turn(), m.Value, m.Estimate), i + 1
	}
}

func labelOf(mover game.Mark, v engine.Value, estimate float64) string {
	distance := ""
	if v.Plies > 0 {
		distance = strconv.Itoa(v.Plies)
	}
	switch {
	case v.Result == engine.Unknown:
		return "~" + strings.TrimSuffix(percent(shareOf(mover, estimate)), "%")
	case v.Result == engine.Draw:
		return "D"
	case v.Result.Winner() == mover:
		return "W" + distance
	}
	return "L" + distance
}

func (r Results) chances(m engine.Candidate) string {
	return percent(shareOf(r.Position.Turn(), m.Estimate))
}

// Verdict says how the position stands: its result, or else the estimate and the best few moves.
func (r Results) Verdict() string {
	if r.Result != engine.Unknown {
		return Outlook(r.Value)
	}
	var best []string
	for _, m := range r.Moves[:min(3, len(r.Moves))] {
		switch m.Result {
		case engine.Unknown:
			best = append(best, r.labels.Name(m.Cell)+" ("+r.chances(m)+")")
		case engine.Draw:
			best = append(best, r.labels.Name(m.Cell)+" (a draw)")
		}
	}
	estimate := guessed(r.Position, r.Opinion, r.labels)
	mover := words.Mark(r.Position.Turn())
	return fmt.Sprintf("%s What looks best for %s: %s.", estimate, mover, words.List(best, "and"))
}

// Legend explains the labels that there are, or with ranked, the ranks in place of the estimates.
func (r Results) Legend(ranked bool) string {
	unproven := func(m engine.Candidate) bool { return m.Result == engine.Unknown }
	var parts []string
	if slices.ContainsFunc(r.Moves, func(m engine.Candidate) bool { return !unproven(m) }) {
		parts = append(parts, "W wins, D draws, L loses. A number counts the moves of both sides.")
	}
	if slices.ContainsFunc(r.Moves, unproven) {
		if ranked {
			parts = append(parts, "1 looks best, then 2.")
		} else {
			parts = append(parts, "~ is an estimate, in percent of the points.")
		}
	}
	return "For " + words.Mark(r.Position.Turn()) + ": " + strings.Join(parts, " ")
}

// Spoken is the verdict, with which moves win, draw and lose.
func (r Results) Spoken() string {
	mover := r.Position.Turn()
	wins := r.movesThat("wins", mover)
	draws := r.movesThat("draws", game.None)
	losses := r.movesThat("loses", mover.Other())
	return r.Verdict() + wins + draws + losses
}

// movesThat says, after a space, which moves are proven to end with a winner; or returns "".
func (r Results) movesThat(verb string, winner game.Mark) string {
	const mostNamed = 12
	var cells []game.Cell
	for _, m := range r.Moves {
		if m.Result != engine.Unknown && m.Result.Winner() == winner {
			cells = append(cells, m.Cell)
		}
	}
	slices.Sort(cells)
	mover := words.Mark(r.Position.Turn())
	switch {
	case len(cells) == 0:
		return ""
	case len(cells) > mostNamed:
		return fmt.Sprintf(" %s %s with %d moves.", mover, verb, len(cells))
	}
	return fmt.Sprintf(" %s %s with %s.", mover, verb, r.labels.List(cells, "or"))
}
