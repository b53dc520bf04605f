package e2e

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"shudu/app/feature/featuretest"
	"shudu/app/game"
	"shudu/solver"
	"shudu/solver/generate"
	"shudu/solver/grid"
	"shudu/solver/technique"
)

func BenchmarkPageKeys(b *testing.B) {
	runTimed(b, func(t pageTimer) {
		for _, puzzle := range generatePuzzles(t.b, 3) {
			t.pressMenuItem("empty")
			for index, key := range puzzle[:80] {
				t.measure("key", fmt.Sprintf("pressKey('%c')", key), fmt.Sprintf(`$("#cell-%d.selected")`, index+1))
			}
		}
	})
}

// The answer itself shows before its log.
const isLogShownJS = `hasText(".card-title", "Solved") && $(".totals")`

func (t pageTimer) hintSolveAndStep() {
	t.measure("hint", `pressButton("hint")`, `$("[data-do=hint-on]")`)
	t.measure("solve", `pressButton("solve")`, isLogShownJS)
	t.measure("step", `pressKey("[")`, `!hasText(".card-title", "Solved")`)
}

func BenchmarkPageSolve(b *testing.B) {
	solveEach := func(b *testing.B, puzzles []string) {
		runTimed(b, func(t pageTimer) {
			for _, puzzle := range puzzles {
				t.pastePuzzle(puzzle)
				t.hintSolveAndStep()
				for level := technique.Advanced; level <= technique.Expert; level++ {
					t.measure(level.String(), fmt.Sprintf(`window.previous = $(".log"); pressButton("level-%d")`, level), `!previous.isConnected && $(".log")`)
				}
				t.Type(kb.Escape)
				t.Exec(`pressButton("more")`)
				t.waitForElement("dialog[open]")
				t.measure("possible-steps", `pressButton("possible-steps")`, `$("[data-do=apply]")`)
				t.Exec(`pressButton("level-0")`)
			}
		})
	}
	b.Run("usual", func(b *testing.B) { solveEach(b, generatePuzzles(b, 30)) })
	b.Run("hardest", func(b *testing.B) { solveEach(b, readHardestPuzzles(b)[:30]) })
}

func BenchmarkPageKiller(b *testing.B) {
	var killers []generate.VariantPuzzle
	for seed := range uint64(10) {
		killers = append(killers, makeKiller(b, 2027+seed))
	}
	runTimed(b, func(t pageTimer) {
		for _, killer := range killers {
			const rulesLayerJS = `$(".board > svg").innerHTML`
			link := game.Link{Rules: killer.Rules, Givens: killer.Givens}
			t.measure("rate", fmt.Sprintf("window.previous = %s; location.hash = %q", rulesLayerJS, link.Encode()),
				rulesLayerJS+` !== previous && hasText("[role=status]", "Medium")`)
			t.hintSolveAndStep()
		}

		t.pressMenuItem("empty")
		t.Exec(`pressButton("rules")`)
		t.Click(do("rule-cage"))
		t.Wait(isDialogClosedJS)
		for _, cage := range killers[0].Rules.Constraints() {
			t.drawCage(cage)
		}
	})
}

// drawCage times each cell that the drag enters, and the total's last digit, which adds the cage.
func (t pageTimer) drawCage(cage grid.Constraint) {
	path := traceArea(cage.Cells)
	t.Exec(fmt.Sprintf(`pointAt("pointerdown", %q)`, cell(int(path[0]))))
	for _, index := range path[1:] {
		t.measure("drag", fmt.Sprintf(`pointAt("pointermove", %q)`, cell(int(index))), count(cell(int(index))+".selected"))
	}
	t.Exec(fmt.Sprintf(`pointAt("pointerup", %q); pointAt("click", %[1]q)`, cell(int(path[len(path)-1]))))
	t.waitForElement(do("confirm") + ":not([aria-disabled])")
	t.measure("cage", fmt.Sprintf(`[...%q].forEach(pressKey)`, strconv.Itoa(cage.Value)), count(do("confirm")+"[aria-disabled]"))
}

func BenchmarkPageHardestHints(b *testing.B) {
	puzzles := readHardestPuzzles(b)
	runTimed(b, func(t pageTimer) {
		for _, puzzle := range puzzles {
			t.Exec(fmt.Sprintf("pasteText(%q)", puzzle))
			t.WaitBoard(puzzle)
			t.measure("hint", `pressButton("hint")`, `$("[data-do=hint-on]")`)
		}
	})
}

