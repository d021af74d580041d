package gomocup

import (
	"context"
	"errors"
	"strings"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/text"
)

// errEnded reports an END that came during a search, after which nothing may be written.
var errEnded = errors.New("ended")

const (
	// An END that follows a command within scripted comes from a script, which wants its answer. It
	// gets that within lastWord, before a board would lose patience with us.
	scripted = 10 * time.Millisecond
	lastWord = 500 * time.Millisecond
)

// think finds a move in the time that is allowed, and listens for END meanwhile.
func (b *brain) think(ctx context.Context, p game.Position, began time.Time) (match.Answer, error) {
	mover := b.mover // an INFO may drop it meanwhile
	allowed := b.limits.forMove()
	if allowed > lastWord {
		brief, cancel := context.WithTimeout(ctx, scripted)
		defer cancel()
		if b.hearsEnd(brief) {
			allowed = lastWord
		}
	}
	ctx, cancel := context.WithDeadline(ctx, began.Add(allowed))
	defer cancel()
	ended := make(chan bool)
	go func() {
		end := allowed > lastWord && b.hearsEnd(ctx)
		if end {
			cancel()
		}
		ended <- end
	}()
	move, err := mover.Move(ctx, game.NewGame(p))
	cancel()
	if <-ended {
		return move, errEnded
	}
	return move, err
}

// hearsEnd waits for the next command, and reports whether it is END. An INFO is taken in on the
// way, since a board may send one at any time.
func (b *brain) hearsEnd(ctx context.Context) bool {
	for {
		line, err := b.in.Peek(ctx)
		command, argument, _ := strings.Cut(text.Clean(line), " ")
		if err != nil || command != "" && !strings.EqualFold(command, "INFO") {
			return strings.EqualFold(command, "END")
		}
		_, _ = b.in.Read(ctx) // the line that Peek holds
		b.inform(argument)
	}
}
