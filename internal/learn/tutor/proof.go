package tutor

import (
	"context"
	"math/rand/v2"
	"slices"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
)

// A proof follows the pupil's own answers against every reply, as X and as O. So whoever completes it has shown a way
// of playing that cannot lose. Three things keep it short, and are its terms:
//
//   - Positions that are the same but for a turn or a reflection are asked once.
//   - Where every move is safe it asks nothing, and follows them all.
//   - It asks one plain win and one plain block, and takes the rest as made.
type proof struct {
	Open    []branch `json:"open,omitempty"`    // still to follow, the last first
	Seen    []int    `json:"seen,omitempty"`    // the [branch.key] of those that have been followed
	Sampled []string `json:"sampled,omitempty"` // the tactics of the plain questions that have been asked
}

// A branch is a 3x3 game, and the mark that the pupil has in it.
type branch struct {
	Pupil game.Mark   `json:"pupil"`
	Moves []game.Cell `json:"moves"`
}

// A prover takes a proof on. It never changes what a proof's slices hold, so a copy of one is left as it was.
type prover struct {
	ctx    context.Context
	solver *engine.Engine
	chance *rand.Rand
}

func (t *tutor) newProver() prover { return prover{t.ctx, t.judge(), t.chance} }

// follow takes the next open branch. It returns that if it must be asked, and otherwise opens those that follow it.
func (pr prover) follow(p *proof) (ask *branch, err error) {
	b := p.Open[len(p.Open)-1]
	p.Open = slices.Clip(p.Open[:len(p.Open)-1])
	if _, err := replay(game.Position{}, b.Moves); err != nil {
		return nil, err
	}
	key := b.key()
	if slices.Contains(p.Seen, key) {
		return nil, nil
	}
	p.Seen = append(slices.Clip(p.Seen), key)
	b = b.turned(pr.chance.IntN(symmetries))
	g, _ := replay(game.Position{}, b.Moves)
	moves := g.Position().LegalMoves()
	if g.Position().Turn() == b.Pupil {
		moves = pr.takenAsMade(p, g.Position())
	}
	if moves == nil {
		return &b, nil
	}
	pr.open(p, b.Pupil, g, moves)
	return nil, nil
}

// open adds the branches that some moves lead to, in any order. One that ends the game needs no following.
func (pr prover) open(p *proof, pupil game.Mark, g game.Game, moves []game.Cell) {
	for _, i := range pr.chance.Perm(len(moves)) {
		if next, _ := g.Play(moves[i]); next.Status() == game.Ongoing {
			p.Open = append(slices.Clip(p.Open), branch{Pupil: pupil, Moves: next.Moves()})
		}
	}
}

// takenAsMade returns the pupil's moves to follow without asking, or nil if they must be asked.
func (pr prover) takenAsMade(p *proof, position game.Position) []game.Cell {
	safe := pr.safeMoves(position)
	allSafe := len(safe) == len(position.LegalMoves())
	for _, tactic := range [...]engine.Tactic{engine.MakesLine, engine.Blocks} {
		lacks := func(c game.Cell) bool { return !coach.Does(tactic, position, c) }
		plain := slices.DeleteFunc(slices.Clone(safe), lacks)
		if len(plain) == 0 {
			continue
		}
		if allSafe || slices.Contains(p.Sampled, tactic.String()) || pr.chance.IntN(4) > 0 {
			return plain
		}
		p.Sampled = append(slices.Clip(p.Sampled), tactic.String())
		return nil
	}
	if allSafe {
		return safe
	}
	return nil
}

func (pr prover) safeMoves(p game.Position) (safe []game.Cell) {
	for _, m := range pr.solver.Analyze(pr.ctx, p).Moves {
		if m.Result != engine.Unknown && m.Result.Winner() != p.Turn().Other() {
			safe = append(safe, m.Cell)
		}
	}
	return safe
}

// questionsAfter estimates how many follow some that are known. It answers them all as the engine would.
func (pr prover) questionsAfter(p proof, known []question) (count int) {
	answer := func(b branch) {
		if g, err := replay(game.Position{}, b.Moves); err == nil {
			pr.open(&p, b.Pupil, g, []game.Cell{pr.solver.Solve(pr.ctx, g.Position()).Best})
		}
	}
	for _, q := range known {
		answer(q.branch)
	}
	for len(p.Open) > 0 && pr.ctx.Err() == nil {
		if b, _ := pr.follow(&p); b != nil {
			answer(*b)
			count++
		}
	}
	return count
}
