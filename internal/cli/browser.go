package cli

import (
	"errors"
	"fmt"
	"os/exec"

	"github.com/cli/browser"
)

// openInBrowser hands a URL to the desktop, and warns if nothing there can be started. It may not
// return until the browser is closed. The browser is the user's: what it prints and how it exits are
// no concern of ours.
func (a *app) openInBrowser(url string) {
	browser.Stdout = nil
	browser.Stderr = nil
	err := browser.OpenURL(url)
	if err != nil && !errors.As(err, new(*exec.ExitError)) {
		a.warn(fmt.Errorf("cannot open a browser, so go to %s yourself: %w", url, err))
	}
}
