package game_test

import (
	"maps"
	"testing"

	"tictactoe.example/ttt.git/game"
)

// walk plays every 3x3 game, and returns the positions met and the endings.
func walk(t *testing.T) (positions map[game.Position]bool, games map[game.Status]int) {
	t.Helper()
	positions, games = map[game.Position]bool{}, map[game.Status]int{}
	var visit func(game.Position)
	visit = func(p game.Position) {
		positions[p] = true
		if p.Over() {
			games[p.Status()]++
		}
		for _, c := range p.LegalMoves() {
			next, err := p.Play(c)
			if err != nil {
				t.Fatal(err)
			}
			visit(next)
		}
	}
	visit(game.Position{})
	return positions, games
}

func TestPublishedCounts(t *testing.T) {
	positions, games := walk(t)
	final := 0
	for p := range positions {
		if p.Over() {
			final++
		}
	}
	if len(positions) != 5478 || final != 958 {
		t.Errorf("%d positions and %d final ones, want 5478 and 958", len(positions), final)
	}
	want := map[game.Status]int{game.XWins: 131184, game.OWins: 77904, game.Draw: 46080}
	if !maps.Equal(games, want) {
		t.Errorf("games = %v, want %v", games, want)
	}
}

func TestParsingAcceptsExactlyTheReachableBoards(t *testing.T) {
	reachable, _ := walk(t)
	accepted := 0
	for code := range 19683 { // 3 to the power 9
		text := make([]byte, 9)
		for i := range text {
			text[i], code = ".xo"[code%3], code/3
		}
		if p, err := game.ParsePosition(string(text), 0, false); err == nil {
			accepted++
			if !reachable[p] {
				t.Errorf("accepted %s, which no game reaches", p)
			}
		}
	}
	if accepted != len(reachable) {
		t.Errorf("accepted %d boards, want %d", accepted, len(reachable))
	}
}
