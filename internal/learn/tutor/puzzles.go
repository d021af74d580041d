package tutor

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/puzzle"
	"tictactoe.example/ttt.git/internal/show/words"
)

// An Order says which puzzles are wanted.
type Order struct {
	Rules game.Rules
	Only  bool // mistakes too must be from games under those rules
	Daily bool
	Count int // 0 for no end; with Daily, one
}

// miningTime is how long the pupil's games are searched for the next mistake.
const miningTime = 400 * time.Millisecond

// levelOffsets are added in turn to the pupil's strength, so that a strength between two levels gets
// puzzles of both.
var levelOffsets = [...]float64{0.3, 0.9, 0, 0.6}

// Puzzles yields the pupil's mistakes that are due, and then fresh puzzles that follow their
// strength. It stops after an error.
func (pupil Pupil) Puzzles(ctx context.Context, o Order) iter.Seq2[puzzle.Puzzle, error] {
	return func(yield func(puzzle.Puzzle, error) bool) {
		if o.Daily {
			yield(puzzle.OfTheDay(ctx, o.Rules, pupil.Today))
			return
		}
		maker := puzzle.NewMaker(pupil.Seed)
		games := pupil.Games()
		asked := map[game.Position]bool{}
		for n := 0; n < o.Count || o.Count == 0; n++ {
			progress, _ := pupil.progress() // if it cannot be read, it is a beginner's
			wanted := func(p game.Position) bool {
				if asked[p] {
					return false
				}
				asked[p] = true
				return o.allows(p.Rules()) && progress.due(p, pupil.Today)
			}
			var err error
			p, found := firstMistake(ctx, games, wanted)
			if !found {
				games = nil // they are not searched again
				level := int(progress.strength(o.Rules) + levelOffsets[n%len(levelOffsets)])
				p, err = maker.Fresh(ctx, o.Rules, level)
			}
			maker.Avoid(p.Position)
			if !yield(p, err) || err != nil {
				return
			}
		}
	}
}

// allows reports whether a mistake may come from a game under some rules.
func (o Order) allows(rules game.Rules) bool { return !o.Only || rules == o.Rules }

func firstMistake(ctx context.Context, games []puzzle.Played, wanted func(game.Position) bool) (puzzle.Puzzle, bool) {
	ctx, cancel := context.WithTimeout(ctx, miningTime)
	defer cancel()
	for p := range puzzle.Mistakes(ctx, games, wanted) {
		return p, true
	}
	return puzzle.Puzzle{}, false
}

// Puzzles is the script that plays the puzzles of an order.
func Puzzles(o Order) Script {
	return func(t *tutor) error {
		tried, solved := 0, 0
		for p, err := range t.Puzzles(t.ctx, o) {
			if err != nil {
				return err
			}
			t.title = t.titleOf(p)
			end := t.pose(p, p.Task())
			tried++
			if end.solved {
				solved++
			}
			t.recordPuzzle(p, end.solved)
			text := fmt.Sprintf("%s You have solved %d of %d.", end.text, solved, tried)
			t.tell(end.game, ForReader, text, end.answers...)
			if t.gone {
				break
			}
		}
		return nil
	}
}

func (t *tutor) titleOf(p puzzle.Puzzle) string {
	rules := p.Position.Rules()
	switch p.Source {
	case puzzle.Mistake:
		return fmt.Sprintf("From one of your games: %s", rules)
	case puzzle.Daily:
		return fmt.Sprintf("Puzzle of %s: %s", t.Today.Format("Monday, 2 January"), rules)
	default:
		return fmt.Sprintf("Puzzle, level %d: %s", p.Level(), rules)
	}
}

// recordPuzzle sets the day on which a mistake comes back. Any other puzzle moves the strength.
func (t *tutor) recordPuzzle(p puzzle.Puzzle, solved bool) {
	t.record(func(progress *progress) {
		if p.Source == puzzle.Mistake {
			progress.repeat(p.Position, t.Today, solved)
		} else {
			progress.rate(p.Position.Rules(), solved)
		}
	})
}

// An ending is the last card of a puzzle.
type ending struct {
	solved  bool
	game    game.Game
	text    string
	answers []game.Cell
}

// pose has the pupil play a puzzle against the computer's best defence: a win to its end, and a
// draw for its one move. Any move that keeps the result is accepted.
func (t *tutor) pose(p puzzle.Puzzle, text string) ending {
	g := game.NewGame(p.Position)
	answers := p.Answers
	left := p.Plies
	for {
		cell := t.ask(g, text)
		if cell == 0 {
			return t.missed(g, answers)
		}
		next, said := t.play(g, cell)
		v := t.solve(next.Position())
		isAnswer := slices.Contains(answers, cell)
		keepsResult := isAnswer || v.Result == p.Result
		drawsAWin := next.Status() == game.Draw && p.Result != engine.Draw
		switch {
		case drawsAWin || !keepsResult:
			t.refute(g, cell, "That does not do it.")
			return t.missed(g, answers)
		case next.Status() != game.Ongoing || p.Result == engine.Draw:
			return ending{solved: true, game: next, text: said + " Solved!"}
		case isAnswer:
			left -= 2
		default:
			said += " That wins too, though not as quickly."
			left = v.Plies - 1
		}
		t.tell(next, ForMoment, said)

		g, text = t.respond(next)
		switch {
		case g.Status().Winner() == p.Position.Turn():
			return ending{solved: true, game: g, text: text + " Solved!"}
		case g.Status() != game.Ongoing:
			return ending{game: g, text: text + " The game has gone round in circles to a draw."}
		}
		answers, _ = engine.New(judging).Winning(t.ctx, g.Position(), left)
		text += fmt.Sprintf(" %s to play, and go on to win.", words.Mark(g.Position().Turn()))
	}
}

func (t *tutor) missed(g game.Game, answers []game.Cell) ending {
	if len(answers) == 0 { // after a slower win, whose length is not known
		answers = engine.New(judging).Assess(t.ctx, g.Position()).Continuation[:1]
	}
	return ending{game: g, text: t.reveal(g, answers), answers: answers}
}
