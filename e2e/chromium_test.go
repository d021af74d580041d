package e2e

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"sync"
	"testing"
	"time"

	devtools "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// ownName is this machine for the browsers. Unlike 127.0.0.1, they take it for a real, insecure site.
const ownName = "ttt.test"

// chromium is the one headless Chromium of all the tests, since starting it costs more than most of them.
var chromium struct {
	once sync.Once
	ctx  context.Context
	err  error
}

func startChromium(path string) {
	const onlyThisMachine = "MAP " + ownName + " 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path),
		chromedp.WindowSize(1280, 800),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-component-update", true),
		// Each window would load its address bar's pop-ups, which are pages that cost more than ours.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		chromedp.Flag("host-resolver-rules", onlyThisMachine),
	}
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
	t   *testing.T
	ctx context.Context

	lastTap   time.Time
	lastPlace [2]float64
}

func openBrowser(t *testing.T, url string) *browser {
	t.Helper()
	// The shell is the same engine without the browser's own windows, which take a third of the time.
	path := tool(t, "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
	chromium.once.Do(func() { startChromium(path) })
	if chromium.err != nil {
		t.Fatal(chromium.err)
	}
	ctx, cancel := context.WithTimeout(chromium.ctx, 2*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx, chromedp.WithNewBrowserContext())
	t.Cleanup(cancel)
	b := &browser{t: t, ctx: ctx}
	b.do(chromedp.Navigate(url))
	return b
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
	const isShown = `document.readyState === 'complete' &&
		!document.querySelector('#start:not([data-ready])') &&
		document.querySelector(%q)?.checkVisibility()`
	const middle = `{
		const element = document.querySelector(%q);
		element.scrollIntoView({block: 'nearest'});
		const box = element.getBoundingClientRect();
		[box.x + box.width/2, box.y + box.height/2];
	}`
	b.holds(fmt.Sprintf(isShown, selector))
	return evaluate[[2]float64](b, fmt.Sprintf(middle, selector))
}

// click taps an element, late enough not to be the second half of a double tap.
func (b *browser) click(selector string) {
	b.t.Helper()
	at := b.placeOf(selector)
	if math.Hypot(at[0]-b.lastPlace[0], at[1]-b.lastPlace[1]) < 32 {
		time.Sleep(time.Until(b.lastTap.Add(550 * time.Millisecond)))
	}
	b.do(chromedp.MouseClickXY(at[0], at[1]))
	b.lastTap, b.lastPlace = time.Now(), at
}

// start begins a game from the home page, after tapping some choices.
func (b *browser) start(choices ...string) {
	b.t.Helper()
	for _, choice := range append(choices, "#play") {
		b.click(choice)
	}
	b.placeOf(".cell")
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

func (b *browser) play(cell string) {
	b.t.Helper()
	b.click(fmt.Sprintf(`[data-cell=%s][aria-disabled=false]`, cell))
	b.holds(fmt.Sprintf(`document.querySelector("[data-cell=%s]:not(.pending) .mark")`, cell))
}

func (b *browser) join(name string) {
	b.t.Helper()
	b.click("#name")
	b.do(chromedp.KeyEvent(name + kb.Enter))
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
