package picture

import (
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/raster"
)

// findFramedCells returns the cells of a screenshot that a highlight surrounds
// with a frame: all four sides have much more contrast than a thin grid line.
func (v *view) findFramedCells() grid.Cells {
	const minRatio, minExcess = 1.5, 40
	if !v.isScreenshot {
		return grid.Cells{}
	}
	var contrasts [grid.Size]float32
	for c := range v.cells.All() {
		contrasts[c] = v.measureFrameContrast(c)
	}
	usual := computeMedian(v.cells, func(c grid.Cell) float32 { return contrasts[c] })
	return filterCells(v.cells, func(c grid.Cell) bool { return contrasts[c] > minRatio*usual+minExcess })
}

// measureFrameContrast returns the contrast between the background of c and the faintest of its four sides.
func (v *view) measureFrameContrast(c grid.Cell) float32 {
	const sideOffset, profileWidth = 0.475, 0.07
	frame, background := v.getCellFrame(c), float32(v.levels[c].background)
	var contrasts [4]float32
	for side := range contrasts {
		var profile [5]float32
		v.picture.Sample(profile[:], len(profile), frame.Part(sideOffset, 0, profileWidth, 0))
		contrasts[side] = max(slices.Max(profile[:])-background, background-slices.Min(profile[:]))
		frame = raster.Frame{Centre: frame.Centre, Right: frame.Down, Down: frame.Right.Times(-1)}
	}
	return slices.Min(contrasts[:])
}

// findFramedSelection returns the cell that frames mark as selected: the only
// framed cell, or the intersection of a framed row and a framed column.
func (v *view) findFramedSelection() grid.Cells {
	framed := v.findFramedCells()
	if framed.Len() == 1 {
		return framed
	}
	var rowCounts, columnCounts [9]int
	for c := range framed.All() {
		rowCounts[c/9]++
		columnCounts[c%9]++
	}
	isMajority := func(count int) bool { return 2*count > v.mesh.Size } // a gap beside a box can hide a frame
	row, column := slices.IndexFunc(rowCounts[:], isMajority), slices.IndexFunc(columnCounts[:], isMajority)
	if row < 0 || column < 0 {
		return grid.Cells{}
	}
	return grid.CellAt(row, column).Set()
}

// doubtSelectedClue makes a selected digit that looks like a clue doubtful, if the
// entries differ from the clues only in shade or weight, which a selection often
// changes. The doubt is dropped where uniqueness or symmetry requires the clue.
func (v *view) doubtSelectedClue(g *guesses) {
	const clueProbability = 0.85
	clues := g.selectCells(guess.isClue)
	entries := g.selectCells(guess.isFilled).Minus(clues)
	if entries.Empty() || v.styles.getMedianTint(clues).distance(v.styles.getMedianTint(entries)) > minEntrySaturation {
		return
	}
	selected := v.findFramedSelection()
	if cursor := v.styles.findCursor(v.cells); cursor.Len() == 1 {
		selected = selected.Or(cursor)
	}
	for c := range selected.And(clues).All() {
		g[c].clue = min(g[c].clue, clueProbability)
	}
}

// discountFrames replaces the outline evidence around each framed cell, since a frame
// resembles an outline and hides the real one. Only the neighbour's side counts, and weakly.
func (b *borders) discountFrames(framed grid.Cells) {
	const maxLogOdds, maxFrameCount = 2.5, 4
	if framed.Len() > maxFrameCount { // these are the outlines of cages
		return
	}
	for i, edge := range b.edges {
		for side, c := range edge {
			if framed.Has(c) {
				b.byOutline[i] = min(max(b.onEdges[i].Outlines[1-side], -maxLogOdds), maxLogOdds)
			}
		}
	}
}
