package picture

import (
	"image"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"shudu/solver/generate"
	"shudu/solver/grid"
	"shudu/solver/picture/internal/raster"
)

// This file draws the conventions of particular kinds of app.

// addEntries enters the solution's digit in every interval-th empty cell.
func addEntries(g *game, solution grid.Grid, interval int) {
	for i, c := range slices.Collect(grid.AllCells().Minus(g.clues.Filled()).All()) {
		if i%interval == 0 {
			g.entries[c] = solution[c]
		}
	}
}

func TestOutlinesDoNotDistortTheMeshOfAScreenshot(t *testing.T) {
	t.Parallel()
	puzzle, style := generateVariant(t, generate.Killer, 9, 1), variantStyles[0]
	style.paper, style.dash = 0x888888, 0 // the grid lines are barely darker
	g := game{clues: puzzle.Givens}
	mesh := expectPuzzle(t, style.drawPuzzle(puzzle.Rules, g).RGBA, puzzle.Rules, g).mesh
	for row := range mesh.Vertices {
		for column, vertex := range mesh.Vertices[row] {
			expected := raster.Point{X: float32((column+1)*style.cellSide) + 0.5, Y: float32((row+1)*style.cellSide) + 0.5}
			if vertex.Minus(expected).Length() > 2.5 {
				t.Errorf("vertex %d, %d is at %v, expected %v", row, column, vertex, expected)
			}
		}
	}
}

// drawCages draws the cages of rules, each with its total in the cell that getAnchor returns.
func drawCages(rules *grid.Rules, g game, getAnchor func(cage grid.Constraint) grid.Cell) image.Image {
	canvas := variantStyles[0].drawPuzzle(nil, g)
	for _, cage := range rules.Constraints() {
		canvas.drawOutline(cage.CellSet(), canvas.inset, 1, canvas.dash, canvas.outline)
		if cage.Value != 0 {
			canvas.drawTotal(getAnchor(cage), cage.Value)
		}
	}
	return canvas.RGBA
}

func TestATotalMayStandInAnyCellOfItsCage(t *testing.T) {
	t.Parallel()
	puzzle := generateVariant(t, generate.Killer, 9, 1)
	g := game{clues: puzzle.Givens}
	img := drawCages(puzzle.Rules, g, func(cage grid.Constraint) grid.Cell { return cage.Cells[len(cage.Cells)-1] })
	if reading := expectPuzzle(t, img, puzzle.Rules, g); len(reading.DoubtfulTotals) > 0 {
		t.Errorf("DoubtfulTotals = %v, expected none", reading.DoubtfulTotals)
	}
}

func TestOmittedTotalsAreNotInvented(t *testing.T) {
	t.Parallel()
	puzzle := generateVariant(t, generate.Killer, 9, 1)
	cages := slices.Clone(puzzle.Rules.Constraints())
	for i := 3; i < len(cages); i += 5 {
		cages[i].Value = 0
	}
	rules, g := grid.MustRules(9, nil, cages...), game{clues: puzzle.Givens}
	expectPuzzle(t, drawCages(rules, g, func(cage grid.Constraint) grid.Cell { return cage.Cells[0] }), rules, g)
}

func TestAKillersFirstEntriesAreNotItsOnlyClues(t *testing.T) {
	t.Parallel()
	puzzle := generateVariant(t, generate.Killer, 9, 1)
	var g game
	for c := 2; c < grid.Size; c += 7 {
		g.clues[c] = puzzle.Solution[c]
	}
	addEntries(&g, puzzle.Solution, 40)
	expectPuzzle(t, variantStyles[0].drawPuzzle(puzzle.Rules, g).RGBA, puzzle.Rules, g)
}

func TestAFewMarksAreNoticedThoughTheCluesSuffice(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[0])}
	addEntries(&g, solve(g.clues).Solution, 2)
	dots := grid.MustRules(9, nil,
		grid.Constraint{Kind: grid.DifferenceDot, Cells: []grid.Cell{2, 3}},
		grid.Constraint{Kind: grid.DifferenceDot, Cells: []grid.Cell{60, 69}})
	if !expectPuzzle(t, variantStyles[0].drawPuzzle(dots, g).RGBA, nil, g).HasUnreadMarks {
		t.Error("HasUnreadMarks is not set")
	}
	diagonal := grid.MustRules(9, nil, grid.Constraint{Kind: grid.RisingDiagonal})
	expectPuzzle(t, variantStyles[0].drawPuzzle(diagonal, g).RGBA, diagonal, g)
}

func TestSeveralMistakesOnRedAreEntries(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[0])}
	page := newCanvas(50, g)
	g.entries[2], g.entries[30], g.entries[78] = 7, 8, 9
	for c := range g.entries.Filled().All() {
		page.set(c, g.entries[c], goregular.TTF, 0xffffff, 0xc02820)
	}
	expectGame(t, page.RGBA, g)
}

func TestWeightSortsTheDigitsUnderAHighlight(t *testing.T) {
	t.Parallel()
	const clueBackground, highlight = 0xfff8c8, 0xd0d4f0
	g := game{clues: grid.MustParse(puzzles[0])}
	addEntries(&g, solve(g.clues).Solution, 3)
	page := newCanvas(60, game{})
	for c := range g.clues.Over(g.entries).Filled().All() {
		digit, font, background := g.entries[c], goregular.TTF, plain.cell
		if digit == 0 {
			digit, font, background = g.clues[c], gobold.TTF, clueBackground
		}
		if c%9 == 2 {
			background = highlight
		}
		page.set(c, digit, font, 0, background)
	}
	expectGameWithoutDoubt(t, page.RGBA, g)
}

func TestCopiesOfTheSelectedDigitThatLookLikeCluesAreInDoubt(t *testing.T) {
	t.Parallel()
	const selectedDigit = 4
	g := game{clues: grid.MustParse(puzzles[0])}
	solution := solve(g.clues).Solution
	addEntries(&g, solution, 1)
	page := newCanvas(50, g)
	for c := range grid.AllCells().All() {
		if solution[c] == selectedDigit {
			page.set(c, selectedDigit, goregular.TTF, 0, 0xf0dca0)
		} else if g.entries[c] != 0 {
			page.set(c, g.entries[c], goregular.TTF, 0x2457c5, plain.cell)
		}
	}
	readings, err := Read(page.RGBA)
	if err != nil {
		t.Fatal(err)
	}
	if reading := readings[0]; !findDifferences(reading.Clues, g.clues).IsSubsetOf(grid.CellsOf(reading.Doubtful...)) {
		t.Errorf("wrong clues %v, but Doubtful = %v", findDifferences(reading.Clues, g.clues), reading.Doubtful)
	}
}

func TestShadedCluesAreFoundInAFullGrid(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[0])}
	addEntries(&g, solve(g.clues).Solution, 1)
	page := newCanvas(50, g)
	for c := range g.clues.Filled().All() {
		page.set(c, g.clues[c], goregular.TTF, 0, 0xdddddd)
	}
	expectGameWithoutDoubt(t, page.RGBA, g)
}
