package coach

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/text"
)

// A Notebook keeps reviews from one run to the next. Nothing depends on it: a page that is lost or
// damaged is worked out again.
type Notebook interface {
	Get(name string) ([]byte, error)
	Put(name string, data []byte) error
}

const (
	// edition changes when the engine or the wording does, so that old pages are left unread.
	edition = 4
	// worthKeeping is the time past which a review is not simply done again.
	worthKeeping = 200 * time.Millisecond
)

// keyOf names a review's page by all that the review depends on.
func (c *Coach) keyOf(r game.Record) string {
	naming := c.config.Naming
	facts := []any{edition, r.Game.Start(), r.Game.Moves(), r.Status(), c.config.Time, naming.Keypad, naming.Aloud}
	data, _ := json.Marshal(facts) // nothing in it can fail
	return fmt.Sprintf("%x", sha256.Sum256(data))[:32]
}

func (r *review) keep() {
	if r.config.Notebook != nil && r.spent >= worthKeeping {
		page, _ := json.Marshal(r.notes)
		_ = r.config.Notebook.Put(r.key, page)
		r.spent = 0
	}
}

// recall takes the notes from the notebook, if it has them whole and they fit the game.
func (r *review) recall() {
	if r.config.Notebook == nil {
		return
	}
	page, err := r.config.Notebook.Get(r.key)
	if err != nil {
		return
	}
	var notes []*Note
	if err := json.Unmarshal(page, &notes); err != nil || len(notes) != len(r.notes) {
		return
	}
	for i, n := range notes {
		if n == nil || n.Index != i || !n.fits(r.games[i], r.games[i+1]) {
			return
		}
		n.From = r.games[i].Position()
		n.Text = text.Clean(n.Text)
	}
	r.notes = notes
	r.sought = true
	r.turn = slices.IndexFunc(notes, func(n *Note) bool { return n.TurningPoint })
}

// fits reports whether n could be the note on the move between two games.
func (n *Note) fits(before, after game.Game) bool {
	legal := before.Position().LegalMoves()
	illegal := func(c game.Cell) bool { return !slices.Contains(legal, c) }
	switch {
	case n.Cell != after.LastMove():
		return false
	case n.Estimate < 0 || n.Estimate > 1:
		return false
	case n.Suggested != 0 && illegal(n.Suggested):
		return false
	case slices.ContainsFunc(n.Better, illegal):
		return false
	}
	return playable(after.Position(), n.Refutation)
}

// playable reports whether the moves can be made from p, one after another.
func playable(p game.Position, moves []game.Cell) bool {
	for _, c := range moves {
		next, err := p.Play(c)
		if err != nil {
			return false
		}
		p = next
	}
	return true
}
