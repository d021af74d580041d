package plain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

// This file answers the questions that take the place of a look at the board, in any style.

const questionHelp = `  board    say who has which tiles; also row 2, column b, last, threats, free
`

var questions = []string{"board", "last", "threats", "free", "row", "column"}

// answer answers a question about the board b of p, or returns "" if the line is none.
func answer(line string, b scene.Board, p game.Position) string {
	word, which, _ := strings.Cut(line, " ")
	group := slices.IndexFunc(b.Groups, func(g scene.Group) bool { return g.Digit == which })
	switch {
	case word == "board" && group >= 0:
		return b.Group(group)
	case line == "board":
		return b.Spoken()
	case line == "last":
		return b.Last()
	case line == "threats":
		return b.Threats(p)
	case line == "free":
		return b.Free(p)
	case word == "row":
		return answerRow(which, b)
	case word == "column", word == "col":
		return answerColumn(which, b)
	}
	return ""
}

func answerRow(which string, b scene.Board) string {
	n, _ := strconv.Atoi(which)
	if n < 1 || n > b.Height {
		return fmt.Sprintf("The rows are 1 to %d: ask for one, such as row 2.", b.Height)
	}
	return b.Row(n - 1)
}

// answerColumn takes a column's letter or its number.
func answerColumn(which string, b scene.Board) string {
	n, _ := strconv.Atoi(which)
	if n == 0 && len(which) == 1 {
		n = int(which[0]) - 'a' + 1
	}
	if n < 1 || n > b.Width {
		last := strings.ToUpper(words.Column(b.Width - 1))
		return fmt.Sprintf("The columns are A to %s: ask for one, such as column B.", last)
	}
	return b.Column(n - 1)
}
