package server

import (
	"net/http"

	"tictactoe.example/ttt.git/internal/online/page"
	"tictactoe.example/ttt.git/internal/online/wire"
)

// ourPage is a header that our page sends. Another site's page cannot, without a preflight that is never granted. It
// is needed where a browser on plain HTTP does not say Sec-Fetch-Site, and a proxy has changed Host so that it no
// longer matches Origin.
const ourPage = "X-Tictactoe-Page"

// guard keeps other sites' pages from acting through a visitor's browser, and sets the headers of every answer.
func (s *Server) guard(next http.Handler) http.Handler {
	sameOrigin := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", page.Policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		if !s.isFromOurPage(r) && sameOrigin.Check(r) != nil {
			s.fail(w, wire.Refuse(wire.Forbidden, "another site's page cannot act here"))
			return
		}
		next.ServeHTTP(w, r)
	})
}

func (s *Server) isFromOurPage(r *http.Request) bool {
	byHeader := r.Header.Get("Sec-Fetch-Site") == "" && r.Header.Get(ourPage) != ""
	byOrigin := s.PublicURL != "" && r.Header.Get("Origin") == s.PublicURL
	return byHeader || byOrigin
}
