package gomoku

import (
	"slices"
	"sync"
)

// A pattern is a side's four shapes at a free cell, four bits to a direction.
type pattern uint16

func (p pattern) along(direction int) shape { return shape(p >> (4 * direction) & 15) }

// A threat is a set of the ways in which a move is forcing.
type threat uint8

const (
	makesFive   threat = 1 << iota
	makesDouble        // two ways to make five: an open four, or two fours
	makesFour
	makesThree // an open three
)

// of moves a threat to a side's half of a byte.
func (t threat) of(side int) threat { return t << (4 * side & 7) }

// A kind is a pattern with its directions forgotten. Kinds are numbered in the order of their
// greatest shapes.
type kind uint16

// telling is the first kind with a two. Lesser ones are too many for the evaluation to follow.
const telling kind = 15

// A catalogue holds every pattern.
type catalogue struct {
	traits [1 << 16]trait // by pattern
	kinds  []shapes
}

type trait struct {
	kind    kind
	threats threat
	lively  bool // it has an open two or a three, to go on with after a four
}

var sharedCatalogue = sync.OnceValue(func() *catalogue {
	c := new(catalogue)
	for i := range c.traits {
		p := pattern(i)
		s := shapes{p.along(3), p.along(2), p.along(1), p.along(0)}
		if slices.Max(s[:]) < shapeCount && s[0] >= s[1] && s[1] >= s[2] && s[2] >= s[3] {
			c.traits[p] = trait{kind(len(c.kinds)), s.threats(), s.lively()}
			c.kinds = append(c.kinds, s)
		}
	}
	for i := range c.traits {
		p := pattern(i)
		s := shapes{p.along(0), p.along(1), p.along(2), p.along(3)}
		slices.Sort(s[:])
		c.traits[p] = c.traits[pattern(s[0])|pattern(s[1])<<4|pattern(s[2])<<8|pattern(s[3])<<12]
	}
	return c
})

// shapes are those of a kind, the greatest first.
type shapes [4]shape

func (s shapes) threats() (t threat) {
	switch {
	case s[0] == five:
		return makesFive
	case s[0] == openFour, s[1] == four:
		t = makesDouble | makesFour
	case s[0] == four:
		t = makesFour
	}
	if slices.Contains(s[:], openThree) || slices.Contains(s[:], wideThree) {
		t |= makesThree
	}
	return t
}

func (s shapes) lively() bool {
	return slices.ContainsFunc(s[:], func(one shape) bool { return one >= openTwo && one < four })
}

// pairCount is how many pairs of shapes there are, in either order.
const pairCount = int(shapeCount) * int(shapeCount+1) / 2

// pairs returns the numbers of the six pairs among the shapes. What is learned is learned of these,
// and so carries over to kinds that are seldom seen.
func (s shapes) pairs() (pairs [6]int) {
	n := 0
	for i, lesser := range s {
		for _, greater := range s[:i] {
			pairs[n] = int(greater)*int(greater+1)/2 + int(lesser)
			n++
		}
	}
	return pairs
}
