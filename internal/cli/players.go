package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/bots"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/text"
)

// This file notices a person's name where the computer or a program was meant.

var errNobodyToFit = errors.New("auto fits a person's rating, and no person plays here: give a number, such as 900")

// mover reads a player who must be the computer or a program.
func (f *flags) mover(typed string) (match.Player, error) { return f.moverAs("", typed) }

func (f *flags) moverAs(name, typed string) (match.Player, error) {
	p, err := f.roster.AddAs(name, typed)
	if err != nil && !errors.Is(err, match.ErrLongName) {
		return p, usageError{err}
	}
	if err == nil && p.IsAuto() {
		return p, usageError{errNobodyToFit}
	}
	if err == nil && p.IsMover() {
		return p, nil
	}
	refusal := fmt.Errorf("%q is neither computer:LEVEL nor program:COMMAND", typed)
	if _, meant := moverMeant(p); meant != "" {
		refusal = fmt.Errorf("%w; perhaps you mean %s", refusal, meant)
	}
	return p, usageError{refusal}
}

// mistakenPlayers says how to get the computer or a program, where -x or -o has seated a person
// with its name.
func (f *flags) mistakenPlayers() string {
	var notes []string
	for i, p := range f.players {
		if p == nil {
			continue
		}
		if what, meant := moverMeant(*p); meant != "" {
			mark := game.X + game.Mark(i)
			note := fmt.Sprintf("%s is a person here; for %s, give -%s %s.", p.Name(), what, mark, meant)
			notes = append(notes, note)
		}
	}
	return strings.Join(notes, " ")
}

// moverMeant returns the computer or the program that a person's name looks like a try at, or "".
func moverMeant(p match.Player) (what, player string) {
	if computer, ok := p.MistakenFor(); ok {
		return "the computer", computer.String()
	}
	if p.IsMover() {
		return "", ""
	}
	if program := programMeant(p.Name()); program != "" {
		return "a program", program
	}
	return "", ""
}

// programMeant returns what to write for a name that has a misspelt protocol or ends in a file, or "".
func programMeant(name string) string {
	protocol, command, _ := strings.Cut(name, ":")
	prefix := text.Nearest(protocol+":", bots.Prefixes())
	if command != "" && prefix != "" {
		return prefix + command
	}
	lastWord := name[strings.LastIndex(name, " ")+1:] // as in "python3 bot.py"
	switch interpreter := interpreters[filepath.Ext(name)]; {
	case !namesFile(lastWord):
		return ""
	case lastWord == name && interpreter != "":
		return `"program:` + interpreter + " " + name + `"`
	case lastWord == name:
		return "program:" + name
	}
	return `"program:` + name + `"`
}

// namesFile reports whether a word looks like a path, and a file is there.
func namesFile(word string) bool {
	return isFile(word) && strings.ContainsAny(word, "./")
}
