package picture

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/lattice"
	"shudu/solver/picture/internal/raster"
)

// plain is a theme that gives clues and entries the same style.
var plain = theme{"plain", 0xffffff, 0xffffff, 0xffffff, 0xc0c0c0, 0x404040, 0, 0, 0, goregular.TTF, goregular.TTF, 1, 2, 2, 0.65, 0, false, false}

// A canvas is a screenshot that a test paints on, cell by cell.
type canvas struct {
	*image.RGBA
	side int
	cell func(row, column int) image.Rectangle
}

func newCanvas(side int, g game) canvas {
	page, corner := plain.newPage(11*side, 11*side), image.Pt(side/2, side/2)
	cell := plain.drawGridLines(page, corner, side, 9, 3)
	plain.draw(page, corner, side, g, 0)
	return canvas{page, side, cell}
}

func (p canvas) bounds(c grid.Cell) image.Rectangle { return p.cell(int(c/9), int(c%9)) }

func (p canvas) set(c grid.Cell, d grid.Digit, ttf []byte, ink, background uint32) {
	r := p.bounds(c)
	fillRectangle(p, r, background)
	drawText(p, d.String(), ttf, plain.size*float64(p.side), ink, r.Min.Add(r.Max).Div(2))
}

// recolour changes each pixel of a cell, given its position within it.
func (p canvas) recolour(c grid.Cell, change func(at image.Point, old color.RGBA) color.RGBA) {
	r := p.bounds(c)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			p.SetRGBA(x, y, change(image.Pt(x, y).Sub(r.Min), p.RGBAAt(x, y)))
		}
	}
}

func expectGameWithoutDoubt(t *testing.T, picture image.Image, expected game) {
	t.Helper()
	if doubtful := expectGame(t, picture, expected).Doubtful; len(doubtful) > 0 {
		t.Errorf("doubtful %v", doubtful)
	}
}

func TestPaleHairlinesDoNotBreakADigitUp(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[0])}
	page := newCanvas(60, g)
	for c := range g.clues.Filled().All() {
		page.recolour(c, func(at image.Point, old color.RGBA) color.RGBA {
			if (g.clues[c] == 2 || g.clues[c] == 7) && 33 <= at.Y && at.Y < 39 {
				return rgb(0x010101 * uint32(max(old.R, 170)))
			}
			return old
		})
	}
	expectGameWithoutDoubt(t, page.RGBA, g)
}

// Subpixel rendering offsets the three channels by a third of a pixel.
func TestColouredFringesAreNoSecondColour(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[0])}
	fine := newCanvas(90, g)
	page := image.NewRGBA(image.Rect(0, 0, fine.Rect.Dx()/3-1, fine.Rect.Dy()/3))
	for i := range page.Pix {
		x, y, light := i/4%page.Rect.Dx(), i/page.Stride, i%4
		sum := 0
		for near := range 9 {
			sum += int(fine.Pix[fine.PixOffset(3*x+light%3+near%3, 3*y+near/3)+light])
		}
		page.Pix[i] = uint8(sum / 9)
	}
	expectGameWithoutDoubt(t, page, g)
}

func TestADigitAsBrightAsItsBackgroundIsRead(t *testing.T) {
	t.Parallel()
	for d := range grid.AllDigits.All() {
		g := game{clues: grid.MustParse(puzzles[0])}
		page := newCanvas(40, g)
		g.entries[2] = d
		page.set(2, d, gobold.TTF, 0xf04848, 0x3c88e0)
		expectGame(t, page.RGBA, g)
	}
}

func TestACrossAsBrightAsItsBackgroundIsNoDigit(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[0])}
	page := newCanvas(50, g)
	for i, c := range slices.Collect(grid.AllCells().Minus(g.clues.Filled()).All())[:18] {
		page.recolour(c, func(at image.Point, _ color.RGBA) color.RGBA {
			x, y := max(at.X-25, 25-at.X), max(at.Y-25, 25-at.Y)
			if max(x-y, y-x) <= 1+i%3 && x < 14+i/3*2 {
				return rgb(0xffc059)
			}
			return rgb(0xb0f0b0)
		})
	}
	expectGame(t, page.RGBA, g)
}

func TestTypeThatLooksHandwrittenIsStillClues(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[0])}
	page := newCanvas(50, g)
	for c := range g.clues.Filled().All() {
		r := page.bounds(c)
		if g.clues[c] == 4 {
			fillRectangle(page, r, plain.cell)
			for _, stroke := range []image.Rectangle{image.Rect(17, 13, 20, 30), image.Rect(17, 27, 34, 30), image.Rect(28, 16, 31, 37)} {
				fillRectangle(page, stroke.Add(r.Min), plain.clue)
			}
		}
	}
	expectGameWithoutDoubt(t, page.RGBA, g)
}

// drawGreyEntriesAndMistakes draws the entries of g in grey, but makes every interval-th wrong and red.
func (p canvas) drawGreyEntriesAndMistakes(g *game, interval int) {
	for i, c := range slices.Collect(g.entries.Filled().All()) {
		ink := uint32(0x808080)
		if i%interval == 0 {
			g.entries[c], ink = g.entries[c]%9+1, 0xf04030
		}
		p.set(c, g.entries[c], goregular.TTF, ink, plain.cell)
	}
}

func TestGreyEntriesBesideRedMistakes(t *testing.T) {
	t.Parallel()
	g := newGame(newRandom(1), 36, false)
	page := newCanvas(50, g)
	page.drawGreyEntriesAndMistakes(&g, 9)
	expectGame(t, page.RGBA, g)
}

