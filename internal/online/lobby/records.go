package lobby

import (
	"context"
	"slices"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
)

// This file keeps a room's finished games, so that a rematch loses none.

// mostRecords is how many a room keeps. Past that the oldest goes.
const mostRecords = 50

// A finishedGame is a game of a room, as it first ended.
type finishedGame struct {
	Round  int    `json:"round"`
	Record string `json:"record"`
}

// withFinished returns some games and, if that has just ended, the game of a sitting.
func withFinished(games []finishedGame, s match.State) []finishedGame {
	if !s.Over() || len(games) > 0 && games[len(games)-1].Round == s.Round {
		return games
	}
	kept := games[max(0, len(games)+1-mostRecords):]
	return append(slices.Clip(kept), finishedGame{Round: s.Round, Record: s.Record.String()})
}

// history returns the sitting, and the games that have finished in it. A change that edits nothing reads both under
// one lock.
func (r *Room) history() (now match.View, games []finishedGame, err error) {
	now, err = r.loop.Change(func(*match.View) error {
		games = r.finished
		return nil
	})
	return now, games, err
}

// records gives the text of each finished game, the oldest first.
func (*Lobby) records(_ context.Context, room *Room, _ Question) (any, error) {
	_, games, err := room.history()
	texts := []string{}
	for _, g := range games {
		texts = append(texts, g.Record)
	}
	return map[string][]string{"records": texts}, err
}

type catchUpRequest struct {
	wire.Ticket
	Next int `json:"next"` // the first round whose end the browser lacks
}

type catchUpJSON struct {
	Entries []entry `json:"entries"`
	Next    int     `json:"next"`
}

// catchUp gives a player the games of a room that their library may lack.
func (l *Lobby) catchUp(_ context.Context, q Question) (any, error) {
	request, err := read[catchUpRequest](q)
	if err != nil {
		return nil, err
	}
	room, err := l.Room(request.ID)
	if err != nil {
		return nil, err
	}
	now, games, err := room.history()
	if err != nil {
		return nil, err
	}
	now.Seat, err = seatOf(&now, request.Token)
	if err != nil {
		return nil, err
	}
	answer := catchUpJSON{Entries: []entry{}, Next: now.Round}
	for _, g := range games {
		record, err := game.ParseRecord([]byte(g.Record), game.Rules{})
		if err != nil || g.Round < request.Next || g.Round == now.Round {
			continue
		}
		past := now
		past.State = match.Resume(record)
		past.Round = g.Round
		past.Version = now.Version
		past.Seat = past.MarkOf(now.MarkOf(now.Seat))
		answer.Entries = append(answer.Entries, roomEntry(room.id, past))
	}
	if now.Round >= request.Next {
		answer.Entries = append(answer.Entries, roomEntry(room.id, now))
	}
	if now.Over() || now.Shared {
		answer.Next++
	}
	return answer, nil
}
