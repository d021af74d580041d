package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"tictactoe.example/ttt.git/cmd/internal/gotool"
)

const nfpm = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0"

const changelog = `tictactoe (%s) stable; urgency=medium

  * The manual is in /usr/share/doc/tictactoe.

 -- The tictactoe authors <maintainers@tictactoe.example>  %s
`

// writeDeb packs what is staged, with what Debian's policy asks for besides.
func writeDeb(version, arch string) error {
	dir := filepath.Join(stage, "debian")
	defer os.RemoveAll(dir)
	pages, err := filepath.Glob(filepath.Join(stage, "man", "*"))
	entry := fmt.Appendf(nil, changelog, version, time.Now().Format(time.RFC1123Z))
	err = errors.Join(err, os.Mkdir(dir, 0o755), writeGzip(filepath.Join(dir, "changelog"), entry))
	for _, page := range pages {
		text, errRead := os.ReadFile(page)
		err = errors.Join(err, errRead, writeGzip(filepath.Join(dir, filepath.Base(page)), text))
	}
	if err != nil {
		return err
	}
	env := []string{"VERSION=" + version, "ARCH=" + arch}
	args := []string{"run", nfpm, "package", "--config=cmd/release/nfpm.yaml", "--packager=deb", "--target=" + dist}
	packer := gotool.Command(env, args...)
	return packer.Run()
}

func writeGzip(name string, data []byte) error {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err := w.Write(data)
	return errors.Join(err, w.Close(), os.WriteFile(name+".gz", packed.Bytes(), 0o644))
}
