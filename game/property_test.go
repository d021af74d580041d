package game_test

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tictactoe.example/ttt.git/game"
)

func TestMain(m *testing.M) {
	// A fixed seed, which -rapid.seed on the command line still overrides.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func drawRules(t *rapid.T) game.Rules {
	if rapid.IntRange(0, 2).Draw(t, "kind") == 2 {
		return rapid.SampledFrom(game.Variants()).Draw(t, "variant")
	}
	w, h := rapid.IntRange(3, 20).Draw(t, "width"), rapid.IntRange(3, 20).Draw(t, "height")
	rules, err := game.NewRules(w, h, rapid.IntRange(3, max(w, h)).Draw(t, "line"), rapid.Bool().Draw(t, "misere"))
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// referee judges a grid in the slowest and plainest way.
func referee(rules game.Rules, grid []game.Mark) (game.Status, []game.Cell) {
	if rules.Start().Groups() != nil {
		return refereeUltimate(rules, grid)
	}
	w, h, k := rules.Width(), rules.Height(), rules.Line()
	var cells []game.Cell
	for i, mark := range grid {
		if mark == game.None {
			continue
		}
		hasMark := func(x, y int) bool { return x < w && y >= 0 && y < h && grid[y*w+x] == mark }
		for _, d := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
			var run []game.Cell
			for x, y := i%w, i/w; hasMark(x, y); x, y = x+d[0], y+d[1] {
				run = append(run, game.Cell(y*w+x+1))
			}
			if len(run) >= k {
				cells = append(cells, run...)
			}
		}
	}
	slices.Sort(cells)
	switch {
	case cells != nil && (grid[cells[0]-1] == game.X) != rules.Misere():
		return game.XWins, slices.Compact(cells)
	case cells != nil:
		return game.OWins, slices.Compact(cells)
	case slices.Contains(grid, game.None):
		return game.Ongoing, nil
	}
	return game.Draw, nil
}

// refereeUltimate has the referee judge each small board, and then the board of their winners.
func refereeUltimate(rules game.Rules, grid []game.Mark) (game.Status, []game.Cell) {
	var lines [9][]game.Cell
	winners, count := make([]game.Mark, 9), map[game.Status]int{}
	for board := range winners {
		at := func(tile int) game.Cell { return rules.CellAt(board%3*3+tile%3, board/3*3+tile/3) }
		small := make([]game.Mark, 9)
		for tile := range small {
			small[tile] = grid[at(tile)-1]
		}
		status, tiles := referee(game.Rules{}, small)
		for _, tile := range tiles {
			lines[board] = append(lines[board], at(int(tile)-1))
		}
		winners[board] = status.Winner()
		count[status]++
	}
	status, boards := referee(game.Rules{}, winners)
	var cells []game.Cell
	for _, board := range boards {
		cells = append(cells, lines[board-1]...)
	}
	switch lead := count[game.XWins] - count[game.OWins]; {
	case cells != nil:
		return status, slices.Sorted(slices.Values(cells))
	case count[game.Ongoing] > 0:
		return game.Ongoing, nil
	case rules.Variant() == "ultimate" || lead == 0:
		return game.Draw, nil
	case lead > 0:
		return game.XWins, nil
	}
	return game.OWins, nil
}

func TestRandomGames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		g, grid := game.NewGame(rules.Start()), make([]game.Mark, rules.Cells())
		dead := false
		for mover := game.X; g.Status() == game.Ongoing; mover = mover.Other() {
			before := g.Position()
			c := rapid.SampledFrom(before.LegalMoves()).Draw(t, "move")
			if before.Turn() != mover || !before.Free(c) || grid[c-1] != game.None {
				t.Fatalf("%s: %s to move, on %d", before, before.Turn(), c)
			}
			if back, err := rules.ParseCell(rules.CellName(c)); back != c {
				t.Fatalf("cell %d came back as %d, %v", c, back, err)
			}
			g, _ = g.Play(c)
			grid[c-1] = mover
			if before.Vanishes() != 0 {
				grid[before.Vanishes()-1] = game.None
			}

			p := g.Position()
			if status, cells := referee(rules, grid); p.Status() != status || !slices.Equal(p.WinningCells(), cells) {
				t.Fatalf("%s: %s %v, the referee says %s %v", p, p.Status(), p.WinningCells(), status, cells)
			}
			if back, err := rules.ParsePosition(p.String()); back != p {
				t.Fatalf("%s came back as %s, %v", p, back, err)
			}
			undone, _ := g.Undo()
			if redone, _ := undone.Redo(); undone.Position() != before || redone.Position() != p {
				t.Fatalf("%s: undo gave %s, and redo %s", p, undone.Position(), redone.Position())
			}
			dead = dead || p.Dead()
		}
		if dead && g.Position().Status() != game.Draw {
			t.Fatalf("a dead game ended as %s", g.Position())
		}
		for range rapid.IntRange(0, 5).Draw(t, "undone") {
			g, _ = g.Undo()
		}
		record := game.Record{Game: g}
		if back, err := game.ParseRecord([]byte(record.String()), game.Rules{}); !reflect.DeepEqual(back.Game, g) {
			t.Fatalf("%s came back as %s, %v", record, back, err)
		}
		throughJSON(t, rules)
		throughJSON(t, g.Position())
		date := time.Unix(1e9, 1).UTC()
		throughJSON(t, game.Record{X: " a\nb", Date: date, Game: g, Ending: game.OResigned, Practice: true})
		throughJSON(t, game.Record{Game: game.NewGame(g.Position())})
	})
}

func TestDeadMeansThatNoPlayMakesALine(t *testing.T) {
	var lineAhead func(game.Position) bool
	lineAhead = func(p game.Position) bool {
		return p.Winner() != game.None || slices.ContainsFunc(p.LegalMoves(), func(c game.Cell) bool {
			next, _ := p.Play(c)
			return lineAhead(next)
		})
	}
	positions, _ := walk(t)
	for p := range positions {
		if want := !p.Over() && !lineAhead(p); p.Dead() != want {
			t.Errorf("%s: Dead() = %v", p, p.Dead())
		}
	}
}

func throughJSON[T any](t interface{ Fatalf(string, ...any) }, value T) {
	var back T
	data, err := json.Marshal(value)
	err = errors.Join(err, json.Unmarshal(data, &back))
	if err != nil || !reflect.DeepEqual(back, value) {
		t.Fatalf("%v came back through %s as %v, %v", value, data, back, err)
	}
}
