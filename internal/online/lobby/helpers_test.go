package lobby

import (
	"encoding/json"
	"errors"
	"io/fs"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"tictactoe.example/ttt.git/internal/online/wire"
)

// A memoryShelf is a shelf that can be made to fail.
type memoryShelf struct {
	mu    sync.Mutex
	files map[string][]byte
	// puts is how many more will succeed; below zero, all.
	puts int
}

func newShelf() *memoryShelf { return &memoryShelf{files: map[string][]byte{}, puts: -1} }

func (s *memoryShelf) allow(puts int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.puts = puts
}

func (s *memoryShelf) Names() ([]string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.files)), nil
}

func (s *memoryShelf) Get(name string) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.files[name] == nil {
		return nil, fs.ErrNotExist
	}
	return s.files[name], nil
}

func (s *memoryShelf) Put(name string, data []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.puts == 0 {
		return errors.New("the shelf is full")
	}
	s.puts--
	s.files[name] = data
	return nil
}

func (s *memoryShelf) Remove(name string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.files, name)
	return nil
}

// A visit is a test's use of a lobby.
type visit struct {
	*Lobby
	t     *testing.T
	shelf *memoryShelf
}

func open(t *testing.T) *visit {
	v := &visit{t: t, shelf: newShelf()}
	v.restart()
	t.Cleanup(v.stop)
	return v
}

func (v *visit) stop() {
	if v.Lobby != nil {
		v.Close()
		v.Wait()
	}
}

// restart leaves nothing but the shelf.
func (v *visit) restart() {
	v.stop()
	limits := Limits{Games: 100, Searches: 1, Idle: time.Hour}
	v.Lobby = New(Config{Shelf: v.shelf, Log: slog.New(slog.DiscardHandler), Limits: limits})
	v.Start()
}

type object = map[string]any

func question(name string, ticket wire.Ticket, body any) Question {
	data, _ := json.Marshal(body)
	return Question{Name: name, Room: ticket.ID, Token: ticket.Token, Body: data}
}

// ask returns the answer to a question that must not be refused.
func ask[Answer any](v *visit, name string, ticket wire.Ticket, body any) (answer Answer) {
	v.t.Helper()
	data, err := v.Answer(v.t.Context(), question(name, ticket, body))
	if err == nil {
		err = json.Unmarshal(data, &answer)
	}
	if err != nil {
		v.t.Fatalf("%s %v: %v", name, body, err)
	}
	return answer
}

// refusal returns the code with which a question is refused, or "".
func (v *visit) refusal(name string, ticket wire.Ticket, body any) wire.Code {
	if _, err := v.Answer(v.t.Context(), question(name, ticket, body)); err != nil {
		return wire.RefusalOf(err).Code
	}
	return ""
}

// against opens a room with the computer as O.
func (v *visit) against(level string) wire.Ticket {
	v.t.Helper()
	ticket := ask[wire.Ticket](v, "create", wire.Ticket{}, object{"name": "Ann"})
	ask[stateJSON](v, "computer", ticket, object{"level": level})
	return ticket
}

// until waits for a state of a room.
func (v *visit) until(ticket wire.Ticket, wanted func(stateJSON) bool) (state stateJSON) {
	v.t.Helper()
	room, err := v.Room(ticket.ID)
	if err != nil {
		v.t.Fatal(err)
	}
	for {
		data, changed, _ := room.State(ticket.Token)
		state = stateJSON{}
		_ = json.Unmarshal(data, &state)
		if wanted(state) {
			return state
		}
		select {
		case <-changed:
		case <-time.After(30 * time.Second):
			v.t.Fatalf("it stays at %s", data)
		}
	}
}
