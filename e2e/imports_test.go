package e2e

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

// mayImport is the architecture: what each package may import of the others, beside game.
var mayImport = map[string]string{
	"game":                    "",
	"engine":                  "budget core grid inarow ultimate vanishing",
	"engine/internal":         "budget core grid minimax network proof search",
	"internal/text":           "",
	"internal/qrcode":         "",
	"internal/setup":          "text",
	"internal/paste":          "text",
	"internal/store":          "",
	"internal/words":          "text",
	"internal/coach":          "engine text words",
	"internal/match":          "engine text words",
	"internal/scene":          "match words",
	"internal/sketch":         "scene words",
	"internal/puzzle":         "engine words",
	"internal/tutor":          "coach engine match puzzle scene text words",
	"internal/picture":        "coach match puzzle scene words",
	"internal/plain":          "coach match qrcode scene sketch text tutor words",
	"internal/tui":            "coach match qrcode scene setup sketch text tutor words",
	"internal/online/lan":     "",
	"internal/online/page":    "",
	"internal/online/wire":    "match setup words",
	"internal/online/server":  "coach engine match page puzzle tutor scene setup store wire words",
	"internal/online/client":  "match setup store text wire",
	"internal/bots":           "child codingame gomocup jsonline match text words",
	"internal/bots/child":     "text",
	"internal/bots/codingame": "match text",
	"internal/bots/jsonline":  "match setup text words",
	"internal/bots/arena":     "engine match",
	"internal/bots/audit":     "bots coach engine match scene sketch words",
	"internal/bots/gomocup":   "match text",
	"internal/cli":            "arena audit bots client coach codingame engine gomocup jsonline lan match paste picture plain puzzle tutor scene server setup sketch store text tui wire words",
	"cmd/tictactoe":           "cli",
	"cmd/release":             "cli",
	"e2e":                     "",
}

func TestImportDirections(t *testing.T) {
	t.Parallel()
	out, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		name := strings.TrimPrefix(paths[0], module)
		if strings.HasPrefix(name, "engine/internal/") {
			name = path.Dir(name)
		}
		allowed, listed := mayImport[name]
		if !listed {
			t.Errorf("%s has no place in the architecture", name)
		}
		public := name == "game" || strings.HasPrefix(name, "engine")
		for _, imported := range paths[1:] {
			ours, foreign := strings.HasPrefix(imported, module), strings.Contains(imported, ".")
			if ours && !slices.Contains(strings.Fields("game "+allowed), path.Base(imported)) ||
				public && !ours && (foreign || imported == "os" || imported == "net") {
				t.Errorf("%s must not import %s", name, imported)
			}
		}
	}
}
