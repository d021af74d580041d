package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func openHome(t *testing.T, width int) *browser {
	t.Helper()
	b := openBrowser(t, start(t, t.TempDir(), "serve", anyPort).url())
	b.do(chromedp.EmulateViewport(int64(width), 740))
	return b
}

// doubleTap taps an element, and then whatever has taken its place. The page's clock stands still
// in between, so that a busy machine cannot turn it into two taps.
func (b *browser) doubleTap(selector, changed string) {
	b.t.Helper()
	b.placeOf(selector)
	b.holds("(window.clock ??= Date.now, Date.now = (now => () => now)(Date.now() + 1000))")
	b.click(selector)
	b.holds(changed)
	b.do(chromedp.MouseClickXY(b.lastPlace[0], b.lastPlace[1]))
	b.holds("Date.now = () => clock() + 60_000")
}

func TestTheHomeIsAPlaceToComeBackTo(t *testing.T) {
	t.Parallel()
	b := openHome(t, 360)
	b.start(`[value^=Vanishing]`, "[value=easy]", "#mark-o")
	b.see("Computer (easy) played")
	game := b.link()
	b.click("#logo")
	b.see("Play Vanishing, easy")
	b.holds(`document.querySelector("#mark-o").checked && document.querySelectorAll(".preset svg.thumb").length > 4`)
	b.click("#games a")
	b.see("Computer (easy) played")

	// The seat is the same under the machine's other name, and with a final slash.
	b.do(chromedp.Navigate(strings.Replace(game, "127.0.0.1", "localhost", 1) + "/"))
	b.click("#hint")
	b.holds(`document.querySelector(".cell.better")`)
}

func TestAWrongSizeSaysWhatWouldDo(t *testing.T) {
	t.Parallel()
	b := openHome(t, 360)
	b.click("#own")
	b.click("#width")
	b.do(chromedp.KeyEvent(kb.End + "0"))
	b.click("#play")
	b.holds(`(p => /3.*20/.test(p.innerText) && p.getBoundingClientRect().bottom < innerHeight)(document.querySelector("#size-problem"))`)

	b.holds(`[document.querySelector("#width").value = 5, document.querySelector("#height").value = 20]`)
	b.start()
	b.holds(`document.querySelectorAll(".cell").length === 100 && document.querySelector(".cell").offsetWidth >= 28`)
}

func TestADoubleTapDoesOneThing(t *testing.T) {
	t.Parallel()
	b := openHome(t, 360)
	b.start("#share")
	b.play("a1")
	b.play("a2")
	b.doubleTap("#takeback", `document.querySelectorAll(".cell .mark").length === 1`)
	b.doubleTap("#resign", `document.querySelector("#yes").checkVisibility()`)
	b.click("#no")
	b.doubleTap("[data-cell=b2]", `document.querySelector("[data-cell=b2]:not(.pending) .mark")`)
	b.see("Player 1 is to move")
	b.holds(`document.querySelectorAll(".cell .mark").length === 2 && !document.querySelector("#problem").innerText`)
}

func TestNothingMovesAndNothingHarmlessIsAnError(t *testing.T) {
	t.Parallel()
	ann := start(t, t.TempDir(), "host", anyPort, "-x", "Ann with a very long name indeed")
	b := openBrowser(t, ann.url())
	b.do(chromedp.EmulateViewport(360, 740))
	b.join("Bob")
	b.placeOf("#resign")
	const places = `JSON.stringify(["#board", "#actions"].map(s => document.querySelector(s).getBoundingClientRect().top + scrollY))`
	before := evaluate[string](b, places)
	calm := func(text string) {
		t.Helper()
		b.see(text)
		b.holds(fmt.Sprintf(`%s === %q && document.querySelector("#goal").innerText && !document.querySelector("#problem").innerText`, places, before))
	}
	b.click("[data-cell=a1]")
	calm("not your turn")
	ann.say("5")
	calm("Your turn")
	b.play("a1")
	b.click("#takeback")
	b.click("#decline")
	calm("You have withdrawn")
	ann.say("undo")
	calm("asks to take back")
	ann.kill()
	calm("The connection is lost")
}

