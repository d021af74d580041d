package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"

	"tictactoe.example/ttt.git/cmd/internal/gotool"
)

const (
	worker = "tictactoe.example/ttt.git/cmd/worker"
	// engineFile is the worker's WebAssembly, gzipped here since a plain file server would not. Its name keeps a
	// cleverer server from saying so in a header, and the browser from unpacking it before the worker does.
	engineFile = "engine.bin"
)

// buildEngine returns the lobby as WebAssembly, the script of Go's own that runs it, and their licences.
func buildEngine() (files, error) {
	platform := gotool.Platform("js", "wasm")
	scratch, err := os.MkdirTemp("", "tictactoe-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program := filepath.Join(scratch, "worker.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", program, worker}
	compile := gotool.Command(platform, args...)
	if err := compile.Run(); err != nil {
		return nil, err
	}
	root, err := gotool.Root(platform)
	if err != nil {
		return nil, err
	}
	wasm, errWasm := os.ReadFile(program)
	runner, errRunner := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	licences, errLicences := gotool.Licences(platform, worker)
	built := files{engineFile: gzipped(wasm), "wasm_exec.js": runner, "THIRD-PARTY-LICENSES.txt": licences}
	return built, errors.Join(errWasm, errRunner, errLicences)
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a buffer takes all
	_ = w.Close()
	return packed.Bytes()
}
