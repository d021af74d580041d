package tutor

import (
	"fmt"
	"slices"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/learn/puzzle"
	"tictactoe.example/ttt.git/internal/play/match"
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
	Date    string        `json:"date,omitempty"`    // of a daily
	Last    game.Cell     `json:"last,omitempty"`    // the move that led to the start, if it is to be seen
}

// Puzzles returns the start of the puzzles of an order.
func Puzzles(order Order) Place { return Place{Puzzles: puzzles{supply: supply{Order: &order}}} }

func (t *tutor) attemptAt(p puzzle.Puzzle) attempt {
	a := attempt{
		Title:   fmt.Sprintf("Puzzle, level %d: %s", p.Level(), p.Position.Rules()),
		Task:    p.Task(),
		Start:   p.Position,
		Source:  p.Source,
		Draw:    p.Result == engine.Draw,
		Plies:   p.Plies,
		Answers: p.Answers,
	}
	switch p.Source {
	case puzzle.Mistake:
		a.Title = "From one of your games: " + p.Position.Rules().String()
		a.Task = t.origin(p) + " " + a.Task
		if p.Slip.Punish {
			a.Last = p.Slip.Cell
		}
	case puzzle.Daily:
		a.Title = fmt.Sprintf("Puzzle of %s: %s", t.Today.Format("Monday, 2 January"), p.Position.Rules())
		a.Date = t.Today.Format(time.DateOnly)
	}
	return a
}

// origin says which game a mistake is from, and what was played.
func (t *tutor) origin(p puzzle.Puzzle) string {
	s := match.Resume(p.Slip.In)
	which := fmt.Sprintf("%s v %s", s.Name(game.X), s.Name(game.O))
	if date := s.Record.Date; !date.IsZero() {
		which += date.In(t.Today.Location()).Format(", 2 January")
	}
	cell := t.labels(s.Record.Game).Name(p.Slip.Cell)
	if p.Slip.Punish {
		return fmt.Sprintf("%s. You played %s, which loses. Swap sides, and see why.", which, cell)
	}
	return fmt.Sprintf("%s. You played %s here. Find better.", which, cell)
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
		run.Current = t.attemptAt(p)
	}
	g, err := t.attempted()
	if err != nil {
		return err
	}
	if a := run.Current; a.Source == puzzle.Daily && t.dailyResult(a).End != "" {
		run.Current = attempt{}
		t.tell(g, t.dailyCard(a, "You have done this one."))
		return nil
	}
	t.ask(g, run.Current.Task)
	if last := run.Current.Last; g.LastMove() == 0 && g.Position().At(last) != game.None {
		t.cards[len(t.cards)-1].Board.Cells[last-1].Last = true
	}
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
		return t.wrong(g, reply.Cell)
	case next.Status() != game.Ongoing || a.Draw:
		t.endPuzzle(true, next, said+" Solved!")
		return nil
	case listed:
		a.Plies -= 2
	default:
		said += " That wins too, though not as quickly."
		a.Plies = value.Plies - 1
	}
	t.tell(next, Card{Text: said, Wait: ForMoment})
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

// wrong shows why a move fails. A daily may then be tried again, and any other puzzle is missed.
func (t *tutor) wrong(g game.Game, cell game.Cell) error {
	const verdict = "That does not do it."
	if a := t.place.Puzzles.Current; a.Source == puzzle.Daily {
		t.record(func(p *progress) { p.missDaily(a) })
		return t.refute(g, cell, verdict, tryAgain)
	}
	if err := t.refute(g, cell, verdict, "See the answer"); err != nil {
		return err
	}
	return t.miss(g)
}

// miss ends the puzzle with its answers, and plays one of them out.
func (t *tutor) miss(g game.Game) error {
	a := t.place.Puzzles.Current
	answers := a.Answers
	if len(answers) == 0 { // after a slower win, whose length is not known
		best, err := t.judge().Choose(t.ctx, g.Position(), engine.Perfect)
		if err != nil {
			return err
		}
		answers = []game.Cell{best.Cell}
	}
	me := g.Position().Turn()
	why := fmt.Sprintf("Then %s cannot stop the win.", words.Mark(me.Other()))
	replies := longestLine
	if a.Draw {
		why = "Every other move loses."
		replies = 1
	}
	t.tell(g, Card{Text: t.reveal(g, answers) + " " + why, Wait: ForReader, Answers: answers, Onward: "Play it out"})
	g, said := t.play(g, answers[0])
	g, said, err := t.playOut(g, said, replies)
	if a.Draw {
		said += " " + coach.Outlook(engine.Value{Result: engine.Draw})
	}
	if err == nil {
		t.endPuzzle(false, g, said)
	}
	return err
}

func (t *tutor) endPuzzle(solved bool, g game.Game, text string) {
	run := &t.place.Puzzles
	a := run.Current
	run.Current = attempt{}
	if solved {
		run.Solved++
	}
	t.record(func(p *progress) { p.notePuzzle(a, t.Today, solved) })
	if a.Source == puzzle.Daily {
		card := t.dailyCard(a, text)
		card.Cheer = solved
		t.tell(g, card)
		return
	}
	t.tell(g, Card{Text: fmt.Sprintf("%s You have solved %d of %d.", text, run.Solved, run.Dealt), Wait: ForReader})
}

func (p *progress) notePuzzle(a attempt, today time.Time, solved bool) {
	if solved {
		p.Solved++
	}
	switch a.Source {
	case puzzle.Mistake:
		p.repeat(a.Start, today, solved)
	case puzzle.Daily:
		p.endDaily(a, solved)
	default:
		p.rate(a.Start.Rules(), solved)
	}
}
