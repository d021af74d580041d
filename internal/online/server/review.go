package server

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/coach"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/scene"
	"tictactoe.example/ttt.git/internal/words"
)

const reviewTime = 5 * time.Second // for a whole game

type reviewJSON struct {
	Notes []coach.NoteJSON `json:"notes"`
	Page  struct {
		Start scene.Board `json:"start"`
		Steps []stepJSON  `json:"steps"`
	} `json:"page"`
}

// A stepJSON is a move of a review, as the page shows it.
type stepJSON struct {
	Changes scene.Board `json:"changes"` // since the step before
	Caption string      `json:"caption"`
}

func (s *Server) review(room *room, r *http.Request, _ wire.Request) (any, error) {
	v := room.View()
	if !v.Over() {
		return nil, wire.Refuse(http.StatusConflict, "the review comes after the game")
	}
	select {
	case computer := <-s.thinkers:
		defer func() { s.thinkers <- computer }()
	default:
		return nil, errBusy
	}
	ctx, cancel := context.WithTimeout(r.Context(), 3*reviewTime) // a mistake takes a few searches more
	defer cancel()
	defer context.AfterFunc(s.stopping, cancel)()

	whole := v.Record.Game
	adviser := coach.New(coach.Config{Engine: engine.Options{Memory: thinkerMemory}})
	g, answer := game.NewGame(whole.Start()), reviewJSON{Notes: []coach.NoteJSON{}}
	board := scene.BoardOf(g, false)
	answer.Page.Start = board
	for note := range coach.InOrder(adviser.Review(ctx, v.Record)) {
		g, _ = g.Play(note.Cell)
		was := board
		board = scene.BoardOf(g, false)
		caption := fmt.Sprintf("%s %s: %s", words.Mark(note.From.Turn()), board.Label(note.Cell), strings.TrimSpace(note.Verdict()+" "+note.Caption()))
		answer.Notes, answer.Page.Steps = append(answer.Notes, note.JSON()), append(answer.Page.Steps, stepJSON{board.Since(was), caption})
	}
	return answer, nil
}
