package picture

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/raster"
	"shudu/solver/search"
)

// This file makes the tests' pictures. Training saw neither the Go fonts nor this code.

// A game is a puzzle with a player's entries and pencil marks.
type game struct {
	clues, entries grid.Grid
	marks          grid.Candidates
}

var puzzles = []string{
	"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
	"8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
	"..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..",
	".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...",
}

// newGame relabels a puzzle, and enters some of its solution.
func newGame(random *rand.Rand, entries int, marked bool) (g game) {
	labels := random.Perm(9)
	for c, d := range grid.MustParse(puzzles[random.IntN(len(puzzles))]) {
		if d != 0 {
			g.clues[c] = grid.Digit(labels[d-1] + 1)
		}
	}
	solved, _ := search.Count(context.Background(), search.FromGivens(g.clues), 1)
	for _, c := range random.Perm(grid.Size) {
		switch {
		case g.clues[c] != 0:
		case entries > 0:
			g.entries[c] = solved.Solution[c]
			entries--
		case marked && random.IntN(2) == 0:
			g.marks[c] = solved.Solution[c].Set() | grid.Digits(random.Uint32()&random.Uint32())&grid.AllDigits
		}
	}
	return g
}

func solve(clues grid.Grid) search.Result { return newChecker(nil, false, nil).solve(clues) }

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

// A theme is the look of an app or of a newspaper. Colours are 0xRRGGBB.
type theme struct {
	name                  string
	page, cell, clueCell  uint32
	thin, thick           uint32
	clue, entry, mark     uint32
	clueFont, entryFont   []byte
	gap, boxGap, border   int     // the widths of the lines, in pixels for a cell of 60
	size                  float64 // of the type, in cells
	highlight             uint32  // of the selected row and column, if any
	marksInLine, circular bool
}

var (
	newsprint = theme{"newsprint", 0xf0ede4, 0xf0ede4, 0xf0ede4, 0x505050, 0x202020, 0x202020, 0x2038a0, 0x404040, gobold.TTF, goitalic.TTF, 1, 3, 3, 0.75, 0, false, false}
	themes    = []theme{
		{"blue entries", 0xffffff, 0xffffff, 0xffffff, 0xbec6d4, 0x344861, 0x344861, 0x0072e3, 0x6e7c8c, goregular.TTF, goregular.TTF, 1, 3, 3, 0.75, 0xe2ebf3, false, false},
		{"dark", 0x121212, 0x1e1e24, 0x1e1e24, 0x3a3a44, 0x8888a0, 0xe8e8e8, 0x7fb4ff, 0xa0a0a0, goregular.TTF, goregular.TTF, 1, 3, 3, 0.7, 0x2c3040, false, false},
		{"bold clues", 0xfafafa, 0xffffff, 0xffffff, 0x999999, 0x000000, 0x000000, 0x000000, 0x333333, gobold.TTF, goregular.TTF, 1, 2, 2, 0.65, 0xfff6b0, false, false},
		{"shaded clues", 0xffffff, 0xffffff, 0xdfdfdf, 0x979797, 0x777777, 0x000000, 0x000000, 0x606060, gobold.TTF, gobold.TTF, 1, 4, 5, 0.6, 0, false, false},
		{"grey entries", 0xf4ecd8, 0xf4ecd8, 0xf4ecd8, 0xd0c4a8, 0x5b4636, 0x2b2016, 0x8a8070, 0x8a8070, gomono.TTF, gomono.TTF, 1, 2, 0, 0.7, 0, false, false},
		{"tiles", 0x27496d, 0xf3f6fa, 0xf3f6fa, 0x27496d, 0x27496d, 0x142850, 0x00909e, 0x556677, gobold.TTF, gobold.TTF, 4, 10, 0, 0.6, 0xcfe3f5, false, false},
		{"boxes only", 0xffffff, 0xffffff, 0xffffff, 0xffffff, 0xd04060, 0x222222, 0xd04060, 0x777777, goregular.TTF, goregular.TTF, 1, 2, 0, 0.6, 0, false, false},
		{"dark discs", 0x000000, 0x000000, 0x26262c, 0x181818, 0x40c0a0, 0xb0b0b0, 0x40c0a0, 0xd0d0d0, gomonobold.TTF, gomonobold.TTF, 1, 2, 0, 0.55, 0, false, true},
		{"centre marks", 0xffffff, 0xffffff, 0xffffff, 0x000000, 0x000000, 0x000000, 0x1d6ae5, 0x1d6ae5, goregular.TTF, goregular.TTF, 1, 4, 4, 0.8, 0, true, false},
		{"small type", 0x203040, 0xffffff, 0xffffff, 0xdddddd, 0x888888, 0x000000, 0x108040, 0x3090e0, gobold.TTF, gobold.TTF, 1, 2, 0, 0.4, 0xeeeeee, false, false},
	}
)

