package cli

import (
	"cmp"
	"os"
	"runtime"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"golang.org/x/term"

	"tictactoe.example/ttt.git/internal/term/draw"
	"tictactoe.example/ttt.git/internal/text"
)

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// colours returns what the terminal on standard output can show.
func (a *app) colours() colorprofile.Profile {
	if !isTerminal(a.stdout) || a.getenv("TERM") == "dumb" {
		return colorprofile.NoTTY
	}
	if a.getenv("NO_COLOR") != "" { // any value counts, says no-color.org
		return colorprofile.ASCII
	}
	return colorprofile.Env(a.environ)
}

// painter returns standard output, and whether it takes escape codes. Colours
// that the terminal lacks are replaced on the way.
func (a *app) painter() (*text.Writer, bool) {
	profile := a.colours()
	// The old Windows console prints escape codes as they are.
	oldConsole := runtime.GOOS == "windows" && a.getenv("WT_SESSION")+a.getenv("TERM") == ""
	if profile == colorprofile.NoTTY || oldConsole {
		return a.out, false
	}
	return text.NewWriter(&colorprofile.Writer{Forward: a.out, Profile: profile}), true
}

// unicode reports whether the terminal can be trusted with more than ASCII.
func (a *app) unicode() bool {
	locale := strings.ToLower(cmp.Or(a.getenv("LC_ALL"), a.getenv("LC_CTYPE"), a.getenv("LANG")))
	return runtime.GOOS == "windows" || strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8")
}

// width returns the columns of the terminal on standard output, or 0 if there is none.
func (a *app) width() (columns int) {
	if file, ok := a.stdout.(*os.File); ok {
		columns, _, _ = term.GetSize(int(file.Fd()))
	}
	return columns
}

// lightWithoutColour reports whether the terminal has a light background, where that cannot simply
// be painted over. It may ask the terminal, so it is only for the moment before a QR code.
func (a *app) lightWithoutColour() bool {
	in, _ := a.stdin.(*os.File)
	out, _ := a.stdout.(*os.File)
	if a.colours() != colorprofile.ASCII || !isTerminal(a.stdin) {
		return false
	}
	if pair := a.getenv("COLORFGBG"); pair != "" {
		return strings.HasSuffix(pair, ";15") || strings.HasSuffix(pair, ";7")
	}
	return !lipgloss.HasDarkBackground(in, out)
}

// showQRCode prints a link as a QR code, if the terminal can show one.
func (a *app) showQRCode(link string) {
	out, painted := a.painter()
	if painted && a.unicode() {
		out.Println(strings.Join(draw.QRCode(link, a.lightWithoutColour()), "\n"))
	}
}
