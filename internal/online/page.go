package online

import (
	"embed"
	"net/http"
	"path"
)

//go:embed page
var page embed.FS

// contentPolicy allows the page its own files and routes, and nothing inline.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// contentTypes does not leave it to package mime, which on Windows asks the registry.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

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
	data, err := page.ReadFile("page/" + name)
	if err != nil {
		s.fail(w, errNoRoute)
		return
	}
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	w.WriteHeader(status)
	_, _ = w.Write(data)
}
