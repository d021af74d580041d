//go:build unix

package e2e

import (
	"fmt"
	"html"
	"os"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/chromedp/chromedp"
)

// The recording's size in cells, and a cell's in pixels.
const filmColumns, filmRows, cellWidth, cellHeight = 80, 21, 10, 20

// TestTheReadmesRecording plays the game that the README shows, and with -update films it.
func TestTheReadmesRecording(t *testing.T) {
	t.Parallel()
	const path = "../docs/recording.svg"
	filmed, _ := os.ReadFile(path)
	term := openTerminal(t, filmColumns, filmRows, command(t, t.TempDir()))
	var frames []string
	for _, step := range []struct {
		keys, shows string
		beats       int
	}{
		{"", "Type your names", 2}, {"Ann" + enter + "Bob", "Bob", 2}, {enter, "Ann is to move.", 1},
		{"1", "Ann played 1.", 1}, {"5", "Bob played 5.", 1}, {"9", "Ann played 9.", 1}, {"3", "Bob played 3.", 1},
		{"t", "Play 7: it blocks", 4}, {"7", "Ann played 7.", 1}, {"4", "Bob played 4.", 1}, {"8", "Ann wins!", 2},
		{"v", "The game turned", 6},
	} {
		term.press(step.keys)
		term.see(step.shows)
		if *update {
			time.Sleep(time.Second) // for the rest of the screen
			frames = append(frames, term.frame())
			frames = append(frames, make([]string, step.beats-1)...)
		} else if !strings.Contains(string(filmed), step.shows) {
			t.Errorf("the recording does not show %q: film it again with -update", step.shows)
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(film(frames)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// TestTheReadmesPicture sets up the page that the README shows, and with -update takes its picture.
func TestTheReadmesPicture(t *testing.T) {
	t.Parallel()
	b := openPhone(t, serveThePage)
	b.start("3x3", "#share")
	b.play("a1 b2 c3 c1")
	b.click("#hint")
	b.see("Play 7")
	if !*update {
		return
	}
	time.Sleep(time.Second) // for the marks to be drawn
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile("../docs/page.png", picture, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// film shows a frame on each beat, or for "" goes on with the last. With reduced motion it stays on
// the one in the middle.
func film(frames []string) string {
	const beat = 0.8 // seconds
	height := filmRows * cellHeight
	var reel, keys strings.Builder
	shown, still := 0, 0
	for i, frame := range frames {
		if frame == "" {
			continue
		}
		if i <= len(frames)/2 {
			still = shown
		}
		fmt.Fprintf(&reel, "<g transform=\"translate(0 %d)\">%s</g>\n", shown*height, frame)
		fmt.Fprintf(&keys, "%d%%{transform:translateY(%dpx)}", 100*i/len(frames), -shown*height)
		shown++
	}
	const root = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" width="%[1]d" ` +
		`font-family="monospace" font-size="16">`
	return fmt.Sprintf(root+`
<style>text{white-space:pre}path{shape-rendering:crispEdges}#reel{transform:translateY(%[3]dpx)}
@media (prefers-reduced-motion:no-preference){#reel{animation:play %.1[4]fs step-end infinite}}
@keyframes play{%[5]s}</style>
<rect width="100%%" height="100%%" fill="#111"/><g id="reel">
%[6]s</g></svg>
`, filmColumns*cellWidth, height, -still*height, beat*float64(len(frames)), &keys, &reel)
}

// shapes are the characters that must meet their neighbours, which a font does not promise: the
// rectangles of each, as x, y, width and height.
var shapes = map[string][][4]int{
	"█": {{0, 0, 10, 20}}, "▀": {{0, 0, 10, 10}}, "▄": {{0, 10, 10, 10}},
	"─": {{0, 10, 10, 1}}, "│": {{5, 0, 1, 20}}, "┼": {{0, 10, 10, 1}, {5, 0, 1, 20}},
}

// frame draws the screen in SVG, a run of like cells at a time.
func (term *terminal) frame() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	var svg strings.Builder
	for y := range filmRows {
		for x := 0; x < filmColumns; {
			first := term.screen.CellAt(x, y)
			left := x * cellWidth
			text := ""
			for ; x < filmColumns; x++ {
				cell := term.screen.CellAt(x, y)
				if !sameRun(first, cell) {
					break
				}
				text += cell.Content
			}
			svg.WriteString(drawRun(text, first, left, y*cellHeight))
		}
	}
	return svg.String()
}

// sameRun reports whether two cells can be drawn as one: both text or the same shape, in one style.
func sameRun(a, b *uv.Cell) bool {
	bothText := shapes[a.Content] == nil && shapes[b.Content] == nil
	return a.Style.Equal(&b.Style) && (bothText || a.Content == b.Content)
}

func drawRun(text string, first *uv.Cell, left, top int) (svg string) {
	has := func(attribute uint8) bool { return first.Style.Attrs&attribute != 0 }
	colour := "#ddd"
	if first.Style.Fg != nil {
		r, g, b, _ := first.Style.Fg.RGBA()
		colour = fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
	} else if has(uv.AttrFaint) {
		colour = "#888"
	}
	fill := func(x, y, width, height int) {
		svg += fmt.Sprintf(`<path fill="%s" d="M%d %dh%dv%dh-%[4]dz"/>`, colour, left+x, top+y, width, height)
	}
	cells := len([]rune(text))
	if has(uv.AttrReverse) {
		fill(0, 0, cells*cellWidth, cellHeight)
		colour = "#111"
	}
	for _, r := range shapes[first.Content] {
		fill(r[0], r[1], r[2]+(cells-1)*cellWidth, r[3])
	}
	if shown := strings.TrimSpace(text); shown != "" && shapes[first.Content] == nil {
		x := left + cellWidth*strings.Index(text, shown)
		length := cellWidth * len([]rune(shown))
		weight := ""
		if has(uv.AttrBold) {
			weight = ` font-weight="bold"`
		}
		svg += fmt.Sprintf(`<text fill="%s" x="%d" y="%d" textLength="%d"%s>%s</text>`,
			colour, x, top+15, length, weight, html.EscapeString(shown))
	}
	return svg
}
