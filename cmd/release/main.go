// Release builds the archives and the Debian packages into dist/. Run it from the top of the
// checkout; it needs only Go.
//
//	go run ./cmd/release 1.0.0
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	dist          = "dist"
	stage         = dist + "/stage"
	program       = "tictactoe.example/ttt.git/cmd/tictactoe"
	maxBinarySize = 15_000_000
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./cmd/release VERSION")
	}
	if err := release(strings.TrimPrefix(os.Args[1], "v")); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(version string) error {
	if err := errors.Join(os.RemoveAll(stage), writeManual(stage, version)); err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			if err := pack(version, system, arch); err != nil {
				return fmt.Errorf("%s/%s: %w", system, arch, err)
			}
		}
	}
	return nil
}

// pack builds one platform's binary beside the manual, and packs the two.
func pack(version, system, arch string) error {
	binary, archive := filepath.Join(stage, "tictactoe"), writeTarball
	if system == "windows" {
		binary, archive = binary+".exe", writeZip
	}
	defer os.Remove(binary)
	platform := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch}
	others, err := licences(platform)
	if err := errors.Join(err, os.WriteFile(filepath.Join(stage, "THIRD-PARTY-LICENSES"), others, 0o644)); err != nil {
		return err
	}
	ldflags := "-ldflags=-s -w -X tictactoe.example/ttt.git/internal/cli.version=" + version
	if err := goTool(platform, "build", "-trimpath", "-o", binary, ldflags, program).Run(); err != nil {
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

func goTool(env []string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(context.Background(), "go", args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	return cmd
}
