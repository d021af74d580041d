package tutor

import (
	"fmt"
	"slices"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/puzzle"
	"tictactoe.example/ttt.git/internal/show/words"
)

// puzzling has the pupil play puzzles against the computer's best defence: a win to its end, and a draw for its one
// move. Any move that keeps the result is accepted.
type puzzling struct{}

// puzzles is how far a run of them has got.
type puzzles struct {
	supply
	Solved  int     `json:"solved,omitempty"`
	Current attempt `json:"current,omitzero"`
}

// An attempt is a puzzle under way.
type attempt struct {
	Title   string        `json:"title"` // "" between two puzzles
	Task    string        `json:"task"`  // what is asked now
	Start   game.Position `json:"start"`
	Source  puzzle.Source `json:"source"`
	Draw    bool          `json:"draw,omitempty"` // it asks for a draw, and not for a win
	Moves   []game.Cell   `json:"moves,omitempty"`
	Plies   int           `json:"plies,omitempty"`   // that the win may still take
	Answers []game.Cell   `json:"answers,omitempty"` // that win within those, or draw
}

// Puzzles returns the start of the puzzles of an order.
func Puzzles(order Order) Place { return Place{Puzzles: puzzles{supply: supply{Order: &order}}} }

func attemptAt(p puzzle.Puzzle, today time.Time) attempt {
	kind := fmt.Sprint("Puzzle, level ", p.Level())
	switch p.Source {
	case puzzle.Mistake:
		kind = "From one of your games"
	case puzzle.Daily:
		kind = "Puzzle of " + today.Format("Monday, 2 January")
	}
	return attempt{
		Title:   fmt.Sprintf("%s: %s", kind, p.Position.Rules()),
		Task:    p.Task(),
		Start:   p.Position,
		Source:  p.Source,
		Draw:    p.Result == engine.Draw,
		Plies:   p.Plies,
		Answers: p.Answers,
	}
}

// keeps reports whether a result is the one that the puzzle asks for.
func (a attempt) keeps(result engine.Result) bool {
	if a.Draw {
		return result == engine.Draw
	}
	return result.Winner() == a.Start.Turn()
}

// attempted returns the game of the puzzle under way, and gives the cards its title.
func (t *tutor) attempted() (game.Game, error) {
	a := t.place.Puzzles.Current
	t.title = a.Title
	g, err := replay(a.Start, a.Moves)
	legal := g.Position().LegalMoves()
	if slices.ContainsFunc(a.Answers, func(c game.Cell) bool { return !slices.Contains(legal, c) }) {
		return g, ErrPlace
	}
	return g, err
}

func (puzzling) pose(t *tutor) error {
	run := &t.place.Puzzles
	if run.Current.Title == "" {
		if run.filled() {
			return nil
		}
		p, err := run.next(t.ctx, t.Pupil, puzzle.NewMaker(t.Seed+uint64(run.Dealt)))
		if err != nil {
			return err
		}
		run.Current = attemptAt(p, t.Today)
	}
	g, err := t.attempted()
	if err != nil {
		return err
	}
	t.ask(g, run.Current.Task)
	return nil
}

func (puzzling) answer(t *tutor, reply Reply) error {
	g, err := t.attempted()
	if err != nil || !t.accepts(g, reply) {
		return err
	}
	if reply.Cell == 0 {
		return t.miss(g)
	}
	a := &t.place.Puzzles.Current
	next, said := t.play(g, reply.Cell)
	listed := slices.Contains(a.Answers, reply.Cell)
	value := t.solve(next.Position())
	switch {
	case next.Status() == game.Draw && !a.Draw, !listed && !a.keeps(value.Result):
		if err := t.refute(g, reply.Cell, "That does not do it."); err != nil {
			return err
		}
		return t.miss(g)
	case next.Status() != game.Ongoing || a.Draw:
		t.endPuzzle(true, next, said+" Solved!")
		return nil
	case listed:
		a.Plies -= 2
	default:
		said += " That wins too, though not as quickly."
		a.Plies = value.Plies - 1
	}
	t.tell(next, ForMoment, said)
	return t.defend(next)
}

// defend has the computer reply to a move that keeps the win.
func (t *tutor) defend(g game.Game) error {
	a := &t.place.Puzzles.Current
	g, said, err := t.respond(g)
	switch {
	case err != nil:
		return err
	case g.Status().Winner() == a.Start.Turn():
		t.endPuzzle(true, g, said+" Solved!")
	case g.Status() != game.Ongoing:
		t.endPuzzle(false, g, said+" The game has gone round in circles to a draw.")
	default:
		a.Moves = g.Moves()
		a.Answers, _ = t.judge().Winning(t.ctx, g.Position(), a.Plies)
		a.Task = fmt.Sprintf("%s %s to play, and go on to win.", said, words.Mark(g.Position().Turn()))
	}
	return nil
}

// miss ends the puzzle with its answers.
func (t *tutor) miss(g game.Game) error {
	answers := t.place.Puzzles.Current.Answers
	if len(answers) == 0 { // after a slower win, whose length is not known
		best, err := t.judge().Choose(t.ctx, g.Position(), engine.Perfect)
		if err != nil {
			return err
		}
		answers = []game.Cell{best.Cell}
	}
	t.endPuzzle(false, g, t.reveal(g, answers), answers...)
	return nil
}

func (t *tutor) endPuzzle(solved bool, g game.Game, text string, answers ...game.Cell) {
	run := &t.place.Puzzles
	a := run.Current
	run.Current = attempt{}
	if solved {
		run.Solved++
	}
	t.record(func(p *progress) {
		if a.Source == puzzle.Mistake {
			p.repeat(a.Start, t.Today, solved)
		} else {
			p.rate(a.Start.Rules(), solved)
		}
	})
	t.tell(g, ForReader, fmt.Sprintf("%s You have solved %d of %d.", text, run.Solved, run.Dealt), answers...)
}
