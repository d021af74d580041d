package tui

import (
	"fmt"
	"strconv"
)

// moveList numbers the moves from left to right, in as many of the last lines as there is room for.
func moveList(moves []string, room size) (lines []string) {
	digits := max(2, len(strconv.Itoa(len(moves))))
	const longestName, gap = 3, 1
	perLine := room.width / (digits + len(". ") + longestName + gap)
	for i, move := range moves {
		if i%perLine == 0 {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += quiet.on(fmt.Sprintf("%*d.", digits, i+1)) + fmt.Sprintf(" %-*s", longestName+gap, move)
	}
	return lines[max(0, len(lines)-max(0, room.height)):]
}
