package arena

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// A record ends with comments. One says which game it is of which run, so that a stopped run can go on.
const (
	placeComment   = "\n# arena %s run %s seed %d game %d\n"
	forfeitComment = "\n# forfeit: "
)

// Records is a folder that keeps each game in a numbered file.
type Records struct {
	folder string
	terms  string // a digest of all that the run was asked for
	run    string
	seed   uint64
	last   int // the number of a file
}

// OpenRecords opens a folder for a run. If one on the same terms was stopped there, c is made to go on with it.
func OpenRecords(folder, terms string, c *Config) (*Records, error) {
	r := &Records{folder: folder, terms: fmt.Sprintf("%.6x", sha256.Sum256([]byte(terms))), run: rand.Text()[:8]}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	runs := map[place]map[int]Game{}
	for _, file := range files {
		if p, g, ok := r.readGame(filepath.Join(folder, file.Name())); ok {
			if runs[p] == nil {
				runs[p] = map[int]Game{}
			}
			runs[p][g.Number] = g
		}
	}
	for p, games := range runs {
		if len(games) < c.Total() && len(games) > len(c.Earlier) {
			r.run = p.run
			c.Seed = p.seed
			c.Earlier = games
		}
	}
	r.seed = c.Seed
	return r, nil
}

type place struct {
	terms, run string
	seed       uint64
}

// readGame reads a file, and reports whether it is a whole game of some run on the same terms.
func (r *Records) readGame(path string) (p place, g Game, ok bool) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > game.MaxRecordSize {
		return p, g, false
	}
	data, _ := os.ReadFile(path)
	text := strings.ReplaceAll(string(data), "\r", "")
	start := strings.Index(text, "\n# arena ")
	_, err := fmt.Sscanf(text[max(0, start):], placeComment, &p.terms, &p.run, &p.seed, &g.Number)
	if err != nil || p.terms != r.terms {
		return p, g, false
	}
	record, err := game.ParseRecord(data, game.Rules{})
	_, forfeit, _ := strings.Cut(text, forfeitComment)
	g.Forfeit, _, _ = strings.Cut(forfeit, "\n")
	g.Record = record
	g.File = path
	return p, g, err == nil && record.Status() != game.Ongoing
}

// Keep writes a game to a new file, and returns its path. It passes over any that are there.
func (r *Records) Keep(g Game) (string, error) {
	var text strings.Builder
	text.WriteString(strings.TrimSuffix(g.Record.String(), "\n"))
	if g.Forfeit != "" {
		cause, _, _ := strings.Cut(g.Forfeit, "\n")
		text.WriteString(forfeitComment + cause)
	}
	fmt.Fprintf(&text, placeComment, r.terms, r.run, r.seed, g.Number)
	for m, notes := range g.Notes {
		for _, note := range notes {
			fmt.Fprintf(&text, "# %s wrote: %s\n", words.Mark(game.Mark(m)), note)
		}
	}
	for {
		r.last++
		path := filepath.Join(r.folder, fmt.Sprintf("%04d.txt", r.last))
		if err := writeNewFile(path, text.String()); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
	}
}

// writeNewFile fails with [fs.ErrExist] if the file is there.
func writeNewFile(path, content string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(content)
	return cmp.Or(err, file.Close())
}
