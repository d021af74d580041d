package server

import (
	"net/http"

	"tictactoe.example/ttt.git/internal/online/page"
)

func (s *Server) homePage(w http.ResponseWriter, _ *http.Request) {
	if s.Private {
		s.sendFile(w, http.StatusNotFound, "missing.html")
		return
	}
	s.sendFile(w, http.StatusOK, "home.html")
}

func (s *Server) gamePage(w http.ResponseWriter, r *http.Request) {
	if _, err := s.room(r.PathValue("id")); err != nil {
		s.sendFile(w, http.StatusNotFound, "missing.html")
		return
	}
	s.sendFile(w, http.StatusOK, "game.html")
}

func (s *Server) asset(w http.ResponseWriter, r *http.Request) {
	s.sendFile(w, http.StatusOK, r.PathValue("file"))
}

func (s *Server) sendFile(w http.ResponseWriter, status int, name string) {
	data, contentType, err := page.File(name)
	if err != nil {
		s.fail(w, errNoRoute)
		return
	}
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write(data)
}
