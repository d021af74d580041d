package check

import (
	"fmt"
	"strconv"
	"strings"

	"tictactoe.example/ttt.git/internal/bots"
	"tictactoe.example/ttt.git/internal/show/words"
)

// findings word each kind of fault: what it is not to have it, and to have it.
var findings = map[Kind]struct{ good, bad string }{
	MissedWin:   {"Three in a row ends the game", "It can miss three in a row"},
	FalseWin:    {"No game ends too soon", "A game can end too soon"},
	MissedDraw:  {"A full board ends the game", "It plays on when the board is full"},
	WrongResult: {"It tells a win from a draw, and X from O", "It can give the wrong result"},
	TakenTile:   {"A taken tile is refused", "A taken tile is not refused"},
	BadInput:    {"An entry that is no tile is refused", "An entry that is no tile is not refused"},
	Crash:       {"It never crashes", "It can crash"},
	Hang:        {"It never gets stuck", "It can get stuck"},
	Beatable:    {"The computer cannot be beaten", "The computer can be beaten"},
}

// Describe gives the report in words: how the program was played, its ticks and crosses, and how to see each cross.
func (r Report) Describe() string {
	var b strings.Builder
	who := "two people"
	if r.Opponent == Computer {
		who = "one person against the computer"
	}
	fmt.Fprintf(&b, "This is a game for %s. I ran it %s, and typed moves like this:\n\n%s\n\n",
		who, words.Count(r.Runs, "time"), indent(r.Keys.String(), "  "))
	for _, kind := range kinds {
		if kind != Beatable || r.Opponent == Computer {
			b.WriteString(r.verdict(kind) + "\n")
		}
	}
	for _, f := range r.Faults {
		fmt.Fprintf(&b, "\n✗ %s\n  To see it, type: %s\n  What happened:   %s\n  What should:     %s%s\n",
			findings[f.Kind].bad, keysToType(f.Typed), f.Happened, f.Expected, bots.Quoted(f.Output))
	}
	if r.ByChance && r.Faults != nil {
		b.WriteString("\nThe computer plays by chance, so you may need several tries to see a fault.\n")
	}
	return b.String()
}

func (r Report) verdict(kind Kind) string {
	_, known := r.Unbeatable()
	switch {
	case r.fault(kind) != nil:
		return "✗ " + findings[kind].bad
	case kind == Beatable && r.ByChance:
		return "? " + findings[kind].good + ": it never lost, but it plays by chance, so that is no proof"
	case kind == Beatable && !known:
		return "? " + findings[kind].good + ": not every game could be played"
	case !r.Tried[kind]:
		return "? " + findings[kind].good + ": I could not tell"
	}
	return "✓ " + findings[kind].good
}

// keysToType lists some lines, each of which is followed by Enter.
func keysToType(lines []string) string {
	shown := make([]string, len(lines))
	for i, line := range lines {
		switch {
		case line == "":
			shown[i] = "(just Enter)"
		case strings.ContainsAny(line, " ,"):
			shown[i] = strconv.Quote(line)
		default:
			shown[i] = line
		}
	}
	return strings.Join(shown, ", ")
}

func indent(text, margin string) string { return margin + strings.ReplaceAll(text, "\n", "\n"+margin) }
