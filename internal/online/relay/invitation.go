package relay

import (
	"bytes"
	"cmp"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

// Public is the relay that is used unless another is named.
const Public = "https://ntfy.sh"

// An Invitation is all that it takes to join a game, or to watch it. It is the game's one shared secret: the topic and
// the key to its messages follow from it.
//
// As text it is base 32 of a format, the host's mark and key, three lines (the rules, the host's name and the relay,
// each empty for the usual), and a checksum.
type Invitation struct {
	text  string
	key   ed25519.PublicKey // the host's
	mark  game.Mark         // the host's, in the first game
	host  match.Player
	rules game.Rules
	relay string
}

const (
	invitationFormat = 1
	headSize         = 2 + ed25519.PublicKeySize
	checksumSize     = 2
	longestAddress   = 200
	// route is where the site opens an invitation. A browser sends no fragment to any server.
	route = "#/join/"
)

var (
	letters  = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)
	bareForm = regexp.MustCompile(`^[a-z0-9]{24,}$`) // longer than a server's name is likely to be

	errDamaged = errors.New("this invitation is cut short or mistyped: copy the whole of it again")
	errNewer   = errors.New("this invitation is from a newer version of the game: update yours")
	errAddress = errors.New("give an address that begins with https:// or http://, and has no # or ?")
)

// ParseAddress checks the address of a relay or of a site.
func ParseAddress(typed string) (string, error) {
	u, err := url.Parse(strings.TrimSpace(typed))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil {
		return "", errAddress
	}
	if strings.ContainsAny(typed, "#?") {
		return "", errAddress
	}
	if len(u.String()) > longestAddress {
		return "", fmt.Errorf("an address has at most %d characters", longestAddress)
	}
	return u.String(), nil
}

func invite(key ed25519.PublicKey, host match.Player, mark game.Mark, rules game.Rules, relay string) string {
	lines := []string{"", host.String(), ""}
	if rules != (game.Rules{}) {
		lines[0] = rules.String()
	}
	if relay != Public {
		lines[2] = relay
	}
	data := append([]byte{invitationFormat, byte(mark)}, key...)
	data = append(data, strings.Join(lines, "\n")...)
	return letters.EncodeToString(append(data, checksum(data)...))
}

func checksum(data []byte) []byte {
	sum := sha256.Sum256(data)
	return sum[:checksumSize]
}

// IsInvitation reports whether some text is meant as an invitation, and not as a server's link.
func IsInvitation(pasted string) bool {
	return strings.Contains(strings.ToLower(pasted), route) || bareForm.MatchString(bare(pasted))
}

// bare drops a link's site, and whatever a message or a terminal has put around an invitation or within it.
func bare(pasted string) string {
	text := strings.ToLower(strings.Join(strings.Fields(pasted), ""))
	if _, after, isLink := strings.Cut(text, route); isLink {
		text = after
	}
	return strings.Trim(text, "<>()\"'.,/\uFEFF")
}

// ParseInvitation reads an invitation, or a link that holds one, as it is pasted.
func ParseInvitation(pasted string) (Invitation, error) {
	data, err := letters.DecodeString(bare(pasted))
	if err != nil || len(data) < headSize+checksumSize {
		return Invitation{}, errDamaged
	}
	body := data[:len(data)-checksumSize]
	if !bytes.HasSuffix(data, checksum(body)) {
		return Invitation{}, errDamaged
	}
	if body[0] != invitationFormat {
		return Invitation{}, errNewer
	}
	i := Invitation{text: letters.EncodeToString(data), mark: game.Mark(body[1]), key: body[2:headSize]}
	lines := strings.Split(string(body[headSize:]), "\n")
	if len(lines) != 3 || i.mark != game.X && i.mark != game.O {
		return Invitation{}, errDamaged
	}
	if lines[0] != "" && i.rules.UnmarshalText([]byte(lines[0])) != nil {
		return Invitation{}, errNewer
	}
	var errName, errRelay error
	i.host, errName = match.Person(lines[1])
	i.relay, errRelay = ParseAddress(cmp.Or(lines[2], Public))
	if errName != nil || errRelay != nil {
		return Invitation{}, errDamaged
	}
	return i, nil
}

func (i Invitation) String() string { return i.text }

// Link returns the invitation as a link to a site.
func (i Invitation) Link(site string) string { return site + route + i.text }

// Rules returns those of the first game.
func (i Invitation) Rules() game.Rules { return i.rules }

// Relay returns the relay's address.
func (i Invitation) Relay() string { return i.relay }

// ID names the table among saved games. It gives away nothing of the invitation.
func (i Invitation) ID() string { return letters.EncodeToString(i.derive("id"))[:20] }

// Topic returns the address of the game's messages.
func (i Invitation) Topic() string {
	return strings.TrimRight(i.relay, "/") + "/" + letters.EncodeToString(i.derive("topic"))[:32]
}

// derive returns 32 secret bytes for one purpose.
func (i Invitation) derive(purpose string) []byte {
	sum := sha256.Sum256([]byte("tictactoe " + purpose + " " + i.text))
	return sum[:]
}

// relayName returns what to call the relay.
func (i Invitation) relayName() string {
	u, _ := url.Parse(i.relay) // it has been checked
	return u.Host
}

// sitting returns the sitting before a guest has come.
func (i Invitation) sitting() match.State { return match.Invite(i.host, i.mark, i.rules.Start()) }

// markOf returns the mark that a role has in a sitting.
func (i Invitation) markOf(r role, s match.State) game.Mark {
	if r == host {
		return s.MarkOf(i.mark)
	}
	return s.MarkOf(i.mark.Other())
}
