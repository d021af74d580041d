package tui

import (
	"slices"

	"tictactoe.example/ttt.git/game"
)

// A spread is a board with the words around it.
type spread struct {
	board   board
	heading func(width int) []string // beside the board
	byline  func(width int) string   // above it, where there is no room beside
	text    string
	moves   []string                 // to list beside the board, where there is room
	footer  func(room size) []string // in their place, and in any layout; it fills its room
	keys    []binding
	scroll  *int // lines of the text that are scrolled away, if it can be scrolled
}

// A stage lays out spreads, and remembers where the board went, for the mouse. The
// board's size and place depend on the window alone, so that it never jumps.
type stage struct {
	geometry geometry
	x, y     int
	hidden   int // lines of the text that found no room
}

const (
	gutter      = 4 // between the board and the panel beside it
	panelLeast  = 30
	panelMost   = 46
	panelRows   = 17
	footerRows  = 3
	captionRows = 5 // the least for the text below a board
)

func beside(board size) size {
	return size{board.width + gutter + panelLeast, max(board.height, panelRows) + keyRows}
}

func below(board size) size { return size{board.width, 1 + board.height + captionRows + keyRows} }

// view draws a spread at the largest scale that fits.
func (st *stage) view(s spread, l *look, window size) (string, size) {
	var board size
	scales := l.scales
	if s.board.Groups != nil {
		scales = l.groupScales
	}
	for _, scale := range scales {
		if !s.board.Digits && scale.size == (size{5, 1}) {
			continue // too wide to look square
		}
		st.geometry = s.board.at(scale)
		board = st.geometry.total()
		switch {
		case window.holds(beside(board)):
			return st.viewBeside(s, l, window), size{}
		case window.holds(below(board)):
			return st.viewBelow(s, l, window), size{}
		}
	}
	// Ask for whichever of the two layouts takes less growing.
	wide := beside(board)
	tall := size{max(smallest.width, board.width), below(board).height}
	lack := func(need size) int { return max(0, need.width-window.width) + 2*max(0, need.height-window.height) }
	if lack(wide) < lack(tall) {
		return "", wide
	}
	return "", tall
}

func (st *stage) viewBeside(s spread, l *look, window size) string {
	board := st.geometry.total()
	width := min(panelMost, window.width-board.width-gutter)
	if width > panelLeast+2 {
		width -= 2 // a margin
	}
	rows := max(board.height, panelRows)
	panel := slices.Concat(make([]string, min(rows-panelRows, rows/4)), s.heading(width), []string{""})
	above := (rows - board.height) / 2
	top := max(0, (window.height-rows-keyRows)/2)
	// A long text takes the rows below, and leaves the board where it is.
	room := window.height - keyRows - top - len(panel)
	var list []string
	if s.footer != nil {
		list = append([]string{""}, s.footer(size{width, footerRows})...)
	}
	panel = append(panel, st.visible(s, l, size{width, room - len(list)})...)
	rows = max(rows, len(panel)+len(list))
	if s.footer == nil {
		list = moveList(s.moves, size{width, min(rows/4, rows-len(panel)-1)})
	}
	panel = append(l.fill(panel, size{width, rows - len(list)}), list...)
	drawn := append(make([]string, above), st.geometry.draw(l)...)
	body := l.fill(drawn, size{board.width, rows})
	for i := range body {
		body[i] = l.fit(body[i], board.width+gutter) + panel[i]
	}
	st.x = (window.width - board.width - gutter - width) / 2
	st.y = top + above
	return pageAt(top, window, indent(st.x, body...), s.keys)
}

func (st *stage) viewBelow(s spread, l *look, window size) string {
	board := st.geometry.total()
	width := min(window.width, 76)
	spare := window.height - below(board).height
	gap := make([]string, min(1, spare/2))
	rows := captionRows + min(spare-2*len(gap), 2)
	caption := wrap(s.text, width)
	if len(caption) > rows {
		rows += keyRows - len(keyLines(s.keys, window.width))
	}
	var footer []string
	if s.footer != nil {
		footer = s.footer(size{width, min(footerRows, rows-captionRows+1)})
		rows -= len(footer)
	}
	st.x = (window.width - board.width) / 2
	content, top := page(window, slices.Concat(
		centred(window.width, s.byline(width)), gap,
		indent(st.x, st.geometry.draw(l)...), gap,
		centred(window.width, l.fill(st.visible(s, l, size{width, rows}), size{width, rows})...),
		centred(window.width, footer...),
	), s.keys)
	st.y = top + 1 + len(gap)
	return content
}

// visible returns the lines of the text that there is room for.
func (st *stage) visible(s spread, l *look, room size) []string {
	lines := wrap(s.text, room.width)
	st.hidden = max(0, len(lines)-room.height)
	if s.scroll != nil {
		*s.scroll = max(0, min(*s.scroll, st.hidden))
		lines = lines[*s.scroll:]
	}
	return l.fill(lines, size{room.width, min(len(lines), room.height)})
}

// cellAt returns the cell at a point of the window, or 0.
func (st *stage) cellAt(x, y int) game.Cell {
	if st.geometry.width == 0 {
		return 0 // nothing is drawn yet
	}
	return st.geometry.cellAt(x-st.x, y-st.y)
}
