// Package server puts a lobby and the page behind HTTP, within limits.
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

	"tictactoe.example/ttt.git/internal/online/lobby"
)

// Config configures a [Server]. Shelf, PublicURL and Private are as in [lobby.Config].
type Config struct {
	Shelf      lobby.Shelf
	Log        *slog.Logger
	Limits     Limits
	PublicURL  string
	Private    bool
	TrustProxy bool // take a visitor's address from X-Forwarded-For
	OpenFiles  int  // the most that it may have; 0 for the system's limit
}

// A Server serves a lobby.
type Server struct {
	Config
	Lobby *lobby.Lobby

	visitors     visitorLimits
	connections  connLimit
	document     func() []byte // the page
	loopbackPort int           // at which it can be reached on 127.0.0.1, if any
}

// New returns a server with the rooms that are on its shelf.
func New(config Config) *Server {
	connections, saves := divideFiles(cmp.Or(config.OpenFiles, openFiles()))
	config.Limits = config.Limits.within(connections)
	s := &Server{
		Config: config,
		Lobby: lobby.New(lobby.Config{
			Shelf:     limitedShelf{config.Shelf, make(chan struct{}, saves)},
			Log:       config.Log,
			Limits:    config.Limits.Limits,
			PublicURL: config.PublicURL,
			Private:   config.Private,
		}),
		visitors:    visitorLimits{limits: config.Limits, visitors: map[netip.Addr]*visitor{}},
		connections: connLimit{most: connections, open: map[net.Conn]*list.Element{}},
	}
	s.document = sync.OnceValue(s.index)
	return s
}

// Serve answers on a listener until ctx ends, and then lets the requests in hand finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:        s.guard(s.routes()),
		ErrorLog:       slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
		MaxHeaderBytes: headerBytes,
		ReadTimeout:    readTimeout,
		WriteTimeout:   writeTimeout,
		IdleTimeout:    idleTimeout,
		ConnState:      s.connections.watch,
	}
	address, ok := listener.Addr().(*net.TCPAddr)
	if ok && (address.IP.IsUnspecified() || address.IP.Equal(net.IPv4(127, 0, 0, 1))) {
		s.loopbackPort = address.Port
	}
	s.Lobby.Start()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	err := s.sweepUntil(ctx, failed)

	s.Lobby.Close()
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return errors.Join(err, server.Close()) // every confirmed move is on disk already
	}
	s.Lobby.Wait()
	return err
}

// sweepUntil clears away idle rooms and visitors, until ctx ends or serving fails.
func (s *Server) sweepUntil(ctx context.Context, failed <-chan error) error {
	ticks := time.Tick(min(s.Limits.Idle, time.Minute))
	for {
		select {
		case now := <-ticks:
			s.Lobby.Expire(now)
			s.visitors.sweep()
		case err := <-failed:
			return err
		case <-ctx.Done():
			return nil
		}
	}
}
