package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/internal/text"
)

// warn prints an error, if there is one, as one line. It may quote a user's text, so it is cleaned.
func (a *app) warn(err error) {
	if err != nil {
		_, _ = fmt.Fprintln(a.stderr, "tictactoe:", text.Clean(err.Error()))
	}
}

func (a *app) printJSON(value any) {
	encoder := json.NewEncoder(a.out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // a.out keeps the error
}

// printTable lines up columns by their width on a terminal. text/tabwriter counts
// runes, which wide characters defeat.
func (a *app) printTable(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", widths[i]-ansi.StringWidth(cell)+2))
		}
		a.out.Println(strings.TrimRight(line.String(), " "))
	}
}
