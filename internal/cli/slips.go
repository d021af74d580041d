package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/bots"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/term/plain"
	"tictactoe.example/ttt.git/internal/text"
)

// This file answers a slip on the command line with what was probably meant.

// noCommand refuses a word that is no command.
func noCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	refusal := fmt.Errorf("unknown command %q for %q", args[0], cmd.CommandPath())
	if meant := meantBy(cmd, args[0]); meant != "" {
		return usageError{fmt.Errorf("%w; perhaps you mean %s", refusal, meant)}
	}
	var names []string
	for _, c := range cmd.Commands() {
		if !c.Hidden {
			names = append(names, c.Name())
		}
	}
	return usageError{text.Suggest(refusal, args[0], names)}
}

// meantBy returns what to write for a word that was given as a command or a flag, but is the value
// of one; or "".
func meantBy(cmd *cobra.Command, word string) string {
	word = strings.ToLower(word)
	for flag, values := range map[string][]string{"style": plain.Styles(), "variant": setup.Variants()} {
		if cmd.Flag(flag) != nil && slices.Contains(values, word) {
			return "--" + flag + " " + word
		}
	}
	switch {
	case word == "export":
		return "games show --format sgf"
	case cmd.Flag("o") != nil && slices.Contains(match.LevelNames(), word):
		return "-o computer:" + word
	case cmd.Flag("o") != nil && word == "level":
		return "-o computer:LEVEL"
	}
	return ""
}

// quoting adds a word on quotes where a spare argument is a script, as after program:python3.
func quoting(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		err := check(cmd, args)
		if err == nil || len(args) == 0 {
			return err
		}
		if slices.Contains([]string{".py", ".js", ".jar", ".rb", ".go", ".sh"}, filepath.Ext(args[len(args)-1])) {
			return fmt.Errorf(`%w; a program's whole command goes in quotes, as in "program:python3 bot.py"`, err)
		}
		return err
	}
}

// refuseUnknownTopics makes help on what is no command wrong usage.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, args []string) error {
		topic, rest, _ := root.Find(args) // what it does not find is the rest
		return noCommand(topic, rest)
	}
}

// flagError reports a fault in the flags. A position that starts with a free cell
// written as "-" looks like a flag, and gets a word on that.
func flagError(cmd *cobra.Command, err error) error {
	fields := strings.Fields(err.Error())
	last := fields[len(fields)-1]
	if len(last) >= 3 && last[0] == '-' && strings.Trim(strings.ToLower(last), "xob-_./,") == "" {
		return usageError{fmt.Errorf("%w: put -- before a position that starts with -", err)}
	}
	if errors.As(err, new(*pflag.NotExistError)) {
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		typed, _, _ := strings.Cut(strings.TrimLeft(last, "-"), "=")
		if meant := meantBy(cmd, typed); meant != "" {
			err = fmt.Errorf("%w; perhaps you mean %s", err, meant)
		} else if nearest := text.Nearest(typed, names); nearest != "" {
			err = fmt.Errorf("%w; perhaps you mean --%s", err, nearest)
		}
	}
	return usageError{err}
}

// mistakenPlayers says how to get the computer or a program, where -x or -o has seated a person
// with its name.
func (f *flags) mistakenPlayers() (note string) {
	for i, p := range f.players {
		if p == nil {
			continue
		}
		if what, meant := moverMeant(*p); meant != "" {
			note += fmt.Sprintf(" %s is a person here; for %s, give -%s %s.", p.Name(), what, game.X+game.Mark(i), meant)
		}
	}
	return strings.TrimSpace(note)
}

// moverMeant returns the computer or the program that a person's name looks like a try at, or "".
func moverMeant(p match.Player) (what, player string) {
	if computer, ok := p.MistakenFor(); ok {
		return "the computer", computer.String()
	}
	kind, command, _ := strings.Cut(p.Name(), ":")
	file := p.Name()[strings.LastIndex(p.Name(), " ")+1:] // as in "python3 bot.py"
	info, err := os.Stat(file)
	switch prefix := text.Nearest(kind+":", bots.Prefixes()); {
	case p.IsMover():
	case command != "" && prefix != "":
		return "a program", prefix + command
	case err == nil && !info.IsDir() && strings.ContainsAny(file, "./"):
		if player = "program:" + p.Name(); file != p.Name() {
			player = `"` + player + `"`
		}
		return "a program", player
	}
	return "", ""
}

// mover reads a player who must be the computer or a program.
func (f *flags) mover(typed string) (match.Player, error) {
	p, err := f.roster.Add(typed)
	if err == nil && !p.IsMover() || errors.Is(err, match.ErrLongName) {
		err = fmt.Errorf("%q is neither computer:LEVEL nor program:COMMAND", typed)
		if _, meant := moverMeant(p); meant != "" {
			err = fmt.Errorf("%w; perhaps you mean %s", err, meant)
		}
	}
	if err != nil {
		return p, usageError{err}
	}
	return p, nil
}

// onWhichBoard adds to the refusal of a cell that the board was 3x3 only for want of a flag.
func (f *flags) onWhichBoard(err error) error {
	if errors.Is(err, game.ErrNoSuchCell) && f.parts == (setup.Parts{}) {
		return fmt.Errorf("%w; moves that state no rules are played on 3x3, unless you give --board or --variant", err)
	}
	return err
}

// noteOverruled names the flags that a record's own rules go against.
func (a *app) noteOverruled(r game.Record) {
	rules := r.Game.Start().Rules()
	if flags := a.flags.parts.Against(rules); flags != nil {
		a.warn(fmt.Errorf("the record has rules of its own, which hold in place of %s: %s", words.List(flags, "and"), rules))
	}
}
