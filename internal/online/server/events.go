package server

import (
	"fmt"
	"net/http"
	"time"

	"tictactoe.example/ttt.git/internal/online/wire"
)

// events streams a room's state. A slow reader misses states, but never the latest, and
// holds up nobody. A stream with a player's token shows that player as present.
func (s *Server) events(w http.ResponseWriter, r *http.Request) {
	room, err := s.room(r.PathValue("id"))
	if err != nil {
		s.fail(w, err)
		return
	}
	release, err := s.gate.admitStream(r)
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
	token := tokenOf(r)
	var leave func(time.Duration)
	s.aside(func() { leave = room.attend(token) })
	defer leave(asBefore)

	control := http.NewResponseController(w)
	send := func(format string, args ...any) bool {
		_ = control.SetWriteDeadline(time.Now().Add(writeTimeout))
		_, err := fmt.Fprintf(w, format, args...)
		return err == nil && control.Flush() == nil
	}
	var changed <-chan struct{}
	sendState := func() bool {
		var state []byte
		s.aside(func() { state, changed, err = room.state(token) })
		return err == nil && send("data: %s\n\n", state)
	}
	for ok, beat := sendState(), time.Tick(max(time.Second, preferred(r, "wait", wire.Heartbeat, wire.Heartbeat))); ok; {
		select {
		case <-changed:
			ok = sendState()
		case <-beat:
			ok = send(":\n\n")
		case <-s.stopping.Done():
			sendState() // a host who leaves after the last move must not take it along
			return
		case <-r.Context().Done():
			return
		}
	}
}
