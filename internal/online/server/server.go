// Package server referees games by link, and serves the page on which they are played.
package server

import (
	"cmp"
	"container/list"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/store"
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
	Private   bool
	OpenFiles int // the most that it may have; 0 for the system's limit
}

// A Server referees games by link.
type Server struct {
	Config
	gate      gate
	thinkers  thinkers
	reviewers *desks // for whole games
	advisers  *desks // for a hint or a card, which must not wait behind those
	class     class
	door      door
	rush      rush
	saving    chan struct{} // holds a token for each save under way
	jobs      chan func()   // for a goroutine that waits for one
	onIPv4    bool          // it can be reached at 127.0.0.1

	stopping context.Context // ends the streams and the searches
	stop     context.CancelFunc
	searches sync.WaitGroup

	mu    sync.Mutex
	rooms map[string]*room
}

// New returns a server with the rooms that are on its shelf.
func New(config Config) *Server {
	connections, saves := share(cmp.Or(config.OpenFiles, openFiles()))
	if most := connections * 3 / 4; most < config.Limits.Streams { // streams must leave room for moves, and one visitor's for others'
		config.Limits.Streams, config.Limits.AddressStreams = most, min(config.Limits.AddressStreams, max(2, most/2))
	}
	s := &Server{
		reviewers: newDesks(config.Limits.Searches), advisers: newDesks(config.Limits.Searches),
		class:    class{byID: map[string]*list.Element{}},
		door:     door{most: connections, open: map[net.Conn]*list.Element{}},
		jobs:     make(chan func()),
		saving:   make(chan struct{}, saves),
		Config:   config,
		gate:     gate{limits: config.Limits, trustProxy: config.TrustProxy, public: config.PublicURL != "", visitors: map[netip.Addr]*visitor{}},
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
	idleTimeout     = 3 * time.Minute // past Caddy's two, so that a proxy closes first and sends nothing into a closing connection
	shutdownTimeout = 2 * time.Second
)

// Serve answers on a listener until ctx ends, and then lets the requests in hand finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: s.routes(), ErrorLog: slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn), MaxHeaderBytes: 16 << 10,
		ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout, ConnState: s.door.watch,
	}
	if address, ok := listener.Addr().(*net.TCPAddr); ok {
		s.onIPv4 = address.IP.IsUnspecified() || address.IP.Equal(net.IPv4(127, 0, 0, 1))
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

	for _, r := range s.openRooms() {
		_, _ = r.Change(func(v *match.View) error { // a room that has closed has nobody to tell
			v.HostQuit = s.Private
			return nil
		})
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
