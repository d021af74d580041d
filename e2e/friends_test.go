//go:build unix

package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// This file has the two kinds of device that play through a relay.

// A friend is a person with a device.
type friend interface {
	invite() (link string)
	join(link string)
	move(tile int) // once it is their turn, and without waiting for it to be sent
	proposeVanishing()
	agree()
	see(text string)
	seeSent()
	leave()
	comeBack()
}

type phoneFriend struct {
	*browser
	name, site, link string
}

func newPhoneFriend(t *testing.T, name string, _ *ntfy, site string) friend {
	b := openBrowser(t, "about:blank")
	b.do(chromedp.EmulateViewport(360, 640))
	return &phoneFriend{browser: b, name: name, site: site}
}

func (p *phoneFriend) invite() string {
	p.do(chromedp.Navigate(p.site))
	p.link = p.browser.invite(p.name)
	p.see("carries the moves")
	return p.link
}

func (p *phoneFriend) join(link string) {
	p.link = link
	p.comeBack()
	p.see("carries the moves")
	p.browser.join(p.name)
}

func (p *phoneFriend) move(tile int) {
	cell := fmt.Sprintf("[data-cell=%c%d]", 'a'+(tile-1)%3, 1+(tile-1)/3)
	p.click(cell + "[aria-disabled=false]")
	p.placeOf(cell + " .mark")
}

func (p *phoneFriend) proposeVanishing() {
	p.click("#propose")
	p.answer("Vanishing")
	p.see("You have asked")
}

func (p *phoneFriend) agree() {
	p.click("#accept")
	p.holds(`document.querySelector("#accept").hidden`)
}

func (p *phoneFriend) seeSent()  { p.see("Sent.") }
func (p *phoneFriend) leave()    { p.do(chromedp.Navigate("about:blank")) }
func (p *phoneFriend) comeBack() { p.do(chromedp.Navigate(p.link)) }

type terminalFriend struct {
	*terminal
	t          *testing.T
	name, home string
	hosting    []string
	link       string
}

func newTerminalFriend(t *testing.T, name string, relay *ntfy, site string) friend {
	return &terminalFriend{t: t, name: name, home: t.TempDir(), hosting: []string{"--relay", relay.url, "--site", site}}
}

func (f *terminalFriend) run(args ...string) {
	f.terminal = openTerminal(f.t, 240, 200, command(f.t, f.home, append(args, "--plain", "-x", f.name)...))
	f.see("carries the moves")
}

func (f *terminalFriend) invite() string {
	f.run(append([]string{"host"}, f.hosting...)...)
	f.see("tictactoe join ")
	f.link = regexp.MustCompile(`http://\S+`).FindString(f.text())
	return f.link
}

func (f *terminalFriend) join(link string) {
	f.link = link
	f.comeBack()
}

// await waits until the last thing that is said matches a pattern.
func (f *terminalFriend) await(pattern string) {
	f.t.Helper()
	eventually(f.t, func() error {
		if said := strings.TrimSpace(f.text()); !regexp.MustCompile(pattern + "$").MatchString(said) {
			return fmt.Errorf("%s does not end with %q:\n%s", f.name, pattern, said)
		}
		return nil
	})
}

// answer answers a prompt, and waits until that has been taken in.
func (f *terminalFriend) answer(prompt, line string) {
	f.t.Helper()
	f.await(prompt)
	f.press(line + "\r")
	f.await("(?s)" + prompt + " " + line + `\s.+`)
}

func (f *terminalFriend) move(tile int)     { f.answer("select a tile[^:]*:", fmt.Sprint(tile)) }
func (f *terminalFriend) proposeVanishing() { f.answer(`\(y/n\)`, "rematch vanishing") }
func (f *terminalFriend) agree()            { f.answer(`Play that, with the marks swapped\? \(y/n\)`, "y") }
func (f *terminalFriend) seeSent()          { f.await(`Sent\.(\s+Play again.*)?`) }
func (f *terminalFriend) comeBack()         { f.run("join", f.link) }

func (f *terminalFriend) see(text string) {
	f.t.Helper()
	f.terminal.see(text)
}

func (f *terminalFriend) leave() {
	f.press("quit\r")
	f.exits(0)
}
