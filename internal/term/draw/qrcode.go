package draw

import (
	"strings"

	"rsc.io/qr"
)

const quietZone = 4 // as the standard asks

// QRCode returns the QR code of a link in half blocks, two rows of it to a line, or nil if
// the link is too long for one.
//
// It sets black and white. Where colours are taken out, the ink is the terminal's own: so on a light
// terminal the dark parts are the ink, and on any other the light ones.
func QRCode(link string, light bool) []string {
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return nil
	}
	blocks := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	colours := "38;5;231;48;5;16"
	if light {
		colours = "38;5;16;48;5;231"
	}
	var lines []string
	for y := -quietZone; y < code.Size+quietZone; y += 2 {
		var line strings.Builder
		for x := -quietZone; x < code.Size+quietZone; x++ {
			line.WriteString(blocks[[2]bool{code.Black(x, y) != light, code.Black(x, y+1) != light}])
		}
		lines = append(lines, "\x1b["+colours+"m"+line.String()+"\x1b[m")
	}
	return lines
}
