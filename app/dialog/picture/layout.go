package picture

import (
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/scan"
)

// An edgeSet is a set of edges between cells. It holds the first cell of each
// edge: at index 0 for a right side, and at index 1 for a bottom side.
type edgeSet [2]grid.Cells

func newEdge(a, b grid.Cell) scan.Edge { return scan.Edge{min(a, b), max(a, b)} }

func getAxisIndex(edge scan.Edge) int { return int(edge[1]-edge[0]) / 9 }

func (s *edgeSet) hasEdge(edge scan.Edge) bool { return s[getAxisIndex(edge)].Has(edge[0]) }

func (s *edgeSet) setEdge(edge scan.Edge, isMember bool) {
	cells := &s[getAxisIndex(edge)]
	*cells = cells.Without(edge[0])
	if isMember {
		*cells = cells.With(edge[0])
	}
}

func (s *edgeSet) listEdges() (edges []scan.Edge) {
	for axisIndex, offset := range [...]grid.Cell{1, 9} {
		for cell := range s[axisIndex].All() {
			edges = append(edges, scan.Edge{cell, cell + offset})
		}
	}
	return edges
}

// A layout is the editable form of recognized rules. The user edits borders and
// totals, and a group is a connected area between borders: a cage in a killer, and
// otherwise a region. Unlike grid.Rules, a layout may be invalid.
type layout struct {
	recognized  *grid.Rules // supplies everything that is not editable
	borders     edgeSet
	groupByCell [grid.Size]grid.Cells // derived from borders

	// A total belongs to a cell, so that it survives a merge and a split.
	// A cage's total is that of its first cell that has one.
	totals [grid.Size]int
}

func newLayout(rules *grid.Rules) layout {
	l := layout{recognized: rules}
	groups := rules.Regions()
	if l.isKiller() {
		groups = nil
	}
	for _, cage := range l.listRecognizedCages() {
		groups = append(groups, cage.CellSet())
		l.totals[cage.Cells[0]] = cage.Value
	}
	for _, group := range groups {
		for cell := range group.All() {
			for neighbour := range cell.Neighbours().And(rules.Cells()).Minus(group).All() {
				l.borders.setEdge(newEdge(cell, neighbour), true)
			}
		}
	}
	l.updateGroups()
	return l
}

func (l *layout) getSize() int { return l.recognized.Size() }

func (l *layout) isKiller() bool { return l.recognized.Has(grid.Cage) }

func (l *layout) hasEditableBorders() bool { return l.isKiller() || l.recognized.IsJigsaw() }

func (l *layout) listRecognizedCages() []grid.Constraint {
	return slices.DeleteFunc(slices.Clone(l.recognized.Constraints()), func(c grid.Constraint) bool { return c.Kind != grid.Cage })
}

// listFixedConstraints returns the diagonals and windoku.
func (l *layout) listFixedConstraints() []grid.Constraint {
	return slices.DeleteFunc(slices.Clone(l.recognized.Constraints()), func(c grid.Constraint) bool { return c.Kind == grid.Cage })
}

// findGroup returns the cells that are reachable from start without crossing a border.
func (l *layout) findGroup(start grid.Cell) (group grid.Cells) {
	for queue := start.Set(); !queue.Empty(); queue = queue.Minus(group) {
		cell := queue.First()
		group = group.With(cell)
		for neighbour := range cell.Neighbours().And(l.recognized.Cells()).All() {
			if !l.borders.hasEdge(newEdge(cell, neighbour)) {
				queue = queue.With(neighbour)
			}
		}
	}
	return group
}

func (l *layout) updateGroups() {
	for remaining := l.recognized.Cells(); !remaining.Empty(); {
		group := l.findGroup(remaining.First())
		for cell := range group.All() {
			l.groupByCell[cell] = group
		}
		remaining = remaining.Minus(group)
	}
}

func (l *layout) toggleBorder(edge scan.Edge) {
	l.borders.setEdge(edge, !l.borders.hasEdge(edge))
	l.updateGroups()
}

func (l *layout) listGroups() (groups []grid.Cells) {
	for cell := range l.recognized.Cells().All() {
		if l.groupByCell[cell].First() == cell {
			groups = append(groups, l.groupByCell[cell])
		}
	}
	return groups
}

func (l *layout) listRegions() []grid.Cells {
	if l.isKiller() {
		return l.recognized.Regions()
	}
	return l.listGroups()
}

// listCages omits the areas that a partial killer leaves uncaged. A group without a
// total is a cage if it has a recognized cage's first cell, or only caged cells.
func (l *layout) listCages() []grid.Cells {
	if !l.isKiller() {
		return nil
	}
	var firstCells, cagedCells grid.Cells
	for _, cage := range l.listRecognizedCages() {
		firstCells = firstCells.With(cage.Cells[0])
		cagedCells = cagedCells.Or(cage.CellSet())
	}
	return slices.DeleteFunc(l.listGroups(), func(group grid.Cells) bool {
		return l.getTotal(group) == 0 && !group.Intersects(firstCells) && !group.IsSubsetOf(cagedCells)
	})
}

// findCage returns the cage that contains cell, or no cells.
func (l *layout) findCage(cell grid.Cell) grid.Cells {
	for _, cage := range l.listCages() {
		if cage.Has(cell) {
			return cage
		}
	}
	return grid.Cells{}
}

func (l *layout) findTotalCell(cage grid.Cells) grid.Cell {
	for cell := range cage.All() {
		if l.totals[cell] != 0 {
			return cell
		}
	}
	return cage.First()
}

func (l *layout) getTotal(cage grid.Cells) int { return l.totals[l.findTotalCell(cage)] }

// sumTotals returns the sum of all totals, and whether every cell is in a cage that has one.
func (l *layout) sumTotals() (sum int, isComplete bool) {
	for _, group := range l.listGroups() {
		if l.getTotal(group) == 0 {
			return 0, false
		}
		sum += l.getTotal(group)
	}
	return sum, true
}

// listDanglingBorders returns the borders that have the same group on both sides.
func (l *layout) listDanglingBorders() []scan.Edge {
	return slices.DeleteFunc(l.borders.listEdges(), func(edge scan.Edge) bool {
		return !l.groupByCell[edge[0]].Has(edge[1])
	})
}

func (l *layout) buildRules() (*grid.Rules, error) {
	constraints := l.listFixedConstraints()
	for _, cage := range l.listCages() {
		constraints = append(constraints, grid.Constraint{Kind: grid.Cage, Cells: slices.Collect(cage.All()), Value: l.getTotal(cage)})
	}
	return grid.NewRules(l.getSize(), l.listRegions(), constraints)
}
