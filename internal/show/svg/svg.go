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

// document takes the attributes of size, the view's width and height, the title and the body.
const document = `<svg xmlns="http://www.w3.org/2000/svg" %s viewBox="0 0 %g %g" font-family="sans-serif" role="img">
<title>%s</title>
<rect width="100%%" height="100%%" fill="#fff"/>
%s</svg>
`

// finish returns the file. size holds the attributes for its width and height on paper or a screen.
func (s *svg) finish(title, size string, width, height float64) []byte {
	return fmt.Appendf(nil, document, size, width, height, escape(title), s.String())
}

// square draws a square from its top left corner. style holds its other attributes.
func (s *svg) square(left, top, side float64, style string) {
	s.add(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" %s/>`, left, top, side, side, style)
}

// circle draws a circle around its centre. style holds its other attributes.
func (s *svg) circle(x, y, radius float64, style string) {
	s.add(`<circle cx="%.1f" cy="%.1f" r="%.1f" %s/>`, x, y, radius, style)
}

// text writes a line around the height y. anchor is start, middle or end.
func (s *svg) text(x, y, size float64, anchor, colour, line string) {
	const element = `<text x="%.1f" y="%.1f" font-size="%.1f" text-anchor="%s" fill="%s">%s</text>`
	baseline := y + 0.35*size
	s.add(element, x, baseline, size, anchor, colour, escape(line))
}

// escape also drops the two characters that a name may have and XML may not.
func escape(text string) string {
	return html.EscapeString(strings.NewReplacer("\uFFFE", "", "\uFFFF", "").Replace(text))
}

func (s *svg) mark(m game.Mark, x, y, radius, opacity float64) {
	const pen = `fill="none" stroke="%s" stroke-width="%.1f" stroke-linecap="round" opacity="%g"`
	style := fmt.Sprintf(pen, colours[m], radius/3.5, opacity)
	if m == game.O {
		s.circle(x, y, radius, style)
	} else {
		r := 0.85 * radius
		s.add(`<path d="M%.1f %.1fl%.1f %.1fm0 %.1fl%.1f %.1f" %s/>`, x-r, y-r, 2*r, 2*r, -2*r, -2*r, 2*r, style)
	}
}

// board draws b in the square at x and y. A cell with a number is drawn as a numbered stone: a
// filled square for X, and a ring for O.
func (s *svg) board(b scene.Board, x, y, side float64, numbers map[game.Cell]int) {
	step := side / (float64(max(b.Width, b.Height)) + 0.6)
	x += (side - step*(float64(b.Width)-0.6)) / 2
	y += 0.6 * step
	if b.Digits {
		x -= 0.3 * step
	}
	for _, c := range b.Cells {
		column, row := b.Locate(c.Tile)
		left := x + step*float64(column)
		top := y + step*float64(row)
		fill := "none"
		if c.InLine {
			fill = "#ffe9a8"
		}
		s.square(left, top, step, fmt.Sprintf(`fill="%s" stroke="%s" stroke-width=".6"`, fill, faint))
		s.cell(b, c, left+step/2, top+step/2, step, numbers[c.Tile])
		if !b.Digits && row == 0 {
			s.text(left+step/2, top-0.3*step, 0.42*step, "middle", faint, words.Column(column))
		}
		if !b.Digits && column == 0 {
			s.text(left-0.12*step, top+step/2, 0.42*step, "end", faint, fmt.Sprint(row+1))
		}
	}
	for i, g := range b.Groups {
		left := x + step*float64(g.Column)
		top := y + step*float64(g.Row)
		size := step * float64(g.Side)
		width := 0.05 * step
		if i == b.Confined() {
			width *= 4
		}
		s.square(left, top, size, fmt.Sprintf(`fill="none" stroke="%s" stroke-width="%.1f"`, ink, width))
		if g.Owner != game.None {
			s.mark(g.Owner, left+size/2, top+size/2, 0.38*size, 0.3)
		}
	}
}

func (s *svg) cell(b scene.Board, c scene.Cell, x, y, step float64, number int) {
	switch {
	case c.Mark == game.None && b.Digits:
		s.text(x, y, 0.25*step, "middle", faint, c.Digit)
	case c.Mark == game.None:
	case number == 0 || b.Digits:
		opacity := 1.0
		if c.Fading {
			opacity = 0.3
		}
		s.mark(c.Mark, x, y, 0.28*step, opacity)
		for i := range c.Life {
			offset := float64(2*i+1-c.Life) * 0.055 * step
			s.circle(x+offset, y+0.42*step, 0.035*step, fmt.Sprintf(`fill="%s"`, colours[c.Mark]))
		}
		if number != 0 {
			s.text(x-0.44*step, y-0.38*step, 0.16*step, "start", ink, fmt.Sprint(number))
		}
	default:
		s.stone(c.Mark, x, y, step, number)
	}
}

func (s *svg) stone(m game.Mark, x, y, step float64, number int) {
	r := 0.4 * step
	colour := colours[m]
	if m == game.X {
		s.square(x-r, y-r, 2*r, fmt.Sprintf(`rx="%.1f" fill="%s"`, r/4, colour))
		s.text(x, y, 0.42*step, "middle", "#fff", fmt.Sprint(number))
	} else {
		s.circle(x, y, r, fmt.Sprintf(`fill="#fff" stroke="%s" stroke-width="%.1f"`, colour, r/6))
		s.text(x, y, 0.42*step, "middle", colour, fmt.Sprint(number))
	}
}
