package picture

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/lattice"
	"shudu/solver/picture/internal/raster"
	"shudu/solver/picture/scan"
)

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func expectGame(t *testing.T, picture image.Image, expected game) Reading {
	t.Helper()
	readings, err := Read(picture)
	if len(readings) != 1 {
		t.Fatalf("read %d readings; error %v", len(readings), err)
	}
	if actual := readings[0]; (game{actual.Clues, actual.Entries, actual.Marks}) != expected {
		t.Errorf("read\n%v\n%v\n%v\nexpected\n%v\n%v\n%v", actual.Clues, actual.Entries, actual.Marks, expected.clues, expected.entries, expected.marks)
	}
	return readings[0]
}

var screens = flag.Int("screens", 2, "how many screenshots to make in each theme")

// TestScreenshots scores games in each theme, every other one as a JPEG.
func TestScreenshots(t *testing.T) {
	t.Parallel()
	var actual score
	marked, correctMarkCells := 0, 0
	for i := range *screens * len(themes) {
		random, theme, round := newRandom(uint64(i)), themes[i%len(themes)], i/len(themes)
		g := newGame(random, random.IntN(30), true)
		var picture image.Image = theme.drawScreenshot(random, g)
		if round%2 == 1 {
			picture = compressAsJPEG(t, picture)
		}
		reading := actual.add(t, fmt.Sprint(theme.name, " ", i), picture, g.clues, g.entries)
		for c, marks := range g.marks {
			marked += countIf(marks|reading.Marks[c] != 0)
			correctMarkCells += countIf(marks != 0 && marks == reading.Marks[c])
		}
	}
	t.Logf("%+v; marks right in %d of %d cells", actual, correctMarkCells, marked)
	if 100*actual.correctPictures < 95*actual.pictures || 100*correctMarkCells < 97*marked || actual.uncautionedErrors > 0 {
		t.Error("accuracy is below the minimum")
	}
}

func TestPhotos(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]camera{
		"flat":        {},
		"tilted":      {degrees: 8, tilt: 1},
		"bent":        {degrees: -5, bend: 1},
		"in shadow":   {degrees: 2, shadow: 0.55},
		"blurred":     {degrees: 3, blur: 4},
		"on its side": {degrees: 93},
		"upside down": {degrees: 170, tilt: 0.5},
		"other side":  {degrees: 265},
		"on a corner": {degrees: 45},
		"all at once": {degrees: -120, tilt: 0.7, bend: 0.7, shadow: 0.4, blur: 2},
	} {
		t.Run(name, func(t *testing.T) {
			g := newGame(newRandom(uint64(len(name))), 0, false)
			if reading := expectGame(t, c.photograph(drawNewspaper(g)), g); !reading.Unique || len(reading.Doubtful) > 0 {
				t.Errorf("unique %v, doubtful %v", reading.Unique, reading.Doubtful)
			}
		})
	}
}

func TestHandwritingGivesEntriesAndNoPencilMarks(t *testing.T) {
	t.Parallel()
	random := newRandom(7)
	g := newGame(random, 25, false)
	page := drawNewspaper(game{clues: g.clues})
	for c := range grid.AllCells().Minus(g.clues.Filled()).All() {
		along := func(i grid.Cell) int { return 101 + int(i)*51 + int(i)/3*2 }
		centre := image.Pt(along(c%9), along(c/9))
		if g.entries[c] != 0 {
			drawHandwriting(page, random, g.entries[c], 3.5, centre)
		} else if c%2 == 0 {
			drawHandwriting(page, random, 2, 1.4, centre.Add(image.Pt(-14, -14)))
			drawHandwriting(page, random, 7, 1.4, centre.Add(image.Pt(-2, -14)))
		}
	}
	expectGame(t, camera{degrees: 4, tilt: 0.4, shadow: 0.2, blur: 1}.photograph(page), g)
}

// The picture is Shudu's own drawing of a chain, whose links cross digits and ring marks.
func TestADrawnStepReadsBack(t *testing.T) {
	t.Parallel()
	expected := game{
		clues:   grid.MustParse("..7..9...2.9..381.1..5...3.5..7......3..6..8......8..7.1...5..3.753..1.8...8..5.."),
		entries: grid.MustParse("3..1...5..5..7..........7.9....3...17....1..5..1.5.3..8......7............3.17..."),
	}
	marks := strings.Fields("468 48 246 246 46 46 468 468 248 246 24689 2468 24 2469 2469 24 249 249 469 2469 249 2469 246 246 249 2469 469 249 246 2469 469 2469 2469 246")
	for i, c := range slices.Collect(grid.AllCells().Minus(expected.clues.Over(expected.entries).Filled()).All()) {
		for _, d := range marks[i] {
			expected.marks[c] |= grid.Digit(d - '0').Set()
		}
	}
	expectGame(t, labelledPicture{path: "testdata/chain.png"}.decode(t), expected)
}

