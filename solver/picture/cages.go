package picture

import (
	"cmp"
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/raster"
	"shudu/solver/picture/scan"
)

// A cageLayout is one hypothesis about the cages of a grid and their totals.
type cageLayout struct {
	cages       []grid.Constraint
	cost        float32 // a negative log-likelihood
	hasWrongSum bool    // the cages cover the grid, but their totals do not sum to its digits

	// What contradicts the picture or is barely legible, and what is only unclear.
	correctedTotals, unclearTotals   []grid.Cell
	correctedBorders, unclearBorders []scan.Edge
}

// A cageReader derives cage layouts from one cue.
type cageReader struct {
	*borders
	totals   *totals
	evidence cue
	cells    grid.Cells // those that belong to a cage

	anchorPenalty float32 // for a total that is in neither the first nor the leftmost cell of its cage
	omitsTotals   bool    // a cage without a total is no reason to merge across a clear border
}

func (r *cageReader) findAnchor(cage grid.Cells) (anchor grid.Cell, logOdds float32) {
	return r.totals.findAnchor(cage, r.anchorPenalty)
}

// minOutlines is the number of outlined inner edges of the smallest cage with two cells.
const minOutlines = 3

// countOutlines counts the edges with an outline on either side.
func (b *borders) countOutlines() (count int) {
	for _, logOdds := range b.byEitherOutline {
		if logOdds > 0 {
			count++
		}
	}
	return count
}

// listCageLayouts returns the hypotheses about the cages, the likeliest first, or none if the grid has no cages.
func (b *borders) listCageLayouts(t *totals) []cageLayout {
	const strictPenalty, lenientPenalty, minLenientGain = 7, 2, 16
	const minOmissionGain = 5
	var readers []cageReader
	if b.countOutlines() >= minOutlines {
		readers = append(readers, cageReader{b, t, b.byOutline, b.findOutlinedCells(t), strictPenalty, false})
	}
	// Without outlines, only many two-digit totals distinguish cages from pencil marks in coloured cells.
	if t.findCells(10).Len() >= b.size*b.size/12 {
		for _, evidence := range []cue{b.byColour, b.byWeight, b.byHeaviestWeight} {
			if evidence != nil {
				readers = append(readers, cageReader{b, t, evidence, getGridCells(b.size), strictPenalty, false})
			}
		}
	}
	var best *cageReader
	bestScore := 0
	for _, reader := range readers {
		if score := reader.scoreCue(); score > bestScore {
			best, bestScore = &reader, score
		}
		// Some apps put the total in any cell of the cage. Pencil marks look like that, but give few feasible totals.
		lenient := reader
		lenient.anchorPenalty = lenientPenalty
		if score := lenient.scoreCue() - minLenientGain; score > bestScore {
			best, bestScore = &lenient, score
		}
		omitting := reader
		omitting.omitsTotals = true
		if score := omitting.scoreCue() - minOmissionGain; score > bestScore {
			best, bestScore = &omitting, score
		}
	}
	if best == nil {
		return nil
	}
	return best.listLayouts()
}

// findOutlinedCells returns the cells inside outlines. The rest form components
// whose borders are outlined from the other side only.
func (b *borders) findOutlinedCells(t *totals) (cells grid.Cells) {
	withTotals := t.findCells(1)
	for _, component := range b.clusterCells(getGridCells(b.size), b.byEitherOutline, grid.Size, func(grid.Cells) float32 { return 0 }) {
		var innerOutline float32
		for i, edge := range b.edges {
			for side, c := range edge {
				if component.Has(c) && !component.Has(edge[1-side]) {
					innerOutline += b.onEdges[i].Outlines[side]
				}
			}
		}
		if innerOutline > 0 || component.Len() <= b.size && withTotals.Has(component.First()) {
			cells = cells.Or(component)
		}
	}
	return cells
}

func (r *cageReader) clusterCages(evidence cue) partition {
	const omissionCost, maxOmissionCost = 1.5, 3 // for each cell, and for a cage
	return r.clusterCells(r.cells, evidence, r.size, func(cage grid.Cells) float32 {
		_, logOdds := r.findAnchor(cage)
		if r.omitsTotals {
			return min(-logOdds, omissionCost*float32(cage.Len()), maxOmissionCost)
		}
		return -logOdds
	})
}

// scoreCue counts the cages of two or more cells that have a feasible total, minus those that have none.
func (r *cageReader) scoreCue() (score int) {
	cages := r.clusterCages(r.evidence)
	for _, cage := range cages {
		anchor, logOdds := r.findAnchor(cage)
		low, high := r.getTotalRange(cage)
		switch value := r.totals[anchor].getLikeliestValue(); {
		case logOdds < 0:
		case value < low || value > high:
			score -= 2
		case cage.Len() > 1:
			score += 4
		}
	}
	if r.cells.Len() == r.size*r.size {
		disagreements, _ := r.findDisagreements(cages, r.evidence)
		score -= len(disagreements)
	}
	return score
}

func (r *cageReader) getTotalRange(cage grid.Cells) (low, high int) {
	count := cage.Len()
	return count * (count + 1) / 2, count * (2*r.size + 1 - count) / 2
}

