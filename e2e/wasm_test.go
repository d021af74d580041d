package e2e

import (
	"flag"
	"regexp"
	"slices"
	"testing"
)

// The lobby must need nothing that a browser lacks.
func TestTheLobbyAsWebAssembly(t *testing.T) {
	t.Parallel()
	webAssembly(t).passingTest(t, "internal/online/lobby", "TestAGameAHintAReviewAndALesson")
}

var days = flag.String("days", "2", "how many dailies to compare with WebAssembly's; 366 for a year")

func TestDailiesAreTheSameInWebAssembly(t *testing.T) {
	t.Parallel()
	hashes := func(b target) []string {
		log := b.passingTest(t, "internal/learn/puzzle", "TestDailies", "-days", *days)
		return regexp.MustCompile(`dailies of .*`).FindAllString(log, -1)
	}
	if wasm, native := hashes(webAssembly(t)), hashes(target{}); len(native) == 0 || !slices.Equal(wasm, native) {
		t.Errorf("natively %q, and in WebAssembly %q", native, wasm)
	}
}
