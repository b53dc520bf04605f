package picture

import (
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/network"
	"shudu/solver/picture/scan"
)

// A diagonal is one of the two main diagonals.
type diagonal struct {
	kind       grid.ConstraintKind
	isMirrored bool
}

var diagonals = [...]diagonal{{grid.FallingDiagonal, false}, {grid.RisingDiagonal, true}}

// getColumn returns the diagonal's column in row, in a square lattice with count columns.
func (d diagonal) getColumn(row, count int) int {
	if d.isMirrored {
		return count - 1 - row
	}
	return row
}

func (d diagonal) getCells(size int) (cells grid.Cells) {
	for row := range size {
		cells = cells.With(grid.CellAt(row, d.getColumn(row, size)))
	}
	return cells
}

// getLineLogOdds returns the log-odds that a line parallel to the diagonal crosses vertex.
func (d diagonal) getLineLogOdds(vertex network.Border) float32 {
	if d.isMirrored {
		return vertex.Rising
	}
	return vertex.Falling
}

// isDrawn reports whether a line runs along the whole diagonal. Totals may hide it at some vertices.
func (b *borders) isDrawn(d diagonal) bool {
	count, hitCount := b.size-1, 0
	for row := range count {
		if d.getLineLogOdds(b.onVertices[row*count+d.getColumn(row, count)]) > 0 {
			hitCount++
		}
	}
	return 4*hitCount >= 3*count
}

// countUnreadMarks counts the edges and vertices that carry a mark with log-odds
// above minLogOdds, other than a line along a whole diagonal.
func (b *borders) countUnreadMarks(minLogOdds float32) (markCount int) {
	for _, border := range slices.Concat(b.onEdges, b.onVertices) {
		if border.Mark > minLogOdds {
			markCount++
		}
	}
	count := b.size - 1
	for _, d := range diagonals {
		isDrawn := b.isDrawn(d)
		for i, vertex := range b.onVertices {
			if d.getLineLogOdds(vertex) > minLogOdds && (!isDrawn || i%count != d.getColumn(i/count, count)) {
				markCount++
			}
		}
	}
	return markCount
}

// hasClearMarks reports whether one certain mark, or two clear ones, show an unread constraint.
func (b *borders) hasClearMarks() bool {
	const certainLogOdds, clearLogOdds = 6.5, 3
	return b.countUnreadMarks(certainLogOdds) > 0 || b.countUnreadMarks(clearLogOdds) > 1
}

// getWindows returns the four extra boxes of windoku.
func getWindows() (windows partition) {
	for _, offset := range []grid.Cell{10, 14, 46, 50} {
		var window grid.Cells
		for c := range getGridCells(3).All() {
			window = window.With(c + offset)
		}
		windows = append(windows, window)
	}
	return windows
}

// isShaded reports whether the cells of shaded differ, in one direction, from their
// neighbours outside ignored. Some apps shade clues, so filled cells are only
// compared with each other.
func (b *borders) isShaded(shaded, ignored, filled grid.Cells) bool {
	const minStep = 0.02 // a fraction of the brightness
	var steps []colour
	var sum colour
	for _, edge := range b.edges {
		if shaded.Has(edge[1]) {
			edge = scan.Edge{edge[1], edge[0]}
		}
		if !shaded.Has(edge[0]) || shaded.Or(ignored).Has(edge[1]) || filled.Has(edge[0]) != filled.Has(edge[1]) {
			continue
		}
		inside, outside := b.backgrounds[edge[0]], b.backgrounds[edge[1]]
		var step colour
		for i := range step {
			step[i] = (inside[i] - outside[i]) / (max(inside.brightness(), outside.brightness()) + 50)
			sum[i] += step[i]
		}
		steps = append(steps, step)
	}
	length, agreeingCount := sum.distance(colour{})+1e-6, 0
	for _, step := range steps {
		if (step[0]*sum[0]+step[1]*sum[1]+step[2]*sum[2])/3/length > minStep {
			agreeingCount++
		}
	}
	return agreeingCount >= b.size/2+1 && 10*agreeingCount >= 7*len(steps)
}

// hasWindowLines reports whether evidence marks nearly all edges around the windows, and few other edges inside boxes.
func (b *borders) hasWindowLines(evidence cue) bool {
	const maxErrors = 8
	windows, boxes, errorCount := getWindows(), partition(grid.StandardBoxes(9)), 0
	for i, logOdds := range evidence {
		if edge := b.edges[i]; !boxes.separates(edge) && windows.separates(edge) != (logOdds > 0) {
			errorCount++
		}
	}
	return evidence != nil && errorCount <= maxErrors
}

// listExtraUnits returns the hypotheses about diagonals and windoku, the likeliest
// first. Lines are always rules, but shading may be decoration.
func (b *borders) listExtraUnits(filled grid.Cells) [][]grid.Constraint {
	var drawn, shaded []grid.Constraint
	var windowCells, diagonalCells grid.Cells
	for _, d := range diagonals {
		diagonalCells = diagonalCells.Or(d.getCells(b.size))
	}
	if b.size == 9 {
		for _, window := range getWindows() {
			windowCells = windowCells.Or(window)
		}
		if b.hasWindowLines(b.byEitherOutline) || b.hasWindowLines(b.byWeight) {
			drawn = append(drawn, grid.Constraint{Kind: grid.Windoku})
		} else if b.isShaded(windowCells, grid.Cells{}, filled) {
			shaded = append(shaded, grid.Constraint{Kind: grid.Windoku})
		}
	}
	var unshaded []grid.Constraint
	for _, d := range diagonals {
		switch {
		case b.isDrawn(d):
			drawn = append(drawn, grid.Constraint{Kind: d.kind})
		case b.isShaded(d.getCells(b.size), diagonalCells, filled):
			shaded = append(shaded, grid.Constraint{Kind: d.kind})
		default:
			unshaded = append(unshaded, grid.Constraint{Kind: d.kind})
		}
	}
	if len(shaded) == 0 {
		return [][]grid.Constraint{drawn}
	}
	hypotheses := [][]grid.Constraint{slices.Concat(drawn, shaded), drawn}
	// Some apps highlight only the diagonal of the selected cell. A solution
	// rarely has distinct digits on the other by probability.
	if len(unshaded) == 1 && shaded[len(shaded)-1].Kind != grid.Windoku {
		return slices.Insert(hypotheses, 0, slices.Concat(drawn, shaded, unshaded))
	}
	return hypotheses
}