func BenchmarkPageLongestLog(b *testing.B) {
	var longest string
	var maxStepCount int
	for _, puzzle := range readHardestPuzzles(b) {
		explanation, _ := solver.Explain(b.Context(), grid.Start(grid.MustParse(puzzle)), technique.Classic)
		stepCount := 0
		for range explanation.Walk() {
			stepCount++
		}
		if stepCount > maxStepCount {
			longest, maxStepCount = puzzle, stepCount
		}
	}
	runTimed(b, func(t pageTimer) {
		t.pastePuzzle(longest)
		t.measure("solve", `pressButton("solve")`, isLogShownJS)
		t.measure("language", `pressButton("lang")`, `hasText(".steps", "步骤")`)
		t.Exec(`$(".trial .line").click()`)
		t.waitForElement(".trial .selected")
		for n := 0; n < 400 && Eval[bool](t.Page, `!$("[data-do=next][aria-disabled]")`); n++ {
			t.measure("step", `window.previous = $(".line.selected"); pressKey("]")`, `previous !== $(".line.selected")`)
		}
		t.Exec(`new Promise(resolve => setTimeout(resolve, 1000))`) // the address is written at a limited rate
		fragment := Eval[string](t.Page, "location.hash")
		t.pressMenuItem("empty")
		t.measure("link", fmt.Sprintf("location.hash = %q", fragment), `$(".line.selected")`)
		t.b.ReportMetric(float64(maxStepCount), "steps")
	})
}

func BenchmarkPageRepair(b *testing.B) {
	runTimed(b, func(t pageTimer) {
		for i, puzzle := range generatePuzzles(t.b, 100) {
			index := strings.IndexAny(puzzle[i%60:], "123456789") + i%60
			withTypo := featuretest.ReplaceCell(puzzle, index, string('1'+(puzzle[index]-'0')%9))
			t.measure("repair", fmt.Sprintf("pasteText(%q)", withTypo),
				fmt.Sprintf(`%s === %q && ($(".repairs") || hasText("[role=status]", "One solution"))`, boardJS, withTypo))
		}
	})
}

func BenchmarkPageCount(b *testing.B) {
	runTimed(b, func(t pageTimer) {
		t.measure("100000", fmt.Sprintf("pasteText(%q)", loose), `$("[data-do=count]")`)
		t.measure("browse", `pressButton("browse")`, `hasText(".card-title", "Solution 1")`)
		t.Exec(interceptDownloadJS)
		t.measureDownload("download", "download-solutions")
	})
}

func BenchmarkPageGenerate(b *testing.B) {
	runTimed(b, func(t pageTimer) {
		for grade := solver.Easy; grade <= solver.Extreme; grade++ {
			for range 15 {
				t.Exec(`pressButton("new")`)
				t.waitForElement("dialog[open]")
				t.measure(grade.String(), fmt.Sprintf(`window.previous = %s; pressButton("grade-%s")`, boardJS, grade), "previous !== "+boardJS)
			}
		}
		for range 15 {
			t.Exec(`pressButton("new")`)
			t.waitForElement("dialog[open]")
			t.measure("killer", `window.previous = location.hash; pressButton("variant-grade-medium")`, "previous !== location.hash")
		}
	})
}

func BenchmarkPageImport(b *testing.B) {
	thousandLines := strings.Join(generatePuzzles(b, 1000), "\n") + "\n"
	runTimed(b, func(t pageTimer) {
		for _, thousands := range []int{5, 50, 380} {
			t.dropFile(fmt.Sprint(thousands, "000"), fmt.Sprintf("%q.repeat(%d)", thousandLines, thousands), `hasText("dialog", ",000 puzzles")`)
			t.closeDialog()
		}
		for _, thousands := range []int{50, 380} {
			t.prepareInput(fmt.Sprintf(`window.clipboardData = new DataTransfer(); clipboardData.setData("text", %q.repeat(%d))`, thousandLines, thousands))
			t.measure(fmt.Sprint("paste-", thousands, "000"), `dispatchEvent(new ClipboardEvent("paste", {clipboardData}))`, `hasText("dialog", ",000 puzzles")`)
			t.closeDialog()
		}
		t.dropFile("first-of-50000-grids", fmt.Sprintf(`%q.replace(/.{9}/g, "$&\n").repeat(50)`, thousandLines), `$("dialog .puzzles li")`)
		t.measure("rest-of-50000-grids", "", `hasText("dialog", "50,000 puzzles")`)
		t.measure("next-page", `pressButton("next-page")`, `hasText("dialog .pager", "13")`)
	})
}
