package e2e

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// A backEnd is a way to have the page and its lobby. It returns the address of home, and a way to have the lobby lose
// all that it holds in memory.
type backEnd func(t testing.TB) (home string, restart func(*browser))

var backEnds = map[string]backEnd{"server": serveThePage, "site": publishTheSite}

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

// sitePath is where the tests publish the site, which must work below any path.
const sitePath = "/some/body/"

// noRelay is the relay of the built site. Nothing listens there.
const noRelay = "http://127.0.0.1:1"

// builtSite is the folder of the site, which is built once.
var builtSite = sync.OnceValues(func() (string, error) {
	folder := filepath.Join(filepath.Dir(binary), "site")
	return folder, buildSite(folder)
})

func buildSite(folder string, goFlags ...string) error {
	args := slices.Concat([]string{"run"}, goFlags, []string{"../cmd/site", "--relay", noRelay, folder})
	cmd := exec.CommandContext(context.Background(), "go", args...)
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	return nil
}

// siteFiles returns a plain file server for the site.
func siteFiles(t testing.TB) http.Handler {
	t.Helper()
	if testing.Short() {
		t.Skip("builds the site")
	}
	folder, err := builtSite()
	if err != nil {
		t.Fatal(err)
	}
	return filesIn(folder)
}

func filesIn(folder string) http.Handler {
	return http.StripPrefix(sitePath, http.FileServer(http.Dir(folder)))
}

func publish(t testing.TB, files http.Handler) (home string, server *httptest.Server) {
	server = httptest.NewServer(files)
	t.Cleanup(server.Close)
	return server.URL + sitePath, server
}

func publishTheSite(t testing.TB) (string, func(*browser)) {
	home, _ := publish(t, siteFiles(t))
	return home, func(b *browser) { b.holds(`workers.at(-1).dispatchEvent(new Event("error"))`) }
}

// listWorkers has a page list the workers that it starts, and the most memory that any has told of.
const listWorkers = `window.workers = [];
	window.Worker = class extends Worker {
		constructor(address) {
			super(address);
			workers.push(this);
			this.addEventListener("message", ({data}) => {
				window.memory = Math.max(window.memory ?? 0, data.memory ?? 0);
			});
		}
	}`

// A phone is a small browser that was opened at home.
type phone struct {
	*browser
	home    string
	restart func()
}

func openPhone(t testing.TB, open backEnd) phone {
	t.Helper()
	b := openBrowser(t, "about:blank")
	home, restart := open(t)
	b.beforeEachPage(listWorkers)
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
