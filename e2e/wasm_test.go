package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The lobby must need nothing that a browser lacks.
func TestTheLobbyAsWebAssembly(t *testing.T) {
	t.Parallel()
	node := tool(t, "node")
	root, err := exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec_node.js")
	const name = "TestAGameAHintAReviewAndALesson"
	test := exec.CommandContext(t.Context(), "go", "test", "-v", "-vet=off", "-run", name,
		"-exec", "'"+node+"' '"+runner+"'", module+"internal/online/lobby")
	test.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := test.CombinedOutput()
	if err != nil || !strings.Contains(string(out), "--- PASS: "+name) {
		t.Errorf("%v:\n%s", err, out)
	}
}
