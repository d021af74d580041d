package server

import (
	"encoding/json"
	"fmt"
	"net/http"

	"tictactoe.example/ttt.git/internal/online/wire"
)

// statuses holds the HTTP status that reports each kind of refusal.
var statuses = map[wire.Code]int{
	wire.BadRequest:  http.StatusBadRequest,
	wire.BadRules:    http.StatusBadRequest,
	wire.NoToken:     http.StatusUnauthorized,
	wire.NoSeat:      http.StatusForbidden,
	wire.Forbidden:   http.StatusForbidden,
	wire.NoGame:      http.StatusNotFound,
	wire.NoRoute:     http.StatusNotFound,
	wire.WrongMethod: http.StatusMethodNotAllowed,
	wire.Full:        http.StatusConflict,
	wire.Stale:       http.StatusConflict,
	wire.NotAllowed:  http.StatusConflict,
	wire.TooLarge:    http.StatusRequestEntityTooLarge,
	wire.TooMany:     http.StatusTooManyRequests,
	wire.Busy:        http.StatusServiceUnavailable,
	wire.TooLong:     http.StatusUnprocessableEntity,
	wire.Unsaved:     http.StatusInsufficientStorage,
}

// reply sends an answer with the status of its success, or else the refusal.
func (s *Server) reply(w http.ResponseWriter, success int, answer json.RawMessage, err error) {
	if err != nil {
		s.fail(w, err)
		return
	}
	writeJSON(w, success, answer)
}

func (s *Server) fail(w http.ResponseWriter, err error) {
	refusal := wire.RefusalOf(err)
	switch refusal.Code {
	case wire.NoToken:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case wire.TooMany, wire.Busy:
		w.Header().Set("Retry-After", "15")
		s.Log.Warn("refused a request", "reason", err)
	}
	encoded, _ := json.Marshal(refusal) // nothing in it can fail
	writeJSON(w, statuses[refusal.Code], encoded)
}

func writeJSON(w http.ResponseWriter, status int, encoded json.RawMessage) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = fmt.Fprintf(w, "%s\n", encoded) // if the client has gone, there is nobody to tell
}
