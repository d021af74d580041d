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

// Puzzles yields the pupil's mistakes that are due, and then fresh puzzles that follow their
// strength. It stops after an error.
func (pupil Pupil) Puzzles(ctx context.Context, o Order) iter.Seq2[puzzle.Puzzle, error] {
	return func(yield func(puzzle.Puzzle, error) bool) {
		if o.Daily {
			yield(puzzle.OfTheDay(ctx, o.Rules, pupil.Today))
			return
		}
		maker, games, asked := puzzle.NewMaker(pupil.Seed), pupil.Games(), map[game.Position]bool{}
		for n := 0; n < o.Count || o.Count == 0; n++ {
			progress, _ := pupil.progress() // if it cannot be read, it is a beginner's
			p, err := firstMistake(ctx, games, func(p game.Position) bool {
				wanted := !asked[p] && (!o.Only || p.Rules() == o.Rules) && progress.due(p, pupil.Today)
				asked[p] = true
				return wanted
			}), error(nil)
			if p.Answers == nil {
				games = nil
				level := int(progress.strength(o.Rules) + []float64{0.3, 0.9, 0, 0.6}[n%4])
				p, err = maker.Fresh(ctx, o.Rules, level)
			}
			maker.Avoid(p.Position)
			if !yield(p, err) || err != nil {
				return
			}
		}
	}
}

func firstMistake(ctx context.Context, games []puzzle.Played, wanted func(game.Position) bool) puzzle.Puzzle {
	ctx, cancel := context.WithTimeout(ctx, miningTime)
	defer cancel()
	for p := range puzzle.Mistakes(ctx, games, wanted) {
		return p
	}
	return puzzle.Puzzle{}
}

// Puzzles is the script that plays the puzzles of an order.
func Puzzles(o Order) Script {
	return func(t *tutor) error {
		tried, solved := 0, 0
		for p, err := range t.Puzzles(t.ctx, o) {
			if err != nil {
				return err
			}
			t.title = map[puzzle.Source]string{
				puzzle.Mistake: "From one of your games", puzzle.Generated: fmt.Sprint("Puzzle, level ", p.Level()),
				puzzle.Daily: "Puzzle of " + t.Today.Format("Monday, 2 January"),
			}[p.Source] + ": " + p.Position.Rules().String()
			end := t.pose(p, p.Task())
			if tried++; end.solved {
				solved++
			}
			t.record(func(progress *progress) {
				if p.Source == puzzle.Mistake {
					progress.repeat(p.Position, t.Today, end.solved)
				} else {
					progress.rate(p.Position.Rules(), end.solved)
				}
			})
			if t.tell(end.game, ForReader, fmt.Sprintf("%s You have solved %d of %d.", end.text, solved, tried), end.answers...); t.gone {
				break
			}
		}
		return nil
	}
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
	g, answers, left := game.NewGame(p.Position), p.Answers, p.Plies
	for {
		cell := t.ask(g, text)
		if cell == 0 {
			return t.missed(g, answers)
		}
		next, said := t.play(g, cell)
		switch v := t.solve(next.Position()); {
		case next.Status() == game.Draw && p.Result != engine.Draw, !slices.Contains(answers, cell) && v.Result != p.Result:
			t.refute(g, cell, "That does not do it.")
			return t.missed(g, answers)
		case next.Status() != game.Ongoing || p.Result == engine.Draw:
			return ending{solved: true, game: next, text: said + " Solved!"}
		case slices.Contains(answers, cell):
			left -= 2
		default:
			said, left = said+" That wins too, though not as quickly.", v.Plies-1
		}
		t.tell(next, ForMoment, said)
		if g, text = t.respond(next); g.Status().Winner() == p.Position.Turn() {
			return ending{solved: true, game: g, text: text + " Solved!"}
		} else if g.Status() != game.Ongoing {
			return ending{game: g, text: text + " The game has gone round in circles to a draw."}
		}
		answers, _ = engine.New(judging).Winning(t.ctx, g.Position(), left)
		text += " " + words.Mark(g.Position().Turn()) + " to play, and go on to win."
	}
}

func (t *tutor) missed(g game.Game, answers []game.Cell) ending {
	if len(answers) == 0 { // after a slower win, whose length is not known
		answers = engine.New(judging).Assess(t.ctx, g.Position()).Continuation[:1]
	}
	return ending{game: g, text: t.reveal(g, answers), answers: answers}
}
