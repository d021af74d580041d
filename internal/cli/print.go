package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"tictactoe.example/ttt.git/internal/play/store"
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

// checkOut lets a file be replaced only by another of its kind, so that a typo cannot cost a game's record.
func checkOut(path, extension string) error {
	if !strings.EqualFold(filepath.Ext(path), extension) && hasContent(path) {
		return fmt.Errorf("%s is there already, and its name does not end in %s", path, extension)
	}
	return nil
}

// writeSVG writes the file that --svg names.
func (a *app) writeSVG(data []byte) error {
	path := a.flags.svg
	if err := checkOut(path, ".svg"); err != nil {
		return err
	}
	if err := store.Replace(path, data); err != nil {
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
