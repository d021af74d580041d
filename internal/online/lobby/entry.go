package lobby

import (
	"cmp"
	"fmt"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/archive"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
)

// An entry is a game as a browser's library keeps it. The lobby keeps nothing of it: the page sends it with each
// question. Since browsers store it, a field must keep its name and its meaning.
type entry struct {
	archive.Game
	Room       string  `json:"room,omitempty"`       // in which it is played by link
	Invitation string  `json:"invitation,omitempty"` // to that, if it is a table through a relay
	Version    int     `json:"version,omitempty"`    // of the sitting
	Sitting    sitting `json:"sitting,omitzero"`
	Cover      cover   `json:"cover"`
}

// A sitting is what a game at one device has beside its record.
type sitting struct {
	Round   int        `json:"round,omitempty"`
	Score   wire.Score `json:"score,omitzero"`
	Auto    bool       `json:"auto,omitempty"` // the computer picks its number for each game
	Offer   match.Verb `json:"offer,omitempty"`
	OfferBy game.Mark  `json:"offer_by,omitempty"`
}

// A cover is worked out from the record, and stored so that a list of games needs no lobby.
type cover struct {
	Rank    rank            `json:"rank"`
	Date    int64           `json:"date"` // of the last change, in milliseconds since 1970
	Title   string          `json:"title"`
	Players string          `json:"players"`
	Status  string          `json:"status"`
	Picture scene.Thumbnail `json:"picture"`
	Begun   bool            `json:"begun,omitempty"`
	Live    bool            `json:"live,omitempty"`    // two people are playing it apart, so there is no advice
	Outcome string          `json:"outcome,omitempty"` // a record with no moves that counts as this one does
}

// A rank orders a list of games, the highest first.
type rank int

const (
	unlisted rank = iota
	finished
	unfinished
)

// entryOf returns the entry of a game, for the person who has a view of it.
func entryOf(id string, v match.View) entry {
	e := entry{Game: archive.Game{ID: id, Record: v.Record.String()}, Version: v.Version, Cover: coverOf(v)}
	for _, mark := range [...]game.Mark{game.X, game.O} {
		if v.Plays(mark) {
			e.Mine = append(e.Mine, int(mark))
		}
	}
	if !v.Apart() {
		e.Sitting = sitting{v.Round, wire.Score(v.Score), v.Opponent().IsAuto(), v.Offer.Verb, v.Offer.By}
	}
	return e
}

// roomEntry is entryOf for a game in a room. One that is played at one device needs the room no more.
func roomEntry(room string, v match.View) entry {
	if v.Shared {
		return entryOf(archive.RoomID(room, v.Round), v)
	}
	e := entryOf(archive.LinkID(room, v.Round), v)
	e.Room = room
	return e
}

func coverOf(v match.View) cover {
	c := cover{
		Date:    max(0, v.Record.Date.UnixMilli()),
		Title:   scene.Title(v.State),
		Players: fmt.Sprintf("%s v %s", cmp.Or(v.Name(game.X), "…"), cmp.Or(v.Name(game.O), "…")),
		Status:  scene.Summary(v.State),
		Picture: scene.ThumbnailOf(v.Position()),
		Begun:   archive.Begun(v.Record),
		Live:    v.Apart() && !v.Over(),
	}
	switch {
	case v.Over():
		c.Rank = finished
	case c.Begun || v.Apart():
		c.Rank = unfinished
	}
	if match.Counts(v.Record) {
		c.Outcome = outcomeOf(v.Record).String()
	}
	return c
}

func outcomeOf(r game.Record) game.Record {
	endings := [...]game.Ending{game.None: game.DrawAgreed, game.X: game.OResigned, game.O: game.XResigned}
	return game.Record{
		X:      r.X,
		O:      r.O,
		Game:   game.NewGame(r.Game.Start().Rules().Start()),
		Ending: endings[r.Status().Winner()],
	}
}

// outcomes are those of some covers, the latest first.
type outcomes []string

// records yields those that can be read.
func (all outcomes) records(yield func(game.Record) bool) {
	for _, outcome := range all {
		record, err := game.ParseRecord([]byte(outcome), game.Rules{})
		if err == nil && !yield(record) {
			return
		}
	}
}

// view returns the sitting that an entry holds, with no room behind it.
func (e entry) view() (match.View, error) {
	record, err := game.ParseRecord([]byte(e.Record), game.Rules{})
	if err != nil {
		return match.View{}, fmt.Errorf("the record of this game is damaged: %w", err)
	}
	v := viewOf(e.ID, record)
	v.Version = e.Version
	v.Round = e.Sitting.Round
	v.Score = match.Score(e.Sitting.Score)
	if e.Sitting.Auto {
		v.State = v.WithAuto()
	}
	if by := e.Sitting.OfferBy; by == game.X || by == game.O {
		v.Offer = match.Offer{Verb: e.Sitting.Offer, By: by}
	}
	return v, nil
}

// viewOf returns the view of a kept game. A game by link, or with another program, cannot go on from the library.
func viewOf(id string, record game.Record) match.View {
	v := match.View{State: match.Resume(record)}
	v.Archived = archive.ByLink(id) || v.Player(game.X).IsProgram() || v.Player(game.O).IsProgram()
	return v
}
