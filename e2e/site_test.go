package e2e

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

// A hand works any of the three browsers.
type hand interface {
	click(selector string)
	holds(expression string)
	isTrue(expression string) bool
}

func (b *browser) isTrue(expression string) bool { return evaluate[bool](b, "Boolean("+expression+")") }

func shows(text string) string { return fmt.Sprintf("document.body.innerText.includes(%q)", text) }

// tour begins at home, and finishes a game against the computer, its review, a lesson and a puzzle.
func tour(h hand) {
	const free, over = ".cell[aria-disabled=false]", `!document.querySelector("#review").hidden`
	h.click("[value=perfect]")
	h.click(`[data-game="3x3"]`)
	for made := 2; ; made += 2 {
		h.click(free)
		h.holds(fmt.Sprintf(`%s || document.querySelectorAll(%q).length === %d`, over, marks, made))
		if h.isTrue(over) {
			break
		}
	}
	h.holds(shows("Computer (perfect) wins"))
	h.click("#review")
	h.holds(shows("The game turned at move"))
	h.click("#close")
	h.click("#logo")

	h.click("#learn")
	h.click("#choices button:nth-child(1)")
	for _, step := range []string{"[data-cell=c1]", "#next", "[data-cell=c2]", "#next", "[data-cell=a3]"} {
		h.click(step + ":not([aria-disabled=true])")
	}
	h.holds(shows("Remember"))
	h.click("#logo")
	h.holds(shows("Win ✓"))
	h.click("#logo")

	h.click("#daily")
	h.click(`[data-game="Ultimate"]`)
	h.holds(shows("to play"))
	h.click("#answer")
	h.click("#next")
	h.holds(shows("Come back tomorrow"))
}

func TestTheSiteInFirefoxAndWebKit(t *testing.T) {
	t.Parallel()
	for name, open := range map[string]func(*testing.T) *driven{"Firefox": openFirefox, "WebKit": openWebKit} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := open(t)
			home, _ := publishTheSite(t)
			b.visit(home)
			tour(b)
		})
	}
}

const installed = "navigator.serviceWorker.controller"

func TestTheSiteWorksWithNoServer(t *testing.T) {
	t.Parallel()
	profile := t.TempDir()
	b, quit := openProfile(t, profile)
	home, server := publish(t, siteFiles(t))
	b.do(chromedp.Navigate(home))
	b.holds(installed)
	b.start("Vanishing", "#share")
	b.play("b2")
	b.click("#logo")
	b.click("#computer")
	quit()
	server.Close()

	b, _ = openProfile(t, profile)
	b.do(chromedp.Navigate(home))
	b.see("Go on")
	tour(b)
}

func TestTheSiteAsksNoOtherOrigin(t *testing.T) {
	t.Parallel()
	// The browser sends all that is not for this machine's own address to a proxy, which is the site's server.
	var strays sync.Map
	files := siteFiles(t)
	home, server := publish(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.RequestURI, sitePath) {
			strays.Store(r.RequestURI, true)
		}
		files.ServeHTTP(w, r)
	}))
	b, _ := openProfile(t, t.TempDir(), chromedp.ProxyServer(server.URL))
	b.do(chromedp.Navigate(home))
	tour(b)
	b.holds(installed)
	const control = "http://" + ownName + "/control"
	b.do(chromedp.Navigate(control))
	if _, seen := strays.LoadAndDelete(control); !seen {
		t.Error("the proxy sees no request")
	}
	for address := range strays.Range {
		if address != "http://"+ownName+"/favicon.ico" {
			t.Error("a request for", address)
		}
	}
}

// laterSite builds the site as a later version, whose pages have a mark.
func laterSite(t *testing.T) http.Handler {
	source, _ := filepath.Abs("../internal/online/page/app.js")
	changed := writeText(t, readText(t, source)+"window.isLater = true;\n")
	overlay, _ := json.Marshal(map[string]any{"Replace": map[string]string{source: changed}})
	folder := t.TempDir()
	if err := buildSite(folder, "-overlay="+writeText(t, string(overlay))); err != nil {
		t.Fatal(err)
	}
	return filesIn(folder)
}

func TestANewVersionWaitsForTheEndOfPlay(t *testing.T) {
	t.Parallel()
	b := openBrowser(t, "about:blank")
	versions := []http.Handler{siteFiles(t), laterSite(t)}
	var published, lost atomic.Int32
	home, _ := publish(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "board.css") && lost.Add(-1) >= 0 {
			_, _ = w.Write([]byte("half a file"))
			return
		}
		w.Header().Set("Cache-Control", "max-age=600") // as GitHub Pages does
		r.Header.Del("If-Modified-Since")
		versions[published.Load()].ServeHTTP(w, r)
	}))
	b.do(chromedp.Navigate(home))
	b.holds(installed)
	b.start("3x3")
	b.play("b2")
	b.count(marks, 2)

	// A version that does not arrive whole is not kept.
	const update = `await navigator.serviceWorker.ready.then((r) => r.update()).then(async (r) => {
		while (r.installing) await new Promise((resolve) => setTimeout(resolve, 20));
		return Boolean(r.waiting);
	})`
	lost.Store(2)
	published.Store(1)
	if await[bool](b, update) {
		t.Fatal("a damaged version was installed")
	}
	if !await[bool](b, update) {
		t.Fatal("the new version was not installed")
	}

	// The game goes on in the old one, even after a reload, and even when another tab is at home.
	b.reload()
	other := b.newTab(home)
	other.see("Go on")
	b.click(".cell[aria-disabled=false]")
	b.count(marks, 4)
	b.holds("!window.isLater")
	other.holds("!window.isLater")
	other.do(chromedp.Navigate("about:blank"))

	b.click("#logo")
	b.holds("window.isLater")
	b.click("#go-on")
	b.count(marks, 4)
	b.click("#takeback")
	b.count(marks, 2)
}

