package learn

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"sync"
)

// A Duel is the tally of a match between two searches, in pairs of games from one opening.
type Duel struct{ pairs, sum, squares float64 }

// The sequential test asks whether the first search is this many Elo points better or no better,
// and errs one time in twenty either way (Wald, 1945).
const (
	worthwhile = 20
	enough     = 2.94 // log(0.95 / 0.05)
)

// Fight plays pairs on every core until the test is decided, or for at most that many. newPlayer is
// called once for a core; a pair returns the first search's share of its points.
func Fight(most int, seed uint64, newPlayer func() func(*rand.Rand) float64) (d Duel) {
	var mu sync.Mutex
	var workers sync.WaitGroup
	begun := 0
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			play := newPlayer()
			mu.Lock()
			defer mu.Unlock()
			for begun < most && math.Abs(d.evidence()) < enough {
				chance := rand.New(rand.NewPCG(seed, uint64(begun)))
				begun++
				mu.Unlock()
				share := play(chance)
				mu.Lock()
				if math.Abs(d.evidence()) < enough {
					d = Duel{d.pairs + 1, d.sum + share, d.squares + share*share}
				}
			}
		})
	}
	workers.Wait()
	return d
}

func (d Duel) moments() (mean, variance float64) {
	mean = d.sum / d.pairs
	return mean, max(1e-3, d.squares/d.pairs-mean*mean)
}

// evidence returns the log-likelihood ratio, by the normal approximation: above zero favours the
// first search. It is zero until there are pairs enough for that.
func (d Duel) evidence() float64 {
	if d.pairs < 40 {
		return 0
	}
	mean, variance := d.moments()
	better := Share(worthwhile * math.Ln10 / 400)
	return d.pairs * (better - 0.5) * (2*mean - 0.5 - better) / (2 * variance)
}

// Lost reports whether the test found the first search no better.
func (d Duel) Lost() bool { return d.evidence() <= -enough }

func (d Duel) String() string {
	elo := func(share float64) float64 { return 400 * math.Log10(share/(1-share)) }
	mean, variance := d.moments()
	verdict := "undecided"
	if d.evidence() >= enough {
		verdict = "pays"
	} else if d.Lost() {
		verdict = "does not pay"
	}
	margin := 1.96 * math.Sqrt(variance/d.pairs)
	spread := (elo(mean+margin) - elo(mean-margin)) / 2
	return fmt.Sprintf("%s: %+.0f ± %.0f Elo in %.0f games", verdict, elo(mean), spread, 2*d.pairs)
}
