package picture

import (
	"shudu/solver/grid"
	"shudu/solver/picture/internal/raster"
)

// discountArtefacts lowers the probability of digits with far less contrast than the clues
// (show-through or erasures), and of those that are paired or off centre (pencil marks).
func (v *view) discountArtefacts(g *guesses) {
	const minContrastRatio = 0.2 // to a clue's contrast; about that of the lightest handwriting
	for c := range v.cells.All() {
		if strength := v.levels[c].contrast() / v.usualContrast / minContrastRatio; strength < 1 {
			g[c].filled = scaleOdds(g[c].filled, power(strength, 8))
		}
		const maxOffset = 0.18
		switch s := v.styles[c]; {
		case s.hasDigitPair:
			g[c].filled = scaleOdds(g[c].filled, 0.05)
		case s.height == 0 || v.getCellFrame(c).Locate(s.centre).Length() > maxOffset:
			g[c].filled = scaleOdds(g[c].filled, 0.3)
		}
	}
}

// compareWithPrint separates neat handwriting from print. A printed digit matches its printed
// copies in shape, and all print in height, weight and offset.
func (v *view) compareWithPrint(g *guesses) {
	if v.isScreenshot && v.isAllTyped(g) {
		for c := range g.selectCells(guess.isFilled).All() {
			g[c].clue = 0.999
		}
		return
	}
	if g.selectCells(func(g guess) bool { return g.filled > 0.9 && g.clue < 0.05 }).Empty() {
		for c := range g { // there is no clear handwriting
			if g[c].clue < 0.5 { // probably a stain
				g[c].filled = scaleOdds(g[c].filled, 0.15)
			}
			g[c].clue = scaleOdds(g[c].clue, 10)
		}
		return
	}
	filled, printed := g.selectCells(guess.isFilled), g.selectCells(func(g guess) bool { return g.isFilled() && g.clue > 0.8 })
	if printed.Len() < grid.FewestClues*2/3 {
		return
	}
	// A typeface may have one digit that is classified as handwritten. An entry would have printed copies.
	written, digits := filled.Minus(g.selectCells(guess.isClue)), g.getDigits(filled)
	if written.Len() >= minGroupSize && isOneDigit(written, digits) {
		for c := range written.All() {
			g[c].clue = 0.95
		}
		return
	}
	before, regular := *g, filled
	for _, m := range v.listMetrics() {
		usual := computeMedian(printed, m.getValue)
		tolerance := m.precision + 1.5*computeMedian(printed, func(c grid.Cell) float32 { return raster.Abs(m.getValue(c) - usual) })
		for c := range filled.All() {
			deviation := raster.Abs(m.getValue(c)-usual) / tolerance
			if deviation > m.maxRegularDeviation {
				regular = regular.Without(c)
			}
			if excess := deviation - 2; excess > 0 && v.styles[c].height > 0 {
				g[c].clue = scaleOdds(g[c].clue, max(power(0.2, excess), 0.05))
			}
		}
	}
	v.compareWithCopies(g, computeMedian(printed, func(c grid.Cell) float32 { return v.styles[c].height }))
	// The edge of a shadow can distort all metrics at once, so their combined effect is bounded.
	for c := range filled.All() {
		g[c].clue = max(g[c].clue, scaleOdds(before[c].clue, 0.015))
		if v.isScreenshot && regular.Has(c) { // some fonts have an open 4 or a crossed 7, like handwriting
			g[c].clue = 0.999
		}
	}
}

// isAllTyped reports whether the digits that the network takes for handwriting come
// from a typeface: most of them have an exact copy, which handwriting never has.
func (v *view) isAllTyped(g *guesses) bool {
	const maxCopyDistance, minPrintedProbability = 0.02, 0.7
	filled := g.selectCells(guess.isFilled)
	written := filterCells(filled, func(c grid.Cell) bool { return v.predictions[c].Printed < minPrintedProbability })
	if written.Empty() {
		return false
	}
	digits := g.getDigits(filled)
	shapes := v.sampleShapes(filled, computeMedian(filled, func(c grid.Cell) float32 { return v.styles[c].height }))
	copied := filterCells(written, func(c grid.Cell) bool { return shapes.findNearestCopy(&digits, c, filled) < maxCopyDistance })
	return 3*copied.Len() > 2*written.Len()
}

// A metric is a measurement that is nearly constant over the printed digits of a grid.
type metric struct {
	getValue            func(grid.Cell) float32
	precision           float32
	maxRegularDeviation float32 // in tolerances; gaps between an app's boxes displace its digits
}

func (v *view) listMetrics() []metric {
	offset := func(c grid.Cell) raster.Point { return v.getCellFrame(c).Locate(v.styles[c].centre) }
	var shadowSpread float32 // flare lowers the contrast in a shadow
	if getLevel := func(c grid.Cell) float32 { return float32(v.levels[c].background) }; !v.isScreenshot {
		usual := computeMedian(v.cells, getLevel)
		for c := range v.cells.All() {
			shadowSpread += 0.2 * raster.Abs(getLevel(c)-usual) / (usual + 20) / float32(v.cells.Len())
		}
	}
	return []metric{
		{func(c grid.Cell) float32 { return v.styles[c].height }, 0.015, 1.5},
		{func(c grid.Cell) float32 { return v.styles[c].weight }, 0.004, 1.5},
		{func(c grid.Cell) float32 { return v.levels[c].contrast() }, 0.02 + shadowSpread, 1.5},
		{func(c grid.Cell) float32 { return offset(c).X }, 0.025, 3},
		{func(c grid.Cell) float32 { return offset(c).Y }, 0.02, 3},
	}
}

// compareWithCopies updates each digit's clue probability from the distance between its shape and
// its printed copies. height is that of print, in cells.
func (v *view) compareWithCopies(g *guesses, height float32) {
	filled, printed := g.selectCells(guess.isFilled), g.selectCells(guess.isClue)
	digits := g.getDigits(filled)
	shapes := v.sampleShapes(filled, height)
	nearest := func(c grid.Cell, among grid.Cells) float32 { return shapes.findNearestCopy(&digits, c, among) }
	usual := 0.005 + computeMedian(printed, func(c grid.Cell) float32 { return nearest(c, printed) })
	if usual > noCopyDistance {
		return
	}
	var confirmed grid.Cells
	for c := range filled.All() {
		// Only print repeats a shape so exactly.
		if printed.Has(c) && nearest(c, printed) < 2*usual || v.isScreenshot && nearest(c, filled) < usual {
			confirmed = confirmed.With(c)
		}
	}
	for c := range filled.All() {
		if distance := nearest(c, confirmed); distance < noCopyDistance {
			g[c].clue = scaleOdds(g[c].clue, min(max(power(3*usual/(distance+1e-4), 5), 0.003), 100))
		}
	}
}
