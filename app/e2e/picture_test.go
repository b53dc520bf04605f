package e2e

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp/kb"

	"shudu/app/feature/featuretest"
	"shudu/app/site"
	"shudu/app/site/assemble"
)

const (
	finding          = ".finding"
	isReaderCachedJS = `caches.match("web/picture.wasm", {ignoreVary: true}).then(Boolean)`
	// workedPhotoJS has one entry, the 7 in r1c3.
	workedPhotoJS = `drawPhoto("` + worked + `", "..7")`
)

func addPictureFixtures(device Device) Device {
	device.Script += "\n" + pictureFixturesJS
	return device
}

func (p *Page) acceptWorkedPhoto() {
	p.t.Helper()
	p.WaitText(finding, "30 clues · 1 of your own")
	p.Press("Use this puzzle")
	p.WaitBoard(featuretest.ReplaceCell(worked, 2, "7"))
}

func openWithServiceWorker(s *Server) *Page {
	device := addPictureFixtures(phone)
	device.ServiceWorker = true
	p := s.Tab(device).Go("").Ready()
	p.Wait(`navigator.serviceWorker.controller?.state === "activated"`)
	return p
}

func TestFromAPictureToAHintOffline(t *testing.T) {
	t.Parallel()
	s := ServeAt(t, "/shudu/")
	release := s.Hold(assemble.Reader)
	p := openWithServiceWorker(s) // neither the page nor the service worker waits for the reader
	release()
	p.Wait(isReaderCachedJS)
	s.Stop()
	Call(p, network.ClearBrowserCache, struct{}{})
	p.Reload()

	p.Exec(workedPhotoJS + `.then(chooseFile)`)
	p.Wait(`document.querySelector(".compared img")?.naturalWidth > 0`)
	p.Axe("a picture's reading")
	p.acceptWorkedPhoto()
	p.WaitCell(2, "7, your entry")
	p.Press("Hint")
	p.WaitText(card, "Hint 1 of 3")
}

func TestAnUpdateBringsItsOwnReader(t *testing.T) {
	t.Parallel()
	s := Serve(t)
	p := openWithServiceWorker(s)
	p.Wait(isReaderCachedJS)
	s.Publish(buildSiteWithOtherReader())
	p.WaitFor(checkForUpdateJS, "installed")
	s.Stop()
	p.Reloads(func() { p.Press("Update") })
	p.Ready().Exec(workedPhotoJS + `.then(pasteFile)`)
	p.acceptWorkedPhoto()
}

func TestAnotherVersionsReaderIsNotRun(t *testing.T) {
	t.Parallel()
	s := Serve(t)
	p := s.Tab(addPictureFixtures(Device{})).Go("").Ready().Allow("integrity", "picture.wasm")
	s.Override(assemble.Reader, buildSiteWithOtherReader().Handler().ServeHTTP)
	p.Exec(workedPhotoJS + `.then(dropFile)`)
	p.WaitText(finding, "could not run")
	s.Override(assemble.Reader, nil)
	p.Exec(workedPhotoJS + `.then(dropFile)`)
	p.acceptWorkedPhoto()
}

func buildSiteWithOtherReader() site.Files {
	changed := maps.Clone(source)
	changed[assemble.Reader] = slices.Concat(source[assemble.Reader], []byte("\x00\x05\x04next")) // a custom section
	return assemble.Site(changed)
}

func TestASharedPictureStaysOnTheDevice(t *testing.T) {
	t.Parallel()
	s := Serve(t)
	p := openWithServiceWorker(s)
	p.Wait(isReaderCachedJS)
	s.Host(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			t.Errorf("the server got a %s", r.Method)
		}
		built.Handler().ServeHTTP(w, r)
	}))
	p.Exec(`Promise.all([fetch("manifest.webmanifest").then(response => response.json()), ` + workedPhotoJS + `]).then(([{share_target: target}, file]) => {
		const body = new FormData()
		body.set(target.params.files[0].name, file)
		return fetch(target.action, {method: target.method, body})
	})`)
	p.Reload()
	p.acceptWorkedPhoto()
}

func TestAShareWithoutAPictureIsReported(t *testing.T) {
	t.Parallel()
	p := openWithServiceWorker(Serve(t))
	p.Exec(`fetch("./", {method: "POST", body: (body => (body.set("text", "hello"), body))(new FormData())})`)
	p.Reload()
	p.WaitText(notice, "no picture")
}

func TestThePictureDialogFitsAPhone(t *testing.T) {
	t.Parallel()
	const countClippedJS = `(dialog => [...dialog.querySelectorAll("button, img")].filter(element => element.offsetWidth > 1 && !element.closest(".corner")).filter(element => {
		const box = element.getBoundingClientRect(), frame = dialog.getBoundingClientRect()
		const isCovered = element.matches("button") && !element.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 2))
		return isCovered || box.top < frame.top || box.left < frame.left || box.bottom > Math.min(frame.bottom, innerHeight) || box.right > frame.right
	}).length + dialog.scrollHeight - dialog.clientHeight)(document.querySelector("dialog"))`
	for _, size := range [][2]int64{{360, 740}, {390, 664}, {740, 360}} {
		p := Open(t, "", addPictureFixtures(Device{Width: size[0], Height: size[1], Touch: true}))
		p.Exec(workedPhotoJS + `.then(chooseFile)`)
		p.Wait(`document.querySelector(".compared img")?.naturalWidth > 0`)
		p.Screenshot(fmt.Sprint("picture-", size[0]))
		p.WaitFor(countClippedJS, "0")
		p.Paste(sparse)
		p.WaitText(finding, "before you paste")
		p.Press("Move the corners")
		p.Wait(`document.querySelector(".outline img")?.naturalWidth > 0`)
		p.Screenshot(fmt.Sprint("corners-", size[0]))
		p.WaitFor(countClippedJS, "0")
	}
}

