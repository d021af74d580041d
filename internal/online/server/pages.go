package server

import (
	"net/http"

	"tictactoe.example/ttt.git/internal/online/lobby"
	"tictactoe.example/ttt.git/internal/online/page"
)

// The page is one document, which shows whatever its address names. Only the status differs.

func (s *Server) index() []byte {
	boot := page.Boot{Menu: lobby.MenuOf(s.Private), Assets: "/page/", LoopbackPort: s.loopbackPort}
	if !s.Private {
		boot.Root = "/"
		boot.Invites = true
	}
	return page.Index(boot)
}

// publicPage is for an address that a server has, and a host does not.
func (s *Server) publicPage(w http.ResponseWriter, r *http.Request) {
	if s.Private {
		s.missingPage(w, r)
		return
	}
	s.sendPage(w, http.StatusOK)
}

func (s *Server) roomPage(w http.ResponseWriter, r *http.Request) {
	if _, err := s.Lobby.Room(r.PathValue("id")); err != nil {
		s.missingPage(w, r)
		return
	}
	s.sendPage(w, http.StatusOK)
}

func (s *Server) missingPage(w http.ResponseWriter, _ *http.Request) {
	s.sendPage(w, http.StatusNotFound)
}

func (s *Server) sendPage(w http.ResponseWriter, status int) {
	w.Header().Set("Content-Type", page.ContentType("index.html"))
	w.WriteHeader(status)
	_, _ = w.Write(s.document())
}

func (s *Server) asset(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("file")
	data, err := page.Assets.ReadFile(name)
	if err != nil {
		s.fail(w, lobby.ErrNoRoute)
		return
	}
	w.Header().Set("Content-Type", page.ContentType(name))
	_, _ = w.Write(data)
}
