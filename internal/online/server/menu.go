package server

import (
	"context"
	"net/http"
	"strings"
	"sync"

	"tictactoe.example/ttt.git/internal/coach"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/setup"
)

// A presetJSON is a game that the home page offers.
type presetJSON struct {
	Title string      `json:"title"`
	About string      `json:"about"`
	Parts setup.Parts `json:"parts"` // to send in order to play it
}

var presets = sync.OnceValue(func() (menu []presetJSON) {
	for _, rules := range setup.Presets() {
		about := strings.TrimSpace(rules.Goal() + " " + coach.Forecast(context.Background(), rules))
		menu = append(menu, presetJSON{rules.String(), about, setup.PartsOf(rules)})
	}
	return menu
})

func menu(*http.Request, wire.Request) (any, error) { return presets(), nil }
