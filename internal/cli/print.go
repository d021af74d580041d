package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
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

// writeSVG writes the file that --svg names. It replaces only another picture, so that a slip
// cannot cost a game's record.
func (a *app) writeSVG(data []byte) error {
	path := a.flags.svg
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 && !strings.EqualFold(filepath.Ext(path), ".svg") {
		return fmt.Errorf("%s is there already, and its name does not end in .svg", path)
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		return err
	}
	_, _ = fmt.Fprintln(a.stderr, "Wrote", text.Clean(path))
	return nil
}