func fillRectangle(page draw.Image, r image.Rectangle, hex uint32) {
	draw.Draw(page, r, image.NewUniform(rgb(hex)), image.Point{}, draw.Src)
}

// drawText centres some digits on a point.
func drawText(page draw.Image, text string, ttf []byte, size float64, hex uint32, at image.Point) {
	parsed, _ := opentype.Parse(ttf) // the Go fonts are valid
	face, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	pen := font.Drawer{Dst: page, Src: image.NewUniform(rgb(hex)), Face: face}
	pen.Dot = fixed.P(at.X, at.Y+int(0.37*size)).Sub(fixed.Point26_6{X: pen.MeasureString(text) / 2})
	pen.DrawString(text)
}

// drawGridLines draws an empty grid with cells cells along a side, and returns a function that gives the bounds of each.
func (t theme) drawGridLines(page draw.Image, corner image.Point, side, cells, boxSide int) func(row, column int) image.Rectangle {
	scaled := func(width int) int { return (width*side + 59) / 60 }
	start := func(i int) int { return i*(side+scaled(t.gap)) + i/boxSide*scaled(t.boxGap-t.gap) }
	cell := func(row, column int) image.Rectangle {
		return image.Rect(0, 0, side, side).Add(corner).Add(image.Pt(start(column), start(row)))
	}
	fillRectangle(page, cell(0, 0).Union(cell(cells-1, cells-1)).Inset(-scaled(t.border)), t.thick)
	for row := range cells {
		for column := range cells {
			fillRectangle(page, cell(row, column).Union(cell(row-row%boxSide, column-column%boxSide)), t.thin)
		}
	}
	for i := range cells * cells {
		fillRectangle(page, cell(i/cells, i%cells), t.cell)
	}
	return cell
}

// draw paints a game, with cells of the given side.
func (t theme) draw(page draw.Image, corner image.Point, side int, g game, selected grid.Cell) {
	cell, size := t.drawGridLines(page, corner, side, 9, 3), t.size*float64(side)
	for c := range grid.AllCells().All() {
		r := cell(int(c/9), int(c%9))
		centre := r.Min.Add(r.Max).Div(2)
		switch {
		case t.highlight != 0 && selected.Sees(c):
			fillRectangle(page, r, t.highlight)
		case g.clues[c] != 0 && t.circular:
			for y := -side * 9 / 20; y <= side*9/20; y++ {
				x := int(math.Sqrt(float64(side*side*81/400 - y*y)))
				fillRectangle(page, image.Rect(-x, y, x, y+1).Add(centre), t.clueCell)
			}
		case g.clues[c] != 0:
			fillRectangle(page, r, t.clueCell)
		}
		switch {
		case g.clues[c] != 0:
			drawText(page, g.clues[c].String(), t.clueFont, size, t.clue, centre)
		case g.entries[c] != 0:
			drawText(page, g.entries[c].String(), t.entryFont, size, t.entry, centre)
		case t.marksInLine:
			drawText(page, g.marks[c].String(), goregular.TTF, float64(side)*min(0.3, 1.5/float64(g.marks[c].Len())), t.mark, centre)
		default:
			for d := range g.marks[c].All() {
				place := image.Pt(int(d-1)%3-1, int(d-1)/3-1).Mul(side * 3 / 10)
				drawText(page, d.String(), goregular.TTF, 0.27*float64(side), t.mark, centre.Add(place))
			}
		}
	}
}

func (t theme) newPage(width, height int) *image.RGBA {
	page := image.NewRGBA(image.Rect(0, 0, width, height))
	fillRectangle(page, page.Rect, t.page)
	return page
}

// drawScreenshot shows a game among an app's other controls.
func (t theme) drawScreenshot(random *rand.Rand, g game) *image.RGBA {
	side := 40 + random.IntN(50)
	page := t.newPage(11*side, 16*side)
	drawText(page, "Medium   12:07   Mistakes 0/3", goregular.TTF, 0.4*float64(side), t.mark, image.Pt(5*side, side))
	t.draw(page, image.Pt(side/4+random.IntN(side/4), 2*side), side, g, grid.Cell(random.IntN(grid.Size)))
	for d := range grid.AllDigits.All() {
		key := image.Rect(0, 0, side, side).Add(image.Pt(int(d-1)*side*11/10+side/2, 13*side))
		fillRectangle(page, key.Inset(-1), t.thick)
		fillRectangle(page, key, t.cell)
		drawText(page, d.String(), t.clueFont, t.size*float64(side), t.entry, key.Min.Add(key.Max).Div(2))
	}
	return page
}

