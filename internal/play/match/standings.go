package match

import (
	"cmp"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
)

// A Standing is how a player has done.
type Standing struct {
	Player              Player
	Against             Player // the zero Player for everybody
	Wins, Draws, Losses int
}

// Standings adds up games, for each player and for each pair of them. The zero value
// is empty. Names that differ only in case are one player.
type Standings struct {
	players map[string]Player // by the name in lower case
	rows    map[[2]Player]*Standing
}

// Counts reports whether a game is finished, and was not practice.
func Counts(r game.Record) bool { return !r.Practice && r.Status() != game.Ongoing }

// Add adds a game, if it [Counts].
func (s *Standings) Add(r game.Record) { s.AddTimes(r, 1) }

// AddTimes adds some games that ended as one did.
func (s *Standings) AddTimes(r game.Record, times int) {
	if !Counts(r) {
		return
	}
	if s.rows == nil {
		s.players = map[string]Player{}
		s.rows = map[[2]Player]*Standing{}
	}
	x, o := introduce(Recorded(r.X), Recorded(r.O))
	x, o = s.known(x), s.known(o)
	for _, pair := range [...][2]Player{{x, {}}, {x, o}} {
		s.count(pair, game.X, r.Status().Winner(), times)
	}
	for _, pair := range [...][2]Player{{o, {}}, {o, x}} {
		s.count(pair, game.O, r.Status().Winner(), times)
	}
}

func (s *Standings) known(p Player) Player {
	key := strings.ToLower(p.String())
	if _, ok := s.players[key]; !ok {
		s.players[key] = p
	}
	return s.players[key]
}

func (s *Standings) count(pair [2]Player, mark, winner game.Mark, times int) {
	row := s.rows[pair]
	if row == nil {
		row = &Standing{Player: pair[0], Against: pair[1]}
		s.rows[pair] = row
	}
	switch winner {
	case mark:
		row.Wins += times
	case game.None:
		row.Draws += times
	default:
		row.Losses += times
	}
}

// Overall returns a standing for each player, the most wins first.
func (s *Standings) Overall() []Standing {
	return s.sorted(func(row *Standing) bool { return row.Against == Player{} })
}

// HeadToHead returns a standing for each pair, as seen by the one who leads.
func (s *Standings) HeadToHead() []Standing {
	return s.sorted(func(row *Standing) bool {
		if row.Against == (Player{}) {
			return false
		}
		if row.Wins != row.Losses {
			return row.Wins > row.Losses
		}
		return row.Player.String() < row.Against.String()
	})
}

func (s *Standings) sorted(keep func(*Standing) bool) []Standing {
	var rows []Standing
	for _, row := range s.rows {
		if keep(row) {
			rows = append(rows, *row)
		}
	}
	slices.SortFunc(rows, func(a, b Standing) int {
		return cmp.Or(
			b.Wins-a.Wins,
			a.Losses-b.Losses,
			b.Draws-a.Draws,
			strings.Compare(a.Player.String(), b.Player.String()),
			strings.Compare(a.Against.String(), b.Against.String()),
		)
	})
	return rows
}
