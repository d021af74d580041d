package e2e

import (
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
)

// A process is the program, running, with its input and output piped.
type process struct {
	t   testing.TB
	cmd *exec.Cmd
	in  io.WriteCloser

	mu  sync.Mutex
	out strings.Builder
}

func start(t testing.TB, home string, args ...string) *process {
	t.Helper()
	return launch(t, command(t, home, args...))
}

func launch(t testing.TB, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{t: t, cmd: cmd}
	p.in, _ = p.cmd.StdinPipe()
	p.cmd.Stdout, p.cmd.Stderr = p, p
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.kill)
	return p
}

func (p *process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.out.Write(data)
}

func (p *process) say(lines ...string) { _, _ = io.WriteString(p.in, strings.Join(lines, "\n")+"\n") }

// see waits for output that matches a pattern, and returns the match.
func (p *process) see(pattern string) (found string) {
	p.t.Helper()
	eventually(p.t, func() error {
		p.mu.Lock()
		defer p.mu.Unlock()
		if found = regexp.MustCompile(pattern).FindString(p.out.String()); found == "" {
			return fmt.Errorf("no %q from %v in:\n%s", pattern, p.cmd.Args[1:], &p.out)
		}
		return nil
	})
	return found
}

func (p *process) url() string { return strings.TrimSpace(p.see(`http://\S+\n`)) }

func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
}

func (p *process) wins(name string) {
	p.t.Helper()
	p.see("Congratulations " + regexp.QuoteMeta(name))
	if err := p.cmd.Wait(); err != nil {
		p.t.Errorf("%v:\n%s", err, &p.out)
	}
}

const anyPort = "--addr=127.0.0.1:0"

func TestHostAndJoin(t *testing.T) {
	t.Parallel()
	hostHome, guestHome := t.TempDir(), t.TempDir()
	host := start(t, hostHome, "host", anyPort, "--save")
	host.say("computer:perfect", "Ann", "1")
	host.see("A game by link is for people\nPlease enter the name")
	link := host.url()

	// A link preview and stray requests do not disturb a waiting host.
	for _, path := range []string{link, link + "/x", link[:strings.LastIndex(link, "/g/")] + "/favicon.ico"} {
		resp, err := http.Get(path)
		if err != nil {
			t.Fatal(err)
		}
		_ = resp.Body.Close()
	}

	guest := start(t, guestHome, "join", link, "-o", "Bob", "--save")
	guest.say("1", "hint", "4")
	guest.see(`(?s)tile is taken.*no advice`)
	host.see("Bob plays 4")
	guest.kill()
	host.see("Bob has left")

	// Playing on alone is practice, and leaves the real game as it is.
	if out := piped(t, guestHome, "resign\n", "resume"); !strings.Contains(out, "played by link") {
		t.Error(out)
	}

	watcher := start(t, t.TempDir(), "join", link)
	watcher.see("(?s)you are watching.*It is Ann's turn")
	guest = start(t, guestHome, "join", link, "--save")
	host.see("Bob is back")
	host.say("2", "3")
	guest.say("5")
	for _, p := range []*process{host, guest, watcher} {
		p.wins("Ann")
	}
	const annsWin = `"x_wins","ended_by":"line","position":"xxx/oo./...","line":3,"misere":false,"practice":false`
	for _, home := range []string{hostHome, guestHome} {
		games := piped(t, home, "", "games", "--json")
		if strings.Count(games, `"practice":false`) != 1 || !strings.Contains(games, annsWin) {
			t.Errorf("saved games:\n%s", games)
		}
	}
}

func TestBiggerBoardsByLink(t *testing.T) {
	t.Parallel()
	for flags, game := range map[string]struct{ x, o, winner string }{
		"--board 15x15":                 {"h8 h9 h10 h11 h12", "o15 a1 o1 a15", "Ann"},
		"--board 20x3 --line 4":         {"a1 c1 e1 g1", "q3 r3 s3 t3", "Bob"},
		"--board 4x4 --line 3 --misere": {"a1 b2 c3", "d1 a4", "Bob"},
	} {
		host := start(t, t.TempDir(), append([]string{"host", anyPort, "-x", "Ann"}, strings.Fields(flags)...)...)
		guest := start(t, t.TempDir(), "join", host.url(), "-o", "Bob")
		host.say(strings.Fields(game.x)...)
		guest.say(strings.Fields(game.o)...)
		host.wins(game.winner)
		guest.wins(game.winner)
	}
}

