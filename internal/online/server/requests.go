package server

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"tictactoe.example/ttt.git/internal/online/lobby"
	"tictactoe.example/ttt.git/internal/online/wire"
)

// This file turns requests into the lobby's questions.

// ask returns the handler that asks one question.
func (s *Server) ask(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		answer, err := s.answer(w, r, name, s.Limits.Body)
		s.reply(w, http.StatusOK, answer, err)
	}
}

// askForPage asks the question of our own page that the path names.
func (s *Server) askForPage(w http.ResponseWriter, r *http.Request) {
	answer, err := s.answer(w, r, lobby.PagePrefix+r.PathValue("question"), pageBody)
	s.reply(w, http.StatusOK, answer, err)
}

// create counts a game against its visitor only if it is opened.
func (s *Server) create(w http.ResponseWriter, r *http.Request) {
	takeBack, err := s.visitors.admitGame(s.addressOf(r))
	if err != nil {
		s.fail(w, err)
		return
	}
	ticket, err := s.answer(w, r, "create", s.Limits.Body)
	if err != nil {
		takeBack()
	}
	s.reply(w, http.StatusCreated, ticket, err)
}

func (s *Server) answer(w http.ResponseWriter, r *http.Request, name string, mostBytes int) (json.RawMessage, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, int64(mostBytes)))
	if errors.As(err, new(*http.MaxBytesError)) {
		return nil, wire.Refuse(wire.TooLarge, "a request body is at most %d bytes", mostBytes)
	}
	if err != nil {
		return nil, wire.Refuse(wire.BadRequest, "the body did not arrive whole")
	}
	question := lobby.Question{
		Name:    name,
		Room:    r.PathValue("id"),
		Token:   tokenOf(r),
		Key:     r.Header.Get(wire.KeyHeader),
		Visitor: s.addressOf(r).String(),
		Body:    body,
	}
	var answer json.RawMessage
	onOwnStack(func() { answer, err = s.Lobby.Answer(r.Context(), question) })
	return answer, err
}

// tokenOf returns the bearer token of a request, or "".
func tokenOf(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}
