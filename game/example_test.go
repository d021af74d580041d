package game_test

import (
	"errors"
	"fmt"
	"log"

	"tictactoe.example/ttt.git/game"
)

func Example() {
	var p game.Position // the empty 3x3 board
	for _, tile := range []game.Cell{1, 4, 2, 5, 3} {
		next, err := p.Play(tile)
		if err != nil {
			log.Fatal(err)
		}
		p = next
	}
	fmt.Println(p, p.Status(), p.WinningCells())
	// Output: xxx/oo./... x_wins [1 2 3]
}

func ExampleNewRules() {
	gomoku, err := game.NewRules(15, 15, 5, false)
	if err != nil {
		log.Fatal(err)
	}
	centre, _ := gomoku.ParseCell("H8")
	p, _ := gomoku.Start().Play(centre)
	fmt.Println(centre, p.Turn(), len(p.LegalMoves()))
	// Output: 113 o 224
}

func ExamplePosition_Play() {
	p, _ := game.Position{}.Play(5)
	_, err := p.Play(5)
	fmt.Println(errors.Is(err, game.ErrTaken))
	// Output: true
}

func ExampleParsePosition() {
	p, _ := game.ParsePosition("X-O -X- --O", 0, false)
	fmt.Println(p, p.Turn())

	_, err := game.ParsePosition("xxx/ooo/...", 0, false)
	fmt.Println(err)
	// Output:
	// x.o/.x./..o x
	// no game reaches this position: both X and O have a line
}

func ExampleGame_Undo() {
	var g game.Game
	g, _ = g.Play(5)
	g, _ = g.Play(1)
	g, _ = g.Undo()
	fmt.Println(g.Position(), g.Moves(), g.Undone())
	// Output: .../.x./... [5] [1]
}

func ExampleParseRecord() {
	record, err := game.ParseRecord([]byte("X: Ann\nO: Bob\n1. 1 4\n2. 2 5\n3. 3"), game.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(record)
	// Output:
	// tictactoe record 1
	// X: Ann
	// O: Bob
	// Board: 3x3
	// Line: 3
	// Result: x_wins
	// Moves: a1 a2 b1 b2 c1
}

func ExampleParseVariant() {
	ultimate, _ := game.ParseVariant("ultimate")
	centre, _ := ultimate.ParseCell("5/5")
	p, _ := ultimate.Start().Play(centre)
	_, err := p.Play(1)
	fmt.Println(len(p.LegalMoves()), err)
	// Output: 8 "a1": that is the wrong board: play in board 5 (centre)
}
