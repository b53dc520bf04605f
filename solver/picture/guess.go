package picture

import (
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/raster"
)

// A guess holds the probabilities of a cell's contents.
type guess struct {
	filled float32    // that it holds a digit
	clue   float32    // that such a digit is a clue
	digits [9]float32 // that such a digit is 1, 2, …
}

type guesses [grid.Size]guess

// findLikeliestDigit returns the digit with the highest probability, and that probability.
func findLikeliestDigit(digits [9]float32) (grid.Digit, float32) {
	best := slices.Max(digits[:])
	return grid.Digit(slices.Index(digits[:], best) + 1), best
}

// getDigits returns the likeliest digit of each of cells.
func (g *guesses) getDigits(cells grid.Cells) (digits grid.Grid) {
	for c := range cells.All() {
		digits[c], _ = findLikeliestDigit(g[c].digits)
	}
	return digits
}

func (g *guesses) selectCells(predicate func(guess) bool) grid.Cells {
	return filterCells(grid.AllCells(), func(c grid.Cell) bool { return predicate(g[c]) })
}

func (g guess) isFilled() bool { return g.filled > 0.5 }
func (g guess) isClue() bool   { return g.isFilled() && g.clue > 0.5 }

// makeGuesses revises the network's predictions with evidence from the whole grid.
func (v *view) makeGuesses(check *checker) *guesses {
	var g guesses
	for c, prediction := range v.predictions {
		g[c] = guess{filled: prediction.Filled(), clue: min(max(prediction.Printed/(prediction.Filled()+1e-9), 0.001), 0.999), digits: prediction.Digits}
	}
	// If the clues are handwritten too, only their ink distinguishes them.
	if g.selectCells(guess.isClue).Len() < check.minClues*2/3 {
		for c := range g {
			g[c].clue = 0.99
		}
	}
	if check.isIncomplete {
		v.discountLines(&g)
	}
	if !v.isScreenshot {
		v.discountArtefacts(&g)
	}
	v.compareWithPrint(&g)
	v.findEntries(&g, check)
	if v.isScreenshot && !check.isIncomplete {
		v.discountHighlightedClues(&g, check.rules)
		v.doubtSelectedClue(&g)
	}
	if check.rules.Has(grid.Cage) {
		v.findKillerEntries(&g, check)
	}
	g.favourSymmetry(check.rules.Size())
	for c := range g {
		clear(g[c].digits[v.mesh.Size:])
	}
	return &g
}

// discountLines doubts each 1 or 7 that is much paler than the other digits, since a grey line can have that shape.
func (v *view) discountLines(g *guesses) {
	const maxInkDifference = 70
	filled := g.selectCells(guess.isFilled)
	getInk := func(c grid.Cell) float32 { return v.styles[c].ink.brightness() }
	usual := computeMedian(filled, getInk)
	for c := range filled.All() {
		if digit, _ := findLikeliestDigit(g[c].digits); (digit == 1 || digit == 7) && raster.Abs(getInk(c)-usual) > maxInkDifference && v.styles[c].ink.saturation() < minEntrySaturation {
			g[c].filled = min(g[c].filled, 0.2)
		}
	}
}

// minEntrySaturation separates the coloured digits of a player from black or grey ink.
const minEntrySaturation = 35

// findKillerEntries revises the clues of a killer that needs none. There, digits that all have
// one saturated colour are entries, and so are a few among much handwriting, unless they are
// clearly printed.
func (v *view) findKillerEntries(g *guesses, check *checker) {
	clues, filled := g.selectCells(guess.isClue), g.selectCells(guess.isFilled)
	if clues.Empty() || !check.isUnique(grid.Grid{}) {
		return
	}
	isColoured := computeMedian(clues, func(c grid.Cell) float32 { return v.styles[c].ink.saturation() }) > minEntrySaturation
	for c := range clues.All() {
		switch {
		case v.isScreenshot && clues == filled && isColoured:
			g[c].clue = 0.05
		case !v.isScreenshot && 5*clues.Len() < filled.Len():
			g[c].clue = scaleOdds(g[c].clue, 0.02)
		case v.isScreenshot && clues == filled: // allow the search to reclassify a wrong entry
			g[c].clue = min(g[c].clue, 0.95)
		}
	}
}

// favourSymmetry updates each cell's clue probability from that of the opposite cell, if the
// clues are nearly symmetric under a half turn.
func (g *guesses) favourSymmetry(size int) {
	const symmetryOdds = 20
	last, maxAsymmetricCount := grid.CellAt(size-1, size-1), size/3
	clues, asymmetricCount := g.selectCells(guess.isClue), 0
	for c := range clues.All() {
		if !clues.Has(last - c) {
			asymmetricCount++
		}
	}
	if asymmetricCount > maxAsymmetricCount || clues.Len() > size*size*2/3 || clues.Len() < size*3/2 {
		return
	}
	before := *g
	for c := range getGridCells(size).All() {
		if opposite := before[last-c]; c != last-c {
			probability := opposite.filled * opposite.clue
			g[c].clue = scaleOdds(g[c].clue, (1+symmetryOdds*probability)/(1+symmetryOdds*(1-probability)))
		}
	}
}
