package server

import (
	"net"
	"net/http"
	"net/netip"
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

// listeningOn returns the address at which a request arrived.
func listeningOn(r *http.Request) (address netip.AddrPort) {
	if local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr); ok {
		address = local.AddrPort()
	}
	return netip.AddrPortFrom(address.Addr().Unmap(), address.Port())
}

// forwardedFor returns the visitor's address as a trusted proxy gives it.
//
// A proxy that is set up for us passes Host on, and adds the last entry of X-Forwarded-For; any before it are the
// visitor's own claims. With its defaults nginx does neither: it puts our own address in Host, and passes the
// visitor's header on as it came. So then nothing is believed.
func (s *Server) forwardedFor(r *http.Request) (netip.Addr, bool) {
	if !s.TrustProxy {
		return netip.Addr{}, false
	}
	hostIsOurs := r.Host == listeningOn(r).String()
	if hostIsOurs && (s.PublicURL != "" || !r.ProtoAtLeast(1, 1)) {
		return netip.Addr{}, false
	}
	chain := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	address, err := netip.ParseAddr(strings.TrimSpace(chain[strings.LastIndex(chain, ",")+1:]))
	return address, err == nil
}
