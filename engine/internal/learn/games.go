package learn

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// A Turn is a position from a game, with the share of the points that its mover expected.
type Turn[Position any] struct {
	Position Position
	Share    float32
	Strayed  bool // the move was not the one that the search chose
}

// Play plays games on every core, and returns their turns in order. newPlayer is called once for a
// core. Each game has its own chance, and returns its turns, one for each move.
//
// A turn's share is blended with those that followed, each counting trust times as much as the one
// before: later searches saw further, but also reflect later mistakes.
func Play[P any](games int, seed uint64, trust float32, newPlayer func() func(*rand.Rand) []Turn[P]) []Turn[P] {
	played := make([][]Turn[P], games)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			play := newPlayer()
			for i := next.Add(1) - 1; i < int64(games); i = next.Add(1) - 1 {
				turns := play(rand.New(rand.NewPCG(seed, uint64(i))))
				for t := len(turns) - 2; t >= 0; t-- {
					if !turns[t].Strayed {
						turns[t].Share += trust * (1 - turns[t+1].Share - turns[t].Share)
					}
				}
				played[i] = turns
			}
		})
	}
	workers.Wait()
	return slices.Concat(played...)
}
