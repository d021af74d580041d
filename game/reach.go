package game

import "slices"

// reach returns the position that has the given marks in reading order, or the
// reason why no game arrives there.
func reach(rules Rules, marks []Mark) (Position, error) {
	p := rules.Start()
	var count [O + 1]int
	for i, m := range marks {
		if m != None {
			p.marks(m).flip(Cell(i + 1))
			p.ply++
			count[m]++
		}
	}
	if count[O] > count[X] {
		return Position{}, because(ErrUnreachable, "O has more marks than X (%d to %d), but X moves first", count[O], count[X])
	}
	if count[X] > count[O]+1 {
		return Position{}, because(ErrUnreachable, "X has %d marks and O has %d, but they take turns", count[X], count[O])
	}

	inLine := p.cellsInLine()
	if len(inLine) == 0 {
		// With no line to end the game early, the marks can come in any order.
		if p.Full() {
			p.status = Draw
		}
		return p, nil
	}
	maker := p.at(inLine[0])
	if slices.ContainsFunc(inLine, func(c Cell) bool { return p.at(c) != maker }) {
		return Position{}, because(ErrUnreachable, "both X and O have a line")
	}
	if maker == moverAt(p.Ply()-1) {
		for _, last := range inLine {
			if before := p.without(last); len(before.cellsInLine()) == 0 {
				return before.Play(last)
			}
		}
	}
	return Position{}, because(ErrUnreachable, "a move was made after a line had ended the game")
}
