package paste

import (
	"errors"
	"math"
	"slices"
	"strings"
	"sync"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/text"
)

// A kind is what a line may be in a drawing.
type kind int

const (
	other kind = iota // no part of one
	blank
	whole   // a position by itself
	letters // the names of the columns
	dashes  // a rule, or a row of free cells
	row
)

type line struct {
	kind
	number int
	text   string   // with its pictures as plain characters
	cells  []string // if it has no bars
	err    error    // why it is no part of a drawing, if that is known
	list   bool     // it is in brackets or quotes
}

var pictures = sync.OnceValue(func() *strings.Replacer {
	var pairs []string
	for plain, drawn := range map[string]string{
		"x": "❌✖✕✗✘×❎●⚫",
		"o": "⭕○◯〇⚪",
		".": "⬜⬛◻◼□▫▪·",
		"|": "│┃║",
		"-": "─━═—",
		"+": "┼╋╬┌┐└┘├┤┬┴",
		"":  "\uFE0F\u20E3",
	} {
		for _, r := range drawn {
			pairs = append(pairs, string(r), plain)
		}
	}
	return strings.NewReplacer(pairs...)
})

func readLine(typed string, number int) line {
	l := line{number: number, text: pictures().Replace(text.Clean(typed))}
	lower := strings.ToLower(l.text)
	switch words := strings.Fields(lower); {
	case strings.Trim(lower, ", ") == "", strings.HasPrefix(lower, "```"):
		l.kind = blank
	case len(words) >= game.MinSide && strings.HasPrefix(columns, lower):
		l.kind = letters
	case strings.Trim(lower, "-+=|: ") == "" && strings.ContainsAny(lower, "-="):
		l.kind = dashes
		l.cells = cellsOf(lower)
	case l.piped():
		l.kind = row
	case strings.ContainsAny(lower[:1], `[]"'`) && !strings.Contains(lower, "/"):
		l.kind = row
		l.list = true
		l.cells = itemsOf(lower)
	case strings.ContainsAny(lower, "/@"):
	default:
		l.cells = cellsOf(lower)
		switch {
		case isSquare(len(l.cells)):
			l.kind = whole
		case hasEmptyField(typed):
			l.err = errors.New("a field is empty: write . for a free cell")
		case !slices.ContainsFunc(l.cells, isNoCell):
			l.kind = row
		}
	}
	return l
}

func (l line) piped() bool { return strings.Contains(l.text, "|") }

func (l line) isList() bool { return l.list }

// hasEmptyField reports whether a line of a spreadsheet has a gap.
func hasEmptyField(typed string) bool {
	fields := strings.Split(strings.ReplaceAll(typed, "\t", ","), ",")
	isEmpty := func(field string) bool { return strings.TrimSpace(field) == "" }
	return len(fields) >= game.MinSide && slices.ContainsFunc(fields, isEmpty)
}

func isSquare(cells int) bool {
	side := int(math.Sqrt(float64(cells)))
	return side >= game.MinSide && side*side == cells
}

// cellsOf returns the words of some text, where each is a cell, and otherwise its characters.
func cellsOf(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,;()[]", r) })
	if len(words) > 1 && !slices.ContainsFunc(words, isNoCell) {
		return words
	}
	if len(words) == 1 && markOf(words[0]) != "" && !isNumber(words[0]) {
		return words
	}
	return strings.Split(strings.Join(words, ""), "")
}

// itemsOf returns the items of a list in JSON or Python. An inner list's end is a "/".
func itemsOf(text string) (items []string) {
	for text != "" {
		size := 1
		switch quote := text[0]; quote {
		case '[', ',', ' ':
		case ']':
			if len(items) > 0 && strings.ContainsAny(text[1:], "[") {
				items = append(items, "/")
			}
		case '"', '\'':
			item, _, _ := strings.Cut(text[1:], string(quote))
			size = min(len(item)+2, len(text))
			item = strings.TrimSpace(item)
			if len(item) >= game.MinSide && isNoCell(item) { // a whole row
				items = append(append(items, cellsOf(item)...), "/")
			} else {
				items = append(items, item)
			}
		default:
			size = strings.IndexAny(text+",", ",] ")
			items = append(items, text[:size])
		}
		text = text[size:]
	}
	return items
}

// markOf returns "x", "o", or "." for a free cell; or "" for what is no cell. A free cell may show
// its tile number, or the result that we print there.
func markOf(cell string) string {
	switch {
	case cell == "x", cell == "o":
		return cell
	case slices.Contains([]string{"", ".", "-", "_", "b", "null", "none", "nil"}, cell), isNumber(cell):
		return "."
	case isResult(cell):
		return "."
	}
	return ""
}

func isNoCell(text string) bool { return markOf(text) == "" }

// isResult reports whether a cell shows a result such as "d", "w3" or "~55", perhaps after its tile and a colon.
func isResult(cell string) bool {
	result := cell[strings.Index(cell, ":")+1:]
	return result == "d" || slices.Contains([]string{"w", "l", "~"}, strings.TrimRight(result, digits))
}

const (
	digits  = "0123456789"
	columns = "a b c d e f g h i j k l m n o p q r s t"
)

func isNumber(s string) bool { return s != "" && strings.Trim(s, digits) == "" }
