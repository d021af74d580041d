package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const marks = ".cell .mark"

// doubleTap taps an element, and then whatever has taken its place. The page's clock stands still in between, so that
// a busy machine cannot turn it into two taps.
func (b *browser) doubleTap(selector, changed string) {
	b.t.Helper()
	b.placeOf(selector)
	b.holds("(window.clock ??= Date.now, Date.now = (now => () => now)(Date.now() + 1000))")
	b.click(selector)
	b.holds(changed)
	at := b.taps[len(b.taps)-1].at
	b.do(chromedp.MouseClickXY(at[0], at[1]))
	b.holds("Date.now = () => clock() + 60_000")
}

func TestOneTapStartsAGameAndOneGoesOn(t *testing.T) {
	onEachBackEnd(t, func(_ *testing.T, b phone) {
		b.start("3x3")
		b.holds(`document.querySelector("#takeback").hidden`)
		b.play("b2")
		b.see("Computer (600) played")
		b.click("#logo")
		b.click("#go-on")
		b.count(marks, 2)
		b.click("#takeback")
		b.count(marks, 0)
		b.holds(`document.querySelector("#takeback").hidden`)
	})
}

func TestAGameOfYourOwn(t *testing.T) {
	onEachBackEnd(t, func(_ *testing.T, b phone) {
		b.click("[value=easy]")
		b.click("#own")
		b.fill("#preset", "own")
		for _, line := range []string{"0", "", "3.7", strings.Repeat("9", 30)} {
			b.fill("#line", line)
			b.holds(`!document.querySelector("#problem").innerText`)
			b.click("#play")
			b.see("The number in a row must be a whole number from 3 to 20.")
		}
		b.open("#/learn") // whatever the form holds
		b.see("1. Win")
		b.back()

		b.fill("#line", " 4 ")
		b.fill("#height", "20")
		b.click("#mark-o")
		b.click("#play")
		b.see("Computer (easy) played")
		b.count(".cell", 100)
		b.holds(`document.querySelector("#takeback").hidden`) // the computer's move is not ours to undo
	})
}

func TestADoubleTapDoesOneThing(t *testing.T) {
	onEachBackEnd(t, func(_ *testing.T, b phone) {
		b.start("3x3", "#share")
		b.play("a1 a2")
		b.doubleTap("#takeback", `document.querySelectorAll(".cell .mark").length === 1`)
		b.doubleTap("#resign", `document.querySelector("dialog").open`)
		b.answer("Keep playing")
		b.doubleTap("[data-cell=b2]", `document.querySelector("[data-cell=b2]:not(.pending) .mark")`)
		b.see("Player 1 is to move")
		b.count(marks, 2)
		b.holds(`!document.querySelector("#problem").innerText`)
	})
}

func TestADoubleTapIsNotRefusedOnceTheComputerHasReplied(t *testing.T) {
	onEachBackEnd(t, func(t *testing.T, b phone) {
		b.start("3x3", "[value=easy]")
		b.placeOf("[data-cell=b2]")
		evaluate[bool](b.browser, `window.heard = 0,
			document.querySelector("#board").addEventListener("click", () => heard++), true`)
		b.doubleTap("[data-cell=b2]", `document.querySelectorAll(".cell .mark").length === 2`)
		if heard := evaluate[int](b.browser, "heard"); heard != 1 {
			t.Errorf("the board heard %d taps, want 1", heard)
		}
	})
}

func TestAReviewOfASoundGameSaysSo(t *testing.T) {
	onEachBackEnd(t, func(_ *testing.T, b phone) {
		b.start("3x3", "#share")
		b.play("a1 b2 c3 b1 b3 a3 c1 c2 a2")
		b.see("1 drawn")
		b.click("#review")
		b.holds(`document.querySelector("#title").innerText === "The start"`)
		b.see("no costly move")
		b.click("#close")
		b.see("1 drawn")
	})
}

func TestEitherOfTwoCanResign(t *testing.T) {
	onEachBackEnd(t, func(_ *testing.T, b phone) {
		b.start("3x3", "#share")
		b.play("b2")
		b.click("#resign")
		b.answer("Player 1 resigns") // although it is the other's turn
		b.see("Player 1 resigns, so Player 2 wins!")
		b.holds(`document.querySelector("#score-o").innerText === "1"`)
	})
}

