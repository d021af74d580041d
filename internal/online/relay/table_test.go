package relay

import (
	"bytes"
	"crypto/ed25519"
	"encoding/base64"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

func TestAnyOneMessageTellsAWatcherEverything(t *testing.T) {
	ann, bob := pair(t)
	play(t, ann, bob, 1, 4, 2, 5, 3)
	ultimate, _ := game.ParseVariant("ultimate")
	act(t, bob, match.Action{Verb: match.Rematch, Rules: &ultimate})
	post(bob, ann)
	act(t, ann, match.Action{Verb: match.Rematch})
	post(ann, bob)
	play(t, bob, ann, 41)

	watcher := Watch(ann.Invitation)
	watcher.Hear(bob.Message())
	v := watcher.View()
	if v.Rules() != ultimate || v.Record.Game.LastMove() != 41 || v.Name(game.X) != "Bob" || v.Score.O != 1 {
		t.Errorf("%+v", v)
	}
	if !v.Watching() || watcher.Owes() || watcher.Do(move(37), v.Premise()) == nil {
		t.Error("a watcher can act")
	}
	if err := watcher.Join(Seed{9}, match.Player{}); !errors.Is(err, errFull) {
		t.Error(err)
	}
}

func TestAnActionCostsOneMessageAndIsPostedAgainOnlyIfTheRelayForgets(t *testing.T) {
	ann, bob := pair(t)
	act(t, ann, move(5))
	if standing := ann.View().Relay; !ann.Owes() || !standing.Unsent || standing.Sent {
		t.Errorf("before posting: %+v", standing)
	}
	message := post(ann, bob)
	ann.Audit(message)
	if standing := ann.View().Relay; ann.Owes() || bob.Owes() || standing.Unsent || !standing.Sent {
		t.Errorf("after posting: %+v", standing)
	}
	ann.Audit()
	if !ann.Owes() || !ann.View().Relay.Unsent {
		t.Error("a forgotten move is not owed")
	}
}

func TestAnActionThatIsOvertakenIsToldUntilTheNext(t *testing.T) {
	ann, bob := pair(t)
	play(t, ann, bob, 5)
	act(t, ann, match.Action{Verb: match.Undo})
	act(t, bob, move(1))
	post(ann, bob)
	post(bob, ann)
	if v := ann.View(); v.Record.Game.Ply() != 2 || !strings.Contains(v.Relay.Lapse, "takeback did not count") {
		t.Errorf("%+v", v)
	}
	act(t, ann, move(9))
	if lapse := ann.View().Relay.Lapse + bob.View().Relay.Lapse; lapse != "" {
		t.Error(lapse)
	}
}

func TestOfTwoGuestsTheHostsFirstKeepsTheSeat(t *testing.T) {
	ann, bob := pair(t)
	cy := joined(t, ann.Invitation, "Cy")
	watcher := Watch(ann.Invitation)
	post(cy, ann, bob, &watcher)
	if !ann.Owes() {
		t.Fatal("the host does not answer")
	}
	post(ann, bob, cy, &watcher)
	for _, table := range []*Table{ann, bob, cy, &watcher} {
		if name := table.View().Name(game.O); name != "Bob" {
			t.Errorf("O is %s", name)
		}
	}
	if v := cy.View(); !v.Watching() || v.Relay.Lapse != seatLost || cy.Owes() {
		t.Errorf("%+v", v)
	}
}

// forge returns a message in which a table has edited its log, and signed its own track again.
func forge(from *Table, key ed25519.PrivateKey, edit func(*log)) string {
	var l log
	data, _ := json.Marshal(from.history.log)
	_ = json.Unmarshal(data, &l)
	edit(&l)
	if h, err := replay(from.Invitation, l); err == nil {
		l.Tracks[guest].Signature = ed25519.Sign(key, h.claims[guest])
	}
	return from.Invitation.seal(l)
}

func TestAFalseMessageChangesNothing(t *testing.T) {
	ann, bob := pair(t)
	first := bob.Message()
	play(t, ann, bob, 5, 1, 9, 3)
	premise := bob.View().Premise()
	adds := func(r role, a match.Action) func(*log) {
		return func(l *log) { *l = l.with(r, step{Verb: a.Verb, Cell: a.Cell, Premise: premise}) }
	}
	resign := match.Action{Verb: match.Resign}
	stranger := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	elsewhere := joined(t, hosted(t, "Di", game.Rules{}).Invitation, "Bob")
	for name, message := range map[string]string{
		"no message":           "hello",
		"another table's":      elsewhere.Message(),
		"cut short":            bob.Message()[:200],
		"oversized":            bob.Message() + strings.Repeat("\n", MessageLimit),
		"repeated":             first,
		"a stranger's step":    forge(bob, stranger, adds(guest, resign)),
		"a step for the other": forge(bob, bob.key, adds(host, resign)),
		"out of turn":          forge(bob, bob.key, adds(guest, move(2))),
		"off the board":        forge(bob, bob.key, adds(guest, move(-7))),
		"not for people apart": forge(bob, bob.key, adds(guest, match.Action{Verb: match.Retry})),
		"a rewritten move": forge(bob, bob.key, func(l *log) {
			l.Tracks[guest].Steps[len(l.Tracks[guest].Steps)-1].Cell = 2
			*l = l.with(guest, step{Verb: greet})
		}),
		"a rewritten score": forge(bob, bob.key, func(l *log) {
			l.Base.Score[1] = 7
			*l = l.with(guest, step{Verb: greet})
		}),
		"another name": forge(bob, bob.key, func(l *log) {
			l.Guest.Name = "Cy"
			*l = l.with(guest, step{Verb: greet})
		}),
	} {
		for _, table := range []Table{*ann, Watch(ann.Invitation)} {
			table.Hear(ann.Message())
			was := table.View()
			table.Hear(message)
			now := table.View()
			if now.Record.String() != was.Record.String() || now.Score != was.Score || now.Offer != was.Offer {
				t.Errorf("%s: %+v", name, now)
			}
		}
	}
}

func TestAForgedEchoDoesNotPassForSent(t *testing.T) {
	ann, _ := pair(t)
	act(t, ann, move(5))
	echo := ann.history.log
	echo.Tracks[host].Signature = make([]byte, ed25519.SignatureSize)
	ann.Hear(ann.Invitation.seal(echo))
	if !ann.Owes() {
		t.Error("the move would never be posted")
	}
}

func TestTheRelayLearnsNoNameAndNoMove(t *testing.T) {
	ann, bob := pair(t)
	act(t, ann, move(5))
	message := ann.Message()
	sealed, err := base64.StdEncoding.DecodeString(message)
	must(t, err)
	if bytes.Contains(sealed, []byte("Bob")) || ann.Message() == message {
		t.Error("a message is not sealed")
	}
	if strings.Contains(bob.Invitation.String(), strings.TrimPrefix(bob.Invitation.Topic(), testRelay+"/")) {
		t.Error("the topic is a part of the invitation")
	}
}

// longName is as long as a name can be, and compresses badly.
func longName(chance *rand.Rand) string {
	name := make([]rune, match.MaxName)
	for i := range name {
		name[i] = 0x20000 + chance.Int32N(0xA000)
	}
	return string(name)
}

func TestTheLargestGameFitsAMessageToItsLastMove(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	rules, err := game.NewRules(20, 20, 20, false)
	must(t, err)
	ann := hosted(t, longName(chance), rules)
	bob := joined(t, ann.Invitation, longName(chance))
	post(bob, ann)
	cells := chance.Perm(rules.Cells())
	for n, i := range cells[:len(cells)-1] {
		pair := []*Table{ann, bob}
		play(t, pair[n%2], pair[1-n%2], game.Cell(i+1))
	}
	// Each then asks and withdraws for as long as they may, unheard by the other.
	for _, table := range []*Table{ann, bob} {
		for table.Do(match.Action{Verb: match.Undo}, table.View().Premise()) == nil {
			act(t, table, match.Action{Verb: match.Decline})
		}
	}
	post(ann, bob)
	play(t, bob, ann, game.Cell(cells[len(cells)-1]+1))
	t.Log(len(bob.Message()), "bytes")
	if !ann.View().Position().Full() || len(bob.Message()) >= MessageLimit {
		t.Errorf("%d bytes at move %d", len(bob.Message()), ann.View().Record.Game.Ply())
	}
}

func TestAnInvitationIsReadAsItIsPasted(t *testing.T) {
	rules, _ := game.NewRules(7, 6, 4, true)
	want := hosted(t, "Zoë 李", rules).Invitation
	text := want.String()
	for _, pasted := range []string{
		text, strings.ToUpper(text), "\uFEFF " + text + "\r\n", "<" + want.Link("https://example.org/ttt/") + ">.",
		text[:40] + "\n  " + text[40:], `"` + want.Link("") + `"`,
	} {
		got, err := ParseInvitation(pasted)
		if !IsInvitation(pasted) || err != nil || got.Topic() != want.Topic() || got.rules != rules {
			t.Errorf("%q: %v", pasted, err)
		}
	}
	for _, damaged := range []string{text[:len(text)-3], text[:30], "b" + text[1:], text + "aaaaa", route} {
		if _, err := ParseInvitation(damaged); !IsInvitation(damaged) || !errors.Is(err, errDamaged) {
			t.Errorf("%q: %v", damaged, err)
		}
	}
	if slices.ContainsFunc([]string{"localhost:3333", "myserver", "http://10.0.0.1/g/" + text}, IsInvitation) {
		t.Error("a server's link passes for an invitation")
	}
}

// Every release must open these files, and go on with their game. Never change them.
func TestTheFirstFormats(t *testing.T) {
	stored, err := os.ReadFile("testdata/table1.json")
	must(t, err)
	message, err := os.ReadFile("testdata/message1.txt")
	must(t, err)
	ann, err := Decode(stored)
	must(t, err)
	if !bytes.Equal(ann.Encode(), bytes.TrimSpace(stored)) {
		t.Errorf("it is written as %s", ann.Encode())
	}
	ann.Hear(string(message))
	act(t, &ann, move(9))
	watcher := Watch(ann.Invitation)
	post(&ann, &watcher)
	v := watcher.View()
	if v.Rules().Variant() != "vanishing" || v.Record.Game.Ply() != 4 || v.Name(game.O) != "Ann" || v.Score.O != 1 {
		t.Errorf("%+v", v)
	}
}

func FuzzHear(f *testing.F) {
	ann, bob := pair(f)
	play(f, ann, bob, 5, 1, 9)
	known := *ann
	play(f, bob, ann, 3)
	seed, _ := json.Marshal(bob.history.log)
	f.Add(seed)
	f.Fuzz(func(t *testing.T, data []byte) {
		var l log
		if json.Unmarshal(data, &l) != nil {
			return
		}
		table := known
		table.hear([]log{l})
		got := table.View().Record.String()
		if got != known.View().Record.String() && got != bob.View().Record.String() {
			t.Errorf("nobody has signed for\n%s", got)
		}
	})
}
