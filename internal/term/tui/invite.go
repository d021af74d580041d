package tui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/term/draw"
)

// invitation stands in for the board until a friend has joined. The link is never cut; the
// QR code is left out where it does not fit.
func (p *play) invitation(window size) string {
	link := strings.Split(ansi.Hardwrap(p.seen.Link, window.width, false), "\n")
	for i, line := range link {
		link[i] = strong.on(line)
	}
	lines := slices.Concat([]string{scene.SendLink}, link)
	status := wrap(strings.TrimSpace(p.scene.Status+" "+cmp.Or(p.message, p.scene.Situation, p.notice)), window.width)
	code := draw.QRCode(p.seen.Link, p.Light)
	switch {
	case p.ASCII || code == nil:
	case window.holds(size{ansi.StringWidth(code[0]), len(lines) + len(code) + 2}):
		lines = append(lines, code...)
		status = p.look.fill(status, size{window.width, min(len(status), window.height-len(lines)-1)})
	default:
		lines = append(lines, "", quiet.on("A taller window shows a QR code."), "")
	}
	content, _ := page(window, centred(window.width, append(lines, status...)...), []binding{{"q", "quit"}})
	return content
}
