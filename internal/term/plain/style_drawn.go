package plain

import (
	"cmp"
	"fmt"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/term/draw"
	"tictactoe.example/ttt.git/internal/text"
)

// drawn is what the styles for the eye have in common.
type drawn struct{}

func (drawn) Naming(keypad bool) words.Naming { return words.Naming{Keypad: keypad} }

func (drawn) nameAdvice() string { return "" }

// tileRange says what may be typed for the next move.
func tileRange(b scene.Board, l words.Labels) string {
	if b.Confined() >= 0 {
		return "1-9"
	}
	return l.Range()
}

func (drawn) showLink(s *sitting) {
	s.Out.Println(strings.Join(draw.QRCode(s.view.Link, s.Light), "\n"))
}

func (drawn) showMove(s *sitting, g game.Game) {
	mover := g.Position().At(g.LastMove())
	if !s.view.Plays(mover) {
		s.Out.Println(s.view.Name(mover), "plays", s.labels.Name(g.LastMove()))
	}
	s.showBoard(scene.BoardOf(g, s.Naming.Keypad))
}

func (drawn) showStepBack(s *sitting) { s.showBoard(s.scene.Board) }

func (drawn) Diagram(b scene.Board) string { return "\n" + draw.Plain(b) + "\n\n" }

func (drawn) Table(rows [][]string) string { return draw.Table(rows) }

func (drawn) ID(id string) string { return id }

// paint colours a mark, if painted. The winning line is in reverse video, which needs no colour.
func paint(letter string, c scene.Cell, painted bool) string {
	const bold, faint, reverse = "1", "2", "7"
	if !painted {
		return letter
	}
	weight := bold
	if c.Fading {
		weight = faint
	}
	codes := fmt.Sprintf("%s;38;5;%d", weight, draw.Colour(c.Mark))
	if c.InLine {
		codes += ";" + reverse
	}
	return "\x1b[" + codes + "m" + letter + "\x1b[m"
}

// paragraph wraps the text under itself, clear of the head.
func (drawn) paragraph(head, body string, width int) string {
	body = strings.TrimSpace(body)
	if width > len(head)+10 {
		lines := text.Wrap(body, width-len(head)-1)
		body = strings.Join(lines, "\n"+strings.Repeat(" ", len(head)))
	}
	return strings.TrimRight(head+body, " ")
}

func (drawn) position(p game.Position, _ scene.Board) string { return p.String() + "\n\n" }

func (drawn) moveResults(r coach.Results, b scene.Board) string {
	turn := cmp.Or(b.Guide, words.Mark(r.Position.Turn())+" is to move.")
	turn = strings.TrimSpace(b.Order + "\n" + turn)
	return fmt.Sprintf("%s\n\n%s %s\n%s", resultBoard(r, b), turn, r.Verdict(), r.Legend(false))
}

// resultBoard draws b with the result of each move in its cell.
func resultBoard(r coach.Results, b scene.Board) string {
	width := 1
	for _, c := range b.Cells {
		width = max(width, len(resultLabel(r, b, c)))
	}
	if !b.Digits {
		return draw.Grid(b, width, func(c scene.Cell) string {
			return fmt.Sprintf("%*s", width, resultLabel(r, b, c))
		})
	}
	dashes := strings.Repeat("-", width+2)
	return draw.Tiles(b, dashes+"+"+dashes+"+"+dashes, func(c scene.Cell) string {
		label := resultLabel(r, b, c)
		margin := strings.Repeat(" ", (width-len(label))/2)
		return fmt.Sprintf(" %-*s ", width, margin+label)
	})
}

func resultLabel(r coach.Results, b scene.Board, c scene.Cell) string {
	result, _ := r.Label(c.Tile)
	switch {
	case c.Fading:
		return draw.Framed(c, c.Mark.String())
	case result == "":
		_, piece := draw.Covered(b, c)
		return cmp.Or(piece, c.Mark.String())
	case b.Digits:
		return c.Digit + ":" + result
	}
	return result
}

// noteLine heads the text with columns, of which the estimates' begins with the first estimate.
func (drawn) noteLine(note coach.Note, l words.Labels, estimated bool) (head, body string) {
	longestName := len(l.Name(game.Cell(l.Rules.Cells())))
	head = fmt.Sprintf("%2d. %s %-*s  ", note.Ply, words.Mark(note.From.Turn()), longestName, l.Name(note.Cell))
	if estimated {
		head += fmt.Sprintf("%4s  ", note.Chances())
	}
	return head, note.Verdict() + " " + note.Text
}

func (drawn) estimateLegend() string {
	return "A figure with ~ is an estimate of X's share of the points."
}

func (drawn) showsBoardOf(card *tutor.Card) bool { return card.Wait != tutor.ForMoment }
