package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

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

// writeSVG writes the file that --svg names. It replaces only another picture, so that a typo
// cannot cost a game's record.
func (a *app) writeSVG(data []byte) error {
	path := a.flags.svg
	isPicture := strings.EqualFold(filepath.Ext(path), ".svg")
	if !isPicture && hasContent(path) {
		return fmt.Errorf("%s is there already, and its name does not end in .svg", path)
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		return err
	}
	_, _ = fmt.Fprintln(a.stderr, "Wrote", text.Clean(path))
	return nil
}

// hasContent reports whether a path is an ordinary file that is not empty.
func hasContent(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}