func TestAWrongEntryIsReadAsWritten(t *testing.T) {
	t.Parallel()
	g := newGame(newRandom(1), 12, false)
	for _, c := range slices.Collect(g.entries.Filled().All())[:3] {
		g.entries[c] = g.entries[c]%9 + 1
	}
	expectGame(t, drawNewspaper(g), g)
}

func TestAMisprintedPuzzleIsNotCorrected(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[0])}
	g.clues[0] = 2
	if expectGame(t, drawNewspaper(g), g).Unique {
		t.Error("Unique is set")
	}
}

// Every pass is tried on a broken puzzle, and each finds the same grid.
func TestRepeatedCandidatesAreSkipped(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[0])}
	g.clues[0] = 2
	r, _ := newReader(newCanvas(24, g).RGBA)
	for _, pass := range lattice.ListPasses(r.picture) {
		for candidate := range lattice.Find(r.picture, pass, r.isRedundantSeed) {
			r.evaluateCandidate(candidate)
		}
	}
	if len(r.readings) != 1 || len(r.evaluated) > 4 {
		t.Errorf("%d readings from %d candidates", len(r.readings), len(r.evaluated))
	}
}

func TestSeveralPuzzlesComeInReadingOrder(t *testing.T) {
	t.Parallel()
	page := newsprint.newPage(900, 900)
	var expected []grid.Grid
	for i := range 4 {
		g := newGame(newRandom(uint64(i)), 0, false)
		newsprint.draw(page, image.Pt(40+i%2*430, 40+i/2*430), 40, g, 0)
		expected = append(expected, g.clues)
	}
	for _, picture := range []image.Image{page, camera{degrees: 185}.photograph(page)} {
		readings, err := Read(picture)
		if !slices.EqualFunc(readings, expected, func(b Reading, clues grid.Grid) bool { return b.Clues == clues }) {
			t.Errorf("read %d readings, not the four in order; error %v", len(readings), err)
		}
	}
}

func TestAPrintedSolutionIsOmitted(t *testing.T) {
	t.Parallel()
	page, g := newsprint.newPage(900, 520), newGame(newRandom(1), 0, false)
	newsprint.draw(page, image.Pt(20, 20), 36, game{clues: solve(grid.MustParse(puzzles[2])).Solution}, 0)
	newsprint.draw(page, image.Pt(400, 20), 50, g, 0)
	expectGame(t, page, g)
}

func TestPartOfAPrintedSolutionIsOmitted(t *testing.T) {
	t.Parallel()
	page, g := newsprint.newPage(900, 520), newGame(newRandom(1), 0, false)
	answer := solve(grid.MustParse(puzzles[2])).Solution
	clear(answer[:27])
	newsprint.draw(page, image.Pt(20, 20), 30, game{clues: answer}, 0)
	newsprint.draw(page, image.Pt(400, 20), 50, g, 0)
	expectGame(t, page, g)
}

func TestAnyKindOfImageReadsAlike(t *testing.T) {
	t.Parallel()
	g := newGame(newRandom(2), 0, false)
	page := drawNewspaper(g)
	transparent, deep := image.NewNRGBA(page.Rect), image.NewRGBA64(page.Rect)
	for i := 0; i < len(page.Pix); i += 4 {
		transparent.Pix[i+3] = 0xf0 - page.Pix[i] // black ink on a transparent background
	}
	draw.Draw(deep, deep.Rect, page, image.Point{}, draw.Src)
	tight := page.SubImage(image.Rect(76, 76, 538, 538)) // without even the border
	for _, picture := range []image.Image{transparent, deep, tight, compressAsJPEG(t, page)} {
		expectGame(t, picture, g)
	}
}

