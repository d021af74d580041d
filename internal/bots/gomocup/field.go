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

// newField reads "SIDE", "WIDTH,HEIGHT", or "WIDTH HEIGHT" as Yixin's board writes it.
func newField(size string) (*field, error) {
	given := strings.Fields(strings.ReplaceAll(size, ",", " "))
	if len(given) == 1 {
		given = append(given, given[0])
	}
	sides, err := numbers(strings.Join(given, ","), 2)
	if err != nil {
		return nil, errors.New("the size is not a number")
	}
	rules, err := game.NewRules(sides[0], sides[1], line, false)
	if err != nil {
		return nil, fmt.Errorf("the board must have room for five in a row, and sides of %d to %d",
			game.MinSide, game.MaxSide)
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

// position returns the field with us to move. It plays the stones in turn, in any order: until a
// line ends the game, the order makes no difference.
func (f *field) position() (p game.Position, err error) {
	f, err = f.evened()
	if err != nil {
		return p, err
	}
	var stones [opponents + 1][]game.Cell
	for c, owner := range f.stones {
		stones[owner] = append(stones[owner], c)
	}
	x, o := stones[own], stones[opponents]
	if len(o) == len(x)+1 {
		x, o = o, x
	}
	p = f.rules.Start()
	inTurn := [2][]game.Cell{x, o}
	for ply := 0; ply < len(f.stones) && err == nil; ply++ {
		p, err = p.Play(inTurn[ply%2][ply/2])
	}
	if err != nil || p.Over() {
		return p, game.ErrOver
	}
	return p, nil
}

var errCoordinates = errors.New("coordinates are whole numbers with a comma between")

// numbers reads a list of just that many numbers.
func numbers(list string, count int) ([]int, error) {
	var values []int
	for word := range strings.SplitSeq(list, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(word))
		if err != nil {
			return nil, errCoordinates
		}
		values = append(values, n)
	}
	if len(values) != count {
		return nil, errCoordinates
	}
	return values, nil
}
