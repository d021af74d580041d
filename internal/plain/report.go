package plain

import (
	"fmt"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/words"
)

// welcome opens the sitting.
func (s *sitting) welcome() {
	if s.Live {
		s.Out.Println(words.Goal(s.labels.Rules), "Type help at any prompt for more.")
	}
	s.begin()
}

// begin opens a game.
func (s *sitting) begin() {
	v := s.view
	if s.Style != Classic && !v.Over() {
		s.Out.Printf("Welcome %s and %s. %s goes first, please select a tile\n", v.Name(game.X), v.Name(game.O), v.Name(v.Turn()))
	}
	s.showBoard()
	if v.Over() {
		s.conclude()
	}
}

// report tells the players what has changed since they were last told.
func (s *sitting) report(now match.View) {
	was := s.view
	s.view = now
	for _, notice := range now.Notices[len(was.Notices):] {
		if notice.Fault {
			_, _ = fmt.Fprintln(s.Err, notice.Text)
		} else {
			s.Out.Println(notice.Text)
		}
	}
	if now.Round != was.Round {
		s.begin()
		return
	}
	if !was.MyTurn() && now.Position().Ply() > was.Position().Ply() {
		last := now.Record.Game.LastMove()
		s.Out.Println(now.Name(now.Position().At(last)), "plays", s.labels.Name(last))
	}
	if now.Position() != was.Position() || was.Over() && !now.Over() {
		s.showBoard()
	}
	if s.Live && now.DrawInSight() && !was.DrawInSight() {
		s.Out.Println(words.NoLineLeft, "Type draw to call it a draw.")
	}
	if now.Over() && !was.Over() {
		s.conclude()
	}
}

func (s *sitting) showBoard() {
	s.Out.Println(s.Style.board(s.view.Position(), s.labels, s.Painted))
}

// conclude gives the result of a game.
func (s *sitting) conclude() {
	v := s.view
	winner := v.Record.Status().Winner()
	if v.Record.EndedBy() == "resignation" {
		s.Out.Println(v.Name(winner.Other()), "resigns")
	}
	if winner == game.None {
		s.Out.Println(s.Style.draw())
	} else {
		s.Out.Println(s.Style.congratulate(v.Name(winner)))
	}
	if s.Live {
		s.Out.Println(v.Tally())
	}
}
