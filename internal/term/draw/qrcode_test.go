package draw

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func TestTheQuietZoneIsLightOnAnyTerminal(t *testing.T) {
	for light, paper := range map[bool]string{false: "█", true: " "} {
		lines := QRCode("http://192.168.1.20:3333/g/3vq7kd2mxw5zr4nb6hya", light)
		margin := strings.Repeat(paper, 4)
		for i, line := range lines {
			line = ansi.Strip(line)
			if blank := strings.Trim(line, paper) == ""; blank != (i < 2 || i >= len(lines)-2) || !strings.HasPrefix(line, margin) || !strings.HasSuffix(line, margin) {
				t.Errorf("light %v, line %d: %q", light, i, line)
			}
		}
	}
}
