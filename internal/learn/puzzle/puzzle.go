// Package puzzle finds positions with something to get right, and proves their answers.
package puzzle

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// A Source is where a puzzle comes from.
type Source string

// The sources.
const (
	Mistake   Source = "mistake" // the player went wrong there in a game
	Generated Source = "generated"
	Daily     Source = "daily"
)

// A Puzzle is a position in which the side to move can win, or hold a draw.
type Puzzle struct {
	Position game.Position
	Result   engine.Result
	Plies    int         // of the shortest win; 0 for a draw
	Answers  []game.Cell // every cell that reaches the result, within Plies; some legal move does not
	Source   Source
	Slip     Slip // for a Mistake
}

// A Key is a short name for a position under its rules. Stored progress holds keys, so they cannot change.
type Key string

// KeyOf returns the key of a position.
func KeyOf(p game.Position) Key {
	sum := sha256.Sum256([]byte(p.Rules().String() + p.String()))
	return Key(hex.EncodeToString(sum[:5]))
}

// Task says what is asked.
func (p Puzzle) Task() string {
	mover := words.Mark(p.Position.Turn())
	if p.Result == engine.Draw {
		return mover + " to play, and not lose."
	}
	return fmt.Sprintf("%s to play, and win in %s.", mover, words.Count((p.Plies+1)/2, "move"))
}

// Level is the difficulty, from 1: the mover's moves to the win, or 2 for a draw, and one more if
// there is just one answer to find.
func (p Puzzle) Level() int {
	level := depth(p.value())
	if len(p.Answers) == 1 && level > 1 {
		level++
	}
	return level
}

func (p Puzzle) value() engine.Value { return engine.Value{Result: p.Result, Plies: p.Plies} }

func depth(v engine.Value) int {
	if v.Result == engine.Draw {
		return 2
	}
	return (v.Plies + 1) / 2
}

// The searches are limited by nodes and not by time, so that a seed gives the same puzzles on every
// machine.
const (
	scoutNodes = 1500
	proofNodes = 60_000
)

// A prover scouts positions cheaply, and proves the promising ones.
type prover struct{ scout, judge *engine.Engine }

func (m *Maker) newProver(seed uint64) prover {
	return prover{
		scout: engine.New(engine.Options{Seed: seed, Nodes: scoutNodes, Memory: 1 << 20, Progress: m.Progress}),
		judge: engine.New(engine.Options{Nodes: proofNodes, Memory: 4 << 20, Progress: m.Progress}),
	}
}

// try scouts a position, and poses it if it is promising.
func (pr prover) try(ctx context.Context, p game.Position) (Puzzle, bool) {
	v := pr.scout.Solve(ctx, p).Value
	if !promising(p, v) {
		return Puzzle{}, false
	}
	return pr.pose(ctx, p, v)
}

// pose makes a puzzle of a position whose value the scout has found, if it is one and can be proven.
func (pr prover) pose(ctx context.Context, position game.Position, v engine.Value) (Puzzle, bool) {
	p := Puzzle{Position: position, Result: v.Result}
	switch {
	case v.Result == engine.Draw:
		p.Answers = pr.drawingMoves(ctx, position)
	case v.Result.Winner() == position.Turn():
		p.Answers, p.Plies = pr.quickestWins(ctx, position, v.Plies)
	}
	return p, len(p.Answers) > 0 && !slices.Equal(p.Answers, position.LegalMoves())
}

// drawingMoves returns every move that draws, or none if some move's result cannot be proven.
func (pr prover) drawingMoves(ctx context.Context, p game.Position) (moves []game.Cell) {
	for _, m := range pr.judge.Analyze(ctx, p).Moves {
		switch m.Result {
		case engine.Unknown:
			return nil
		case engine.Draw:
			moves = append(moves, m.Cell)
		}
	}
	return moves
}

// quickestWins returns every move that wins in the fewest plies, and that number. It returns none if
// it cannot prove them within the most plies given.
func (pr prover) quickestWins(ctx context.Context, p game.Position, most int) ([]game.Cell, int) {
	for plies := 1; plies <= most; plies++ {
		moves, proven := pr.judge.Winning(ctx, p, plies)
		if !proven {
			break
		}
		if len(moves) > 0 {
			return moves, plies
		}
	}
	return nil, 0
}
