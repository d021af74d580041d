package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/words"
)

// Sentences that a front end may also say at a moment of its own.
const (
	SendLink   = "Send this link to your friend:"
	Watching   = "Both seats are taken, so you are watching."
	NoLineLeft = "No line can be made any more."
	Repeated   = "The same position has come three times."
)

const (
	sending        = "Sending"
	connectionLost = "The connection is lost. Trying again."
)

func thinking(v match.View) bool { return v.MoversTurn() && !v.Stalled && !v.Archived }

func isSending(v match.View) bool {
	return v.Sending.Verb != "" || v.Relay.Unsent && v.Relay.Trouble == ""
}

// status is the status sentence of every front end.
func status(v match.View) string {
	switch {
	case v.Waiting() && v.Watching():
		return v.Name(v.Free().Other()) + " invites you to play."
	case thinking(v):
		return v.Name(cmp.Or(v.Offer.By.Other(), v.Turn())) + " is thinking"
	case isSending(v):
		return sending
	case v.Apart() && v.MyTurn():
		return "Your turn, " + v.Name(v.Seat) + "."
	}
	return Summary(v.State)
}

// Summary is the status of a game that nobody is playing at the moment.
func Summary(s match.State) string {
	winner := s.Record.Status().Winner()
	line := s.Position().WinningCells()
	switch {
	case s.Waiting():
		return "Waiting for a friend to join."
	case !s.Over():
		return s.Name(s.Turn()) + " is to move."
	case s.Record.EndedBy() == game.ByRepetition:
		return "It's a draw! " + Repeated
	case s.Record.EndedBy() == game.ByMajority:
		return s.Name(winner) + " wins, with more boards!"
	case winner == game.None:
		return "It's a draw!"
	case s.Record.Ending != game.PlayedOut:
		return fmt.Sprintf("%s, so %s wins!", GivesUp(s), s.Name(winner))
	case line != nil && s.Position().At(line[0]) != winner:
		return fmt.Sprintf("%s made a line, so %s wins!", s.Name(winner.Other()), s.Name(winner))
	}
	return s.Name(winner) + " wins!"
}

// GivesUp says who ended a game that was not played out. No protocol lets another program resign.
func GivesUp(s match.State) string {
	loser := s.Record.Status().Winner().Other()
	if s.Player(loser).IsProgram() {
		return s.Name(loser) + " forfeits"
	}
	return s.Name(loser) + " resigns"
}

// Outcome says in a word or two how the game stands, for a list of games.
func Outcome(s match.State) string {
	outcome := "unfinished"
	if winner := s.Record.Status().Winner(); winner != game.None {
		outcome = s.Name(winner) + " won"
	} else if s.Over() {
		outcome = "draw"
	}
	if s.Record.Practice {
		outcome += ", practice"
	}
	return outcome
}

// Tally gives the score in words.
func Tally(s match.State) string {
	draws := words.Count(s.Score.Draws, "draw")
	return fmt.Sprintf("Score: %s %d, %s %d, %s", s.Name(game.X), s.Score.X, s.Name(game.O), s.Score.O, draws)
}

// wish says what an offer asks for.
func wish(v match.View) string {
	answerer := v.Offer.By.Other()
	switch {
	case v.ProposesAnotherGame():
		return "to play " + v.Offer.Rules.String()
	case v.Offer.Verb == match.Rematch:
		return "for a rematch"
	case v.Offer.Verb == match.Draw:
		return "for a draw"
	case v.Turn() == answerer:
		return "to take back a move"
	case v.Seat == answerer:
		return "to take back a move, and your reply"
	}
	return "to take back a move, and the reply"
}

// situation says what holds up a game, or returns "".
func situation(v match.View) string {
	switch {
	case v.HostQuit && v.Over():
		return "The host has quit."
	case v.HostQuit:
		return "The host has quit. The game goes on if they host it again."
	case v.Lost:
		return connectionLost
	case v.Stalled:
		return "The computer's move could not be saved. Trying again."
	}
	return sentences(lapse(v), request(v), absence(v), trouble(v))
}

// request says who has asked for what, or returns "".
func request(v match.View) string {
	switch {
	case v.Offer.By == game.None || v.MoversTurn():
		return ""
	case v.Offer.By == v.Seat:
		return fmt.Sprintf("You have asked %s.", wish(v))
	}
	return fmt.Sprintf("%s asks %s.", v.Name(v.Offer.By), wish(v))
}

// absence says who has left, or returns "".
func absence(v match.View) string {
	var gone []string
	for _, m := range [...]game.Mark{game.X, game.O} {
		if v.Seats[m].Away && m != v.Seat && !v.Waiting() {
			gone = append(gone, v.Name(m))
		}
	}
	const watching = "You are watching: a seat stays with the device or browser that took it."
	switch {
	case len(gone) == 0:
		return ""
	case len(gone) == 2:
		return "Both players have left. " + watching
	case v.Watching():
		return gone[0] + " has left. " + watching
	}
	return gone[0] + " has left, and can come back by the same link."
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	said := slices.DeleteFunc(all, func(s string) bool { return s == "" })
	return strings.Join(said, " ")
}

// News says what has happened between two views that no scene shows, or returns "".
func News(was, now match.View) string {
	other := now.Seat.Other()
	takenBack := was.Record.Game.Ply() - now.Record.Game.Ply()
	switch {
	case was.Lost && !now.Lost, was.Relay.Trouble != "" && now.Relay.Trouble == "":
		return "Connected again."
	case now.Player(now.Declined).IsMover() && now.Version != was.Version:
		return now.Name(now.Declined) + " says no, and plays on."
	case now.Round != was.Round && now.Apart():
		return swapped(now)
	case now.Round != was.Round:
	case other == game.None && now.Watching():
		return newsForAWatcher(was, now)
	case other == game.None:
	case was.Seats[other].Away && !now.Seats[other].Away:
		return now.Name(other) + " is back."
	case now.Apart() && takenBack > 0:
		return fmt.Sprintf("Agreed: %s taken back.", words.Count(takenBack, "move"))
	case now.Declined == game.None || now.Version == was.Version || was.Offer.By == game.None:
	case was.Offer.By == other && now.Declined == other:
		return now.Name(other) + " has withdrawn the request."
	case now.Declined == other:
		return now.Name(other) + " says no."
	case was.Offer.By == now.Seat:
		return "You have withdrawn your request."
	}
	return ""
}

func newsForAWatcher(was, now match.View) string {
	for _, m := range [...]game.Mark{game.X, game.O} {
		switch {
		case was.Seats[m].Away && !now.Seats[m].Away:
			return now.Name(m) + " is back."
		case now.Declined == m && was.Offer.By == m.Other():
			return now.Name(m) + " says no."
		}
	}
	return ""
}

// swapped says who has which mark after a rematch.
func swapped(v match.View) string {
	if v.Watching() {
		return "The marks are swapped: " + v.Name(game.X) + " is X now."
	}
	return "The marks are swapped: you are " + words.Mark(v.Seat) + " now."
}
