package lobby

import (
	"tictactoe.example/ttt.git/internal/learn/rating"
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
	News  string `json:"news,omitempty"` // since the state before
	Link  string `json:"link,omitempty"` // only a path, unless the lobby knows its public address
	Entry entry  `json:"entry"`          // for the reader's library

	History rating.History `json:"history,omitempty"` // to send with the next action
}

func stateOf(was, now match.View, e entry) stateJSON {
	news := scene.News(was, now)
	if len(now.Notices) > len(was.Notices) {
		news = now.Notices[len(now.Notices)-1].Text
	}
	page := pageJSON{Scene: scene.Of(now, false), News: news, Link: now.Link, Entry: e, History: now.History}
	return stateJSON{wire.Describe(now), page}
}
