package gomocup

import (
	"fmt"
	"strings"
	"time"

	"tictactoe.example/ttt.git/game"
)

// An engine is sent only what the protocol makes mandatory: some never answer ABOUT or RESTART.

// Farewell tells an engine to go.
const Farewell = "END\r\n"

// Greeting returns the command that an engine must answer with OK before a game.
func Greeting(rules game.Rules) string {
	if rules.Width() != rules.Height() {
		return fmt.Sprintf("RECTSTART %d,%d\r\n", rules.Width(), rules.Height())
	}
	return fmt.Sprintf("START %d\r\n", rules.Width())
}

// Question returns the lines that ask for a move in g. Unless it is the first, the engine has seen
// all but the last move.
func Question(g game.Game, first bool, limit time.Duration) string {
	const endless = "2147483647" // the protocol's word for it
	rules := g.Start().Rules()
	var lines []string
	if first {
		lines = []string{
			fmt.Sprint("INFO timeout_turn ", limit.Milliseconds()),
			"INFO timeout_match " + endless,
			fmt.Sprint("INFO max_memory ", 350<<20),
			"INFO rule 0",
		}
	}
	lines = append(lines, "INFO time_left "+endless)
	following := !first && !rules.Endless() // TURN cannot say that a mark has gone
	secondMove := g.Ply() == 1 && g.LastMove() != 0
	switch {
	case g.Ply() == 0:
		lines = append(lines, "BEGIN")
	case following, secondMove:
		lines = append(lines, "TURN "+coordinates(rules, g.LastMove()))
	default:
		lines = append(lines, boardCommand(g)...)
	}
	return strings.Join(lines, "\r\n") + "\r\n"
}

// boardCommand returns the lines that tell the whole position to whoever is to move.
func boardCommand(g game.Game) []string {
	p := g.Position()
	lines := []string{"BOARD"}
	for _, c := range stonesOf(g) {
		owner := opponents
		if p.At(c) == p.Turn() {
			owner = own
		}
		lines = append(lines, fmt.Sprintf("%s,%d", coordinates(p.Rules(), c), owner))
	}
	return append(lines, "DONE")
}

// coordinates writes a cell as "X,Y".
func coordinates(rules game.Rules, c game.Cell) string {
	x, y := rules.Locate(c)
	return fmt.Sprintf("%d,%d", x, y)
}

// stonesOf returns the marked cells in an order of play, on which many engines rely.
func stonesOf(g game.Game) (stones []game.Cell) {
	p := g.Position()
	if queue := p.Queue(); queue != nil {
		return queue
	}
	var set [game.O + 1][]game.Cell
	for c := game.Cell(1); int(c) <= p.Rules().Cells(); c++ {
		set[g.Start().At(c)] = append(set[g.Start().At(c)], c)
	}
	for ply := range g.Start().Ply() {
		stones = append(stones, set[game.X+game.Mark(ply%2)][ply/2])
	}
	return append(stones, g.Moves()...)
}

// Cell reads "X,Y", or returns 0.
func Cell(rules game.Rules, answer string) game.Cell {
	n, err := numbers(answer, 2)
	if err != nil {
		return 0
	}
	return rules.CellAt(n[0], n[1])
}

// Confirm returns the command that has an engine play a move which it only suggests, or "".
func Confirm(answer string) string {
	if move, suggests := strings.CutPrefix(strings.ToUpper(answer), "SUGGEST "); suggests {
		return "PLAY " + move + "\r\n"
	}
	return ""
}

// IsAside reports whether a line from an engine is only for people to read. That includes the rest of
// a message that was broken over lines, as PentaZen's are when it prints a depth of 10 as a byte.
func IsAside(line string) bool {
	switch word, _, _ := strings.Cut(strings.ToUpper(line), " "); word {
	case "MESSAGE", "DEBUG", "-":
		return true
	case "OK", "ERROR", "UNKNOWN":
		return false
	}
	return len(strings.Fields(line)) > 3 && !strings.Contains(line, ",")
}
