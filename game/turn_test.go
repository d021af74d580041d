package game_test

import (
	"encoding/json"
	"fmt"
	"strings"

	"tictactoe.example/ttt.git/game"
)

func ExampleTurn() {
	in := json.NewDecoder(strings.NewReader(`
		{"position":".../.x./...","line":3,"misere":true,"to_move":"o","moves":["b2"],"time_ms":1000}`))
	for turn := (game.Turn{}); in.Decode(&turn) == nil; {
		rules := turn.Position.Rules()
		fmt.Println(rules.CellName(turn.Position.LegalMoves()[0]), rules.Misere(), turn.Moves, turn.Time)
	}
	// Output: a1 true [5] 1s
}
