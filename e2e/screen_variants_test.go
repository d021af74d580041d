//go:build unix

package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/game"
)

// digitsFor returns the keys that play a cell: its tile, after its board if the choice is free.
func digitsFor(p game.Position, c game.Cell) string {
	keys, active := fmt.Sprint(c), 0
	if p.Rules().Cells() > 9 {
		keys = p.Rules().CellName(c) + enter
	}
	for i, g := range p.Groups() {
		if tile := slices.Index(g.Cells, c); tile >= 0 {
			keys = fmt.Sprintf("%d%d", i+1, tile+1)
		}
		if g.Active {
			active++
		}
	}
	if active == 1 {
		return keys[1:]
	}
	return keys
}

func TestVariantsByDigitsInFullScreen(t *testing.T) {
	t.Parallel()
	eachVariant(t, func(t *testing.T, rules game.Rules, moves []game.Cell) {
		term, p := annAndBob(t, 80, 24, "--variant", rules.Variant()), rules.Start()
		for _, c := range moves {
			term.press(digitsFor(p, c))
			p, _ = p.Play(c)
		}
		term.see("Ann wins")
		term.press("u")
		term.see("Ann is to move")
	})
}

func TestUltimatesCursorKeepsToThePlayableCells(t *testing.T) {
	t.Parallel()
	term := annAndBob(t, 80, 24, "--variant", "ultimate")
	term.press("53")
	term.see("O must play in board 3", "h2 sends X to board 5")
	term.press(left + left + left + down + down + down)
	term.see("g3 sends X to board 7")
	term.press(enter)
	term.see("X must play in board 7")
}

func TestADrawAtVanishingIsConfirmed(t *testing.T) {
	t.Parallel()
	term := annAndBob(t, 80, 24, "--variant", "vanishing")
	term.press("159287d")
	term.see("mark on 1 vanishes", "Press d again")
	term.press("d")
	term.see("It's a draw!")
}

// panel returns the words beside the board as one line, however they are wrapped.
func (term *terminal) panel() string {
	var words []string
	left := 0
	for line := range strings.Lines(term.text()) {
		if before, _, found := strings.Cut(line, "Tic Tac Toe"); found {
			left = len([]rune(before))
		}
		words = append(words, strings.Fields(string([]rune(line)[min(left, len([]rune(line))):]))...)
	}
	return strings.Join(words, " ")
}

func TestADigitPlaysTheCellThatShowsItAsARank(t *testing.T) {
	t.Parallel()
	term := annAndBob(t, 80, 24, "--variant", "ultimate", "--moves", "e5 d6", "--time", "200ms")
	term.press(ctrl("e"))
	term.see("1 looks best")
	best := regexp.MustCompile(`Expected: X (\w+)`).FindStringSubmatch(term.panel())
	if best == nil {
		t.Fatal(term.text())
	}
	term.press("1" + ctrl("e"))
	term.see("Ann played " + best[1])
}
