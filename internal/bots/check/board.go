package check

import (
	"strings"

	"tictactoe.example/ttt.git/game"
)

// A board is nine cells as the program shows them. Its x and o are the program's own, and either may move first.
type board string

const empty board = "........."

var swapped = strings.NewReplacer("x", "o", "o", "x")

// boardOf returns how a game looks, if the first to move has that letter.
func boardOf(g game.Game, first byte) board {
	cells := strings.ReplaceAll(g.Position().String(), "/", "")
	if first == 'o' {
		cells = swapped.Replace(cells)
	}
	return board(cells)
}

func (b board) at(c game.Cell) byte { return b[c-1] }

func (b board) isFree(c game.Cell) bool { return b.at(c) == '.' }

func (b board) marks() int { return len(b) - strings.Count(string(b), ".") }

// adds reports whether b has all the marks of an earlier board, and more.
func (b board) adds(earlier board) bool {
	for _, c := range allCells {
		if !earlier.isFree(c) && b.at(c) != earlier.at(c) {
			return false
		}
	}
	return b != earlier
}

var allCells = []game.Cell{1, 2, 3, 4, 5, 6, 7, 8, 9}

func newGame() game.Game { return game.NewGame(game.Rules{}.Start()) }

// after returns a game with one more move, which must be legal.
func after(g game.Game, c game.Cell) game.Game {
	next, _ := g.Play(c)
	return next
}
