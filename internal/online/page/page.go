// Package page holds the files of the browser's front end. They have no build step, no rules and no sentences of the
// game: they draw the scene that a lobby sends, and keep the player's games.
//
//	app.js    shows the screen that the address names
//	screens/  each screen, as HTML and the module that fills it
//	board/    draws boards
//	net/      asks the lobby, wherever it is
//	keep/     the browser's storage
//	ui/       what all screens share
//	classic/  the scripts that are no modules
package page

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// Assets holds the files that the page loads, by their paths below /page.
//
//go:embed *.js */*.js style icons
var Assets embed.FS

//go:embed index.html screens/*.html
var markup embed.FS

const (
	// ownFiles allows the page its own files and routes, and nothing inline.
	ownFiles = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
		"base-uri 'none'; form-action 'none'"
	// Policy is the Content-Security-Policy for a server to send.
	Policy = ownFiles + "; connect-src 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'"
	// sitePolicy lets an invitation name any relay.
	sitePolicy = ownFiles + "; connect-src 'self' https: http:; worker-src 'self'; manifest-src 'self'"
)

// contentTypes does not leave it to package mime, which on Windows asks the registry.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// ContentType returns the media type of a file.
func ContentType(name string) string { return contentTypes[path.Ext(name)] }

// Boot is what the page is told as it starts. boot.js has the same fields.
type Boot struct {
	Menu    any    `json:"menu"`
	Assets  string `json:"assets"`            // the address of their folder, with its slash
	Root    string `json:"root,omitempty"`    // the address of home, if not whichever the page was opened at
	Invites bool   `json:"invites,omitempty"` // a visitor can invite a friend
	Site    *Site  `json:"site,omitempty"`

	LoopbackPort int `json:"loopback_port,omitempty"` // at which the server can be reached on 127.0.0.1, if any
}

// Site is for a page that has no server, and runs a lobby of its own.
type Site struct {
	EngineSize int    `json:"engine_size"`       // in bytes, as it is downloaded
	Relay      string `json:"relay"`             // for its invitations
	Address    string `json:"address,omitempty"` // where they lead, if not to the page's own
}

// siteHead holds what makes a site installable, and the policy that no header gives it.
const siteHead = `<meta http-equiv="Content-Security-Policy" content="%s">
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="%sicons/192.png">
`

// Index returns the page's one document, which holds every screen.
func Index(boot Boot) []byte {
	var head, screens strings.Builder
	if boot.Site != nil {
		fmt.Fprintf(&head, siteHead, sitePolicy, boot.Assets)
	}
	for _, name := range glob(Assets, "style/*.css") {
		fmt.Fprintf(&head, "<link rel=\"stylesheet\" href=\"%s%s\">\n", boot.Assets, name)
	}
	// Each module would otherwise be found only once the one that imports it has arrived.
	for _, name := range append(glob(Assets, "*.js"), glob(Assets, "*/*.js")...) {
		if path.Dir(name) == "classic" {
			continue
		}
		fmt.Fprintf(&head, "<link rel=\"modulepreload\" href=\"%s%s\">\n", boot.Assets, name)
	}
	for _, name := range glob(markup, "screens/*.html") {
		html, _ := markup.ReadFile(name)
		id := strings.TrimSuffix(path.Base(name), ".html")
		fmt.Fprintf(&screens, "<template id=\"%s-screen\">\n%s</template>\n", id, html)
	}
	data, _ := json.Marshal(boot) // which escapes whatever could end a script
	index, _ := markup.ReadFile("index.html")
	filler := strings.NewReplacer(
		"{{assets}}", boot.Assets,
		"{{head}}", head.String(),
		"{{screens}}", screens.String(),
		"{{boot}}", string(data),
	)
	return []byte(filler.Replace(string(index)))
}

func glob(files fs.FS, pattern string) []string {
	names, _ := fs.Glob(files, pattern) // the pattern is well formed
	return names
}
