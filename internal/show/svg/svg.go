// Package svg draws games and puzzles as pictures, to share and to print.
package svg

import (
	"fmt"
	"html"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

const (
	ink   = "#1f2329"
	faint = "#8a8f99"
)

var colours = map[game.Mark]string{game.X: "#0b62d0", game.O: "#b84a00"}

// An svg is a picture under way.
type svg struct{ strings.Builder }

func (s *svg) add(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

// finish returns the file. size holds the attributes for its width and height on paper or a screen.
func (s *svg) finish(title, size string, width, height float64) []byte {
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" %s viewBox="0 0 %g %g" font-family="sans-serif" role="img">
<title>%s</title>
<rect width="100%%" height="100%%" fill="#fff"/>
%s</svg>
`, size, width, height, escape(title), s.String())
}

// text writes a line around the height y. anchor is start, middle or end.
func (s *svg) text(x, y, size float64, anchor, colour, line string) {
	s.add(`<text x="%.1f" y="%.1f" font-size="%.1f" text-anchor="%s" fill="%s">%s</text>`, x, y+0.35*size, size, anchor, colour, escape(line))
}

// escape also drops the two characters that a name may have and XML may not.
func escape(text string) string {
	return html.EscapeString(strings.NewReplacer("\uFFFE", "", "\uFFFF", "").Replace(text))
}

func (s *svg) mark(m game.Mark, x, y, radius, opacity float64) {
	style := fmt.Sprintf(`fill="none" stroke="%s" stroke-width="%.1f" stroke-linecap="round" opacity="%g"`, colours[m], radius/3.5, opacity)
	if m == game.O {
		s.add(`<circle cx="%.1f" cy="%.1f" r="%.1f" %s/>`, x, y, radius, style)
	} else {
		r := 0.85 * radius
		s.add(`<path d="M%.1f %.1fl%.1f %.1fm0 %.1fl%.1f %.1f" %s/>`, x-r, y-r, 2*r, 2*r, -2*r, -2*r, 2*r, style)
	}
}

// board draws b in the square at x and y. A cell with a number is drawn as a numbered stone: a
// filled square for X, and a ring for O.
func (s *svg) board(b scene.Board, x, y, side float64, numbers map[game.Cell]int) {
	step := side / (float64(max(b.Width, b.Height)) + 0.6)
	x, y = x+(side-step*(float64(b.Width)-0.6))/2, y+0.6*step
	if b.Digits {
		x -= 0.3 * step
	}
	for _, c := range b.Cells {
		column, row := b.Locate(c.Tile)
		left, top, fill := x+step*float64(column), y+step*float64(row), "none"
		if c.InLine {
			fill = "#ffe9a8"
		}
		s.add(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="%s" stroke="%s" stroke-width=".6"/>`, left, top, step, step, fill, faint)
		s.cell(b, c, left+step/2, top+step/2, step, numbers[c.Tile])
		if !b.Digits && row == 0 {
			s.text(left+step/2, top-0.3*step, 0.42*step, "middle", faint, words.Column(column))
		}
		if !b.Digits && column == 0 {
			s.text(left-0.12*step, top+step/2, 0.42*step, "end", faint, fmt.Sprint(row+1))
		}
	}
	for i, g := range b.Groups {
		left, top, size, width := x+step*float64(g.Column), y+step*float64(g.Row), step*float64(g.Side), 0.05*step
		if i == b.Confined() {
			width *= 4
		}
		s.add(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="none" stroke="%s" stroke-width="%.1f"/>`, left, top, size, size, ink, width)
		if g.Owner != game.None {
			s.mark(g.Owner, left+size/2, top+size/2, 0.38*size, 0.3)
		}
	}
}

func (s *svg) cell(b scene.Board, c scene.Cell, x, y, step float64, number int) {
	switch r := 0.4 * step; {
	case c.Mark == game.None && b.Digits:
		s.text(x, y, 0.25*step, "middle", faint, c.Digit)
	case c.Mark == game.None:
	case number == 0 || b.Digits:
		if s.mark(c.Mark, x, y, 0.28*step, map[bool]float64{true: 0.3, false: 1}[c.Fading]); number != 0 {
			s.text(x-0.44*step, y-0.38*step, 0.16*step, "start", ink, fmt.Sprint(number))
		}
	case c.Mark == game.X:
		s.add(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f" fill="%s"/>`, x-r, y-r, 2*r, 2*r, r/4, colours[c.Mark])
		s.text(x, y, 0.42*step, "middle", "#fff", fmt.Sprint(number))
	default:
		s.add(`<circle cx="%.1f" cy="%.1f" r="%.1f" fill="#fff" stroke="%s" stroke-width="%.1f"/>`, x, y, r, colours[c.Mark], r/6)
		s.text(x, y, 0.42*step, "middle", colours[c.Mark], fmt.Sprint(number))
	}
}
