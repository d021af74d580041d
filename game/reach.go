package game

import (
	"errors"
	"fmt"
	"slices"
)

// arrive returns the position that has some marks, in reading order. If no game reaches it, but one does by a custom of
// other programs, the refusal names that.
func (r Rules) arrive(marks []Mark, suffix string) (Position, error) {
	p, err := r.judge(marks, suffix)
	if !errors.Is(err, ErrUnreachable) {
		return p, err
	}
	swapped := make([]Mark, len(marks))
	for i, m := range marks {
		swapped[i] = m.Other()
	}
	if other, refusal := r.judge(swapped, suffix); refusal == nil {
		return p, fmt.Errorf("%w; if O moved first, swap the marks: %s", err, other)
	}
	if r.grouped() {
		if other, refusal := r.judge(byBoards(marks), suffix); refusal == nil {
			return p, fmt.Errorf("%w; if it is listed board by board, give it row by row: %s", err, other)
		}
	}
	return p, err
}

func (r Rules) judge(marks []Mark, suffix string) (Position, error) {
	if r.variant == 0 {
		return reach(r.with(marks))
	}
	p, err := r.own().settle(r.with(marks), suffix)
	if err != nil {
		return Position{}, err
	}
	return p, nil
}

// with returns the board that has the given marks in reading order. It is not yet a position that
// can be trusted.
func (r Rules) with(marks []Mark) Position {
	p := r.Start()
	for i, m := range marks {
		if m != None {
			p.marks(m).flip(Cell(i + 1))
			p.ply++
		}
	}
	return p
}

func (p *Position) checkCounts() error {
	var count [O + 1]int
	for c := Cell(1); p.rules.has(c); c++ {
		count[p.at(c)]++
	}
	switch {
	case count[O] > count[X]:
		return because(ErrUnreachable, "O has more marks than X (%d to %d), but X moves first", count[O], count[X])
	case count[X] > count[O]+1:
		return because(ErrUnreachable, "X has %d marks and O has %d, but they take turns", count[X], count[O])
	}
	return nil
}

// reach returns the position of the ordinary game that has the marks of p, or the reason why no
// game arrives there.
func reach(p Position) (Position, error) {
	if err := p.checkCounts(); err != nil {
		return Position{}, err
	}
	inLine := p.cellsInLine()
	if len(inLine) == 0 {
		// With no line to end the game early, the marks can come in any order.
		p.status = p.statusAfter(moverAt(p.Ply()).Other(), false)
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
