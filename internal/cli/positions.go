package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"time"

	"tictactoe.example/ttt.git/internal/play/paste"
	"tictactoe.example/ttt.git/internal/text"
)

// stillComing is how long the rest of a drawn board may take to arrive.
const stillComing = 500 * time.Millisecond

// positions yields the arguments, or else the boards on standard input. It stops after an error.
func (a *app) positions(ctx context.Context, args []string) iter.Seq2[paste.Board, error] {
	return func(yield func(paste.Board, error) bool) {
		for _, arg := range args {
			if !yield(paste.Board{Text: arg}, nil) {
				return
			}
		}
		if len(args) > 0 {
			return
		}
		if isTerminal(a.stdin) {
			_, _ = fmt.Fprintln(a.stderr, "Type a position a line, such as x../.o./..x, or paste a board; Ctrl-D ends.")
		}
		lines, reader := text.NewLines(text.FromUTF16(a.stdin)), new(paste.Reader)
		for {
			boards, err := a.nextBoards(ctx, lines, reader)
			for _, board := range boards {
				if !yield(board, nil) {
					return
				}
			}
			if err != nil {
				if !errors.Is(err, io.EOF) {
					yield(paste.Board{}, err)
				}
				return
			}
		}
	}
}

// nextBoards reads a line. Whoever falls silent is waiting for an answer, unless it is a person in
// the middle of typing a board.
func (a *app) nextBoards(ctx context.Context, lines *text.Lines, reader *paste.Reader) ([]paste.Board, error) {
	if reader.Pending() && (!isTerminal(a.stdin) || reader.Square()) {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, stillComing)
		defer cancel()
	}
	switch line, err := lines.Read(ctx); {
	case err == nil:
		return reader.Add(line), nil
	case errors.Is(err, context.DeadlineExceeded):
		return reader.Flush(), nil
	case errors.Is(err, text.ErrLongLine):
		return append(append(reader.Flush(), reader.Add("")...), paste.Board{Err: err}), nil
	default:
		return reader.Flush(), err
	}
}
