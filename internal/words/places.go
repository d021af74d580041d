package words

import (
	"strings"

	"tictactoe.example/ttt.git/internal/text"
)

// Places names nine tiles, in reading order.
var Places = [...]string{"top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"}

// placeOf returns the tile that words such as "top left", "upper-middle" or "center" give, or 0.
func placeOf(typed string) int {
	said := strings.FieldsFunc(strings.ToLower(text.Clean(typed)), func(r rune) bool { return r == ' ' || r == '-' })
	var right, down int
	for _, word := range said {
		switch {
		case down == 0 && (word == "top" || word == "upper"):
			down = -1
		case down == 0 && (word == "bottom" || word == "lower"):
			down = 1
		case right == 0 && word == "left":
			right = -1
		case right == 0 && word == "right":
			right = 1
		case word != "centre" && word != "center" && word != "middle":
			return 0
		}
	}
	if len(said) == 0 || len(said) > 2 {
		return 0
	}
	return 5 + 3*down + right
}
