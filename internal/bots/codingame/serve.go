package codingame

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/text"
)

// CodinGame's clock.
const (
	firstMove = time.Second
	laterMove = 100 * time.Millisecond
)

// Contests returns the rules of CodinGame's two leagues, the one to assume first.
func Contests() []game.Rules {
	ultimate, _ := game.ParseVariant("ultimate-majority")
	return []game.Rules{{}, ultimate}
}

// A turn is the opponent's last move, and the legal ones.
type turn struct {
	last  string
	legal []string
}

// Serve plays until the input ends. The legal moves show which of some rules are played. A limit of
// 0 means CodinGame's clock.
func Serve(
	ctx context.Context, mover match.Mover, choices []game.Rules, limit time.Duration, in *text.Lines, out *text.Writer,
) error {
	var games []game.Game // under each of the rules that fit so far
	for out.Err() == nil {
		t, err := readTurn(ctx, in)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		clock := laterMove
		games = t.follow(games)
		if games == nil {
			games = t.follow(newGames(choices))
			clock = firstMove * 9 / 10 // starting us took some of it
		}
		if games == nil {
			return fmt.Errorf("the %d legal moves after %s fit no game that is going on: give the rules' flags",
				len(t.legal), t.last)
		}
		thinking, cancel := context.WithTimeout(ctx, match.WithMargin(cmp.Or(limit, clock)))
		move, err := mover.Move(thinking, games[0])
		cancel()
		if err != nil {
			return err
		}
		answer := place(games[0].Start().Rules(), move.Cell)
		out.Println(answer)
		for i, g := range games {
			games[i], _ = g.Play(Cell(g.Start().Rules(), answer)) // all have the same legal moves
		}
	}
	return out.Err()
}

// newGames returns a game at its start under each of some rules.
func newGames(choices []game.Rules) (games []game.Game) {
	for _, rules := range choices {
		games = append(games, game.NewGame(rules.Start()))
	}
	return games
}

// follow returns those of some games that can go on to the turn, after its last move.
func (t turn) follow(games []game.Game) (fitting []game.Game) {
	for _, g := range games {
		rules := g.Start().Rules()
		var err error
		if t.last != noMove || g.Ply() > 0 {
			g, err = g.Play(Cell(rules, t.last))
		}
		legal := make([]game.Cell, len(t.legal))
		for i, move := range t.legal {
			legal[i] = Cell(rules, move)
		}
		slices.Sort(legal)
		if err == nil && slices.Equal(legal, g.Position().LegalMoves()) {
			fitting = append(fitting, g)
		}
	}
	return fitting
}

// readTurn fails with [io.EOF] only between two turns.
func readTurn(ctx context.Context, in *text.Lines) (t turn, err error) {
	next := func() (line string) {
		for line == "" && err == nil {
			line, err = in.Read(ctx)
			line = text.Clean(line)
		}
		return line
	}
	t.last = next()
	if err != nil {
		return t, err
	}
	typed := next()
	count, _ := strconv.Atoi(typed)
	if err == nil && (count < 1 || count > game.MaxSide*game.MaxSide) {
		return t, fmt.Errorf("%q is no number of legal moves", text.Shorten(typed, 24))
	}
	for range count {
		t.legal = append(t.legal, next())
	}
	if errors.Is(err, io.EOF) {
		return t, errors.New("the input ended in the middle of a turn")
	}
	return t, err
}
