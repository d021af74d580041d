package match

import (
	"iter"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/rating"
	"tictactoe.example/ttt.git/internal/play/archive"
)

// This file is for a person against the computer: their rating, and the opponent who fits it.

// longRun is how many wins or losses in a row show that a level does not fit.
const longRun = 3

// challenger returns the mark of a person who plays against the computer, or None.
func (s State) challenger() game.Mark {
	for _, m := range [...]game.Mark{game.X, game.O} {
		if !s.Player(m).IsMover() && s.Player(m.Other()).isComputer() {
			return m
		}
	}
	return game.None
}

// Opponent returns the computer that a person plays against, or the zero Player.
func (s State) Opponent() Player { return s.Player(s.challenger().Other()) }

// rated reports whether a game that has ended tells how strong somebody is. A draw for the asking does not.
func (s State) rated() bool {
	askedFor := s.Rules().Endless() && s.Record.Ending == game.DrawAgreed
	return s.challenger() != game.None && !askedFor
}

// rate adds a game that has just ended to the history.
func (s *State) rate() {
	if s.rated() {
		s.History = s.History.With(s.result())
		s.Rerated = true
	}
}

// result is the challenger's, in a game that has ended.
func (s State) result() rating.Result {
	r := rating.Result{Against: s.Opponent().Rating(s.Rules())}
	switch s.Record.Status().Winner() {
	case s.challenger():
		r.Points = 1
	case game.None:
		r.Points = 0.5
	}
	return r
}

// A Career is one person's results in one game.
type Career struct {
	Player  Player
	Rules   game.Rules
	History rating.History
}

type careerKey struct {
	name  string // in lower case
	rules game.Rules
}

// keyOf gives one key to a person with no name, who is Player 1 as X and Player 2 as O.
func keyOf(p Player, rules game.Rules) careerKey {
	if p.name == secondNameless {
		p.name = firstNameless
	}
	return careerKey{strings.ToLower(p.String()), rules}
}

// Careers are those that some games make.
type Careers struct {
	All    []Career // in the order of their last games, the latest first
	places map[careerKey]int
}

// CareersOf returns the careers that some games make.
func CareersOf(latestFirst iter.Seq[game.Record]) Careers {
	careers := Careers{places: map[careerKey]int{}}
	for r := range latestFirst {
		if s := Resume(r); Counts(r) && s.rated() {
			careers.addEarlier(s)
		}
	}
	for _, c := range careers.All {
		slices.Reverse(c.History)
	}
	return careers
}

func (careers *Careers) addEarlier(s State) {
	person := s.Player(s.challenger())
	key := keyOf(person, s.Rules())
	if _, known := careers.places[key]; !known {
		careers.places[key] = len(careers.All)
		careers.All = append(careers.All, Career{Player: person, Rules: s.Rules()})
	}
	if c := &careers.All[careers.places[key]]; len(c.History) < rating.MostResults {
		c.History = append(c.History, s.result())
	}
}

// Of returns a person's history in a game, or nil.
func (careers Careers) Of(person Player, rules game.Rules) rating.History {
	if i, known := careers.places[keyOf(person, rules)]; known {
		return careers.All[i].History
	}
	return nil
}

// Recall returns s with the history that some games give its challenger. It reads them only if there is one.
func (s State) Recall(latestFirst iter.Seq[game.Record]) State {
	if s.challenger() == game.None {
		return s
	}
	return s.WithHistory(CareersOf(latestFirst).Of(s.Player(s.challenger()), s.Rules()))
}

// WithHistory returns s with its challenger's history.
func (s State) WithHistory(h rating.History) State {
	s.History = h
	s.fit()
	return s
}

// WithAuto returns s with its level by number as [Auto] again, which a record does not keep.
func (s State) WithAuto() State {
	if opponent := s.Opponent(); opponent.numbered {
		s.Seats[s.challenger().Other()].player.auto = true
	}
	return s
}

// fit gives [Auto] the number for an even game. Once the game has begun, it keeps the one that it has.
func (s *State) fit() {
	const roundTo = 10
	begun := archive.Begun(s.Record) && (s.Version > 0 || !s.Record.Practice) // practice may come with its first moves
	players := [2]Player{s.Player(game.X), s.Player(game.O)}
	for i, p := range players {
		if p.auto && (!p.numbered || !begun) {
			even := (s.History.Rating() + roundTo/2) / roundTo * roundTo
			players[i] = Player{auto: true, numbered: true, number: within(s.Rules(), even)}
			s.seat(players[0], players[1])
		}
	}
}

func within(rules game.Rules, r engine.Rating) engine.Rating {
	lowest, highest := engine.RatingRange(rules)
	return max(lowest, min(r, highest))
}

// NextOpponent returns a computer that would fit the person better, after a game that made it a few wins in a row
// against one level, or a few losses.
func (s State) NextOpponent() (Player, bool) {
	opponent := s.Opponent()
	if !s.Rerated || s.History.Run() < longRun || opponent.auto {
		return Player{}, false
	}
	lowest, highest := engine.RatingRange(s.Rules())
	switch r := s.result(); {
	case r.Points == 1 && opponent.level != 0:
		return ComputerOf(opponent.level + 1), opponent.level < engine.Perfect
	case r.Points == 1:
		return Auto(), r.Against < highest
	case r.Points == 0:
		return Auto(), r.Against > lowest
	}
	return Player{}, false
}

// NextPlayers returns those to offer for a new sitting, X first: the same, but for any [State.NextOpponent].
func (s State) NextPlayers() [2]Player {
	players := [2]Player{s.Player(game.X), s.Player(game.O)}
	next, changes := s.NextOpponent()
	for i, p := range players {
		switch {
		case p.auto:
			players[i] = Auto()
		case p.isComputer() && changes:
			players[i] = next
		}
	}
	return players
}
