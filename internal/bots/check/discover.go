package check

import (
	"cmp"
	"context"
	"slices"

	"tictactoe.example/ttt.git/game"
)

// habits are what trying has shown of a program.
type habits struct {
	keys     Keys
	opponent Opponent
	first    byte    // the letter that moves first, or 0 if that varies
	openings []reply // as they have been seen
}

// A trial is one entry, typed as the first move of a run.
type trial struct {
	entry           string
	opening, answer reply
}

// before returns the board on which the entry was made: a computer may have begun.
func (t trial) before() board { return t.opening.opened() }

func (r reply) opened() board {
	if b := r.board(); b.marks() == 1 {
		return b
	}
	return empty
}

// added returns how many marks came of the entry.
func (t trial) added() int {
	if !t.answer.board().adds(t.before()) {
		return 0
	}
	return t.answer.board().marks() - t.before().marks()
}

// try makes some trials, each waiting for all that the program has to say.
func (c *checker) try(ctx context.Context, entries []string) ([]*trial, error) {
	var trials []*trial
	for _, entry := range entries {
		trials = append(trials, &trial{entry: entry})
	}
	var opened expectation
	if c.openings != nil {
		opened = c.isOpen
	}
	return trials, each(ctx, trials, func(ctx context.Context, t *trial) error {
		r, opening, err := c.start(ctx, opened)
		if err != nil {
			return err
		}
		defer r.stop()
		t.opening = opening
		if !opening.isLast() {
			t.answer, err = r.enter(ctx, t.entry, nil)
		}
		return err
	})
}

// isOpen reports whether a reply ends as some whole opening did.
func (c *checker) isOpen(said reply) bool {
	return slices.ContainsFunc(c.openings, func(seen reply) bool {
		alike := seen.prompt() == said.prompt() && seen.opened().marks() == said.opened().marks()
		return alike && min(1, len(seen.lines)) == min(1, len(said.lines))
	})
}

// discover finds how moves are typed, and who answers them.
func (c *checker) discover(ctx context.Context) error {
	candidates, ways := usualKeys(), layouts
	if c.Keys != nil {
		candidates, ways = []Keys{*c.Keys}, layouts[:1]
	}
	// The likeliest is tried alone, which spares most programs the rest.
	for _, some := range [][]Keys{candidates[:1], candidates[1:]} {
		promising, err := c.promising(ctx, some)
		if err != nil {
			return err
		}
		for _, keys := range promising {
			trials, err := c.try(ctx, keys.entries[:])
			if err != nil {
				return err
			}
			if i := slices.IndexFunc(ways, func(l layout) bool { return l.explains(trials) }); i >= 0 {
				c.learn(keys.laidOut(ways[i]), trials)
				return nil
			}
		}
	}
	return c.openings[0].unfollowed()
}

// promising returns those keys of which an entry makes a mark. It tries an edge, which a computer seldom begins with,
// and the opposite one if it has.
func (c *checker) promising(ctx context.Context, candidates []Keys) (promising []Keys, err error) {
	var entries []string
	for _, keys := range candidates {
		entries = append(entries, keys.of(2), keys.of(8))
	}
	trials, err := c.try(ctx, entries)
	if err != nil {
		return nil, err
	}
	for i, keys := range candidates {
		c.openings = append(c.openings, trials[2*i].opening)
		if trials[2*i].added()+trials[2*i+1].added() > 0 {
			promising = append(promising, keys)
		}
	}
	if opening := c.openings[0]; opening.isLast() {
		return nil, opening.doubt("it stops, or never rests, before its first move")
	}
	return promising, nil
}

// explains reports whether each entry marked its cell, unless the computer had begun there.
func (l layout) explains(trials []*trial) bool {
	marked := 0
	for i, t := range trials {
		switch {
		case !t.before().isFree(l[i]):
		case t.added() == 0, t.answer.board().isFree(l[i]):
			return false
		default:
			marked++
		}
	}
	return marked > len(trials)/2
}

func (c *checker) learn(keys Keys, trials []*trial) {
	c.keys = keys
	var firsts []byte
	found := Person
	for _, t := range trials {
		c.openings = append(c.openings, t.opening)
		if t.added() > 1 {
			found = Computer
		}
		entered := game.Cell(slices.Index(keys.entries[:], t.entry) + 1)
		if t.before() == empty {
			firsts = append(firsts, t.answer.board().at(entered))
		}
	}
	if firsts = slices.Compact(firsts); len(firsts) == 1 {
		c.first = firsts[0]
	}
	c.opponent = cmp.Or(c.Opponent, found)
}

func (r reply) unfollowed() *Doubt {
	d := r.doubt("no usual way of typing a move put a mark on a board")
	d.Advice = "If that is a question, give its answer with --answer TEXT, once for each question.\n" +
		"If it asks for a move, give the nine entries with --keys. Marks must be X and O."
	return d
}
