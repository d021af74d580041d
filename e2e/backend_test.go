package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// A backEnd is a way to have the page and its lobby. It returns the address of home, and a way to have the lobby lose
// all that it holds in memory.
type backEnd func(t testing.TB) (home string, restart func(*browser))

var backEnds = map[string]backEnd{"server": serveThePage}

func serveThePage(t testing.TB) (string, func(*browser)) {
	data := t.TempDir()
	server := start(t, data, "serve", anyPort)
	home := server.url()
	return home + "/", func(*browser) {
		server.kill()
		server = start(t, data, "serve", addressOf(home))
		server.url()
	}
}

// A phone is a small browser that was opened at home.
type phone struct {
	*browser
	home    string
	restart func()
}

func openPhone(t testing.TB, open backEnd) phone {
	t.Helper()
	home, restart := open(t)
	b := openBrowser(t, "about:blank")
	b.do(chromedp.EmulateViewport(360, 640), chromedp.Navigate(home))
	return phone{b, home, func() { restart(b) }}
}

// onEachBackEnd runs a test of what one device can do.
func onEachBackEnd(t *testing.T, test func(*testing.T, phone)) {
	t.Parallel()
	for name, open := range backEnds {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, openPhone(t, open))
		})
	}
}
