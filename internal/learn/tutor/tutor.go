package tutor

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

// ErrPlace reports a place to which no step leads.
var ErrPlace = errors.New("this lesson or puzzle cannot go on from where it was")

// A tutor is the work of one step.
type tutor struct {
	Pupil
	ctx    context.Context
	chance *rand.Rand
	place  Place
	cards  []Card
	title  string
	meter  float64
	notice string // for the next card
}

// The milliseconds to see a move, and to read a letter of what is said of it.
const glimpse, perLetter = 600, 25

func (t *tutor) show(c Card) {
	c.Title = t.title
	c.Meter = t.meter
	c.Text = strings.TrimSpace(t.notice + " " + c.Text)
	if c.Wait == ForMoment {
		c.Pause = glimpse + perLetter*len(c.Text)
	}
	t.notice = ""
	t.cards = append(t.cards, c)
	t.place.Asked = c.Wait == ForMove || c.Wait == ForChoice
}

// note adds a sentence to the start of the next card.
func (t *tutor) note(sentence string) { t.notice = strings.TrimSpace(t.notice + " " + sentence) }

// tell shows a card that asks nothing, with a board on which the threats are drawn.
func (t *tutor) tell(g game.Game, c Card) {
	c.Board = new(scene.BoardOf(g, t.Naming.Keypad).WithThreats(g.Position()))
	c.Position = g.Position()
	t.show(c)
}

// ask asks for a move, and may point some out.
func (t *tutor) ask(g game.Game, text string, answers ...game.Cell) {
	board := scene.BoardToPlay(g, t.Naming.Keypad)
	t.show(Card{Text: text, Wait: ForMove, Board: &board, Position: g.Position(), Answers: answers})
}

// accepts reports whether a reply is a legal move, or the wish to see the answer. If not, the next card says why.
func (t *tutor) accepts(g game.Game, reply Reply) bool {
	_, err := g.Play(reply.Cell)
	if reply.Cell == 0 || err == nil {
		return true
	}
	t.note(words.Refusal(err, t.labels(g)) + ".")
	return false
}

func (t *tutor) labels(g game.Game) words.Labels { return t.Naming.Labels(g.Start().Rules()) }

// play makes a legal move, and says what it does.
func (t *tutor) play(g game.Game, cell game.Cell) (game.Game, string) {
	next, _ := g.Play(cell)
	return next, coach.Describe(g.Position(), cell, t.labels(g))
}

// The engines are limited by nodes and not by time, so that a step gives the same cards on any machine.
const (
	glanceNodes = 2000
	judgeNodes  = 60_000
)

// judge returns an engine for one search.
func (t *tutor) judge() *engine.Engine {
	return engine.New(engine.Options{Seed: t.chance.Uint64(), Nodes: judgeNodes, Memory: 4 << 20, Progress: t.Progress})
}

func (t *tutor) solve(p game.Position) engine.Value { return t.judge().Solve(t.ctx, p).Value }

// glance solves what is quickly solved.
func (t *tutor) glance(p game.Position) engine.Value {
	quick := engine.New(engine.Options{Nodes: glanceNodes, Memory: 1 << 20, Progress: t.Progress})
	return quick.Solve(t.ctx, p).Value
}

// respond has the computer make its best move in a game that is not over.
func (t *tutor) respond(g game.Game) (game.Game, string, error) {
	move, err := t.judge().Choose(t.ctx, g.Position(), engine.Perfect)
	if err != nil {
		return g, "", err
	}
	next, said := t.play(g, move.Cell)
	return next, said, nil
}

// replay returns a game that goes on, after some moves from a start.
func replay(start game.Position, moves []game.Cell) (game.Game, error) {
	g := game.NewGame(start)
	for _, c := range moves {
		next, err := g.Play(c)
		if err != nil {
			return g, ErrPlace
		}
		g = next
	}
	if g.Status() != game.Ongoing {
		return g, ErrPlace
	}
	return g, nil
}
