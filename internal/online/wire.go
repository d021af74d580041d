// Package online plays by link: the server that referees, its page, and the client
// that a terminal uses. docs/formats.md describes the routes.
package online

import (
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/words"
)

// A request is the body of any POST. Each route reads the fields that it needs.
type request struct {
	Name    string `json:"name,omitempty"`
	Board   string `json:"board,omitempty"`
	Line    int    `json:"line,omitempty"`
	Misere  bool   `json:"misere,omitempty"`
	Level   string `json:"level,omitempty"`
	Cell    string `json:"cell,omitempty"`
	Ply     *int   `json:"ply,omitempty"`
	Version *int   `json:"version,omitempty"`
}

// A Ticket is the right to a seat. One with no token only watches.
type Ticket struct {
	ID    string `json:"id"`
	Token string `json:"token"`
	Mark  string `json:"mark"` // in the first game; each rematch swaps it
}

type errorJSON struct {
	Error string `json:"error"`
}

// routeOf names the route for each action that can be taken over the network.
var routeOf = map[match.Verb]string{
	match.Move: "moves", match.Undo: "takeback", match.Resign: "resign", match.Draw: "draw",
	match.Rematch: "rematch", match.Decline: "decline",
}

type stateJSON struct {
	Position     string   `json:"position"`
	Line         int      `json:"line"`
	Misere       bool     `json:"misere"`
	Moves        []string `json:"moves"`
	Status       string   `json:"status"`
	EndedBy      string   `json:"ended_by"`
	WinningCells []string `json:"winning_cells"`
	ToMove       string   `json:"to_move"`
	Ply          int      `json:"ply"`
	X            string   `json:"x"`
	O            string   `json:"o"` // "" until somebody joins
	Version      int      `json:"version"`

	Round  int        `json:"round"`
	Score  scoreJSON  `json:"score"`
	Offer  *offerJSON `json:"offer"`
	Away   []string   `json:"away"` // the marks whose players have lost their stream
	Shared bool       `json:"shared"`
	Page   pageJSON   `json:"page"`
}

type scoreJSON struct {
	X     int `json:"x"`
	O     int `json:"o"`
	Draws int `json:"draws"`
}

type offerJSON struct {
	Kind string `json:"kind"` // the route that accepts it
	By   string `json:"by"`
}

// pageJSON spares the page all rules and most wording. It is no part of the contract.
type pageJSON struct {
	Names       map[string]string `json:"names"`
	Summary     string            `json:"summary"`
	Goal        string            `json:"goal"`
	Legal       []string          `json:"legal"`
	Thinking    bool              `json:"thinking"`
	DrawInSight bool              `json:"draw_in_sight"`
	Link        string            `json:"link,omitempty"` // if the server knows better than the browser
}

func describe(s match.State) stateJSON {
	p := s.Position()
	names := func(cells []game.Cell) []string {
		list := make([]string, len(cells))
		for i, c := range cells {
			list[i] = p.Rules().CellName(c)
		}
		return list
	}
	state := stateJSON{
		Position: p.String(), Line: p.Rules().Line(), Misere: p.Rules().Misere(), Moves: names(s.Record.Game.Moves()),
		Status: s.Record.Status().String(), EndedBy: s.Record.EndedBy(), WinningCells: names(p.WinningCells()), Ply: p.Ply(),
		X: s.Record.X, O: s.Record.O, Version: s.Version, Round: s.Round, Score: scoreJSON(s.Score), Away: []string{},
		Page: pageJSON{
			Names:   map[string]string{"x": s.Name(game.X), "o": s.Name(game.O)},
			Summary: s.Summary(), Goal: words.Goal(p.Rules()), Legal: []string{},
			Thinking: s.ComputersTurn(), DrawInSight: s.DrawInSight(),
		},
	}
	if !s.Over() {
		state.ToMove, state.Page.Legal = s.Turn().String(), names(p.LegalMoves())
	}
	if s.Offer.By != game.None {
		state.Offer = &offerJSON{routeOf[s.Offer.Verb], s.Offer.By.String()}
	}
	return state
}

func parseMark(text string) game.Mark {
	return map[string]game.Mark{"x": game.X, "o": game.O}[text]
}
