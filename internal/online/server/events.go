package server

import (
	"fmt"
	"net/http"
	"time"

	"tictactoe.example/ttt.git/internal/online/lobby"
	"tictactoe.example/ttt.git/internal/online/wire"
)

// events streams a room's state. A slow reader misses states, but never the latest, and holds up nobody. A stream
// with a player's token shows that player as present.
//
// An open connection is no sign of life, since packets can stop without a word. So a reader may ask for a lease: the
// stream ends after that time, and the player stays present only by coming back for another.
func (s *Server) events(w http.ResponseWriter, r *http.Request) {
	room, err := s.Lobby.Room(r.PathValue("id"))
	if err != nil {
		s.fail(w, err)
		return
	}
	release, err := s.visitors.admitStream(s.addressOf(r))
	if err != nil {
		s.fail(w, err)
		return
	}
	defer release()
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the events back
	if r.Method == http.MethodHead {
		return
	}
	out := eventStream{w: w, room: room, token: tokenOf(r)}
	var leave func(time.Duration)
	onOwnStack(func() { leave = room.Attend(out.token) })
	linger := lobby.LingerAsBefore
	defer func() { leave(linger) }()

	var leaseEnds <-chan time.Time
	if lease := preferred(r, "lease", 0, longestLinger); lease > 0 {
		leaseEnds = time.After(lease)
	}
	heartbeats := time.Tick(max(time.Second, preferred(r, "wait", wire.Heartbeat, wire.Heartbeat)))
	for err := out.sendState(); err == nil; {
		select {
		case <-out.changed:
			err = out.sendState()
		case <-heartbeats:
			err = out.send(":\n\n")
		case <-leaseEnds:
			linger = betweenLeases
			return
		case <-s.Lobby.Closing():
			_ = out.sendState() // a host who leaves after the last move must not take it along
			return
		case <-r.Context().Done():
			return
		}
	}
}

// An eventStream writes one reader's server-sent events.
type eventStream struct {
	w       http.ResponseWriter
	room    *lobby.Room
	token   string
	changed <-chan struct{} // closes when the state that was sent last is old
}

func (e *eventStream) sendState() error {
	var state []byte
	var err error
	onOwnStack(func() { state, e.changed, err = e.room.State(e.token) })
	if err != nil {
		return err
	}
	return e.send("data: %s\n\n", state)
}

func (e *eventStream) send(format string, args ...any) error {
	control := http.NewResponseController(e.w)
	_ = control.SetWriteDeadline(time.Now().Add(writeTimeout))
	if _, err := fmt.Fprintf(e.w, format, args...); err != nil {
		return err
	}
	return control.Flush()
}
