package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/plain"
)

// flags holds the values of the flags that commands share.
type flags struct {
	players [2]*match.Player // X and O; nil if not given
	board   string
	line    int
	misere  bool
	from    string
	style   plain.Style
	plain   bool
	keypad  bool
}

func (f *flags) addPlayers(cmd *cobra.Command) {
	for i, flag := range [...]struct{ name, usage string }{
		{"x", "the `PLAYER` who has X and moves first: a name"},
		{"o", "the `PLAYER` who has O, likewise"},
	} {
		cmd.Flags().FuncP(flag.name, flag.name, flag.usage, func(value string) error {
			player, err := match.ParsePlayer(value)
			f.players[i] = &player
			return err
		})
	}
}

func (f *flags) addRules(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.board, "board", "", "the size of the board, `WxH`, with sides of 3 to 20 (default 3x3)")
	cmd.Flags().Func("line", "`K` or more in a row ends the game (default the shorter side, up to 5)", func(value string) (err error) {
		if f.line, err = strconv.Atoi(strings.TrimSpace(value)); err != nil || f.line < game.MinSide || f.line > game.MaxSide {
			return errors.New("a line is from 3 long up to the board's longer side")
		}
		return nil
	})
	cmd.Flags().BoolVar(&f.misere, "misere", false, "whoever makes the line loses")
}

func (f *flags) addFrontEnd(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.plain, "plain", false, "talk a line at a time, as suits a screen reader")
	cmd.Flags().Func("style", "the `STYLE` of the plain dialogue: numbered (the default) or classic", func(value string) (err error) {
		f.style, err = plain.ParseStyle(value)
		return err
	})
	f.addKeypad(cmd)
}

func (f *flags) addKeypad(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.keypad, "keypad", false, "number the 3x3 tiles as on a keypad, with 7 8 9 on top")
}

// rules returns the rules that the flags ask for.
func (f *flags) rules() (game.Rules, error) {
	rules, err := game.ParseRules(cmp.Or(f.board, "3x3"), f.line, f.misere)
	if err != nil {
		return rules, usageError{err}
	}
	return rules, nil
}

// position reads a position under the flags' rules. Its text gives the size of
// the board, with which --board must agree.
func (f *flags) position(typed string) (game.Position, error) {
	p, err := game.ParsePosition(typed, f.line, f.misere)
	if err != nil || f.board == "" {
		return p, err
	}
	rules, err := f.rules()
	if err == nil && rules != p.Rules() {
		err = fmt.Errorf("the position is %s, but --board is %s", p.Rules().Board(), rules.Board())
	}
	return p, err
}

// start returns the given position, or the empty board if typed is "".
func (f *flags) start(typed string) (game.Position, error) {
	if typed != "" {
		return f.position(typed)
	}
	rules, err := f.rules()
	return rules.Start(), err
}

// usage makes a check of arguments report wrong usage.
func usage(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if err := check(cmd, args); err != nil {
			return usageError{err}
		}
		return nil
	}
}
