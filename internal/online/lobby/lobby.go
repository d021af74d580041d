// Package lobby is all that the page and the clients ask for: the rooms in which games are played by link, the
// computer, the coach and the tutor. It knows no transport and no file system. A server puts it behind HTTP,
// and the site puts it in a Web Worker.
package lobby

import (
	"context"
	"runtime"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"tictactoe.example/ttt.git/internal/learn/study"
	"tictactoe.example/ttt.git/internal/online/pool"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A Shelf keeps the rooms, by their ids. It must be safe for concurrent use.
type Shelf interface {
	Names() ([]string, error)
	Get(name string) ([]byte, error)
	// Put returns once the data would outlast a crash.
	Put(name string, data []byte) error
	Remove(name string) error
}

// A Log takes messages with pairs of keys and values, as a [log/slog.Logger] does.
type Log interface {
	Info(message string, args ...any)
	Warn(message string, args ...any)
	Error(message string, args ...any)
}

// Limits bound what a lobby holds.
type Limits struct {
	Games    int           // open at once
	Searches int           // processors that search at once
	Idle     time.Duration // after which a game with no change is deleted
}

// Config configures a [Lobby].
type Config struct {
	Shelf     Shelf
	Log       Log
	Limits    Limits
	PublicURL string // how the players reach the lobby, if not as their browser says
	// Private is for a host: only the rooms that it opens itself can be reached, and visitors can open none.
	Private bool
}

// A Lobby answers [Question]s. It is safe for concurrent use.
type Lobby struct {
	config   Config
	searches *pool.Pool
	pause    func()        // is called often during a search
	slowness time.Duration // multiplies the limits on searching
	reviews  *lru.Cache[reviewKey, *review]
	studies  *lru.Cache[string, *study.Study]

	closing    context.Context // ends the work in the background, and all waiting
	close      context.CancelFunc
	background sync.WaitGroup

	mu    sync.Mutex
	rooms map[string]*Room
}

// New returns a lobby with the rooms that are on its shelf.
func New(config Config) *Lobby {
	l := newLobby(config)
	l.load()
	return l
}

func newLobby(config Config) *Lobby {
	// One processor is left for requests, so that they wait for no search.
	processors := max(1, min(config.Limits.Searches, runtime.GOMAXPROCS(0)-1))
	l := &Lobby{
		config:   config,
		searches: pool.New(processors),
		pause:    func() {},
		slowness: 1,
		reviews:  newReviews(),
		studies:  newStudies(),
		rooms:    map[string]*Room{},
	}
	l.closing, l.close = context.WithCancel(context.Background())
	return l
}

// Start has the computer make the moves that were due when the lobby last closed.
func (l *Lobby) Start() {
	for _, room := range l.openRooms() {
		l.advance(room, room.loop.View().State)
	}
}

// Close ends all searching and waiting. A host's guests are told that it has quit.
func (l *Lobby) Close() {
	for _, room := range l.openRooms() {
		_, _ = room.loop.Change(func(v *match.View) error { // a room that has closed has nobody to tell
			v.HostQuit = l.config.Private
			return nil
		})
	}
	l.close()
}

// Closing returns a channel that closes when the lobby does.
func (l *Lobby) Closing() <-chan struct{} { return l.closing.Done() }

// Wait waits for the work in the background to end. Call it after Close, once no question is in hand.
func (l *Lobby) Wait() { l.background.Wait() }
