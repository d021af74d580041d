// Package codingame is the protocol of CodinGame's tic-tac-toe contest, from both ends. A bot is
// started for each game. It hears only of the last move and the legal ones, as "row column" from 0,
// and is never told the rules.
package codingame

import (
	"fmt"
	"strconv"
	"strings"

	"tictactoe.example/ttt.git/game"
)

// Question returns the lines that ask for a move in g.
func Question(g game.Game) string {
	rules, legal := g.Start().Rules(), g.Position().LegalMoves()
	var lines strings.Builder
	lines.WriteString(place(rules, g.LastMove()) + "\n" + strconv.Itoa(len(legal)) + "\n")
	for _, c := range legal {
		lines.WriteString(place(rules, c) + "\n")
	}
	return lines.String()
}

const noMove = "-1 -1"

func place(rules game.Rules, c game.Cell) string {
	if c == 0 {
		return noMove
	}
	column, row := rules.Locate(c)
	return fmt.Sprint(row, column)
}

// Cell reads "row column" and any comment after it, or returns 0.
func Cell(rules game.Rules, answer string) game.Cell {
	var row, column int
	if _, err := fmt.Sscanf(answer, "%d %d", &row, &column); err != nil {
		return 0
	}
	return rules.CellAt(column, row)
}

// StrictCell is [Cell] as CodinGame's referee reads: two whole numbers, parted by one space and ended by another.
func StrictCell(rules game.Rules, answer string) game.Cell {
	first, rest, _ := strings.Cut(answer, " ")
	second, _, _ := strings.Cut(rest, " ")
	row, errRow := strconv.Atoi(first)
	column, errColumn := strconv.Atoi(second)
	if errRow != nil || errColumn != nil {
		return 0
	}
	return rules.CellAt(column, row)
}
