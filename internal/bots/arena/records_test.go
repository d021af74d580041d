package arena

import (
	"os"
	"path/filepath"
	"testing"

	"tictactoe.example/ttt.git/internal/play/match"
)

// stoppedRun is a record as a run on the terms "any" keeps it. It must always be gone on from.
const stoppedRun = `tictactoe record 1
X: computer:program:bot.py
O: computer:easy
Board: 3x3
Line: 3
Result: o_wins by resignation
Moves: b2 a1
# forfeit: bot.py forfeits: it flooded its output.
# arena d6a7cd2a7371 run ABCDEFGH seed 7 game 2
# X wrote: thinking
`

func TestAStoppedRunIsFoundByItsTerms(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "0001.txt"), []byte(stoppedRun), 0o600); err != nil {
		t.Fatal(err)
	}
	for terms, goesOn := range map[string]bool{"any": true, "other": false} {
		c := Config{Players: make([]match.Player, 2), Games: 4}
		_, err := OpenRecords(folder, terms, &c)
		g := c.Earlier[2]
		if found := c.Seed == 7 && g.Record.Game.Ply() == 2 && g.Forfeit != ""; err != nil || found != goesOn {
			t.Errorf("%s: %+v, %v", terms, c, err)
		}
	}
}
