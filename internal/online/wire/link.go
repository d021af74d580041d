package wire

import (
	"errors"
	"net/url"
	"strings"
)

// A Link names a server, and perhaps a game on it.
type Link struct {
	Server string // scheme and host
	ID     string
}

var errLink = errors.New("a link looks like http://HOST:PORT/g/ID, and a server's address like HOST:PORT")

// ParseLink reads a link as it is pasted, or a server's address.
func ParseLink(text string) (Link, error) {
	text = unquote(text)
	if !strings.Contains(text, "://") {
		text = "http://" + text
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil {
		return Link{}, errLink
	}
	link := Link{Server: (&url.URL{Scheme: u.Scheme, Host: strings.ToLower(u.Host)}).String()}
	path := strings.ToLower(strings.TrimRight(u.Path, "/"))
	if path == "" {
		return link, nil
	}
	id, ok := strings.CutPrefix(path, "/g/")
	if !ok || !IsID(id) {
		return Link{}, errLink
	}
	link.ID = id
	return link, nil
}

func (l Link) String() string { return l.Server + "/g/" + l.ID }

// API returns the address of a route below the game, or below /api/games if there is no ID.
func (l Link) API(route string) string {
	return strings.TrimRight(l.Server+"/api/games/"+l.ID+"/"+route, "/")
}

// IsID reports whether text has the form of a game's id.
func IsID(text string) bool {
	return text != "" && len(text) <= 64 && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}

// KeyIn returns the key in the fragment of a link as it is pasted, if it has one: that of a seat to join again.
func KeyIn(text string) string {
	_, key, _ := strings.Cut(unquote(text), "#")
	return key
}

// unquote drops what a message may put around a link.
func unquote(text string) string {
	return strings.TrimRight(strings.TrimLeft(strings.TrimSpace(text), `<"'`), `>"'.,`)
}
