package gomocup

import (
	"fmt"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"tictactoe.example/ttt.git/internal/play/match"
)

// limits are what INFO has said.
type limits struct {
	turn, match, left time.Duration
	timed             bool  // left counts
	memory            int64 // 0 for no limit
	rule              int64
}

const (
	// overhead is the memory that the program takes beside the engine's tables.
	overhead    = 24 << 20
	leastTables = 1 << 20
	mostTables  = 256 << 20
	// movesAhead is how many more moves the time for a match is spread over.
	movesAhead = 15
)

// inform takes in "KEY VALUE". INFO gets no answer, so a fault must wait for check.
func (b *brain) inform(info string) {
	key, value, _ := strings.Cut(info, " ")
	n, err := strconv.ParseInt(value, 10, 64)
	if err != nil {
		return
	}
	l, duration := &b.limits, time.Duration(max(0, min(n, 1<<31)))*time.Millisecond
	switch strings.ToLower(key) {
	case "timeout_turn":
		l.turn = duration
	case "timeout_match":
		l.match = duration
		l.newMatch()
	case "time_left":
		l.left = duration
		l.timed = true
	case "max_memory":
		if n != l.memory && b.mover != nil {
			b.mover = nil
			debug.FreeOSMemory()
		}
		l.memory = n
	case "rule":
		l.rule = n
	}
}

func (l *limits) newMatch() { l.left, l.timed = l.match, l.match > 0 }

func (l *limits) check() error {
	if l.rule != 0 {
		return fmt.Errorf("rule %d is not supported, only 0: five or more in a row", l.rule)
	}
	if l.memory != 0 && l.memory < overhead+leastTables {
		return fmt.Errorf("max_memory must be at least %d", overhead+leastTables)
	}
	return nil
}

func (l *limits) tables() int {
	if l.memory == 0 {
		return mostTables
	}
	return int(min(l.memory-overhead, mostTables))
}

func (l *limits) forMove() time.Duration {
	allowed := l.turn
	if l.timed {
		allowed = min(allowed, l.left/movesAhead)
	}
	return match.WithMargin(allowed)
}
