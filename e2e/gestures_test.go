package e2e

import (
	"fmt"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// This file does on the page what a player does.

// touch is click with a finger, which on some boards only aims.
func (b *browser) touch(selector string) {
	b.t.Helper()
	b.placeOf(selector)
	b.holds(fmt.Sprintf(`(element => {
		element.dispatchEvent(new PointerEvent("pointerdown", {pointerType: "touch"}));
		element.click();
		return true;
	})(document.querySelector(%q))`, selector))
}

// start begins a game from home by its tile, after tapping some choices.
func (b *browser) start(game string, choices ...string) {
	b.t.Helper()
	for _, choice := range append(choices, fmt.Sprintf("[data-game=%q]", game)) {
		b.click(choice)
	}
	b.placeOf(".cell")
}

// invite opens a room from home, under a name.
func (b *browser) invite(name string) (link string) {
	b.t.Helper()
	b.click("#friend")
	b.click(`[data-game="3x3"]`)
	b.join(name)
	b.placeOf("#link")
	return evaluate[string](b, `document.querySelector("#link").value`)
}

// fill puts a value into a field, as typing or choosing does.
func (b *browser) fill(selector, value string) {
	b.t.Helper()
	b.placeOf(selector)
	b.holds(fmt.Sprintf(`Object.assign(document.querySelector(%q), {value: %q})
		.dispatchEvent(new Event("input", {bubbles: true}))`, selector, value))
}

// answer taps the button of the dialog that has a label.
func (b *browser) answer(label string) {
	b.t.Helper()
	const mark = `([...document.querySelectorAll("dialog[open] button")]
		.find(button => button.textContent === %q) ?? {}).id = "wanted"`
	b.holds(fmt.Sprintf("("+mark+`, document.querySelector("dialog[open] #wanted"))`, label))
	b.click("#wanted")
}

// count waits until so many elements match a selector.
func (b *browser) count(selector string, want int) {
	b.t.Helper()
	b.holds(fmt.Sprintf("document.querySelectorAll(%q).length === %d", selector, want))
}

// open goes to a screen of the page, as a link within it does.
func (b *browser) open(address string) {
	b.t.Helper()
	b.holds(fmt.Sprintf(`document.querySelector("main") && (location.hash = %q)`, address))
}

func (b *browser) reload() {
	b.t.Helper()
	b.do(chromedp.Reload())
}

// play makes some moves, which are parted by spaces.
func (b *browser) play(cells string) {
	b.t.Helper()
	for cell := range strings.FieldsSeq(cells) {
		b.click(fmt.Sprintf(`[data-cell=%s][aria-disabled=false]`, cell))
		b.holds(fmt.Sprintf(`document.querySelector("[data-cell=%s]:not(.pending) .mark")`, cell))
	}
}

func (b *browser) join(name string) {
	b.t.Helper()
	b.click("#name")
	b.do(chromedp.KeyEvent(name + kb.Enter))
}
