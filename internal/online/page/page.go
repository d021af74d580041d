// Package page holds the files of the browser's front end. They have no build step, no rules and
// no sentences of the game: they draw the scene that the server sends.
package page

import (
	"embed"
	"path"
)

//go:embed *.html *.css *.js *.svg
var files embed.FS

// Policy is the Content-Security-Policy that allows the page its own files and routes, and nothing
// inline.
const Policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// contentTypes does not leave it to package mime, which on Windows asks the registry.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// File returns a file and its media type.
func File(name string) (data []byte, contentType string, err error) {
	data, err = files.ReadFile(name)
	return data, contentTypes[path.Ext(name)], err
}
