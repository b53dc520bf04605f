package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// visitStates calls check in each main state of the page.
func visitStates(p *Page, check func(state string)) {
	checkState := func(state, selector string) {
		p.waitForElement(selector)
		p.WaitFor(count(".lines[aria-busy]"), "0")
		check(state)
	}
	checkDialog := func(state, selector string) {
		checkState(state, "dialog[open] "+selector)
		p.Click(do("close-dialog"))
	}
	check("empty")
	p.Click(do("example-0"))
	p.WaitBoard(worked)
	p.Enter(2, "7")
	p.Enter(3, "n368n")
	p.Enter(5, "9")
	checkState("playing", ".cell.wrong")
	p.Click(do("digit-first"))
	p.Click(do("key-4"))
	checkState("digit-first", do("key-4")+"[aria-pressed=true]")
	p.Click(do("digit-first"))
	p.Click(do("colour"))
	for colourIndex, cellIndex := range []int{0, 2, 3, 6} {
		p.Click(do(fmt.Sprint("colour-", colourIndex+1)))
		p.Enter(cellIndex, " 3")
	}
	checkState("colours", ".cell.colour-4")
	p.Type("oh")
	checkState("mistake", ".card.bad")
	p.Type("ah")
	checkState("hint", do("hint-on"))
	p.Type("hh")
	checkState("hint-step", do("apply"))
	p.Type("s")
	checkState("solved", do("better"))
	p.ClickLine(".trial " + do("fold"))
	p.ClickLine(".trial .outcome .line")
	checkState("trial", ".card.bad")
	p.Click(do("level-2"))
	p.WaitFor(count(".trial"), "0") // the classic log has a badge too
	p.ClickLine(".line:has(.badge)")
	checkState("expert", ".card .legend svg")
	p.Click(do("share"))
	checkDialog("share", ".qr")
	p.Click(do("new"))
	checkDialog("new", do("grade-hard"))
	p.Click(do("more"))
	checkDialog("menu", ".menu")
	p.Choose("settings")
	checkDialog("settings", ".switch")
	p.Choose("lessons")
	checkDialog("lessons", do("lesson-x-wing"))
	p.Choose("help")
	checkDialog("help", "kbd")
	p.Click(do("import"))
	p.Click("dialog textarea")
	p.Paste(worked + "\n" + sparse + " # a title\n" + worked[1:])
	checkDialog("import", ".puzzles li")
	p.Paste(mistyped)
	p.Click(do("repair-0"))
	checkState("repair", ".repairs .selected")
	p.Click(do("browse"))
	checkState("browse", do("download-solutions"))
	p.Choose("recent")
	p.Click("[data-do^=remove]:not([aria-disabled])")
	checkState("recent", ".removed")
	p.Click("[data-do^=rename]")
	checkDialog("renaming", "[name=name]")
	p.Paste(worked[1:])
	checkState("refusal", ".notice.warning")

	p.setFragment(newFiveKindLink().Encode())
	p.waitForElement(".has-outside-clues")
	p.waitForElement(".mode-play")
	p.Click(cell(0))
	checkState("five-kinds", ".card .chips button")
	p.Choose("rules")
	checkDialog("rule-list", ".rule-list li")
	p.Type("e")
	p.Click(".actions " + do("rules"))
	checkState("rules", "dialog[open] "+do("rule-cage"))
	p.Click(do("rule-cage"))
	p.Wait(isDialogClosedJS)
	p.Drag(cell(79), cell(80))
	checkState("cage-tool", do("confirm")+":not([aria-disabled])")
}

const fitsWidthJS = "document.documentElement.scrollWidth <= innerWidth"

// listSmallTargetsJS lists the controls that are too small for a finger. Nine cells
// across a phone cannot be 44 pixels each, least of all inside a border of outside clues.
const listSmallTargetsJS = `[...document.querySelectorAll("button, [role=gridcell]")].filter(element => {
	const {width, height} = element.getBoundingClientRect();
	return width > 0 && Math.min(width, height) < (element.matches("button") ? 40 : element.closest(".has-outside-clues") ? 30 : 34);
}).map(element => (element.dataset.do ?? element.id) + ": " + element.offsetWidth + "x" + element.offsetHeight).slice(0, 5)`

func (p *Page) expectUsableLayout(state string) {
	p.t.Helper()
	p.Screenshot(state)
	if !Eval[bool](p, fitsWidthJS) {
		p.t.Errorf("%s: the page scrolls horizontally", state)
	}
	if targets := Eval[[]string](p, listSmallTargetsJS); len(targets) > 0 {
		p.t.Errorf("%s: too small: %q", state, targets)
	}
}

// All of axe's rules run in two configurations, which differ in language, theme and layout.
// Landscape and forced colours have the same DOM, so only the rules that depend on CSS run there.
func TestEveryStateIsAccessible(t *testing.T) {
	t.Parallel()
	t.Run("phone", func(t *testing.T) {
		t.Parallel()
		p := Open(t, "", Device{Width: 360, Height: 740, Touch: true, Dark: true})
		visitStates(p, func(state string) {
			p.expectUsableLayout("phone-" + state)
			p.Axe(state)
			p.Resize(740, 360)
			p.expectUsableLayout("landscape-" + state)
			p.Axe("landscape-"+state, "scrollable-region-focusable")
			p.Resize(360, 740)
		})
	})
	t.Run("desktop", func(t *testing.T) {
		t.Parallel()
		p := Open(t, "", Device{Lang: "zh-CN"})
		visitStates(p, func(state string) {
			p.expectUsableLayout("desktop-" + state)
			p.Axe(state)
			p.emulateMedia(Device{Media: map[string]string{"forced-colors": "active", "prefers-reduced-motion": "reduce"}})
			p.expectUsableLayout("forced-colours-" + state)
			p.Axe("forced-colours-"+state, "color-contrast")
			p.emulateMedia(Device{})
		})
	})
}

