package proof

import "math/bits"

// A pairing is a set of disjoint pairs of cells, such that each of the attacker's
// lines holds a whole pair. The defender answers a mark on one cell of a pair with
// the other, and so blocks every line. This shows that the attacker cannot win,
// whoever is to move. It says nothing of whether the defender can.

// A lineSet holds some of the attacker's lines, by their indexes.
type lineSet uint64

const maxPairedLines = 64

// pairingSteps bounds the second thoughts in a hunt for a pairing. A miss is no error: the search just
// goes a move deeper.
const pairingSteps = 100

// A pairer hunts for a pairing.
type pairer struct {
	lines   []set
	through [maxCells]lineSet
	steps   int
}

// find returns the cells of a pairing for the lines, if it finds one.
func (p *pairer) find(lines []set) (cells set, ok bool) {
	if len(lines) > maxPairedLines {
		return 0, false
	}
	p.lines = lines
	p.through = [maxCells]lineSet{}
	p.steps = pairingSteps
	for i, line := range lines {
		for ; line != 0; line = line.rest() {
			p.through[line.first()] |= 1 << i
		}
	}
	return p.cover(1<<len(lines)-1, 0)
}

// cover pairs the open lines with cells that are not yet used. It takes the line
// with the least choice first, and its pair that serves the most lines and takes
// cells from the fewest.
func (p *pairer) cover(open lineSet, used set) (set, bool) {
	if open == 0 {
		return used, true
	}
	var tightest set
	least := maxCells
	for rest := open; rest != 0; rest &= rest - 1 {
		free := p.lines[bits.TrailingZeros64(uint64(rest))] &^ used
		if n := free.size(); n < least {
			tightest, least = free, n
		}
	}
	type option struct{ a, b, score int }
	best := [2]option{{score: -1 << 20}, {score: -1 << 20}}
	for as := tightest; as != 0; as = as.rest() {
		a := p.through[as.first()] & open
		for bs := as.rest(); bs != 0; bs = bs.rest() {
			b := p.through[bs.first()] & open
			o := option{as.first(), bs.first(), 3*bits.OnesCount64(uint64(a&b)) - bits.OnesCount64(uint64(a^b))}
			if o.score > best[0].score {
				best[0], best[1] = o, best[0]
			} else if o.score > best[1].score {
				best[1] = o
			}
		}
	}
	for i, o := range best {
		if o.a == o.b || i > p.steps {
			break
		}
		p.steps -= i
		if cells, ok := p.cover(open&^(p.through[o.a]&p.through[o.b]), used|1<<o.a|1<<o.b); ok {
			return cells, true
		}
	}
	return 0, false
}
