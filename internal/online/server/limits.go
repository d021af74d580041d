package server

import (
	"time"

	"tictactoe.example/ttt.git/internal/online/lobby"
)

// Limits bound what the public can ask of a server. docs/formats.md lists them with their flags.
type Limits struct {
	lobby.Limits
	Body           int // bytes in a request
	NewGames       int // for one address in an hour
	Streams        int // open at once
	AddressStreams int // open at once for one address
}

// DefaultLimits are well above what real players need.
func DefaultLimits() Limits {
	return Limits{
		Limits:         lobby.Limits{Games: 10_000, Searches: 8, Idle: 72 * time.Hour},
		Body:           4 << 10,
		NewGames:       300,
		Streams:        20_000,
		AddressStreams: 1000,
	}
}

const (
	// pageBody is the most bytes in a request of our own page, which may carry games and progress.
	pageBody    = 256 << 10
	headerBytes = 16 << 10
)

// How long a slow client may take.
const (
	readTimeout  = 10 * time.Second
	writeTimeout = 30 * time.Second
	// idleTimeout is past Caddy's two minutes, so that a proxy closes first, and sends nothing into a closing
	// connection.
	idleTimeout     = 3 * time.Minute
	shutdownTimeout = 2 * time.Second
)

// divideFiles divides a limit on open files between connections and the saves that may run at once.
func divideFiles(files int) (connections, saves int) {
	reserve := min(files/2, 256)
	return files - reserve, max(1, (reserve-16)/3)
}

// within lowers the limits on streams so that some connections are left for moves, and for other visitors' streams.
func (l Limits) within(connections int) Limits {
	if most := connections * 3 / 4; most < l.Streams {
		l.Streams = most
		l.AddressStreams = min(l.AddressStreams, max(2, most/2))
	}
	return l
}
