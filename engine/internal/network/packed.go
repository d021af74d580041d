package network

import (
	"slices"
	"sync"
	"unsafe"
)

// These loops need nothing of the processor. They add four sums at a time, as one number with four digits in base
// 65,536. A negative digit borrows from the next, so adding two such numbers adds all their digits. Each sum is kept
// lifted by 32,768: then none is negative or borrows, and each can be read by itself.
const (
	lift     = -1 << 15 // which is the same in 16 bits
	liftFour = 0x8000_8000_8000_8000
)

// A block is 64 sums or weights, four to a word.
type block [16]uint64

func blocks(numbers []int16) []block {
	return unsafe.Slice((*block)(unsafe.Pointer(&numbers[0])), len(numbers)/64)
}

// packed is the weights as these loops want them.
type packed struct {
	rows  []block
	heads []int32
}

func pack(rows, heads []int16, width int) *packed {
	fillSquares()
	lifted := slices.Concat(rows, make([]int16, 2*width))
	for i := range lifted {
		lifted[i] += lift
	}
	p := &packed{rows: blocks(lifted), heads: make([]int32, len(heads))}
	for i := range p.rows {
		for j := range p.rows[i] {
			p.rows[i][j] -= liftFour
		}
	}
	for i, w := range heads {
		p.heads[i] = int32(w)
	}
	return p
}

// updatePacked is [Network.Update]. A pass over the sums costs as much as two rows do, so each takes six; the last rows
// are zeros, to fill the places that are left over.
func updatePacked(to, from, rows []block, added, removed []Feature) {
	each := len(to) / 2 // blocks in a row
	zeros := len(rows)/each - 2
	row := func(features []Feature, i int) int {
		if i < len(features) {
			return int(features[i])
		}
		return zeros
	}
	for i := 0; i == 0 || i < len(added) || i < len(removed); i += 3 {
		a, b, c := row(added, i), row(added, i+1), row(added, i+2)
		d, e, f := row(removed, i), row(removed, i+1), row(removed, i+2)
		for side := range 2 {
			for j := range each {
				r := func(feature int) *block { return &rows[(feature^side)*each+j] }
				to[side*each+j].set(&from[side*each+j], r(a), r(b), r(c), r(d), r(e), r(f))
			}
		}
		from = to
	}
}

func (to *block) set(from, a, b, c, d, e, f *block) {
	_, _, _, _, _, _, _, _ = *to, *from, *a, *b, *c, *d, *e, *f // checks for nil once, outside the loop
	for i := 0; i <= len(to)-4; i += 4 {
		to[i] = from[i] + a[i] + b[i] + c[i] - d[i] - e[i] - f[i]
		to[i+1] = from[i+1] + a[i+1] + b[i+1] + c[i+1] - d[i+1] - e[i+1] - f[i+1]
		to[i+2] = from[i+2] + a[i+2] + b[i+2] + c[i+2] - d[i+2] - e[i+2] - f[i+2]
		to[i+3] = from[i+3] + a[i+3] + b[i+3] + c[i+3] - d[i+3] - e[i+3] - f[i+3]
	}
}

// squares holds each sum clipped and squared, by its lifted value.
var squares [1 << 16]uint16

var fillSquares = sync.OnceFunc(func() {
	for sum := range 1 << 15 {
		clipped := min(sum, RowUnit)
		squares[1<<15+sum] = uint16(clipped * clipped)
	}
})

// weighPacked returns the total of one side's sums, each clipped, squared and weighed.
func weighPacked(sums []int16, weights []int32) (total int32) {
	for at := 0; at < len(sums); at += 64 {
		s, w := (*[64]int16)(sums[at:]), (*[64]int32)(weights[at:])
		for i := 0; i <= 64-8; i += 8 {
			total += square(s[i])*w[i] + square(s[i+1])*w[i+1]
			total += square(s[i+2])*w[i+2] + square(s[i+3])*w[i+3]
			total += square(s[i+4])*w[i+4] + square(s[i+5])*w[i+5]
			total += square(s[i+6])*w[i+6] + square(s[i+7])*w[i+7]
		}
	}
	return total
}

func square(sum int16) int32 { return int32(squares[uint16(sum)]) }
