package e2e

import (
	"bytes"
	"compress/gzip"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"golang.org/x/time/rate"
)

// overASlowLine gzips text, as GitHub Pages does, and shares 10 Mbit/s among all requests. It is done here because
// Chromium's own throttle does not reach a worker's downloads.
func overASlowLine(files http.Handler) http.Handler {
	const packet = 8 << 10
	line := rate.NewLimiter(10e6/8, packet)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		file := httptest.NewRecorder()
		files.ServeHTTP(file, r)
		body := file.Body
		maps.Copy(w.Header(), file.Header())
		w.Header().Del("Content-Length")
		w.Header().Set("Cache-Control", "max-age=600")
		if strings.HasPrefix(w.Header().Get("Content-Type"), "text/") {
			w.Header().Set("Content-Encoding", "gzip")
			body = new(bytes.Buffer)
			packer := gzip.NewWriter(body)
			_, _ = file.Body.WriteTo(packer)
			_ = packer.Close()
		}
		w.WriteHeader(file.Code)
		for body.Len() > 0 && line.WaitN(r.Context(), min(packet, body.Len())) == nil {
			_, _ = w.Write(body.Next(packet))
			_ = http.NewResponseController(w).Flush()
		}
	})
}

// eager taps a game as soon as home is there, and a cell as soon as the board is. It notes when home was painted, when
// the move stood on the board, and the longest tasks: while the computer thinks, and at any other time.
const eager = `window.times = {task: 0, drawing: 0};
	new MutationObserver(() => {
		const tile = document.querySelector('[data-game="3x3"]');
		if (tile && !times.tapped) {
			times.tapped = 1;
			requestAnimationFrame(() => setTimeout(() => (times.home = performance.now(), tile.click())));
		}
		if (!times.played && document.querySelector(".cell[aria-disabled=false]")) {
			times.played = 1;
			document.querySelector(".cell").click();
		}
		if (document.querySelector(".cell:not(.pending) .mark")) times.move ??= performance.now();
		const thinks = document.querySelector("#status")?.textContent.includes("thinking");
		if (thinks && times.until !== Infinity) [times.since, times.until] = [performance.now(), Infinity];
		if (!thinks && times.until === Infinity) times.until = performance.now();
	}).observe(document, {subtree: true, childList: true, attributes: true});
	new PerformanceObserver((list) => list.getEntries().forEach(({startTime, duration}) => {
		const kind = startTime >= times.since && startTime + duration <= times.until ? "task" : "drawing";
		times[kind] = Math.max(times[kind], duration);
	})).observe({type: "longtask"})`

// BenchmarkSite visits the site with the page's thread slowed four times, and gives the worst of each figure. A task of
// less than 50 ms counts as 0.
func BenchmarkSite(b *testing.B) {
	figures := map[string][]float64{}
	for b.Loop() {
		home, _ := publish(b, overASlowLine(siteFiles(b)))
		phone, quit := openProfile(b, b.TempDir())
		note := func(name, expression string) {
			phone.holds(expression + " >= 0")
			figures[name] = append(figures[name], evaluate[float64](phone, expression))
		}
		phone.beforeEachPage(listWorkers + ";" + eager)
		slow := emulation.SetCPUThrottlingRateParams{Rate: 4}
		if _, err := chromedp.Call(phone.ctx, emulation.SetCPUThrottlingRate, slow); err != nil {
			b.Fatal(err)
		}
		phone.do(chromedp.EmulateViewport(360, 640), chromedp.Navigate(home))
		note("ms-to-home", "times.home")
		note("ms-to-move", "times.move")
		phone.holds(installed)
		phone.do(chromedp.Navigate("about:blank"), chromedp.Navigate(home))
		note("ms-to-move-later", "times.move")

		phone.click("#logo")
		phone.start("15x15", "[value=perfect]")
		phone.play("h8")
		phone.holds("!" + thinking + " && !(times.task = times.drawing = 0)")
		for _, cell := range []string{"a1", "o1", "a15"} {
			phone.play(cell)
			phone.holds("!" + thinking)
		}
		note("ms-task-while-thinking", "times.task")
		note("ms-task-otherwise", "times.drawing")
		phone.holds("(workers[0].postMessage({ping: true}), window.memory)")
		note("MiB-of-worker", "memory / 2**20")
		quit()
	}
	for name, values := range figures {
		b.ReportMetric(slices.Max(values), name)
	}
}
