package e2e

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	devtools "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// ownName is this machine for the browsers. Unlike 127.0.0.1, they take it for a real, insecure site.
const ownName = "ttt.test"

// chromium is the one headless Chromium of all the tests, since starting it costs more than most of them.
var chromium struct {
	once sync.Once
	ctx  context.Context
	err  error
}

func chromiumOptions(t testing.TB) []chromedp.ExecAllocatorOption {
	// The shell is the same engine without the browser's own windows, which take a third of the time.
	path := tool(t, "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
	const onlyThisMachine = "MAP " + ownName + " 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
	return []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path),
		chromedp.WindowSize(1280, 800),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-component-update", true),
		// Each window would load its address bar's pop-ups, which are pages that cost more than ours.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		chromedp.Flag("host-resolver-rules", onlyThisMachine),
	}
}

func startChromium(options []chromedp.ExecAllocatorOption) {
	chromium.ctx, _ = chromedp.NewContext(context.Background(), chromedp.WithAllocatorOptions(options...))
	chromium.err = chromedp.Do(chromium.ctx)
}

// stopChromium asks it to quit, so that it removes its temporary files.
func stopChromium() {
	if chromium.ctx != nil {
		ctx, cancel := context.WithTimeout(chromium.ctx, patience)
		defer cancel()
		_ = chromedp.Cancel(ctx)
	}
}

// A browser is a window of chromium that shares no storage or connection with any other.
type browser struct {
	t   testing.TB
	ctx context.Context

	taps []tap // the latest last
}

type tap struct {
	at   [2]float64
	when time.Time
}

func openBrowser(t testing.TB, url string) *browser {
	t.Helper()
	options := chromiumOptions(t)
	chromium.once.Do(func() { startChromium(options) })
	if chromium.err != nil {
		t.Fatal(chromium.err)
	}
	ctx, cancel := context.WithTimeout(chromium.ctx, 5*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx, chromedp.WithNewBrowserContext())
	t.Cleanup(cancel)
	b := &browser{t: t, ctx: ctx}
	b.do(chromedp.Navigate(url))
	return b
}

// openProfile starts a Chromium of its own, which keeps its storage in a folder.
func openProfile(t testing.TB, folder string, options ...chromedp.ExecAllocatorOption) (b *browser, quit func()) {
	t.Helper()
	options = slices.Concat(chromiumOptions(t), options, []chromedp.ExecAllocatorOption{chromedp.UserDataDir(folder)})
	ctx, cancel := chromedp.NewContext(context.Background(), chromedp.WithAllocatorOptions(options...))
	t.Cleanup(cancel)
	b = &browser{t: t, ctx: ctx}
	b.do()
	return b, func() { _ = chromedp.Cancel(ctx) }
}

// allowCopying grants what a whole browser grants unasked, and the shell does not.
func (b *browser) allowCopying() {
	b.t.Helper()
	grant := devtools.SetPermissionParams{Permission: &devtools.PermissionDescriptor{Name: "clipboard-write"},
		Setting: devtools.PermissionSettingGranted, BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID}
	if _, err := chromedp.CallBrowser(b.ctx, devtools.SetPermission, grant); err != nil {
		b.t.Fatal(err)
	}
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// holds waits until a JavaScript expression is true.
func (b *browser) holds(expression string) {
	b.t.Helper()
	eventually(b.t, func() error {
		if ok, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+expression+")")); !ok {
			return errors.Join(err, untrueError{b, expression})
		}
		return nil
	})
}

// An untrueError tells of an expression that does not hold. It reads the page only if it is shown.
type untrueError struct {
	*browser
	expression string
}

func (u untrueError) Error() string {
	page, _ := chromedp.Run(u.ctx, chromedp.Evaluate[string]("document.body.innerText"))
	return fmt.Sprintf("not %s, on the page:\n%s", u.expression, page)
}

