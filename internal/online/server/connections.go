package server

import (
	"container/list"
	"net"
	"net/http"
	"sync"
)

// A door keeps a server's connections below its limit on open files, so that a save can always
// open one. When it is full, whoever has been quiet the longest makes way.
type door struct {
	most int

	mu    sync.Mutex
	open  map[net.Conn]*list.Element // nil for one with a request in hand
	quiet list.List                  // of net.Conn, the oldest first
}

// share divides a limit on open files between connections and the saves that may run at once.
func share(files int) (connections, saves int) {
	reserve := min(files/2, 256)
	return files - reserve, max(1, (reserve-16)/3)
}

// watch is a [http.Server.ConnState].
func (d *door) watch(c net.Conn, state http.ConnState) {
	d.mu.Lock()
	defer d.mu.Unlock()
	place, known := d.open[c]
	if place != nil {
		d.quiet.Remove(place)
	}
	switch {
	case state == http.StateNew || known && state == http.StateIdle:
		d.open[c] = d.quiet.PushBack(c)
	case known && state == http.StateActive:
		d.open[c] = nil
	default:
		delete(d.open, c)
	}
	if len(d.open) > d.most { // the new one, if all the others are busy
		oldest, _ := d.quiet.Remove(d.quiet.Front()).(net.Conn)
		delete(d.open, oldest)
		_ = oldest.Close()
	}
}
