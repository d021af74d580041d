package plain

import (
	"fmt"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/term/draw"
)

// classic is the terse style: no names, blank free tiles, and marks in capitals.
type classic struct{ drawn }

func (classic) greeting() string { return "Welcome to Tic Tac Toe!" }

func (classic) asksNames() bool { return false }

// prompt is a whole line.
func (classic) prompt(_ string, b scene.Board, l words.Labels) string {
	return fmt.Sprintf("Please enter %s:\n", tileRange(b, l))
}

func (classic) showOpening(s *sitting) { s.showBoard(s.scene.Board) }

func (classic) showTaken(*sitting) {}

func (classic) showResult(s *sitting, winner game.Mark) {
	if winner == game.None {
		s.Out.Println("Cat's Game!")
	} else {
		s.Out.Printf("Congratulations %s!\n", s.view.Name(winner))
	}
}

func (classic) board(b scene.Board, painted bool) string {
	mark := func(c scene.Cell, letter string) string { return paint(strings.ToUpper(letter), c, painted) }
	if !b.Digits {
		return draw.Numbered(b, mark)
	}
	return draw.Tiles(b, "-----------", func(c scene.Cell) string {
		if c.Mark == game.None {
			return "   "
		}
		return draw.Framed(c, mark(c, c.Mark.String()))
	})
}
