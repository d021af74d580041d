package server

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

// These routes let the page look back at a game. Like all under /page, they are no part of the
// contract.

// A frameJSON is the board after a move, as its changes since the one before.
type frameJSON struct {
	Changes scene.Board `json:"changes"`
	Caption string      `json:"caption"`
}

func framesOf(g game.Game, moves []game.Cell) []frameJSON {
	frames, was := []frameJSON{}, scene.BoardOf(g, false)
	for _, c := range moves {
		caption := coach.Describe(g.Position(), c, words.Labels{Rules: g.Start().Rules()})
		g, _ = g.Play(c)
		now := scene.BoardOf(g, false)
		frames, was = append(frames, frameJSON{now.Since(was), caption}), now
	}
	return frames
}

// film gives every board of the game. While two people play apart, it says nothing of the moves.
func film(room *room, _ *http.Request, _ wire.Request) (any, error) {
	v := room.View()
	start := game.NewGame(v.Record.Game.Start())
	frames := framesOf(start, v.Record.Game.Moves())
	for i := 0; i < len(frames) && v.Apart() && !v.Over(); i++ {
		frames[i].Caption = ""
	}
	return map[string]any{"start": scene.BoardOf(start, false), "frames": frames}, nil
}

type noteJSON struct {
	Index      int         `json:"index"`
	Text       string      `json:"text"`
	Estimate   float64     `json:"estimate"`
	Proven     bool        `json:"proven"`
	Costly     bool        `json:"costly"`
	Turning    bool        `json:"turning"`
	Pointers   []string    `json:"pointers"`
	Refutation []frameJSON `json:"refutation"`
}

// notes gives the review's notes past those that the page has, as soon as there is one.
func (s *Server) notes(room *room, r *http.Request, _ wire.Request) (any, error) {
	work, record, err := s.reviewOf(room, r)
	if err != nil {
		return nil, err
	}
	have, _ := strconv.Atoi(r.URL.Query().Get("have"))
	notes, lines := s.await(r.Context(), work, min(have+1, len(record.Game.Moves()))), []noteJSON{}
	for _, n := range notes[max(0, min(have, len(notes))):] {
		l := words.Labels{Rules: n.From.Rules()}
		lead := words.Mark(n.From.Turn()) + " " + l.Name(n.Cell) + ":"
		if n.TurningPoint {
			lead = n.Headline(l)
		}
		after, _ := game.NewGame(n.From).Play(n.Cell)
		lines = append(lines, noteJSON{
			n.Index, strings.Join(strings.Fields(lead+" "+n.Verdict()+" "+n.Caption()), " "), n.Estimate, n.Chances() == "", n.Costly, n.TurningPoint,
			words.CellNames(l.Rules, n.Pointers()), framesOf(after, n.Refutation),
		})
	}
	return lines, nil
}

// retry goes back to the request's ply, to play on from there.
func retry(v *match.View, _ game.Mark, body wire.Request) error {
	if body.Ply == nil || body.Version == nil || *body.Version != v.Version || v.Apart() {
		return errStale
	}
	if err := v.Act(game.None, match.Action{Verb: match.Retry, Moves: *body.Ply}); err != nil {
		return wire.Refuse(http.StatusConflict, "%v", cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}

func (s *Server) download(w http.ResponseWriter, r *http.Request) {
	room, err := s.room(r.PathValue("id"))
	if err != nil {
		s.missing(w, r)
		return
	}
	v := room.View()
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="tictactoe-%s-%d.txt"`, logged(room.id), v.Round+1))
	_, _ = fmt.Fprint(w, v.Record)
}
