package lobby

import (
	"encoding/json"
	"sync"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
)

// A stateJSON is a sitting as one reader gets it.
type stateJSON struct {
	wire.State
	Page pageJSON `json:"page"` // no part of the contract
}

type pageJSON struct {
	scene.Scene
	News   string `json:"news,omitempty"` // since the state before
	Record string `json:"record"`
	Link   string `json:"link"` // only a path, unless the lobby knows its public address
	Home   bool   `json:"home"` // the lobby is not private, and so has a home page
}

// An edition is a state as each seat gets it, and as all who watch do. Each is encoded once, and only if it is read.
type edition struct {
	view    match.View
	encoded [game.O + 1]func() json.RawMessage
}

// editions keeps the edition of a room's latest state.
type editions struct {
	home bool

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
			page := pageJSON{
				Scene:  scene.Of(v, false),
				News:   scene.News(before, v),
				Record: v.Record.String(),
				Link:   v.Link,
				Home:   e.home,
			}
			state, _ := json.Marshal(stateJSON{wire.Describe(v), page}) // nothing in it can fail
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
