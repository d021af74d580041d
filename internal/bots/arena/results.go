package arena

import (
	"fmt"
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

	Lost []string // the files that keep its losses

	pairs    map[int]Share  // by opening and opponent
	distinct map[string]int // how often it played each game, by opponent, mark and moves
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
		results[i].distinct = map[string]int{}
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
			if g.File != "" {
				r.Lost = append(r.Lost, g.File)
			}
			if g.Forfeit != "" {
				r.Forfeits++
			}
		}
		other := g.Players[m.Other()]
		r.distinct[fmt.Sprint(other, m, g.Record.Game.Moves())]++
		r.Longest = max(r.Longest, g.Longest[m])
		r.Against[other] = r.Against[other].plus(points)
		r.pairs[g.Pair] = r.pairs[g.Pair].plus(points)
	}
}

// Share returns the player's points out of all their games.
func (r Result) Share() Share {
	return Share{float64(r.Wins) + float64(r.Draws)/2, float64(r.Wins + r.Draws + r.Losses)}
}

// Past these a margin means nothing.
const fewestDistinct, widestMargin = 10, 0.6

// Distinct returns how many of the player's games differ.
func (r Result) Distinct() int { return len(r.distinct) }

// TooFew reports whether too few do, or nearly all are the same.
func (r Result) TooFew() bool { return r.Distinct() < fewestDistinct || r.Margin() > widestMargin }

// Margin returns how far the share may be from the true one, with 95% confidence. One more sample is counted at each
// extreme, as in Agresti and Coull's interval: a clean sheet proves no certainty.
func (r Result) Margin() float64 {
	mean, samples := r.Share().Part(), r.samples()
	variance := (mean*mean + (1-mean)*(1-mean)) / samples
	for _, pair := range r.pairs {
		variance += (pair.Part() - mean) * (pair.Part() - mean) / float64(len(r.pairs))
	}
	return min(1, 1.96*math.Sqrt(variance/samples))
}

// samples returns how many independent samples the games are worth. The two games of an opening are one, and a game
// that is played again adds only weight: this is Kish's effective size.
func (r Result) samples() float64 {
	squares := 0
	for _, times := range r.distinct {
		squares += times * times
	}
	games := r.Share().Games
	return max(1, games*games/float64(max(1, squares))/2)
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
