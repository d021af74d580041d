package game_test

import (
	"errors"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/game"
)

func TestVanishingCounts(t *testing.T) {
	t.Parallel()
	rules := variant(t, "vanishing")
	queue := []game.Position{rules.Start()}
	seen := map[game.Position]bool{rules.Start(): true}
	won := 0
	for ; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if p.Over() {
			won++
		}
		if back, err := rules.ParsePosition(p.String()); back != p {
			t.Fatalf("%s came back as %s, %v", p, back, err)
		}
		for _, c := range p.LegalMoves() {
			if next, _ := p.Play(c); !seen[next] {
				queue = append(queue, next)
				seen[next] = true
			}
		}
	}
	if len(seen) != 128_170 || won != 12_096 {
		t.Errorf("%d positions, of which %d are won", len(seen), won)
	}
}

func TestTheOldestMarkGoes(t *testing.T) {
	before := played(t, "vanishing", "1 5 9 2 8 7").Position()
	if _, err := before.Play(1); before.Vanishes() != 1 || !errors.Is(err, game.ErrTaken) {
		t.Errorf("%d goes next, and playing there gives %v", before.Vanishes(), err)
	}
	if p, _ := before.Play(3); p.String() != ".ox/.o./oxx@b2,c3,b1,b3,a3,c1" || p.Turn() != game.O {
		t.Errorf("%s, with %s to move", p, p.Turn())
	}
	if p := played(t, "vanishing", "1 4 2 5 9 7 3").Position(); p.Over() {
		t.Errorf("the mark that went made a line: %s", p)
	}
}

func TestTheThirdTimeIsADraw(t *testing.T) {
	const round = "1 2 3 4 6 7 8 9 "
	g := played(t, "vanishing", round+round+"1 2 3 4 6")
	if g.Status() != game.Ongoing {
		t.Fatalf("over too soon: %v", g.Moves())
	}
	g, _ = g.Play(7)
	r := game.Record{Game: g}
	if r.Status() != game.Draw || r.EndedBy() != game.ByRepetition || g.Position().Over() || g.Ply() != 22 {
		t.Errorf("%s by %q, after %d moves", r.Status(), r.EndedBy(), g.Ply())
	}
	if _, err := g.Play(8); !errors.Is(err, game.ErrOver) {
		t.Errorf("one more move gives %v", err)
	}
	back, err := game.ParseRecord([]byte(r.String()), game.Rules{})
	if err != nil || back.EndedBy() != game.ByRepetition {
		t.Errorf("%v:\n%s", err, r)
	}
	g, _ = g.Undo()
	if g.Status() != game.Ongoing {
		t.Error("undo left it drawn")
	}
}

func TestVanishingPositionsThatAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"x../.o./...":                   "all 2 marks from the oldest",
		"x../.o./...@a1,a1":             "twice",
		"x../.o./...@a1,c3":             "not one of the marks",
		"x../.o./...@b2,a1":             "take turns",
		"xxx/oo./..o@a1,a2,b1,b2,c1,c3": "after a line",
		"xox/oxo/x..@a1":                "more than three",
	} {
		if _, err := variant(t, "vanishing").ParsePosition(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
}
