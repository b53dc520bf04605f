package search

import (
	"math/rand/v2"
	"testing"

	"shudu/solver/grid"
)

// generateFewDigitProblems returns full grids in which most cells of four digits are open.
// Their searches end in the small patterns that the tally counts without a guess.
func generateFewDigitProblems(tb testing.TB, problemCount int) []Problem {
	random := rand.New(rand.NewPCG(5, 6))
	solutions := list(tb, problem(countless), 1000)
	problems := make([]Problem, problemCount)
	for i := range problems {
		problems[i] = FromGivens(solutions[random.IntN(len(solutions))])
		var openDigits grid.Digits
		for _, bit := range random.Perm(9)[:4] {
			openDigits |= 1 << bit
		}
		for cell, digits := range problems[i].options {
			if digits&openDigits != 0 && random.IntN(12) > 0 {
				problems[i].options[cell] = grid.AllDigits &^ (1 << random.IntN(81)) // one in nine lacks a digit
			}
		}
	}
	return problems
}

func TestCopyLanesAgreesWithCopyEachLane(t *testing.T) {
	random, problems := rand.New(rand.NewPCG(7, 8)), randomProblems(2*maxLanes)
	for _, k := range kernels() {
		from, actual := new(rows), new(rows)
		for range 50 {
			for i := range k.width {
				from.put(i, problems, int(i))
				actual.put(i, problems, maxLanes+int(i))
				actual.sourceLanes[i] = uint16(random.UintN(uint(k.width)))
			}
			expected, targets := *actual, laneSet(random.Uint64N(1<<k.width))
			copyEachLane(&expected, from, targets)
			k.copyLanes(actual, from, targets)
			if *actual != expected {
				t.Fatalf("width %d: wrong copy of lanes %v to targets %b", k.width, actual.sourceLanes, targets)
			}
		}
	}
}
