package repair

import (
	"context"
	"slices"
	"sort"

	"shudu/solver/grid"
)

// A puzzle without a solution has many minimal unsatisfiable subsets of clues,
// and finding the smallest is far harder than finding one. Small ones are local,
// so the clues are ordered by their distance from each of several seeds, and each
// order yields the minimal subset that prefers its earliest clues.

// maxSeedSuspects is the number of suspects around which seeds are taken.
const maxSeedSuspects = 4

// A coreFinder keeps the smallest subset of whole found so far that has no solution.
type coreFinder struct {
	whole, best clueSet
	isMinimal   bool // best is proved to have a solution without any one clue
	*conflictTester
}

func newCoreFinder(ctx context.Context, whole clueSet) *coreFinder {
	return &coreFinder{whole: whole, best: whole, conflictTester: newConflictTester(newSearcher(ctx, coreBudget), whole)}
}

// trySeeds finds a minimal conflict near each seed, until none can be smaller or the budget is exhausted.
func (f *coreFinder) trySeeds(seedLists ...[]grid.Cells) {
	whole := f.whole
	for _, seed := range slices.Concat(seedLists...) {
		if f.isMinimal && f.best.countClues() <= 2 || f.searcher.isExhausted() {
			return
		}
		clues := whole.listClues()
		slices.SortStableFunc(clues, func(a, b clue) int {
			return measureDistance(whole.getCells(a), seed) - measureDistance(whole.getCells(b), seed)
		})
		// The length of the shortest prefix that is proved to have no solution.
		length := sort.Search(len(clues), func(length int) bool { return f.isConflict(whole.selectClues(clues[:length])) })
		f.searcher.isIncomplete = false
		maxClueCount := f.best.countClues()
		if f.isMinimal {
			maxClueCount--
		}
		if candidate, ok := f.shrinkConflict(clues[:length], maxClueCount); ok {
			f.best, f.isMinimal = candidate, !f.searcher.isIncomplete
		}
	}
}

// finish returns the best core, and whether it is minimal. It repeats the
// searches that were undecided with the larger budget of repairBudget.
func (f *coreFinder) finish() (core clueSet, isMinimal bool) {
	if f.isMinimal {
		return f.best, true
	}
	f.searcher = newSearcher(f.searcher.ctx, repairBudget)
	core, _ = f.shrinkConflict(f.best.listClues(), f.best.countClues()) // it can only shrink
	return core, !f.searcher.isIncomplete
}

// shrinkConflict removes each of clues, last first, without which the others still conflict.
// It fails as soon as it has had to keep more than maxClueCount.
func (f *coreFinder) shrinkConflict(clues []clue, maxClueCount int) (conflict clueSet, ok bool) {
	conflict, keptCount := f.whole.selectClues(clues), 0
	for _, c := range slices.Backward(clues) {
		if smaller := conflict.removeClue(c); f.isConflict(smaller) {
			conflict = smaller
		} else if keptCount++; keptCount > maxClueCount {
			return clueSet{}, false
		}
	}
	conflict = conflict.addExemptions()
	return conflict, conflict.countClues() <= maxClueCount
}

// listClashSeeds returns the first given that clashes, paired with each given that it clashes with.
func listClashSeeds(puzzle grid.Position) (seeds []grid.Cells) {
	clashes := puzzle.Rules.Clashes(puzzle.Digits)
	if clashes.Empty() {
		return nil
	}
	first := clashes.First()
	for peer := range puzzle.Rules.Peers(first).And(clashes).All() {
		if puzzle.Digits[peer] == puzzle.Digits[first] {
			seeds = append(seeds, grid.CellsOf(first, peer))
		}
	}
	return seeds
}

// listSuspectSeeds returns the cells of the first suspects, and their rows and columns.
func listSuspectSeeds(whole clueSet, suspects []clue) (seeds []grid.Cells) {
	for _, suspect := range suspects[:min(len(suspects), maxSeedSuspects)] {
		if cells := whole.getCells(suspect); !cells.Empty() {
			seeds = append(seeds, cells, cells.First().Row().Cells(), cells.First().Column().Cells())
		}
	}
	return seeds
}

// listRegionSeeds returns the regions that contain or touch one of the first suspects.
func listRegionSeeds(whole clueSet, suspects []clue) []grid.Cells {
	var cells grid.Cells
	for _, suspect := range suspects[:min(len(suspects), maxSeedSuspects)] {
		cells = cells.Or(whole.getCells(suspect))
	}
	area := cells.Or(cells.Neighbours())
	return slices.DeleteFunc(slices.Clone(whole.puzzle.Rules.Regions()), func(region grid.Cells) bool { return !region.Intersects(area) })
}

// measureDistance returns the least number of orthogonal steps from cells to seed, or 0 for no cells.
func measureDistance(cells, seed grid.Cells) int {
	if cells.Empty() {
		return 0
	}
	distance := grid.Size
	for cell := range cells.All() {
		row, column := cell.Coordinates()
		for target := range seed.All() {
			targetRow, targetColumn := target.Coordinates()
			distance = min(distance, max(row-targetRow, targetRow-row)+max(column-targetColumn, targetColumn-column))
		}
	}
	return distance
}
