package puzzle

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// A small board has so few puzzles that chance would soon repeat one. So its dailies are dealt from a stock that is the
// same on every day. On a bigger board each date seeds a search of its own.

const (
	smallCells = 16
	weekdays   = 7
	// fullStock lasts for over a year.
	fullStock = 53 * weekdays
	// dryGames is after how many games in a row with nothing new a small board is taken to have no more.
	dryGames = 400
	// openingMoves are made by chance in a big board's game, so that no two dates' games are alike.
	openingMoves = 4
)

// dailyMoves is how many moves a big board's win takes, from Monday.
var dailyMoves = [weekdays]int{2, 2, 3, 3, 3, 4, 4}

// OfTheDay returns the puzzle of a date, which gets harder from Monday to the weekend. It is the same from any maker
// and on any device: one that is too slow for ctx gets an error, and never another puzzle.
func (m *Maker) OfTheDay(ctx context.Context, rules game.Rules, date time.Time) (Puzzle, error) {
	daily := &Maker{Progress: m.Progress}
	find := daily.searchForDay
	if rules.Cells() <= smallCells {
		find = daily.dealForDay
	}
	p, err := find(untimed{ctx}, rules, dayNumber(date))
	p.Source = Daily
	return p, cmp.Or(ctx.Err(), err)
}

// untimed hides a context's deadline, of which a search would give each of its parts a share.
type untimed struct{ context.Context }

func (untimed) Deadline() (time.Time, bool) { return time.Time{}, false }

// dayNumber counts the days since a Monday long ago, wherever the date is.
func dayNumber(date time.Time) int {
	midnight := time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, time.UTC)
	return int((midnight.Unix() - time.Time{}.Unix()) / (24 * 60 * 60))
}

// takesThought reports whether a puzzle asks for more than to take a win, to block, or to make any likely move.
func takesThought(p Puzzle) bool {
	guessable := 2*len(p.Answers) > len(p.Position.LegalMoves())
	return p.Level() > 1 && p.Position.Ply() > 1 && !guessable && !plain(p)
}

// dealForDay gives each weekday a seventh of the stock, the easiest to Monday, and takes the week's from that.
func (m *Maker) dealForDay(ctx context.Context, rules game.Rules, day int) (Puzzle, error) {
	stock := m.stock(ctx, rules)
	weeks := len(stock) / weekdays
	switch {
	case len(stock) == 0:
		return Puzzle{}, noPuzzle(rules)
	case weeks == 0:
		return stock[day%len(stock)], nil
	}
	slices.SortStableFunc(stock, func(p, q Puzzle) int { return p.Level() - q.Level() })
	stock = stock[len(stock)%weekdays:]
	return stock[day%weekdays*weeks+day/weekdays%weeks], nil
}

// stock returns puzzles that take thought, no two of one shape, from games of chance.
func (m *Maker) stock(ctx context.Context, rules game.Rules) (stock []Puzzle) {
	m.seed(0)
	pr := m.newProver(0)
	looked := map[string]bool{}
	for dry := 0; dry < dryGames && len(stock) < fullStock && ctx.Err() == nil; dry++ {
		g := game.NewGame(rules.Start())
		for range rules.Cells() {
			g = m.byChance(g, 1)
			shape := shapeOf(g.Position())
			if g.Status() != game.Ongoing || looked[shape] || canWinAtOnce(g.Position()) {
				continue
			}
			looked[shape] = true
			if p, ok := pr.try(ctx, g.Position()); ok && takesThought(p) {
				stock = append(stock, p)
				dry = 0
			}
		}
	}
	return stock[:min(len(stock), fullStock)]
}

// searchForDay returns the first puzzle that is as long as the weekday asks, or after a fair effort the nearest.
func (m *Maker) searchForDay(ctx context.Context, rules game.Rules, day int) (Puzzle, error) {
	m.seed(uint64(day))
	wanted := dailyMoves[day%weekdays]
	return m.search(ctx, rules, wish{
		opening: openingMoves,
		allows:  takesThought,
		distance: func(_ game.Position, v engine.Value, _ int) int {
			if depth(v) == 1 {
				return tooFar
			}
			return max(depth(v)-wanted, wanted-depth(v))
		},
	})
}
