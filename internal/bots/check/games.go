package check

import (
	"context"
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"

	"tictactoe.example/ttt.git/game"
)

// This file checks a game for two people. A program tells a win by three cells, so it is given games in which each
// mark comes to hold every three: those that are a line, and those that are not.

// A shownCase is something that a game may show: a mark that holds some cells, as bits, and how the game then stands.
type shownCase struct {
	mark   game.Mark
	cells  uint16
	status game.Status
	full   bool
}

func casesOf(g game.Game) (cases []shownCase) {
	var held [game.O + 1]uint16
	so := newGame()
	for _, c := range g.Moves() {
		mover := so.Position().Turn()
		so = after(so, c)
		held[mover] |= 1 << c
		for cells := held[mover]; cells > 0 && so.Status() == game.Ongoing; cells = (cells - 1) & held[mover] {
			if bits.OnesCount16(cells) == 3 {
				cases = append(cases, shownCase{mark: mover, cells: cells})
			}
		}
	}
	ending := shownCase{status: g.Status(), full: g.Position().Full()}
	for _, c := range g.Position().WinningCells() {
		ending.cells |= 1 << c
	}
	return append(cases, ending)
}

// someGames returns many whole games, the shortest first. They are always the same.
func someGames() []game.Game {
	const many = 20_000
	chance := rand.New(rand.NewPCG(1, 1))
	games := make([]game.Game, many)
	for i := range games {
		for games[i] = newGame(); games[i].Status() == game.Ongoing; {
			legal := games[i].Position().LegalMoves()
			games[i] = after(games[i], legal[chance.IntN(len(legal))])
		}
	}
	slices.SortStableFunc(games, func(a, b game.Game) int { return a.Ply() - b.Ply() })
	return games
}

// coveringGames returns a shortest game for each way to end, and then as few more as will show the other cases.
func coveringGames() (chosen []game.Game) {
	games := someGames()
	cases := make([][]shownCase, len(games))
	shown := map[shownCase]bool{}
	choose := func(i int) {
		chosen = append(chosen, games[i])
		for _, c := range cases[i] {
			shown[c] = true
		}
	}
	for i, g := range games {
		cases[i] = casesOf(g)
		if ending := cases[i][len(cases[i])-1]; !shown[ending] && bits.OnesCount16(ending.cells) <= 3 {
			choose(i)
		}
	}
	for _, wanted := range []int{8, 4, 2, 1} {
		for i := range games {
			fresh := map[shownCase]bool{}
			for _, c := range cases[i][:len(cases[i])-1] {
				fresh[c] = true
			}
			maps.DeleteFunc(fresh, func(c shownCase, _ bool) bool { return shown[c] })
			if len(fresh) >= wanted {
				choose(i)
			}
		}
	}
	return chosen
}

// shorterGames returns the shortest games in which the last mover comes to hold any three of their cells.
func shorterGames(g game.Game) (games []game.Game) {
	var own, others []game.Cell
	for i, c := range slices.Backward(g.Moves()) {
		if i%2 != g.Ply()%2 {
			own = append(own, c)
		} else {
			others = append(others, c)
		}
	}
	for i := 1; i < len(own) && len(own) > 3; i++ {
		for _, third := range own[i+1:] {
			moves := []game.Cell{others[0], own[i], others[1], third, others[2], own[0]}
			short := newGame()
			for _, c := range moves[g.Ply()%2:] {
				short = after(short, c)
			}
			games = append(games, short)
		}
	}
	return games
}

func (c *checker) playBothSides(ctx context.Context) error {
	return each(ctx, coveringGames(), func(ctx context.Context, g game.Game) error {
		reached, err := c.playThrough(ctx, g)
		if err != nil || reached.Status() != game.Ongoing {
			return err
		}
		for _, short := range shorterGames(reached) {
			if _, err := c.playThrough(ctx, short); err != nil {
				return err
			}
		}
		return nil
	})
}

// playThrough enters the moves of a game, and returns it as far as it went.
func (c *checker) playThrough(ctx context.Context, g game.Game) (reached game.Game, err error) {
	if c.hangs() {
		return g, nil
	}
	err = c.sit(ctx, func(s *sitting) error {
		if s.game.Ply() > 0 {
			return s.last().doubt("it showed a mark before the first move, but has no computer")
		}
		for _, cell := range g.Moves() {
			if c.hangs() {
				break
			}
			err := s.move(ctx, cell)
			reached = s.game
			if err != nil || s.isOver() {
				return err
			}
		}
		return nil
	})
	return reached, err
}
