package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// These tests visit every screen of the page in each of its states, with the longest names.

var (
	longAnn = "Ann" + strings.Repeat("W", 37)
	longBob = "Bob the Magnificent of Upper Nether Wold"
)

// inspect checks the screen as it is: its layout at each size of a small phone, and what axe-core finds in it.
func (b *browser) inspect(state string) {
	b.t.Helper()
	axe, err := os.ReadFile("../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		lacks(b.t, "axe-core (npm ci --prefix .ci)")
	}
	if !evaluate[bool](b, "Boolean(window.axe)") {
		evaluate[bool](b, string(axe)+"\n;"+readText(b.t, "testdata/layout.js")+"true")
	}
	const afterLayout = "await new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))"
	for _, size := range [][2]int64{{640, 360}, {320, 568}, {360, 640}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		measure := func() []string { return await[[]string](b, "("+afterLayout+", layoutFaults())") }
		// Words that came within the last frame are fitted only as it is painted, so a fault must last.
		if faults := measure(); len(faults) > 0 && len(measure()) > 0 {
			b.t.Errorf("%s, at %v: %q", state, size, faults)
		}
	}
	const violations = `(await axe.run(%s)).violations.map(v => v.id + ": " + v.nodes.map(n => n.target))`
	for _, look := range [][2]string{{"dark", `{runOnly: ["color-contrast"]}`}, {"light", ""}} {
		b.emulate(look[0])
		if found := await[[]string](b, fmt.Sprintf(violations, look[1])); len(found) > 0 {
			b.t.Errorf("%s, %s: %q", state, look[0], found)
		}
	}
}

// at waits for some text, and then inspects the screen.
func (b *browser) at(text string) {
	b.t.Helper()
	b.see(text)
	b.inspect(text)
}

func openForInspection(t *testing.T, url string) *browser {
	t.Helper()
	t.Parallel()
	b := openBrowser(t, url)
	b.emulate("light")
	return b
}

func TestTheScreensOfOneDevice(t *testing.T) {
	server := start(t, t.TempDir(), "serve", anyPort)
	b := openForInspection(t, server.url())
	b.at("Progress")
	b.click("#share")
	b.click("#own")
	b.fill("#name", longAnn+"!")
	b.fill("#other", longBob)
	b.click("#play")
	b.at("A name has at most 40")
	b.fill("#name", longAnn)
	b.click("#misere")
	b.click("#play")
	b.play("a1 a2 b1 b2")
	b.click("#hint")
	b.at("Play ")
	b.click("#more")
	b.at("How to play")
	b.answer("How to play")
	b.at("Take turns")
	b.answer("Close")
	b.click("#resign")
	b.at("Who gives up?")
	b.answer("Keep playing")
	b.play("c1")
	b.at("made a line, so")
	b.click("#review")
	b.at("The game turned")

	b.open("#/")
	b.start("Ultimate")
	b.touch("[data-cell=e5]")
	b.at("Tap again")
	b.open("#/")
	b.start("Vanishing")
	b.play("a1 b1 c1 a2 c2 a3")
	b.at("vanishes with this move")
	b.click("#draw")
	b.at("Do you both agree")
	b.open("#/")
	b.start("15x15")
	for i := range 12 {
		b.play(fmt.Sprintf("%c%d", 'a'+i, 1+i*4%15))
	}
	b.click("#hint")
	b.at("Why?")
	b.click(".why")
	b.at("Expected:")
	b.click("#resign")
	b.answer(longBob + " resigns")
	b.click("#review")
	b.count("#moves button", 12)
	b.click("#moves li:last-child button")
	b.holds(`!document.body.innerText.includes("The coach is thinking")`)
	b.at("Move 12 of 12")

	b.open("#/games")
	b.upload(exportOf(t, 3))
	b.at("Games added")
	b.click(rows + " button")
	b.at("Download")
	b.answer("Delete")
	b.at("for good?")
	b.open("#/scores")
	b.at("Head to head")
	b.open("#/")
	b.click("#computer")
	b.start("4x4")
	b.click("#resign")
	b.answer("Yes, resign")
	b.at("Your first rating")
	b.open("#/progress")
	b.at("after 1 game")
	b.open("#/game/none")
	b.at("There is no game")
	b.open("#/")
	b.see("Go on")
	server.kill()
	b.click(`[data-game="3x3"]`)
	b.at("The server cannot be reached")
}