func TestAPictureIsCorrectedByKeyboard(t *testing.T) {
	t.Parallel()
	p := Open(t, "", addPictureFixtures(Device{Dark: true}))
	p.Exec(workedPhotoJS + `.then(file => dropFile(new File([file], "without a type")))`)
	p.Press("Move the corners")
	p.Wait(count(".outline svg"))
	p.Axe("a picture's corners")
	p.Type(kb.ArrowLeft + kb.Enter)
	p.Click(do("pictured-1"))
	p.Type(kb.ArrowLeft + "4")
	p.WaitText(finding, "no solution")
	p.WaitFor(`document.activeElement.ariaLabel`, "Row 1, column 1: 4, clue, marked wrong")
	p.Type("9")
	p.acceptWorkedPhoto()
}

func TestAKillersTotalIsCorrectedInThePicture(t *testing.T) {
	t.Parallel()
	p := Open(t, "", addPictureFixtures(phone))
	p.Exec(`drawKiller(".2.4...2.1.3.3..", [3, 7, 6, 3, 3, 7, 7, 3]).then(dropFile)`)
	p.WaitText(finding, "no solution")
	p.Wait(count(".read-picture .read-cages"))
	p.Axe("a killer's reading")
	p.Click(do("pictured-9"))
	p.Exec(`window.gridTop = document.querySelector(".compared").getBoundingClientRect().top`)
	p.Click(do("correct-9"))
	p.WaitFor(count(".read-cells .invalid"), "2")
	p.Click(do("correct-7"))
	p.WaitText(finding, "one solution")
	p.Click(do("border-2"))
	p.WaitText(finding, "The red cage")
	p.Wait(`gridTop === document.querySelector(".compared").getBoundingClientRect().top`)
	p.Click(do("undo-correction"))
	p.WaitText(finding, "one solution")
	p.Press("Use this puzzle")
	p.WaitFor(count(`[role="gridcell"]`), "16")
}

func TestPictureShowsBehindTheBoardWhileMarksAreAdded(t *testing.T) {
	t.Parallel()
	p := Open(t, "", addPictureFixtures(phone))
	p.Exec(fmt.Sprintf(`drawPhoto(%q, "", {hasThermometer: true}).then(dropFile)`, worked))
	p.Press("Add the other rules")
	p.Click(do("rule-thermometer"))
	p.Wait(isDialogClosedJS + ` && document.querySelector(".backdrop").naturalWidth > 0`)
	p.dragCells(11, 10, 9, 18)
	p.waitForConstraints("thermometer r2c3 r2c2 r2c1 r3c1")
	p.Screenshot("backdrop")
	p.Axe("a backdrop")
	p.Click(do("tool-done"))
	p.Click(do("confirm-rules"))
	p.WaitFor(count(".backdrop"), "0")
}

func TestALargePictureNeedsNoSmoothingQuality(t *testing.T) {
	t.Parallel()
	const decoder = "web/decode-worker.js"
	changed := maps.Clone(built)
	changed[decoder] = slices.Concat([]byte("delete OffscreenCanvasRenderingContext2D.prototype.imageSmoothingQuality;\n"), built[decoder])
	s := Serve(t)
	s.Publish(changed)
	p := s.Tab(addPictureFixtures(Device{})).Go("").Ready()
	p.Exec(fmt.Sprintf(`drawPhoto(%q, "..7", {width: 8000}).then(dropFile)`, worked))
	p.acceptWorkedPhoto()
}

func TestBadPicturesAreRefused(t *testing.T) {
	t.Parallel()
	p := Open(t, "#p="+sparse, addPictureFixtures(Device{}))
	for _, test := range []struct{ file, message string }{
		{workedPhotoJS + `.then(file => new File([file.slice(0, file.size / 2)], "half.jpg", file))`, "damaged or incomplete"},
		{`new File(["not a picture"], "photo.heic", {type: "image/heic"})`, "format cannot be read"},
		{`drawPhoto("", "")`, "too few digits"},
		// Its header says 12,288 pixels each way.
		{workedPhotoJS + `.then(async file => {
			const bytes = new Uint8Array(await file.arrayBuffer())
			bytes.set([48, 0, 48, 0], bytes.findIndex((byte, i) => byte === 0xff && bytes[i + 1] === 0xc0) + 5)
			return new File([bytes], "huge.jpg", file)
		})`, "is over the limit of 120 million pixels"},
	} {
		p.Exec(fmt.Sprintf(`Promise.resolve(%s).then(dropFile)`, test.file))
		p.WaitText(finding, test.message)
	}
	p.Press("Close")
	p.WaitBoard(sparse)
}
