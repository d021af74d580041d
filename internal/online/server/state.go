package server

import (
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/scene"
)

// A stateJSON is a sitting as one reader gets it.
type stateJSON struct {
	wire.State
	Page pageJSON `json:"page"` // no part of the contract
}

type pageJSON struct {
	scene.Scene
	News string `json:"news,omitempty"` // since the last event of this stream
	Link string `json:"link"`           // only a path, unless the server knows its public address
}

// seenBy returns v as the holder of a token sees it. Anyone else watches.
func seenBy(v match.View, token string) match.View {
	v.Seat, _ = seatOf(v, token)
	return v
}

func describe(v match.View, news string) stateJSON {
	return stateJSON{wire.Describe(v), pageJSON{scene.Of(v, false), news, v.Link}}
}