func TestCornersAndTheStraightenedBoard(t *testing.T) {
	t.Parallel()
	g := newGame(newRandom(3), 5, false)
	reading := expectGame(t, drawNewspaper(g), g)
	for i, expected := range (scan.Corners{{X: 74.5, Y: 74.5}, {X: 539.5, Y: 74.5}, {X: 539.5, Y: 539.5}, {X: 74.5, Y: 539.5}}) {
		if raster.Point(reading.Corners[i]).Minus(raster.Point(expected)).Length() > 2 {
			t.Errorf("corner %d is at %v, not %v", i, reading.Corners[i], expected)
		}
	}
	g.entries = grid.Grid{}
	turned := expectGame(t, camera{degrees: 100, tilt: 1}.photograph(drawNewspaper(g)), g)
	straight := expectGame(t, turned.Straightened(), g)
	if first := raster.Point(straight.Corners[0]); first.Length() > 6 {
		t.Errorf("the straightened reading starts at %v", first)
	}
}

func TestReadAt(t *testing.T) {
	t.Parallel()
	g := newGame(newRandom(4), 6, false)
	page := drawNewspaper(g)
	a, b, c, d := scan.Point{X: 68, Y: 80}, scan.Point{X: 545, Y: 70}, scan.Point{X: 533, Y: 546}, scan.Point{X: 80, Y: 534}
	for _, corners := range []scan.Corners{{a, b, c, d}, {c, d, a, b}, {b, a, d, c}} {
		if reading, err := ReadAt(page, corners); err != nil || reading.Clues != g.clues || reading.Entries != g.entries {
			t.Errorf("%v: read %v, error %v", corners, reading.Clues, err)
		}
	}
	for _, corners := range []scan.Corners{{}, {a, c, b, d}, {a, b, {X: 5000, Y: 5000}, d}, {a, b, c, {X: float32(math.NaN())}}} {
		if _, err := ReadAt(page, corners); !errors.Is(err, scan.BadCorners) {
			t.Errorf("%v: error %v", corners, err)
		}
	}
}

func TestReadAtAllowsForPerspective(t *testing.T) {
	t.Parallel()
	g := newGame(newRandom(8), 0, false)
	photo := camera{degrees: 10, tilt: 1}.photograph(drawNewspaper(g))
	if reading, err := ReadAt(photo, expectGame(t, photo, g).Corners); err != nil || reading.Clues != g.clues {
		t.Errorf("read %v, error %v", reading.Clues, err)
	}
}

// drawGridOfSize returns random digits in a grid with cells cells along a side.
func drawGridOfSize(cells, boxSide int) image.Image {
	page, random := newsprint.newPage(42*cells+100, 42*cells+100), newRandom(5)
	cell := newsprint.drawGridLines(page, image.Pt(40, 40), 40, cells, boxSide)
	for i := range cells * cells {
		if r := cell(i/cells, i%cells); random.IntN(2) == 0 {
			drawText(page, fmt.Sprint(1+random.IntN(cells)), goregular.TTF, 26, 0, r.Min.Add(r.Max).Div(2))
		}
	}
	return page
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	page := drawNewspaper(game{clues: grid.MustParse(puzzles[0])})
	noise := image.NewGray(image.Rect(0, 0, 400, 400))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix) // it never fails
	for name, test := range map[string]struct {
		picture  image.Image
		expected scan.Refusal
	}{
		"no pixels":                    {image.NewGray(image.Rectangle{}), scan.NoGrid},
		"a sliver":                     {image.NewGray(image.Rect(0, 0, 5000, 16)), scan.NoGrid},
		"blank":                        {newsprint.newPage(300, 300), scan.NoGrid},
		"noise":                        {noise, scan.NoGrid},
		"an empty grid":                {drawNewspaper(game{}), scan.NoDigits},
		"last row cut":                 {page.SubImage(image.Rect(0, 0, 620, 490)), scan.CutOff},
		"half a column cut":            {page.SubImage(image.Rect(100, 0, 620, 620)), scan.CutOff},
		"three rows cut":               {page.SubImage(image.Rect(0, 0, 620, 395)), scan.CutOff},
		"a corner cut":                 {page.SubImage(image.Rect(0, 0, 450, 450)), scan.CutOff},
		"seven by seven":               {drawGridOfSize(7, 7), scan.OtherSize},
		"six rows and columns of nine": {page.SubImage(image.Rect(0, 0, 390, 390)), scan.OtherSize},
		"twelve by twelve":             {drawGridOfSize(12, 3), scan.OtherSize},
		"sixteen by sixteen":           {drawGridOfSize(16, 4), scan.OtherSize},
	} {
		if readings, err := Read(test.picture); !errors.Is(err, test.expected) {
			t.Errorf("%s: %d readings, error %v; expected %v", name, len(readings), err, test.expected)
		}
	}
}
