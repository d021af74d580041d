package arena

import (
	"context"
	"math/rand/v2"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// openings deals the first few moves of games at random, so that players who never vary do not
// repeat one game.
type openings struct {
	rules  game.Rules
	chance *rand.Rand
	judge  *engine.Engine
	dealt  int
}

func newOpenings(rules game.Rules, seed uint64) *openings {
	return &openings{
		rules:  rules,
		chance: rand.New(rand.NewPCG(seed, 0)),
		judge:  engine.New(engine.Options{Nodes: 20_000, Memory: 4 << 20}),
	}
}

// next returns an opening. On a small board it keeps the result of the game, as far as a short
// search can tell, so that a perfect player loses none.
func (o *openings) next(ctx context.Context) game.Game {
	o.dealt++
	if min(o.rules.Width(), o.rules.Height()) > 9 {
		return o.cluster()
	}
	g := game.NewGame(o.rules.Start())
	length := 2
	if o.rules.Cells() <= 16 {
		length = o.dealt % 3 // a bot's own first moves are much of its play there
	}
	fair := o.judge.Solve(ctx, g.Position()).Result
	for tries := 0; g.Ply() < length && tries < 20; tries++ {
		legal := g.Position().LegalMoves()
		next, _ := g.Play(legal[o.chance.IntN(len(legal))])
		if o.judge.Solve(ctx, next.Position()).Result == fair {
			g = next
		}
	}
	return g
}

// cluster returns three marks within a square of five cells. Every other square lies anywhere, so
// often at an edge; the rest are near the middle.
func (o *openings) cluster() game.Game {
	const square = 5
	corner := func(side int) int {
		room := side - square + 1
		if o.dealt%2 == 1 {
			return room/4 + o.chance.IntN(room-room/4*2)
		}
		return o.chance.IntN(room)
	}
	left, top := corner(o.rules.Width()), corner(o.rules.Height())
	g := game.NewGame(o.rules.Start())
	for _, n := range o.chance.Perm(square * square)[:3] {
		g, _ = g.Play(o.rules.CellAt(left+n%square, top+n/square)) // the cells are distinct
	}
	return g
}
