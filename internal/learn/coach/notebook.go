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
	edition = 3
	// worthKeeping is the time past which a review is not simply done again.
	worthKeeping = 200 * time.Millisecond
)

func (c *Coach) keyOf(r game.Record) string {
	played, _ := json.Marshal([]any{edition, r.Game.Start(), r.Game.Moves(), r.Status(), c.config.Time, c.config.Keypad, c.config.Aloud}) // nothing in it can fail
	return fmt.Sprintf("%x", sha256.Sum256(played))[:32]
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
	var notes []*Note
	if page, err := r.config.Notebook.Get(r.key); err != nil || json.Unmarshal(page, &notes) != nil || len(notes) != len(r.notes) {
		return
	}
	for i, n := range notes {
		if n == nil || n.Index != i || !n.fits(r.games[i], r.games[i+1]) {
			return
		}
		n.From, n.Text = r.games[i].Position(), text.Clean(n.Text)
	}
	r.notes, r.sought, r.turn = notes, true, slices.IndexFunc(notes, func(n *Note) bool { return n.TurningPoint })
}

func (n *Note) fits(before, after game.Game) bool {
	legal, p, err := before.Position().LegalMoves(), after.Position(), error(nil)
	for _, c := range n.Refutation {
		if p, err = p.Play(c); err != nil {
			return false
		}
	}
	return n.Cell == after.LastMove() && n.Estimate >= 0 && n.Estimate <= 1 && (n.Suggested == 0 || slices.Contains(legal, n.Suggested)) &&
		!slices.ContainsFunc(n.Better, func(c game.Cell) bool { return !slices.Contains(legal, c) })
}
