package plain

import (
	"fmt"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/term/draw"
)

const hello = "Hello and welcome to Tic Tac Toe"

// numbered is the default style. It asks for names, and shows the digit of each free tile.
type numbered struct{ drawn }

func (numbered) greeting() string { return hello }

func (numbered) asksNames() bool { return true }

func (numbered) prompt(name string, b scene.Board, l words.Labels) string {
	if b.Digits {
		return name + " please select a tile: "
	}
	return fmt.Sprintf("%s please select a tile (%s): ", name, tileRange(b, l))
}

func (numbered) showOpening(s *sitting) {
	s.introduce()
	s.showBoard(s.scene.Board)
}

func (numbered) showTaken(s *sitting) { s.showBoard(s.scene.Board) }

func (numbered) showResult(s *sitting, winner game.Mark) {
	if winner == game.None {
		s.Out.Println("It's a draw!")
	} else {
		s.Out.Printf("Congratulations %s you are the winner!\n", s.view.Name(winner))
	}
}

func (numbered) board(b scene.Board, painted bool) string {
	mark := func(c scene.Cell, letter string) string { return paint(letter, c, painted) }
	return "\n" + draw.Numbered(b, mark) + "\n"
}
