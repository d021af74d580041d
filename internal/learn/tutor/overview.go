package tutor

import (
	"fmt"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/words"
)

// An Overview is all that there is to show of a pupil's progress.
type Overview struct {
	Facts   []Fact  `json:"facts"`
	Graphs  []Graph `json:"graphs"`
	Remark  string  `json:"remark,omitempty"` // why there are no graphs, or no facts
	Studied bool    `json:"-"`                // some lesson or puzzle has been done
}

// A Fact is one figure.
type Fact struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// A Graph is a person's rating in one game.
type Graph struct {
	Title   string          `json:"title"`
	Summary string          `json:"summary"`
	Ratings []engine.Rating `json:"ratings"` // after each game
	Low     engine.Rating   `json:"low"`     // the foot of its scale
	High    engine.Rating   `json:"high"`
	Levels  []Landmark      `json:"levels"` // those within that
}

// A Landmark is the rating of a level with a name.
type Landmark struct {
	Name   string        `json:"name"`
	Rating engine.Rating `json:"rating"`
}

// Overview returns the pupil's progress, with the ratings of some careers.
func (pupil Pupil) Overview(careers match.Careers) Overview {
	o := Overview{Facts: []Fact{}, Graphs: []Graph{}}
	for _, c := range careers.All {
		o.Graphs = append(o.Graphs, graphOf(c))
	}
	if len(careers.All) == 0 {
		o.Remark = "Finish a game against the computer, and your rating shows here."
	}
	p, err := pupil.progress()
	if err != nil {
		o.Remark = notSaved(err)
		return o
	}
	done := 0
	for _, l := range lessons {
		if p.finished(l.name) {
			done++
		}
	}
	streak, best := p.streaks(pupil.Today)
	o.Facts = []Fact{
		{"Lessons", fmt.Sprintf("%d of %d", done, len(lessons))},
		{"Puzzles solved", fmt.Sprint(p.Solved)},
		{"Daily streak", words.Count(streak, "day")},
		{"Best streak", words.Count(best, "day")},
	}
	o.Studied = done+p.Solved > 0
	return o
}

func graphOf(c match.Career) Graph {
	const margin = 60
	ratings := c.History.Ratings()
	now := ratings[len(ratings)-1]
	g := Graph{
		Title:   fmt.Sprintf("%s: %s", c.Player.Name(), c.Rules),
		Summary: fmt.Sprintf("Rating %d, after %s.", now, words.Count(len(ratings), "game")),
		Ratings: ratings,
		Low:     now - margin,
		High:    now + margin,
		Levels:  []Landmark{},
	}
	for _, r := range ratings {
		g.Low = min(g.Low, r-margin)
		g.High = max(g.High, r+margin)
	}
	// The scale reaches up to the next level to beat.
	for level := engine.Easy; level <= engine.Perfect; level++ {
		r := level.Rating(c.Rules)
		if r >= g.Low {
			g.Levels = append(g.Levels, Landmark{level.String(), r})
			g.High = max(g.High, r+margin)
		}
		if r > now {
			break
		}
	}
	return g
}
