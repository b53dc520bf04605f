package picture

import (
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/scan"
)

// A hypothesis is one reading of the rules.
type hypothesis struct {
	rules   *grid.Rules
	regions regionLayout
	cages   cageLayout
}

// listHypotheses returns the readings of the rules, the likeliest first.
func (v *view) listHypotheses(b *borders, cageLayouts []cageLayout) (hypotheses []hypothesis) {
	// One or two cages may be an app's selection around pencil marks.
	const minCertainCages = 3
	if len(cageLayouts) == 0 || len(cageLayouts[0].cages) < minCertainCages {
		cageLayouts = append(cageLayouts, cageLayout{})
	}
	regionLayouts, extraUnits := b.listRegionLayouts(), b.listExtraUnits(v.findFilledCells())
	for _, cages := range cageLayouts {
		for _, regions := range regionLayouts {
			for _, units := range extraUnits {
				if rules, err := grid.NewRules(b.size, regions.regions, slices.Concat(cages.cages, units)); err == nil {
					hypotheses = append(hypotheses, hypothesis{rules, regions, cages})
				}
			}
		}
	}
	return hypotheses
}

func (v *view) findFilledCells() grid.Cells {
	return filterCells(v.cells, func(c grid.Cell) bool { return isFilled(&v.predictions[c]) })
}

// findOversizedDigits returns the cells whose digits exceed the size of the grid.
func (v *view) findOversizedDigits() grid.Cells {
	return filterCells(v.findFilledCells(), func(c grid.Cell) bool {
		digit, _ := findLikeliestDigit(v.predictions[c].Digits)
		return int(digit) > v.mesh.Size
	})
}

// readPuzzle reads the rules and the digits. It takes the likeliest hypothesis
// that has one solution, or else the likeliest of all.
func (v *view) readPuzzle(budget *searchBudget) (scan.Reading, scan.Refusal) {
	const likelyLogOdds, minParityMarks = 2, 3
	hasTotals := v.hasTotalInFirstRow()
	b := v.readBorders(hasTotals)
	var cageLayouts []cageLayout
	totalCount := 0
	if b.countOutlines() >= minOutlines || hasTotals {
		totals := v.readTotals(v.sampleCorner)
		b.discountFrames(v.findFramedCells())
		cageLayouts, totalCount = b.listCageLayouts(totals), totals.findCells(10).Len()
	}
	// Pencil marks fill the other corners of a classic grid, so those are read only if it has too few digits.
	if len(cageLayouts) == 0 && v.findFilledCells().Len() < v.cells.Len()*grid.FewestClues/grid.Size {
		cageLayouts = b.listCageLayouts(v.readDisplacedTotals())
	}
	v.refineCells(len(cageLayouts) > 0)
	parityMarkCount := 0
	if len(cageLayouts) == 0 { // some apps fill only the inside of a cage's outline
		parityMarkCount = v.countParityMarks()
	}
	hasUnreadMarks := b.hasClearMarks() || parityMarkCount >= minParityMarks || v.hasOutsideClues()
	oversized := v.findOversizedDigits()
	if oversized.Len() > 1 {
		return scan.Reading{}, scan.OtherSize
	}
	// Pairs of pencil marks resemble totals, so totals alone count only if the clues need more rules.
	hasUnreadTotals := len(cageLayouts) == 0 && totalCount >= v.cells.Len()/7
	hypotheses := v.listHypotheses(b, cageLayouts)
	if len(hypotheses) == 0 {
		return scan.Reading{}, scan.OtherSize
	}
	if v.findFilledCells().Len() < b.size-1 && len(cageLayouts) == 0 && !hasUnreadMarks {
		return scan.Reading{}, scan.NoDigits
	}
	check, reading := v.chooseHypothesis(hypotheses, hasUnreadMarks, budget)
	hasSeveralSolutions := check.solve(reading.Clues).Count > 1
	reading.HasUnreadMarks = hasUnreadMarks || hasSeveralSolutions && (hasUnreadTotals || parityMarkCount > 1 || b.countUnreadMarks(likelyLogOdds) > 0) ||
		hasUnreadTotals && b.countOutlines() >= len(b.edges)/4

	doubtful := grid.CellsOf(reading.Doubtful...).Or(oversized)
	if !reading.Rules.Has(grid.Cage) { // totals and dashes are indistinguishable from pencil marks
		var unclear grid.Cells
		reading.Marks, unclear = v.readPencilMarks(v.cells.Minus(reading.Clues.Over(reading.Entries).Filled()))
		doubtful = doubtful.Or(unclear)
	}
	for c := range reading.Marks {
		reading.Marks[c] &= reading.Rules.Digits()
	}
	reading.Doubtful = slices.Collect(doubtful.All())
	return reading, 0
}

func (v *view) chooseHypothesis(hypotheses []hypothesis, isIncomplete bool, budget *searchBudget) (chosen *checker, reading scan.Reading) {
	for i, h := range hypotheses {
		check := newChecker(h.rules, isIncomplete, budget)
		// Most wrong totals and borders have no solution, whatever the clues.
		if i > 0 && h.rules.Has(grid.Cage) && check.solve(grid.Grid{}).Count == 0 {
			continue
		}
		next := chooseReading(v.makeGuesses(check), check)
		next.DoubtfulTotals = h.cages.correctedTotals
		next.DoubtfulBorders = slices.Concat(h.regions.corrected, h.cages.correctedBorders)
		if check.isSound(next.Clues) {
			return check, next
		}
		if i == 0 {
			next.DoubtfulTotals = slices.Sorted(slices.Values(slices.Concat(next.DoubtfulTotals, h.cages.unclearTotals)))
			next.DoubtfulBorders = append(next.DoubtfulBorders, h.cages.unclearBorders...)
			chosen, reading = check, next
		}
	}
	return chosen, reading
}
