package cli

import (
	"fmt"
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
			if strings.HasPrefix(g.ID, prefix) {
				s := match.Resume(g.Record)
				about := fmt.Sprintf("%s v %s, %s", s.Name(game.X), s.Name(game.O), scene.Outcome(s))
				ids = append(ids, cobra.CompletionWithDesc(g.ID, about))
			}
		}
		return ids, directive
	}
}
