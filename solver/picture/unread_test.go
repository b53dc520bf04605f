package picture

import (
	"image"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"shudu/solver/generate"
	"shudu/solver/grid"
)

func TestOddAndEvenCellsAreNoticed(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[0])}
	for name, test := range map[string]struct {
		cells            []grid.Cell
		isDisc, expected bool
	}{
		"squares":     {[]grid.Cell{2, 33, 47, 75}, false, true},
		"discs":       {[]grid.Cell{2, 33, 47, 75}, true, true},
		"a cursor":    {[]grid.Cell{33}, true, false},
		"a highlight": {[]grid.Cell{2, 3, 5, 6, 7, 8, 11, 29}, false, false},
	} {
		canvas := variantStyles[0].drawPuzzle(nil, g)
		for _, c := range test.cells {
			if x, y := getOrigin(c); test.isDisc {
				canvas.drawDisc(x+0.5, y+0.5, 0.38, 0xcccccc)
			} else {
				fillRectangle(canvas.RGBA, image.Rectangle{canvas.toPoint(x+0.13, y+0.13), canvas.toPoint(x+0.87, y+0.87)}, 0xcccccc)
			}
		}
		for _, img := range []image.Image{canvas.RGBA, camera{degrees: 6, tilt: 0.4, shadow: 0.3, blur: 1}.photograph(canvas.RGBA)} {
			if actual := expectGame(t, img, g).HasUnreadMarks; actual != test.expected {
				t.Errorf("%s, %T: HasUnreadMarks = %v, expected %v", name, img, actual, test.expected)
			}
		}
	}
}

func TestNumbersOutsideTheGridAreNoticed(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[0])}
	for name, test := range map[string]struct {
		top, left string // a text for each column or row, or - for none
		expected  bool
	}{
		"sandwich":      {"10 15 22 7 13 30 12 19 5", "", true},
		"few sandwich":  {"- 15 - - 7 - - - -", "- - 21 - - - 33 - -", true},
		"skyscraper":    {"3 2 4 1 2 5 3 2 3", "2 3 1 4 2 2 3 5 2", true},
		"number labels": {"1 2 3 4 5 6 7 8 9", "1 2 3 4 5 6 7 8 9", false},
		"letter labels": {"1 2 3 4 5 6 7 8 9", "A B C D E F G H I", false},
	} {
		canvas := variantStyles[0].drawPuzzle(nil, g)
		for side, texts := range []string{test.top, test.left} {
			for i, text := range strings.Fields(texts) {
				position := [...]image.Point{canvas.toPoint(float64(i)+0.5, -0.4), canvas.toPoint(-0.5, float64(i)+0.5)}[side]
				drawText(canvas.RGBA, strings.Trim(text, "-"), goregular.TTF, 0.45*float64(canvas.cellSide), canvas.ink, position)
			}
		}
		if actual := expectGame(t, canvas.RGBA, g).HasUnreadMarks; actual != test.expected {
			t.Errorf("%s: HasUnreadMarks = %v, expected %v", name, actual, test.expected)
		}
	}
}

func TestOneShadedDiagonalImpliesTheOtherIfTheSolutionAllows(t *testing.T) {
	t.Parallel()
	rising := grid.MustRules(9, nil, grid.Constraint{Kind: grid.RisingDiagonal})
	puzzle := generateVariant(t, generate.Diagonal, 9, 0)
	g := game{clues: puzzle.Solution}
	clear(g.clues[:9]) // one solution, with or without the falling diagonal
	expectPuzzle(t, variantStyles[1].drawPuzzle(rising, g).RGBA, puzzle.Rules, g)
}

func TestOneConstraintIsNoticedInAPhoto(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[0])}
	for i, constraint := range []grid.Constraint{
		{Kind: grid.Thermometer, Cells: []grid.Cell{20, 29, 28, 37}},
		{Kind: grid.Thermometer, Cells: []grid.Cell{23, 24}},
		{Kind: grid.Arrow, Cells: []grid.Cell{2, 11, 10}, Bulb: []grid.Cell{2}},
		{Kind: grid.Arrow, Cells: []grid.Cell{64, 56, 48}, Bulb: []grid.Cell{64}},
		{Kind: grid.DifferenceDot, Cells: []grid.Cell{42, 43}},
	} {
		page := variantStyles[0].drawPuzzle(grid.MustRules(9, nil, constraint), g).RGBA
		readings, err := Read(camera{degrees: float64(3 + 3*i), tilt: 0.3, shadow: 0.2, blur: 1}.photograph(page))
		if err != nil || !readings[0].HasUnreadMarks {
			t.Errorf("%v: HasUnreadMarks is not set; error %v", constraint, err)
		}
	}
}
