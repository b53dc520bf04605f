package e2e

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"shudu/app/feature/featuretest"
	"shudu/solver/picture"
)

// Select picks an option of the list that has a label.
func (p *Page) Select(label, option string) {
	p.t.Helper()
	list := fmt.Sprintf(`[...document.querySelectorAll("select")].find(list => list.previousSibling.innerText === %q)`, label)
	p.Wait(list)
	p.Exec(fmt.Sprintf(`(list => { list.value = %q; list.dispatchEvent(new Event("change")) })(%s)`, option, list))
}

func TestCustomPuzzleMatchesTheCommand(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		flags   string
		choices [][2]string
	}{
		{"--clues 36- --difficulty hard", [][2]string{{"Fewest clues", "36"}, {"Difficulty", "Hard"}}},
		{"--clues=-22 --symmetry diagonal", [][2]string{{"Most clues", "22"}, {"Symmetry", "Diagonal"}}},
		{"--rating 8.5-", [][2]string{{"Difficulty", "By rating"}, {"Lowest rating", "Extreme (8.5)"}}},
		{"--pattern " + worked, nil},
	} {
		expected, err := exec.Command("go", strings.Fields("run "+repositoryRoot+"/app/cmd/shudu generate --seed 3 "+test.flags)...).Output()
		if err != nil {
			t.Fatalf("generate %s: %v", test.flags, err)
		}
		p := Open(t, "#p="+worked, Device{Script: `Object.defineProperty(navigator, "hardwareConcurrency", {value: 3})`})
		p.Choose("custom-puzzle")
		for _, choice := range test.choices {
			p.Select(choice[0], choice[1])
		}
		if test.choices == nil {
			p.Press("Draw a pattern")
			p.Press("Copy my board")
			p.WaitText(".tally", "30 cells")
			p.Axe("a pattern")
		}
		p.Click("[name=seed]")
		p.Type("3")
		p.Press("Make the puzzle")
		p.WaitBoard(strings.TrimSpace(string(expected)))
	}
}

func TestCustomPuzzleUsesEveryCoreUntilCancelled(t *testing.T) {
	t.Parallel()
	p := Open(t, "", Device{Script: `Object.defineProperty(navigator, "hardwareConcurrency", {value: 3})
		window.generatorWorkers = new Set()
		const {postMessage, terminate} = Worker.prototype
		Worker.prototype.postMessage = function (...args) { if (args[0][1] === "RunAttempt") generatorWorkers.add(this); postMessage.apply(this, args) }
		Worker.prototype.terminate = function () { generatorWorkers.delete(this); terminate.call(this) }`})
	p.Choose("custom-puzzle")
	p.Select("Most clues", "18")
	p.Press("Make the puzzle")
	p.WaitFor("generatorWorkers.size", "3")
	p.WaitText(".dialog-footer", "of at most 40")
	p.Press("Cancel")
	p.WaitFor("generatorWorkers.size", "0")

	p.Click(do("close-dialog"))
	p.Choose("custom-puzzle")
	p.WaitFor(`[...document.querySelectorAll("select")].at(-1).value`, "18")
}

func decodePNG(t *testing.T, data []byte) image.Image {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

// capturePrinted returns an element as a printer of 150 dots to the inch would draw it, in the dark theme.
func (p *Page) capturePrinted(t *testing.T, selector string) image.Image {
	t.Helper()
	dark := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}
	Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print", Features: dark})
	defer Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: dark})
	p.Wait("document.documentElement.scrollWidth <= innerWidth") // or the printer would shrink it
	box := Eval[page.Viewport](p, fmt.Sprintf("document.querySelector(%q).getBoundingClientRect().toJSON()", selector))
	box.Scale = 150.0 / 96
	return decodePNG(t, Call(p, page.CaptureScreenshot, page.CaptureScreenshotParams{Clip: &box}).Data)
}

