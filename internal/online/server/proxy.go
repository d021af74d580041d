package server

import (
	"net"
	"net/http"
	"net/netip"
	"strings"
)

// This file decides what to believe of a request that may have come through a proxy.

// ourPage is a header that our page sends. Another site's page cannot, without a preflight that is
// never granted. It is needed where a browser on plain HTTP does not say Sec-Fetch-Site, and a proxy
// has changed Host so that it no longer matches Origin.
const ourPage = "X-Tictactoe-Page"

func (s *Server) fromAnotherSite(r *http.Request, check *http.CrossOriginProtection) bool {
	vouched := r.Header.Get("Sec-Fetch-Site") == "" && r.Header.Get(ourPage) != "" || s.PublicURL != "" && r.Header.Get("Origin") == s.PublicURL
	return !vouched && check.Check(r) != nil
}

// listeningOn returns the address at which a request arrived.
func listeningOn(r *http.Request) (address netip.AddrPort) {
	if local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr); ok {
		address = local.AddrPort()
	}
	return netip.AddrPortFrom(address.Addr().Unmap(), address.Port())
}

// forwardedFor returns the visitor's address as a trusted proxy gives it.
//
// A proxy that is set up for us passes Host on, and adds the last entry of X-Forwarded-For; any
// before it are the visitor's own claims. With its defaults nginx does neither: it puts our own
// address in Host, and passes the visitor's header on as it came. So then nothing is believed.
func (g *gate) forwardedFor(r *http.Request) (netip.Addr, bool) {
	if !g.trustProxy || r.Host == listeningOn(r).String() && (g.public || !r.ProtoAtLeast(1, 1)) {
		return netip.Addr{}, false
	}
	chain := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	address, err := netip.ParseAddr(strings.TrimSpace(chain[strings.LastIndex(chain, ",")+1:]))
	return address, err == nil
}
