package coach

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// deeds returns what a move does, as phrases such as "blocks the top row".
func deeds(p game.Position, c game.Cell, l words.Labels) []string {
	return phrasesOf(p, c, l, func(engine.Tactic) bool { return true })
}

// merits are the deeds that speak for a move.
func merits(p game.Position, c game.Cell, l words.Labels) []string {
	return phrasesOf(p, c, l, func(t engine.Tactic) bool { return !isGift(t) })
}

func isGift(t engine.Tactic) bool { return t == engine.OffersBoard || t == engine.FreesChoice }

// Describe says in a sentence who makes a legal move, and what it does.
func Describe(p game.Position, c game.Cell, l words.Labels) string {
	return words.Mark(p.Turn()) + " plays " + l.Name(c) + which(deeds(p, c, l)) + "."
}

func phrasesOf(p game.Position, c game.Cell, l words.Labels, wanted func(engine.Tactic) bool) []string {
	var phrases []string
	them := words.Mark(p.Turn().Other())
	for _, r := range engine.Explain(p, c) {
		if !wanted(r.Tactic) {
			continue
		}
		switch r.Tactic {
		case engine.MakesLine:
			if p.Groups() != nil {
				return []string{"wins three boards in a row"}
			}
			if p.Rules().Misere() {
				return []string{"completes " + lineName(r.Cells, l)}
			}
			return []string{"wins with " + lineName(r.Cells, l)}
		case engine.Blocks:
			phrases = append(phrases, "blocks "+lineName(r.Cells, l))
		case engine.Forks:
			phrases = append(phrases, fmt.Sprintf("makes a fork on %s (%d ways to win)", l.List(r.Cells, "and"), len(r.Cells)))
		case engine.Threatens:
			phrases = append(phrases, "threatens to win on "+l.Name(r.Cells[0]))
		case engine.StopsFork:
			phrases = append(phrases, "stops a fork on "+some(r.Cells, l))
		case engine.DelaysFork:
			phrases = append(phrases, "leaves "+them+" no time for a fork on "+some(r.Cells, l))
		case engine.PreparesFork:
			phrases = append(phrases, "threatens a fork on "+some(r.Cells, l))
		case engine.TakesBoard:
			phrases = append(phrases, "wins "+boardName(p, r.Cells))
		case engine.GuardsBoard:
			phrases = append(phrases, "blocks "+them+" in "+boardName(p, r.Cells))
		case engine.BuildsBoard:
			phrases = append(phrases, "lines up two in "+boardName(p, r.Cells))
		case engine.OffersBoard:
			phrases = append(phrases, "sends "+them+" to a board that they can win")
		case engine.Confines:
			phrases = append(phrases, "sends "+them+" to "+boardName(p, r.Cells))
		case engine.FreesChoice:
			phrases = append(phrases, "gives "+them+" a free choice")
		case engine.OutlastsBlock:
			phrases = append(phrases, "threatens to win on "+l.Name(r.Cells[0])+", where "+them+"'s block vanishes next turn")
		case engine.LosesBlock:
			phrases = append(phrases, "cannot save the block on "+l.Name(r.Cells[0])+", which vanishes now")
		}
	}
	return phrases
}

// promise returns a phrase for what a move is proven to achieve, unless its deeds
// already say so.
func promise(p game.Position, move engine.Move) []string {
	switch {
	case move.Result == engine.Draw:
		return []string{"holds the draw"}
	case move.Result.Winner() != p.Turn() || decides(p, move.Cell):
		return nil
	}
	return []string{"forces a win" + within(move.Plies)}
}

// decides reports whether a move makes a line or a threat that cannot be stopped, so that anyone can see
// the end.
func decides(p game.Position, c game.Cell) bool {
	return slices.ContainsFunc(engine.Explain(p, c), func(r engine.Reason) bool {
		return r.Tactic == engine.MakesLine || r.Tactic == engine.Forks || r.Tactic == engine.OutlastsBlock
	})
}

func within(plies int) string {
	if plies == 0 {
		return ""
	}
	return " within " + words.Count(plies, "move")
}

func join(phrases []string) string { return words.List(phrases, "and") }

// some names a choice of cells, and cuts a long one short.
func some(cells []game.Cell, l words.Labels) string {
	const most = 8
	if len(cells) <= most {
		return l.List(cells, "or")
	}
	return l.List(cells[:most/2], "or") + ", among others"
}

// boardName names the small board that has those cells.
func boardName(p game.Position, cells []game.Cell) string {
	groups := p.Groups()
	return "the " + groups[slices.IndexFunc(groups, func(g game.Group) bool { return g.Cells[0] == cells[0] })].Place + " board"
}

// lineName names one line, or several that cross.
func lineName(cells []game.Cell, l words.Labels) string {
	first, last := cells[0], cells[len(cells)-1]
	column, row := l.Rules.Locate(first)
	lastColumn, lastRow := l.Rules.Locate(last)
	switch {
	case len(cells) > 1+max(lastRow-row, lastColumn-column):
		return "the lines through " + l.List(cells, "and")
	case !l.Digits():
		return "the line from " + l.Name(first) + " to " + l.Name(last)
	case row == lastRow:
		return "the " + [...]string{"top", "middle", "bottom"}[row] + " row"
	case column == lastColumn:
		return "the " + [...]string{"left", "middle", "right"}[column] + " column"
	}
	return "the diagonal " + strings.Join([]string{l.Name(first), l.Name(cells[1]), l.Name(last)}, "-")
}