// drawNewspaper returns a page that shows a game.
func drawNewspaper(g game) *image.RGBA {
	page := newsprint.newPage(620, 620)
	drawText(page, "Sudoku No. 4821, moderate", gobold.TTF, 26, 0x202020, image.Pt(300, 40))
	newsprint.draw(page, image.Pt(76, 76), 50, g, 0)
	return page
}

// A camera holds the distortions of a simulated photo.
type camera struct {
	degrees    float64 // clockwise
	tilt, bend float64 // from 0 to 1, the worst that is expected
	shadow     float64 // the fraction of light lost in it
	blur       int     // in pixels
}

func (c camera) photograph(page image.Image) *image.Gray {
	const side = 900
	source := raster.New(page)
	size := page.Bounds().Size()
	zoom := 1.3 * float64(max(size.X, size.Y))
	sin, cos := math.Sincos(c.degrees * math.Pi / 180)
	grain := rand.New(rand.NewPCG(1, 2))
	photo := image.NewGray(image.Rect(0, 0, side, side))
	project := func(column, row int) raster.Point {
		x, y := float64(column)/side-0.5, float64(row)/side-0.5
		depth := 1 + 0.5*c.tilt*y
		x, y = (cos*x+sin*y)/depth, (cos*y-sin*x)/depth
		y += 0.015 * c.bend * math.Sin(8*x)
		return raster.Point{X: float32(x*zoom) + float32(size.X)/2, Y: float32(y*zoom) + float32(size.Y)/2}
	}
	// The projection is linear enough within a segment of a row.
	const segmentLength = 12
	samples := make([]float32, side*side)
	for i := 0; i < len(samples); i += segmentLength {
		start, end := project(i%side, i/side), project(i%side+segmentLength, i/side)
		source.SampleLine(samples[i:i+segmentLength], start, end.Minus(start).Times(1.0/segmentLength))
	}
	applyBoxBlur(samples, 1, c.blur+1)
	applyBoxBlur(samples, side, c.blur+1)
	for i, value := range samples {
		x, y := float64(i%side)/side-0.5, float64(i/side)/side-0.5
		light := 0.85 - c.shadow*min(max(8*(x+y/2), 0), 1)
		photo.Pix[i] = uint8(float64(value)*light + 10*grain.Float64())
	}
	return photo
}

// applyBoxBlur replaces each sample by the mean of width samples that are stride apart.
func applyBoxBlur(samples []float32, stride, width int) {
	for i := range len(samples) - (width-1)*stride {
		for j := 1; j < width; j++ {
			samples[i] += samples[i+j*stride]
		}
		samples[i] /= float32(width)
	}
}

// compressAsJPEG returns picture after JPEG compression at quality 75.
func compressAsJPEG(t *testing.T, picture image.Image) image.Image {
	t.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 75}); err != nil {
		t.Fatal(err)
	}
	decoded, err := jpeg.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

// penStrokes holds handwritten digits, as polylines through points "xy" with y downwards.
var penStrokes = [10]string{
	1: "33 50 59", 2: "22 31 50 61 63 46 29 58 79", 3: "21 40 61 62 44 65 77 58 49 28", 4: "40 23 16 76, 53 59", 5: "70 30 24 44 65 67 58 39 28",
	6: "60 41 24 27 39 58 67 55 35 27", 7: "10 70 54 49, 35 75", 8: "61 40 21 33 66 68 49 28 26 53 61", 9: "61 40 21 23 44 63 61 66 58 39",
}

// drawHandwriting draws d with random jitter. Its height is nine times step.
func drawHandwriting(page draw.Image, random *rand.Rand, d grid.Digit, step float64, at image.Point) {
	slant := 0.25 * random.Float64()
	for stroke := range strings.SplitSeq(penStrokes[d], ",") {
		var lastX, lastY float64
		for i, point := range strings.Fields(stroke) {
			y := step * (float64(point[1]-'0') - 4.8 + 0.6*random.Float64())
			x := step*(float64(point[0]-'0')-4.5+0.6*random.Float64()) - slant*y
			for along := 0.0; i > 0 && along < 1; along += 0.03 {
				dot := image.Pt(int(math.Floor(x+along*(lastX-x))), int(math.Floor(y+along*(lastY-y)))).Add(at)
				fillRectangle(page, image.Rect(0, 0, 2, 2).Add(dot), 0x404040)
			}
			lastX, lastY = x, y
		}
	}
}
