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
	"unicode"

	"github.com/kballard/go-shellquote"

	"tictactoe.example/ttt.git/internal/bots/child"
)

// SplitCommand splits a command as a shell would, and checks that its program is there.
func SplitCommand(command string) ([]string, error) {
	if runtime.GOOS == "windows" {
		command = fromWindows(command)
	}
	words, err := shellquote.Split(command)
	switch {
	case err != nil:
		return nil, errors.New("the command has a quote or a backslash that is not closed")
	case len(words) == 0:
		return nil, errors.New("the command is missing")
	}
	for i, word := range words {
		words[i] = withHome(word)
	}
	return words, checkProgram(words[0])
}

// fromWindows rewrites a command as a Unix shell would need it. On Windows a backslash is part of a path, and so is an
// apostrophe between two letters.
func fromWindows(command string) string {
	var out strings.Builder
	var quote rune // that which is open
	runes := []rune(command)
	isLetter := func(i int) bool { return i >= 0 && i < len(runes) && unicode.IsLetter(runes[i]) }
	for i, r := range runes {
		apostrophe := r == '\'' && isLetter(i-1) && isLetter(i+1)
		switch opens := (r == '"' || r == '\'') && quote == 0; {
		case opens && !apostrophe:
			quote = r
			out.WriteRune('"')
		case r == quote && !apostrophe:
			quote = 0
			out.WriteRune('"')
		case r == '\\' || r == '"' || apostrophe && quote == 0:
			out.WriteString(`\` + string(r))
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// withHome writes out a leading ~, which the shell leaves alone inside the quotes of a player.
func withHome(word string) string {
	home, err := os.UserHomeDir()
	if err != nil || !strings.HasPrefix(filepath.ToSlash(word), "~/") {
		return word
	}
	return home + word[1:]
}

// checkProgram says why a program cannot be run, if that shows before it is tried.
func checkProgram(program string) error {
	_, err := exec.LookPath(program)
	info, missing := os.Stat(program)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, exec.ErrDot), missing == nil && !info.IsDir() && filepath.Base(program) == program:
		return fmt.Errorf("%s is not on PATH: write ./%[1]s, or name its interpreter first", program)
	case missing != nil || info.IsDir():
		return fmt.Errorf("there is no program %s", program)
	}
	return fmt.Errorf("%s is not executable: %s", program, child.HowToPermit)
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
