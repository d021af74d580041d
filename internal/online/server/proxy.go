package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// This file decides who has sent a request that may have come through a proxy.

// addressOf returns the address by which a request's sender is known. For IPv6 it is that of their /64 network.
func (s *Server) addressOf(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr()
	if forwarded, ok := s.forwardedFor(r); ok {
		address = forwarded
	}
	address = address.Unmap()
	if address.Is6() {
		household, _ := address.Prefix(64)
		return household.Addr()
	}
	return address
}

// forwardedFor returns the visitor's address as a trusted proxy gives it: the last entry of X-Forwarded-For. Any
// before it are the visitor's own claims.
func (s *Server) forwardedFor(r *http.Request) (netip.Addr, bool) {
	if !s.TrustProxy || s.PublicURL != "" && !isFor(r, s.PublicURL) {
		return netip.Addr{}, false
	}
	chain := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	address, err := netip.ParseAddr(strings.TrimSpace(chain[strings.LastIndex(chain, ",")+1:]))
	return address, err == nil
}

// isFor reports whether a request names the host of a URL. One that does not has come round the proxy, or through one
// that was not set up for us and may pass a visitor's own header on.
func isFor(r *http.Request, address string) bool {
	public, err := url.Parse(address)
	asked := url.URL{Host: r.Host}
	return err == nil && strings.EqualFold(asked.Hostname(), public.Hostname())
}
