// Package server referees games by link, and serves the page on which they are played.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"tictactoe.example/ttt.git/internal/store"
)

// Config configures a [Server].
type Config struct {
	Shelf      store.Shelf // for the rooms
	Log        *slog.Logger
	Limits     Limits
	PublicURL  string // how the players reach the server, if not as their browser says
	TrustProxy bool   // take a visitor's address from X-Forwarded-For
	// Private is for a host: only the rooms that it opens itself can be reached, and
	// visitors can open none.
	Private bool
}

// A Server referees games by link.
type Server struct {
	Config
	gate     gate
	thinkers thinkers

	stopping context.Context // ends the streams and the searches
	stop     context.CancelFunc
	searches sync.WaitGroup

	mu    sync.Mutex
	rooms map[string]*room
}

// New returns a server with the rooms that are on its shelf.
func New(config Config) *Server {
	s := &Server{
		Config:   config,
		gate:     gate{limits: config.Limits, trustProxy: config.TrustProxy, visitors: map[netip.Addr]*visitor{}},
		thinkers: newThinkers(config.Limits.Searches),
		rooms:    map[string]*room{},
	}
	s.stopping, s.stop = context.WithCancel(context.Background())
	s.load()
	return s
}

// How long a slow client may take.
const (
	readTimeout     = 10 * time.Second
	writeTimeout    = 30 * time.Second
	idleTimeout     = 60 * time.Second
	shutdownTimeout = 2 * time.Second
)

// Serve answers on a listener until ctx ends, and then lets the requests in hand finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: s.routes(), ErrorLog: slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn), MaxHeaderBytes: 16 << 10,
		ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout,
	}
	for _, r := range s.openRooms() {
		s.advance(r, r.View().State) // a move may have been due when the server last stopped
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()

	var err error
	for sweep := time.Tick(min(s.Limits.Idle, time.Minute)); err == nil && ctx.Err() == nil; {
		select {
		case now := <-sweep:
			s.expire(now)
			s.gate.sweep()
		case err = <-failed:
		case <-ctx.Done():
		}
	}

	s.stop()
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return errors.Join(err, server.Close()) // every confirmed move is on disk already
	}
	s.searches.Wait()
	return err
}

// aside does work on a goroutine of its own, and waits. Work on a room needs a deep stack, which
// each of thousands of open connections would otherwise grow and keep.
func aside(work func()) {
	panicked := make(chan any)
	go func() {
		defer func() { panicked <- recover() }()
		work()
	}()
	if cause := <-panicked; cause != nil {
		panic(cause) // where net/http confines it to the one request
	}
}