func TestASheetFitsThePaperAndScans(t *testing.T) {
	t.Parallel()
	const (
		puzzleCount    = 12
		printableWidth = 657 // the pixels between A4's margins
	)
	papers := map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}}
	for _, lang := range []string{"en-US", "zh-CN"} {
		p := Open(t, "", Device{Lang: lang, Dark: true, Width: printableWidth, Height: 1000, Script: "window.print = () => {}"})
		p.Choose("sheet")
		p.Wait(count(".sheet"))
		p.Paste(mistyped + "\n" + strings.Repeat(worked+" # "+strings.Repeat("A long title. 很长的标题。", 9)+"\n", puzzleCount))
		p.WaitFor(count(".sheet-puzzles li"), fmt.Sprint(puzzleCount))
		p.WaitFor(count(".sheet-summary .problem"), "1")
		p.Axe("a sheet")

		for i, perPage := range []int{1, 2, 4, 6} {
			p.Click(do(fmt.Sprint("per-page-", i)))
			p.Click(do("print-sheet"))
			p.WaitFor(count(".printout .sheet-page"), fmt.Sprint(puzzleCount/perPage+1))
			for name, inches := range papers {
				pdf := Call(p, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: inches[0], PaperHeight: inches[1]}).Data
				if pages := len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf, -1)); pages != puzzleCount/perPage+1 {
					t.Errorf("%s, %d to a page of %s: there are %d pages", lang, perPage, name, pages)
				}
			}
			bitmap, _ := gozxing.NewBinaryBitmapFromImage(p.capturePrinted(t, ".printout .puzzle"))
			link, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
			if expected := p.server.URL + "#p=" + strings.ReplaceAll(worked, ".", "0"); err != nil || link.GetText() != expected {
				t.Errorf("%d to a page: the QR code reads %v, %v", perPage, link, err)
			}
		}
	}
}

func TestASheetFollowsItsGradeSurvivesAReloadAndOpens(t *testing.T) {
	t.Parallel()
	p := Open(t, "", phone)
	p.Choose("sheet")
	p.Click("[name=title]")
	p.Type("Class 4")
	p.Click(do("make"))
	p.WaitText(".sheet-puzzles", "Easy")
	p.Press("Hard")
	p.WaitText(".sheet-puzzles", "Hard")
	firstPuzzle := `document.querySelector(".sheet-puzzles text").textContent`
	clues := Eval[string](p, firstPuzzle)

	p.Reload()
	if size := p.savePNG(t, "sheet").Bounds().Size(); size.X != 2076 || size.Y < 2880 || size.Y > 2900 {
		t.Errorf("the PNG of a page has size %v", size)
	}
	p.Choose("sheet")
	p.WaitFor(firstPuzzle, clues)
	p.WaitFor(`document.querySelector("[name=title]").value`, "Class 4")
	p.Click(do("sheet-puzzle-0"))
	p.WaitFor(boardJS+`.replaceAll(".", "")`, clues)
}

// savePNG returns the PNG that the dialog of a menu item saves.
func (p *Page) savePNG(t *testing.T, menuItem string) image.Image {
	t.Helper()
	p.Exec(`window.saved = null
		window.blobs ??= new Map()
		window.createURL ??= URL.createObjectURL
		URL.createObjectURL = blob => { const url = createURL(blob); blobs.set(url, blob); return url }
		HTMLAnchorElement.prototype.click = function () { saved = blobs.get(this.href) }`)
	p.Choose(menuItem)
	p.Click(do("save-png") + ":not([aria-disabled])")
	p.Wait("saved")
	data, err := base64.StdEncoding.DecodeString(Eval[string](p, "saved.bytes().then(bytes => bytes.toBase64())"))
	p.requireNoError(err)
	p.Click(do("close-dialog"))
	return decodePNG(t, data)
}

func TestThePictureReaderReadsASavedPNG(t *testing.T) {
	t.Parallel()
	p := Open(t, "#p="+worked, Device{Dark: true})
	expectReadBack := func(state string) {
		t.Helper()
		boards, err := picture.Read(p.savePNG(t, "save-picture"))
		if err != nil || len(boards) != 1 {
			t.Errorf("%s: %d boards were read: %v", state, len(boards), err)
		} else if read := boards[0]; read.Clues.String() != worked || read.Clues.Over(read.Entries).String() != p.Board() {
			t.Errorf("%s: the board\n%s was read as\n%v with\n%v", state, p.Board(), read.Clues, read.Entries)
		}
	}
	expectReadBack("the puzzle")
	p.Enter(2, "7")
	p.WaitBoard(featuretest.ReplaceCell(worked, 2, "7"))
	expectReadBack("with an entry")

	p.Type("s")
	p.Click(do("first"))
	p.WaitLine(0)
	seen := map[string]bool{}
	for Eval[bool](p, count(".card "+do("next")+":not([aria-disabled])")+" > 0") {
		p.Wait(`location.hash.includes("&s=")`)
		address := Eval[string](p, "location.hash")
		if title := Eval[string](p, `document.querySelector(".card-title").innerText`); !seen[title] {
			seen[title] = true
			expectReadBack(title)
		}
		p.Type("]")
		p.Wait(fmt.Sprintf("location.hash !== %q", address))
	}
	if len(seen) < 5 {
		t.Errorf("only these steps were drawn: %v", seen)
	}
}
