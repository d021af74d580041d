package plain

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/term/draw"
	"tictactoe.example/ttt.git/internal/text"
)

// This file is for someone who listens: the questions that take the place of a look at the board,
// and words in place of signs.

const questionHelp = `  board    say who has which tiles; also row 2, column b, last, threats, free
`

var questions = []string{"board", "last", "threats", "free", "row", "column"}

// answer answers a question about the board b of p, or returns "" if the line is none.
func answer(line string, b scene.Board, p game.Position) string {
	word, which, _ := strings.Cut(line, " ")
	n, _ := strconv.Atoi(which)
	switch group := slices.IndexFunc(b.Groups, func(g scene.Group) bool { return g.Digit == which }); {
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
		if n < 1 || n > b.Height {
			return fmt.Sprintf("The rows are 1 to %d: ask for one, such as row 2.", b.Height)
		}
		return b.Row(n - 1)
	case word == "column", word == "col":
		if n == 0 && len(which) == 1 {
			n = int(which[0]) - 'a' + 1
		}
		if n < 1 || n > b.Width {
			return "The columns are A to " + strings.ToUpper(words.Column(b.Width-1)) + ": ask for one, such as column B."
		}
		return b.Column(n - 1)
	}
	return ""
}

// signs finds a run of cells with dashes between them, which a voice reads as "dash" or not at all.
var signs = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b[a-t]?\d+(-[a-t]?\d+)+\b`) })

// paragraph puts a head before a text, and wraps the text under itself unless width is 0. Spoken, it
// is one line with its signs in words.
func (s Style) paragraph(head, body string, width int) string {
	if body = strings.TrimSpace(body); s == Spoken {
		body = signs().ReplaceAllStringFunc(body, func(run string) string {
			return strings.ReplaceAll(run, "-", map[bool]string{true: " to ", false: ", "}[strings.Count(run, "-") == 1])
		})
		body = strings.ReplaceAll(body, "~", "about ")
	} else if width > len(head)+10 {
		body = strings.Join(text.Wrap(body, width-len(head)-1), "\n"+strings.Repeat(" ", len(head)))
	}
	return strings.TrimRight(head+body, " ")
}

// Table lays out rows, of which the first is the headings. Spoken, each row is a line that has the
// headings in it, all but the first.
func (s Style) Table(rows [][]string) string {
	if s != Spoken {
		return draw.Table(rows)
	}
	var lines []string
	for _, row := range rows[1:] {
		said := []string{row[0]}
		for i, cell := range row[1:] {
			said = append(said, rows[0][i+1]+": "+cell)
		}
		lines = append(lines, strings.Join(said, ". ")+".")
	}
	return strings.Join(lines, "\n")
}

// ID gives a saved game's id. Spoken, it spells out the start, which is enough to ask for the game.
func (s Style) ID(id string) string {
	if s != Spoken {
		return id
	}
	return "Game " + strings.Join(strings.Split(text.Shorten(id, 4), ""), " ")
}