func TestAHintDisarmsTheAim(t *testing.T) {
	onEachBackEnd(t, func(_ *testing.T, b phone) {
		b.start("15x15", "#share")
		b.touch("[data-cell=a1]")
		b.see("Tap again to play a1")
		b.click("#hint")
		b.count(".cell.better", 1)
		b.count(".cell.aimed", 0)
		b.touch("[data-cell=a1]")
		b.see("Tap again to play a1")
		b.count(marks, 0)
	})
}

func TestLookingBackOnThePage(t *testing.T) {
	onEachBackEnd(t, func(_ *testing.T, b phone) {
		b.start("3x3", "#share")
		b.play("a1 a2 b1 b2 c1")
		b.count(".strokes line", 1)
		b.click("#review")
		b.see("The game turned at move 2")
		b.count("#graph polyline", 1)
		b.click(".cell.better")
		b.see("Variation, move 2")
		b.click("#moves .other")
		b.see("Move 2 of 5")
		b.click("#moves li:nth-child(3) button")
		b.see("Move 3 of 5")
		b.count(marks, 3)
		b.back()
		b.holds(`document.querySelector("#coach").hidden`)
		b.count(marks, 5)
		b.click("#review")
		b.see("or 5")
		b.reload()
		b.see("The game turned at move 2")
		b.click("#close")
		b.count(marks, 5)
		b.back()
		b.placeOf("#own")
	})
}

func TestTwoTabsShareAGame(t *testing.T) {
	onEachBackEnd(t, func(_ *testing.T, b phone) {
		b.start("3x3", "#share")
		b.play("a1")
		other := b.newTab(b.link())
		other.play("b2")
		b.count(marks, 2)

		// A tab that has missed a move changes nothing, and says so.
		b.beforeEachPage("BroadcastChannel.prototype.addEventListener = () => {}")
		b.reload()
		b.count(marks, 2)
		other.play("c3")
		b.click("[data-cell=a3]")
		b.see("This has moved on in another tab")
		b.count("[data-cell=c3] .mark, [data-cell=a3] .mark", 1)
		b.count(marks, 3)
	})
}

func TestNothingMovesAndNothingHarmlessIsAnError(t *testing.T) {
	t.Parallel()
	ann := start(t, t.TempDir(), "host", anyPort, "-x", "Ann with a very long name indeed")
	b := openBrowser(t, ann.url())
	b.do(chromedp.EmulateViewport(360, 640))
	b.join("Bob")
	b.placeOf("#resign")
	const places = `JSON.stringify(["#board", "#actions"].map(s => document.querySelector(s).getBoundingClientRect()))`
	before := evaluate[string](b, places)
	calm := func(text string) {
		t.Helper()
		b.see(text)
		b.holds(fmt.Sprintf(`%s === %q && !document.querySelector("#problem").innerText`, places, before))
	}
	b.click("[data-cell=a1]")
	calm("not your turn")
	ann.say("5")
	calm("Your turn")
	b.holds(`document.querySelector("#takeback").hidden`) // he has no move to take back
	b.play("a1")
	b.click("#takeback")
	b.click("#decline")
	calm("You have withdrawn")

	// A finger that is on its way to Take back does not come down on Agree.
	b.placeOf("#takeback")
	b.holds(`window.was = document.querySelector("#takeback").getBoundingClientRect()`)
	ann.say("undo")
	calm("asks to take back")
	b.holds(`document.querySelector("#accept").getBoundingClientRect().bottom <= was.top`)
	ann.kill()
	calm("The connection is lost")
}

func TestASeatIsTheSameUnderEitherNameOfThisMachine(t *testing.T) {
	t.Parallel()
	b := openPhone(t, serveThePage)
	link := b.invite("Ann")
	b.do(chromedp.Navigate(strings.Replace(link, "127.0.0.1", "localhost", 1) + "/"))
	b.placeOf("#copy")
}

func TestASecondTabLearnsOfTheSeatThatTheFirstTook(t *testing.T) {
	t.Parallel()
	ann := start(t, t.TempDir(), "host", anyPort, "-x", "Ann")
	first := openBrowser(t, ann.url())
	second := first.newTab(ann.url())
	second.placeOf("#sit")
	first.join("Bob")
	ann.say("5")
	second.play("a1")
	ann.see("Bob plays 1")
}
