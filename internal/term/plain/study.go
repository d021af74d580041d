package plain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/learn/study"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

const studyHelp = questionHelp + `  next, back   step along the line; also start, end, and go 12
  main         return to the game
  lines        the best three moves; line 2 lays one out to step through
  costly       the next costly move; better plays the coach's move in its place
  summary      each player's mistakes
  moves        this line; other goes to another move that was tried here
  promote      put this variation first; delete drops it from here on
  comment TEXT say something of this move
  play         a practice game from here; or play o hard
  quit         leave
`

var (
	// boardVerbs are the words that go to a study board as they are.
	boardVerbs = []string{"next", "back", "start", "end", "main", "other", "promote", "delete"}
	studyWords = slices.Concat(boardVerbs, []string{"lines", "costly", "better", "summary", "moves", "comment", "play"})
)

// reviewPatience is how long the dialogue waits for the coach's notes. A very long game goes on without the rest.
const reviewPatience = 10 * time.Second

// A studying is the dialogue at a study board.
type studying struct {
	*Dialogue
	board    *study.Board
	labels   words.Labels
	notes    []*coach.Note
	lines    []coach.Line // of the position that is shown, once they were asked for
	person   match.Player
	practice *match.State
}

// Study talks somebody through a study board, and calls changed after each change of the study. If they leave it for
// a practice game, it returns that.
func (d *Dialogue) Study(
	ctx context.Context, board *study.Board, person match.Player, changed func() error,
) (*match.State, error) {
	s := &studying{Dialogue: d, board: board, labels: d.Naming.Labels(board.Game().Start().Rules()), person: person}
	d.Out.Println(board.Title() + ". Play a move to try it, or type help.")
	s.review(ctx)
	s.show()
	for s.practice == nil {
		line, err := d.ask(ctx, "Move or word: ")
		changes := board.Changes
		switch {
		case errors.Is(err, errInputEnded), isQuit(wordOf(line)):
			return nil, d.Out.Err()
		case errors.Is(err, text.ErrLongLine):
			s.refuse(err)
		case err != nil:
			return nil, err
		default:
			s.obey(ctx, line)
		}
		if board.Changes != changes {
			if err := changed(); err != nil {
				_, _ = fmt.Fprintln(d.Err, "This study is not being saved:", text.Clean(err.Error()))
			}
		}
	}
	return s.practice, nil
}

func (s *studying) review(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, reviewPatience)
	defer cancel()
	s.notes = make([]*coach.Note, len(s.board.Record.Game.Moves()))
	for note := range s.Coach.Review(ctx, s.board.Record) {
		s.notes[note.Index] = &note
		if note.TurningPoint {
			s.tell(note.Headline(s.labels))
		}
	}
	s.tell(s.board.Summary(s.notes))
}

func (s *studying) tell(paragraph string) { s.say(s.Style.paragraph("", paragraph, s.Width)) }

func (s *studying) refuse(err error) { s.tell(words.Refusal(err, s.labels) + ".") }

func (s *studying) obey(ctx context.Context, line string) {
	typed := wordOf(line)
	word, rest, _ := strings.Cut(typed, " ")
	number, notNumber := strconv.Atoi(rest)
	v := s.board.View(s.Naming)
	if said := answer(typed, v.Board, s.board.Game().Position()); said != "" {
		s.Out.Println(said)
		return
	}
	switch {
	case typed == "":
		s.do(study.Command{Verb: study.Next})
	case slices.Contains(boardVerbs, typed):
		s.do(study.Command{Verb: study.Verb(typed), N: 1})
	case word == "go" && notNumber == nil:
		s.do(study.Command{Verb: study.GoTo, N: number - s.board.Game().Start().Ply()})
	case word == "line" && notNumber == nil:
		s.follow(ctx, number)
	case word == "comment":
		_, comment, _ := strings.Cut(text.Clean(line), " ")
		s.do(study.Command{Verb: study.Comment, Text: comment})
	case word == "play":
		s.playOn(strings.Fields(rest))
	default:
		s.obeyWord(ctx, typed, v)
	}
}

