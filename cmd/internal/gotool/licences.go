package gotool

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// Licences returns the licence of Go, and of every other module that is compiled into a program
// for a platform. It fails if one has none.
func Licences(platform []string, program string) ([]byte, error) {
	listed, err := Command(platform, "list", "-deps",
		"-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", program).Output()
	if err != nil {
		return nil, err
	}
	root, err := Root(platform)
	if err != nil {
		return nil, err
	}
	modules := slices.Compact(slices.Sorted(strings.Lines(string(listed))))
	all := []byte("tictactoe contains the following software, each under its own licence.\n")
	for _, line := range append([]string{"The Go standard library\t" + root}, modules...) {
		name, dir, _ := strings.Cut(strings.TrimSpace(line), "\t")
		texts, err := licencesIn(dir)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		all = fmt.Appendf(all, "\n%s\n%s\n%s", name, strings.Repeat("=", len(name)), texts)
	}
	return all, nil
}

func licencesIn(dir string) (texts []byte, err error) {
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if file.IsDir() || !licenceName.MatchString(file.Name()) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, file.Name()))
		if err != nil {
			return nil, err
		}
		texts = fmt.Appendf(texts, "\n%s", text)
	}
	if texts == nil {
		return nil, fmt.Errorf("no licence in %s", dir)
	}
	return texts, nil
}
