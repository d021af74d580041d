package tui

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

// A board is a scene's board, with what this front end adds.
type board struct {
	scene.Board
	cursor game.Cell            // 0 for none
	chosen int                  // the group that shows its digits, or -1
	notes  map[game.Cell]string // a few characters for some free cells
	ranks  map[game.Cell]int    // to show in place of a note that does not fit; 0 for its first character
}

func newBoard(b scene.Board) board {
	return board{Board: b, chosen: -1, notes: map[game.Cell]string{}, ranks: map[game.Cell]int{}}
}

// A drawing is a board on its way onto a canvas.
type drawing struct {
	geometry
	look   *look
	canvas canvas
}

func (g geometry) draw(l *look) []string {
	d := drawing{g, l, newCanvas(g.total())}
	if g.ruled && g.Groups == nil {
		d.drawRules()
	}
	if !d.Digits {
		d.drawLabels()
	}
	for _, c := range d.Cells {
		if c.Mark == game.None {
			d.drawFree(c)
		} else {
			d.drawMark(c)
		}
		if c.Last && !c.InLine {
			d.drawLast(c)
		}
	}
	if d.drawGroups(); d.cursor != 0 {
		d.drawCursor()
	}
	return d.canvas.lines()
}

func (d drawing) drawRules() {
	for y := d.margin.height; y < len(d.canvas); y++ {
		for x := d.margin.width; x < len(d.canvas[y]); x++ {
			down, across := (x-d.margin.width)%d.pitch().width == d.width, (y-d.margin.height)%d.pitch().height == d.height
			switch {
			case down && across:
				d.canvas[y][x] = pixel{d.look.cross, quiet}
			case down:
				d.canvas[y][x] = pixel{d.look.down, quiet}
			case across:
				d.canvas[y][x] = pixel{d.look.across, quiet}
			}
		}
	}
}

// drawLabels names the columns and rows, and stresses those of the cursor.
func (d drawing) drawLabels() {
	cursorColumn, cursorRow := d.Locate(d.cursor)
	stress := func(i, cursor int) ink {
		if d.cursor != 0 && i == cursor {
			return strong
		}
		return quiet
	}
	for column := range d.Width {
		x, _ := d.corner(d.At(column, 0).Tile)
		d.canvas.write(x+d.width/2, 0, words.Column(column), stress(column, cursorColumn))
	}
	for row := range d.Height {
		_, y := d.corner(d.At(0, row).Tile)
		label := strconv.Itoa(row + 1)
		d.canvas.write(2-len(label), y+d.height/2, label, stress(row, cursorRow))
	}
}

// centre writes lines in the middle of a cell.
func (d drawing) centre(c scene.Cell, i ink, lines ...string) {
	x, y := d.corner(c.Tile)
	d.canvas.centre(x, y, d.size, i, lines...)
}

func (d drawing) drawFree(c scene.Cell) {
	name, note := c.Digit, d.notes[c.Tile]
	if d.Groups != nil && (c.Group != d.chosen || len(d.ranks) > 0) || name == "" && !d.ruled {
		name = d.look.dot
	}
	if utf8.RuneCountInString(note) > d.width-2 {
		if note = text.Shorten(note, 1); d.ranks[c.Tile] > 0 { // the cursor takes the sides
			note = strconv.Itoa(d.ranks[c.Tile])
		}
	}
	if note == "" || d.height > 1 {
		d.centre(c, quiet, name)
	}
	switch {
	case note == "":
	case d.height > 1 && name != "":
		d.centre(c, ink{bold: note[0] != 'L' && note[0] != 'D'}, "", note)
	default:
		d.centre(c, ink{bold: note[0] != 'L' && note[0] != 'D'}, note)
	}
}

func (d drawing) drawMark(c scene.Cell) {
	i, picture := inkOf(c.Mark), d.picture(c.Mark)
	if c.Fading || c.Pending {
		i = ink{mark: c.Mark, faint: true}
		picture = strings.Split(faded.Replace(strings.Join(picture, "\n")), "\n")
		d.drawBeside(c, "~", "~")
	}
	if i.reverse = c.InLine; c.InLine {
		d.centre(c, i, slices.Repeat([]string{strings.Repeat(" ", d.width)}, d.height)...)
	}
	d.centre(c, i, picture...)
}

// sides returns the columns that frame a cell.
func (d drawing) sides(c game.Cell) (left, right, top int) {
	x, y := d.corner(c)
	if d.ruled {
		return x, x + d.width - 1, y
	}
	return x - 1, x + d.width, y
}

func (d drawing) drawLast(c scene.Cell) {
	if d.height > 1 {
		d.drawBeside(c, d.look.last, d.look.last)
	} else {
		d.drawBeside(c, "(", ")")
	}
}

func (d drawing) drawBeside(c scene.Cell, before, after string) {
	left, right, top := d.sides(c.Tile)
	d.canvas.write(left, top+d.height/2, before, ink{mark: c.Mark})
	d.canvas.write(right, top+d.height/2, after, ink{mark: c.Mark})
}

// drawCursor frames a cell, and so hides nothing in it.
func (d drawing) drawCursor() {
	left, right, top := d.sides(d.cursor)
	corners := d.look.corners
	if d.height == 1 {
		corners = [4]string{"[", "]", "[", "]"}
	}
	for i, corner := range corners {
		d.canvas.write([2]int{left, right}[i%2], top+i/2*(d.height-1), corner, strong)
	}
}
