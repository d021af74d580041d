package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
)

// usage makes a check of arguments report wrong usage.
func usage(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if err := check(cmd, args); err != nil {
			return usageError{fmt.Errorf("%w (usage: %s)", err, cmd.UseLine())}
		}
		return nil
	}
}

// optional returns the only argument, or "".
func optional(args []string) string { return strings.Join(args, "") }

// quoting adds a word on quotes where a spare argument is a script, as after program:python3.
func quoting(example string, check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		err := check(cmd, args)
		if err != nil && len(args) > 0 && interpreters[filepath.Ext(args[len(args)-1])] != "" {
			return fmt.Errorf("%w; a program's whole command goes in quotes, as in %q", err, example)
		}
		return err
	}
}

// aBot is the example of a player that is a program.
const aBot = "program:python3 bot.py"

// interpreters holds what usually runs a script, by its extension.
var interpreters = map[string]string{
	".py": "python3", ".js": "node", ".jar": "java -jar", ".rb": "ruby", ".go": "go run", ".sh": "sh",
}
