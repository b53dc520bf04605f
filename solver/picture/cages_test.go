package picture

import (
	"slices"
	"strconv"
	"testing"

	"shudu/solver/generate"
	"shudu/solver/grid"
)

// drawColouredCages draws the grid and the cages of rules, without their totals.
func drawColouredCages(rules *grid.Rules) variantCanvas {
	canvas := variantStyles[3].drawPuzzle(nil, game{})
	var cages []grid.Cells
	for _, cage := range rules.Constraints() {
		cages = append(cages, cage.CellSet())
	}
	canvas.colourGroups(cages)
	for c := range rules.Cells().All() {
		canvas.drawOutline(c.Set(), 0, 1, 0, canvas.ink)
	}
	for _, box := range rules.Regions() {
		canvas.drawOutline(box, 0, 3, 0, canvas.ink)
	}
	return canvas
}

func TestTotalsAreReadInAnyCorner(t *testing.T) {
	t.Parallel()
	puzzle := generateVariant(t, generate.Killer, 9, 1)
	for name, corner := range map[string]struct{ x, y float64 }{
		"top right": {0.74, 0.22}, "bottom left": {0.26, 0.78}, "bottom right": {0.74, 0.78},
	} {
		t.Run(name, func(t *testing.T) {
			canvas := drawColouredCages(puzzle.Rules)
			for _, cage := range puzzle.Rules.Constraints() {
				x, y := getOrigin(cage.Cells[len(cage.Cells)-1])
				drawText(canvas.RGBA, strconv.Itoa(cage.Value), canvas.font, canvas.totalSize*float64(canvas.cellSide), canvas.ink, canvas.toPoint(x+corner.x, y+corner.y))
			}
			expectPuzzle(t, canvas.RGBA, puzzle.Rules, game{})
		})
	}
}

func TestColouredCagesWithoutTotalsAreNotMerged(t *testing.T) {
	t.Parallel()
	puzzle := generateVariant(t, generate.Killer, 9, 1)
	cages := slices.Clone(puzzle.Rules.Constraints())
	canvas := drawColouredCages(puzzle.Rules)
	var expected grid.Cells
	for i, cage := range cages {
		if i%3 == 2 {
			cages[i].Value = 0
			expected = expected.With(cage.CellSet().First())
		} else {
			canvas.drawTotal(cage.Cells[0], cage.Value)
		}
	}
	reading := expectPuzzle(t, canvas.RGBA, grid.MustRules(9, nil, cages...), game{})
	if grid.CellsOf(reading.DoubtfulTotals...) != expected {
		t.Errorf("DoubtfulTotals = %v, expected %v", reading.DoubtfulTotals, expected)
	}
}
