package server

import (
	"net/http"

	"tictactoe.example/ttt.git/internal/online/lobby"
	"tictactoe.example/ttt.git/internal/online/wire"
)

// routes returns every route. docs/formats.md describes those that are a contract: all but those below /page.
func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	route := func(method, path string, h http.HandlerFunc) {
		mux.HandleFunc(method+" "+path, h)
		mux.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Allow", method)
			s.fail(w, wire.Refuse(wire.WrongMethod, "this route takes %s", method))
		})
	}
	const get, post, game = http.MethodGet, http.MethodPost, "/api/games/{id}"

	route(post, "/api/games", s.create)
	route(get, game, s.state)
	route(get, game+"/events", s.events)
	for _, name := range []string{"hint", "review", "records"} {
		route(get, game+"/"+name, s.ask(name))
	}
	for _, name := range []string{"join", "share", "computer"} {
		route(post, game+"/"+name, s.ask(name))
	}
	for _, name := range wire.Routes {
		route(post, game+"/"+name, s.ask(name))
	}
	mux.HandleFunc("/api/", func(w http.ResponseWriter, _ *http.Request) { s.fail(w, lobby.ErrNoRoute) })
	route(get, "/healthz", health)

	route(get, "/{$}", s.publicPage)
	route(get, "/learn", s.publicPage)
	route(get, "/g/{id}", s.roomPage)
	route(get, "/g/{id}/{$}", s.roomPage)
	mux.HandleFunc("GET /page/{file...}", s.asset)
	mux.HandleFunc("POST /page/{question}", s.askForPage)
	mux.HandleFunc("/", s.missingPage)
	return mux
}

func health(w http.ResponseWriter, _ *http.Request) {
	writeJSON(w, http.StatusOK, []byte(`{"status":"ok"}`))
}
