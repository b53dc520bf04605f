package picture

import (
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/network"
)

const maxTotal = 45

// totalSpans are the sides, in cells, of the patches that are read at a cell's
// corner. The first contains any total, and the others resolve small ones.
var totalSpans = [...]float32{0.68, 0.55, 0.44}

// A total is the reading of the small number in one cell.
type total struct {
	presence float32               // the log-odds that it shows a total
	values   [maxTotal + 1]float32 // the probability of each value, if it does
}

func (t *total) getLikeliestValue() int { return slices.Index(t.values[:], slices.Max(t.values[:])) }

type totals [grid.Size]total

// maxPresence bounds the log-odds of a total, so that clear borders can overrule it.
const maxPresence = 6

// A totalSampler returns the patch, span cells wide, that shows the total of c.
type totalSampler func(c grid.Cell, span float32) *network.Patch

func (v *view) sampleCorner(c grid.Cell, span float32) *network.Patch {
	patch, offset := new(network.Patch), span/2-network.TotalOverhang-0.5
	v.picture.Sample(patch[:], network.Side, v.getCellFrame(c).Part(offset, offset, span, span))
	return patch
}

func (v *view) classifyCorners(cells []grid.Cell, span float32) []network.Total {
	return v.classifyTotals(cells, span, v.sampleCorner)
}

func (v *view) classifyTotals(cells []grid.Cell, span float32, samplePatch totalSampler) []network.Total {
	patches := make([]*network.Patch, len(cells))
	for i, c := range cells {
		patches[i] = samplePatch(c, span)
	}
	return v.totalNetwork.Read(v.normalisePolarity(patches))
}

// hasTotalInFirstRow is a cheap test for cages that cover the grid.
func (v *view) hasTotalInFirstRow() bool {
	corners := v.classifyCorners([]grid.Cell{0, 1, 2}, totalSpans[0])
	return slices.ContainsFunc(corners, func(t network.Total) bool { return t.Absent < 0.5 })
}

// readTotals reads the total of every cell. A value's probability is the
// geometric mean over the patches, weighted by how surely each contains the total.
func (v *view) readTotals(samplePatch totalSampler) *totals {
	var result totals
	var weights [grid.Size]float32
	cells := slices.Collect(v.cells.All())
	for spanIndex, span := range totalSpans {
		for i, corner := range v.classifyTotals(cells, span, samplePatch) {
			t, weight := &result[cells[i]], corner.Complete+1e-4
			presence := min(max(logarithm((1-corner.Absent+1e-6)/(corner.Absent+1e-6)), -maxPresence), maxPresence)
			t.presence += (presence - t.presence) / float32(spanIndex+1)
			weights[cells[i]] += weight
			for value := range t.values {
				t.values[value] += weight * logarithm(corner.Tens[value/10]*corner.Units[value%10]+1e-9)
			}
		}
		cells = slices.DeleteFunc(cells, func(c grid.Cell) bool { return result[c].presence < 1-maxPresence })
	}
	for c := range v.cells.All() {
		var sum float32
		for value, logProbability := range result[c].values {
			result[c].values[value] = exponential(logProbability / weights[c])
			sum += result[c].values[value]
		}
		for value := range result[c].values {
			result[c].values[value] /= sum
		}
	}
	return &result
}

// findCells returns the cells that probably show a total of at least minValue.
func (t *totals) findCells(minValue int) grid.Cells {
	return filterCells(grid.AllCells(), func(c grid.Cell) bool { return t[c].presence > 0 && t[c].getLikeliestValue() >= minValue })
}

// findAnchor returns the cell of cage that most probably shows its total, and the
// log-odds of that. Most setters use the first cell, and some the leftmost.
// otherPenalty is subtracted from the log-odds of any other cell.
func (t *totals) findAnchor(cage grid.Cells, otherPenalty float32) (anchor grid.Cell, logOdds float32) {
	const leftmostPenalty = 2
	anchor = cage.First()
	logOdds = t[anchor].presence
	leftmost := anchor
	for c := range cage.All() {
		if c%9 < leftmost%9 {
			leftmost = c
		}
		if t[c].presence-otherPenalty > logOdds {
			anchor, logOdds = c, t[c].presence-otherPenalty
		}
	}
	if t[leftmost].presence-leftmostPenalty > logOdds {
		return leftmost, t[leftmost].presence - leftmostPenalty
	}
	return anchor, logOdds
}
