// Release builds the archives, the Debian packages and the site into dist/. Run it from the top of the
// checkout; it needs only Go.
//
//	go run ./cmd/release 1.0.0
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/cmd/internal/gotool"
	"tictactoe.example/ttt.git/cmd/internal/site"
)

const (
	dist          = "dist"
	stage         = dist + "/stage"
	program       = "tictactoe.example/ttt.git/cmd/tictactoe"
	maxBinarySize = 15_000_000
)

func main() {
	log.SetFlags(0)
	options, args := site.ParseFlags()
	if len(args) != 1 {
		log.Fatal("usage: go run ./cmd/release [--relay URL] [--site URL] VERSION")
	}
	if err := release(strings.TrimPrefix(args[0], "v"), options); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(version string, options site.Options) error {
	if err := errors.Join(os.RemoveAll(stage), writeManual(stage, version)); err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			if err := pack(version, system, arch, options); err != nil {
				return fmt.Errorf("%s/%s: %w", system, arch, err)
			}
		}
	}
	return packSite(version, options)
}

// slimming takes a megabyte off a binary. We need no HTTP/2, and only the rules and the engine need inlining.
var slimming = []string{"-tags=nethttpomithttp2", "-gcflags=tictactoe.example/ttt.git/internal/...=-l"}

// pack builds one platform's binary beside the manual, and packs the two.
func pack(version, system, arch string, options site.Options) error {
	binary, archive := filepath.Join(stage, "tictactoe"), writeTarball
	if system == "windows" {
		binary, archive = binary+".exe", writeZip
	}
	defer os.Remove(binary)
	platform := gotool.Platform(system, arch)
	others, err := gotool.Licences(platform, program)
	if err := errors.Join(err, os.WriteFile(filepath.Join(stage, "THIRD-PARTY-LICENSES"), others, 0o644)); err != nil {
		return err
	}
	const set = " -X tictactoe.example/ttt.git/internal/cli."
	ldflags := "-ldflags=-s -w" + set + "version=" + version
	ldflags += set + "defaultRelay=" + options.Relay + set + "defaultSite=" + options.Address
	args := slices.Concat([]string{"build", "-trimpath", "-o", binary, ldflags}, slimming, []string{program})
	if err := gotool.Command(platform, args...).Run(); err != nil {
		return err
	}
	info, err := os.Stat(binary)
	if err != nil {
		return err
	}
	log.Printf("%s/%s: %.1f MB", system, arch, float64(info.Size())/1e6)
	if info.Size() > maxBinarySize {
		return errors.New("the binary is over 15 MB")
	}
	name := filepath.Join(dist, strings.Join([]string{"tictactoe", version, system, arch}, "_"))
	if err := archive(name, os.DirFS(stage)); err != nil || system != "linux" {
		return err
	}
	return writeDeb(version, arch)
}

// packSite packs the static site, to be unpacked on any file server.
func packSite(version string, options site.Options) error {
	folder := filepath.Join(dist, "site")
	if _, err := site.Write(folder, options); err != nil {
		return err
	}
	return writeZip(filepath.Join(dist, "tictactoe_"+version+"_site"), os.DirFS(folder))
}
