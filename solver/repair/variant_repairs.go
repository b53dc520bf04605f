package repair

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"shudu/solver/grid"
)

// A ValueRepair is a change to the value of one constraint, such as a cage's
// total, that leaves the puzzle with exactly one solution.
type ValueRepair struct {
	Index      int             // of the constraint in the puzzle's rules
	Constraint grid.Constraint // as it was typed
	Value      int             // the repaired value
	Rules      *grid.Rules     // the rules after the repair
	Weight     float64         // comparable with Repair.Weight
}

// sumCageTotals returns the sum of the cages' totals, and whether cages with totals partition the grid.
func sumCageTotals(rules *grid.Rules) (sum int, coversGrid bool) {
	var covered grid.Cells
	cellCount := 0
	for _, c := range rules.Constraints() {
		if c.Kind == grid.Cage && c.Value != 0 {
			sum, cellCount, covered = sum+c.Value, cellCount+len(c.Cells), covered.Or(c.CellSet())
		}
	}
	return sum, covered == rules.Cells() && cellCount == covered.Len()
}

// findVariantRepairs returns the changes to one of suspects that give one solution, likeliest first.
func findVariantRepairs(searcher *searcher, whole clueSet, suspects []clue) (repairs []Repair, valueRepairs []ValueRepair) {
	for _, suspect := range suspects {
		if suspect.isGiven() {
			repairs = append(repairs, findGivenRepairs(searcher, whole.puzzle, suspect.cell)...)
		} else {
			valueRepairs = append(valueRepairs, findValueRepairs(searcher, whole.puzzle, suspect.constraint)...)
		}
	}
	sortByWeight(repairs)
	slices.SortStableFunc(valueRepairs, func(a, b ValueRepair) int { return cmp.Compare(b.Weight, a.Weight) })
	return repairs, valueRepairs
}

// findGivenRepairs tries each digit, and a blank, in cell.
func findGivenRepairs(searcher *searcher, puzzle *grid.Position, cell grid.Cell) (repairs []Repair) {
	for key := range grid.Digit(puzzle.Rules.Size() + 1) {
		if key == puzzle.Digits[cell] {
			continue
		}
		if r := newRepair(puzzle.Digits, undoReplacement(puzzle.Digits, cell), key); searcher.isUnique(puzzle.Rules.Start(r.Puzzle)) {
			repairs = append(repairs, r)
		}
	}
	return repairs
}

// findValueRepairs tries the other values of the constraint at index.
func findValueRepairs(searcher *searcher, puzzle *grid.Position, index int) (repairs []ValueRepair) {
	constraints := slices.Clone(puzzle.Rules.Constraints())
	typed := constraints[index]
	for _, value := range listAlternativeValues(puzzle.Rules, typed) {
		constraints[index].Value = value
		rules, err := puzzle.Rules.WithConstraints(constraints)
		if err == nil && searcher.isUnique(rules.Start(puzzle.Digits)) {
			repairs = append(repairs, ValueRepair{index, typed, value, rules, getValueTypoWeight(typed.Value, value)})
		}
	}
	return repairs
}

// listAlternativeValues returns the values that a typed total or outside clue may stand for.
func listAlternativeValues(rules *grid.Rules, typed grid.Constraint) (values []int) {
	shape := typed.Kind.Shape()
	hasTotal := typed.Kind == grid.Cage && typed.Value != 0
	if !hasTotal && shape != grid.OutsideShape && shape != grid.OutsideDiagonalShape {
		return nil
	}
	valueRange := typed.Kind.Values(rules.Size(), len(typed.Cells))
	sum, coversGrid := sumCageTotals(rules)
	for value := valueRange.Min; value <= valueRange.Max; value++ {
		// Where the cages cover the grid, the grid's total determines the value.
		if value != typed.Value && (!hasTotal || !coversGrid || sum-typed.Value+value == grid.SumSolution(rules.Size())) {
			values = append(values, value)
		}
	}
	return values
}

// getValueTypoWeight returns the relative probability that source was copied as typed.
func getValueTypoWeight(typed, source int) float64 {
	shorter, longer := strconv.Itoa(min(typed, source)), strconv.Itoa(max(typed, source))
	if len(shorter) < len(longer) {
		if strings.Contains(longer, shorter) { // a digit was omitted or inserted
			return 15
		}
		return 2
	}
	switch {
	case typed/10 == source/10 && areConfusable(grid.Digit(typed%10), grid.Digit(source%10)):
		return 30
	case typed/10 == source%10 && typed%10 == source/10: // the digits were swapped
		return 25
	case typed/10 == source/10 || typed%10 == source%10:
		return 15
	}
	return 2
}
