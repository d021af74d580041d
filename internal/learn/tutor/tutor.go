package tutor

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

// A tutor is a script's view of its session. Once the pupil has gone its cards are shown to nobody,
// and every reply is the zero one.
type tutor struct {
	Pupil
	ctx     context.Context
	chance  *rand.Rand
	yield   func(Card) bool
	reply   Reply
	gone    bool
	title   string
	notice  string         // for the next card
	glancer *engine.Engine // only while an exercise's answers are worked out
	warned  bool           // that progress is not being saved
}

// judging keeps no engine between cards, since a server has many sessions waiting.
var judging = engine.Options{Nodes: 60_000, Memory: 4 << 20}

// show shows a card, under the title and after any notice, and waits for the reply.
func (t *tutor) show(c Card) Reply {
	c.Title = t.title
	c.Text = strings.TrimSpace(t.notice + " " + c.Text)
	t.notice = ""
	if t.gone || t.ctx.Err() != nil || !t.yield(c) {
		t.gone = true
		return Reply{}
	}
	return t.reply
}

func (t *tutor) tell(g game.Game, wait Wait, text string, answers ...game.Cell) {
	board := scene.BoardOf(g, t.Naming.Keypad)
	t.show(Card{Text: text, Wait: wait, Board: &board, Position: g.Position(), Answers: answers})
}

// ask returns a legal move, or 0 if the pupil wants the answer or has gone.
func (t *tutor) ask(g game.Game, text string) game.Cell {
	board := scene.BoardToPlay(g, t.Naming.Keypad)
	card := Card{Text: text, Wait: ForMove, Board: &board, Position: g.Position()}
	for {
		cell := t.show(card).Cell
		_, err := g.Play(cell)
		if cell == 0 || err == nil {
			return cell
		}
		t.notice = words.Refusal(err, t.labels(g)) + "."
	}
}

func (t *tutor) labels(g game.Game) words.Labels {
	return t.Naming.Labels(g.Start().Rules())
}

// play makes a legal move, and says what it does.
func (t *tutor) play(g game.Game, cell game.Cell) (game.Game, string) {
	next, _ := g.Play(cell)
	return next, coach.Describe(g.Position(), cell, t.labels(g))
}

// respond has the computer make its best move in a game that is not over.
func (t *tutor) respond(g game.Game) (game.Game, string) {
	options := judging
	options.Seed = t.chance.Uint64()
	perfect := match.ComputerOf(engine.Perfect)
	state := match.New(perfect, perfect, g.Position())
	loop := match.NewLoop(match.View{State: state}, match.Computer(options, time.Minute), nil)
	if t.gone || loop.Advance(t.ctx, state) != nil {
		t.gone = true
		return g, ""
	}
	return t.play(g, loop.View().Record.Game.LastMove())
}

func (t *tutor) solve(p game.Position) engine.Value { return engine.New(judging).Solve(t.ctx, p).Value }

// refute gives a verdict on a wrong move, and shows where it leads under best play: to its end if
// that is proven and near, and otherwise as far as the reply.
func (t *tutor) refute(g game.Game, cell game.Cell, verdict string) {
	const longest = 12
	me := g.Position().Turn()
	wrong := " So " + t.labels(g).Name(cell) + " was not the move."
	g, said := t.play(g, cell)
	v := t.solve(g.Position())
	said = verdict + " " + said
	plies := 1
	if v.Result.Winner() == me.Other() {
		plies = longest
	}
	for range plies {
		if g.Status() != game.Ongoing || t.gone {
			break
		}
		t.tell(g, ForMoment, said)
		g, said = t.respond(g)
	}
	switch {
	case g.Status().Winner() == me.Other():
		said += " " + words.Mark(me) + " has lost."
	case v.Result != engine.Unknown:
		said += " " + coach.Outlook(engine.Value{Result: v.Result})
	}
	t.tell(g, ForReader, said+wrong)
}

// reveal names the answers.
func (t *tutor) reveal(g game.Game, answers []game.Cell) string {
	if len(answers) == 1 {
		return "The move was " + t.labels(g).Name(answers[0]) + "."
	}
	return "The moves were " + t.labels(g).List(slices.Clone(answers), "or") + "."
}