func (s *studying) obeyWord(ctx context.Context, word string, v study.View) {
	switch word {
	case "help", "?":
		s.Out.Printf("Type a tile, %s, or a word:\n%s", s.Style.paragraph("", s.labels.Range(), 0), studyHelp)
	case "lines":
		s.showLines(ctx)
	case "summary":
		s.tell(cmp.Or(s.board.Summary(s.notes), "There is no whole review to sum up."))
	case "moves":
		s.tell(cmp.Or(listOf(v.Moves), "There are no moves yet."))
	case "costly":
		s.doOrRefuse(s.board.NextCostly(s.notes))
	case "better":
		s.doOrRefuse(v.Better(s.notes))
	default:
		cell, err := s.labels.Parse(s.board.Game().Position(), word)
		if err != nil {
			s.refuseTyped(err, s.labels, word, studyWords...)
			return
		}
		s.do(study.Command{Verb: study.Play, Cells: []game.Cell{cell}})
	}
}

func (s *studying) doOrRefuse(c study.Command, err error) {
	if err != nil {
		s.refuse(err)
		return
	}
	s.do(c)
}

func (s *studying) do(c study.Command) {
	if err := s.board.Do(c); err != nil {
		s.refuse(err)
		return
	}
	s.lines = nil
	s.show()
}

func (s *studying) show() {
	v := s.board.View(s.Naming)
	s.Out.Printf("%s", s.Style.Diagram(v.Board))
	s.tell(v.Where + ". " + v.Caption)
	if note := v.NoteAt(s.notes); note != nil && (note.Costly || note.Missed) {
		s.tell(note.Verdict() + " " + note.Text)
	}
	if v.Comment != "" {
		s.say("Comment: " + v.Comment)
	}
	s.say(v.Board.Guidance())
	s.say(v.Tried)
}

func (s *studying) look(ctx context.Context) bool {
	if s.board.Game().Status() != game.Ongoing {
		s.refuse(game.ErrOver)
		return false
	}
	if s.lines == nil {
		s.lines = s.Coach.Lines(ctx, s.board.Game().Position())
	}
	return true
}

func (s *studying) showLines(ctx context.Context) {
	if s.look(ctx) {
		for _, line := range s.lines {
			s.tell(line.Spoken)
		}
	}
}

func (s *studying) follow(ctx context.Context, n int) {
	switch {
	case !s.look(ctx):
	case n < 1 || n > len(s.lines):
		s.tell(fmt.Sprintf("The lines are 1 to %d.", len(s.lines)))
	default:
		s.do(study.Command{Verb: study.Play, Cells: s.lines[n-1].Cells})
	}
}

// playOn takes a mark and a level, in any order. Without them the person has the move, in an even game.
func (s *studying) playOn(choices []string) {
	mark := s.board.Game().Position().Turn()
	opponent := match.Auto()
	var err error
	for _, choice := range choices {
		if i := slices.Index([]string{"x", "o"}, choice); i >= 0 {
			mark = game.X + game.Mark(i)
		} else if opponent, err = match.ParseComputer(choice); err != nil {
			s.refuse(err)
			return
		}
	}
	sitting, err := s.board.Practice(s.person, mark, opponent)
	if err != nil {
		s.refuse(err)
		return
	}
	s.practice = &sitting
	if s.Live {
		s.tell("Type quit to come back to the study board.")
	}
}

func listOf(moves []study.Move) string {
	said := make([]string, len(moves))
	for i, m := range moves {
		said[i] = fmt.Sprintf("%d: %s", m.Ply, m.Label)
		for _, other := range m.Others {
			said[i] += " (or " + other.Label + ")"
		}
	}
	return strings.Join(said, ", ")
}
