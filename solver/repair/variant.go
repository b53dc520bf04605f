package repair

import (
	"context"
	"slices"

	"shudu/solver/grid"
	"shudu/solver/search"
)

// VariantFindings is the part of a Diagnosis that concerns variant rules. A
// constraint is identified by its index in Rules.Constraints.
type VariantFindings struct {
	Rules *grid.Rules `json:",omitempty"` // of the puzzle; nil if it is classic

	// CoreConstraints and Diagnosis.Core are a set of constraints and givens that
	// has no solution: the smallest of several minimal sets. A negative rule
	// comes with the dots that it exempts.
	CoreConstraints []int `json:",omitempty"`
	// CageTotalSum is set where the cages cover the grid, and their totals do not
	// come to grid.SumSolution.
	CageTotalSum int `json:",omitzero"`
	// ValueRepairs are the mistyped totals and outside clues, likeliest first.
	ValueRepairs []ValueRepair `json:",omitempty"`
	// IsIncomplete is set where a search ran out of its node budget. All that is
	// reported is proved, but the core may not be minimal, and repairs or
	// differing cells may be missing.
	IsIncomplete bool `json:",omitzero"`

	// SuggestedRules is the result of SuggestRules for a classic puzzle with several solutions.
	SuggestedRules []*grid.Rules `json:",omitempty"`
}

// diagnoseVariant diagnoses a variant that has no solution or several.
func diagnoseVariant(ctx context.Context, puzzle grid.Position, solutionCount int, sukaku bool) (Diagnosis, error) {
	d := Diagnosis{Kind: Several, Sukaku: sukaku, Rules: puzzle.Rules}
	if solutionCount > 0 {
		d.Differ, d.IsIncomplete = findDifferingCells(ctx, puzzle)
		return d, ctx.Err()
	}
	d.Kind, d.Clashes = NoSolution, puzzle.Rules.Clashes(puzzle.Digits)
	if !d.Clashes.Empty() {
		d.Kind = Clash
	}
	if sum, coversGrid := sumCageTotals(puzzle.Rules); coversGrid && sum != grid.SumSolution(puzzle.Rules.Size()) {
		d.CageTotalSum = sum
	}
	if sukaku {
		return d, nil
	}
	whole := newClueSet(puzzle)
	searcher := newSearcher(ctx, repairBudget)
	cores := newCoreFinder(ctx, whole)
	cores.trySeeds(listClashSeeds(puzzle), puzzle.Rules.Regions()[:1])
	// Every core has the one typo. Where the totals are wrong, each cage has only
	// one value to try, which costs no more than to test its removal.
	suspects := cores.best.listClues()
	if d.CageTotalSum == 0 {
		tester := newConflictTester(searcher, whole)
		suspects = slices.DeleteFunc(suspects, func(c clue) bool { return tester.isConflict(whole.removeClue(c)) })
	}
	d.Repairs, d.ValueRepairs = findVariantRepairs(searcher, whole, suspects)
	if repaired := listRepairedConstraints(d.ValueRepairs); len(repaired) > 0 { // a small core lies around the typo
		cores.trySeeds(listSuspectSeeds(whole, repaired), listRegionSeeds(whole, repaired))
	} else {
		cores.trySeeds(puzzle.Rules.Regions()[1:], listSuspectSeeds(whole, suspects))
	}
	core, isMinimal := cores.finish()
	d.Core, d.CoreConstraints = core.givens, core.constraints
	d.IsIncomplete = searcher.isIncomplete || !isMinimal
	return d, ctx.Err()
}

// listRepairedConstraints returns the constraints that repairs change.
func listRepairedConstraints(repairs []ValueRepair) (clues []clue) {
	for _, r := range repairs {
		clues = append(clues, clue{constraint: r.Index})
	}
	return slices.Compact(clues)
}

// findDifferingCells returns the cells in which the solutions of puzzle differ.
func findDifferingCells(ctx context.Context, puzzle grid.Position) (cells grid.Cells, isIncomplete bool) {
	var confirmed grid.Candidates
	searcher := newSearcher(ctx, repairBudget)
	searcher.run(func(ctx context.Context) error {
		candidates, err := search.TrueCandidates(ctx, search.FromPosition(puzzle), func(bounds search.Bounds) { confirmed = bounds.Confirmed })
		if err == nil {
			confirmed = candidates
		}
		return err
	})
	if searcher.isIncomplete {
		// Two solutions are known to be within reach. An error is that of ctx, which the caller reports.
		_ = search.List(ctx, search.FromPosition(puzzle), 2, func(solution grid.Grid) error {
			for cell, digit := range solution {
				confirmed[cell] |= digit.Set()
			}
			return nil
		})
	}
	for cell := range grid.Cell(grid.Size) {
		if confirmed[cell].Len() > 1 {
			cells = cells.With(cell)
		}
	}
	return cells, searcher.isIncomplete
}

// SuggestRules returns those of three common rules under which a classic puzzle
// has exactly one solution: both diagonals, windoku and anti-knight. It fails
// only with ctx's error.
func SuggestRules(ctx context.Context, givens grid.Grid) ([]*grid.Rules, error) {
	var suggestions []*grid.Rules
	searcher := newSearcher(ctx, suggestionBudget)
	for _, constraints := range [...][]grid.Constraint{
		{{Kind: grid.FallingDiagonal}, {Kind: grid.RisingDiagonal}},
		{{Kind: grid.Windoku}},
		{{Kind: grid.AntiKnight}},
	} {
		rules := grid.MustRules(9, nil, constraints...)
		if rules.Clashes(givens).Empty() && searcher.isUnique(rules.Start(givens)) {
			suggestions = append(suggestions, rules)
		}
	}
	return suggestions, ctx.Err()
}
