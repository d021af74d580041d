package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tictactoe.example/ttt.git/game"
)

func record(t *testing.T, text string) game.Record {
	t.Helper()
	r, err := game.ParseRecord([]byte(text), game.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func save(t *testing.T, s *Saver, text string) (copied bool) {
	t.Helper()
	copied, err := s.Save(record(t, text))
	if err != nil {
		t.Error(err)
	}
	return copied
}

func put(t *testing.T, s Store, id, text string) {
	t.Helper()
	if err := writeFile(s.path(id), []byte(text)); err != nil {
		t.Fatal(err)
	}
}

// Every release must open this file, whole. Never change it.
func TestVersion1(t *testing.T) {
	text, err := os.ReadFile("testdata/version1.txt")
	if err != nil {
		t.Fatal(err)
	}
	s := Store{t.TempDir()}
	put(t, s, "old", string(text))
	g, err := s.Find("old")
	if err != nil {
		t.Fatal(err)
	}
	r := g.Record
	start, _ := game.ParsePosition("x..../...../...../....o", 3, true)
	if r.X != `# 5 1 9 "Ann": ../../x` || r.O != "computer:hard" {
		t.Errorf("the players are %q and %q", r.X, r.O)
	}
	if !r.Date.Equal(time.Date(2026, 12, 25, 10, 30, 0, 250e6, time.UTC)) {
		t.Errorf("the date is %v", r.Date)
	}
	if !slices.Equal(r.Game.Moves(), []game.Cell{8, 7, 4}) || !slices.Equal(r.Game.Undone(), []game.Cell{16, 5}) {
		t.Errorf("the moves are %v, with %v undone", r.Game.Moves(), r.Game.Undone())
	}
	if r.Game.Start() != start || !r.Practice || r.Ending != game.OResigned {
		t.Errorf("read as\n%s", r)
	}
}

// Every release must open this file, whole. Never change it.
func TestVersion2(t *testing.T) {
	text, err := os.ReadFile("testdata/version2.txt")
	if err != nil {
		t.Fatal(err)
	}
	s := Store{t.TempDir()}
	put(t, s, "old", string(text))
	g, err := s.Find("old")
	if err != nil {
		t.Fatal(err)
	}
	r := g.Record
	if r.String() != string(text) {
		t.Errorf("written again as\n%s", r)
	}
	if r.Game.Start().Rules().Variant() != "ultimate-majority" || r.Game.Ply() != 5 || r.Ending != game.OResigned {
		t.Errorf("read as\n%s", r)
	}
}

func TestAGameWithNoMoveLeavesNothing(t *testing.T) {
	s := Store{t.TempDir()}
	save(t, s.Saver(nil), "X: Ann\nMoves:")
	if entries, _ := os.ReadDir(s.dir); len(entries) > 0 {
		t.Errorf("left %v", entries)
	}
}

func TestTwoProgramsOnOneGameKeepBothLines(t *testing.T) {
	s := Store{t.TempDir()}
	save(t, s.Saver(nil), "5")
	opened := s.Last()
	var programs sync.WaitGroup
	for _, moves := range []string{"5 1", "5 2", "5 3", "5 4", "5 6", "5 7", "5 8", "5 9"} {
		programs.Go(func() { save(t, s.Saver(opened), moves) })
	}
	programs.Wait()
	games, _ := s.List()
	replies := map[game.Cell]bool{}
	counted := 0
	for _, g := range games {
		replies[g.Record.Game.LastMove()] = true
		if !g.Record.Practice {
			counted++
		}
	}
	if len(games) != 8 || len(replies) != 8 || counted != 1 {
		t.Errorf("%d games with the replies %v, of which %d count", len(games), replies, counted)
	}
}

func TestDamagedFilesAreNamedSkippedAndKept(t *testing.T) {
	s := Store{t.TempDir()}
	whole := record(t, "X: Ann\n1 4 2 5 3").String()
	damaged := map[string]string{
		"empty":    "",
		"noise":    "\x00\x01\xff",
		"illegal":  "5 5",
		"newer":    "tictactoe record 3\nMoves: 5",
		"huge":     strings.Repeat("#", 2<<20) + "\n5",
		"cut":      whole[:len(whole)-4],
		"no moves": strings.Split(whole, "Result")[0],
	}
	for id, text := range damaged {
		put(t, s, id, text)
	}
	put(t, s, "whole", whole)
	games, faults := s.List()
	if len(games) != 1 || len(faults) != len(damaged) {
		t.Fatalf("%d games, and the faults %v", len(games), faults)
	}
	told := errors.Join(faults...).Error()
	for id, text := range damaged {
		kept, _ := os.ReadFile(s.path(id))
		if string(kept) != text || !strings.Contains(told, id+".txt") {
			t.Errorf("%s was changed or not named: %v", id, faults)
		}
	}
	if _, err := s.Find("newer"); !errors.Is(err, game.ErrVersion) {
		t.Errorf("a newer format: %v", err)
	}
}

func TestIDs(t *testing.T) {
	s := Store{t.TempDir()}
	for _, id := range []string{"ab", "abc1", "abd2", filepath.Join("..", "outside")} {
		put(t, s, id, "5")
	}
	for prefix, want := range map[string]string{"ab": "ab", "ABC": "abc1", "a": "", "": "", "x": "", "../outside": ""} {
		if id, err := s.resolve(prefix); id != want || (err == nil) != (want != "") {
			t.Errorf("%q: %q, %v; want %q", prefix, id, err, want)
		}
	}
}

func TestTheLastGameDoesNotGoByTheClock(t *testing.T) {
	s := Store{t.TempDir()}
	put(t, s, "future", "Date: 2999-01-01\n9")
	first := s.Saver(nil)
	save(t, first, "1")
	save(t, s.Saver(nil), "2")
	save(t, first, "1 3")
	var order []game.Cell
	games, _ := s.List()
	for _, g := range games {
		order = append(order, g.Record.Game.LastMove())
	}
	if !slices.Equal(order, []game.Cell{3, 2, 9}) || s.Last().ID != games[0].ID {
		t.Errorf("the games end on %v, and the last is %v", order, s.Last())
	}
}

// Both players save each state of a game with takebacks, and each lags behind the other at times.
func TestTwoProgramsSaveOneGameByLink(t *testing.T) {
	states := []string{"5", "5 1", "5", "5 2", "5 2 1", "5 2 1 3", "5 2 1 3 9"}
	for _, order := range [][]int{{0, 1, 2, 3, 1, 2, 4, 5, 6, 3}, {6, 0, 1}, {0, 3, 1, 6, 6}} {
		s := Store{t.TempDir()}
		for _, version := range order {
			if err := s.SaveLinked("room", 0, version, record(t, states[version])); err != nil {
				t.Fatal(err)
			}
		}
		if games, _ := s.List(); len(games) != 1 || games[0].Record.Status() != game.XWins {
			t.Errorf("in the order %v: %v", order, games)
		}
	}
}
