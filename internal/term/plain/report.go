package plain

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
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
		s.say(s.scene.Receipt)
		return
	}
	s.invite("Type quit to leave.")
}

// invite shows how a friend can join. A relay's invitation may have no link for a browser.
func (s *sitting) invite(howToLeave string) {
	if link := s.view.Link; strings.Contains(link, "://") {
		if s.Pictures { // first, since it may be taller than the window
			s.Style.showLink(s)
		}
		s.Out.Println(scene.SendLink, link)
	}
	s.say(s.Invitation)
	s.Out.Println(s.scene.Status, howToLeave)
	s.say(s.scene.Situation)
}

// Invite shows how a friend can join a table, and waits for one with no word from the keyboard. Unlike the full screen,
// it leaves a long link in one piece to be copied.
func (d *Dialogue) Invite(ctx context.Context, table match.Table) error {
	s := &sitting{Dialogue: d, table: table}
	s.see(table.View())
	s.invite("Press Ctrl-C to leave; the invitation stays good.")
	for s.view.Waiting() {
		if err := table.Await(ctx, s.view); err != nil {
			return err
		}
		was, before := s.view, s.scene
		s.see(table.View())
		if s.scene.Situation != before.Situation {
			s.say(cmp.Or(s.scene.Situation, scene.News(was, s.view)))
		}
	}
	return nil
}

// begin opens a game.
func (s *sitting) begin() {
	s.Style.showOpening(s)
	if s.view.Over() {
		s.conclude()
	}
}

// introduce welcomes the players by name, unless the game is over.
func (s *sitting) introduce() {
	v := s.view
	welcome := fmt.Sprintf("Welcome %s and %s.", v.Name(game.X), v.Name(game.O))
	switch late := v.Remote() && v.Record.Game.LastMove() != 0; {
	case v.Over():
	case late:
		s.Out.Printf("%s It is %s's turn\n", welcome, v.Name(v.Turn()))
	default:
		s.Out.Printf("%s %s goes first, please select a tile\n", welcome, v.Name(v.Turn()))
	}
}

// report tells the players what has changed since they were last told.
func (s *sitting) report(now match.View) {
	was, before := s.view, s.scene
	s.see(now)
	s.tell(now.Notices[len(was.Notices):])
	s.say(scene.News(was, now))
	if now.Rules() != was.Rules() {
		s.Out.Println("The game is now", now.Rules().String()+".", now.Rules().Goal())
	}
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
	if s.scene.Receipt != before.Receipt || now.Version != was.Version {
		s.say(s.scene.Receipt)
	}
}

func (s *sitting) reportGame(was match.View) {
	now := s.view
	wentOn := s.showMoves(now.Record.Game, was.Record.Game)
	reopened := was.Over() && !now.Over() && now.Position() == was.Position()
	if !wentOn || reopened {
		s.Style.showStepBack(s)
	}
	if s.Live && now.DrawInSight() && !was.DrawInSight() {
		s.Out.Println(scene.NoLineLeft, "Type draw to call it a draw.")
	}
	if now.Over() && !was.Over() {
		s.conclude()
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
	s.Style.showMove(s, g)
	return true
}

// guide says where the next move must be, once for each position, and where its tiles send the
// opponent whenever that has changed.
func (s *sitting) guide() {
	position := s.view.Position().String()
	if position == s.guided {
		return
	}
	s.guided = position
	s.say(s.scene.Board.Guidance())
	if sends := s.scene.Board.Sends(); sends != s.sends {
		s.say(sends)
		s.sends = sends
	}
}

func (s *sitting) tell(notices []match.Notice) {
	for _, notice := range notices {
		if notice.Fault {
			_, _ = fmt.Fprintln(s.Err, notice.Text)
		} else {
			s.say(notice.Text)
		}
	}
}

// conclude gives the result of a game.
func (s *sitting) conclude() {
	v := s.view
	winner := v.Record.Status().Winner()
	switch v.Record.EndedBy() {
	case game.ByResignation:
		s.Out.Println(scene.GivesUp(v.State))
	case game.ByRepetition:
		s.Out.Println(scene.Repeated)
	case game.ByMajority:
		s.Out.Println(v.Name(winner), "has won more boards")
	}
	s.Style.showResult(s, winner)
	if s.Live {
		s.Out.Println(scene.Tally(v.State))
	}
	if s.Live || v.Opponent().IsAuto() {
		s.say(s.scene.Rating)
		s.say(s.scene.Ready)
	}
	if s.Live && s.scene.Offers(scene.Propose) {
		s.Out.Println("For another game, type rematch and its name, such as rematch ultimate or rematch 15x15.")
	}
}
