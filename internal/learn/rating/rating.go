// Package rating works out how strong a person is, from their games against the computer. It stores nothing.
package rating

import (
	"math"
	"slices"

	"tictactoe.example/ttt.git/engine"
)

// A Result is one game against the computer.
type Result struct {
	Against engine.Rating `json:"against"`
	Points  float64       `json:"points"` // 1, a half or 0
}

// A History is a person's latest results in one game, the oldest first. It is a value.
type History []Result

// MostResults is how many a history holds. Older ones would hardly move a rating.
const MostResults = 200

// Newcomer is the opponent for a person with no results.
const Newcomer engine.Rating = 600

// With returns h after one more game.
func (h History) With(r Result) History {
	return slices.Concat(h[max(0, len(h)+1-MostResults):], History{r})
}

// Ratings returns the rating after each game.
func (h History) Ratings() []engine.Rating {
	ratings := make([]engine.Rating, len(h))
	b := firstBelief()
	for i, r := range h {
		b = b.drifted().after(r)
		ratings[i] = engine.Rating(math.Round(b.median()))
		if i > 0 {
			ratings[i] = r.bound(ratings[i-1], ratings[i])
		}
	}
	return ratings
}

// bound has a rating move only the way that a player would expect: up for a win, down for a loss, and for a draw toward
// the opponent's. A belief that is lopsided could move its median the other way.
func (r Result) bound(before, after engine.Rating) engine.Rating {
	switch r.Points {
	case 1:
		return max(before, after)
	case 0:
		return min(before, after)
	}
	return max(min(before, r.Against), min(after, max(before, r.Against)))
}

// Rating returns the rating after the last game. It is [Newcomer] if there was none.
func (h History) Rating() engine.Rating {
	if len(h) == 0 {
		return Newcomer
	}
	return h.Ratings()[len(h)-1]
}

// Run returns how many of the last games ended alike, against one opponent.
func (h History) Run() (games int) {
	for _, r := range slices.Backward(h) {
		if r != h[len(h)-1] {
			break
		}
		games++
	}
	return games
}
