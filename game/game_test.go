package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/game"
)

func play(t *testing.T, rules game.Rules, moves ...game.Cell) game.Game {
	t.Helper()
	g := game.NewGame(rules.Start())
	for _, c := range moves {
		next, err := g.Play(c)
		if err != nil {
			t.Fatal(err)
		}
		g = next
	}
	return g
}

func TestEndings(t *testing.T) {
	big, _ := game.NewRules(15, 15, 5, false)
	misere, _ := game.NewRules(3, 3, 3, true)
	for name, tc := range map[string]struct {
		rules game.Rules
		moves []game.Cell
		want  game.Status
	}{
		"a win on the last tile is no draw": {game.Rules{}, []game.Cell{1, 2, 4, 3, 6, 5, 8, 9, 7}, game.XWins},
		"a full board with no line":         {game.Rules{}, []game.Cell{1, 2, 3, 5, 4, 6, 8, 7, 9}, game.Draw},
		"a line does not wrap":              {big, []game.Cell{13, 100, 14, 102, 15, 104, 16, 130, 17}, game.Ongoing},
		"a longer line counts":              {big, []game.Cell{1, 100, 2, 102, 3, 104, 5, 130, 6, 132, 4}, game.XWins},
		"in misère a line loses":            {misere, []game.Cell{1, 4, 2, 5, 3}, game.OWins},
	} {
		if got := play(t, tc.rules, tc.moves...).Position().Status(); got != tc.want {
			t.Errorf("%s: %s, want %s", name, got, tc.want)
		}
	}
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	open, won := play(t, game.Rules{}, 5), play(t, game.Rules{}, 1, 4, 2, 5, 3)
	for _, tc := range []struct {
		game game.Game
		cell game.Cell
		want error
	}{
		{open, 5, game.ErrTaken},
		{open, 0, game.ErrNoSuchCell},
		{open, 10, game.ErrNoSuchCell},
		{open, -70, game.ErrNoSuchCell},
		{won, 6, game.ErrOver},
	} {
		after, err := tc.game.Play(tc.cell)
		if !errors.Is(err, tc.want) || after.Position() != tc.game.Position() {
			t.Errorf("playing %d on %s: %s, %v; want %v", tc.cell, tc.game.Position(), after.Position(), err, tc.want)
		}
	}
}

func TestACopyOfAGameIsASnapshot(t *testing.T) {
	first := play(t, game.Rules{}, 5, 1, 9)
	second, _ := first.Undo()
	second, _ = second.Play(3)
	if !slices.Equal(first.Moves(), []game.Cell{5, 1, 9}) || !slices.Equal(second.Moves(), []game.Cell{5, 1, 3}) {
		t.Errorf("moves are %v and %v", first.Moves(), second.Moves())
	}
	if _, ok := second.Redo(); ok {
		t.Error("a new move left something to redo")
	}
}

func TestRules(t *testing.T) {
	for board, line := range map[string]int{"3x3": 3, "7 X 4": 4, "15×15": 5} {
		if rules, err := game.ParseRules(board, 0, false); err != nil || rules.Line() != line {
			t.Errorf("%q: line %d, %v; want %d", board, rules.Line(), err, line)
		}
	}
	refused := map[string]int{"2x3": 0, "21x3": 0, "259x3": 0, "four": 0, "": 0, "3x3": 4, "5x5": 2, "5x4": -1}
	for board, line := range refused {
		if _, err := game.ParseRules(board, line, false); !errors.Is(err, game.ErrRules) {
			t.Errorf("%q with line %d: %v", board, line, err)
		}
	}
	if rules, _ := game.NewRules(3, 3, 0, false); rules != (game.Rules{}) {
		t.Error("the zero Rules is not the 3x3 game")
	}
}

func TestHowToPlayHasTheGoalAndEachGamesOwnRules(t *testing.T) {
	for rules, ending := range map[game.Rules]string{
		{}:                              "A fork makes two ways to win at once.",
		variant(t, "ultimate"):          "whoever is sent there may play in any open one.",
		variant(t, "ultimate-majority"): "whoever is sent there may play in any open one.",
		variant(t, "vanishing"):         "The same position for the third time is a draw.",
	} {
		if got := rules.HowToPlay(); !strings.Contains(got, rules.Goal()) || !strings.HasSuffix(got, ending) {
			t.Errorf("%s: %s", rules, got)
		}
	}
}
