package main

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/spf13/cobra/doc"

	"tictactoe.example/ttt.git/internal/cli"
)

// writeManual puts in dir all that ships beside the binary.
func writeManual(dir, version string) error {
	man, completions := filepath.Join(dir, "man"), filepath.Join(dir, "completions")
	if err := errors.Join(os.MkdirAll(man, 0o755), os.MkdirAll(completions, 0o755)); err != nil {
		return err
	}
	root := cli.Commands()
	root.DisableAutoGenTag = true
	return errors.Join(
		doc.GenManTree(root, &doc.GenManHeader{Section: "6", Source: "tictactoe " + version, Manual: "Games"}, man),
		root.GenBashCompletionFileV2(filepath.Join(completions, "tictactoe.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_tictactoe")),
		root.GenFishCompletionFile(filepath.Join(completions, "tictactoe.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "tictactoe.ps1")),
		os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")),
		copyFile(dir, "README.md"),
		copyFile(dir, "LICENSE"),
	)
}

func copyFile(dir, name string) error {
	data, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, name), data, 0o644)
}
