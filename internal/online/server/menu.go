package server

import (
	"context"
	"net/http"
	"strings"
	"sync"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/show/scene"
)

// A presetJSON is a game that the home page offers.
type presetJSON struct {
	Title string      `json:"title"`
	About string      `json:"about"`
	Parts setup.Parts `json:"parts"` // to send in order to play it
	Board scene.Board `json:"board"` // a game under way, as its picture
}

var presets = sync.OnceValue(func() (menu []presetJSON) {
	for _, rules := range setup.Presets() {
		about := strings.TrimSpace(rules.Goal() + " " + coach.Forecast(context.Background(), rules))
		menu = append(menu, presetJSON{rules.String(), about, setup.PartsOf(rules), scene.BoardOf(sample(rules), false)})
	}
	return menu
})

func menu(*http.Request, wire.Request) (any, error) { return presets(), nil }

// sample returns a game that the computer has played part of the way.
func sample(rules game.Rules) game.Game {
	e, g := engine.New(engine.Options{Seed: 1, Nodes: 100, Memory: 1 << 20}), game.NewGame(rules.Start())
	for g.Status() == game.Ongoing && g.Ply() < max(7, rules.Cells()/2) {
		move, _ := e.Choose(context.Background(), g.Position(), engine.Medium) // the game is not over
		g, _ = g.Play(move.Cell)
	}
	g, _ = g.Undo()
	return g
}
