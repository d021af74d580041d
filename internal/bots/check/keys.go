package check

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictactoe.example/ttt.git/game"
)

// Keys are how moves are typed. A line break in an entry parts the answers to two prompts.
type Keys struct {
	entries [9]string // for the cells, in reading order
	bad     []string  // entries of the same shape that name no cell
}

// ParseKeys reads nine entries, parted by semicolons or else by spaces. In an entry, \n stands for Enter.
func ParseKeys(typed string) (*Keys, error) {
	entries := strings.Fields(typed)
	if strings.Contains(typed, ";") {
		entries = strings.Split(typed, ";")
	}
	for i, entry := range entries {
		entries[i] = strings.ReplaceAll(strings.TrimSpace(entry), `\n`, "\n")
	}
	k := &Keys{}
	if len(slices.Compact(slices.Sorted(slices.Values(entries)))) != len(k.entries) || len(entries) != len(k.entries) {
		return nil, errors.New(`give nine different entries, row by row, such as "7 8 9 4 5 6 1 2 3"`)
	}
	copy(k.entries[:], entries)
	for _, filler := range []string{"?", "99"} {
		k.bad = append(k.bad, inShapeOf(entries[0], filler))
	}
	return k, nil
}

// inShapeOf returns an entry with each of its words replaced. A program that reads word by word then stays in step.
func inShapeOf(entry, word string) string {
	lines := strings.Split(entry, "\n")
	for i, line := range lines {
		lines[i] = strings.Join(slices.Repeat([]string{word}, len(strings.Fields(line))), " ")
	}
	return strings.Join(lines, "\n")
}

func (k Keys) of(c game.Cell) string { return k.entries[c-1] }

// String shows the entries, row by row.
func (k Keys) String() string {
	var rows []string
	for row := range slices.Chunk(k.entries[:], 3) {
		rows = append(rows, strings.ReplaceAll(strings.Join(row, " | "), "\n", " then "))
	}
	return strings.Join(rows, "\n")
}

// usualKeys returns the ways of typing a move that are tried, the likeliest first.
func usualKeys() []Keys {
	all := []Keys{
		counted(func(i int) string { return strconv.Itoa(i + 1) }, "0", "10", "-1", "abc", ""),
		counted(strconv.Itoa, "9", "10", "-1", "abc", ""),
	}
	for _, between := range []string{" ", ",", "\n", ""} {
		for _, first := range []int{1, 0} {
			pair := func(row, column int) string { return fmt.Sprint(first+row, between, "", first+column) }
			blank := strings.Repeat("\n", strings.Count(between, "\n"))
			bad := []string{pair(-1, -1), pair(3, 3), inShapeOf(pair(0, 0), "abc"), blank}
			all = append(all, counted(func(i int) string { return pair(i/3, i%3) }, bad...))
		}
	}
	for _, a := range "aA" {
		all = append(all, counted(func(i int) string { return string(a + rune(i)) }, "0", "10", "z", ""))
		for _, form := range []string{"%c%d", "%[2]d%[1]c", "%c %d"} {
			cell := func(row, column int) string { return fmt.Sprintf(form, a+rune(row), 1+column) }
			bad := []string{cell(0, -1), cell(3, 3), inShapeOf(cell(0, 0), "xyz"), ""}
			all = append(all, counted(func(i int) string { return cell(i/3, i%3) }, bad...))
		}
	}
	return all
}

func counted(nth func(i int) string, bad ...string) Keys {
	k := Keys{bad: bad}
	for i := range k.entries {
		k.entries[i] = nth(i)
	}
	return k
}

// A layout gives the cell that each of some entries names.
type layout [9]game.Cell

// layouts are reading order, and that turned or mirrored: by columns, or as on a keypad.
var layouts = []layout{
	{1, 2, 3, 4, 5, 6, 7, 8, 9}, {1, 4, 7, 2, 5, 8, 3, 6, 9}, {7, 8, 9, 4, 5, 6, 1, 2, 3}, {7, 4, 1, 8, 5, 2, 9, 6, 3},
	{3, 2, 1, 6, 5, 4, 9, 8, 7}, {3, 6, 9, 2, 5, 8, 1, 4, 7}, {9, 8, 7, 6, 5, 4, 3, 2, 1}, {9, 6, 3, 8, 5, 2, 7, 4, 1},
}

// laidOut returns k with each entry at the cell that it names.
func (k Keys) laidOut(l layout) Keys {
	moved := k
	for i, c := range l {
		moved.entries[c-1] = k.entries[i]
	}
	return moved
}
