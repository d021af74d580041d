// Package site builds the static site: the page, with a lobby of its own in a Web Worker.
//
//	index.html, sw.js, manifest.json   at addresses that never change
//	v-HASH/                            all else, so that no cache can mix two versions
package site

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/internal/online/lobby"
	"tictactoe.example/ttt.git/internal/online/page"
)

//go:embed scripts
var scripts embed.FS

const (
	versionPrefix = "v-"
	serviceWorker = "sw.js"
)

// files holds each file's content, by its path with slashes.
type files map[string][]byte

// build returns every file of the site.
func build(options Options) (files, error) {
	assets, err := buildAssets()
	if err != nil {
		return nil, err
	}
	menu := lobby.MenuOf(false)
	boot := page.Boot{Menu: menu, Invites: true}
	boot.Site = &page.Site{EngineSize: len(assets[engineFile]), Relay: options.Relay, Address: options.Address}
	folder := versionPrefix + hashOf(assets, page.Index(boot)) + "/"
	boot.Assets = folder
	site := files{"index.html": page.Index(boot), "manifest.json": manifest(folder)}
	for name, data := range assets {
		site[folder+name] = data
	}
	site[serviceWorker] = serviceWorkerFor(site, folder)
	return site, nil
}

// buildAssets returns the files of the version's folder.
func buildAssets() (files, error) {
	assets, err := buildEngine()
	if err != nil {
		return nil, err
	}
	maps.Copy(assets, icons())
	assets["worker.js"], _ = scripts.ReadFile("scripts/worker.js")
	err = fs.WalkDir(page.Assets, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			assets[name], err = page.Assets.ReadFile(name)
		}
		return err
	})
	return assets, err
}

// hashOf names a version by all that is in it.
func hashOf(assets files, index []byte) string {
	hash := sha256.New()
	script, _ := scripts.ReadFile("scripts/" + serviceWorker)
	_, _ = fmt.Fprintf(hash, "%s%s%s", index, manifest(""), script)
	for _, name := range slices.Sorted(maps.Keys(assets)) {
		_, _ = fmt.Fprintf(hash, "%s %x\n", name, sha256.Sum256(assets[name]))
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

// serviceWorkerFor returns the service worker that keeps some files, and no others that may be served in their place.
func serviceWorkerFor(site files, folder string) []byte {
	integrity := map[string]string{}
	for name, data := range site {
		if strings.HasPrefix(name, folder) {
			sum := sha256.Sum256(data)
			integrity[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		}
	}
	version, _ := json.MarshalIndent(map[string]any{"folder": folder, "integrity": integrity}, "", " ")
	script, _ := scripts.ReadFile("scripts/" + serviceWorker)
	return fmt.Appendf(nil, "const version = %s;\n\n%s", version, script)
}

func manifest(folder string) []byte {
	var pictures []map[string]string
	for _, side := range iconSides {
		for _, purpose := range []string{"any", "maskable"} {
			pictures = append(pictures, map[string]string{
				"src":     folder + iconName(side),
				"sizes":   fmt.Sprintf("%dx%d", side, side),
				"type":    "image/png",
				"purpose": purpose,
			})
		}
	}
	data, _ := json.MarshalIndent(map[string]any{
		"name":             "Tic Tac Toe",
		"short_name":       "Tic Tac Toe",
		"description":      "Play, and learn never to lose. It works with no network.",
		"start_url":        "./",
		"scope":            "./",
		"display":          "standalone",
		"background_color": "#f4f1ea",
		"theme_color":      "#f4f1ea",
		"icons":            pictures,
	}, "", " ")
	return data
}
