package text

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Wrap breaks a text, which may hold colours, into lines of at most some width. It breaks at spaces
// and not at hyphens, which join the cells of a line such as 3-5-7.
func Wrap(text string, width int) []string {
	const unbreakable = "\u2011"
	wrapped := ansi.Wrap(strings.ReplaceAll(text, "-", unbreakable), max(1, width), "")
	return strings.Split(strings.ReplaceAll(wrapped, unbreakable, "-"), "\n")
}
