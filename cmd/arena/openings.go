package main

import (
	"math/rand/v2"

	"tictactoe.example/ttt.git/game"
)

// openings returns games of three random stones within a square of five cells. Every other
// square lies anywhere, so often at an edge; the rest are near the middle.
func openings(rules game.Rules, count int, seed uint64) []game.Game {
	const square = 5
	chance := rand.New(rand.NewPCG(seed, 0))
	room := rules.Width() - square + 1
	games := make([]game.Game, count)
	for i := range games {
		corner := func() int {
			if i%2 == 0 {
				return room/4 + chance.IntN(room-room/4*2)
			}
			return chance.IntN(room)
		}
		left, top, g := corner(), corner(), game.NewGame(rules.Start())
		for _, n := range chance.Perm(square * square)[:3] {
			g, _ = g.Play(rules.CellAt(left+n%square, top+n/square)) // the cells are distinct
		}
		games[i] = g
	}
	return games
}
