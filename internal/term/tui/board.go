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
	d.drawGroups()
	if d.cursor != 0 {
		d.drawCursor()
	}
	return d.canvas.lines()
}

func (d drawing) drawRules() {
	for y := d.margin.height; y < len(d.canvas); y++ {
		for x := d.margin.width; x < len(d.canvas[y]); x++ {
			down := (x-d.margin.width)%d.pitch().width == d.width
			across := (y-d.margin.height)%d.pitch().height == d.height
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
	name := d.nameOf(c)
	note := d.noteOn(c)
	if note == "" || d.height > 1 {
		d.centre(c, quiet, name)
	}
	if note == "" {
		return
	}
	i := ink{bold: note[0] != 'L' && note[0] != 'D'}
	if d.height > 1 && name != "" {
		d.centre(c, i, "", note)
	} else {
		d.centre(c, i, note)
	}
}

// nameOf returns what stands for a free cell: its digit, a dot, or between rules perhaps nothing.
func (d drawing) nameOf(c scene.Cell) string {
	showsDigits := d.Groups == nil || (c.Group == d.chosen && len(d.ranks) == 0)
	if !showsDigits || (c.Digit == "" && !d.ruled) {
		return d.look.dot
	}
	return c.Digit
}

// noteOn returns as much of a free cell's note as fits, or its rank in place of it.
func (d drawing) noteOn(c scene.Cell) string {
	note := d.notes[c.Tile]
	room := d.width - 2 // the cursor takes the sides
	switch {
	case utf8.RuneCountInString(note) <= room:
		return note
	case d.ranks[c.Tile] > 0:
		return strconv.Itoa(d.ranks[c.Tile])
	}
	return text.Shorten(note, 1)
}

func (d drawing) drawMark(c scene.Cell) {
	i := inkOf(c.Mark)
	picture := d.picture(c.Mark)
	if c.Fading || c.Pending {
		i = ink{mark: c.Mark, faint: true}
		picture = strings.Split(faded.Replace(strings.Join(picture, "\n")), "\n")
		d.drawBeside(c, "~", "~")
	}
	i.underline = c.Last && !d.ruled // there its brackets may have to make way
	if c.InLine {
		i.reverse = true
		d.centre(c, i, slices.Repeat([]string{spaces(d.width)}, d.height)...)
	}
	d.centre(c, i, picture...)
	d.drawLife(c)
}

// drawLife stacks a dot beside a mark for each move that it has left, where there is room.
func (d drawing) drawLife(c scene.Cell) {
	if d.height < c.Life || d.height == 1 {
		return
	}
	_, right, top := d.sides(c.Tile)
	for i := range c.Life {
		d.canvas.write(right-1, top+d.height-1-i, d.look.life, inkOf(c.Mark))
	}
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

// drawBeside puts a pair of signs around a cell, unless the cursor would take one of the two.
func (d drawing) drawBeside(c scene.Cell, before, after string) {
	left, right, top := d.sides(c.Tile)
	if d.cursor != 0 {
		cursorLeft, cursorRight, cursorTop := d.sides(d.cursor)
		if cursorTop == top && (cursorLeft == right || cursorRight == left) {
			return
		}
	}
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
	bottom := top + d.height - 1
	d.canvas.write(left, top, corners[0], strong)
	d.canvas.write(right, top, corners[1], strong)
	d.canvas.write(left, bottom, corners[2], strong)
	d.canvas.write(right, bottom, corners[3], strong)
}
