package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A target is a way to compile our packages, and to run the result here. The zero one is the usual.
type target struct {
	env    []string
	runner []string // what goes before a program's name
}

// withVectors returns some settings, and those with which the site and the Arm releases are built.
func withVectors(t testing.TB, env ...string) []string {
	t.Helper()
	settings, err := os.ReadFile("../cmd/internal/gotool/vectors.env")
	if err != nil {
		t.Fatal(err)
	}
	return append(env, strings.Fields(string(settings))...)
}

func portable() target {
	return target{env: []string{"GOFLAGS=" + os.Getenv("GOFLAGS") + " -tags=purego"}}
}

func webAssembly(t testing.TB) target {
	t.Helper()
	node := tool(t, "node")
	b := target{env: withVectors(t, "GOOS=js", "GOARCH=wasm")}
	b.runner = []string{node, b.wasmScript(t, "wasm_exec_node.js")}
	return b
}

func arm(t testing.TB) target {
	t.Helper()
	return target{runner: []string{tool(t, "qemu-aarch64")}, env: withVectors(t, "GOOS=linux", "GOARCH=arm64")}
}

// run runs the go command, which must succeed, and returns its output.
func (b target) run(t testing.TB, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Env = slices.Concat(os.Environ(), b.env)
	var complaints strings.Builder
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v:\n%s%s", err, out, &complaints)
	}
	return string(out)
}

// wasmScript returns the path of one of Go's own scripts for WebAssembly.
func (b target) wasmScript(t testing.TB, name string) string {
	t.Helper()
	return filepath.Join(strings.TrimSpace(b.run(t, "env", "GOROOT")), "lib", "wasm", name)
}

// passingTest runs one test of one of our packages, and returns its log.
func (b target) passingTest(t *testing.T, pkg, name string, flags ...string) string {
	t.Helper()
	args := []string{"test", "-v", "-vet=off", "-timeout=0", "-run", name + "$"}
	if b.runner != nil {
		args = append(args, "-exec", "'"+strings.Join(b.runner, "' '")+"'")
	}
	log := b.run(t, slices.Concat(args, []string{module + pkg}, flags)...)
	if !strings.Contains(log, "--- PASS: "+name) {
		t.Fatalf("%s did not run:\n%s", name, log)
	}
	return log
}

func TestEveryBuildEvaluatesAlike(t *testing.T) {
	t.Parallel()
	for name, newTarget := range map[string]func(testing.TB) target{"wasm": webAssembly, "arm64": arm} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			log := newTarget(t).passingTest(t, "engine/internal/network", "TestEveryPathKeepsToTheDefinition")
			if !strings.Contains(log, "vectors, ") || !strings.Contains(log, "packed, ") {
				t.Errorf("a path was not tried:\n%s", log)
			}
		})
	}
}
