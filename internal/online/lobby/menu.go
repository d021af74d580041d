package lobby

import (
	"context"
	"strings"
	"sync"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/show/scene"
)

// A menuJSON is what the page needs before it has a game.
type menuJSON struct {
	Presets   []presetJSON        `json:"presets"`
	Sentences scene.PageSentences `json:"sentences"`
}

// A presetJSON is a game that the home page offers.
type presetJSON struct {
	Title string      `json:"title"`
	About string      `json:"about"`
	Parts setup.Parts `json:"parts"` // to send in order to play it
	Board scene.Board `json:"board"` // a game under way, as its picture
}

// presets are worked out once, in a few hundredths of a second.
var presets = sync.OnceValue(func() (all []presetJSON) {
	for _, rules := range setup.Presets() {
		all = append(all, presetJSON{
			Title: rules.String(),
			About: strings.TrimSpace(rules.Goal() + " " + coach.Forecast(context.Background(), rules)),
			Parts: setup.PartsOf(rules),
			Board: scene.BoardOf(sample(rules), false),
		})
	}
	return all
})

func (l *Lobby) menu(context.Context, Question) (any, error) {
	return menuJSON{Presets: presets(), Sentences: scene.ForPage(l.config.Private)}, nil
}

// sample returns a game that the computer has played part of the way.
func sample(rules game.Rules) game.Game {
	e := engine.New(engine.Options{Seed: 1, Nodes: 100, Memory: 1 << 20})
	g := game.NewGame(rules.Start())
	for g.Status() == game.Ongoing && g.Ply() < max(7, rules.Cells()/2) {
		move, _ := e.Choose(context.Background(), g.Position(), engine.Medium) // the game is not over
		g, _ = g.Play(move.Cell)
	}
	g, _ = g.Undo()
	return g
}
