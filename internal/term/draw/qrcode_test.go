package draw

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func TestTheQuietZoneIsLightOnAnyTerminal(t *testing.T) {
	for _, tc := range []struct {
		light bool
		paper string
	}{
		{light: false, paper: "█"},
		{light: true, paper: " "},
	} {
		lines := QRCode("http://192.168.1.20:3333/g/3vq7kd2mxw5zr4nb6hya", tc.light)
		margin := strings.Repeat(tc.paper, 4)
		for i, line := range lines {
			line = ansi.Strip(line)
			blank := strings.Trim(line, tc.paper) == ""
			wantBlank := i < 2 || i >= len(lines)-2
			hasMargins := strings.HasPrefix(line, margin) && strings.HasSuffix(line, margin)
			if blank != wantBlank || !hasMargins {
				t.Errorf("light %v, line %d: %q", tc.light, i, line)
			}
		}
	}
}
