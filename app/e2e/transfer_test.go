package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp/kb"

	"shudu/app/feature/featuretest"
)

// Download clicks something, and returns the content of the file that the page then downloads.
func (p *Page) Download(selector string) string {
	p.t.Helper()
	p.Exec(`window.downloadedBlob = null
		URL.createObjectURL = blob => { window.downloadedBlob = blob; return "#" }
		HTMLAnchorElement.prototype.click = () => {}`)
	p.Click(selector)
	p.Wait("downloadedBlob")
	return Eval[string](p, "downloadedBlob.text()")
}

// ChooseFile gives a file to the input element that a selector finds.
func (p *Page) ChooseFile(selector, path string) {
	p.t.Helper()
	p.Wait(count(selector))
	found := Call(p, runtime.Evaluate, runtime.EvaluateParams{Expression: fmt.Sprintf("document.querySelector(%q)", selector)})
	Call(p, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, ObjectID: found.Result.ObjectID})
}

// Drop drops a file on the page. Its content is a JavaScript expression.
func (p *Page) Drop(content string) {
	p.t.Helper()
	p.Exec(fmt.Sprintf(`document.body.dispatchEvent(new DragEvent("drop", {dataTransfer: %s, bubbles: true, cancelable: true}))`, formatTransferJS(content)))
}

// formatTransferJS returns JavaScript for a DataTransfer that holds a file with this content.
func formatTransferJS(content string) string {
	return fmt.Sprintf(`(transfer => (transfer.items.add(new File([%s], "puzzles.txt")), transfer))(new DataTransfer())`, content)
}

func TestTheImportBoxPreviews(t *testing.T) {
	t.Parallel()
	p := Open(t, "", Device{})
	p.Press("Import")
	p.Wait(`document.activeElement.matches("textarea")`)
	p.Paste(worked[:80])
	p.WaitText("dialog .problem", "80")
	p.Type("7")
	p.WaitText("dialog .preview", "30 clues")
	p.WaitBoard(empty)
	p.Click(do("pick-0"))
	p.WaitBoard(worked)
	p.Press("Import")
	p.WaitFor(`document.querySelector("textarea").value`, "") // go-app cannot clear a box by rendering
}

func TestAFileOfManyGivesAList(t *testing.T) {
	t.Parallel()
	p := Open(t, "", Device{})
	p.Drop(fmt.Sprintf("%q.repeat(49999) + %q", sparse+"\n", worked+" # <last & least\n"))
	p.WaitText("dialog", "50,000 puzzles")
	p.Press("Next page")
	p.WaitText("dialog", "Puzzle 13")
	p.Click("[name=jump]")
	p.Type("50000")
	p.WaitText("dialog .puzzles", "<last & least")
	p.Click(do("pick-0"))
	p.WaitBoard(worked)
}

func TestAFileOfManyGridsIsListedFromItsStart(t *testing.T) {
	t.Parallel()
	p := Open(t, "", Device{})
	p.Press("Import")
	p.Drop(fmt.Sprintf(`("Grid\n" + %q.replace(/.{9}/g, "$&\n")).repeat(5000)`, worked))
	p.WaitText("dialog", "line 112")
	p.WaitText("dialog", "5,000 puzzles")
	p.Click("[name=jump]")
	p.Type("500")
	p.WaitText("dialog .puzzles li", "line 4,992")
	p.Drop(fmt.Sprintf("%q", mistyped+"\n"+sparse))
	p.WaitText("dialog", "2 puzzles")
	p.Click(do("pick-1"))
	p.WaitBoard(sparse)
}

func TestLongPasteIsReadInChunks(t *testing.T) {
	t.Parallel()
	p := Open(t, "#p="+worked, Device{Script: stopwatchJS})
	p.Exec(`pasteText("1".repeat(33 << 20))`)
	p.WaitText(notice, "32 MB")
	p.WaitBoard(worked)

	// The first chunk ends at index 1 << 20, inside the emoji's surrogate pair.
	p.Exec(fmt.Sprintf(`pasteText(%q.repeat(12000).padEnd((1 << 20) - 86, "\n") + %q)`, sparse+"\n", worked+" # a😀b\n"))
	p.WaitText("dialog", "12,001 puzzles")
	p.Click("[name=jump]")
	p.Type("12001")
	p.WaitText("dialog .puzzles", "a😀b")
}

func TestAFilePastTheLimitIsRefused(t *testing.T) {
	t.Parallel()
	p := Open(t, "#p="+worked, Device{})
	p.Drop("new Uint8Array(33 << 20)")
	p.WaitText(notice, "32 MB")
	p.WaitBoard(worked)
}

func TestPrinting(t *testing.T) {
	t.Parallel()
	p := Open(t, "#p="+worked, Device{Dark: true})
	p.Exec("window.print = () => { window.printed = true }")
	p.Enter(2, "7")
	p.Enter(3, "n38")
	for item, expected := range map[string]string{"print-puzzle": "figure", "print-position": "", "print-solution": "figure,h2"} {
		p.Exec("window.printed = false")
		p.Choose("print")
		p.Click(do(item))
		p.Wait("printed")
		p.WaitFor(`[...new Set([...document.querySelectorAll(".printout :is(figure, h2)")].map(e => e.localName))]`, expected)
		pdf := Call(p, page.PrintToPDF, page.PrintToPDFParams{}).Data
		if directory := os.Getenv("SHUDU_SHOTS"); directory != "" {
			p.requireNoError(os.WriteFile(filepath.Join(directory, item+".pdf"), pdf, 0o600))
		}
		p.WaitBoard(featuretest.ReplaceCell(worked, 2, "7"))
		p.Type(kb.Escape)
		p.WaitFor(count(".printout figure"), "0")
	}
}
