package plain

import (
	"fmt"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/term/draw"
)

// welcome opens the sitting.
func (s *sitting) welcome() {
	v := s.view
	s.tell(v.Notices)
	if s.Live {
		s.Out.Println(s.labels.Rules.Goal(), "Type help at any prompt for more.")
	} else if s.labels.Rules.Variant() != "" {
		s.Out.Println(s.labels.Rules.Goal())
	}
	if v.Watching() {
		s.Out.Println(scene.Watching)
	}
	if !v.Waiting() {
		s.begin()
		s.say(s.scene.Situation)
		return
	}
	s.Out.Println(scene.SendLink, v.Link)
	if s.Pictures {
		s.Out.Println(strings.Join(draw.QRCode(v.Link, s.Light), "\n"))
	}
	s.Out.Println(s.scene.Status, "Type quit to leave.")
}

// begin opens a game.
func (s *sitting) begin() {
	v := s.view
	if s.Style != Classic && !v.Over() {
		s.Out.Printf("Welcome %s and %s. %s goes first, please select a tile\n", v.Name(game.X), v.Name(game.O), v.Name(v.Turn()))
	}
	if s.Style == Spoken {
		s.Out.Printf("%s is X, and %s is O.\n", v.Name(game.X), v.Name(game.O))
	}
	if s.Style == Spoken && v.Record.Game.LastMove() != 0 {
		s.Out.Println("The game is under way.", s.scene.Board.Last())
	}
	if s.Style != Spoken || v.Record.Game.Ply() > 0 {
		s.showBoard(s.scene.Board)
	}
	if v.Over() {
		s.conclude()
	}
}

// report tells the players what has changed since they were last told.
func (s *sitting) report(now match.View) {
	was, before := s.view, s.scene
	s.see(now)
	s.tell(now.Notices[len(was.Notices):])
	s.say(scene.News(was, now))
	if now.Round != was.Round || now.Waiting() != was.Waiting() {
		s.begin()
	} else {
		s.reportGame(was)
	}
	// After a game, a host who leaves is no news to a script.
	if situation := s.scene.Situation; situation != before.Situation && (s.Live || !now.Over()) {
		if now.Asked() && !now.Over() {
			situation += " Type yes or no."
		}
		s.say(situation)
	}
}

func (s *sitting) reportGame(was match.View) {
	now := s.view
	if !s.showMoves(now.Record.Game, was.Record.Game) || was.Over() && !now.Over() && now.Position() == was.Position() {
		s.showStepBack()
	}
	if s.Live && now.DrawInSight() && !was.DrawInSight() {
		s.Out.Println(scene.NoLineLeft, "Type draw to call it a draw.")
	}
	if now.Over() && !was.Over() {
		s.conclude()
	}
}

func (s *sitting) showStepBack() {
	if s.Style == Spoken {
		s.Out.Println("Taken back.", s.scene.Board.Last())
	} else {
		s.showBoard(s.scene.Board)
	}
}

// showMoves shows each move that g has made since an earlier game, and reports whether g went
// on from that one at all.
func (s *sitting) showMoves(g game.Game, since game.Game) bool {
	if g.Ply() <= since.Ply() {
		return g.Ply() == since.Ply() && g.Position() == since.Position()
	}
	if before, ok := g.Undo(); !ok || !s.showMoves(before, since) {
		return false
	}
	mover, b := g.Position().At(g.LastMove()), scene.BoardOf(g, s.Naming.Keypad)
	if s.Style == Spoken {
		s.Out.Println(s.view.Name(mover) + " plays " + b.Call(g.LastMove()) + "." + b.Settled(g.LastMove()))
		return true
	}
	if !s.view.Plays(mover) {
		s.Out.Println(s.view.Name(mover), "plays", s.labels.Name(g.LastMove()))
	}
	s.showBoard(b)
	return true
}

// guide says where the next move must be, once for each position, and where its tiles send the
// opponent whenever that has changed.
func (s *sitting) guide() {
	if b, position := s.scene.Board, s.view.Position().String(); position != s.guided {
		s.say(b.Guide)
		if b.Sends() != s.sends {
			s.say(b.Sends())
		}
		s.guided, s.sends = position, b.Sends()
	}
}

func (s *sitting) showBoard(b scene.Board) { s.Out.Println(s.Style.board(b, s.Painted)) }

func (s *sitting) tell(notices []match.Notice) {
	for _, notice := range notices {
		if notice.Fault {
			_, _ = fmt.Fprintln(s.Err, notice.Text)
		} else {
			s.say(notice.Text)
		}
	}
}

func (s *sitting) say(line string) {
	if line != "" {
		s.Out.Println(line)
	}
}

// conclude gives the result of a game.
func (s *sitting) conclude() {
	v := s.view
	winner := v.Record.Status().Winner()
	switch v.Record.EndedBy() {
	case "resignation":
		s.Out.Println(scene.GivesUp(v.State))
	case "repetition":
		s.Out.Println(scene.Repeated)
	case "majority":
		s.Out.Println(v.Name(winner), "has won more boards")
	}
	if s.Style == Spoken {
		s.say(s.scene.Board.Line())
	}
	if winner == game.None {
		s.Out.Println(s.Style.draw())
	} else {
		s.Out.Println(s.Style.congratulate(v.Name(winner)))
	}
	if s.Live {
		s.Out.Println(scene.Tally(v.State))
		s.say(s.scene.Ready)
	}
}
