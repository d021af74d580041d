package game

import (
	"slices"
	"strings"
)

// This file tells move numbers from tiles, and holds the moves to their numbers.

// A moveNumber is one such as "1.", with the index of the word that it stands before.
type moveNumber struct {
	snippet
	before int
}

const quotes = `"'`

// withoutMoveNumber drops a leading "1.", "1...", "1)" or "1:", and quotes.
func withoutMoveNumber(word string) string {
	word = strings.Trim(word, quotes)
	if i := strings.IndexAny(word, ".):"); i > 0 && isNumber(word[:i]) {
		return strings.TrimLeft(word[i:], ".):")
	}
	return word
}

// checkNumbers sees that the numbers count moves or pairs, so that a missing move is noticed. They may
// also all be the same, as in Markdown. The list follows ply other moves.
func (l moveList) checkNumbers(ply int) error {
	var byMove, byPair, first, word int
	countsMoves, countsPairs, allSame := true, true, true
	for i, n := range l.numbers {
		for ; word < n.before; word++ {
			if markNamed(l.words[word].text) == None {
				ply++
			}
		}
		value := number(strings.TrimRight(n.text, ".):"))
		if i == 0 {
			byMove = value - ply
			byPair = value - ply/2
			first = value
		}
		countsMoves = countsMoves && value-ply == byMove
		countsPairs = countsPairs && value-ply/2 == byPair
		allSame = allSame && value == first
		inStep := countsMoves || countsPairs || allSame
		wrongSide := strings.HasSuffix(n.text, "...") && moverAt(ply) == X // "1..." stands before O's move
		if !inStep || wrongSide {
			return n.faultf("the number %s is out of step: a move is missing before it, or there is one too many",
				quote(n.text))
		}
	}
	return nil
}

// refuseStrayNumbers refuses a small number among named cells on a big board. It is far likelier a move
// number, or a cell that has lost its letter, than a tile of the top row.
func refuseStrayNumbers(moves []writtenMove, r Rules) error {
	if r.Cells() < 100 || !slices.ContainsFunc(moves, func(m writtenMove) bool { return isCellName(m.text) }) {
		return nil
	}
	for _, m := range moves {
		if isNumber(m.text) && number(m.text) <= max(MaxSide, len(moves)) {
			return m.faultf("%s stands among named cells: write a tile by its name too, and a move number with a dot",
				quote(m.text))
		}
	}
	return nil
}

// withoutBareNumbers drops numbers that count up from 1, before each move or each pair. A list that
// only nearly does is refused: its numbers could as well be tiles.
func withoutBareNumbers(moves []writtenMove, r Rules) ([]writtenMove, error) {
	bare := func(m writtenMove) bool { return m.mark == None && isNumber(m.text) }
	if len(moves) < 2 || !bare(moves[0]) || bare(moves[1]) {
		return moves, nil
	}
	step := 2
	if len(moves) > 2 && !bare(moves[2]) {
		step = 3
	}
	counted, wrong := 0, -1
	for i, m := range slices.Backward(moves) {
		switch {
		case i%step == 0 && bare(m) && number(m.text) == 1+i/step && i+1 < len(moves):
			counted++
		case i%step == 0 || bare(m):
			wrong = i
		}
	}
	// A tile number is the usual name of a cell on 3x3, so there it takes more to doubt one.
	tooFew := counted == 0 || counted == 1 && r.Cells() <= 9
	if tooFew && moves[1].mark == None {
		return moves, nil
	}
	if wrong >= 0 {
		m := moves[wrong]
		return nil, m.faultf("the bare numbers look like move numbers, but %s is out of step with them", quote(m.text))
	}
	return slices.DeleteFunc(moves, bare), nil
}