const thinking = `document.querySelector("#status").innerText.includes("thinking")`

// holdReplies has the page's questions for the computer's moves wait in held, so that a test can act meanwhile.
const holdReplies = `(window.held = [], window.sent = [], Worker.prototype.postMessage = (post => function (message) {
	if (held && message.name === "reply") return held.push(() => post.call(this, message));
	sent.push(message);
	post.call(this, message);
})(Worker.prototype.postMessage))`

func TestAWorkerThatDiesInSilenceIsStartedAgain(t *testing.T) {
	t.Parallel()
	b := openPhone(t, publishTheSite)
	b.start("3x3")
	b.holds(holdReplies)
	b.play("b2")
	b.holds("held.length === 1")
	b.holds("(workers[0].terminate(), held = null, true)")
	b.count(marks, 2)
	b.holds(`workers.length === 2 && !document.querySelector("#problem").innerText`)
}

func TestUndoAndHidingStopTheComputer(t *testing.T) {
	t.Parallel()
	b := openPhone(t, publishTheSite)
	b.start("15x15", "[value=perfect]")
	b.holds(holdReplies)
	const cancels = "sent.filter((message) => message.cancel).length === "
	b.play("h8")
	b.holds(thinking)
	b.click("#takeback")
	b.count(marks, 0)
	b.holds(cancels + "1")

	b.play("h8")
	b.holds("held.length === 2")
	b.hide(true)
	b.holds(cancels + "2 && sent.some((message) => message.rest)")
	b.holds("!(held = null)")
	b.count(marks, 1)
	b.hide(false)
	b.count(marks, 2)
}

func TestHomeIsDrawnBeforeTheEngineArrives(t *testing.T) {
	t.Parallel()
	b := openBrowser(t, "about:blank")
	files := siteFiles(t)
	arrive := make(chan struct{})
	home, _ := publish(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "engine.bin") {
			w = &stalledWriter{ResponseWriter: w, room: 1 << 20, resume: arrive}
		}
		files.ServeHTTP(w, r)
	}))
	resume := sync.OnceFunc(func() { close(arrive) })
	defer resume()
	b.emulate("light")
	b.do(chromedp.Navigate(home))
	b.click(`[data-game="Ultimate"]`)
	b.holds(`/Getting ready… [3-6]0%/.test(document.body.innerText)`)
	b.inspect("loading")
	resume()
	b.count(".cell", 81)
}

// A stalledWriter sends so many bytes, and then waits.
type stalledWriter struct {
	http.ResponseWriter
	room   int
	resume <-chan struct{}
}

func (s *stalledWriter) Write(data []byte) (int, error) {
	s.room -= len(data)
	if s.room < 0 {
		<-s.resume
	}
	return s.ResponseWriter.Write(data)
}

func TestWhatSomeBrowsersAreTold(t *testing.T) {
	t.Parallel()
	b := openPhone(t, publishTheSite)
	b.emulate("light")
	b.beforeEachPage(`navigator.standalone = false; Object.defineProperty(navigator, "maxTouchPoints", {value: 5})`)
	b.reload()
	b.at("Add to Home Screen")
	b.reload()
	b.placeOf("#own")
	b.holds("!" + shows("Add to Home Screen"))

	b.beforeEachPage("delete window.DecompressionStream")
	b.reload()
	b.see("This browser is too old")
}

func TestTheSiteIsSmall(t *testing.T) {
	t.Parallel()
	siteFiles(t)
	folder, _ := builtSite()
	var packed byteCount
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			w := gzip.NewWriter(&packed)
			_, _ = w.Write([]byte(readText(t, path)))
			err = w.Close()
		}
		return err
	})
	if err != nil || packed > 3_000_000 {
		t.Errorf("%d bytes gzipped, and %v", packed, err)
	}
}

type byteCount int

func (c *byteCount) Write(data []byte) (int, error) {
	*c += byteCount(len(data))
	return len(data), nil
}

func TestTheSiteOverwritesNoOther(t *testing.T) {
	t.Parallel()
	index := filepath.Join(t.TempDir(), "index.html")
	if err := os.WriteFile(index, []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := buildSite(filepath.Dir(index)); err == nil || readText(t, index) != "mine" {
		t.Error("another site was written over:", err)
	}
}
