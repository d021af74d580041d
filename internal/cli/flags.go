package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/bots"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/term/plain"
)

// flags holds the values of the flags that commands share.
type flags struct {
	players [2]*match.Player // X and O; nil if not given
	roster  bots.Roster      // the programs among the players
	parts   setup.Parts      // of the rules
	from    string
	moves   string
	svg     string
	style   plain.Style
	styled  bool // the style was given, which asks for plain text
	plain   bool
	keypad  bool
	save    bool
	game    int // of a file, from 1; 0 if not given
	json    bool
	seed    *uint64
	time    time.Duration // 0 if not given
	threads int           // likewise
}

func (f *flags) addPlayers(cmd *cobra.Command) {
	f.addPlayer(cmd, game.X,
		"the `PLAYER` who has X: a name, computer[:auto|easy|medium|hard|perfect], or program:COMMAND")
	f.addPlayer(cmd, game.O, "the `PLAYER` who has O, likewise")
}

// addPlayer adds -x or -o for a seat that anyone can take.
func (f *flags) addPlayer(cmd *cobra.Command, mark game.Mark, usage string) {
	cmd.Flags().FuncP(mark.String(), mark.String(), usage, func(value string) error {
		player, err := f.roster.Add(value)
		f.players[mark-game.X] = &player
		return err
	})
	offer(cmd, mark.String(), moverNames()...)
}

// addName adds -x or -o for a seat that only a person can take.
func (f *flags) addName(cmd *cobra.Command, mark game.Mark, usage string) {
	cmd.Flags().FuncP(mark.String(), mark.String(), usage, func(value string) error {
		player, err := match.ParseGuest(value)
		f.players[mark-game.X] = &player
		return err
	})
}

// oneWay reports whether -x or -o is a program that must follow a game from the empty board.
func (f *flags) oneWay() bool {
	return slices.ContainsFunc(f.players[:], func(p *match.Player) bool { return p != nil && f.roster.OneWay(*p) })
}

// me returns the person whom addName's flags give, or nil.
func (f *flags) me() *match.Player { return cmp.Or(f.players[:]...) }

func (f *flags) addRules(cmd *cobra.Command) {
	const boardUsage = "the size of the board, `WxH` or one side, with sides of 3 to 20 (default 3x3)"
	cmd.Flags().StringVar(&f.parts.Board, "board", "", boardUsage)
	offer(cmd, "board", "3x3", "4x4", "6x6", "15x15")
	const lineUsage = "`K` or more in a row ends the game (default the shorter side, up to 5)"
	cmd.Flags().Func("line", lineUsage, func(value string) error {
		line, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || line < game.MinSide || line > game.MaxSide {
			return errors.New("a line is from 3 long up to the board's longer side")
		}
		f.parts.Line = line
		return nil
	})
	cmd.Flags().BoolVar(&f.parts.Misere, "misere", false, "whoever makes the line loses")
	variants := setup.Variants()
	variantUsage := "a `GAME` with rules of its own: " + words.List(variants, "or")
	cmd.Flags().StringVar(&f.parts.Variant, "variant", "", variantUsage)
	offer(cmd, "variant", variants...)
}

// choosesGame reports whether the command line says what is to be played.
func (f *flags) choosesGame(cmd *cobra.Command) bool {
	return slices.ContainsFunc([]string{"board", "line", "misere", "variant", "from", "moves"}, cmd.Flags().Changed)
}

func (f *flags) addFrontEnd(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.plain, "plain", false, "talk a line at a time")
	f.addStyle(cmd)
	f.addKeypad(cmd)
}

func (f *flags) addStyle(cmd *cobra.Command) {
	f.style = plain.DefaultStyle()
	const usage = "the `STYLE` of plain text: numbered (the default), classic, or spoken for a screen reader"
	cmd.Flags().Func("style", usage, func(value string) (err error) {
		f.styled = true
		f.style, err = plain.ParseStyle(value)
		return err
	})
	offer(cmd, "style", plain.Styles()...)
}

func (f *flags) addKeypad(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.keypad, "keypad", false, "number the 3x3 tiles as on a keypad, with 7 8 9 on top")
}

// addSave adds --save, which is on by default only for a person at a terminal.
func (f *flags) addSave(cmd *cobra.Command, terminal bool) {
	cmd.Flags().BoolVar(&f.save, "save", terminal, "save each move (default: only when input is a terminal)")
	cmd.Flags().Lookup("save").DefValue = "false" // the usage gives the default
}

func (f *flags) addJSON(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object a line")
}

// How many threads a command searches with, unless told.
const (
	everyCore = false
	oneThread = true // where programs are compared, and so must not take cores from each other
)

const mostThreads = 256

// addTime adds --time and --threads.
func (f *flags) addTime(cmd *cobra.Command, usage string, alone bool) {
	f.addDuration(cmd, usage)
	f.addThreads(cmd, alone)
}

func (f *flags) addDuration(cmd *cobra.Command, usage string) {
	cmd.Flags().Func("time", usage, func(value string) error {
		limit, err := time.ParseDuration(strings.TrimSpace(value))
		if err != nil || limit <= 0 {
			return errors.New("give a time above zero with its unit, such as 500ms or 2s")
		}
		f.time = limit
		return nil
	})
}

func (f *flags) addThreads(cmd *cobra.Command, alone bool) {
	usage := "search with `N` threads (default one for each core)"
	if alone {
		usage = "search with `N` threads (default 1)"
		cmd.PreRun = func(*cobra.Command, []string) { f.threads = max(1, f.threads) }
	}
	cmd.Flags().Func("threads", usage, func(value string) error {
		threads, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || threads < 1 || threads > mostThreads {
			return fmt.Errorf("give a whole number from 1 to %d", mostThreads)
		}
		f.threads = threads
		return nil
	})
}

func (f *flags) addComputer(cmd *cobra.Command, alone bool) {
	const usage = "the most time for the computer's or a program's move, a `DURATION` such as 500ms (default 1s)"
	f.addTime(cmd, usage, alone)
	f.addSeed(cmd)
}

func (f *flags) addSVG(cmd *cobra.Command, usage string) {
	cmd.Flags().StringVar(&f.svg, "svg", "", usage)
}

func (f *flags) addFrom(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.from, "from", "", "start from a `POSITION`, such as x.o/.x./..o")
}

func (f *flags) addGame(cmd *cobra.Command) {
	cmd.Flags().Func("game", "the `N`th game, of a file that has several", func(value string) (err error) {
		f.game, err = strconv.Atoi(strings.TrimSpace(value))
		if err != nil || f.game < 1 {
			return errors.New("a game's number is 1 or more")
		}
		return nil
	})
}

func (f *flags) addMoves(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.moves, "moves", "", "take the position after these `MOVES`, such as \"h8 i9\"")
}

func (f *flags) addSeed(cmd *cobra.Command) {
	cmd.Flags().Func("seed", "a whole number `N` that makes the computer's chance repeat", func(value string) error {
		n, err := strconv.ParseInt(strings.TrimSpace(value), 10, 64)
		if err != nil {
			return errors.New("a seed is a whole number of up to 18 digits")
		}
		f.seed = new(uint64(n))
		return nil
	})
}

// naming returns how cells are named in this run, by the front end, the coach and the tutor alike.
func (f *flags) naming() words.Naming { return f.style.Naming(f.keypad) }

// perMove returns the time for a move or an analysed position.
func (f *flags) perMove() time.Duration { return cmp.Or(f.time, time.Second) }
