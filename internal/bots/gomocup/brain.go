// Package gomocup speaks the Gomocup protocol, by which gomoku boards and referees talk to an
// engine, from both ends: [Serve] is the engine's, and referee.go the referee's. It follows the
// protocol's text in Piskvork.
package gomocup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/text"
)

// Config is what the protocol does not say.
type Config struct {
	Version string
	Time    time.Duration // for a move, until INFO gives another
	// Mover returns who plays, within that many bytes of memory and the deadline of each move.
	Mover func(memory int) match.Mover
}

type brain struct {
	Config
	in     *text.Lines
	field  *field // nil before START
	limits limits
	mover  match.Mover // nil until needed, and when the memory limit changes
}

var (
	errUnknown    = errors.New("no such command")
	errNotStarted = errors.New("send START first")
)

// Serve answers commands until END or the end of input.
func Serve(ctx context.Context, config Config, in *text.Lines, out *text.Writer) error {
	b := &brain{Config: config, in: in, limits: limits{turn: config.Time}}
	for out.Err() == nil {
		line, err := in.Read(ctx)
		command, argument, _ := strings.Cut(text.Clean(line), " ")
		command = strings.ToUpper(command)
		answer := ""
		switch {
		case errors.Is(err, io.EOF), command == "END":
			return nil
		case errors.Is(err, text.ErrLongLine):
		case err != nil:
			return err
		default:
			answer, err = b.obey(ctx, command, argument)
		}
		switch {
		case ctx.Err() != nil, errors.Is(err, errEnded):
			return ctx.Err()
		case errors.Is(err, errUnknown):
			out.Println("UNKNOWN", err)
		case err != nil:
			out.Println("ERROR", err)
		case answer != "":
			out.Println(answer)
		}
	}
	return out.Err()
}

func (b *brain) obey(ctx context.Context, command, argument string) (string, error) {
	switch command {
	case "":
		return "", nil
	case "INFO":
		b.inform(argument)
		return "", nil
	case "ABOUT":
		return fmt.Sprintf(`name="tictactoe", version=%q`, b.Version), nil
	case "START", "RECTSTART":
		return "OK", b.start(argument)
	case "BOARD":
		return b.board(ctx, b.readBlock(ctx))
	case "SWAP2BOARD":
		b.readBlock(ctx) // so that it gets one answer, and not one a line
		return "", errUnknown
	case "RESTART", "BEGIN", "TURN", "TAKEBACK":
		return b.inGame(ctx, command, argument)
	}
	return "", errUnknown
}

func (b *brain) inGame(ctx context.Context, command, argument string) (string, error) {
	if b.field == nil {
		return "", errNotStarted
	}
	next := b.field.clone()
	switch command {
	case "RESTART":
		clear(b.field.stones)
		b.limits.newMatch()
		return "OK", nil
	case "TAKEBACK":
		return "OK", b.field.remove(argument)
	case "TURN":
		if err := next.place(argument + ",2"); err != nil {
			return "", err
		}
	}
	return b.move(ctx, next)
}

func (b *brain) start(size string) error {
	f, err := newField(size)
	if err == nil {
		b.field = f
		b.limits.newMatch()
	}
	return err
}

// readBlock returns the lines up to DONE, or as many as a board can have and one more.
func (b *brain) readBlock(ctx context.Context) []string {
	var lines []string
	for {
		line, err := b.in.Peek(ctx)
		line = text.Clean(line)
		failed := err != nil && !errors.Is(err, text.ErrLongLine)
		if failed || strings.EqualFold(line, "END") {
			return append(lines, "no DONE")
		}
		_, _ = b.in.Read(ctx) // the line that Peek holds
		if strings.EqualFold(line, "DONE") {
			return lines
		}
		if line != "" && len(lines) <= game.MaxSide*game.MaxSide {
			lines = append(lines, line)
		}
	}
}

func (b *brain) board(ctx context.Context, lines []string) (string, error) {
	if b.field == nil {
		return "", errNotStarted
	}
	next := b.field.clone()
	clear(next.stones)
	for _, line := range lines {
		if err := next.place(line); err != nil {
			return "", err
		}
	}
	return b.move(ctx, next)
}

// move plays on a field, which becomes the current one only if that succeeds.
func (b *brain) move(ctx context.Context, f *field) (string, error) {
	began := time.Now()
	p, err := f.position()
	if err = cmp.Or(b.limits.check(), err); err != nil {
		return "", err
	}
	if b.mover == nil {
		b.mover = b.Mover(b.limits.tables())
	}
	move, err := b.think(ctx, p, began)
	if err != nil {
		return "", err
	}
	b.limits.left -= time.Since(began)
	f.stones[move.Cell] = own
	b.field = f
	x, y := f.rules.Locate(move.Cell)
	return fmt.Sprintf("%d,%d", x, y), nil
}
