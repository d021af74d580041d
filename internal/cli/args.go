package cli

import (
	"fmt"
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
