package paste

import (
	"slices"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/text"
)

// A kind is what a line may be.
type kind int

const (
	other kind = iota // no part of a drawing
	blank
	whole   // a position by itself
	letters // the names of the columns, which begin a drawing
	part    // any other line of a drawing
)

type line struct {
	kind
	number int
	typed  string // as it is to be shown
	text   string // in lower case, with its pictures as plain characters, and every space and tab in its place
}

var pictures = sync.OnceValue(func() *strings.Replacer {
	var pairs []string
	for plain, drawn := range map[string]string{
		"x": "❌✖✕✗✘×❎●⚫",
		"o": "⭕○◯〇⚪",
		".": "⬜⬛◻◼□▫▪·",
		"|": "│┃║",
		"-": "—",
		"=": "─━═",
		"+": "┼╋╬┌┐└┘├┤┬┴╔╗╚╝╠╣╦╩┏┓┗┛┣┫┳┻╭╮╰╯",
		" ": "\u00A0\u3000",
		"":  "\uFE0F\u20E3\uFEFF\u200B\r\n",
	} {
		for _, r := range drawn {
			pairs = append(pairs, string(r), plain)
		}
	}
	return strings.NewReplacer(pairs...)
})

// separators may part the cells of a row. The first that a drawing has is the one.
const separators = "|\t,;"

// longestLine is the most bytes in a line of a drawing. The largest board fits in it, as a list.
const longestLine = 8 << 10

func readLine(typed string, number int) line {
	if len(typed) > longestLine {
		return line{number: number, typed: text.Clean(typed)}
	}
	l := line{number: number, typed: pictures().Replace(text.Clean(typed))}
	l.text = strings.ToLower(pictures().Replace(ansi.Strip(typed)))
	cells := wordsOf(l.text)
	switch {
	case strings.Trim(l.text, " ") == "", strings.HasPrefix(l.typed, "```"):
		l.kind = blank
	case isList(l.text):
		l.kind = part
	case len(cells) >= game.MinSide && cells[0] == "a" && isSequence(cells):
		l.kind = letters
	case strings.Contains(l.text, "|"), isRule(l.text), len(cells) >= game.MinSide && isSequence(cells):
		l.kind = part
	case strings.ContainsAny(l.text, "/@"):
	case isSquare(len(cellsOf(l.text, true))):
		l.kind = whole
	case !slices.ContainsFunc(cells, isProse):
		l.kind = part
	}
	return l
}

// isProse reports whether a word is neither a cell, a row's label, nor several cells run together.
func isProse(word string) bool {
	return isNoCell(strings.TrimSuffix(word, ":")) && strings.Trim(word, "xo.-_b*"+digits) != ""
}

// wordsOf returns what stands between spaces, separators and brackets.
func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(` ()[]"`+separators, r) })
}

// cellsOf returns the words of some text where each is a cell, and otherwise its characters. With singly, a number is
// taken for its digits if it is the only word.
func cellsOf(text string, singly bool) []string {
	words := wordsOf(text)
	runTogether := singly && len(words) == 1 && isNumber(words[0])
	if !runTogether && !slices.ContainsFunc(words, isNoCell) {
		return words
	}
	return strings.Split(strings.Join(words, ""), "")
}

// isRule reports whether a line has nothing but what frames are drawn with. It may still be a row of free cells.
func isRule(text string) bool {
	return strings.Trim(text, "-_=+*#~|: \t") == "" && strings.ContainsAny(text, "-_=*#~")
}
