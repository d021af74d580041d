package e2e

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers is the architecture, from the bottom up. A package may import those of the lines above its own, and
// none beside it. A name that ends in a slash stands for all below that folder, which may import each other.
var layers = [][]string{
	{"internal/sgf"},
	{"game", "internal/text"},
	{"internal/play/archive"},
	{"engine/internal/", "internal/show/words", "internal/play/setup", "internal/play/paste", "internal/play/store"},
	{"engine"},
	{"internal/learn/rating"},
	{"internal/play/match", "internal/learn/coach", "internal/learn/puzzle"},
	{"internal/show/scene", "internal/online/wire", "internal/online/page", "internal/online/pool"},
	{"internal/online/relay"},
	{"internal/learn/tutor", "internal/learn/study", "internal/show/svg", "internal/term/draw"},
	{"internal/online/lobby", "internal/online/client", "internal/term/plain", "internal/term/tui", "internal/bots/"},
	{"internal/online/server"},
	{"internal/cli"},
	{"cmd/", "e2e"},
}

// barred lists what some packages may not import although it lies below them, directly or through others of ours.
var barred = map[string][]string{
	"game":                  {"os", "net", "internal/text"},
	"engine":                {"os", "net", "internal/text", "internal/play/", "internal/show/"},
	"internal/online/lobby": {"os", "net", "net/http", "path/filepath", "internal/play/store", "internal/term/"},
	"internal/term/plain":   {"internal/online/", "internal/play/store"},
	"internal/term/tui":     {"internal/online/", "internal/play/store"},
}

// covers reports whether a name in the tables above stands for a package.
func covers(name, pkg string) bool {
	return name == pkg || strings.HasSuffix(name, "/") && strings.HasPrefix(pkg+"/", name)
}

// place returns the index of a package's layer and its name there, or -1.
func place(pkg string) (layer int, name string) {
	for layer, names := range layers {
		for _, name := range names {
			if covers(name, pkg) {
				return layer, name
			}
		}
	}
	return -1, ""
}

// importGraph returns what each of our packages imports. Ours are named without the module.
func importGraph(t *testing.T) map[string][]string {
	list := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...")
	list.Stderr = os.Stderr
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	graph := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(out), module, "")) {
		paths := strings.Fields(line)
		graph[paths[0]] = paths[1:]
	}
	return graph
}

func TestImportsGoDownTheLayers(t *testing.T) {
	t.Parallel()
	graph := importGraph(t)
	for pkg, imports := range graph {
		layer, name := place(pkg)
		if layer < 0 {
			t.Errorf("%s has no place in the architecture", pkg)
		}
		for _, imported := range imports {
			_, ours := graph[imported]
			if itsLayer, itsName := place(imported); ours && itsLayer >= layer && itsName != name {
				t.Errorf("%s must not import %s", pkg, imported)
			}
		}
	}
}

func TestNoPackageReachesWhatIsBarredToIt(t *testing.T) {
	t.Parallel()
	graph := importGraph(t)
	for pkg, names := range barred {
		reached := []string{pkg}
		for i := 0; i < len(reached); i++ {
			for _, imported := range graph[reached[i]] {
				if slices.ContainsFunc(names, func(name string) bool { return covers(name, imported) }) {
					t.Errorf("%s must not reach %s, which %s imports", pkg, imported, reached[i])
				}
				if !slices.Contains(reached, imported) {
					reached = append(reached, imported)
				}
			}
		}
	}
}
