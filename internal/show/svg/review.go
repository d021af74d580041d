package svg

import (
	"fmt"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

// Review draws a game with its moves numbered, above the graph of its notes, which are in order, if it has any.
func Review(state match.State, notes []coach.Note, keypad bool) []byte {
	const width, margin, side, graphHeight = 640.0, 40.0, 560.0, 120.0
	var s svg
	title := fmt.Sprintf("%s (X) against %s (O)", state.Name(game.X), state.Name(game.O))
	s.text(width/2, 32, min(22, 1000/float64(len([]rune(title)))), "middle", ink, title)
	s.text(width/2, 60, 14, "middle", ink, state.Rules().String()+". "+scene.Summary(state))
	numbers := map[game.Cell]int{}
	for i, c := range state.Record.Game.Moves() {
		numbers[c] = state.Record.Game.Start().Ply() + i + 1
	}
	s.board(scene.BoardOf(state.Record.Game, keypad), margin, 76, side, numbers)

	top := 76 + side + 36
	if len(notes) == 0 {
		return s.finish(title, fmt.Sprintf(`width="%g" height="%g"`, width, top), width, top)
	}
	const legend = "X's share of the points after each move: an estimate, but for the solid dots, which are proven."
	s.text(margin, top-14, 12, "start", faint, legend)
	s.graph(notes, margin, top, side, graphHeight)
	labels := words.Naming{Keypad: keypad}.Labels(state.Rules())
	for _, n := range notes {
		if n.TurningPoint {
			caption := fmt.Sprintf("%s Instead: %s.", n.Headline(labels), labels.Name(n.Suggested))
			s.text(width/2, top+graphHeight+26, 14, "middle", ink, caption)
		}
	}
	height := top + graphHeight + 50
	return s.finish(title, fmt.Sprintf(`width="%g" height="%g"`, width, height), width, height)
}

func (s *svg) graph(notes []coach.Note, x, y, width, height float64) {
	s.add(`<rect x="%g" y="%g" width="%g" height="%g" fill="#f6f4ef"/>`, x, y, width, height)
	s.add(`<path d="M%g %gh%g" stroke="%s" stroke-dasharray="4"/>`, x, y+height/2, width, faint)
	s.text(x-8, y+8, 13, "end", colours[game.X], "X")
	s.text(x-8, y+height-8, 13, "end", colours[game.O], "O")
	var points []string
	for _, n := range notes {
		left := x + width*(float64(n.Index)+0.5)/float64(len(notes))
		top := y + height*(1-n.Estimate)
		points = append(points, fmt.Sprintf("%.1f,%.1f", left, top))
		if n.TurningPoint {
			s.add(`<path d="M%.1f %gv%g" stroke="%s" stroke-width="2"/>`, left, y, height, colours[n.From.Turn()])
		}
		if n.Chances() == "" {
			s.add(`<circle cx="%.1f" cy="%.1f" r="3" fill="%s"/>`, left, top, ink)
		}
	}
	s.add(`<polyline points="%s" fill="none" stroke="%s" stroke-width="1.5"/>`, strings.Join(points, " "), ink)
}
