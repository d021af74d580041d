package cli

import (
	"errors"
	"fmt"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/paste"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

// This file puts together the game that the flags describe.

// rules returns the rules that the flags ask for.
func (f *flags) rules() (game.Rules, error) {
	rules, err := f.parts.Rules()
	if err != nil {
		return rules, usageError{err}
	}
	return rules, nil
}

// position reads a position under the flags' rules, and plays any --moves from it.
func (f *flags) position(typed string) (game.Position, error) {
	g, err := f.gameFrom(typed)
	return g.Position(), err
}

// gameFrom is position with those moves. Rules that the flags get wrong are wrong usage.
func (f *flags) gameFrom(typed string) (game.Game, error) {
	if _, err := f.rules(); err != nil && f.parts.Whole() {
		return game.Game{}, err
	}
	typed, err := paste.One(typed)
	if err != nil {
		return game.Game{}, err
	}
	p, err := f.parts.Position(typed)
	if err != nil && namesFile(typed) {
		return game.Game{}, fmt.Errorf("%s is a file, not a position: give it to study or review", text.Clean(typed))
	}
	if err != nil {
		return game.Game{}, err
	}
	return setup.After(p, f.moves)
}

// start returns the given position, or the empty board if typed is "", after any --moves.
func (f *flags) start(typed string) (game.Position, error) {
	g, err := f.opening(typed)
	return g.Position(), err
}

// opening is start with those moves.
func (f *flags) opening(typed string) (game.Game, error) {
	if typed != "" {
		return f.gameFrom(typed)
	}
	rules, err := f.rules()
	if err != nil {
		return game.Game{}, err
	}
	g, err := setup.After(rules.Start(), f.moves)
	return g, f.onWhichBoard(err)
}

// onWhichBoard adds to the refusal of a cell that the board was 3x3 only for want of a flag.
// To the refusal of a file's label, it adds the flag that overrules that.
func (f *flags) onWhichBoard(err error) error {
	if board := setup.MislabelledBoard(err); board != "" {
		return fmt.Errorf("%w; if it is only labelled wrongly, give --board %s", err, board)
	}
	if errors.Is(err, game.ErrNoSuchCell) && !f.parts.Given() {
		return fmt.Errorf("%w; moves that state no rules are played on 3x3, unless you give --board or --variant", err)
	}
	return err
}

// notePassedOver names what a reader did not use.
func (a *app) notePassedOver(things []string, r game.Record) {
	if len(things) > 0 {
		a.warn(errors.New(words.PassedOver(things, r.Game.Start().Rules())))
	}
}

// noteOverruled names the flags that a record's own rules go against.
func (a *app) noteOverruled(r game.Record) {
	rules := r.Game.Start().Rules()
	if flags := a.flags.parts.Against(rules); flags != nil {
		overruled := words.List(flags, "and")
		a.warn(fmt.Errorf("the record has rules of its own, which hold in place of %s: %s", overruled, rules))
	}
}