func TestAMistakeThatOnlyItsBackgroundShowsIsAnEntry(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[0])}
	page := newCanvas(50, g)
	g.entries[2] = 1
	page.set(2, 1, goregular.TTF, plain.clue, 0xff8080)
	expectGame(t, page.RGBA, g)
}

func TestWeightsThatDifferByLittle(t *testing.T) {
	t.Parallel()
	clues := grid.MustParse(puzzles[0])
	measured := func(others map[grid.Cell]float32) *styles {
		var s styles
		for c := range s {
			s[c].weight = 0.06
		}
		for c, weight := range others {
			s[c].weight = weight
		}
		return &s
	}
	if groups, _ := measured(map[grid.Cell]float32{0: 0.05}).groupByWeight(clues, false); groups != nil {
		t.Errorf("one digit that is a little lighter gives the groups %v", groups)
	}
	// A 5, a 3 and a 7 are plainly light. One 6 lies between.
	_, ambiguous := measured(map[grid.Cell]float32{0: 0.045, 1: 0.045, 4: 0.045, 9: 0.054}).groupByWeight(clues, false)
	if !ambiguous.Has(9) || ambiguous.Has(0) {
		t.Errorf("ambiguous = %v", ambiguous)
	}
}

func TestAPaleThinOneIsInDoubt(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[1])}
	page := newCanvas(50, g)
	g.entries[1], g.entries[2], g.entries[3] = 1, 2, 7
	page.set(2, 2, goregular.TTF, 0x808080, plain.cell)
	page.set(3, 7, goregular.TTF, 0x808080, plain.cell)
	corner := page.bounds(1).Min
	fillRectangle(page, image.Rect(25, 13, 27, 37).Add(corner), 0x808080)
	fillRectangle(page, image.Rect(21, 15, 25, 17).Add(corner), 0x808080)
	fillRectangle(page, image.Rect(20, 35, 32, 37).Add(corner), 0x808080)
	if doubtful := expectGame(t, page.RGBA, g).Doubtful; !slices.Equal(doubtful, []grid.Cell{1}) {
		t.Errorf("doubtful %v", doubtful)
	}
}

func TestCluesOnUnevenTilesStayClues(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[2])}
	page := newCanvas(50, g)
	for i, c := range slices.Collect(g.clues.Filled().All()) {
		page.set(c, g.clues[c], goregular.TTF, plain.clue, 0xe8e8e8-0x101010*uint32(max(2-i, 0)))
	}
	expectGame(t, page.RGBA, g)
}

func TestDecorativeShadingIsNoVariant(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[0])}
	for name, shaded := range map[string]func(row, column int) bool{
		"diagonals":    func(row, column int) bool { return row == column || row == 8-column },
		"chequerboard": func(row, column int) bool { return (row+column)%2 == 0 },
	} {
		t.Run(name, func(t *testing.T) {
			page := newCanvas(50, g)
			for c := range grid.AllCells().All() {
				if shaded(int(c/9), int(c%9)) {
					draw.Draw(page, page.bounds(c), image.NewUniform(color.NRGBA{A: 40}), image.Point{}, draw.Over)
				}
			}
			expectGame(t, page.RGBA, g)
		})
	}
}

func TestShadedBoxesThatHideTheirLines(t *testing.T) {
	t.Parallel()
	const side = 48
	g := newGame(newRandom(1), 0, false)
	page := plain.newPage(11*side, 11*side)
	for c := range grid.AllCells().All() {
		r := image.Rect(side, side, 2*side, 2*side).Add(image.Pt(int(c%9), int(c/9)).Mul(side))
		background := plain.cell
		if (c/27+c%9/3)%2 == 1 {
			background = 0xd5d5d5
		}
		fillRectangle(page, r, 0xd5d5d5)
		fillRectangle(page, image.Rectangle{r.Min.Add(image.Pt(1, 1)), r.Max}, background)
		if g.clues[c] != 0 {
			drawText(page, g.clues[c].String(), goregular.TTF, 0.8*side, 0, r.Min.Add(r.Max).Div(2))
		}
	}
	expectGame(t, page, g)
	// Highlights may leave no box whole. The cells of one must lead to the rest.
	r, _ := newReader(page)
	for candidate := range lattice.Find(r.picture, lattice.ListPasses(r.picture)[0], func(seed raster.Frame) bool { return seed.Side() > 2*side }) {
		r.evaluateCandidate(candidate)
	}
	if len(r.readings) != 1 || r.readings[0].Clues != g.clues {
		t.Errorf("from cells alone, %d readings", len(r.readings))
	}
}

func TestAFirstEntryIsNoHighlightThoughItIsItsDigitsOnlyCopy(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse("010900000006100407070065010007000046003000100190000200050710030904006700000009020")}
	page := newCanvas(60, g)
	g.entries[2] = 8
	page.set(2, 8, goregular.TTF, 0x2457c5, 0xffffff)
	expectGameWithoutDoubt(t, page.RGBA, g)
}

func TestAGridIsFoundOnASquaredBackground(t *testing.T) {
	t.Parallel()
	const pitch = 21
	g, page := game{clues: grid.MustParse(puzzles[0])}, plain.newPage(1900, 1200)
	for offset := 0; offset < page.Rect.Dx(); offset += pitch {
		fillRectangle(page, image.Rect(offset, 0, offset+1, page.Rect.Dy()), 0xe0e0e0)
		fillRectangle(page, image.Rect(0, offset, page.Rect.Dx(), offset+1), 0xe0e0e0)
	}
	plain.draw(page, image.Pt(700, 300), 60, g, 0)
	expectGame(t, page, g)
}
