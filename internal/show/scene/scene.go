// Package scene is what there is to show of a sitting, with no colour and no layout. Every front
// end draws a scene: the terminals take it as it is, and the page as JSON.
package scene

import (
	"cmp"
	"fmt"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/words"
)

// A Scene is one moment of a sitting, as one person sees it.
type Scene struct {
	Title     string   `json:"title"`
	Goal      string   `json:"goal"`
	HowToPlay string   `json:"how_to_play"`
	Board     Board    `json:"board"`
	Seats     [2]Seat  `json:"seats"` // X's and O's
	Draws     int      `json:"draws"`
	Moves     []string `json:"moves"` // by their labels

	Status    string    `json:"status"`
	Thinking  bool      `json:"thinking,omitempty"`  // the status is left open, for a sign of work
	Called    bool      `json:"called,omitempty"`    // a friend elsewhere waits for our move
	Won       bool      `json:"won,omitempty"`       // by someone at this front end
	Mine      game.Mark `json:"mine,omitempty"`      // the mark that a move from here would place
	Situation string    `json:"situation,omitempty"` // what holds the game up
	Played    string    `json:"played,omitempty"`    // the last move
	Rating    string    `json:"-"`                   // what the game has done to a person's rating
	Ready     string    `json:"-"`                   // that it is time for another level
	Remark    string    `json:"remark"`              // the most pressing thing to say after the status
	Carrier   string    `json:"carrier,omitempty"`   // who carries the moves, if a relay does
	Receipt   string    `json:"receipt,omitempty"`   // that it has our last action

	Actions []Action `json:"actions"`
}

// A Seat is a player on the scoreboard.
type Seat struct {
	Mark   game.Mark `json:"mark"`
	Name   string    `json:"name"` // "" while the seat is free
	Points int       `json:"points"`
	ToMove bool      `json:"to_move,omitempty"`
}

// Of returns the scene of a view.
func Of(v match.View, keypad bool) Scene {
	labels := words.Naming{Keypad: keypad}.Labels(v.Rules())
	s := Scene{
		Title:     Title(v.State),
		HowToPlay: v.Rules().HowToPlay(),
		Goal:      v.Rules().Goal(),
		Board:     boardOf(v.Record, labels, v.MyTurn()),
		Seats:     [2]Seat{seatOf(v, game.X, v.Score.X), seatOf(v, game.O, v.Score.O)},
		Draws:     v.Score.Draws,
		Moves:     []string{},
		Status:    status(v),
		Thinking:  thinking(v) || isSending(v),
		Called:    v.Apart() && v.MyTurn(),
		Situation: situation(v),
		Rating:    ratingChange(v),
		Ready:     ready(v.State),
		Actions:   actions(v),
	}
	for _, c := range v.Record.Game.Moves() {
		s.Moves = append(s.Moves, labels.Name(c))
	}
	if winner := v.Record.Status().Winner(); winner != game.None {
		s.Won = v.Plays(winner)
	}
	if v.MyTurn() {
		s.Mine = v.Turn()
	}
	if c := v.Sending.Cell; c != 0 && s.Board.Cell(c).Playable {
		s.Board.Cells[c-1].Mark = v.Seat
		s.Board.Cells[c-1].Pending = true
	}
	if c := v.Relay.Pending; c != 0 && c == v.Record.Game.LastMove() {
		s.Board.Cells[c-1].Pending = true
	}
	if last := v.Record.Game.LastMove(); last != 0 {
		s.Played = fmt.Sprintf("%s played %s.", v.Name(v.Position().At(last)), labels.Name(last))
	}
	switch {
	case v.Watching() && !v.Waiting():
		s.Remark = Watching
	case v.Archived && !v.Over():
		s.Remark = "This game cannot go on from here, but you can try again from any move."
	case v.DrawInSight() && !v.Waiting():
		s.Remark = NoLineLeft
	}
	s.Remark = cmp.Or(s.Situation, s.Remark, sentences(s.Rating, s.Ready), s.Played, s.Goal)
	if v.Relay.Name != "" {
		s.Carrier = carrier(v.Relay)
		s.Receipt = receipt(v)
	}
	return s
}

// Title names the game of a sitting.
func Title(s match.State) string {
	if s.Record.Practice {
		return s.Rules().String() + ", practice"
	}
	return s.Rules().String()
}

func seatOf(v match.View, m game.Mark, points int) Seat {
	return Seat{
		Mark:   m,
		Name:   v.Name(m),
		Points: points,
		ToMove: !v.Waiting() && v.Turn() == m,
	}
}
