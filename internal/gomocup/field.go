package gomocup

import (
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"tictactoe.example/ttt.git/game"
)

const line = 5

// Whose a stone is, as BOARD numbers them.
const (
	own       = 1
	opponents = 2
)

// A field is the board as the protocol sees it: stones in no order, and with no colour.
type field struct {
	rules  game.Rules
	stones map[game.Cell]int
}

// newField reads "WIDTH,HEIGHT".
func newField(size string) (*field, error) {
	sides, err := numbers(size, 2)
	if err != nil {
		return nil, errors.New("the size is not a number")
	}
	rules, err := game.NewRules(sides[0], sides[1], line, false)
	if err != nil {
		return nil, fmt.Errorf("the board must have room for five in a row, and sides of %d to %d", game.MinSide, game.MaxSide)
	}
	return &field{rules, map[game.Cell]int{}}, nil
}

func (f *field) clone() *field { return &field{f.rules, maps.Clone(f.stones)} }

// place reads "X,Y,OWNER".
func (f *field) place(stone string) error {
	n, err := numbers(stone, 3)
	if err != nil {
		return err
	}
	switch c := f.rules.CellAt(n[0], n[1]); {
	case c == 0:
		return fmt.Errorf("%d,%d is off the board", n[0], n[1])
	case f.stones[c] != 0:
		return fmt.Errorf("%d,%d is taken", n[0], n[1])
	case n[2] != own && n[2] != opponents:
		return errors.New("a stone is 1 or 2: the continuous game is not supported")
	default:
		f.stones[c] = n[2]
		return nil
	}
}

// remove reads "X,Y".
func (f *field) remove(stone string) error {
	n, err := numbers(stone, 2)
	if err != nil {
		return err
	}
	c := f.rules.CellAt(n[0], n[1])
	if f.stones[c] == 0 {
		return fmt.Errorf("there is no stone on %d,%d", n[0], n[1])
	}
	delete(f.stones, c)
	return nil
}

// position returns the field with us to move. The number of stones tells which mark is ours.
func (f *field) position() (game.Position, error) {
	us := game.X + game.Mark(len(f.stones)%2)
	marks := [...]game.Mark{own: us, opponents: us.Other()}
	var rows strings.Builder
	for row := range f.rules.Height() {
		for column := range f.rules.Width() {
			rows.WriteString(marks[f.stones[f.rules.CellAt(column, row)]].String())
		}
		rows.WriteByte('/')
	}
	return game.ParsePosition(rows.String(), line, false)
}

func numbers(list string, count int) ([]int, error) {
	var values []int
	for word := range strings.SplitSeq(list, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(word))
		if values = append(values, n); err != nil {
			values = nil
			break
		}
	}
	if len(values) != count {
		return nil, errors.New("coordinates are whole numbers with a comma between")
	}
	return values, nil
}
