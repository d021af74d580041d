package draw

import (
	"cmp"
	"fmt"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
)

// large holds each mark, drawn over the nine cells of a group.
var large = map[game.Mark]string{game.X: `\ / X / \`, game.O: `/-\|O|\-/`}

// Covered returns the piece of its owner's large mark that covers a cell of a won group, and the
// cell as that mark's. The piece is "" for any other cell.
func Covered(b scene.Board, c scene.Cell) (scene.Cell, string) {
	if b.Groups == nil || b.Groups[c.Group].Owner == game.None {
		return c, ""
	}
	g := b.Groups[c.Group]
	column, row := b.Locate(c.Tile)
	c.Mark = g.Owner
	c.InLine = g.InLine
	return c, string(large[g.Owner][(row-g.Row)*g.Side+column-g.Column])
}

// grouped draws a board of groups. The one in which the next move must be shows its digits.
func grouped(b scene.Board, mark func(scene.Cell, string) string) string {
	return Grid(b, 1, func(c scene.Cell) string {
		switch c, piece := Covered(b, c); {
		case c.Mark != game.None:
			return mark(c, cmp.Or(piece, c.Mark.String()))
		case c.Group == b.Confined():
			return c.Digit
		}
		return "."
	})
}

// beginsGroup reports whether a rule runs before a column, or a row.
func beginsGroup(b scene.Board, i int) bool {
	return b.Groups != nil && i > 0 && i%b.Groups[0].Side == 0
}

// groupRule returns the line that runs between two rows of groups.
func groupRule(b scene.Board, width int) string {
	side := b.Groups[0].Side
	dashes := strings.Repeat("-", side*(width+1)-1)
	return fmt.Sprint("   ", strings.Repeat(dashes+"-+-", b.Width/side-1), dashes)
}
