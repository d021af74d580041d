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
	for plain, drawn := range map[string]string{"x": "❌✖✕✗✘×❎●⚫", "o": "⭕○◯〇⚪", ".": "⬜⬛◻◼□▫▪·", "|": "│┃║", "-": "─━═—", "+": "┼╋╬┌┐└┘├┤┬┴", "": "\uFE0F\u20E3"} {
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
		l.kind, l.cells = dashes, cellsOf(lower)
	case l.piped():
		l.kind = row
	case strings.ContainsAny(lower[:1], `[]"'`) && !strings.Contains(lower, "/"):
		l.kind, l.list, l.cells = row, true, itemsOf(lower)
	case strings.ContainsAny(lower, "/@"):
	default:
		if l.cells = cellsOf(lower); isSquare(len(l.cells)) {
			l.kind = whole
		} else if hasEmptyField(typed) {
			l.err = errors.New("a field is empty: write . for a free cell")
		} else if !slices.ContainsFunc(l.cells, func(c string) bool { return markOf(c) == "" }) {
			l.kind = row
		}
	}
	return l
}

func (l line) piped() bool { return strings.Contains(l.text, "|") }

// hasEmptyField reports whether a line of a spreadsheet has a gap.
func hasEmptyField(typed string) bool {
	fields := strings.Split(strings.ReplaceAll(typed, "\t", ","), ",")
	return len(fields) >= game.MinSide && slices.ContainsFunc(fields, func(f string) bool { return strings.TrimSpace(f) == "" })
}

func isSquare(cells int) bool {
	side := int(math.Sqrt(float64(cells)))
	return side >= game.MinSide && side*side == cells
}

// cellsOf returns the words of some text, where each is a cell, and otherwise its characters.
func cellsOf(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,;()[]", r) })
	if len(words) > 1 && !slices.ContainsFunc(words, func(c string) bool { return markOf(c) == "" }) {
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
			if item = strings.TrimSpace(item); len(item) >= game.MinSide && markOf(item) == "" { // a whole row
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
	result := cell[strings.Index(cell, ":")+1:]
	switch {
	case cell == "x", cell == "o":
		return cell
	case slices.Contains([]string{"", ".", "-", "_", "b", "null", "none", "nil"}, cell), isNumber(cell):
		return "."
	case result == "d", result != "" && strings.ContainsAny(result[:1], "wl~") && strings.Trim(result[1:], digits) == "":
		return "."
	}
	return ""
}

const digits, columns = "0123456789", "a b c d e f g h i j k l m n o p q r s t"

func isNumber(s string) bool { return s != "" && strings.Trim(s, digits) == "" }
