package gotool

import (
	"strings"
	"testing"
)

func TestEachPlatformCarriesTheLicencesOfWhatItContains(t *testing.T) {
	for system, onlyWindows := range map[string]bool{"linux": false, "windows": true} {
		text, err := Licences([]string{"GOOS=" + system}, "tictactoe.example/ttt.git/cmd/tictactoe")
		if err != nil {
			t.Fatal(err)
		}
		for part, want := range map[string]bool{
			"The Go standard library": true, "\ngithub.com/spf13/cobra v": true, "Apache License": true,
			"/mousetrap v": onlyWindows, "chromedp": false,
		} {
			if strings.Contains(string(text), part) != want {
				t.Errorf("%s: has %q: %v", system, part, !want)
			}
		}
	}
	if _, err := licencesIn(t.TempDir()); err == nil {
		t.Error("a module with no licence passed")
	}
}