// listAccessibleNodes returns "role name" for each node of the accessibility tree.
func (p *Page) listAccessibleNodes() (nodes []string) {
	p.t.Helper()
	for _, node := range Call(p, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		if !node.Ignored && node.Role != nil && node.Name != nil {
			nodes = append(nodes, strings.ReplaceAll(string(node.Role.Value)+" "+string(node.Name.Value), `"`, ""))
		}
	}
	return nodes
}

// Other tools rely on these roles, names and attributes.
func TestContractsHoldInEveryMode(t *testing.T) {
	t.Parallel()
	for name, device := range map[string]Device{"desktop": {}, "phone": phone} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, startGo := openBeforeWasm(t, "#p="+worked, device)
			p.WaitFor(count("[role=grid] [role=gridcell]")+`+ " " + ("ready" in document.documentElement.dataset)`, "81 false")
			startGo()
			for _, test := range []struct{ keys, mode, board string }{{"", "play", worked}, {"e", "setup", worked}, {"s", "review", workedSolution}} {
				p.Type(test.keys)
				p.waitForElement(".mode-" + test.mode)
				p.WaitBoard(test.board)
				p.WaitText("[role=status]", "One solution")
				counts := map[string]int{}
				for _, node := range p.listAccessibleNodes() {
					counts[node]++
				}
				for _, expected := range []string{
					"grid Sudoku board", "gridcell Row 9, column 9: 7, clue", "region Steps", "status ",
					"button Solve", "button Hint", "button Undo", "button Redo", "button Share",
				} {
					if counts[expected] != 1 {
						t.Errorf("in %s mode, %q occurs %d times, expected once", test.mode, expected, counts[expected])
					}
				}
			}
		})
	}
}

func TestScreenReaderHearsCellsHintsAndUnits(t *testing.T) {
	t.Parallel()
	p := Open(t, "#p="+worked, Device{})
	p.Enter(2, "7c")
	for index, expected := range map[int]string{0: "Row 1, column 1: 9, clue", 2: "Row 1, column 3: 7, your entry", 3: "Row 1, column 4: candidates 3 6 8"} {
		p.WaitFor(fmt.Sprintf("document.querySelector(%q).ariaLabel", cell(index)), expected)
	}

	// A screen reader speaks a live region only if it changes after it was mounted.
	p.Exec(`for (const region of document.querySelectorAll("[aria-live]"))
		new MutationObserver(() => region.checkVisibility() && spokenTexts.push(region.textContent))
			.observe(region, {subtree: true, childList: true, characterData: true})`)
	for _, test := range []struct{ key, expected string }{
		{"r", "Row 1: 9, 4, 7, blank, 1,"},
		{"r", "Row 1: 9, 4, 7, blank, 1,"},
		{"v", "Column 3: 7, 1, 6, blank, 5,"},
		{"b", "Box 1: 9, 4, 7, blank, blank, 1,"},
		{"h", "Hint 1 of 3: where: "},
		{"h", "Hint 2 of 3: how: "},
		{"h", "Single"},
	} {
		p.Exec("window.spokenTexts = []")
		p.Type(test.key)
		p.WaitFor(fmt.Sprintf(`spokenTexts.some(text => text.includes(%q)) ? %[1]q : spokenTexts`, test.expected), test.expected)
	}
}

func TestKeysRightAfterEscapeReachTheBoard(t *testing.T) {
	t.Parallel()
	p := Open(t, "#p="+worked, Device{Script: stopwatchJS})
	p.Press("More")
	p.waitForElement("dialog[open]")
	p.Exec(`["Escape", "ArrowRight", "ArrowRight", "7"].forEach(pressKey)`)
	p.WaitCell(2, "7, your entry")
	p.Wait(isDialogClosedJS)
}

func TestKeyboardAlone(t *testing.T) {
	t.Parallel()
	p := Open(t, "", Device{})
	tabToButton := func(name string) {
		t.Helper()
		for range 60 {
			p.Type(kb.Tab)
			if Eval[bool](p, fmt.Sprintf("document.activeElement.matches(%q)", do(name))) {
				return
			}
		}
		t.Fatalf("Tab never reached %s", name)
	}
	tabToButton("example-0")
	p.Type(" ")
	p.WaitBoard(worked)
	p.Type(kb.ArrowRight + kb.ArrowRight + "7")
	p.WaitFor("document.activeElement.id", "cell-2")
	p.Type("z", chromedp.ModifierCtrl)
	p.WaitBoard(worked)

	p.Type("?")
	p.WaitText("dialog[open]", "Skip a cell")
	p.Type(kb.Escape)
	p.WaitFor("document.activeElement.id", "cell-2")

	tabToButton("solve")
	p.Type(kb.Enter)
	p.WaitBoard(workedSolution)
	p.waitForElement(do("line"))
	tabToButton("line")
	p.Type(kb.Enter + kb.ArrowDown)
	p.WaitLine(1)
	p.Wait(`document.activeElement.matches(".line.selected")`)

	// A cage is drawn without a pointer too.
	p.Type(kb.Escape + "e")
	tabToButton("rules")
	p.Type(kb.Enter)
	p.waitForElement("dialog[open]")
	tabToButton("rule-cage")
	p.Type(kb.Enter)
	p.waitForElement(do("tool-done"))
	p.Type(kb.ArrowRight, chromedp.ModifierShift)
	p.Type("10")
	p.waitForConstraints("cage 10 r1c3 r1c4")
}
