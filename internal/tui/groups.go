package tui

import (
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/scene"
)

// This file draws the groups of a board that has them. Each has a frame, which it shares with its
// neighbours: heavy where the next move may be, and double where the cursor's move would send.

// A border is the characters of a frame: across, down, and the four corners in reading order.
type border [6]rune

// interior returns the top left of what a group's frame holds, and its size.
func (g geometry) interior(group scene.Group) (x, y int, s size) {
	x, y = g.corner(g.At(group.Column, group.Row).Tile)
	right, bottom := g.corner(g.At(group.Column+group.Side-1, group.Row+group.Side-1).Tile)
	pad := g.frame.width / 2
	return x - pad, y, size{right + g.width - x + 2*pad, bottom + g.height - y}
}

func (d drawing) drawGroups() {
	for _, g := range d.Groups {
		d.drawFrame(g, border{d.look.across, d.look.down, d.look.cross, d.look.cross, d.look.cross, d.look.cross}, quiet)
		if g.Owner != game.None {
			d.drawOwner(g)
		}
	}
	for i, g := range d.Groups {
		if g.Active && (d.chosen < 0 || d.chosen == i) {
			d.drawFrame(g, d.look.heavy, strong)
		}
	}
	for i, g := range d.Groups {
		if d.cursor != 0 && d.Cell(d.cursor).Sends == 1<<i {
			d.drawFrame(g, d.look.double, strong)
		}
	}
}

func (d drawing) drawFrame(g scene.Group, b border, i ink) {
	x, y, s := d.interior(g)
	across := strings.Repeat(string(b[0]), s.width)
	for row := -1; row <= s.height; row++ {
		switch row {
		case -1:
			d.canvas.write(x-1, y+row, string(b[2])+across+string(b[3]), i)
		case s.height:
			d.canvas.write(x-1, y+row, string(b[4])+across+string(b[5]), i)
		default:
			d.canvas.write(x-1, y+row, string(b[1]), i)
			d.canvas.write(x+s.width, y+row, string(b[1]), i)
		}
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
