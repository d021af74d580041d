package check

import (
	"fmt"
	"strconv"
	"strings"

	"tictactoe.example/ttt.git/internal/show/words"
)

// promises are what a program should do, by the fault of not doing it.
var promises = map[Kind]string{
	MissedWin:   "Three in a row ends the game",
	FalseWin:    "No game ends too soon",
	MissedDraw:  "A full board ends the game",
	WrongResult: "It names the right result",
	TakenTile:   "A taken tile is refused",
	BadInput:    "An entry that is no tile is refused",
	Crash:       "It never crashes",
	Hang:        "It never gets stuck",
	Beatable:    "The computer cannot be beaten",
}

// Describe gives the report in words: what was found out, a tick or a cross for each promise, and how to see each cross.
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
		fmt.Fprintf(&b, "\n✗ %s\n  To see it, type: %s\n  What happened:   %s\n  What should:     %s\n",
			promises[f.Kind], keysToType(f.Typed), f.Happened, f.Expected)
		if f.Output != nil {
			b.WriteString(quoted(f.Output, "  ") + "\n")
		}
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
		return "✗ " + promises[kind]
	case kind == Beatable && r.ByChance:
		return "? " + promises[kind] + ": it never lost, but it plays by chance, so that is no proof"
	case kind == Beatable && !known:
		return "? " + promises[kind] + ": not every game could be played"
	case !r.Tried[kind]:
		return "? " + promises[kind] + ": I could not tell"
	}
	return "✓ " + promises[kind]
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

// quoted sets the program's own lines apart from ours.
func quoted(lines []string, margin string) string {
	return indent(strings.Join(lines, "\n"), margin+"> ")
}

func indent(text, margin string) string { return margin + strings.ReplaceAll(text, "\n", "\n"+margin) }
