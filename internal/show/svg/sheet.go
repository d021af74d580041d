package svg

import (
	"fmt"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/puzzle"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

// MostOnASheet is how many puzzles [Sheet] takes.
const MostOnASheet = 24

// Sheet draws puzzles of one game on an A4 page, with the answers on a strip to cut off.
func Sheet(puzzles []puzzle.Puzzle) []byte {
	const width, height, margin, top, cut = 840.0, 1188.0, 40.0, 104.0, 1050.0
	var s svg
	rules := puzzles[0].Position.Rules()
	title := "Tic-tac-toe puzzles: " + rules.String()
	s.text(margin, 44, 22, "start", ink, title)
	s.text(width-margin, 44, 13, "end", faint, "Name: ____________________")
	s.text(margin, 76, 11, "start", ink, rules.Goal())

	columns := 1
	for columns*(columns+columns/3+columns/4) < len(puzzles) {
		columns++
	}
	rows := (len(puzzles) + columns - 1) / columns
	across, down := (width-2*margin)/float64(columns), (cut-top-10)/float64(rows)
	side := min(across-20, down-42)
	for i, p := range puzzles {
		x, y := margin+across*(float64(i%columns)+0.5), top+down*float64(i/columns)
		b := scene.BoardOf(game.NewGame(p.Position), false)
		s.text(x, y+8, 12, "middle", ink, fmt.Sprintf("%d. %s", i+1, p.Task()))
		s.board(b, x-side/2, y+14, side, nil)
		if b.Order != "" {
			s.text(x, y+side+24, 10, "middle", ink, b.Order)
		}
	}

	s.add(`<path d="M0 %gh%g" stroke="%s" stroke-dasharray="8"/>`, cut, width, faint)
	s.text(margin, cut+18, 12, "start", ink, "Answers: the first move. Cut them off along the line.")
	for i, p := range puzzles {
		const most = 6
		answer := words.Labels{Rules: rules}.List(p.Answers[:min(most, len(p.Answers))], "or")
		if len(p.Answers) > most {
			answer += ", and more"
		}
		s.text(margin+190*float64(i%4), cut+40+15*float64(i/4), 11, "start", ink, fmt.Sprintf("%d)  %s", i+1, answer))
	}
	return s.finish(title, `width="210mm" height="297mm"`, width, height)
}
