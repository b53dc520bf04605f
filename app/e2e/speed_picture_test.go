package e2e

import (
	"fmt"
	"testing"

	"shudu/solver/drawing"
	"shudu/solver/grid"
)

// BenchmarkPagePicture times a JPEG from its choice to the preview: a page's first, and five later ones.
// The reader starts while the user chooses the file, as it does after a press on the camera.
func BenchmarkPagePicture(b *testing.B) {
	killer := makeKiller(b, 2027)
	killerScene := drawing.Scene{Position: grid.Position{Rules: killer.Rules}}
	for _, test := range []struct{ name, fileJS string }{
		{"classic-12MP", fmt.Sprintf(`drawPhoto(%q, "..7", {width: 4032})`, worked)},
		{"killer-12MP", fmt.Sprintf(`drawSVGPhoto(%q, 4032)`, killerScene.SVG())},
		{"killer-48MP", fmt.Sprintf(`drawSVGPhoto(%q, 8064)`, killerScene.SVG())},
	} {
		b.Run(test.name, func(b *testing.B) {
			runTimed(b, func(t pageTimer) {
				t.Exec(pictureFixturesJS)
				t.prepareInput(test.fileJS + `.then(file => { window.file = file })`)
				t.Exec(`document.getElementById("picture-file").onclick = event => event.preventDefault()`)
				for _, name := range []string{"first", "later", "later", "later", "later", "later"} {
					t.Click(do("import"))
					t.Click(do("picture"))
					t.Exec(`new Promise(resolve => setTimeout(resolve, 1500))`)
					t.measure(name, "chooseFile(file)", count(".compared"))
					t.closeDialog()
				}
			})
		})
	}
}
