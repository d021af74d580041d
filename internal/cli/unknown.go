package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/term/plain"
	"tictactoe.example/ttt.git/internal/text"
)

// This file answers an unknown command or flag with what was probably meant.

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
	if isDashedPosition(last) {
		return usageError{fmt.Errorf("%w: put -- before a position that starts with -", err)}
	}
	if errors.As(err, new(*pflag.NotExistError)) {
		typed, _, _ := strings.Cut(strings.TrimLeft(last, "-"), "=")
		if meant := flagMeant(cmd, typed); meant != "" {
			err = fmt.Errorf("%w; perhaps you mean %s", err, meant)
		}
	}
	return usageError{err}
}

// isDashedPosition reports whether a word looks like a position that starts with "-".
func isDashedPosition(word string) bool {
	onlyCells := strings.Trim(strings.ToLower(word), "xob-_./,") == ""
	return len(word) >= 3 && word[0] == '-' && onlyCells
}

// flagMeant returns what to write for the name of a flag that does not exist, or "".
func flagMeant(cmd *cobra.Command, typed string) string {
	if meant := meantBy(cmd, typed); meant != "" {
		return meant
	}
	var names []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
	if nearest := text.Nearest(typed, names); nearest != "" {
		return "--" + nearest
	}
	return ""
}

// meantBy returns what to write for a word that was given as a command or a flag, but is the value
// of one; or "".
func meantBy(cmd *cobra.Command, word string) string {
	word = strings.ToLower(word)
	has := func(flag string) bool { return cmd.Flag(flag) != nil }
	switch {
	case has("style") && slices.Contains(plain.Styles(), word):
		return "--style " + word
	case has("variant") && slices.Contains(setup.Variants(), word):
		return "--variant " + word
	case word == "daily":
		return "puzzle --daily"
	case word == "export":
		return "games export FILE, or for one game, games show --format sgf"
	case has("o") && slices.Contains(match.LevelNames(), word):
		return "-o computer:" + word
	case has("o") && word == "level":
		return "-o computer:LEVEL"
	}
	return ""
}
