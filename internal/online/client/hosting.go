package client

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"tictactoe.example/ttt.git/internal/online/wire"
)

// A Hosting is a host's seat, with all that its link depends on.
type Hosting struct {
	wire.Ticket
	Game      string `json:"game,omitempty"`    // the title of the one that it was opened for
	Address   string `json:"address,omitempty"` // that it listened on, with the port that it got
	PublicURL string `json:"public_url,omitempty"`
	Server    string `json:"server,omitempty"`    // in the link that was last given out
	GuestKey  string `json:"guest_key,omitempty"` // gives the guest their seat again, once that has changed
}

const (
	hostPrefix = "host-"
	lastHosted = hostPrefix + "last"
)

// KeepHosted keeps a hosting as the last one, and as the last one on its port.
func (w Wallet) KeepHosted(port uint16, h Hosting) error {
	if err := w.put(hostPrefix+strconv.Itoa(int(port)), h); err != nil {
		return err
	}
	return w.put(lastHosted, h)
}

// Hosted returns the last hosting on a port or, for 0, on any. It is the zero Hosting if there is
// none.
func (w Wallet) Hosted(port uint16) Hosting {
	if port == 0 {
		return w.hosting(lastHosted)
	}
	return w.hosting(hostPrefix + strconv.Itoa(int(port)))
}

// ForgetHosted drops each hosting whose game is not among the rooms that are left.
func (w Wallet) ForgetHosted(rooms []string) {
	names, _ := w.Shelf.Names()
	for _, name := range names {
		if strings.HasPrefix(name, hostPrefix) && !slices.Contains(rooms, w.hosting(name).ID) {
			_ = w.Shelf.Remove(name) // one that stays opens nothing
		}
	}
}

func (w Wallet) hosting(name string) (h Hosting) {
	if data, err := w.Shelf.Get(name); err != nil || json.Unmarshal(data, &h) != nil {
		return Hosting{}
	}
	return h
}
