package tui

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/learn/study"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

// studying is the screen of a study board, which with the coach's notes is a review.
type studying struct {
	*model
	stage stage
	back  *play // whose game it is, or nil
	board *study.Board
	shown study.View
	keep  func() error // is called after each change of the study

	notes   []*coach.Note // nil until the coach has it
	summary string
	moved   bool // the player has chosen a place, so the turning point must not take it from them
	lines   []coach.Line
	line    int // the one that is chosen
	looks   int // that the lines have had
	deeper  bool

	cursor  cursor // only for typing a cell
	message string
	scroll  int

	reading, looking task
}

func newStudying(m *model, board *study.Board, keep func() error) *studying {
	return &studying{
		model:  m,
		shown:  board.View(m.Naming),
		board:  board,
		keep:   keep,
		notes:  make([]*coach.Note, len(board.Record.Game.Moves())),
		moved:  board.Place().At > 0,
		cursor: cursorOn(1),
	}
}

func reviewOf(p *play) *studying {
	board, keep := p.KeptBoard(study.NewBoard(study.Of(p.seen.Record)))
	s := newStudying(p.model, board, keep)
	s.back = p
	return s
}

func (s *studying) enter() tea.Cmd {
	record := s.board.Record
	notes := make(chan coach.Note, len(s.notes))
	reviewing := s.reading.start(s.ctx, func(ctx context.Context) sequel {
		defer close(notes)
		for note := range s.Coach.Review(ctx, record) {
			notes <- note
		}
		return s.reviewed
	})
	return tea.Batch(s.arrive(), reviewing, s.collect(notes))
}

// collect shows each note as soon as the coach has it.
func (s *studying) collect(notes <-chan coach.Note) tea.Cmd {
	return func() tea.Msg {
		note, ok := <-notes
		if !ok {
			return nil
		}
		return sequel(func() tea.Cmd {
			s.notes[note.Index] = &note
			if note.TurningPoint && !s.moved && s.screen == s {
				return tea.Batch(s.do(study.Command{Verb: study.InGame, N: note.Index + 1}), s.collect(notes))
			}
			return tea.Batch(s.reviewed(), s.collect(notes))
		})
	}
}

// reviewed sums up the review once it is whole. The coach is then free to look deeper.
func (s *studying) reviewed() tea.Cmd {
	if s.summary != "" || slices.Contains(s.notes, nil) || s.screen != s {
		return nil
	}
	s.summary = s.board.Summary(s.notes)
	return s.lookDeeper()
}

// arrive shows where the board now is, and drops all work on where it was.
func (s *studying) arrive() tea.Cmd {
	s.shown = s.board.View(s.Naming)
	s.cursor.chosen = -1
	s.message = ""
	s.scroll = 0
	s.lines = nil
	s.line = 0
	s.looks = 0
	s.deeper = !s.shown.Over
	s.looking.stop()
	return s.lookDeeper()
}

// lookDeeper takes the next look at the position, if one is due.
func (s *studying) lookDeeper() tea.Cmd {
	if !s.deeper || s.looks > 0 && slices.Contains(s.notes, nil) {
		return nil
	}
	position, look := s.board.Game().Position(), s.looks
	return s.looking.start(s.ctx, func(ctx context.Context) sequel {
		lines, deeper := s.Coach.Look(ctx, position, look)
		return func() tea.Cmd {
			s.lines = lines
			s.looks = look + 1
			s.deeper = deeper
			return s.lookDeeper()
		}
	})
}

func (s *studying) do(c study.Command) tea.Cmd {
	s.moved = true
	changes := s.board.Changes
	if err := s.board.Do(c); err != nil {
		return s.refuse(err)
	}
	cmd := s.arrive()
	if s.board.Changes != changes {
		if err := s.keep(); err != nil {
			s.message = "This study is not being saved: " + text.Clean(err.Error())
		}
	}
	return cmd
}

func (s *studying) doOrRefuse(c study.Command, err error) tea.Cmd {
	if err != nil {
		return s.refuse(err)
	}
	return s.do(c)
}

func (s *studying) refuse(err error) tea.Cmd {
	s.message = words.Refusal(err, s.labels(s.board.Game().Position())) + "."
	return nil
}

func (s *studying) stop() {
	s.reading.stop()
	s.looking.stop()
}

func (s *studying) leave() tea.Cmd {
	s.stop()
	return s.show(s.back)
}

// retry goes back to the game's table, to before the move that is shown.
func (s *studying) retry() tea.Cmd {
	return tea.Batch(s.leave(), s.back.do(match.Action{Verb: match.Retry, Moves: max(0, s.shown.At-1)}))
}

func (s *studying) mayRetry() bool { return s.back != nil && !s.back.seen.Remote() && s.shown.InGame }

// playOn opens the start screen, to choose the players of a practice game from here.
func (s *studying) playOn() tea.Cmd {
	if s.shown.Over {
		return s.refuse(game.ErrOver)
	}
	if s.back != nil && s.back.seen.Remote() {
		s.message = "Your friend is still at the table. Later, tictactoe study opens this game again."
		return nil
	}
	s.stop()
	person := match.PersonAmong(s.Players)
	s.Players = [2]match.Player{match.Auto(), match.Auto()}
	s.Players[s.board.Game().Position().Turn()-game.X] = person
	s.Start = s.board.Game().Start()
	choosing := newStart(s.model)
	choosing.from = s
	choosing.message = "A practice game from here: choose the players with the arrows, and press Enter."
	return s.show(choosing)
}
