package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/study"
)

// paste pastes text outside any field.
func (b *browser) paste(text string) {
	b.t.Helper()
	const script = `(data => {
		data.setData("text/plain", %q);
		const event = new ClipboardEvent("paste", {clipboardData: data, bubbles: true, cancelable: true});
		return !document.body.dispatchEvent(event);
	})(new DataTransfer())`
	b.holds(fmt.Sprintf(script, text))
}

// shared returns what the page shares in some step.
func (b *browser) shared(step func()) string {
	b.t.Helper()
	b.holds(`navigator.share = async ({text}) => (window.sent = text)`)
	step()
	b.holds("window.sent")
	return evaluate[string](b, "sent")
}

func (b *browser) tool(label string) {
	b.t.Helper()
	b.click("#more")
	b.answer(label)
}

func (b *browser) downloadSGF() string {
	b.t.Helper()
	return readText(b.t, b.download(func() { b.tool("Download as SGF") }))
}

func TestAPastedGameIsExploredAndOpensTheSameFromItsLink(t *testing.T) {
	onEachBackEnd(t, func(t *testing.T, b phone) {
		b.placeOf("#own")
		b.paste("(;SZ[3]PB[Ann];B[aa]C[<b>Bold</b> 張];W[bb];B[cc];W[ca];B[ac];W[ab];B[bc])")
		b.see("The game turned at move 4")
		b.touch("[data-cell=b1]")
		b.see("Variation, move 4")
		b.click("#lines li:first-child button")
		b.see("Variation, move 5")
		b.click("#main")
		b.see("Move 3 of 7")
		b.touch("[data-cell=a3]")
		b.see("Variation, move 4")
		b.reload()
		b.see("Variation, move 4")
		sgf := b.downloadSGF()
		matches(t, sgf, `(?s)\(;W\[ca\].*\(;W\[ba\];B\[bc\].*\(;W\[ac\]\)`)
		link := b.shared(func() { b.tool("Share a link") })

		friend := openBrowser(t, link)
		friend.see("Variation, move 4")
		if theirs := friend.downloadSGF(); theirs != sgf {
			t.Errorf("%s\nopens as\n%s", sgf, theirs)
		}
		friend.click("#moves li:first-child button")
		friend.see("<b>Bold</b> 張")
		matches(t, readText(t, friend.download(func() { friend.tool("Download a picture") })), "turned at move 4")
		matches(t, piped(t, t.TempDir(), "end\n", "study", link), "Move 7 of 7")

		friend.do(chromedp.Navigate(link[:strings.Index(link, "?")-9]))
		friend.see("This link is damaged")
		friend.open("#/study")
		friend.count(rows, 1)
		friend.paste(strings.Repeat("# ", study.MostShared))
		friend.see("at most 150 KB")
		friend.paste("1 5 5")
		friend.see("the cell is taken")
		friend.reload()
		friend.count(rows, 1)
	})
}

func TestAFinishedGameIsSharedAsALink(t *testing.T) {
	onEachBackEnd(t, func(t *testing.T, b phone) {
		b.start("3x3", "#share")
		b.play("a1 a2 b1 b2 c1")
		openBrowser(t, b.shared(func() { b.click("#send") })).see("The game turned at move 2")
	})
}

func TestTwoTabsOfOneStudyKeepBothTheirVariations(t *testing.T) {
	onEachBackEnd(t, func(t *testing.T, b phone) {
		b.placeOf("#own")
		b.paste("x../.o./...")
		b.see("X is to move")
		other := b.newTab(b.link())
		other.see("X is to move")
		other.touch("[data-cell=b1]")
		other.see("Move 3")
		b.touch("[data-cell=c3]")
		b.see("or 2")
		matches(t, b.downloadSGF(), `\(;B\[ba\]\)\n\(;B\[cc\]\)`)
	})
}

