package server

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tictactoe.example/ttt.git/internal/online/wire"
)

// visitorLimits keeps the limits that depend on who asks.
type visitorLimits struct {
	limits Limits

	mu       sync.Mutex
	visitors map[netip.Addr]*visitor
	streams  int
}

type visitor struct {
	newGames *rate.Limiter
	streams  int
}

// visitor returns the record of an address. The caller holds l.mu.
func (l *visitorLimits) visitor(address netip.Addr) *visitor {
	if l.visitors[address] == nil {
		perSecond := rate.Limit(float64(l.limits.NewGames) / time.Hour.Seconds())
		l.visitors[address] = &visitor{newGames: rate.NewLimiter(perSecond, l.limits.NewGames)}
	}
	return l.visitors[address]
}

// admitGame counts a new game against an address, unless the caller then takes it back.
func (l *visitorLimits) admitGame(address netip.Addr) (takeBack func(), err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	reservation := l.visitor(address).newGames.ReserveN(now, 1)
	takeBack = func() { reservation.CancelAt(now) }
	if reservation.DelayFrom(now) > 0 {
		takeBack()
		const reason = "too many new games from your address: the limit is %d an hour"
		return nil, wire.Refuse(wire.TooMany, reason, l.limits.NewGames)
	}
	return takeBack, nil
}

func (l *visitorLimits) admitStream(address netip.Addr) (release func(), err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	v := l.visitor(address)
	switch {
	case l.streams >= l.limits.Streams:
		return nil, wire.Refuse(wire.Busy, "the server has its limit of %d streams open", l.limits.Streams)
	case v.streams >= l.limits.AddressStreams:
		return nil, wire.Refuse(wire.TooMany, "your address has its limit of %d streams open", l.limits.AddressStreams)
	}
	l.streams++
	v.streams++
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.streams--
		v.streams--
	}, nil
}

// sweep forgets the visitors whose record says no more than a new one would.
func (l *visitorLimits) sweep() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for address, v := range l.visitors {
		if v.streams == 0 && v.newGames.Tokens() >= float64(l.limits.NewGames) {
			delete(l.visitors, address)
		}
	}
}
