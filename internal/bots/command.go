package bots

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
)

// SplitCommand splits a command as a shell would, and checks that its program is there.
func SplitCommand(command string) ([]string, error) {
	if runtime.GOOS == "windows" { // where a backslash parts a path
		command = strings.ReplaceAll(command, `\`, `\\`)
	}
	words, err := shellquote.Split(command)
	switch {
	case err != nil:
		return nil, errors.New("the command has a quote or a backslash that is not closed")
	case len(words) == 0:
		return nil, errors.New("the command is missing after the colon")
	}
	for i, word := range words { // the shell leaves a ~ alone inside the quotes of a player
		if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(word, "~/") {
			words[i] = home + word[1:]
		}
	}
	_, err = exec.LookPath(words[0])
	info, missing := os.Stat(words[0])
	switch {
	case err == nil:
		return words, nil
	case missing != nil || info.IsDir():
		return nil, fmt.Errorf("there is no program %s", words[0])
	case filepath.Base(words[0]) == words[0]:
		return nil, fmt.Errorf("%s is not on PATH: write ./%[1]s", words[0])
	}
	return nil, fmt.Errorf("%s is not executable: make it so with chmod +x, or name its interpreter first", words[0])
}

var interpreters = []string{
	"python", "pypy", "py", "uv", "node", "deno", "bun", "ruby",
	"perl", "php", "lua", "java", "dotnet", "go", "sh", "bash",
}

// nameOf returns the file name of a command's program or, for an interpreter, of its script. No other
// argument is ever part of it, since a record keeps it.
func nameOf(words []string) string {
	name := strings.TrimSuffix(filepath.Base(words[0]), ".exe")
	if slices.Contains(interpreters, strings.TrimRight(name, "0123456789.")) {
		for _, word := range words[1:] {
			if _, err := os.Stat(word); err == nil && filepath.Base(word) != "." {
				return filepath.Base(word)
			}
		}
	}
	return name
}
