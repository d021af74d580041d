package e2e

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/chromedp/chromedp"

	"tictactoe.example/ttt.git/game"
)

// eachVariant runs a test with a whole random game of each variant, which Ann wins as X.
func eachVariant(t *testing.T, test func(t *testing.T, rules game.Rules, moves []game.Cell)) {
	t.Helper()
	for _, rules := range game.Variants() {
		t.Run(rules.Variant(), func(t *testing.T) {
			t.Parallel()
			chance, g := rand.New(rand.NewPCG(1, 2)), game.NewGame(rules.Start())
			for g.Status() != game.XWins || g.Ply() < 9 {
				if g.Status() != game.Ongoing {
					g = game.NewGame(rules.Start())
				}
				legal := g.Position().LegalMoves()
				g, _ = g.Play(legal[chance.IntN(len(legal))])
			}
			test(t, rules, g.Moves())
		})
	}
}

func TestVariantsByLink(t *testing.T) {
	t.Parallel()
	eachVariant(t, func(t *testing.T, rules game.Rules, moves []game.Cell) {
		host := start(t, t.TempDir(), "host", anyPort, "-x", "Ann", "--variant", rules.Variant())
		guest := start(t, t.TempDir(), "join", host.url(), "-o", "Bob")
		for i, c := range moves {
			[]*process{host, guest}[i%2].say(rules.CellName(c))
		}
		host.wins("Ann")
		guest.wins("Ann")
	})
}

func TestVariantsInABrowser(t *testing.T) {
	t.Parallel()
	eachVariant(t, func(t *testing.T, rules game.Rules, moves []game.Cell) {
		server := start(t, t.TempDir(), "serve", anyPort)
		ann := start(t, t.TempDir(), "join", server.url(), "-x", "Ann", "--variant", rules.Variant())
		b := openBrowser(t, ann.url())
		b.do(chromedp.EmulateViewport(360, 740))
		b.join("Bob")
		for i, c := range moves {
			if i%2 == 0 {
				ann.say(rules.CellName(c))
			} else {
				b.play(rules.CellName(c))
			}
		}
		b.see("Ann wins")
		b.holds(`document.documentElement.scrollWidth <= 360 && document.querySelector(".cell").offsetWidth >= 35`)
		b.click("#review")
		b.see(fmt.Sprint(" of ", len(moves)))
	})
}
