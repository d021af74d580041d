package arena

import "tictactoe.example/ttt.git/game"

// A Verdict is what a sequential test has decided between two players.
type Verdict int

// The verdicts.
const (
	Undecided Verdict = iota
	FirstIsStronger
	SecondIsStronger
	Close // within CloseElo
)

// CloseElo is the difference within which two players are called close, and closeShare its share of the points.
const CloseElo, closeShare = 30, 0.543

// sure is the wealth at which a bet has won. A fair one ever gets there one time in that many, by Ville's inequality.
// Two verdicts can be wrong at once, so the test errs at most one time in 20, however often it is looked at.
const sure = 40

// stakes are the parts of its wealth that a bet risks on a pair. It is split evenly among them.
var stakes = [...]float64{0.03, 0.06, 0.12, 0.25, 0.5, 0.9}

// A bet is that the first player's share is above some mean, or with a negative sign below it.
type bet struct {
	mean, sign float64
	wealth     [len(stakes)]float64
	won        bool
}

func newBet(mean, sign float64) *bet {
	b := &bet{mean: mean, sign: sign}
	for i := range b.wealth {
		b.wealth[i] = 1 / float64(len(stakes))
	}
	return b
}

func (b *bet) settle(share float64) {
	total := 0.0
	for i, stake := range stakes {
		b.wealth[i] *= 1 + stake*b.sign*(share-b.mean)/closeShare
		total += b.wealth[i]
	}
	b.won = b.won || total >= sure
}

// A Test decides between two players as their games come in.
type Test struct {
	above, below, notFarAbove, notFarBelow *bet

	pairs   map[int]Share
	settled int // pairs are taken in their order, since short games end first
}

// NewTest returns a test with no games.
func NewTest() *Test {
	return &Test{
		above:       newBet(0.5, 1),
		below:       newBet(0.5, -1),
		notFarAbove: newBet(closeShare, -1),
		notFarBelow: newBet(1-closeShare, 1),
		pairs:       map[int]Share{},
	}
}

// Add counts a game.
func (t *Test) Add(g Game) {
	points := 0.5
	if winner := g.Record.Status().Winner(); winner != game.None {
		points = float64(1 - g.Players[winner])
	}
	t.pairs[g.Pair] = t.pairs[g.Pair].plus(points)
	for ; t.pairs[t.settled+1].Games == 2; t.settled++ {
		for _, b := range [...]*bet{t.above, t.below, t.notFarAbove, t.notFarBelow} {
			b.settle(t.pairs[t.settled+1].Part())
		}
	}
}

// Verdict returns what the games so far decide.
func (t *Test) Verdict() Verdict {
	switch {
	case t.above.won:
		return FirstIsStronger
	case t.below.won:
		return SecondIsStronger
	case t.notFarAbove.won && t.notFarBelow.won:
		return Close
	}
	return Undecided
}
