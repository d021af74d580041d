package match

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"tictactoe.example/ttt.git/game"
)

func sitting(t *testing.T, x, o string) State {
	t.Helper()
	px, errX := ParsePlayer(x)
	po, errO := ParsePlayer(o)
	if err := errors.Join(errX, errO); err != nil {
		t.Fatal(err)
	}
	return New(px, po, game.Position{})
}

// action reads a tile or a verb.
func action(word string) Action {
	if c, err := (game.Rules{}).ParseCell(word); err == nil {
		return Action{Verb: Move, Cell: c}
	}
	return Action{Verb: Verb(word)}
}

func apply(t *testing.T, s State, words string) State {
	t.Helper()
	for word := range strings.FieldsSeq(words) {
		var err error
		s, err = s.Apply(game.None, action(word))
		if err != nil {
			t.Fatalf("%s: %v", word, err)
		}
	}
	return s
}

func TestActions(t *testing.T) {
	type outcome struct {
		board, x string
		status   game.Status
		score    Score
	}
	for words, want := range map[string]outcome{
		"1 4 2 5 3":                   {"xxx/oo./...", "ann", game.XWins, Score{X: 1}},
		"1 4 2 5 3 rematch":           {".../.../...", "bob", game.Ongoing, Score{O: 1}},
		"1 4 2 5 3 undo redo":         {"xxx/oo./...", "ann", game.XWins, Score{X: 1}},
		"1 4 2 5 3 undo 9 6":          {"xx./ooo/..x", "ann", game.OWins, Score{X: 1}},
		"5 1 undo undo redo":          {".../.x./...", "ann", game.Ongoing, Score{}},
		"1 2 3 5 4 7 8 9 draw":        {"xox/xo./oxo", "ann", game.Draw, Score{Draws: 1}},
		"5 resign":                    {".../.x./...", "ann", game.XWins, Score{X: 1}},
		"5 resign undo":               {".../.x./...", "ann", game.Ongoing, Score{X: 1}},
		"resign rematch 5 resign":     {".../.x./...", "bob", game.XWins, Score{X: 2}},
		"1 2 3 5 4 6 8 7 9 rematch 5": {".../.x./...", "bob", game.Ongoing, Score{Draws: 1}},
	} {
		s := apply(t, sitting(t, "ann", "bob"), words)
		got := outcome{s.Position().String(), s.Name(game.X), s.Record.Status(), s.Score}
		if got != want {
			t.Errorf("%s: %v, want %v", words, got, want)
		}
	}
}

func TestRefusedActionsChangeNothing(t *testing.T) {
	for _, tc := range []struct {
		before, word string
		want         error
	}{
		{"", "undo", errNoUndo},
		{"5 undo 1", "redo", errNoRedo},
		{"5", "5", game.ErrTaken},
		{"5", "draw", errLineLeft},
		{"", "retry", errNoUndo},
		{"5", "rematch", errNotOver},
		{"1 4 2 5 3", "6", game.ErrOver},
		{"1 4 2 5 3", "resign", game.ErrOver},
		{"5 1 undo resign", "redo", game.ErrOver},
	} {
		s := apply(t, sitting(t, "ann", "bob"), tc.before)
		after, err := s.Apply(game.None, action(tc.word))
		unchanged := after.Version == s.Version && after.Position() == s.Position() && after.Score == s.Score
		if !errors.Is(err, tc.want) || !unchanged {
			t.Errorf("%s, then %s: %v, want %v", tc.before, tc.word, err, tc.want)
		}
	}
}

func TestPlayersAlwaysHaveTwoNames(t *testing.T) {
	long := strings.Repeat("é", MaxName)
	numbered := long[:72] + " (2)"
	for _, names := range [][2]string{{"", ""}, {"sam", "SAM"}, {"Player 2", ""}, {long, long}, {numbered, numbered}} {
		s := sitting(t, names[0], names[1])
		x, o := s.Name(game.X), s.Name(game.O)
		if x == "" || o == "" || strings.EqualFold(x, o) || utf8.RuneCountInString(o) > MaxName {
			t.Errorf("%q became %q and %q", names, x, o)
		}
	}
	if _, err := ParsePlayer(long + "a"); !errors.Is(err, ErrLongName) {
		t.Errorf("a long name: %v", err)
	}
}

func TestPlayingOnFromAMistakeIsPractice(t *testing.T) {
	s, err := apply(t, sitting(t, "ann", "bob"), "1 4 2 5 3").Apply(game.None, Action{Verb: Retry, Moves: 3})
	s = apply(t, s, "3 9 5 8 6")
	if err != nil || !s.Record.Practice || s.Record.Status() != game.OWins || s.Score != (Score{X: 1}) {
		t.Errorf("%v, %v:\n%s", err, s.Score, s.Record)
	}
}

func TestAskingForARematchLeavesTheGameCounted(t *testing.T) {
	s, err := apply(t, sitting(t, "ann", "bob"), "1 4 2 5 3").Apply(game.O, Action{Verb: Rematch})
	if err != nil || s.Offer != (Offer{Rematch, game.O, s.Rules()}) || s.Record.Practice {
		t.Errorf("%v, %v:\n%s", err, s.Offer, s.Record)
	}
}
