package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/bots"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
)

// offer makes a shell complete a flag's value from some choices.
func offer(cmd *cobra.Command, flag string, choices ...string) {
	// It fails only for a flag that does not exist, which the transcripts would show.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

func moverNames() (names []string) {
	for _, p := range match.Computers() {
		names = append(names, p.String())
	}
	return append(names, bots.Prefixes()...)
}

// completeIDs offers the ids of saved games to a shell.
func (a *app) completeIDs(directive cobra.ShellCompDirective) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, prefix string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		var ids []cobra.Completion
		games, _ := a.store().List()
		for _, g := range games {
			if s := match.Resume(g.Record); strings.HasPrefix(g.ID, prefix) {
				ids = append(ids, cobra.CompletionWithDesc(g.ID, s.Name(game.X)+" v "+s.Name(game.O)+", "+scene.Outcome(s)))
			}
		}
		return ids, directive
	}
}
