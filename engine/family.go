package engine

import (
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/engine/internal/inarow"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/engine/internal/ultimate"
	"tictactoe.example/ttt.git/engine/internal/vanishing"
	"tictactoe.example/ttt.git/game"
)

// A family is how some games are searched and explained.
type family struct {
	newCore func(game.Rules, *table.Memory) core.Core
	// explain is given a legal move that makes no line, and the position after it.
	explain func(p game.Position, c game.Cell, next game.Position) []Reason
}

// families are by [game.Rules.Variant].
var families = map[string]family{
	"":                  {inarow.New, explainInARow},
	"ultimate":          {newUltimate, explainUltimate},
	"ultimate-majority": {newUltimateMajority, explainUltimate},
	"vanishing":         {newVanishing, explainVanishing},
}

func newUltimate(_ game.Rules, m *table.Memory) core.Core { return ultimate.New(false, m) }

func newUltimateMajority(_ game.Rules, m *table.Memory) core.Core { return ultimate.New(true, m) }

func newVanishing(game.Rules, *table.Memory) core.Core { return vanishing.Core{} }