func TestTheScreensOfLessons(t *testing.T) {
	server := start(t, t.TempDir(), "serve", anyPort)
	b := openForInspection(t, server.url()+"/learn")
	b.at("1. Win")
	b.open("#/learn/ultimate")
	b.touch("[data-cell=f4]")
	b.at("Tap again to play f4")
	b.open("#/learn/exam")
	b.at("First you play O")
	b.click("#next")
	b.at("Question 1.")
	b.click("#answer")
	b.at("ask it again later")
	b.open("#/learn/defend")
	b.at("X made a fork")
	b.answerUntil("X could fork on two corners")
	b.at("two corners")
	b.answerUntil("Remember:")
	b.at("Remember:")
	b.open("#/daily")
	b.at("in which game?")
	b.click(`[data-game="15x15"]`)
	b.at("to play, and")
	b.click("#answer")
	b.at("Play it out")
	b.click("#next")
	b.at("Come back tomorrow")
	b.open("#/daily/3x3, 3 in a row")
	b.answerUntil("Streak")
	b.at("Share")
	b.open("#/learn/five")
	b.see("open three")
	server.kill()
	b.click("#answer")
	b.at("The server cannot be reached")
}

func TestTheScreensOfStudy(t *testing.T) {
	server := start(t, t.TempDir(), "serve", anyPort)
	b := openForInspection(t, server.url()+"/#/study")
	b.fill("#pasted", "(;SZ[15]PB["+longAnn+"];B[hh];W[ii]C[A long comment. It has another sentence.](;B[gi])(;B[aa]))")
	b.at("Paste a game")
	b.click("#open")
	b.at("0 mistakes")
	b.click("#later")
	b.click("#later")
	b.count("#lines button", 3)
	b.at("A long comment")
	b.click("#later")
	b.see("Move 3 of 3")
	b.count("#lines button", 3)
	b.click("#lines li:last-child button")
	b.see("Variation")
	b.click("#more")
	b.at("Promote this variation")
	b.answer("Close")
	b.click("#logo")
	b.at(longAnn)
	b.click("#arrange")
	b.at("X is to move")
}

func TestTheScreensOfALink(t *testing.T) {
	data := t.TempDir()
	server := start(t, data, "serve", anyPort)
	ann := openForInspection(t, server.url())
	link := ann.invite(longAnn)
	ann.at("Send this link")
	bob := openBrowser(t, link)
	bob.emulate("light")
	bob.at("invites you")
	bob.join(longBob)
	ann.play("b2")
	ann.click("#takeback")
	ann.at("You have asked")
	bob.at("asks to take back")
	watcher := openBrowser(t, link)
	watcher.emulate("light")
	ann.do(chromedp.Navigate("about:blank"))
	bob.at("has left")
	watcher.at("You are watching: a seat")
	bob.click("#decline")
	bob.click("#resign")
	bob.at("Give up this game?")
	bob.answer("Yes, resign")
	bob.click("#review")
	ann.do(chromedp.Navigate(link))
	ann.click("#rematch")
	bob.at("asks for a rematch")
	server.kill()
	ann.at("The connection is lost")
	start(t, data, "serve", addressOf(server.url()), "--max-idle=1ms")
	ann.at("This game has expired")
	watcher.at("This game has expired")
}

func TestTheScreensOfARelay(t *testing.T) {
	n := startNtfy(t)
	ann := openForInspection(t, n.publishSite())
	link := ann.invite(longAnn)
	ann.at("carries the moves")
	bob := openBrowser(t, link)
	bob.emulate("light")
	bob.at("invites you")
	bob.join(longBob)
	ann.play("b2")
	ann.at("Sent.")
	bob.click("#resign")
	bob.answer("Yes, resign")
	ann.click("#propose")
	ann.at("Vanishing")
	ann.answer("Ultimate")
	bob.at("Ultimate")
	n.process.kill()
	bob.click("#accept")
	bob.at("cannot be reached")
}