func TestTheStudyBoardByKeyboard(t *testing.T) {
	t.Parallel()
	b := openPhone(t, serveThePage)
	b.placeOf("#own")
	b.paste("1 5 9 3 7 4 8")
	b.see("Move 4 of 7")
	for _, step := range [][2]string{
		{"y", "Variation, move 4"}, {"8", "Variation, move 5"}, {kb.ArrowLeft, "Variation, move 4"},
		{kb.ArrowDown, "Move 4 of 7"}, {kb.ArrowUp, "Variation, move 4"}, {kb.Delete, "Delete this move"},
		{kb.Escape, "Variation, move 4"}, {"g", "Move 3 of 7"},
		{kb.End, "Move 7 of 7"}, {"w", "Move 4 of 7"}, {kb.Home, "1 mistake"},
	} {
		b.do(chromedp.KeyEvent(step[0]))
		b.see(step[1])
	}
}

// bushyStudy returns a game of 60 moves on 15x15, with variations that make it up to some number.
func bushyStudy(moves int) string {
	chance := rand.New(rand.NewPCG(1, 2))
	rules, _ := game.NewRules(15, 15, 5, false)
	playOn := func(g game.Game, most int) game.Game {
		for goal := g.Ply() + most; g.Ply() < goal; {
			legal := g.Position().LegalMoves()
			if next, _ := g.Play(legal[chance.IntN(len(legal))]); next.Status() == game.Ongoing {
				g = next
			}
		}
		return g
	}
	board := study.NewBoard(study.Of(game.Record{Game: playOn(game.NewGame(rules.Start()), 60)}))
	for 60+board.Changes < moves {
		_ = board.Do(study.Command{Verb: study.InGame, N: chance.IntN(60)})
		line := playOn(board.Game(), 40).Moves()[board.Game().Ply():]
		_ = board.Do(study.Command{Verb: study.Play, Cells: line})
	}
	return board.SGF()
}

// timeSteps steps through a game, and gives for each step the milliseconds until it is shown, and until its lines are.
// Then it holds a key down for the whole game, and gives the same from its release, with the searches that it began.
const timeSteps = `await (async () => {
	const until = async (test) => { while (!test()) await new Promise((next) => setTimeout(next, 1)); };
	const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", {key}));
	const title = () => document.querySelector("#title").textContent;
	const shows = (move) => () => title() === "Move " + move + " of 60";
	const lined = () => document.querySelector("#lines button");
	const time = async (move) => {
		const began = performance.now();
		await until(shows(move));
		const shown = performance.now() - began;
		await until(lined);
		return [shown, performance.now() - began];
	};
	const home = async () => (press("Home"), await until(() => title() === "The start"));
	const times = [];
	await home();
	for (let move = 1; move <= 20; move++) times.push((press("ArrowRight"), await time(move)));
	await home();
	window.looks = 0;
	for (let move = 1; move <= 60; move++) {
		press("ArrowRight");
		if (move < 60) await new Promise((next) => setTimeout(next, 30));
	}
	const looked = looks;
	return [...times, [...await time(60), looked]];
})()`

// countLooks counts the questions for lines, to either back end.
const countLooks = `window.looks = 0;
	const [get, post] = [fetch, Worker.prototype.postMessage];
	window.fetch = (address, options) => (looks += String(address).endsWith("/lines"), get(address, options));
	Worker.prototype.postMessage = function (message) { looks += message?.name === "lines"; post.call(this, message); }`

// BenchmarkStudy steps through a small tree and a big one, natively behind a server and as WebAssembly.
func BenchmarkStudy(b *testing.B) {
	for name, open := range backEnds {
		for _, moves := range []int{100, 10_000} {
			b.Run(fmt.Sprint(name, "/", moves), func(b *testing.B) {
				p := openPhone(b, open)
				p.beforeEachPage(countLooks)
				p.reload()
				p.placeOf("#own")
				p.paste(bushyStudy(moves))
				p.count("#lines button", 3)
				times := await[[][]float64](p.browser, timeSteps)
				var steps, lines []float64
				for _, each := range times[:len(times)-1] {
					steps = append(steps, each[0])
					lines = append(lines, each[1])
				}
				slices.Sort(steps)
				b.ReportMetric(steps[len(steps)/2], "ms-median-step")
				slices.Sort(lines)
				b.ReportMetric(lines[len(lines)/2], "ms-median-lines")
				b.ReportMetric(slices.Max(lines), "ms-slowest-lines")
				b.ReportMetric(times[len(times)-1][1], "ms-lines-after-60")
				b.ReportMetric(times[len(times)-1][2], "searches-in-60")
			})
		}
	}
}