func TestAHostCanLeaveWhileWaiting(t *testing.T) {
	t.Parallel()
	out := piped(t, t.TempDir(), "quit\n", "host", anyPort, "-x", "Ann")
	if !strings.Contains(out, "this machine only") {
		t.Error(out)
	}
}

func addressOf(link string) string { return "--addr=" + strings.Split(link, "/")[2] }

func TestAGameOutlivesAKilledServer(t *testing.T) {
	t.Parallel()
	home := t.TempDir() // one user, in three terminals
	server := start(t, home, "serve", anyPort)
	ann := start(t, home, "join", server.url(), "-x", "Ann", "--save")
	bob := start(t, home, "join", ann.url(), "-o", "Bob", "--save")
	ann.say("1")
	bob.say("4", "5")
	ann.see("Bob plays 4")

	server.kill()
	ann.see("connection is lost")
	ann.say("2", "3")
	start(t, home, "serve", addressOf(server.url()))
	ann.wins("Ann")
	bob.wins("Ann")
	if games := piped(t, home, "", "games", "--json"); strings.Count(games, `"practice":false`) != 1 {
		t.Errorf("saved games:\n%s", games)
	}
}

func TestAGameOutlivesAKilledHost(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	host := start(t, home, "host", anyPort, "-x", "Ann")
	guest := start(t, t.TempDir(), "join", host.url(), "-o", "Bob")
	host.say("1")
	guest.say("4", "5")
	host.see("Bob plays 4")
	host.kill()
	host = start(t, home, "host", addressOf(host.url()))
	host.say("2", "3")
	guest.wins("Ann")
}

// It is not parallel, so that no other test takes the port meanwhile.
func TestAHostGoesOnWithoutItsFlags(t *testing.T) {
	home := t.TempDir()
	host := start(t, home, "host", anyPort, "-x", "Ann", "--variant", "vanishing")
	link := host.url()
	host.kill()
	host = start(t, home, "host") // before anyone has joined
	host.see(regexp.QuoteMeta(link))
	guest := start(t, t.TempDir(), "join", link, "-o", "Bob")
	guest.see("Welcome Ann and Bob")
	host.say("1", "quit")
	guest.say("4")
	guest.see("The host has quit")
}

func TestASeatGoesWithItsGame(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	server := start(t, t.TempDir(), "serve", anyPort, "--max-idle=2s")
	ann := start(t, home, "join", server.url(), "-x", "Ann")
	seats := func() []string {
		found, _ := filepath.Glob(filepath.Join(home, "rooms", "seats", "*"))
		return found
	}
	ann.url() // she has her seat once the link is shown
	if len(seats()) != 1 {
		t.Fatal(seats())
	}
	ann.see("has expired")
	err := ann.cmd.Wait()
	if err == nil || len(seats()) != 0 {
		t.Error(seats())
	}
}

func TestAHostUnderANewNameGivesTheGuestTheirSeatAgain(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	address := freeAddress(t)
	faultless := func(w http.ResponseWriter, _ *http.Request, deliver func(http.ResponseWriter)) { deliver(w) }
	tunnel := func() string { return behind(t, "http://"+address, faultless) }
	host := start(t, home, "host", "--addr", address, "-x", "Ann", "--public-url", tunnel())
	guest := start(t, t.TempDir(), "join", host.url(), "-o", "Bob")
	host.say("1")
	guest.say("4")
	host.see("Bob plays 4")
	host.kill()
	guest.kill()

	host = start(t, home, "host", "--addr", address, "--public-url", tunnel())
	b := openBrowser(t, host.url())
	host.say("2")
	b.play("b2")
	host.see("Bob plays 5")
	b.holds(`location.hash === ""`)
	host.kill()

	host = start(t, home, "host", "--addr", address)
	host.see("gives Bob their seat again: http://" + address)
	guest = start(t, t.TempDir(), "join", host.url())
	host.say("9")
	guest.say("6")
	host.wins("Bob")
}
