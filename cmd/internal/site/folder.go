package site

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// Write builds the site in a folder, in place of any earlier build, and returns its size in bytes. It leaves other
// files there as they are, and refuses a folder that holds some other site.
func Write(folder string, options Options) (size int, err error) {
	old := versionsIn(folder)
	if _, err := os.Stat(filepath.Join(folder, "index.html")); err == nil && len(old) == 0 {
		return 0, fmt.Errorf("%s holds another site's index.html: choose another folder", folder)
	}
	site, err := build(options)
	if err != nil {
		return 0, err
	}
	// The version's folder is written first, so that whoever visits meanwhile is sent to nothing that is not there.
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(site))) {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return 0, err
		}
		if err := os.WriteFile(path, site[name], 0o644); err != nil {
			return 0, err
		}
		size += len(site[name])
	}
	for _, version := range old {
		if site[version+"/"+engineFile] != nil {
			continue
		}
		if err := os.RemoveAll(filepath.Join(folder, version)); err != nil {
			return 0, err
		}
	}
	return size, nil
}

var versionName = regexp.MustCompile("^" + versionPrefix + "[0-9a-f]{12}$")

// versionsIn returns the names of the versions' folders that earlier builds have left.
func versionsIn(folder string) (names []string) {
	entries, _ := os.ReadDir(folder) // one that is not there has none
	for _, entry := range entries {
		if versionName.MatchString(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}
