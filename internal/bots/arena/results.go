package arena

import (
	"math"
	"slices"
	"time"

	"tictactoe.example/ttt.git/game"
)

// A Result is how one player has done.
type Result struct {
	Wins, Draws, Losses int
	Forfeits            int // among the losses
	Longest             time.Duration
	Against             []Share // by the opponent's index

	pairs map[int]Share // by opening and opponent
}

// A Share is some points out of some games.
type Share struct{ Points, Games float64 }

// Part returns the share of the points, from 0 to 1.
func (s Share) Part() float64 { return s.Points / max(1, s.Games) }

func (s Share) plus(points float64) Share { return Share{s.Points + points, s.Games + 1} }

// Results holds a result for each player.
type Results []Result

// NewResults returns the results of that many players before any game.
func NewResults(players int) Results {
	results := make(Results, players)
	for i := range results {
		results[i].Against = make([]Share, players)
		results[i].pairs = map[int]Share{}
	}
	return results
}

// Add counts a game.
func (results Results) Add(g Game) {
	for _, m := range [...]game.Mark{game.X, game.O} {
		r := &results[g.Players[m]]
		points := 0.0
		switch g.Record.Status().Winner() {
		case m:
			r.Wins++
			points = 1
		case game.None:
			r.Draws++
			points = 0.5
		default:
			r.Losses++
			if g.Forfeit != "" {
				r.Forfeits++
			}
		}
		other := g.Players[m.Other()]
		r.Longest = max(r.Longest, g.Longest[m])
		r.Against[other] = r.Against[other].plus(points)
		r.pairs[g.Pair] = r.pairs[g.Pair].plus(points)
	}
}

// Share returns the player's points out of all their games.
func (r Result) Share() Share {
	return Share{float64(r.Wins) + float64(r.Draws)/2, float64(r.Wins + r.Draws + r.Losses)}
}

// Margin returns how far the share may be from the true one, with 95% confidence. The two games of an
// opening are not independent, so each pair is one sample. It is taken to be at least as uncertain as
// if one more pair had been lost whole: a clean sheet proves no certainty.
func (r Result) Margin() float64 {
	mean := r.Share().Part()
	squares := 0.0
	for _, pair := range r.pairs {
		squares += (pair.Part() - mean) * (pair.Part() - mean)
	}
	farthest := max(mean, 1-mean) // that a pair can lie from the mean
	squares = max(squares, farthest*farthest)
	samples := float64(max(1, len(r.pairs)))
	return min(1, 1.96*math.Sqrt(squares)/samples)
}

// A Rating is a player's Elo, with its margin at 95% confidence.
type Rating struct{ Elo, Margin float64 }

// Ratings returns the ratings under which the results are likeliest, with an average of 0. Each two
// players are given one draw more, which keeps a clean sheet finite.
func (results Results) Ratings() []Rating {
	const perNat = 400 / math.Ln10
	n := float64(len(results))
	strength := slices.Repeat([]float64{1}, len(results))
	for range 2000 { // Zermelo's iteration
		for i, r := range results {
			expected := 0.0
			for j, share := range r.Against {
				if j != i {
					expected += (share.Games + 1) / (strength[i] + strength[j])
				}
			}
			strength[i] = (r.Share().Points + (n-1)/2) / expected
		}
	}
	mean := 0.0
	for _, s := range strength {
		mean += math.Log(s) / n
	}
	ratings := make([]Rating, len(results))
	for i, r := range results {
		slope := 0.0 // of the player's share, by their rating against the others'
		for j, s := range strength {
			if j != i {
				slope += strength[i] * s / (strength[i] + s) / (strength[i] + s) / (n - 1)
			}
		}
		ratings[i] = Rating{perNat * (math.Log(strength[i]) - mean), perNat * r.Margin() / slope * (n - 1) / n}
	}
	return ratings
}
