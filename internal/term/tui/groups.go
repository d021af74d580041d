package tui

import (
	"slices"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
)

// This file draws the groups of a board that has them. Each has a frame, which it shares with its
// neighbours: heavy where the next move may be, and double where the cursor's move would send.

// A border has a character for each set of arms: 1 up, 2 right, 4 down and 8 left.
type border string

// interior returns the top left of what a group's frame holds, and its size.
func (g geometry) interior(group scene.Group) (x, y int, s size) {
	x, y = g.corner(g.At(group.Column, group.Row).Tile)
	right, bottom := g.corner(g.At(group.Column+group.Side-1, group.Row+group.Side-1).Tile)
	pad := g.frame.width / 2
	return x - pad, y, size{right + g.width - x + 2*pad, bottom + g.height - y}
}

func (d drawing) drawGroups() {
	for group, g := range d.Groups {
		// A board with something to point out in it is left uncovered.
		if g.Owner != game.None && !d.hasNotes(group) {
			d.drawOwner(g)
		}
	}
	every := func(int) bool { return true }
	playable := func(i int) bool { return d.Groups[i].Active && (d.chosen < 0 || d.chosen == i) }
	sentTo := func(i int) bool { return d.cursor != 0 && d.Cell(d.cursor).Sends == 1<<i }
	d.drawFrames(d.look.light, quiet, every)
	d.drawFrames(d.look.heavy, strong, playable)
	d.drawFrames(d.look.double, strong, sentTo)
}

func (d drawing) hasNotes(group int) bool {
	return slices.ContainsFunc(d.Cells, func(c scene.Cell) bool { return c.Group == group && d.notes[c.Tile] != "" })
}

// drawFrames frames some groups, and joins the frames where they meet.
func (d drawing) drawFrames(b border, i ink, framed func(group int) bool) {
	const up, right, down, left = 1, 2, 4, 8
	arms := map[[2]int]int{}
	for group, g := range d.Groups {
		if !framed(group) {
			continue
		}
		x, y, s := d.interior(g)
		for _, row := range [...]int{y - 1, y + s.height} {
			for column := x - 1; column < x+s.width; column++ {
				arms[[2]int{column, row}] |= right
				arms[[2]int{column + 1, row}] |= left
			}
		}
		for _, column := range [...]int{x - 1, x + s.width} {
			for row := y - 1; row < y+s.height; row++ {
				arms[[2]int{column, row}] |= down
				arms[[2]int{column, row + 1}] |= up
			}
		}
	}
	chars := []rune(b)
	for at, set := range arms {
		d.canvas[at[1]][at[0]] = pixel{chars[set], i}
	}
}

// drawOwner covers a group with the largest picture of its owner's mark that fits.
func (d drawing) drawOwner(g scene.Group) {
	x, y, s := d.interior(g)
	i := inkOf(g.Owner)
	i.reverse = g.InLine
	d.canvas.centre(x, y, s, i, slices.Repeat([]string{spaces(s.width)}, s.height)...)
	for _, scale := range d.look.scales {
		if picture := scale.picture(g.Owner); s.holds(size{len([]rune(picture[0])), len(picture)}) {
			d.canvas.centre(x, y, s, i, picture...)
			return
		}
	}
}
