package lobby

import (
	"encoding/json"
	"sync"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

// An edition is a state as each seat gets it, and as all who watch do. Each is encoded once, and only if it is read.
type edition struct {
	view    match.View
	encoded [game.O + 1]func() json.RawMessage
}

// editions keeps the edition of a room's latest state.
type editions struct {
	room string

	mu     sync.Mutex
	latest *edition
}

func (e *editions) newEdition(was, now *match.View) *edition {
	fresh := &edition{view: *now}
	before := *was
	for seat := range fresh.encoded {
		fresh.encoded[seat] = sync.OnceValue(func() json.RawMessage {
			v := fresh.view
			v.Seat = game.Mark(seat)
			state, _ := json.Marshal(stateOf(before, v, roomEntry(e.room, v))) // nothing in it can fail
			return state
		})
	}
	return fresh
}

// of returns v as the holder of a token sees it.
func (e *editions) of(v *match.View, token string) json.RawMessage {
	seat, _ := seatOf(v, token)
	return e.editionOf(v).encoded[seat]()
}

func (e *editions) editionOf(v *match.View) *edition {
	e.mu.Lock()
	defer e.mu.Unlock()
	if v.Version < e.latest.view.Version {
		return e.newEdition(v, v)
	}
	if v.Differs(e.latest.view) {
		e.latest = e.newEdition(&e.latest.view, v)
	}
	return e.latest
}
