package game_test

import (
	"encoding/json"
	"errors"
	"testing"

	"tictactoe.example/ttt.git/game"
)

func TestJSONCannotHoldAnIllegalGame(t *testing.T) {
	for text, want := range map[string]error{
		`{"start":{"rules":"3x3, 4 in a row"}}`:                          game.ErrRules,
		`{"start":{"rules":"chess"}}`:                                    game.ErrRules,
		`{"start":{"position":"xx./.../..."}}`:                           game.ErrUnreachable,
		`{"start":{"rules":"4x4, 3 in a row","position":"x../.../..."}}`: game.ErrNotation,
		`{"moves":[5],"undone":[5]}`:                                     game.ErrTaken,
		`{"moves":[-1]}`:                                                 game.ErrNoSuchCell,
		`null`:                                                           nil,
	} {
		g, _ := game.Game{}.Play(1)
		if err := json.Unmarshal([]byte(text), &g); !errors.Is(err, want) || g.LastMove() != 1 {
			t.Errorf("%s: %v, and the game is %v; want %v", text, err, g.Moves(), want)
		}
	}
}

func FuzzJSON(f *testing.F) {
	f.Add(`{"start":{"rules":"4x3, 3 in a row loses","position":"x.../..../...."},"moves":[5],"undone":[6]}`)
	f.Add(`{}`)
	f.Fuzz(func(t *testing.T, text string) {
		var g game.Game
		if json.Unmarshal([]byte(text), &g) == nil {
			throughJSON(t, g)
		}
	})
}
