package tutor

import (
	"fmt"
	"slices"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// The exam is a proof. It follows the pupil's own answers against every reply, as X and as O, so
// whoever passes has shown a way of playing that cannot lose. Three things keep it short, and are
// the terms of that proof:
//
//   - Positions that are the same but for a turn or a reflection are asked once.
//   - Where every move is safe it asks nothing, and follows them all.
//   - It asks one plain win and one plain block, and takes the rest as made.
const plainSamples = 1

type exam struct {
	*tutor
	engine  *engine.Engine
	seen    map[seat]bool
	sampled map[engine.Tactic]int
	asked   int
}

// A seat is a position, and the mark that the pupil has in it.
type seat struct {
	pupil    game.Mark
	position game.Position
}

const (
	examOpening = "I will follow your answers through every position in which you could go wrong: " +
		"some 30 to 40, each with the board turned another way. Play any safe move."
	examPassed = "You passed, with all %d right. Play as you did here, take every win and every block, " +
		"and you can no longer be beaten at 3x3: not by anyone."
)

func (t *tutor) exam() {
	e := &exam{
		tutor:   t,
		engine:  engine.New(engine.Options{}),
		seen:    map[seat]bool{},
		sampled: map[engine.Tactic]int{},
	}
	e.notice = examOpening
	passed := e.follow(game.Game{}, game.O) && e.follow(game.Game{}, game.X)
	if !passed || t.gone {
		return
	}
	t.record(func(p *progress) { p.finish(examName) })
	t.show(Card{Wait: ForReader, Text: fmt.Sprintf(examPassed, e.asked)})
}

// follow reports whether the pupil, with a mark, holds every game that goes on from g.
func (e *exam) follow(g game.Game, pupil game.Mark) bool {
	if g.Status() != game.Ongoing || e.seen[seat{pupil, g.Position()}] {
		return true
	}
	for symmetry := range symmetries {
		e.seen[seat{pupil, turned(g, symmetry).Position()}] = true
	}
	moves := g.Position().LegalMoves()
	if g.Position().Turn() == pupil {
		g = turned(g, e.chance.IntN(symmetries))
		moves = e.examine(g)
		if moves == nil {
			return false
		}
	}
	e.chance.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	for _, c := range moves {
		next, _ := g.Play(c)
		if !e.follow(next, pupil) {
			return false
		}
	}
	return true
}

// examine returns the pupil's moves to follow, or nil if they have failed.
func (e *exam) examine(g game.Game) []game.Cell {
	p := g.Position()
	var safe []game.Cell
	for _, m := range e.engine.Analyze(e.ctx, p).Moves {
		if m.Result != engine.Unknown && m.Result.Winner() != p.Turn().Other() {
			safe = append(safe, m.Cell)
		}
	}
	allSafe := len(safe) == len(p.LegalMoves())
	for _, tactic := range [...]engine.Tactic{engine.MakesLine, engine.Blocks} {
		plain := slices.DeleteFunc(p.LegalMoves(), func(c game.Cell) bool { return !does(tactic)(nil, p, c) })
		if len(plain) == 0 {
			continue
		}
		if e.sampled[tactic] == plainSamples || allSafe || e.chance.IntN(4) > 0 {
			return plain
		}
		e.sampled[tactic]++
		break
	}
	if allSafe {
		return safe
	}
	e.asked++
	cell := e.ask(g, fmt.Sprintf("Question %d. You are %s.", e.asked, words.Mark(p.Turn())))
	if slices.Contains(safe, cell) {
		e.notice = "Safe."
		return []game.Cell{cell}
	}
	if cell != 0 {
		e.refute(g, cell, "That one loses.")
	}
	failed := fmt.Sprintf("Here you could be beaten. %s Take the exam again when you like.", e.reveal(g, safe))
	e.tell(g, ForReader, failed, safe...)
	return nil
}

const symmetries = 8

// turned returns a 3x3 game under one of the symmetries.
func turned(g game.Game, symmetry int) (image game.Game) {
	var rules game.Rules
	for _, c := range g.Moves() {
		column, row := rules.Locate(c)
		if symmetry&4 != 0 {
			column = 2 - column
		}
		for range symmetry % 4 {
			column, row = 2-row, column
		}
		image, _ = image.Play(rules.CellAt(column, row))
	}
	return image
}
