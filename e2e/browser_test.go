package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const markup = "<img src=x onerror=alert(1)>"

const skipped = "skipping the browser tests: there is no Chromium on PATH"

// saySkipped tells the terminal, since go test ./... shows nothing from a package that passes.
var saySkipped = sync.OnceFunc(func() {
	if tty, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
		_, _ = fmt.Fprintln(tty, skipped)
		_ = tty.Close()
	}
})

// A browser is a headless Chromium with a profile of its own.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func openBrowser(t *testing.T, url string) *browser {
	t.Helper()
	var path string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path == "" {
			path, _ = exec.LookPath(name)
		}
	}
	switch {
	case path == "" && os.Getenv("TICTACTOE_NEED_CHROMIUM") != "":
		t.Fatal("there is no Chromium on PATH")
	case path == "":
		saySkipped()
		t.Skip(skipped)
	case testing.Short():
		t.Skip("starts a browser")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.WindowSize(1280, 800),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), 2*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	b := &browser{t, ctx}
	b.do(chromedp.Navigate(url))
	return b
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
		ok, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+expression+")"))
		if !ok {
			page, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string]("document.body.innerText"))
			return errors.Join(err, fmt.Errorf("not %s, on the page:\n%s", expression, page))
		}
		return nil
	})
}

func (b *browser) see(text string) {
	b.t.Helper()
	b.holds(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

func (b *browser) click(selector string) {
	b.t.Helper()
	b.holds(fmt.Sprintf("document.readyState === 'complete' && document.querySelector(%q)?.checkVisibility()", selector))
	// By place, because chromedp's ids for nodes go stale when the page navigates by itself.
	at, err := chromedp.Run(b.ctx, chromedp.Evaluate[[2]float64](fmt.Sprintf(
		"(box => [box.x + box.width/2, box.y + box.height/2])(document.querySelector(%q).getBoundingClientRect())", selector)))
	if err != nil {
		b.t.Fatal(err)
	}
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

func (b *browser) play(cell string) {
	b.t.Helper()
	b.click(fmt.Sprintf(`[data-cell=%s][aria-disabled=false]`, cell))
	b.holds(fmt.Sprintf(`document.querySelector("[data-cell=%s] .mark")`, cell))
}

func (b *browser) join(name string) {
	b.t.Helper()
	b.click("#name")
	b.do(chromedp.KeyEvent(name + kb.Enter))
}

func TestBrowserAgainstBrowser(t *testing.T) {
	t.Parallel()
	ann := openBrowser(t, start(t, t.TempDir(), "serve", anyPort).url())
	ann.join(markup)
	ann.click("#copy")
	ann.see("Copied")
	link, _ := chromedp.Run(ann.ctx, chromedp.Evaluate[string](`document.querySelector("#link").value`))

	bob := openBrowser(t, link)
	bob.see(markup + " invites you")
	bob.join("Bob")
	ann.play("a1")
	bob.play("a2")
	ann.do(chromedp.Reload())
	ann.play("b1")
	bob.see("Your turn, Bob")
	bob.do(chromedp.KeyEvent("5"))

	// By keyboard: from b1, one to the right.
	ann.see("Bob played 5")
	ann.do(chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(kb.Enter))
	for _, b := range []*browser{ann, bob} {
		b.see(markup + " wins!")
		b.holds(`!document.querySelector("img") && document.querySelectorAll(".line").length === 3`)
		b.holds(`document.querySelector("[data-cell=c1]").ariaLabel === "3, X, last move, in the line"`)
	}
	bob.click("#review")
	bob.see("O 4: Mistake.")
	bob.click("#rematch")
	ann.click("#accept")
	bob.play("b2")
}

func TestBrowserAgainstJoin(t *testing.T) {
	t.Parallel()
	ann := start(t, t.TempDir(), "join", start(t, t.TempDir(), "serve", anyPort).url(), "-x", "Ann")
	b := openBrowser(t, ann.url())
	b.join(markup)
	ann.say("1", "2", "9")
	b.play("a2")
	b.do(chromedp.Reload())
	b.play("b2")

	// A hidden tab gives up its stream, and takes it again when shown.
	ann.see(`(?s)plays 5.*o \| 6.*8 \| x`)
	for _, hidden := range []bool{true, false} {
		b.holds(fmt.Sprintf(`Object.defineProperty(document, "hidden", {value: %v, configurable: true}).dispatchEvent(new Event("visibilitychange"))`, hidden))
		ann.see(`(?s)8 \| x.*` + map[bool]string{true: "has left", false: "is back"}[hidden])
	}
	b.play("c2")
	ann.wins(markup)
}

func TestBrowserAtOneDevice(t *testing.T) {
	t.Parallel()
	home := start(t, t.TempDir(), "serve", anyPort).url()
	b := openBrowser(t, home)
	b.click("#share")
	b.click("#play")
	for cell := range strings.FieldsSeq("a1 a2 b1 b2 c1") {
		b.play(cell)
	}
	b.see("Player 1 wins!")

	b.click("#home")
	b.click("#computer")
	b.click("#play")
	b.play("b2")
	b.see("Computer (medium) played")
	b.click("#takeback")
	b.holds(`!document.querySelector(".cell .mark")`)
}