func (r *cageReader) listLayouts() (layouts []cageLayout) {
	const maxLayouts, maxExtraCost, unclearLogOdds = 8, 16, 2
	for _, cages := range r.listPartitions(r.evidence, r.clusterCages) {
		var base cageLayout
		for i, edge := range r.edges {
			switch {
			case !r.cells.Has(edge[0]) || !r.cells.Has(edge[1]):
			case cages.separates(edge) != (r.evidence[i] > 0):
				base.correctedBorders = append(base.correctedBorders, edge)
				base.cost += raster.Abs(r.evidence[i])
			case raster.Abs(r.evidence[i]) < unclearLogOdds:
				base.unclearBorders = append(base.unclearBorders, edge)
			}
		}
		layouts = append(layouts, r.assignTotals(cages, base)...)
	}
	slices.SortStableFunc(layouts, func(a, b cageLayout) int { return cmp.Compare(a.cost, b.cost) })
	// A wrong sum has no solution, so it serves only as the reading of a misprinted puzzle.
	alternatives := slices.DeleteFunc(layouts[1:], func(l cageLayout) bool { return l.hasWrongSum || l.cost > layouts[0].cost+maxExtraCost })
	return layouts[:min(1+len(alternatives), maxLayouts)]
}

// A totalOption is one feasible total of a cage, with its negative log-likelihood.
type totalOption struct {
	value int // 0 for a cage without a total
	cost  float32
}

// listTotalOptions returns the plausible totals of cage, the likeliest first.
func (r *cageReader) listTotalOptions(cage grid.Cells, coversGrid bool) (options []totalOption) {
	// A total that is clearly printed is never replaced: the puzzle is then read as broken.
	const minProbability, infeasibleCost = 0.002, 15
	anchor, logOdds := r.findAnchor(cage)
	if logOdds < 0 && !coversGrid {
		return []totalOption{{0, logOdds}} // cancels the cost of the missing total
	}
	presence := 1 / (1 + exponential(-logOdds))
	low, high := r.getTotalRange(cage)
	for value := low; value <= high; value++ {
		if probability := presence*r.totals[anchor].values[value] + (1-presence)/10; probability > minProbability {
			options = append(options, totalOption{value, -logarithm(probability)})
		}
	}
	if len(options) == 0 {
		return []totalOption{{0, infeasibleCost}}
	}
	slices.SortStableFunc(options, func(a, b totalOption) int { return cmp.Compare(a.cost, b.cost) })
	return options
}

// maxMissingTotals is how many absent totals are inferred. With more, the setter has omitted them.
const maxMissingTotals = 2

func (r *cageReader) countMissingTotals(cages partition) (count int) {
	const absentLogOdds = -3
	for _, cage := range cages {
		if _, logOdds := r.findAnchor(cage); logOdds < absentLogOdds {
			count++
		}
	}
	return count
}

// assignTotals returns base with the likeliest totals for cages. If the cages
// cover the grid, all but the first sum to the sum of all digits.
func (r *cageReader) assignTotals(cages partition, base cageLayout) (layouts []cageLayout) {
	const beamWidth, maxLayouts, wrongSumCost = 100, 4, 5
	type assignment struct {
		values [grid.Size]uint8 // by index in cages
		sum    int
		cost   float32
	}
	compareCosts := func(a, b assignment) int { return cmp.Compare(a.cost, b.cost) }
	coversGrid := r.cells.Len() == r.size*r.size && r.countMissingTotals(cages) <= maxMissingTotals
	beam := []assignment{{}}
	for i, cage := range cages {
		_, logOdds := r.findAnchor(cage)
		base.cost -= logOdds
		var extended []assignment
		for rank, option := range r.listTotalOptions(cage, coversGrid) {
			// Both lists are sorted, so later pairs cannot be among the best beamWidth.
			for _, a := range beam[:min(len(beam), beamWidth/(rank+1))] {
				a.values[i], a.sum, a.cost = uint8(option.value), a.sum+option.value, a.cost+option.cost
				extended = append(extended, a)
			}
		}
		slices.SortFunc(extended, compareCosts)
		beam = extended[:min(len(extended), beamWidth)]
	}
	for rank, a := range beam {
		layout := base
		layout.cost += a.cost
		layout.hasWrongSum = coversGrid && a.sum != grid.SumSolution(r.size)
		if len(layouts) == maxLayouts || layout.hasWrongSum && rank > 0 {
			continue
		}
		if layout.hasWrongSum {
			layout.cost += wrongSumCost
		}
		for i, cage := range cages {
			r.addCage(&layout, cage, int(a.values[i]), coversGrid)
		}
		layouts = append(layouts, layout)
	}
	return layouts
}

func (r *cageReader) addCage(layout *cageLayout, cage grid.Cells, value int, coversGrid bool) {
	const legibleProbability, clearProbability = 0.6, 0.97
	layout.cages = append(layout.cages, grid.Constraint{Kind: grid.Cage, Cells: slices.Collect(cage.All()), Value: value})
	anchor, logOdds := r.findAnchor(cage)
	switch probability := r.totals[anchor].values[value]; {
	case logOdds < 0, probability < legibleProbability, probability < clearProbability && !coversGrid:
		layout.correctedTotals = append(layout.correctedTotals, cage.First())
	case probability < clearProbability:
		layout.unclearTotals = append(layout.unclearTotals, cage.First())
	}
}
