package server

import (
	"net/http"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tictactoe.example/ttt.git/internal/online/wire"
)

// Limits bound what the public can ask of a server.
type Limits struct {
	Body           int           // bytes in a request
	Games          int           // open at once
	NewGames       int           // for one address in an hour
	Streams        int           // open at once
	AddressStreams int           // open at once for one address
	Searches       int           // computer moves at once
	Idle           time.Duration // after which a game with no change is deleted
}

// DefaultLimits are well above what real players need.
func DefaultLimits() Limits {
	return Limits{Body: 4 << 10, Games: 10_000, NewGames: 300, Streams: 20_000, AddressStreams: 1000, Searches: 8, Idle: 72 * time.Hour}
}

// A gate keeps the limits that depend on who asks.
type gate struct {
	limits     Limits
	trustProxy bool
	public     bool // the server knows its public address

	mu       sync.Mutex
	visitors map[netip.Addr]*visitor
	streams  int
}

type visitor struct {
	newGames *rate.Limiter
	streams  int
}

// visitor returns the record of whoever sent r. The caller holds g.mu.
func (g *gate) visitor(r *http.Request) *visitor {
	address := g.address(r)
	if g.visitors[address] == nil {
		g.visitors[address] = &visitor{newGames: rate.NewLimiter(rate.Limit(g.limits.NewGames)/3600, g.limits.NewGames)}
	}
	return g.visitors[address]
}

func (g *gate) address(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr()
	if forwarded, ok := g.forwardedFor(r); ok {
		address = forwarded
	}
	if address = address.Unmap(); address.Is6() {
		household, _ := address.Prefix(64)
		return household.Addr()
	}
	return address
}

func (g *gate) admitGame(r *http.Request) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.visitor(r).newGames.Allow() {
		return wire.Refuse(http.StatusTooManyRequests, "too many new games from your address: the limit is %d an hour", g.limits.NewGames)
	}
	return nil
}

func (g *gate) admitStream(r *http.Request) (release func(), err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	v := g.visitor(r)
	switch {
	case g.streams >= g.limits.Streams:
		return nil, wire.Refuse(http.StatusServiceUnavailable, "the server has its limit of %d streams open", g.limits.Streams)
	case v.streams >= g.limits.AddressStreams:
		return nil, wire.Refuse(http.StatusTooManyRequests, "your address has its limit of %d streams open", g.limits.AddressStreams)
	}
	g.streams++
	v.streams++
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.streams--
		v.streams--
	}, nil
}

// sweep forgets the visitors whose record says no more than a new one would.
func (g *gate) sweep() {
	g.mu.Lock()
	defer g.mu.Unlock()
	for address, v := range g.visitors {
		if v.streams == 0 && v.newGames.Tokens() >= float64(g.limits.NewGames) {
			delete(g.visitors, address)
		}
	}
}
