package picture

import (
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/raster"
)

// getGridCells returns the cells of a grid with size cells along a side.
func getGridCells(size int) grid.Cells {
	return filterCells(grid.AllCells(), func(c grid.Cell) bool { return int(c/9) < size && int(c%9) < size })
}

func filterCells(cells grid.Cells, predicate func(grid.Cell) bool) (matching grid.Cells) {
	for c := range cells.All() {
		if predicate(c) {
			matching = matching.With(c)
		}
	}
	return matching
}

// selectDigits returns digits with only cells filled.
func selectDigits(digits grid.Grid, cells grid.Cells) (selected grid.Grid) {
	for c := range cells.All() {
		selected[c] = digits[c]
	}
	return selected
}

func joinGroups(groups []grid.Cells) (cells grid.Cells) {
	for _, group := range groups {
		cells = cells.Or(group)
	}
	return cells
}

// findModalGroup returns the one of groups that contains most of cells.
func findModalGroup(groups []grid.Cells, cells grid.Cells) grid.Cells {
	return slices.MaxFunc(groups, func(a, b grid.Cells) int { return a.And(cells).Len() - b.And(cells).Len() })
}

func computeMedian(cells grid.Cells, getValue func(grid.Cell) float32) float32 {
	var values []float32
	for c := range cells.All() {
		values = append(values, getValue(c))
	}
	return raster.Median(values)
}
