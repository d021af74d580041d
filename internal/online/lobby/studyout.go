package lobby

import (
	"cmp"
	"context"
	"slices"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/learn/study"
	"tictactoe.example/ttt.git/internal/play/archive"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/svg"
)

// These questions lead out of a study: to a link, a picture or a game.

// link gives the fragment of a link that holds a study, or a game's record.
func (*Lobby) link(_ context.Context, q Question) (any, error) {
	board, err := boardIn(q)
	if err != nil {
		return nil, err
	}
	packed, err := board.Packed()
	return study.LinkMark + packed, err
}

func boardIn(q Question) (*study.Board, error) {
	request, err := read[studyRequest](q)
	if err != nil {
		return nil, err
	}
	return request.board()
}

// picture draws the game with its review or, away from the game, the line that is shown.
func (l *Lobby) picture(ctx context.Context, q Question) (any, error) {
	board, err := boardIn(q)
	if err != nil {
		return nil, err
	}
	record := board.Record
	if !board.InGame() {
		record = game.Record{X: record.X, O: record.O, Game: board.Game()}
		return string(svg.Review(match.Resume(record), nil, false)), nil
	}
	notes, err := l.reviewOf(q.Visitor, record).await(ctx, len(record.Game.Moves()))
	notes = slices.Collect(coach.InOrder(slices.Values(notes)))
	return string(svg.Review(match.Resume(record), notes, false)), err
}

type playOnRequest struct {
	studyRequest
	stamp
	Name  string    `json:"name"`
	Mark  game.Mark `json:"mark"`
	Level string    `json:"level"`
}

// playOn gives the entry of a practice game from a place in a study.
func (*Lobby) playOn(_ context.Context, q Question) (any, error) {
	request, err := read[playOnRequest](q)
	if err != nil {
		return nil, err
	}
	board, errBoard := request.board()
	person, errName := match.Person(request.Name)
	computer, errLevel := match.ParseComputer(request.Level)
	if err := cmp.Or(errBoard, errName, errLevel); err != nil {
		return nil, err
	}
	sitting, err := board.Practice(person, max(game.X, min(request.Mark, game.O)), computer)
	if err != nil {
		return nil, notAllowed(err)
	}
	sitting.Record.Date = request.date()
	return entryOf(archive.SafeID(request.Key), match.View{State: sitting}), nil
}
