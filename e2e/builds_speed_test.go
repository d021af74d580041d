package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
)

// A timer runs the engine's BenchmarkSearch for one game, and returns what it printed.
type timer func(game string) string

func searchFlags(game string) []string {
	return []string{"-test.run=^$", "-test.bench=Search$/" + game, "-test.benchtime=2x"}
}

func engineTests(b *testing.B, of target) (path string) {
	path = filepath.Join(b.TempDir(), "engine.test")
	of.run(b, "test", "-c", "-vet=off", "-o", path, module+"engine")
	return path
}

func nativeTimer(b *testing.B, of target) timer {
	program := engineTests(b, of)
	return func(game string) string {
		out, err := exec.CommandContext(b.Context(), program, searchFlags(game)...).CombinedOutput()
		if err != nil {
			b.Fatalf("%v:\n%s", err, out)
		}
		return string(out)
	}
}

// timingPage has a function that runs a Go program in a worker, as the site does.
const timingPage = `<!doctype html><script>
	const worker = new Worker("/worker.js");
	const time = (...flags) => new Promise((done) => {
		worker.onmessage = ({data}) => done(data);
		worker.postMessage(flags);
	});
</script>`

const timingWorker = `importScripts("/wasm_exec.js");
	const compiled = WebAssembly.compileStreaming(fetch("/engine.wasm"));
	onmessage = async ({data}) => {
		const lines = [];
		console.log = (line) => lines.push(line);
		const go = new Go();
		go.argv.push(...data);
		await go.run(await WebAssembly.instantiate(await compiled, go.importObject));
		postMessage(lines.join("\n"));
	};`

func chromiumTimer(b *testing.B, of target) timer {
	mux := http.NewServeMux()
	files := map[string]string{"/engine.wasm": engineTests(b, of), "/wasm_exec.js": of.wasmScript(b, "wasm_exec.js")}
	for route, path := range files {
		mux.HandleFunc(route, func(w http.ResponseWriter, r *http.Request) {
			if route == "/engine.wasm" {
				w.Header().Set("Content-Type", "application/wasm")
			}
			http.ServeFile(w, r, path)
		})
	}
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, timingPage) })
	mux.HandleFunc("/worker.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = io.WriteString(w, timingWorker)
	})
	server := httptest.NewServer(mux)
	b.Cleanup(server.Close)
	return func(game string) string {
		tab, quit := openProfile(b, b.TempDir())
		defer quit()
		tab.do(chromedp.Navigate(server.URL))
		flags := searchFlags(game)
		return await[string](tab, fmt.Sprintf("await time(%q, %q, %q)", flags[0], flags[1], flags[2]))
	}
}

var searchFigures = regexp.MustCompile(`(\d+) nodes\s+([\d.]+) ns/node`)

// BenchmarkBuilds has each build search the same positions, in turns. It gives each one's best time as a ratio to that
// of the usual build, which has AVX2 where the processor does.
func BenchmarkBuilds(b *testing.B) {
	timers := map[string]timer{
		"usual":         nativeTimer(b, target{}),
		"portable":      nativeTimer(b, portable()),
		"wasm":          chromiumTimer(b, target{env: withVectors(b, "GOOS=js", "GOARCH=wasm")}),
		"wasm-portable": chromiumTimer(b, target{env: []string{"GOOS=js", "GOARCH=wasm"}}),
	}
	for _, game := range []string{"15x15", "Ultimate"} {
		b.Run(game, func(b *testing.B) {
			times, nodes := map[string][]float64{}, map[string]bool{}
			for b.Loop() {
				for name, run := range timers {
					out := run(game)
					figures := searchFigures.FindStringSubmatch(out)
					if figures == nil {
						b.Fatalf("%s printed:\n%s", name, out)
					}
					nanoseconds, _ := strconv.ParseFloat(figures[2], 64)
					times[name] = append(times[name], nanoseconds)
					nodes[figures[1]] = true
				}
			}
			if len(nodes) != 1 {
				b.Errorf("the builds searched different numbers of positions: %v", nodes)
			}
			usual := slices.Min(times["usual"])
			b.ReportMetric(usual, "ns/node")
			delete(times, "usual")
			for name, own := range times {
				b.ReportMetric(slices.Min(own)/usual, name+"-ratio")
			}
		})
	}
}
