package words

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/text"
)

// Mark returns "X" or "O".
func Mark(m game.Mark) string { return strings.ToUpper(m.String()) }

// Fork explains the word.
const Fork = "A fork makes two ways to win at once."

// Refusal says in one line why a move or another action was refused, and what
// would do.
func Refusal(err error, l Labels) string {
	var move *game.MoveError
	typed := ""
	if errors.As(err, &move) {
		typed = text.Clean(move.Text)
		if short := text.Shorten(typed, 24); short != typed {
			typed = short + "..."
		}
	}
	choose := ": choose " + l.Range()
	switch {
	case errors.Is(err, game.ErrNotAllowed):
		return Capital(l.flip(cmp.Or(errors.Unwrap(err), err).Error())) // its digits are those of small boards
	case move != nil && errors.Unwrap(move.Err) != nil: // a variant's own reason
		return Capital(move.Err.Error())
	case errors.Is(err, game.ErrTaken):
		return "That tile is taken, please select another"
	case errors.Is(err, game.ErrOver):
		return "The game is over"
	case errors.Is(err, text.ErrLongLine):
		return Capital(err.Error()) + choose
	case move == nil:
		return Capital(err.Error())
	case errors.Is(err, game.ErrNoSuchCell):
		return "There is no tile " + typed + choose
	case errors.Is(err, game.ErrAmbiguous):
		return "Two numbers could mean more than one tile" + choose
	case move.Text == "":
		return "The entry is empty" + choose
	case !utf8.ValidString(move.Text):
		return "That is not readable text (UTF-8)" + choose
	case strings.ContainsRune(move.Text, '\x1b') || typed == "":
		return "Arrow and control keys do not pick a tile" + choose
	}
	return `"` + typed + `" is not a tile` + choose
}

// PassedOver says in one line what a reader did not use, and which rules it did; or returns "".
func PassedOver(things []string, rules game.Rules) string {
	if len(things) == 0 {
		return ""
	}
	return text.Clean(fmt.Sprintf("passed over %s. The game is read as %s.", strings.Join(things, "; "), rules))
}

// Capital returns s with its first letter in upper case.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// List joins items as in a sentence: "a, b or c" for the conjunction "or".
func List(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Count returns "1 move" or "2 moves".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Date returns a date and time where the player is, or "" for none.
func Date(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Local().Format("2006-01-02 15:04")
}

// Choose returns the one of some choices that was typed, in any case. It fails with a list of them,
// under their name.
func Choose(typed, name string, choices []string) (string, error) {
	if choice := strings.ToLower(text.Clean(typed)); slices.Contains(choices, choice) {
		return choice, nil
	}
	return "", text.Suggest(fmt.Errorf("the %s are %s", name, List(choices, "and")), typed, choices)
}
