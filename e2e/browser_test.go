package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const markup = "<img src=x onerror=alert(1)>"

func TestBrowserAgainstBrowser(t *testing.T) {
	t.Parallel()
	ann := openBrowser(t, start(t, t.TempDir(), "serve", anyPort).url())
	link := ann.invite(markup)
	ann.allowCopying()
	ann.click("#copy")
	ann.see("Copied")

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
	bob.see("The game turned at move 2, O 4. Mistake.")
	bob.click("#close")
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

	// A hidden tab gives up its stream, but has not left.
	ann.see(`(?s)plays 5.*o \| 6.*8 \| x`)
	b.hide(true)
	b.holds(`performance.getEntriesByType("resource").filter(e => e.name.endsWith("?after=-1")).length > 1`)
	if _, since, _ := strings.Cut(ann.see(`(?s).+`), "8 | x"); strings.Contains(since, "has left") {
		t.Error(since)
	}
	b.hide(false)
	b.play("c2")
	ann.wins(markup)
}
