package engine

import (
	"bytes"
	"encoding/json"
	"flag"
	"math"
	"os"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"tictactoe.example/ttt.git/game"
)

var pairTime = flag.Duration("ladders", 0, "measure ladders.json again, with this much time for each pair of players")

// A contestant is a named level, or else a skill.
type contestant struct {
	level Level
	skill skill
}

// perfectNodes stands in for Perfect's clock.
const perfectNodes = 50_000

func (c contestant) move(t *testing.T, e *Engine, p game.Position) game.Cell {
	var move Move
	var err error
	if c.level == 0 {
		move, err = e.chooseWith(t.Context(), p, c.skill)
	} else {
		move, err = e.Choose(t.Context(), p, c.level)
	}
	if err != nil {
		t.Error(err)
	}
	return move.Cell
}

// A tally is what one contestant has taken from another, by their places in a list.
type tally struct {
	a, b          int
	points, games float64
}

// meet plays pairs of games on every core, until it has enough or the time is up.
func meet(t *testing.T, rules game.Rules, all []contestant, a, b int) tally {
	const fewest, most = 60, 4000
	result := tally{a: a, b: b}
	began := time.Now()
	var mu sync.Mutex
	var cores sync.WaitGroup
	for core := range runtime.GOMAXPROCS(0) {
		cores.Go(func() {
			options := Options{Seed: uint64(core<<16 + a<<8 + b), Nodes: perfectNodes, Memory: 16 << 20}
			engines := map[int]*Engine{a: New(options)}
			options.Seed = ^options.Seed
			engines[b] = New(options)
			for enough := false; !enough; {
				points := 0.0
				for _, mark := range []game.Mark{game.X, game.O} {
					p := rules.Start()
					for seats := (map[game.Mark]int{mark: a, mark.Other(): b}); !p.Over(); {
						p = play(p, all[seats[p.Turn()]].move(t, engines[seats[p.Turn()]], p))
					}
					points += map[game.Mark]float64{mark: 1, game.None: 0.5}[p.Winner()]
				}
				mu.Lock()
				result.points += points
				result.games += 2
				enough = result.games >= most || result.games >= fewest && time.Since(began) > *pairTime
				mu.Unlock()
			}
		})
	}
	cores.Wait()
	return result
}

// fit returns the likeliest ratings, with Easy's skill at 600. Each tally gains a drawn game, so that a clean sweep
// stays finite.
func fit(tallies []tally, contestants int) []float64 {
	ratings := make([]float64, contestants)
	for range 20_000 {
		for _, each := range tallies {
			expected := 1 / (1 + math.Pow(10, (ratings[each.b]-ratings[each.a])/400))
			step := 0.01 * (each.points + 0.5 - expected*(each.games+1))
			ratings[each.a] += step
			ratings[each.b] -= step
		}
	}
	anchor := ratings[easySkill]
	for i := range ratings {
		ratings[i] += 600 - anchor
	}
	return ratings
}

// measure has each skill play the two below it and the fourth, and each named level the two skills nearest to it.
func measure(t *testing.T, rules game.Rules) ladder {
	var all []contestant
	var tallies []tally
	for s := range topSkill + 1 {
		all = append(all, contestant{skill: skill(s)})
		for _, below := range []int{s - 1, s - 2, s - 4} {
			if below >= 0 {
				tallies = append(tallies, meet(t, rules, all, s, below))
			}
		}
	}
	ratings := fit(tallies, len(all))
	l := ladder{Rules: rules, Levels: [4]Rating{600}}
	for s, rating := range ratings {
		l.Skills[s] = Rating(math.Round(rating))
	}
	for s := easySkill + 1; s < len(l.Skills); s++ {
		l.Skills[s] = max(l.Skills[s], l.Skills[s-1])
	}
	for s := easySkill - 1; s >= 0; s-- {
		l.Skills[s] = min(l.Skills[s], l.Skills[s+1])
	}
	for level, near := range map[Level][]int{Medium: {4, 5}, Hard: {8, 9}, Perfect: {topSkill}} {
		sum := 0.0
		for _, s := range near {
			result := meet(t, rules, append(slices.Clip(all), contestant{level: level}), len(all), s)
			sum += float64(l.Skills[s]) + 400*math.Log10((result.points+0.5)/(result.games-result.points+0.5))
		}
		l.Levels[level-Easy] = 10 * Rating(math.Round(sum/float64(len(near))/10))
	}
	// Perfect plays few games, and nobody is stronger.
	l.Levels[Perfect-Easy] = max(slices.Max(l.Levels[:]), l.Skills[topSkill])
	return l
}

func TestMeasureLadders(t *testing.T) {
	if *pairTime == 0 {
		t.Skip("writes ladders.json; give -ladders")
	}
	games := game.Variants()
	for _, size := range [][2]int{{3, 3}, {4, 4}, {6, 4}, {15, 5}} {
		normal, _ := game.NewRules(size[0], size[0], size[1], false)
		side := min(size[0], 10) // a game of misère nearly fills the board
		misere, _ := game.NewRules(side, side, size[1], true)
		games = append(games, normal, misere)
	}
	measured := slices.Clone(ladders())
	for _, rules := range games {
		t.Run(rules.String(), func(t *testing.T) {
			measured = slices.DeleteFunc(measured, func(l ladder) bool { return l.Rules == rules })
			measured = append(measured, measure(t, rules))
			var lines [][]byte
			for _, l := range measured {
				line, _ := json.Marshal(l)
				lines = append(lines, line)
			}
			t.Logf("%s", lines[len(lines)-1])
			text := slices.Concat([]byte("[\n"), bytes.Join(lines, []byte(",\n")), []byte("\n]\n"))
			if err := os.WriteFile("ladders.json", text, 0o644); err != nil {
				t.Fatal(err)
			}
		})
	}
}
