package paste

import (
	"math"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/internal/text"

	"tictactoe.example/ttt.git/game"
)

// This file reads a board as a program writes or prints it: a list, or a list of lists.

var (
	// assignment is as in "board = [" or "let grid: [[char; 3]; 3] = [".
	assignment = text.Pattern(`^[^=|'"]*[a-z][^=|'"]*=[^=\[{]*[\[{]`)
	// boxes is a row whose cells each have brackets of their own.
	boxes     = text.Pattern(`^[\w ]*(\[[^\[\],'"]{1,3}\] *){3,}$`)
	innermost = text.Pattern(`[\[{]([^\[\]{}]*)[\]}]`)
	item      = text.Pattern(`'[^']*'|"[^"]*"|[^\s'"]+`)
)

// isList reports whether a line begins a list, or goes on with one.
func isList(text string) bool {
	text = strings.TrimSpace(text)
	if text == "" || strings.Contains(text, "/") || boxes().MatchString(text) {
		return false
	}
	return strings.ContainsAny(text[:1], `[]{}'"`) || assignment().MatchString(text)
}

// listText returns some lines as one list, without what it is assigned to.
func listText(lines []line) string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = strings.TrimSpace(l.text)
	}
	if found := assignment().FindString(texts[0]); found != "" {
		texts[0] = texts[0][len(found)-1:]
	}
	return strings.Join(texts, " ")
}

// isClosed reports whether a list has closed all its brackets.
func isClosed(list string) bool {
	return strings.Count(list, "[")+strings.Count(list, "{") == strings.Count(list, "]")+strings.Count(list, "}")
}

// listedGrid returns the cells of a list, or nil if anything but punctuation stands outside its innermost brackets.
func listedGrid(list string) (g grid) {
	if strings.Trim(innermost().ReplaceAllString(list, ""), "[]{}(),; ") != "" {
		return nil
	}
	for _, found := range innermost().FindAllStringSubmatch(list, -1) {
		items := itemsOf(found[1])
		if slices.ContainsFunc(items, isOneCell) {
			g = append(g, items)
			continue
		}
		for _, row := range items {
			g = append(g, strings.Split(strings.ReplaceAll(row, " ", "."), ""))
		}
	}
	for _, row := range g {
		for i := range row {
			row[i] = strings.TrimSpace(row[i])
		}
	}
	if len(g) == 1 && isSquare(len(g[0])) {
		return slices.Collect(slices.Chunk(g[0], int(math.Sqrt(float64(len(g[0]))))))
	}
	return g
}

// isOneCell tells a cell from a whole row in a string.
func isOneCell(item string) bool {
	return len(item) < game.MinSide || !isNoCell(item)
}

// itemsOf returns what stands between commas or, where there are none, between spaces; each without its quotes.
func itemsOf(text string) []string {
	items := item().FindAllString(text, -1)
	if strings.Contains(text, ",") {
		items = strings.Split(text, ",")
	}
	if last := len(items) - 1; last > 0 && strings.TrimSpace(items[last]) == "" && strings.ContainsAny(text, `'"`) {
		items = items[:last] // a comma may end a list
	}
	for i, each := range items {
		items[i] = strings.Trim(strings.TrimSpace(each), `'"`)
	}
	return items
}
