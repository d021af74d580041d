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
	return phrasesOf(p, c, l, func(t engine.Tactic) bool { return !isGift(t) && t != engine.LosesBlock })
}

func isGift(t engine.Tactic) bool { return t == engine.OffersBoard || t == engine.FreesChoice }

// Describe says in short sentences who makes a legal move, and what it does.
func Describe(p game.Position, c game.Cell, l words.Labels) string {
	const mostWords = 14
	sentences := []string{fmt.Sprintf("%s plays %s.", words.Mark(p.Turn()), l.Name(c))}
	for _, deed := range deeds(p, c, l) {
		if len(strings.Fields(deed)) <= mostWords {
			sentences = append(sentences, "That "+deed+".")
		}
	}
	return strings.Join(sentences, " ")
}

// Lead splits a hint or a note into its first sentence, which is short, and the detail behind that.
func Lead(text string) (lead, detail string) {
	lead, detail, more := strings.Cut(text, ". ")
	if more {
		lead += "."
	}
	return lead, detail
}

// Does reports whether a move has a tactic.
func Does(tactic engine.Tactic, p game.Position, c game.Cell) bool {
	return slices.ContainsFunc(engine.Explain(p, c), func(r engine.Reason) bool { return r.Tactic == tactic })
}

func phrasesOf(p game.Position, c game.Cell, l words.Labels, wanted func(engine.Tactic) bool) []string {
	var phrases []string
	for _, r := range engine.Explain(p, c) {
		if !wanted(r.Tactic) {
			continue
		}
		phrase := phraseOf(p, r, l)
		if r.Tactic == engine.MakesLine { // nothing else matters
			return []string{phrase}
		}
		if phrase != "" {
			phrases = append(phrases, phrase)
		}
	}
	return phrases
}

// phraseOf words one reason for a move in p, or returns "" if it has no words for it.
func phraseOf(p game.Position, r engine.Reason, l words.Labels) string {
	them := words.Mark(p.Turn().Other())
	switch r.Tactic {
	case engine.MakesLine:
		if p.Groups() != nil {
			return "wins three boards in a row"
		}
		if p.Rules().Misere() {
			return "completes " + lineName(r.Cells, l)
		}
		return "wins with " + lineName(r.Cells, l)
	case engine.Blocks:
		return "blocks " + lineName(r.Cells, l)
	case engine.Forks:
		return fmt.Sprintf("makes a fork on %s (%d ways to win)", l.List(r.Cells, "and"), len(r.Cells))
	case engine.Threatens:
		return "threatens to win on " + l.Name(r.Cells[0])
	case engine.StopsFork:
		return "stops a fork on " + some(r.Cells, l)
	case engine.DelaysFork:
		return fmt.Sprintf("leaves %s no time for a fork on %s", them, some(r.Cells, l))
	case engine.PreparesFork:
		return "threatens a fork on " + some(r.Cells, l)
	case engine.TakesBoard:
		return "wins " + boardName(p, r.Cells)
	case engine.GuardsBoard:
		return fmt.Sprintf("blocks %s in %s", them, boardName(p, r.Cells))
	case engine.BuildsBoard:
		return "lines up two in " + boardName(p, r.Cells)
	case engine.OffersBoard:
		return fmt.Sprintf("sends %s to a board that they can win", them)
	case engine.Confines:
		return fmt.Sprintf("sends %s to %s", them, boardName(p, r.Cells))
	case engine.FreesChoice:
		return fmt.Sprintf("gives %s a free choice", them)
	case engine.OutlastsBlock:
		return fmt.Sprintf("threatens to win on %s, where %s's block vanishes next turn", l.Name(r.Cells[0]), them)
	case engine.LosesBlock:
		return fmt.Sprintf("cannot save the block on %s, which vanishes now", l.Name(r.Cells[0]))
	}
	return ""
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

// firstAlone ends a sentence with the first of some phrases, and gives the others one of their own.
func firstAlone(phrases []string) string {
	if len(phrases) == 1 {
		return phrases[0] + "."
	}
	return fmt.Sprintf("%s. It also %s.", phrases[0], join(phrases[1:]))
}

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
	i := slices.IndexFunc(groups, func(g game.Group) bool { return g.Cells[0] == cells[0] })
	return fmt.Sprintf("the %s board", groups[i].Place)
}

// lineName names one line, or several that cross.
func lineName(cells []game.Cell, l words.Labels) string {
	const mostListed = 5
	first, last := cells[0], cells[len(cells)-1]
	column, row := l.Rules.Locate(first)
	lastColumn, lastRow := l.Rules.Locate(last)
	crossing := len(cells) > 1+max(lastRow-row, lastColumn-column)
	switch {
	case crossing && len(cells) > mostListed:
		return "more than one line"
	case crossing:
		return "the lines through " + l.List(cells, "and")
	case !l.Digits():
		return fmt.Sprintf("the line from %s to %s", l.Name(first), l.Name(last))
	case row == lastRow:
		return "the " + [...]string{"top", "middle", "bottom"}[row] + " row"
	case column == lastColumn:
		return "the " + [...]string{"left", "middle", "right"}[column] + " column"
	}
	return fmt.Sprintf("the diagonal %s-%s-%s", l.Name(first), l.Name(cells[1]), l.Name(last))
}
