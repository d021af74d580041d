package words

import (
	"slices"
	"strings"

	"tictactoe.example/ttt.git/internal/text"
)

// Places names nine tiles, in reading order.
var Places = [...]string{
	"top left", "top", "top right",
	"left", "centre", "right",
	"bottom left", "bottom", "bottom right",
}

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

// TileOf names a cell of a small board by the two digits.
func TileOf(tile, board string) string { return "tile " + tile + " of board " + board }

// tileAndBoard reads what [TileOf] writes, with its two halves in either order.
func tileAndBoard(typed string) (tile, board string) {
	typed = strings.ToLower(strings.ReplaceAll(typed, ",", " "))
	said := slices.DeleteFunc(strings.Fields(typed), func(word string) bool { return word == "of" })
	if len(said) != 4 {
		return "", ""
	}
	named := map[string]string{said[0]: said[1], said[2]: said[3]}
	return named["tile"], named["board"]
}
