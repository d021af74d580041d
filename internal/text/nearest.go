package text

import (
	"fmt"
	"strings"
)

// Nearest returns the choice that typed is most likely a slip for, or "" if none is near.
func Nearest(typed string, choices []string) (nearest string) {
	word := []rune(strings.ToLower(Shorten(Clean(typed), 40)))
	least := 2 + min(1, len(word)/5) // a longer word may have more slips
	if len(word) < 3 {
		return ""
	}
	for _, choice := range choices {
		slips := distance(word, []rune(choice))
		if strings.HasPrefix(choice, string(word)) {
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

// distance counts the letters to add, drop, change or swap with the next, to turn a into b.
func distance(a, b []rune) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				d[i][j] = 1 + min(d[i-2][j-2], d[i-1][j], d[i][j-1])
			default:
				d[i][j] = 1 + min(d[i-1][j-1], d[i-1][j], d[i][j-1])
			}
		}
	}
	return d[len(a)][len(b)]
}
