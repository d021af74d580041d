package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/study"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/store"
	"tictactoe.example/ttt.git/internal/term/tui"
)

func (a *app) studyCommand() *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:   "study [ID|FILE|LINK]",
		Short: "Step through a game, and try other moves",
		Long: `Step through a game, by default the last one, with the coach's notes and the
engine's best lines. Any move that you play becomes a variation, and the game
itself stays as it was. The flags give a position to study in its place.`,
		Example: `  tictactoe study game.sgf --out game.sgf
  tictactoe study --board 15x15 --moves "h8 i9"`,
		Args:              usage(cobra.MaximumNArgs(1)),
		ValidArgsFunction: a.completeIDs(cobra.ShellCompDirectiveDefault),
		RunE: func(cmd *cobra.Command, args []string) error {
			board, err := a.boardToStudy(cmd.Context(), optional(args), a.flags.choosesGame(cmd))
			if err != nil {
				return err
			}
			return a.study(cmd.Context(), board, optional(args), out)
		},
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(&out, "out", "", "write the game and its variations to `FILE` as SGF, after each change")
	a.flags.addRules(cmd)
	a.flags.addGame(cmd)
	a.flags.addFrom(cmd)
	a.flags.addMoves(cmd)
	a.flags.addFrontEnd(cmd)
	a.flags.addTime(cmd, "the most time for a position, a `DURATION` such as 500ms", everyCore)
	return cmd
}

// boardToStudy returns a board at the start of a game, or after the moves that the flags give.
func (a *app) boardToStudy(ctx context.Context, source string, chosen bool) (*study.Board, error) {
	positioned := a.flags.from != "" || a.flags.moves != ""
	last := a.store().Last()
	switch {
	case source == "-":
		return nil, usageError{errors.New("study reads your moves from standard input, so the game must be a file")}
	case source != "" && positioned:
		return nil, usageError{errors.New("give a game, or --from and --moves, but not both")}
	case source != "":
		s, err := a.findStudy(ctx, source)
		if err != nil {
			return nil, err
		}
		a.notePassedOver(s.PassedOver, s.Record)
		a.noteOverruled(s.Record)
		return study.NewBoard(s), nil
	case last != nil && !chosen && !positioned:
		return study.NewBoard(study.Of(last.Record)), nil
	}
	g, err := a.flags.opening(a.flags.from)
	if err != nil {
		return nil, err
	}
	board := study.NewBoard(study.Of(game.Record{Game: g}))
	return board, board.Do(study.Command{Verb: study.End})
}

func (a *app) findStudy(ctx context.Context, source string) (*study.Study, error) {
	if packed, isLink := study.PackedIn(source); isLink {
		return study.Unpack(packed)
	}
	rules, err := a.flags.rules()
	if err != nil {
		return nil, err
	}
	if !isFile(source) {
		record, _, err := a.findGame(ctx, source, rules)
		return study.Of(record), err
	}
	data, err := readInBackground(ctx, fileOpener(source), store.ReadRecord)
	if err != nil {
		return nil, err
	}
	s, err := study.Open(data, a.flags.parts, a.flags.game)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, a.flags.onWhichBoard(err))
	}
	return s, nil
}

func (a *app) study(ctx context.Context, board *study.Board, source, out string) error {
	board, keep, err := a.resumeStudy(board, source, out)
	if err != nil {
		return err
	}
	if a.fullScreen() {
		config := a.screenConfig()
		config.Players = a.lastPlayers()
		config.Study = board
		config.KeepStudy = keep
		return tui.Run(ctx, config)
	}
	dialogue := a.dialogue()
	for {
		practice, err := dialogue.Study(ctx, board, match.PersonAmong(a.lastPlayers()), keep)
		if practice == nil {
			return err
		}
		if err := dialogue.Play(ctx, a.newTable(*practice)); err != nil || !dialogue.Live {
			return err
		}
	}
}

// keptBoard returns a board with the variations from an earlier time, and the way to keep what is done on it. As with
// games, nothing is kept for a script.
func (a *app) keptBoard(board *study.Board) (_ *study.Board, keep func() error) {
	if !a.flags.save {
		return board, func() error { return nil }
	}
	id, shelf := board.ID(), a.store().Studies()
	if data, err := shelf.Get(id); err == nil {
		kept, err := study.Parse(data)
		if err != nil {
			return board, func() error { return fmt.Errorf("what was kept of it cannot be read: %w", err) }
		}
		board = goOnWith(kept, board)
	}
	return board, func() error { return shelf.Put(id, []byte(board.SGF())) }
}

// goOnWith returns a board with an earlier study of its game.
func goOnWith(earlier *study.Study, board *study.Board) *study.Board {
	earlier.Record = board.Record // which has what SGF lacks
	return study.BoardAt(earlier, board.Place())
}

// resumeStudy is [app.keptBoard], but that a file named by --out is kept in place of the data folder, and comes first.
func (a *app) resumeStudy(opened *study.Board, source, out string) (_ *study.Board, keep func() error, err error) {
	board, keep := a.keptBoard(opened)
	if out == "" {
		return board, keep, nil
	}
	if err := checkOut(out, ".sgf"); err != nil {
		return nil, nil, err
	}
	isSource := filepath.Clean(out) == filepath.Clean(source) && len(opened.PassedOver) == 0
	switch earlier := studyIn(out); {
	case isSource && board.Extends(opened.Study):
	case earlier != nil && earlier.Extends(opened.Study):
		board = goOnWith(earlier, opened)
	default:
		if err := a.setAside(out, board.SGF()); err != nil {
			return nil, nil, err
		}
	}
	keep = func() error { return store.Replace(out, []byte(board.SGF())) }
	return board, keep, keep()
}

// studyIn returns the study that is the whole of a file, or nil.
func studyIn(path string) *study.Study {
	if !hasContent(path) {
		return nil
	}
	data, _ := os.ReadFile(path) // setAside tells of a file that cannot be read
	s, err := study.Parse(data)
	if err != nil || len(s.PassedOver) > 0 {
		return nil
	}
	return s
}

// setAside keeps a copy of a file that a study is about to replace.
func (a *app) setAside(path, text string) error {
	if !hasContent(path) {
		return nil
	}
	old, err := os.ReadFile(path)
	if err != nil || string(old) == text {
		return err
	}
	aside := path + ".bak"
	for n := 2; hasContent(aside); n++ {
		aside = fmt.Sprintf("%s.bak%d", path, n)
	}
	if err := store.Replace(aside, old); err != nil {
		return err
	}
	a.warn(fmt.Errorf("what was in %s is now in %s", path, aside))
	return nil
}
