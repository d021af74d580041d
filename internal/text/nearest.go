package text

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"
)

// Nearest returns the choice that typed is most likely a slip for, or "" if none is near. A slip
// is a letter added, dropped, changed, or swapped with the next.
func Nearest(typed string, choices []string) (nearest string) {
	word := strings.ToLower(Shorten(Clean(typed), 40))
	letters := utf8.RuneCountInString(word)
	if letters < 3 {
		return ""
	}
	least := 2 + min(1, letters/5) // a longer word may have more slips
	for _, choice := range choices {
		slips := edlib.OSADamerauLevenshteinDistance(word, choice)
		if strings.HasPrefix(choice, word) {
			slips = min(slips, 1)
		}
		if slips < least {
			nearest, least = choice, slips
		}
	}
	return nearest
}

// Suggest adds the nearest choice, if there is one, to the refusal of what was typed. A nil error
// stays nil.
func Suggest(refusal error, typed string, choices []string) error {
	if refusal == nil {
		return nil
	}
	if nearest := Nearest(typed, choices); nearest != "" {
		return fmt.Errorf("%w; perhaps you mean %s", refusal, nearest)
	}
	return refusal
}
