// Package network evaluates positions with a small neural network, in whole numbers.
//
// A position is a bag of features. Each has a row of weights, and the rows are added up twice: as X
// sees the position, and as O does. A move changes few features, so the sums are updated and not
// made anew. They are clipped to between 0 and 1, squared, and weighed by one of several heads:
//
//	features ─► the mover's sums ─► clip² ─┐
//	        └─► the other's sums ─► clip² ─┴► head ─► log-odds for the mover
//
// The inner loops are written three times, and give the same numbers as long as every sum fits 16 bits: in AVX2; in
// the vectors of WebAssembly and arm64, for Go 1.27 with GOEXPERIMENT=simd; and in plain Go, for all other builds and
// for the tag purego.
package network

import (
	"encoding/binary"
	"fmt"
)

// A Feature is something that a side has. Features come in pairs: 2k is X's, and 2k+1 is the same
// for O. So f, as O sees it, is f^1.
type Feature uint16

// A Shape is the size of a network.
type Shape struct {
	Features int // even
	Width    int // sums for a side; a multiple of 64
	Heads    int
}

// The weights are fixed-point numbers.
const (
	RowUnit  = 255 // 1 in a row, and in a sum
	HeadUnit = 64  // 1 in a head; its weights stay within ±127, so that one times a sum fits 16 bits
	Unit     = 100 // one unit of log-odds in a bias, and in an evaluation
)

// Weights returns how many weights a network has: the rows, the heads, and a bias for each head.
func (s Shape) Weights() int { return s.Features*s.Width + s.Heads*(2*s.Width+1) }

// Split returns the three parts of a network's weights.
func Split[T any](s Shape, weights []T) (rows, heads, biases []T) {
	first, second := s.Features*s.Width, len(weights)-s.Heads
	return weights[:first], weights[first:second], weights[second:]
}

// A Network is never changed, so searches may share it.
type Network struct {
	width               int
	rows, heads, biases []int16
	packed              *packed // nil for vector code
}

// New returns the network with those weights.
func New(s Shape, weights []int16) *Network { return newNetwork(s, weights, HasVectors()) }

func newNetwork(s Shape, weights []int16, vectors bool) *Network {
	if len(weights) != s.Weights() || s.Width%64 != 0 {
		panic(fmt.Sprintf("network: %d weights for the shape %v", len(weights), s))
	}
	n := &Network{width: s.Width}
	n.rows, n.heads, n.biases = Split(s, weights)
	if !vectors {
		n.packed = pack(n.rows, n.heads, s.Width)
	}
	return n
}

// Encode returns weights as they are kept in a file: two bytes each, the low one first.
func Encode(weights []int16) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, weights)
	return data
}

// Decode is the reverse of [Encode].
func Decode(data []byte) []int16 {
	weights := make([]int16, len(data)/2)
	_, _ = binary.Decode(data, binary.LittleEndian, weights) // it cannot run short
	return weights
}

// Sums are X's sums for a position, and then O's.
type Sums []int16

// NewSums returns that many sums, of no features.
func (n *Network) NewSums(count int) []Sums {
	all, sums := make([]int16, 2*n.width*count), make([]Sums, count)
	if n.packed != nil {
		for i := range all {
			all[i] = lift
		}
	}
	for i := range sums {
		sums[i] = all[2*n.width*i:][:2*n.width]
	}
	return sums
}

// Update sets to to the sums of from, with some features added and some removed. The two may be
// the same.
func (n *Network) Update(to, from Sums, added, removed []Feature) {
	if n.packed == nil {
		updateVectors(&to[0], &from[0], &n.rows[0], n.width, added, removed)
		return
	}
	updatePacked(blocks(to), blocks(from), n.packed.rows, added, removed)
}

// Evaluate returns the log-odds, in [Unit]s, for the mover: 0 for X or 1 for O.
func (n *Network) Evaluate(s Sums, mover, head int) int {
	own, other, first := s[mover*n.width:], s[(1-mover)*n.width:], 2*n.width*head
	var sum int32
	if n.packed == nil {
		sum = weighVectors(&own[0], &other[0], &n.heads[first], n.width)
	} else {
		weights := n.packed.heads[first:]
		sum = weighPacked(own[:n.width], weights) + weighPacked(other[:n.width], weights[n.width:])
	}
	return int(int64(sum)*Unit/(RowUnit*RowUnit*HeadUnit)) + int(n.biases[head])
}

// Combine returns a network whose features are bags of those that some weights were learned for. Feature 2k stands
// for the bag k, which is given as X's.
func Combine(s Shape, weights []int16, bags [][]Feature) *Network {
	rows, heads, biases := Split(s, weights)
	s.Features = 2 * len(bags)
	combined := make([]int16, s.Features*s.Width, s.Weights())
	for f := range s.Features {
		row := combined[f*s.Width:][:s.Width]
		for _, member := range bags[f/2] {
			for i, w := range rows[(int(member)^f&1)*s.Width:][:len(row)] {
				row[i] += w
			}
		}
	}
	return New(s, append(append(combined, heads...), biases...))
}
