//go:build unix

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/internal/online/relay"
)

// A sitting has two friends take turns, in some weather.
type sitting struct {
	t       *testing.T
	relay   *ntfy
	weather string
	turns   int
}

const (
	fair      = "fair"
	killed    = "killed midway"
	forgetful = "forgetful"
	apart     = "never together"
)

// turn has a friend do one thing that ends their turn.
func (s *sitting) turn(f friend, act func()) {
	s.t.Helper()
	s.turns++
	midway := s.turns%6 == 3 // once in each game
	switch {
	case s.weather == apart:
		f.comeBack()
		act()
		f.seeSent()
		if midway { // before the other has heard of it
			f.leave()
			s.relay.forget()
			f.comeBack()
			f.seeSent()
		}
		f.leave()
	case s.weather == killed && midway:
		s.relay.process.kill()
		f.see("cannot be reached")
		s.relay.start()
		act()
	case s.weather == forgetful && midway:
		act()
		s.relay.forget()
	default:
		act()
	}
}

func (s *sitting) play(first, second friend) {
	for _, tile := range []int{1, 4, 2, 5, 3} {
		s.turn(first, func() { first.move(tile) })
		first, second = second, first
	}
}

type newFriend func(t *testing.T, name string, relay *ntfy, site string) friend

func TestFriendsPlayAGameAndAnotherThroughARelay(t *testing.T) {
	t.Parallel()
	phone, terminal := newPhoneFriend, newTerminalFriend
	for name, pair := range map[string]struct {
		host, guest newFriend
		weathers    []string
	}{
		"phone invites phone":       {phone, phone, []string{killed, forgetful, apart}},
		"phone invites terminal":    {phone, terminal, []string{fair, killed}},
		"terminal invites phone":    {terminal, phone, []string{forgetful, apart}},
		"terminal invites terminal": {terminal, terminal, []string{fair, killed, forgetful, apart}},
	} {
		for _, weather := range pair.weathers {
			t.Run(name+", "+weather, func(t *testing.T) {
				t.Parallel()
				s := &sitting{t: t, relay: startNtfy(t), weather: weather}
				site := s.relay.publishSite()
				ann, bob := pair.host(t, "Ann", s.relay, site), pair.guest(t, "Bob", s.relay, site)
				link := ann.invite()
				if weather == apart {
					ann.leave()
				}
				bob.join(link)
				if weather == apart {
					bob.seeSent()
					bob.leave()
				}
				s.play(ann, bob)
				s.turn(bob, bob.proposeVanishing)
				s.turn(ann, ann.agree)
				s.play(bob, ann)

				eventually(t, func() error { return expectEnding(t, link) })
				const actions = 1 + 5 + 2 + 5
				if got := len(messagesOf(t, link)); weather == fair && got != actions {
					t.Errorf("%d messages for %d actions", got, actions)
				}
			})
		}
	}
}

// expectEnding fails unless the relay's messages tell a watcher that each has won a game, the second of them Vanishing.
func expectEnding(t *testing.T, link string) error {
	invitation, _ := relay.ParseInvitation(link)
	table := relay.Watch(invitation)
	table.Hear(messagesOf(t, link)...)
	v := table.View()
	if v.Rules().Variant() != "vanishing" || v.Record.X != "Bob" || v.Score.X != 1 || v.Score.O != 1 {
		return fmt.Errorf("%+v in\n%s", v.Score, v.Record)
	}
	return nil
}

func messagesOf(t *testing.T, link string) (messages []string) {
	t.Helper()
	invitation, err := relay.ParseInvitation(link)
	if err != nil {
		t.Fatal(err)
	}
	resp, err := http.Get(invitation.Topic() + "/raw?poll=1&since=all")
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	data, _ := io.ReadAll(resp.Body)
	return strings.Fields(string(data))
}

func TestAMoveWaitsWhileTheRelayIsDown(t *testing.T) {
	t.Parallel()
	n := startNtfy(t)
	site := n.publishSite()
	ann, bob := newPhoneFriend(t, "Ann", n, site), newTerminalFriend(t, "Bob", n, site)
	bob.join(ann.invite())
	ann.see("Your turn")
	for tile, f := range []friend{ann, bob} {
		n.process.kill()
		f.see(strings.TrimPrefix(n.url, "http://") + " cannot be reached: check your connection.")
		f.move(tile + 1)
		f.see("Your move waits to be sent.")
		f.leave()
		n.start()
		f.comeBack()
		f.seeSent()
		bob.see("x |")
	}
	ann.see("Bob played 2")
}

func TestARelayThatSaysTooManyIsNamed(t *testing.T) {
	t.Parallel()
	n := startNtfy(t, "--visitor-message-daily-limit=1")
	site := n.publishSite()
	for _, newHost := range []newFriend{newPhoneFriend, newTerminalFriend} {
		ann := newHost(t, "Ann", n, site)
		bob := newTerminalFriend(t, "Bob", n, site)
		bob.join(ann.invite())
		bob.seeSent()
		bob.leave()
		ann.move(5)
		ann.see("has had too much from your address: wait, or use another network. Your move waits")
		ann.leave()
		n.forget()
	}
}

func TestPipedFriendsPlayThroughARelayAndAThirdWatches(t *testing.T) {
	t.Parallel()
	n := startNtfy(t)
	home := t.TempDir() // one user, in two terminals
	ann := start(t, home, "host", "--relay", n.url, "-x", "Ann", "--save")
	invitation := strings.Fields(ann.see(`tictactoe join \S+\n`))[2]
	bob := start(t, home, "join", invitation, "--save")
	bob.say("Bob", "4", "5")
	ann.say("1")
	ann.see("Bob plays 4")
	watcher := start(t, t.TempDir(), "join", strings.ToUpper(invitation))
	watcher.see("you are watching")
	ann.kill()
	ann = start(t, home, "host", "--relay", n.url, "--save")
	ann.say("2", "3")
	for _, p := range []*process{ann, bob, watcher} {
		p.wins("Ann")
	}
	if games := piped(t, home, "", "games", "--json"); strings.Count(games, `"x_wins"`) != 1 {
		t.Errorf("saved games:\n%s", games)
	}
}

func TestAMoveIsKeptThoughItsScreenIsLeftAtOnce(t *testing.T) {
	t.Parallel()
	n := startNtfy(t)
	site := n.publishSite()
	ann, bob := newPhoneFriend(t, "Ann", n, site).(*phoneFriend), newTerminalFriend(t, "Bob", n, site)
	bob.join(ann.invite())
	ann.see("Your turn")
	ann.move(5)
	bob.move(1)
	ann.see("Bob played 1")
	evaluate[bool](ann.browser, `document.querySelector("[data-cell=c3]").click(), history.back(), true`)
	ann.see("Go on")
	ann.comeBack()
	ann.placeOf("[data-cell=c3] .mark")
}
