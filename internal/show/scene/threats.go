package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// Threats says what anyone who sees the board b of p can see at a glance: where the game can end at
// once, where a small board can be taken, and which long lines lack only two marks.
func (b Board) Threats(p game.Position) string {
	var wins [game.O + 1][]game.Cell
	var losses, takes []game.Cell
	me := p.Turn()
	for _, c := range p.LegalMoves() {
		next, _ := p.Play(c)
		switch next.Winner() {
		case me:
			wins[me] = append(wins[me], c)
		case me.Other():
			losses = append(losses, c)
		default:
			if groups := next.Groups(); groups != nil && groups[b.Cell(c).Group].Owner == me {
				takes = append(takes, c)
			}
		}
		for _, reply := range next.LegalMoves() {
			if end, _ := next.Play(reply); end.Winner() == me.Other() && !slices.Contains(wins[me.Other()], reply) {
				wins[me.Other()] = append(wins[me.Other()], reply)
			}
		}
	}
	var said []string
	say := func(m game.Mark, what string, cells []game.Cell, conjunction string) {
		if len(cells) == 0 {
			return
		}
		slices.Sort(cells)
		said = append(said, fmt.Sprintf("%s %s %s.", words.Mark(m), what, b.list(cells, conjunction)))
	}
	say(me, "can win on", wins[me], "or")
	say(me, "can take a board on", takes, "or")
	say(me, "would lose on", losses, "or")
	say(me.Other(), "threatens to win on", wins[me.Other()], "and")
	for _, marks := range nearLines(p) {
		say(p.At(marks[0]), "has an unblocked line with", marks, "and")
	}
	return cmp.Or(strings.Join(said, " "), "There are no threats.")
}

// A ThreatLine is a line that lacks one mark.
type ThreatLine struct {
	Mark game.Mark    `json:"mark"`
	Ends [2]game.Cell `json:"ends"`
	Gap  game.Cell    `json:"gap"`
}

// WithThreats returns the board b of p with both sides' threats to draw, in a game that one line of cells wins.
func (b Board) WithThreats(p game.Position) Board {
	if p.Over() || p.Rules().Misere() || b.Groups != nil {
		return b
	}
	for line := range p.Rules().Lines() {
		gap := slices.IndexFunc(line, p.Free)
		if gap < 0 {
			continue
		}
		others := slices.Delete(slices.Clone(line), gap, gap+1)
		mark := p.At(others[0])
		spoils := func(c game.Cell) bool { return p.At(c) != mark || b.Cell(c).Life == 1 }
		if mark != game.None && !slices.ContainsFunc(others, spoils) {
			ends := [2]game.Cell{line[0], line[len(line)-1]}
			b.ThreatLines = append(b.ThreatLines, ThreatLine{Mark: mark, Ends: ends, Gap: line[gap]})
		}
	}
	return b
}

// ThreatGaps says where the [Board.ThreatLines] can be completed, for a front end that cannot draw them. It may be "".
func (b Board) ThreatGaps() string {
	var said []string
	for _, m := range [...]game.Mark{game.X, game.O} {
		var gaps []game.Cell
		for _, line := range b.ThreatLines {
			if line.Mark == m {
				gaps = append(gaps, line.Gap)
			}
		}
		if gaps != nil {
			slices.Sort(gaps)
			said = append(said, fmt.Sprintf("%s threatens %s.", words.Mark(m), b.list(slices.Compact(gaps), "and")))
		}
	}
	return strings.Join(said, " ")
}

// nearLines returns the marks of each line of more than three that lacks two, and is not blocked.
func nearLines(p game.Position) (found [][]game.Cell) {
	for line := range p.Rules().Lines() {
		marks := slices.DeleteFunc(slices.Clone(line), p.Free)
		mixed := slices.ContainsFunc(marks, func(c game.Cell) bool { return p.At(c) != p.At(marks[0]) })
		known := slices.ContainsFunc(found, func(f []game.Cell) bool { return slices.Equal(f, marks) })
		if len(marks) > 1 && len(marks) == len(line)-2 && !mixed && !known && !p.Over() {
			found = append(found, marks)
		}
	}
	return found
}
