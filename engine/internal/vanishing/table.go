package vanishing

import (
	"sync"

	"tictactoe.example/ttt.git/game"
)

const mostMarks = 6

// A queue is a position: its marks from the oldest, as decimal digits. The newest is the
// opponent's and they alternate, so which side is X makes no difference.
//
//	592873    the mover has 5, 2 and 7, of which 5 goes next
type queue int32

const (
	oldest queue = 100_000 // the place of the mark that goes, in a full queue
	queues       = 10 * oldest
)

func queueOf(p game.Position) (q queue) {
	for _, c := range p.Queue() {
		q = q.play(queue(c))
	}
	return q
}

func (q queue) play(tile queue) queue { return q%oldest*10 + tile }

// taken returns the tiles as bits, and how many they are.
func (q queue) taken() (tiles uint16, count int) {
	for ; q != 0; q /= 10 {
		tiles |= 1 << (q % 10)
		count++
	}
	return tiles, count
}

// A table holds the distance of each position: 1 more than the plies to the end, so odd where the
// mover loses and even where they win. It is 0 where best play never ends.
type table struct {
	distances [queues]int8
	lines     [1 << 10]bool // by a set of tiles
}

// lost reports whether the last move made a line.
func (t *table) lost(q queue) bool { return t.lines[1<<(q%10)|1<<(q/100%10)|1<<(q/10_000%10)] }

// solved works backwards from the positions in which a line was made. A position is won as soon
// as one move leads to a lost one, and lost once all lead to won ones. Taking them in the order of
// their distance makes each win the shortest, and each loss the longest.
var solved = sync.OnceValue(func() *table {
	t := new(table)
	for line := range (game.Rules{}).Lines() {
		t.lines[1<<line[0]|1<<line[1]|1<<line[2]] = true
	}
	known := t.endings(0, nil)
	refuted := make([]int8, queues)
	for i := 0; i < len(known); i++ {
		distance := t.distances[known[i]]
		t.before(known[i], func(q queue, moves int) {
			refuted[q]++
			wins := distance%2 == 1
			loses := int(refuted[q]) == moves
			if t.distances[q] == 0 && (wins || loses) {
				t.distances[q] = distance + 1
				known = append(known, q)
			}
		})
	}
	return t
})

// endings marks and appends the lost positions that begin with q.
func (t *table) endings(q queue, found []queue) []queue {
	if t.lost(q) {
		t.distances[q] = 1
		return append(found, q)
	}
	taken, count := q.taken()
	for tile := queue(1); tile <= 9 && count < mostMarks; tile++ {
		if taken>>tile&1 == 0 {
			found = t.endings(q.play(tile), found)
		}
	}
	return found
}

// before visits each position from which a move leads to q, with its number of moves.
func (t *table) before(q queue, visit func(q queue, moves int)) {
	taken, count := q.taken()
	if count == 0 {
		return
	}
	visit(q/10, 9-count+1)
	for gone := queue(1); gone <= 9 && count == mostMarks; gone++ {
		if taken>>gone&1 == 0 {
			visit(gone*oldest+q/10, 9-mostMarks)
		}
	}
}
