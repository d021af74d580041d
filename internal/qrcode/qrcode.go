// Package qrcode draws a link for a phone's camera.
package qrcode

import (
	"strings"

	"rsc.io/qr"
)

const quietZone = 2

// Lines returns the QR code of a link in half blocks, two rows of it to a line, or nil if
// the link is too long for one.
//
// The light parts are the ink, in white on black. Where colours are taken out, that is still
// right on a dark terminal, and a negative on a light one, which phones read too.
func Lines(link string) []string {
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return nil
	}
	blocks := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	var lines []string
	for y := -quietZone; y < code.Size+quietZone; y += 2 {
		var line strings.Builder
		for x := -quietZone; x < code.Size+quietZone; x++ {
			line.WriteString(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		lines = append(lines, "\x1b[38;5;231;48;5;16m"+line.String()+"\x1b[m")
	}
	return lines
}
