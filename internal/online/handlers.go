package online

import (
	"cmp"
	"errors"
	"net/http"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
)

// An error from these handlers that is not a refusal is a fault in the request: 400.

func (s *Server) create(r *http.Request, body request) (any, error) {
	if s.Private {
		return nil, refuse(http.StatusForbidden, "this server hosts one game: ask the host for its link")
	}
	x, errName := match.Person(body.Name)
	rules, errRules := game.ParseRules(cmp.Or(body.Board, "3x3"), body.Line, body.Misere)
	if err := cmp.Or(errName, errRules); err != nil {
		return nil, err
	}
	if err := s.gate.admitGame(r); err != nil {
		return nil, err
	}
	return s.Open(x, rules)
}

func state(room *room, _ *http.Request, _ request) (any, error) {
	if state, _ := room.watch(); state != nil {
		return state, nil
	}
	return nil, errNoGame
}

func join(room *room, _ *http.Request, body request) (any, error) {
	o, err := match.Person(body.Name)
	if err != nil {
		return nil, err
	}
	var ticket Ticket
	_, err = room.update(func(c *contents) error {
		ticket = c.issue(room.id, game.O)
		return c.seat(o)
	})
	return ticket, err
}

// share seats a second person at the first one's device.
func share(room *room, r *http.Request, body request) (any, error) {
	o, err := match.Person(body.Name)
	if err != nil {
		return nil, err
	}
	return room.update(func(c *contents) error { return c.seatBeside(tokenOf(r), o) })
}

func (s *Server) seatComputer(room *room, r *http.Request, body request) (any, error) {
	o, err := match.ParsePlayer("computer:" + cmp.Or(body.Level, "medium"))
	if err != nil {
		return nil, err
	}
	return s.updateAndReply(room, func(c *contents) error { return c.seatBeside(tokenOf(r), o) })
}

func (c *contents) seat(o match.Player) error {
	if !c.sitting.Waiting() {
		return errFull
	}
	c.sitting = c.sitting.Welcome(o)
	return nil
}

func (c *contents) seatBeside(token string, o match.Player) error {
	if _, err := c.seatOf(token); err != nil {
		return err
	}
	c.shared = true
	return c.seat(o)
}

// act returns the handler for one kind of action.
func (s *Server) act(verb match.Verb) roomHandler {
	return func(room *room, r *http.Request, body request) (any, error) {
		return s.updateAndReply(room, func(c *contents) error {
			seat, err := c.seatOf(tokenOf(r))
			if err != nil {
				return err
			}
			a, err := readAction(verb, body, c.sitting)
			if err != nil {
				return err
			}
			by := c.sitting.MarkOf(seat)
			if c.shared {
				by = game.None
			}
			if c.sitting, err = c.sitting.Apply(by, a); err != nil {
				return refuse(http.StatusConflict, "%v", cmp.Or(errors.Unwrap(err), err))
			}
			return nil
		})
	}
}

// readAction also checks that the sender has seen the sitting as it is now.
func readAction(verb match.Verb, body request, now match.State) (a match.Action, err error) {
	a.Verb = verb
	if verb == match.Move {
		if a.Cell, err = now.Position().Rules().ParseCell(body.Cell); err != nil {
			return a, err
		}
		if body.Ply == nil {
			return a, errors.New("a move needs ply: the number of moves that you have seen")
		}
	}
	if body.Ply != nil && *body.Ply != now.Position().Ply() || body.Version != nil && *body.Version != now.Version {
		return a, errStale
	}
	return a, nil
}
