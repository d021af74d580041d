package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// bestCell waits for a question on 3x3, and returns the selector of the best move.
func (b *browser) bestCell() string {
	b.t.Helper()
	b.placeOf(".cell[aria-disabled=false]")
	board := evaluate[string](b, `[...document.querySelectorAll(".cell")].map(c => c.dataset.mark || ".").join("")`)
	p, err := game.ParsePosition(board[:3]+"/"+board[3:6]+"/"+board[6:], 0, false)
	if err != nil {
		b.t.Fatal(err)
	}
	best := engine.New(engine.Options{}).Solve(b.t.Context(), p).Best
	return fmt.Sprintf("[data-cell=%s]", p.Rules().CellName(best))
}

// goOn goes past the cards that wait for a reader, until one has some text.
func (b *browser) goOn(text string) {
	b.t.Helper()
	for !b.restsAt(text) {
		b.pressAndWait("#next")
	}
}

// restsAt waits for a card that waits for the pupil, and reports whether it has some text.
func (b *browser) restsAt(text string) bool {
	b.t.Helper()
	b.holds(`["#next", "#answer", "#done"].some(button => document.querySelector(button)?.hidden === false)`)
	return evaluate[bool](b, fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

// pressAndWait waits for the next card.
func (b *browser) pressAndWait(selector string) {
	b.t.Helper()
	text := evaluate[string](b, `document.querySelector("#text").textContent`)
	b.touch(selector)
	b.holds(fmt.Sprintf(`document.querySelector("#text").textContent !== %q`, text))
}

// answerUntil plays the best moves until the card has some text.
func (b *browser) answerUntil(text string) {
	b.t.Helper()
	for !b.restsAt(text) {
		if evaluate[bool](b, `document.querySelector("#answer").hidden`) {
			b.pressAndWait("#next")
		} else {
			b.pressAndWait(b.bestCell())
		}
	}
}

// hurry has the page's pauses take no time, for a test that answers many questions.
func (b *browser) hurry() {
	b.t.Helper()
	const script = `{
		const wait = setTimeout;
		window.setTimeout = (then, time) => wait(then, time < 1000 ? 0 : time);
	}`
	b.beforeEachPage(script)
	b.reload()
}

func TestALessonOnThePageIsRemembered(t *testing.T) {
	onEachBackEnd(t, func(_ *testing.T, b phone) {
		b.click("#learn")
		b.click("#choices button:nth-child(5)")
		b.goOn("X opens in a corner")
		b.click("[data-cell=b1]")
		b.see("Not that one")
		b.click("#next")
		b.see("O has lost")
		for _, step := range [][2]string{
			{"#next", "Try again. X"},
			{"[data-cell=b2]", "Right!"},
			{"#next", "the centre"},
			{"[data-cell=a1]", "Right!"},
			{"#next", "edge"},
			{"[data-cell=b2]", "Right!"},
			{"#next", "went first"},
			{"[data-cell=b2]", "Right!"},
			{"#next", "far corner"},
			{"[data-cell=b2]", "Remember"},
		} {
			b.click(step[0])
			b.see(step[1])
		}
		b.reload()
		b.see("Remember")
		b.click("#logo")
		b.see("Openings ✓")
		b.click("#choices button:nth-child(5)")
		b.see("A move is safe if")
		b.back()
		b.see("Openings ✓")
		b.back()
		b.placeOf("#own")
	})
}

func TestTheExamGoesOnAfterARestartAndNoTabErasesIt(t *testing.T) {
	onEachBackEnd(t, func(_ *testing.T, b phone) {
		b.hurry()
		other := b.newTab(b.home + "#/puzzle")
		other.click(`[data-game="3x3"]`)
		other.see("to play")
		puzzle := evaluate[string](other, `document.querySelector("main").innerText`)

		b.open("#/learn/exam")
		b.answerUntil("Question 11.")
		b.restart()
		b.answerUntil("Question 12.")
		b.reload()
		b.see("Question 12.")
		b.answerUntil("You passed")

		other.reload()
		other.see(puzzle)
		other.pressAndWait("#answer")
		other.goOn("You have solved 0 of 1")
		other.open("#/learn")
		other.see("The exam ✓")
		b.click("#challenge")
		b.see("Computer (perfect)")
		b.back()
		b.click("#next")
		b.see("The exam ✓")
	})
}

func TestADoubleTapAnswersOneQuestion(t *testing.T) {
	onEachBackEnd(t, func(_ *testing.T, b phone) {
		b.open("#/learn/exam")
		b.goOn("Question 1.")
		for question := 2; question < 5; question++ {
			next := fmt.Sprintf(`document.body.innerText.includes("Question %d.")`, question)
			b.doubleTap(b.bestCell(), next+` && !document.querySelector("[data-settling]")`)
			b.reload()
			b.holds(next)
		}
	})
}

func TestALostReplyAnswersOneQuestion(t *testing.T) {
	t.Parallel()
	var losing atomic.Bool
	server := start(t, t.TempDir(), "serve", anyPort)
	proxy := behind(t, server.url(), func(w http.ResponseWriter, _ *http.Request, deliver func(http.ResponseWriter)) {
		if losing.Load() {
			deliver(httptest.NewRecorder())
			panic(http.ErrAbortHandler)
		}
		deliver(w)
	})
	b := openBrowser(t, proxy+"/#/learn/exam")
	b.goOn("Question 1.")
	cell := b.bestCell()
	losing.Store(true)
	b.click(cell)
	b.see("The server cannot be reached. Trying again.")
	b.click(cell)
	losing.Store(false)
	b.see("Question 2.")
	b.reload()
	b.see("Question 2.")
}

// A step that another tab overtakes is done again, on top of that tab's.
func TestProgressThatChangesDuringAStepIsKept(t *testing.T) {
	t.Parallel()
	var held atomic.Bool
	release := make(chan struct{})
	server := start(t, t.TempDir(), "serve", anyPort)
	proxy := behind(t, server.url(), func(w http.ResponseWriter, r *http.Request, deliver func(http.ResponseWriter)) {
		if r.URL.Path == "/page/tutor" && held.Swap(false) {
			<-release
		}
		deliver(w)
	})
	resume := sync.OnceFunc(func() { close(release) })
	defer resume()
	b := openBrowser(t, proxy+"/#/puzzle/3x3, 3 in a row")
	b.placeOf("#answer")
	other := b.newTab(proxy + "/#/games")
	held.Store(true)
	b.click("#answer")
	other.upload(writeText(t, `{"tictactoe_export":1,"progress":"{\"format\":1,\"lessons\":[\"exam\"]}"}`))
	other.see("Games added: 0")
	resume()
	b.see("The move")
	matches(t, readText(t, other.download(func() { other.click("#export") })), `exam.*strength`)
}

func TestDamagedProgressCanBeSetAside(t *testing.T) {
	t.Parallel()
	b := openPhone(t, serveThePage)
	b.holds(`localStorage.progress = "{"`)
	b.click("#learn")
	b.see("its file is damaged")
	b.click("#choices button:nth-child(2)")
	b.see("1. Win")
	b.reload()
	b.see("1. Win")
}

func TestPuzzlesAtOnceLoseNoProgress(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	var programs sync.WaitGroup
	const each = 8
	for i := range each {
		programs.Go(func() { piped(t, home, "answer\n", "puzzle", "--count=1", fmt.Sprintf("--board=3x%d", 3+i)) })
	}
	programs.Wait()
	if progress := readText(t, home+"/progress.json"); strings.Count(progress, "in a row") != each {
		t.Error(progress)
	}
}

func TestADailyOnThePageStaysSolved(t *testing.T) {
	onEachBackEnd(t, func(_ *testing.T, b phone) {
		b.click("#daily")
		b.click(`[data-game="3x3"]`)
		b.answerUntil("Streak: 1 day.")
		b.reload()
		b.see("solved first time")
		b.placeOf("#send")
		b.click("#done")
		b.click("#progress")
		b.holds(`document.querySelector("#facts").innerText.includes("1 day")`)
	})
}

func TestAutoOnThePageFollowsTheRating(t *testing.T) {
	onEachBackEnd(t, func(_ *testing.T, b phone) {
		resign := func() {
			b.click("#resign")
			b.click("#answers button")
		}
		b.click(`[data-game="Ultimate"]`)
		b.see("Computer (600)")
		resign()
		b.see("Your first rating is 473.")
		b.click("#home")
		b.click(`[data-game="Ultimate"]`)
		b.see("Computer (538)")
		b.reload()
		resign()
		b.see("Your rating is down")
		b.click("#home")
		b.click("#progress")
		b.see("after 2 games")
	})
}
