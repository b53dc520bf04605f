package generate

import (
	"math/rand/v2"
	"slices"

	"shudu/solver/grid"
)

const maxCageSize = 5

// A cage is a connected set of cells whose solution digits are distinct.
type cage struct {
	cells  grid.Cells
	digits grid.Digits
}

// A cageMaker partitions cells into cages on one solution.
type cageMaker struct {
	random   *rand.Rand
	solution *grid.Grid
	// sizes lists the sizes that a cage aims for, each as often as it is to occur.
	sizes []int
}

// partitionCells appends to cages a random partition of cells into cages of at
// least two cells. It returns false if some cell is left alone.
func (m *cageMaker) partitionCells(cages []cage, cells grid.Cells) ([]cage, bool) {
	firstIndex, maxSize := len(cages), slices.Max(m.sizes)
	for !cells.Empty() {
		grown := m.growCage(cells, m.sizes[m.random.IntN(len(m.sizes))])
		cells = cells.Minus(grown.cells)
		if grown.cells.Len() > 1 {
			cages = append(cages, grown)
			continue
		}
		neighbours := grown.cells.Neighbours()
		index := slices.IndexFunc(cages[firstIndex:], func(c cage) bool {
			return c.cells.Intersects(neighbours) && c.digits&grown.digits == 0 && c.cells.Len() < maxSize
		})
		if index < 0 {
			return cages, false
		}
		host := &cages[firstIndex+index]
		host.cells, host.digits = host.cells.Or(grown.cells), host.digits|grown.digits
	}
	return cages, true
}

// growCage returns a cage of at most size cells of available. It starts at a
// cell with the fewest available neighbours, which is the likeliest to be isolated.
func (m *cageMaker) growCage(available grid.Cells, size int) (c cage) {
	var choices grid.Cells
	minCount := 5
	for cell := range available.All() {
		switch count := cell.Neighbours().And(available).Len(); {
		case count < minCount:
			choices, minCount = cell.Set(), count
		case count == minCount:
			choices = choices.With(cell)
		}
	}
	for !choices.Empty() && c.cells.Len() < size {
		added := pickCell(m.random, choices)
		c.cells, c.digits = c.cells.With(added), c.digits|m.solution[added].Set()
		choices = c.cells.Neighbours().And(available)
		for cell := range choices.All() {
			if c.digits.Has(m.solution[cell]) {
				choices = choices.Without(cell)
			}
		}
	}
	return c
}

// repartitionAround returns a copy of cages in which those that contain or touch
// cell are partitioned afresh. It fails as partitionCells does.
func (m *cageMaker) repartitionAround(cages []cage, cell grid.Cell) ([]cage, bool) {
	area := cell.Neighbours().With(cell)
	kept := make([]cage, 0, len(cages)+4)
	var freed grid.Cells
	for _, c := range cages {
		if c.cells.Intersects(area) {
			freed = freed.Or(c.cells)
		} else {
			kept = append(kept, c)
		}
	}
	return m.partitionCells(kept, freed)
}
