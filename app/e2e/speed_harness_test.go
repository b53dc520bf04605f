package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"shudu/solver/generate"
)

// stopwatchJS times the page from inside. measure runs an action, and resolves with the
// milliseconds until a condition on the DOM is true.
const stopwatchJS = `
	window.$ = selector => document.querySelector(selector)
	window.hasText = (selector, text) => $(selector)?.textContent.includes(text)
	window.pressButton = name => $("[data-do=" + name + "]").click()
	window.pressKey = key => document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}))
	window.pasteText = text => {
		const clipboardData = new DataTransfer()
		clipboardData.setData("text", text)
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}))
	}
	window.pointAt = (type, cell) => {
		const {x, y, width, height} = $(cell).getBoundingClientRect()
		$(cell).dispatchEvent(new PointerEvent(type, {clientX: x + width / 2, clientY: y + height / 2, buttons: 1, bubbles: true}))
	}
	window.measure = (action, isDone) => new Promise(resolve => {
		const start = performance.now()
		const observer = new MutationObserver(() => {
			if (isDone()) { observer.disconnect(); resolve(performance.now() - start) }
		})
		observer.observe(document.body, {subtree: true, childList: true, attributes: true, characterData: true})
		action()
	})
	window.longTasks = []
	new PerformanceObserver(list => longTasks.push(...list.getEntries().map(task => task.duration))).observe({type: "longtask"})`

// A pageTimer collects the durations of named actions on a page, in milliseconds.
type pageTimer struct {
	*Page
	b         *testing.B
	durations map[string][]float64
}

// runTimed runs benchmark on a page whose workers have started: at full speed, and with the
// processor slowed four times. Chromium slows only the main thread, and not the workers.
func runTimed(b *testing.B, benchmark func(t pageTimer)) {
	b.Helper()
	for _, slowdown := range []float64{1, 4} {
		b.Run(fmt.Sprint("slowdown=", slowdown), func(b *testing.B) {
			t := pageTimer{Open(b, "#p="+sparse, Device{Script: stopwatchJS}), b, map[string][]float64{}}
			t.waitForWorkers()
			Call(t.Page, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown})
			t.Exec("longTasks.length = 0")
			benchmark(t)
			t.reportMetrics()
		})
	}
}

// measure records the duration from actionJS until isDoneJS is true, and then waits until the page is idle.
func (t pageTimer) measure(name, actionJS, isDoneJS string) {
	t.b.Helper()
	duration, err := runAction(t.Page, chromedp.Evaluate[float64](fmt.Sprintf("measure(() => { %s }, () => %s)", actionJS, isDoneJS), chromedp.EvalAwaitPromise))
	if err != nil {
		t.b.Fatalf("%s: waiting for %s: %v", name, isDoneJS, err)
	}
	t.durations[name] = append(t.durations[name], duration)
	t.Wait(`new Promise(resolve => setTimeout(resolve, 30)).then(() => !$(".lines[aria-busy], [role=status][aria-busy=true]"))`)
}

// reportMetrics reports the median and the maximum of each action, and the tasks that blocked the main thread.
func (t pageTimer) reportMetrics() {
	for name, durations := range t.durations {
		slices.Sort(durations)
		t.b.ReportMetric(durations[len(durations)/2], name+"-median-ms")
		t.b.ReportMetric(durations[len(durations)-1], name+"-worst-ms")
	}
	t.b.ReportMetric(Eval[float64](t.Page, "longTasks.length"), "tasks-over-50ms")
	t.b.ReportMetric(Eval[float64](t.Page, "Math.max(0, ...longTasks)"), "longest-such-task-ms")
	t.b.ReportMetric(0, "ns/op")
}

func (t pageTimer) pastePuzzle(puzzle string) {
	t.measure("rate", fmt.Sprintf("pasteText(%q)", puzzle), fmt.Sprintf(`%s === %q && hasText("[role=status]", "(")`, boardJS, puzzle))
}

// interceptDownloadJS makes a download set an attribute, which measureDownload waits for.
const interceptDownloadJS = `HTMLAnchorElement.prototype.click = () => { document.body.dataset.downloaded = "" }`

func (t pageTimer) measureDownload(name, buttonName string) {
	t.Exec(`delete document.body.dataset.downloaded`)
	t.measure(name, fmt.Sprintf("pressButton(%q)", buttonName), `"downloaded" in document.body.dataset`)
}

// prepareInput runs JavaScript that creates a large input. Its long tasks are the benchmark's own, and are not counted.
func (t pageTimer) prepareInput(js string) {
	t.Exec("window.taskCount = longTasks.length; " + js)
	t.Exec("new Promise(resolve => setTimeout(resolve, 300)).then(() => longTasks.length = taskCount)")
}

// dropFile times the drop of a file.
func (t pageTimer) dropFile(name, contentJS, isDoneJS string) {
	t.prepareInput("window.dataTransfer = " + formatTransferJS(contentJS))
	t.measure(name, `dispatchEvent(new DragEvent("drop", {dataTransfer}))`, isDoneJS)
}

// pressMenuItem is Choose without the delays of real clicks.
func (t pageTimer) pressMenuItem(name string) {
	t.Exec(`pressButton("more")`)
	t.waitForElement("dialog[open] " + do(name))
	t.Exec(fmt.Sprintf(`$("dialog %s").click()`, do(name)))
	t.Wait(isDialogClosedJS)
}

func generatePuzzles(b *testing.B, puzzleCount int) (puzzles []string) {
	b.Helper()
	for puzzle := range generate.Puzzles(b.Context(), 2027) {
		if puzzles = append(puzzles, puzzle.String()); len(puzzles) == puzzleCount {
			break
		}
	}
	return puzzles
}

func readHardestPuzzles(b *testing.B) []string {
	b.Helper()
	text, err := os.ReadFile(filepath.Join(os.Getenv("SHUDU_CORPUS"), "hardest-375.txt"))
	if err != nil {
		b.Skip("set SHUDU_CORPUS to the directory of puzzle collections")
	}
	return strings.Fields(strings.ReplaceAll(string(text), "0", "."))
}
