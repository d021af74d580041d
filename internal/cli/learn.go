package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/puzzle"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/term/tui"
)

func (a *app) learnCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "learn [LESSON]",
		Short: "Learn never to lose, in lessons that you play",
		Long: "Take a short course on 3x3 that ends in an exam, and a lesson on each bigger game.\nThe lessons are " +
			words.List(tutor.Lessons(), "and") + ".",
		Args:      usage(cobra.MaximumNArgs(1)),
		ValidArgs: tutor.Lessons(),
		RunE: func(cmd *cobra.Command, args []string) error {
			place, err := tutor.Course(optional(args))
			if err != nil {
				return usageError{err}
			}
			return a.learn(cmd.Context(), place)
		},
	}
	a.flags.addFrontEnd(cmd)
	return cmd
}

func (a *app) learn(ctx context.Context, place tutor.Place) error {
	if a.fullScreen() {
		config := a.screenConfig()
		config.Lesson = &place
		config.Players = a.lastPlayers()
		return tui.Run(ctx, config)
	}
	dialogue := a.dialogue()
	challenge, err := dialogue.Learn(ctx, tutor.Start(a.pupil(), place))
	if challenge == nil {
		return err
	}
	return dialogue.Play(ctx, a.newTable(challenge.Sitting(match.PersonAmong(a.lastPlayers()))))
}

// lookBack is how many of the latest games are searched for mistakes.
const lookBack = 50

func (a *app) pupil() tutor.Pupil {
	return tutor.Pupil{
		Diary: a.store().Progress(), Games: a.ownGames, Today: time.Now(), Seed: a.engineOptions().Seed,
		Naming: a.flags.naming(),
	}
}

func (a *app) ownGames() (own []puzzle.Played) {
	games, _ := a.store().List() // a damaged file is for games to name
	for _, g := range games[:min(len(games), lookBack)] {
		s := match.Resume(g.Record)
		var people []game.Mark
		for _, m := range []game.Mark{game.X, game.O} {
			if !s.Player(m).IsMover() {
				people = append(people, m)
			}
		}
		own = append(own, puzzle.Played{Record: g.Record, Marks: people})
	}
	return own
}
