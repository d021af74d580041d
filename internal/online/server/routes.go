package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"tictactoe.example/ttt.git/internal/online/page"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A handler returns the JSON of a successful answer.
type handler func(r *http.Request, body wire.Request) (any, error)

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	route := func(method, path string, h http.HandlerFunc) {
		mux.HandleFunc(method+" "+path, h)
		mux.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Allow", method)
			s.fail(w, wire.Refuse(http.StatusMethodNotAllowed, "this route takes %s", method))
		})
	}
	const get, post, aGame = http.MethodGet, http.MethodPost, "/api/games/{id}"
	route(post, "/api/games", s.api(http.StatusCreated, s.create))
	route(get, aGame, s.api(http.StatusOK, s.inRoom(s.state)))
	route(get, aGame+"/events", s.events)
	route(get, aGame+"/review", s.api(http.StatusOK, s.inRoom(s.review)))
	route(get, aGame+"/hint", s.api(http.StatusOK, s.inRoom(s.hint)))
	route(post, aGame+"/join", s.api(http.StatusOK, s.inRoom(join)))
	route(post, aGame+"/share", s.api(http.StatusOK, s.inRoom(asPlayer(seatBeside))))
	route(post, aGame+"/computer", s.api(http.StatusOK, s.inRoom(asPlayer(seatComputer))))
	for verb, name := range wire.Routes {
		route(post, aGame+"/"+name, s.api(http.StatusOK, s.inRoom(asPlayer(act(verb)))))
	}
	route(get, "/healthz", s.api(http.StatusOK, func(*http.Request, wire.Request) (any, error) {
		return map[string]string{"status": "ok"}, nil
	}))
	mux.HandleFunc("/api/", func(w http.ResponseWriter, _ *http.Request) { s.fail(w, errNoRoute) })

	route(get, "/{$}", s.standing("home.html"))
	route(get, "/learn", s.standing("learn.html"))
	route(get, "/g/{id}", s.gamePage)
	route(get, "/g/{id}/{$}", s.gamePage)
	mux.HandleFunc("GET /page/{file}", s.asset)
	mux.HandleFunc("GET /page/menu", s.api(http.StatusOK, menu))
	mux.HandleFunc("POST /page/tutor", s.tutor)
	mux.HandleFunc("GET /page/games/{id}/film", s.api(http.StatusOK, s.inRoom(film)))
	mux.HandleFunc("GET /page/games/{id}/notes", s.api(http.StatusOK, s.inRoom(s.notes)))
	mux.HandleFunc("GET /page/games/{id}/record", s.download)
	mux.HandleFunc("POST /page/games/{id}/retry", s.api(http.StatusOK, s.inRoom(asPlayer(retry))))
	mux.HandleFunc("/", s.missing)

	sameOrigin := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", page.Policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		if s.fromAnotherSite(r, sameOrigin) {
			s.fail(w, wire.Refuse(http.StatusForbidden, "another site's page cannot act here"))
			return
		}
		if r.Method == http.MethodPost {
			s.rush.begin()
		}
		mux.ServeHTTP(w, r)
	})
}

// api reads a request's JSON, and writes the answer's.
func (s *Server) api(success int, h handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var answer any
		body, err := s.readBody(w, r)
		if err == nil {
			s.aside(func() { answer, err = h(r, body) })
		}
		if err != nil {
			s.fail(w, err)
			return
		}
		writeJSON(w, success, answer)
	}
}

func (s *Server) readBody(w http.ResponseWriter, r *http.Request) (body wire.Request, err error) {
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, int64(s.Limits.Body)))
	if errors.As(err, new(*http.MaxBytesError)) {
		return body, wire.Refuse(http.StatusRequestEntityTooLarge, "a request body is at most %d bytes", s.Limits.Body)
	}
	if data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\uFEFF"))); err == nil && len(data) > 0 {
		err = json.Unmarshal(data, &body)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:] // less the name of an embedded struct
		return body, wire.Refuse(http.StatusBadRequest, "%s must be of type %s, not %s", field, wrong.Type, wrong.Value)
	}
	if err != nil {
		return body, wire.Refuse(http.StatusBadRequest, "the body is not a JSON object")
	}
	return body, nil
}

// A roomHandler is a handler for the room that the path names.
type roomHandler func(room *room, r *http.Request, body wire.Request) (any, error)

func (s *Server) inRoom(h roomHandler) handler {
	return func(r *http.Request, body wire.Request) (any, error) {
		room, err := s.room(r.PathValue("id"))
		if err != nil {
			return nil, err
		}
		return h(room, r, body)
	}
}

func (s *Server) fail(w http.ResponseWriter, err error) {
	status := wire.StatusOf(err)
	if errors.Is(err, match.ErrUnsaved) {
		status = http.StatusInsufficientStorage
	}
	switch status {
	case 0:
		status = http.StatusBadRequest
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "15")
		s.Log.Warn("refused a request", "reason", err)
	}
	writeJSON(w, status, wire.Refusal{Reason: err.Error()})
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	// If the client has gone, there is nobody to tell.
	if encoded, ok := value.(json.RawMessage); ok {
		_, _ = fmt.Fprintf(w, "%s\n", encoded)
	} else {
		_ = json.NewEncoder(w).Encode(value)
	}
}

// tokenOf returns the bearer token of a request, or "".
func tokenOf(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}
