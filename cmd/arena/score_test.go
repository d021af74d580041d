package main

import (
	"math"
	"testing"
)

func TestShareCountsAnOpeningAsOneSample(t *testing.T) {
	win, loss := outcome{points: 1}, outcome{}
	for _, tc := range []struct {
		score       score
		mean, error float64
	}{
		{score{{win, loss}, {loss, win}}, 0.5, 0},
		{score{{win, win}, {loss, loss}}, 0.5, 0.5},
		{score{{win, win}, {win, loss}}, 0.75, 0.25},
	} {
		if mean, standardError := tc.score.share(); mean != tc.mean || math.Abs(standardError-tc.error) > 1e-9 {
			t.Errorf("%v: %v ± %v", tc.score, mean, standardError)
		}
	}
}
