package engine

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"math"
	"slices"
	"sync"

	"tictactoe.example/ttt.git/game"
)

// A ladder is what the engine's games against itself have shown of one game. docs/performance.md says how to measure
// them again, which any change of strength calls for.
type ladder struct {
	Rules  game.Rules           `json:"rules"`
	Levels [4]Rating            `json:"levels"` // from Easy
	Skills [topSkill + 1]Rating `json:"skills"` // of each whole skill; they never fall
}

//go:embed ladders.json
var laddersJSON []byte

var ladders = sync.OnceValue(func() (all []ladder) {
	if err := json.Unmarshal(laddersJSON, &all); err != nil {
		panic("engine: ladders.json: " + err.Error())
	}
	return all
})

// ladderOf returns the ladder of the most similar game that has been measured.
func ladderOf(r game.Rules) ladder {
	unlikeness := func(l ladder) float64 {
		if l.Rules.Variant() != r.Variant() || l.Rules.Misere() != r.Misere() {
			return math.Inf(1)
		}
		// How many lines fit along a side says more of a board than its size does.
		room := func(r game.Rules) float64 { return math.Log(math.Sqrt(float64(r.Cells())) / float64(r.Line())) }
		return math.Abs(room(l.Rules)-room(r)) + math.Abs(float64(l.Rules.Line()-r.Line()))/4
	}
	return slices.MinFunc(ladders(), func(a, b ladder) int { return cmp.Compare(unlikeness(a), unlikeness(b)) })
}

// skillAt returns the skill that plays at a rating, or the nearest.
func (l ladder) skillAt(rating Rating) skill {
	if rating >= l.Skills[topSkill] {
		return topSkill
	}
	above, _ := slices.BinarySearch(l.Skills[:], rating)
	if above == 0 {
		return noviceSkill
	}
	from, to := l.Skills[above-1], l.Skills[above]
	return skill(above-1) + skill(rating-from)/skill(to-from)
}
