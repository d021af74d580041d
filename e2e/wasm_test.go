package e2e

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// passingTest runs one test of one of our packages, and returns its log. With wasm it runs under node.
func passingTest(t *testing.T, wasm bool, pkg, name string, flags ...string) string {
	t.Helper()
	test := exec.CommandContext(t.Context(), "go", "test", "-v", "-vet=off", "-timeout=0", "-run", name+"$")
	if wasm {
		node := tool(t, "node")
		root, err := exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output()
		if err != nil {
			t.Fatal(err)
		}
		runner := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec_node.js")
		test.Args = append(test.Args, "-exec", "'"+node+"' '"+runner+"'")
		test.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	}
	test.Args = slices.Concat(test.Args, []string{module + pkg}, flags)
	out, err := test.CombinedOutput()
	if err != nil || !strings.Contains(string(out), "--- PASS: "+name) {
		t.Fatalf("%v:\n%s", err, out)
	}
	return string(out)
}

// The lobby must need nothing that a browser lacks.
func TestTheLobbyAsWebAssembly(t *testing.T) {
	t.Parallel()
	passingTest(t, true, "internal/online/lobby", "TestAGameAHintAReviewAndALesson")
}

var days = flag.String("days", "2", "how many dailies to compare with WebAssembly's; 366 for a year")

func TestDailiesAreTheSameInWebAssembly(t *testing.T) {
	t.Parallel()
	hashes := func(wasm bool) []string {
		log := passingTest(t, wasm, "internal/learn/puzzle", "TestDailies", "-days", *days)
		return regexp.MustCompile(`dailies of .*`).FindAllString(log, -1)
	}
	if wasm, native := hashes(true), hashes(false); len(native) == 0 || !slices.Equal(wasm, native) {
		t.Errorf("natively %q, and in WebAssembly %q", native, wasm)
	}
}
