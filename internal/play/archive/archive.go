// Package archive is what the terminal's saved games and a browser's library have in common: the ids of games, the
// file that carries them from one to the other, and what becomes of a game that is there already.
package archive

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// MaxSize is the most bytes in an export.
const MaxSize = 64 << 20

const format = 1

// A File is an export. docs/formats.md describes its JSON.
type File struct {
	Format   int    `json:"tictactoe_export"`
	Progress string `json:"progress,omitempty"` // as the tutor writes it
	Games    []Game `json:"games"`
}

// A Game is one game of an export.
type Game struct {
	ID     string `json:"id"`
	Record string `json:"record"`
	Mine   []int  `json:"mine,omitempty"` // the marks that the exporter had in it, where that is known
}

// The reasons for which a file is refused whole.
var (
	ErrTooLarge  = fmt.Errorf("an export has at most %d MiB", MaxSize>>20)
	ErrNotExport = errors.New("that is not an export of tictactoe's, or it is cut short")
)

// Encode returns an export of some games and progress.
func Encode(games []Game, progress string) []byte {
	file := File{Format: format, Progress: progress, Games: append([]Game{}, games...)}
	data, _ := json.MarshalIndent(file, "", " ") // nothing in it can fail
	return append(data, '\n')
}

// Parse reads an export. It does not look into the games.
func Parse(data []byte) (File, error) {
	if len(data) > MaxSize {
		return File{}, ErrTooLarge
	}
	var file File
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &file)
	switch {
	case file.Format > format:
		return File{}, fmt.Errorf("that export has format %d, and this program reads up to %d", file.Format, format)
	case err != nil || file.Format < 1:
		return File{}, ErrNotExport
	}
	return file, nil
}
