package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"tictactoe.example/ttt.git/internal/play/archive"
)

const rows = "#games li"

func readText(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func writeText(t testing.TB, text string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "file.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// exportOf returns the path of an export of some finished games, which are later than any that is played today.
func exportOf(t testing.TB, count int) string {
	games := make([]archive.Game, count)
	for i := range games {
		date := time.Now().Add(time.Duration(i+60) * time.Minute).UTC().Format(time.RFC3339)
		record := fmt.Sprintf("X: Ann\nO: Bob\nDate: %s\nMoves: 1 4 2 5 3", date)
		games[i] = archive.Game{ID: fmt.Sprintf("game-%06d", i), Record: record}
	}
	return writeText(t, string(archive.Encode(games, "")))
}

func TestARematchLosesNoGame(t *testing.T) {
	onEachBackEnd(t, func(t *testing.T, b phone) {
		b.start("3x3", "#share")
		b.play("a1 a2 b1 b2 c1")
		first := b.link()
		b.click("#rematch")
		b.count(marks, 0)
		b.holds(`document.querySelector("#score-o").innerText === "1"`)
		b.play("c3")

		b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(first))
		b.see("Player 1 wins!")
		b.open("#/games")
		b.count(rows, 2)
		b.click(rows + ":last-child button")
		if text := readText(t, b.download(func() { b.answer("Download") })); !strings.Contains(text, "a1 a2 b1 b2 c1") {
			t.Error(text)
		}
		b.open("#/puzzle")
		b.click(`[data-game="3x3"]`)
		b.see("From one of your games")
	})
}

func TestARematchByLinkLosesNoGame(t *testing.T) {
	t.Parallel()
	ann := openPhone(t, serveThePage)
	link := ann.invite("Ann")
	bob := openBrowser(t, link)
	bob.join("Bob")
	ann.play("b2")
	ann.click("#resign")
	ann.answer("Yes, resign")
	ann.click("#rematch")
	ann.see("You have asked")

	// The next game begins and ends while she is away, and the server is restarted.
	ann.do(chromedp.Navigate("about:blank"))
	bob.click("#accept")
	bob.play("a1")
	bob.click("#resign")
	bob.answer("Yes, resign")
	bob.see("so Ann wins")
	ann.restart()
	ann.do(chromedp.Navigate(ann.home + "#/games"))
	ann.count(rows, 2)
	ann.see("Ann resigns, so Bob wins!")
	ann.see("Bob resigns, so Ann wins!")
	ann.click(rows + " a")
	ann.click("#to-table")
	ann.placeOf("#rematch")
}

func TestTryingAgainMakesACopy(t *testing.T) {
	onEachBackEnd(t, func(_ *testing.T, b phone) {
		b.start("3x3", "#share")
		b.play("a1 a2 b1 b2")
		original := b.link()
		b.click("#more")
		b.answer("Look back at the moves")
		b.click("#moves li:nth-child(2) button")
		b.see("Move 2 of 4")
		b.click("#retry")
		b.answer("Try this move again")
		b.see(", practice")
		b.count(marks, 1)
		b.back()
		b.see("Move 2 of 4")
		b.back()
		b.holds(fmt.Sprintf("location.href === %q", original))
		b.count(marks, 4)

		b.play("c1")
		b.click("#review")
		b.see("The game turned")
		b.click("#retry")
		b.answer("Play on as O")
		b.answer("Hard")
		b.see("Computer (hard) played")
		b.open("#/games")
		b.count(rows, 3)
		b.see("Player 1 wins!")
	})
}

func TestGamesOutlastTheirRoom(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := start(t, data, "serve", anyPort)
	b := openBrowser(t, server.url())
	link := b.invite("Ann")
	bob := start(t, t.TempDir(), "join", link, "-o", "Bob")
	bob.say("5", "3", "7")
	b.play("a1 b1 c3")
	b.see("Bob wins!")
	server.kill()
	b.see("The connection is lost")

	start(t, data, "serve", addressOf(server.url()), "--max-idle=1ms")
	b.see("This game has expired")
	b.holds(`!localStorage.getItem("seat:` + filepath.Base(link) + `")`)
	b.do(chromedp.Navigate(link))
	b.see("Bob wins!")
	b.click("#review")
	b.see("The game turned")
	b.open("#/puzzle")
	b.click(`[data-game="3x3"]`)
	b.see("From one of your games")
	b.see("X to play")
}

func TestAnUnfinishedGameStaysFirst(t *testing.T) {
	onEachBackEnd(t, func(t *testing.T, b phone) {
		b.start("3x3", "#share")
		b.play("b2")
		b.open("#/games")
		b.upload(exportOf(t, 40))
		b.see("Games added: 40.")
		b.click("#older")
		b.count(rows, 41)
		b.holds(`/is to move.*20\d\d/s.test(document.querySelector("#games li").textContent)`)

		b.click(rows + " button")
		b.answer("Delete")
		b.answer("Yes, delete it")
		b.count(rows, 40)
		b.reload()
		b.count(".unfinished", 0)
		b.see("Ann wins!")
	})
}

func TestYourGamesNeedNoServer(t *testing.T) {
	t.Parallel()
	server := start(t, t.TempDir(), "serve", anyPort)
	b := openBrowser(t, server.url())
	b.invite("Ann")
	server.kill()
	b.click("#logo")
	b.click("#yours")
	b.see("Waiting for a friend")
}

// scoresOf returns the words of the standings, in the terminal's order.
func scoresOf(b *browser) []string {
	b.t.Helper()
	b.open("#/scores")
	b.placeOf("table")
	return strings.Fields(evaluate[string](b, `document.querySelector("#rankings").innerText`))
}

func TestAnExportGivesTheSameScoresElsewhere(t *testing.T) {
	onEachBackEnd(t, func(t *testing.T, b phone) {
		terminal := t.TempDir()
		piped(t, terminal, "a1\nresign\n", "--save", "-x", "Ann", "-o", "Bob", "--board", "4x4")
		piped(t, terminal, "1\n4\n2\n5\n3\n", "--save", "-x", "Bob", "-o", "Ann")
		piped(t, terminal, "5\nquit\n", "--save", "-x", "Ann", "-o", "computer")
		piped(t, terminal, "3\n6\n7\nquit\n", "learn", "win")
		file := filepath.Join(t.TempDir(), "all.json")
		piped(t, terminal, "", "games", "export", file)
		same := func(home string) {
			t.Helper()
			want := strings.Fields(piped(t, home, "", "scores"))
			if got := scoresOf(b.browser); !slices.Equal(got, want) {
				t.Errorf("the browser has %q, and the terminal %q", got, want)
			}
		}

		b.open("#/games")
		b.upload(file)
		b.see("Games added: 3. Brought up to date: 0. Here already: 0.")
		b.upload(file)
		b.see("Games added: 0. Brought up to date: 0. Here already: 3.")
		b.upload(writeText(t, "tictactoe record 1"))
		b.see("That is not an export")
		same(terminal)
		b.open("#/learn")
		b.see("Win ✓")

		// The unfinished game is finished here, and all go back.
		b.open("#/")
		b.click("#go-on")
		b.click("#resign")
		b.answer("Yes, resign")
		b.see("Ann resigns")
		b.open("#/games")
		file = b.download(func() { b.click("#export") })
		matches(t, piped(t, terminal, "", "games", "import", file), `added: 0\. Brought up to date: 1\. .*: 2\.`)
		same(terminal)
		fresh := t.TempDir()
		matches(t, piped(t, fresh, "", "games", "import", file), `added: 3\.`)
		matches(t, piped(t, fresh, "", "games", "import", file), `Here already: 3\.`)
		matches(t, piped(t, fresh, "quit\n", "learn"), `Win \(done\)`)
		same(fresh)
	})
}

func TestStorageThatIsBlockedOrFullIsToldOf(t *testing.T) {
	const blocked = `for (const name of ["indexedDB", "localStorage"])
		Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})`
	const full = `IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }`
	onEachBackEnd(t, func(_ *testing.T, b phone) {
		for _, fault := range [][2]string{{full, "storage is full"}, {blocked, "storage is blocked"}} {
			b.beforeEachPage(fault[0])
			b.open("#/")
			b.reload()
			b.start("3x3", "#share")
			b.play("a1 a2 b1 b2 c1")
			b.see(fault[1])
			b.open("#/games")
			b.see("Player 1 wins!") // until a reload, so that it can still be exported
			b.see(fault[1])
		}
	})
}

// Every release must open what these files hold. Never change them.

func TestWhatAnOlderReleaseLeftIsCarriedOver(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	if err := os.CopyFS(filepath.Join(data, "rooms", "served"), os.DirFS("testdata/browser/rooms")); err != nil {
		t.Fatal(err)
	}
	home := start(t, data, "serve", anyPort, "--max-idle=876000h").url()
	b := openBrowser(t, home+"/healthz")
	b.holds("Object.assign(localStorage, " + readText(t, "testdata/browser/storage1.json") + ")")
	b.do(chromedp.Navigate(home + "/#/games"))
	b.count(rows, 3)
	b.see("Ann wins!")
	b.see("Ann v Bob")
	b.open("#/learn")
	b.see("Win ✓")

	// The game against the computer goes on, under its old address too.
	b.open("#/games")
	b.count(rows, 3)
	var seats map[string]string
	_ = json.Unmarshal([]byte(readText(t, "testdata/browser/storage1.json")), &seats)
	for key := range seats {
		room, _ := os.ReadFile("testdata/browser/rooms/" + strings.TrimPrefix(key, "seat:") + ".json")
		if strings.Contains(string(room), "computer") {
			b.do(chromedp.Navigate(home + "/g/" + strings.TrimPrefix(key, "seat:")))
		}
	}
	b.count(marks, 2)
	b.click(".cell[aria-disabled=false]")
	b.count(marks, 4)
	b.reload()
	b.count(marks, 4)
}

// restoreLibrary puts a database of some version in place of the browser's, with the values of that version's fixture.
func (b *browser) restoreLibrary(version int) {
	b.t.Helper()
	b.placeOf("#own")
	const restore = `await new Promise((resolve) => {
		indexedDB.deleteDatabase("tictactoe");
		const opening = indexedDB.open("tictactoe", %[1]d);
		opening.onupgradeneeded = () => {
			const games = opening.result.createObjectStore("games");
			games.createIndex("order", ["cover.rank", "cover.date"]);
			games.createIndex("room", "room");
			if (%[1]d >= 2) games.createIndex("title", ["cover.title", "cover.date"]);
			opening.result.createObjectStore("notes");
		};
		opening.onsuccess = () => {
			const writing = opening.result.transaction(["games", "notes"], "readwrite");
			for (const [shelf, values] of Object.entries(%[2]s))
				for (const [key, value] of Object.entries(values)) writing.objectStore(shelf).put(value, key);
			writing.oncomplete = () => resolve(true);
			opening.result.close();
		};
	})`
	fixture := readText(b.t, fmt.Sprintf("testdata/browser/library%d.json", version))
	await[bool](b, fmt.Sprintf(restore, version, fixture))
}

func TestLibraryFormat2(t *testing.T) {
	t.Parallel()
	b := openPhone(t, publishTheSite)
	b.restoreLibrary(2)
	const restore = `Object.entries(%s).map(([key, value]) => localStorage.setItem("tictactoe:" + key, value))`
	b.holds(fmt.Sprintf(restore, readText(t, "testdata/browser/storage2.json")))
	b.open("#/study")
	b.count(rows, 1)
	b.click(rows + " a")
	b.see("Variation, move 4")
	matches(t, b.downloadSGF(), `(?s)C\[A corner\].*\(;W\[ba\]\)`)
	b.open("#/games")
	b.count(rows, 1)
	b.click(rows + " a")
	b.see("Send this link to your friend") // as only the host is told
}

func TestLibraryFormat1(t *testing.T) {
	onEachBackEnd(t, func(_ *testing.T, b phone) {
		b.restoreLibrary(1)
		b.open("#/games")
		b.count(rows, 2)
		b.click(rows + " a")
		b.see("Ann is to move")
		b.holds(`document.querySelector("#score-o").innerText === "1"`)
		b.play("c3")
		b.open("#/learn/exam")
		b.see("Question 3.")
		b.answerUntil("Question 4.")
		b.open("#/puzzle/3x3, 3 in a row")
		b.see("to play")
		b.pressAndWait("#answer")
		b.goOn("You have solved 0 of 1")
		b.open("#/learn")
		b.see("Win ✓")
	})
}

// BenchmarkHome times a load of the page until home offers to go on with a game, beside few games and beside many.
func BenchmarkHome(b *testing.B) {
	const noteTheTime = `new MutationObserver(() => {
		if (document.querySelector("#go-on")?.hidden === false) window.shown ??= performance.now();
	}).observe(document, {subtree: true, childList: true, attributes: true})`
	var phones []phone
	for _, count := range []int{10, 5000} {
		p := openPhone(b, serveThePage)
		p.start("3x3", "#share")
		p.play("b2")
		p.open("#/games")
		p.upload(exportOf(b, count-1))
		p.see(fmt.Sprint("Games added: ", count-1))
		p.open("#/")
		p.beforeEachPage(noteTheTime)
		phones = append(phones, p)
	}
	var times [2][]float64
	for b.Loop() {
		for i, p := range phones {
			p.reload()
			p.holds("window.shown")
			times[i] = append(times[i], evaluate[float64](p.browser, "shown"))
		}
	}
	b.ReportMetric(median(times[0]), "ms-with-10")
	b.ReportMetric(median(times[1])/median(times[0]), "x-with-5000")
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