func (b *browser) see(text string) {
	b.t.Helper()
	b.holds(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

func evaluate[T any](b *browser, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

// placeOf waits for an element, and returns its middle. Clicks go by place, because chromedp's ids
// for nodes go stale when the page navigates by itself.
func (b *browser) placeOf(selector string) [2]float64 {
	b.t.Helper()
	b.holds(fmt.Sprintf(takesTaps, selector))
	return evaluate[[2]float64](b, fmt.Sprintf(middleOf, selector))
}

// These are expressions about the element that has a selector. What has only just appeared takes no tap.
const (
	takesTaps = `(element => element?.checkVisibility() && !element.closest("[data-fresh], [data-settling]"))
		(document.querySelector(%q))`
	middleOf = `(element => {
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		return [box.x + box.width/2, box.y + box.height/2];
	})(document.querySelector(%q))`
)

// doubleTapTime is past the time within which the page takes two taps for one.
const doubleTapTime = 550 * time.Millisecond

// click taps an element, late enough not to be the second half of a double tap.
func (b *browser) click(selector string) {
	b.t.Helper()
	at := b.placeOf(selector)
	for _, earlier := range b.taps {
		if math.Hypot(at[0]-earlier.at[0], at[1]-earlier.at[1]) < 32 {
			time.Sleep(time.Until(earlier.when.Add(doubleTapTime)))
		}
	}
	b.do(chromedp.MouseClickXY(at[0], at[1]))
	b.taps = append(b.taps, tap{at, time.Now()})
}

// await returns the value of a JavaScript expression that may use await.
func await[T any](b *browser, expression string) T {
	b.t.Helper()
	const begin = `(window.outcome = undefined, (async () => [%s])().then(
		value => window.outcome = value, error => window.outcome = {error: String(error)}))`
	b.holds(fmt.Sprintf(begin, expression))
	b.holds("window.outcome")
	if failure := evaluate[string](b, `outcome.error ?? ""`); failure != "" {
		b.t.Fatal(failure)
	}
	return evaluate[T](b, "outcome[0]")
}

// beforeEachPage has a script run before those of any page that is loaded from now on.
func (b *browser) beforeEachPage(script string) {
	b.t.Helper()
	source := page.AddScriptToEvaluateOnNewDocumentParams{Source: script}
	if _, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, source); err != nil {
		b.t.Fatal(err)
	}
}

// newTab opens an address in another tab, which shares this one's storage.
func (b *browser) newTab(url string) *browser {
	b.t.Helper()
	ctx, cancel := chromedp.NewContext(b.ctx)
	b.t.Cleanup(cancel)
	tab := &browser{t: b.t, ctx: ctx}
	tab.do(chromedp.Navigate(url))
	return tab
}

// download returns the file that a step has the browser save.
func (b *browser) download(step func()) (path string) {
	b.t.Helper()
	folder := b.t.TempDir()
	allow := devtools.SetDownloadBehaviorParams{
		Behavior:         "allow",
		BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
		DownloadPath:     folder,
	}
	if _, err := chromedp.CallBrowser(b.ctx, devtools.SetDownloadBehavior, allow); err != nil {
		b.t.Fatal(err)
	}
	step()
	eventually(b.t, func() error {
		found, _ := filepath.Glob(filepath.Join(folder, "tictactoe-*"))
		if len(found) != 1 || strings.HasSuffix(found[0], ".crdownload") {
			return fmt.Errorf("the downloads are %v", found)
		}
		path = found[0]
		return nil
	})
	return path
}

// upload chooses a file to import.
func (b *browser) upload(path string) {
	b.t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		b.t.Fatal(err)
	}
	b.placeOf("#import")
	b.holds(fmt.Sprintf(`(picker => {
		const chosen = new DataTransfer();
		chosen.items.add(new File([Uint8Array.from(atob(%q), c => c.charCodeAt(0))], "export.json"));
		picker.files = chosen.files;
		return picker.dispatchEvent(new Event("change"));
	})(document.querySelector("#file"))`, base64.StdEncoding.EncodeToString(data)))
}

func (b *browser) link() string { return evaluate[string](b, "location.href") }

// back goes back in the tab's history, and does not wait for a page, since there may be no new one.
func (b *browser) back() {
	b.t.Helper()
	evaluate[int](b, "setTimeout(() => history.back())")
}

func (b *browser) hide(hidden bool) {
	b.t.Helper()
	b.holds(fmt.Sprintf(`Object.defineProperty(document, "hidden", {value: %v, configurable: true})
		.dispatchEvent(new Event("visibilitychange"))`, hidden))
}

// emulate has the browser prefer a colour scheme, and reduced motion.
func (b *browser) emulate(scheme string) {
	b.t.Helper()
	media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme},
		{Name: "prefers-reduced-motion", Value: "reduce"},
	}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, media); err != nil {
		b.t.Fatal(err)
	}
}
