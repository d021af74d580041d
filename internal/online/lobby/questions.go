package lobby

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A Question is a request, however it came.
type Question struct {
	Name    string // one of those in handlers
	Room    string // the id of the room that it is about, if any
	Token   string // to a seat in that room
	Key     string // a secret with which a join can be sent again
	Visitor string // who asks, as far as taking turns goes
	Body    []byte // JSON, or nothing
}

// A handler returns the value of an answer.
type handler func(l *Lobby, ctx context.Context, q Question) (any, error)

// PagePrefix begins the name of each question that is for our own page, and may change in any release.
const PagePrefix = "page/"

// handlers holds every question, by its name. docs/formats.md describes those about a room, as routes.
var handlers = map[string]handler{
	"create":   (*Lobby).create,
	"state":    inRoom((*Lobby).state),
	"join":     inRoom((*Lobby).join),
	"share":    asPlayer(seatBeside),
	"computer": asPlayer(seatComputer),
	"moves":    asPlayer(act(match.Move)),
	"takeback": asPlayer(act(match.Undo)),
	"resign":   asPlayer(act(match.Resign)),
	"draw":     asPlayer(act(match.Draw)),
	"rematch":  asPlayer(act(match.Rematch)),
	"decline":  asPlayer(act(match.Decline)),
	"hint":     inRoom((*Lobby).hintInRoom),
	"records":  inRoom((*Lobby).records),
	"review":   inRoom((*Lobby).reviewInRoom),

	PagePrefix + "rules":    (*Lobby).rules,
	PagePrefix + "begin":    (*Lobby).begin,
	PagePrefix + "look":     withGame((*Lobby).look),
	PagePrefix + "play":     withGame((*Lobby).play),
	PagePrefix + "reply":    withGame((*Lobby).reply),
	PagePrefix + "hint":     withGame((*Lobby).advise),
	PagePrefix + "notes":    withGame((*Lobby).notes),
	PagePrefix + "open":     (*Lobby).openStudy,
	PagePrefix + "study":    (*Lobby).stepStudy,
	PagePrefix + "lines":    (*Lobby).lines,
	PagePrefix + "arrange":  (*Lobby).arrange,
	PagePrefix + "link":     (*Lobby).link,
	PagePrefix + "picture":  (*Lobby).picture,
	PagePrefix + "play-on":  (*Lobby).playOn,
	PagePrefix + "tutor":    (*Lobby).tutor,
	PagePrefix + "overview": (*Lobby).overview,
	PagePrefix + "import":   (*Lobby).importGames,
	PagePrefix + "scores":   (*Lobby).scores,
	PagePrefix + "catch-up": (*Lobby).catchUp,
	PagePrefix + "invite":   (*Lobby).invite,
	PagePrefix + "table":    (*Lobby).atTable,
}

// Answer returns the JSON that answers a question. Its error is always a [wire.Refusal].
func (l *Lobby) Answer(ctx context.Context, q Question) (json.RawMessage, error) {
	handle := handlers[q.Name]
	if handle == nil {
		return nil, ErrNoRoute
	}
	answer, err := handle(l, ctx, q)
	if err != nil {
		return nil, refusalOf(err)
	}
	if encoded, ok := answer.(json.RawMessage); ok {
		return encoded, nil
	}
	encoded, _ := json.Marshal(answer) // no answer holds anything that can fail
	return encoded, nil
}

func refusalOf(err error) error {
	switch {
	case errors.Is(err, match.ErrUnsaved):
		return wire.Refuse(wire.Unsaved, "%v", err)
	case errors.Is(err, tutor.ErrPlace):
		return wire.Refuse(wire.Stale, "%v", err)
	case errors.Is(err, game.ErrRules):
		return wire.Refuse(wire.BadRules, "%v", err)
	}
	return wire.RefusalOf(err)
}

// A roomHandler is a handler for the room that a question names.
type roomHandler func(l *Lobby, ctx context.Context, room *Room, q Question) (any, error)

func inRoom(handle roomHandler) handler {
	return func(l *Lobby, ctx context.Context, q Question) (any, error) {
		room, err := l.Room(q.Room)
		if err != nil {
			return nil, err
		}
		return handle(l, ctx, room, q)
	}
}

// read decodes a question's body. An empty one leaves every field out.
func read[Body any](q Question) (body Body, err error) {
	data := bytes.TrimSpace(bytes.TrimPrefix(q.Body, []byte("\uFEFF")))
	if len(data) == 0 {
		return body, nil
	}
	err = json.Unmarshal(data, &body)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:] // less the name of an embedded struct
		return body, wire.Refuse(wire.BadRequest, "%s must be of type %s, not %s", field, wrong.Type, wrong.Value)
	}
	if err != nil {
		return body, wire.Refuse(wire.BadRequest, "the body is not a JSON object")
	}
	return body, nil
}
