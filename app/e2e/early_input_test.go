package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"shudu/app/feature/featuretest"
	"shudu/app/site"
)

// typeEarlyKeys types keys in the notation of early.txt.
func (p *Page) typeEarlyKeys(keys string) {
	p.t.Helper()
	keyNames := strings.NewReplacer("_", " ", "<", kb.Backspace, "x", kb.Delete, "←", kb.ArrowLeft, "→", kb.ArrowRight, "↑", kb.ArrowUp, "↓", kb.ArrowDown)
	for _, key := range keys {
		if 'A' <= key && key <= 'Z' {
			p.Click(cell(int(key - 'A')))
		} else {
			p.Type(keyNames.Replace(string(key)))
		}
	}
}

// TestEarlyInputMatchesPreview in package model holds Go to the same table.
func TestPreviewMatchesEarlyInputTable(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile("../editor/testdata/early.txt")
	if err != nil {
		t.Fatal(err)
	}
	p := Serve(t).Tab(Device{})
	p.server.Hold(site.Wasm)
	for index, row := range strings.Split(string(table), "\n") {
		fields := strings.Fields(row)
		if len(fields) == 0 || fields[0] == "#" {
			continue
		}
		clues, keys, board, cursor := fields[0], fields[1], fields[2], fields[3]
		address := fmt.Sprint("?row=", index) // a new query loads a new document
		if clues != "-" {
			address += "#p=" + featuretest.PadBoard(clues)
		}
		p.Go(address).typeEarlyKeys(keys)
		p.WaitFor(fmt.Sprintf("[%q, %s, %s]", keys, boardJS, selectedCells), keys+","+featuretest.PadBoard(board)+","+cursor)
	}
}

func TestEveryKindOfEarlyInputReachesGo(t *testing.T) {
	t.Parallel()
	p, startGo := openBeforeWasm(t, "", Device{})
	p.sendKeyDown("ArrowUp", "Numpad8", 0) // Num Lock is off
	p.Type("1", chromedp.ModifierAlt)
	for _, key := range []string{"6", "0", "7", "Backspace", "4"} {
		p.Click(fmt.Sprintf("[data-key=%q]", key))
	}
	p.typeEarlyKeys("J1_2.3,40←←x→↓↓↑59<")
	const expected = "86.4.....1.2.3...........5"
	expectBoard := func(board, cursor string) {
		t.Helper()
		p.WaitBoard(featuretest.PadBoard(board))
		p.WaitFor(selectedCells, cursor)
	}
	expectBoard(expected, "26")
	startGo()
	expectBoard(expected, "26")

	recordedCount := Eval[int](p, `shudu.earlyInputs.length`)
	p.Type("2")
	expectBoard(expected+"2", "27")
	p.WaitFor(`shudu.earlyInputs.length`, fmt.Sprint(recordedCount))
}

func TestEarlyEntriesAndSolveAreKept(t *testing.T) {
	t.Parallel()
	p, startGo := openBeforeWasm(t, "#p="+worked, Device{})
	p.typeEarlyKeys("1→→7")
	p.WaitBoard(featuretest.ReplaceCell(worked, 2, "7"))
	p.WaitText(".entry", "7")
	p.Press("Solve")
	startGo()
	p.WaitBoard(workedSolution)
	p.Press("My board")
	p.WaitBoard(featuretest.ReplaceCell(worked, 2, "7"))
}

func TestEarlyInputOnSavedGameWritesEntries(t *testing.T) {
	t.Parallel()
	p, startGo := openBeforeWasm(t, "", phone)
	p.Paste(worked)
	startGo()
	p.WaitBoard(worked)

	// The tap comes before the wasm, and the digit after it.
	_, startGo = p.loadBeforeWasm("")
	p.WaitBoard(worked)
	p.Click(cell(2))
	startGo()
	p.Click(do("key-7"))
	p.WaitCell(2, "7, your entry")

	// Both come before it.
	_, startGo = p.loadBeforeWasm("")
	p.Click(cell(3))
	p.Click(do("key-3"))
	startGo()
	p.WaitCell(3, "3, your entry")

	// With Digit first, an early digit is only chosen, and a tap writes it.
	p.Click(do("digit-first"))
	p.waitForElement(do("digit-first") + "[aria-pressed=true]")
	_, startGo = p.loadBeforeWasm("")
	p.Click(do("key-8"))
	p.WaitBoard(worked)
	p.Click(cell(5))
	p.WaitBoard(featuretest.ReplaceCell(worked, 5, "8"))
	startGo()
	p.WaitBoard("947318" + worked[6:])
	p.WaitCell(5, "8, your entry")
	p.WaitFor(count(".cell.given"), "30")
}

func TestPicturePastedDuringLoadingIsRead(t *testing.T) {
	t.Parallel()
	p, startGo := openBeforeWasm(t, "", addPictureFixtures(Device{}))
	p.Exec(workedPhotoJS + `.then(pasteFile)`)
	startGo()
	p.acceptWorkedPhoto()
}
