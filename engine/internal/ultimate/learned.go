package ultimate

import "tictactoe.example/ttt.git/engine/internal/core"

// These tables hold what a search learns as it goes, about positions and moves that are alike in some way.

// corrections hold how much more than the evaluation the searches have found lately, in sixteenths.
type corrections struct {
	byBig   [1 << 12]int16 // it errs alike where the same boards are won and threatened
	bySmall [1 << 13]int16 // and in what is left over, where the mover was sent to the same marks
}

// A correction is a position's entries in [corrections].
type correction struct{ byBig, bySmall *int16 }

func (u *Core) correctionOf(b *board) correction {
	won := uint64(b.won[0]) | uint64(b.won[1])<<9
	hot := uint64(b.hot[0]) | uint64(b.hot[1])<<9
	big := won | hot<<18 | uint64(b.turn())<<36
	small := uint64(b.active)<<1 | uint64(b.turn())
	if sent := u.choice[b.active]; sent < 9 {
		small |= uint64(b.states[sent]) << 10
	}
	return correction{&u.corrections.byBig[big*golden>>52], &u.corrections.bySmall[small*golden>>51]}
}

// amount returns what to add to the evaluation.
func (c correction) amount() int { return int(*c.byBig)/16 + int(*c.bySmall)*20/256 }

// note moves the correction towards what a search found beyond the evaluation; further, the deeper it was.
func (c correction) note(surprise, depth int) {
	const most = 200
	rate := min(max(0, depth)+onePly, 128)
	approach := func(known *int16, target int) {
		*known += int16((16*core.Clamp(target, most) - int(*known)) * rate / 1148)
	}
	approach(c.byBig, surprise)
	approach(c.bySmall, surprise-int(*c.byBig)/16)
}

// gains hold how much a move has added to the evaluation lately, in sixteenths. Reading one is far quicker than a
// glimpse.
type gains [1 << 13]int16

// at tells a move's gains apart by what can be won in its own board, and in the one that it sends to.
func (t *gains) at(b *board, m move) *int16 {
	sends := b.closed>>m.tile()&1 | b.hot[0]>>m.tile()&1<<1 | b.hot[1]>>m.tile()&1<<2
	takes := b.hot[b.turn()] >> m.board() & 1
	return &t[int(m)|b.turn()<<8|int(sends)<<9|int(takes)<<12]
}

func (t *gains) expected(b *board, m move) int16 { return *t.at(b, m) / 16 }

func (t *gains) note(b *board, m move, gain int) {
	const most = 300
	known := t.at(b, m)
	*known += int16((16*core.Clamp(gain, most) - int(*known)) >> 2)
}

// history holds how often a move has been good lately.
type history struct {
	anywhere [2][256]int16  // by side and move
	amid     [1 << 14]int16 // and by the marks of its own board
}

func (h *history) amidMarks(b *board, m move) *int16 {
	key := uint64(m) | uint64(b.turn())<<8 | uint64(b.states[m.board()])<<9
	return &h.amid[key*golden>>50]
}

// credit raises the history of a good move, and lowers those of the moves that failed before it.
func (h *history) credit(n *node, good move, failed []candidate) {
	bonus := min(43+43*n.depth*n.depth/(onePly*onePly), 1000)
	h.add(n.board, good, bonus)
	for _, c := range failed {
		h.add(n.board, c.move, -bonus*3/4)
	}
}

// add changes a move's history, by less as it nears its limit.
func (h *history) add(b *board, m move, change int) {
	const limit = 4000
	size := max(change, -change)
	anywhere, amid := &h.anywhere[b.turn()][m], h.amidMarks(b, m)
	*anywhere += int16(change - int(*anywhere)*size/limit)
	*amid += int16(change - int(*amid)*size/limit)
}
