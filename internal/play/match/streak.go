package match

import (
	"iter"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// readyAfter is how many wins in a row show that a level has been outgrown.
const readyAfter = 3

// NextLevel returns the computer that the person is ready for, after a game that made it a few wins
// in a row against the one below.
func (s State) NextLevel() (Player, bool) {
	level := s.Player(s.Record.Status().Winner().Other()).level
	return ComputerOf(level + 1), s.Streak >= readyAfter && Counts(s.Record) && level != 0 && level < engine.Perfect
}

// beatMover reports whether a person has won against a mover.
func (s State) beatMover() bool {
	winner := s.Record.Status().Winner()
	return !s.Player(winner).IsMover() && s.Player(winner.Other()).IsMover()
}

// CarryStreak returns s with the wins in a row that the same two players' latest games end on,
// under its rules. It reads only as far as another game that counts.
func (s State) CarryStreak(latestFirst iter.Seq[game.Record]) State {
	x, o := s.Player(game.X), s.Player(game.O)
	if x.IsMover() == o.IsMover() {
		return s
	}
	for r := range latestFirst {
		if !Counts(r) {
			continue
		}
		past := Resume(r)
		pair := [2]Player{past.Player(game.X), past.Player(game.O)}
		samePlayers := pair == [2]Player{x, o} || pair == [2]Player{o, x}
		continues := samePlayers && past.Rules() == s.Rules() && past.beatMover()
		if !continues || s.Streak >= readyAfter {
			break
		}
		s.Streak++
	}
	return s
}