func TestLookingBackOnThePage(t *testing.T) {
	t.Parallel()
	b := openHome(t, 768)
	b.start("#share")
	for cell := range strings.FieldsSeq("a1 a2 b1 b2 c1") {
		b.play(cell)
	}
	b.holds(`document.querySelector(".strokes line")`)
	b.holds(`decodeURIComponent(document.querySelector("#record").href).includes("a1 a2 b1 b2 c1")`)
	b.click("#moves li:nth-child(3) button")
	b.see("Move 3 of 5")
	b.holds(`document.querySelectorAll(".cell .mark").length === 3`)
	b.back()
	b.holds(`document.querySelector("#coach").hidden && document.querySelectorAll(".cell .mark").length === 5`)
	b.click("#moves li:nth-child(3) button")
	b.click("#close")
	b.click("#review")
	b.see("The game turned at move 2")
	b.holds(`document.querySelector("#graph polyline")`)
	b.click("#follow")
	b.see("It could go on: 1 of")
	b.click("#retry")
	b.see("practice")
	b.holds(`document.querySelectorAll(".cell .mark").length === 1`)
	b.holds(`!history.state`)
	b.back()
	b.placeOf("#play")
}

func TestALessonOnThePageIsRemembered(t *testing.T) {
	t.Parallel()
	b := openHome(t, 360)
	b.click("#learn")
	b.click("#choices button:nth-child(5)")
	b.see("X opens in a corner")
	b.click("[data-cell=b1]")
	b.see("O has lost")
	for _, step := range [][2]string{{"#next", "Try again"}, {"[data-cell=b2]", "Right!"}, {"#next", "the centre"}, {"[data-cell=a1]", "Right!"}, {"#next", "edge"}, {"[data-cell=b2]", "Remember"}} {
		b.click(step[0])
		b.see(step[1])
	}
	b.do(chromedp.Reload())
	b.see("Remember")
	b.click("#list")
	b.see("Openings ✓")
	b.click("#choices button:nth-child(5)")
	b.see("X opens in a corner")
	b.back()
	b.see("Openings ✓")
	b.back()
	b.placeOf("#play")
}

func TestAnExpiredGameLooksIt(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	server := start(t, home, "serve", anyPort)
	b := openBrowser(t, server.url())
	b.start()
	server.kill()
	b.see("The connection is lost")
	start(t, home, "serve", addressOf(server.url()), "--max-idle=1ms")
	b.see("This game has expired")
	b.holds(`!document.querySelector(".cell[aria-disabled=false]") && !localStorage.getItem("seat:" + location.pathname.slice(3))`)
	b.click("#home")
	b.placeOf("#play")
}

func TestEveryScreenIsAccessible(t *testing.T) {
	t.Parallel()
	b := openHome(t, 360)
	axe, err := os.ReadFile("../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		lacks(t, "axe-core (npm ci --prefix .ci)")
	}
	check := func(screen string) {
		t.Helper()
		b.holds("window.axe || (function () {" + string(axe) + "\n}.call(window), true)")
		for _, scheme := range []string{"light", "dark"} {
			b.emulate(scheme)
			b.holds(`(window.found = undefined, axe.run().then(r => window.found = r.violations.map(v => v.id + ": " + v.nodes.map(n => n.target))))`)
			b.holds("window.found")
			if found := evaluate[[]string](b, "found"); len(found) > 0 {
				t.Errorf("%s, %s: %q", screen, scheme, found)
			}
		}
	}
	home := b.link()
	b.start("#friend")
	b.placeOf("#link")
	check("inviting")
	b.holds("(localStorage.clear(), true)")
	b.do(chromedp.Reload())
	b.placeOf("#sit")
	check("invited")
	for _, game := range []string{"[value=Ultimate]", `[value^="3x3"]`} {
		b.do(chromedp.Navigate(home))
		b.start("#share", game)
		b.play("b2")
		check(game)
	}
	b.click("#resign")
	check("resigning")
	b.click("#yes")
	b.click("#review")
	b.holds(`document.querySelector("#graph polyline")`)
	check("review")
	b.do(chromedp.Navigate(home))
	b.click("#own")
	b.placeOf("#games a")
	check("home")
	for path, ready := range map[string]string{"learn": "#choices button", "learn?daily": ".cell", "g/none": "h1"} {
		b.do(chromedp.Navigate(home + path))
		b.placeOf(ready)
		check(path)
	}
}
