package generate

import (
	"cmp"
	"context"

	"shudu/solver"
	"shudu/solver/grid"
	"shudu/solver/search"
)

// removeGivens visits the half-turn orbits of puzzle in random order, and removes
// each one for which isSolvable accepts the remaining givens. It returns the
// removed orbits, in order.
func (m *variantMaker) removeGivens(puzzle *VariantPuzzle, isSolvable func(givens *grid.Grid, removed grid.Cells) bool) (removed []grid.Cells) {
	orbits := m.shuffleOrbits()
	givens := new(grid.Grid)
	// The first orbits can nearly always go, so one test covers them all.
	for batchSize := len(orbits) * 2 / 5; len(orbits) > 0; batchSize = 1 {
		var cells grid.Cells
		for _, orbit := range orbits[:batchSize] {
			cells = cells.Or(orbit)
		}
		*givens = without(puzzle.Givens, cells)
		if isSolvable(givens, cells) {
			puzzle.Givens = *givens
			removed = append(removed, orbits[:batchSize]...)
		} else if batchSize > 1 {
			continue
		}
		orbits = orbits[batchSize:]
	}
	return removed
}

func (m *variantMaker) shuffleOrbits() []grid.Cells {
	orbits := make([]grid.Cells, (m.Size*m.Size+1)/2)
	for i, index := range m.random.Perm(len(orbits)) {
		row, column := index/m.Size, index%m.Size
		orbits[i] = grid.CellsOf(grid.CellAt(row, column), grid.CellAt(m.Size-1-row, m.Size-1-column))
	}
	return orbits
}

// compareGrade returns -1, 0 or +1 as the puzzle is easier than the requested
// grade, has it, or is harder. One that needs a trial is harder than any grade.
func (m *variantMaker) compareGrade(ctx context.Context, rules *grid.Rules, givens *grid.Grid) int {
	if m.skipsGrading {
		return 0
	}
	grade, isSolved := solver.GradeWithoutTrials(ctx, rules.Start(*givens), m.Grade)
	if !isSolved {
		return +1
	}
	return cmp.Compare(grade, m.Grade)
}

func hasUniqueSolution(ctx context.Context, rules *grid.Rules, givens *grid.Grid) bool {
	result, err := search.CountUpToTwo(ctx, rules.Start(*givens))
	return err == nil && result.Count == 1
}

// digPuzzle removes givens, and reports whether the puzzle then has the requested grade.
func (m *variantMaker) digPuzzle(ctx context.Context, puzzle *VariantPuzzle, singles *singlesSolver) bool {
	// Singles are the only easy technique where the rules are all units, and they
	// make enough medium puzzles too.
	needsGrader := m.Grade > solver.Medium || puzzle.Rules != singles.rules
	removed := m.removeGivens(puzzle, func(givens *grid.Grid, removed grid.Cells) bool {
		switch {
		case singles.canFill(givens, removed, m.Grade > solver.Easy):
			return true // that leads back to the previous puzzle, which was solvable
		case m.Grade > solver.Medium:
			return hasUniqueSolution(ctx, puzzle.Rules, givens)
		}
		return needsGrader && m.compareGrade(ctx, puzzle.Rules, givens) <= 0
	})
	if !needsGrader {
		return m.Grade == solver.Easy || !singles.canFill(&puzzle.Givens, puzzle.Rules.Cells(), false)
	}
	return m.restoreGivens(ctx, puzzle, removed)
}

// restoreGivens puts back orbits, the last first, while the puzzle is too hard,
// but none that makes it too easy. It reports whether that reaches the requested grade.
func (m *variantMaker) restoreGivens(ctx context.Context, puzzle *VariantPuzzle, orbits []grid.Cells) bool {
	order := m.compareGrade(ctx, puzzle.Rules, &puzzle.Givens)
	for ; order > 0 && len(orbits) > 0; orbits = orbits[:len(orbits)-1] {
		givens := puzzle.Givens
		for cell := range orbits[len(orbits)-1].All() {
			givens[cell] = puzzle.Solution[cell]
		}
		if newOrder := m.compareGrade(ctx, puzzle.Rules, &givens); newOrder >= 0 {
			puzzle.Givens, order = givens, newOrder
		}
	}
	return order == 0
}
