package server

import (
	"container/list"
	"net"
	"net/http"
	"sync"
)

// A connLimit keeps a server's connections below its limit on open files, so that a save can always
// open one. When it is full, whoever has been quiet the longest makes way.
type connLimit struct {
	most int

	mu    sync.Mutex
	open  map[net.Conn]*list.Element // nil for one with a request in hand
	quiet list.List                  // of net.Conn, the oldest first
}

// watch is a [http.Server.ConnState].
func (l *connLimit) watch(c net.Conn, state http.ConnState) {
	l.mu.Lock()
	defer l.mu.Unlock()
	place, known := l.open[c]
	if place != nil {
		l.quiet.Remove(place)
	}
	switch {
	case state == http.StateNew || known && state == http.StateIdle:
		l.open[c] = l.quiet.PushBack(c)
	case known && state == http.StateActive:
		l.open[c] = nil
	default:
		delete(l.open, c)
	}
	if len(l.open) > l.most { // the new one, if all the others are busy
		oldest, _ := l.quiet.Remove(l.quiet.Front()).(net.Conn)
		delete(l.open, oldest)
		_ = oldest.Close()
	}
}
