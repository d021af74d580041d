package tui

import (
	"testing"

	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/show/scene"
)

func TestWhichKeysAnswerACard(t *testing.T) {
	g := played(t, "3x3", "5")
	board := scene.BoardToPlay(g, false)
	question := tutor.Card{Wait: tutor.ForMove, Board: &board, Position: g.Position()}
	list := tutor.Card{Wait: tutor.ForChoice, Choices: []tutor.Choice{{Next: true}, {}}}
	for _, c := range []struct {
		card    tutor.Card
		keys    string
		answers bool
	}{
		{question, "1", true},
		{question, "up enter", true},
		{question, "a 1 enter", true},
		{question, "t", true},
		{question, "0", false},
		{question, "left down", false},
		{list, "2", true},
		{list, "down enter", true},
		{list, "3", false},
	} {
		d := newDesk(t)
		s := &lesson{model: d.model}
		d.screen = s
		s.take(&c.card, nil)
		d.types(c.keys)
		if s.busy != c.answers {
			t.Errorf("waiting for a %s, %s: answered is %v", c.card.Wait, c.keys, s.busy)
		}
	}
}
