package server

import (
	"net/http"
	"strconv"

	"tictactoe.example/ttt.git/internal/online/lobby"
	"tictactoe.example/ttt.git/internal/online/page"
)

// standing returns the handler of a page that only a standing server has.
func (s *Server) standing(file string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if s.Private {
			s.missing(w, r)
		} else {
			s.sendPage(w, r, file)
		}
	}
}

func (s *Server) gamePage(w http.ResponseWriter, r *http.Request) {
	if _, err := s.Lobby.Room(r.PathValue("id")); err != nil {
		s.missing(w, r)
	} else {
		s.sendPage(w, r, "game.html")
	}
}

func (s *Server) missing(w http.ResponseWriter, _ *http.Request) {
	s.sendFile(w, http.StatusNotFound, "missing.html")
}

// sendPage first sends a browser from localhost to 127.0.0.1. It keeps its seats by the server's
// name, so the server must have just one.
func (s *Server) sendPage(w http.ResponseWriter, r *http.Request, file string) {
	port := strconv.Itoa(int(listeningOn(r).Port()))
	if s.onIPv4 && r.Host == "localhost:"+port && r.Header.Get("Sec-Fetch-Mode") == "navigate" {
		http.Redirect(w, r, "http://127.0.0.1:"+port+r.URL.RequestURI(), http.StatusTemporaryRedirect)
		return
	}
	s.sendFile(w, http.StatusOK, file)
}

func (s *Server) asset(w http.ResponseWriter, r *http.Request) {
	s.sendFile(w, http.StatusOK, r.PathValue("file"))
}

func (s *Server) sendFile(w http.ResponseWriter, status int, name string) {
	data, contentType, err := page.File(name)
	if err != nil {
		s.fail(w, lobby.ErrNoRoute)
		return
	}
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write(data)
}
