package lobby

import (
	"context"
	"strings"
	"sync"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/learn/study"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/show/scene"
)

// A Menu is what the page needs before it asks anything. It comes with the page.
type Menu struct {
	Presets   []preset            `json:"presets"`
	Levels    []string            `json:"levels"`
	MostStudy int                 `json:"most_study"` // bytes
	Sentences scene.PageSentences `json:"sentences"`
}

// A preset is a game that the home page offers.
type preset struct {
	Title   string          `json:"title"`
	Name    string          `json:"name"` // the title in two parts, for its tile
	Detail  string          `json:"detail,omitempty"`
	About   string          `json:"about"`
	Parts   setup.Parts     `json:"parts"` // to send in order to play it
	Picture scene.Thumbnail `json:"picture"`
}

// MenuOf returns the menu of a lobby that is private, or of one that is not.
func MenuOf(private bool) Menu {
	return Menu{
		Presets:   presets(),
		Levels:    match.LevelNames(),
		MostStudy: study.MostShared,
		Sentences: scene.ForPage(private),
	}
}

// presets are worked out once.
var presets = sync.OnceValue(func() (all []preset) {
	for i, rules := range setup.Presets() {
		name, detail, _ := strings.Cut(rules.String(), ", ")
		all = append(all, preset{
			Title:   rules.String(),
			Name:    name,
			Detail:  detail,
			About:   strings.TrimSpace(rules.Goal() + " " + coach.Forecast(context.Background(), rules)),
			Parts:   setup.PartsOf(rules),
			Picture: scene.ThumbnailOf(sample(rules, uint64(i)).Position()),
		})
	}
	return all
})

// sample returns a game that X wins by skill, so that its picture shows the goal. In an endless game it stops a move
// short, where a mark is about to go.
func sample(rules game.Rules, seed uint64) game.Game {
	levels := [...]engine.Level{game.X: engine.Hard, game.O: engine.Easy}
	e := engine.New(engine.Options{Seed: seed, Nodes: 300, Memory: 1 << 20})
	g := game.NewGame(rules.Start())
	for g.Status() == game.Ongoing {
		move, _ := e.Choose(context.Background(), g.Position(), levels[g.Position().Turn()]) // the game is not over
		g, _ = g.Play(move.Cell)
	}
	if g.Status() != game.XWins || g.Ply() < 7 {
		return sample(rules, seed+uint64(len(setup.Presets())))
	}
	if rules.Endless() {
		g, _ = g.Undo()
	}
	return g
}
