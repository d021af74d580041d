package main

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"time"
)

// A score holds the two games of each opening.
type score [][2]outcome

// share returns the first program's share of the points, and its standard error. The two games
// of an opening are not independent, so each pair is one sample.
func (s score) share() (mean, standardError float64) {
	var sum, squares float64
	for _, pair := range s {
		points := (pair[0].points + pair[1].points) / 2
		sum, squares = sum+points, squares+points*points
	}
	n := float64(len(s))
	mean = sum / n
	return mean, math.Sqrt(max(0, squares/n-mean*mean) / max(1, n-1))
}

func (s score) report(programs [2]string) string {
	games := map[float64]int{}
	var total outcome
	for _, pair := range s {
		for _, o := range pair {
			games[o.points]++
			for i := range programs {
				total.forfeits[i] += o.forfeits[i]
				total.longest[i] = max(total.longest[i], o.longest[i])
			}
		}
	}
	mean, standardError := s.share()
	var report strings.Builder
	fmt.Fprintf(&report, "%d won, %d drawn, %d lost: %.1f%% ± %.1f (95%% confidence)\n", games[1], games[0.5], games[0], 100*mean, 196*standardError)
	for i, path := range programs {
		fmt.Fprintf(&report, "%s: %d forfeits, longest move %v\n", filepath.Base(path), total.forfeits[i], total.longest[i].Round(time.Millisecond))
	}
	return report.String()
}
