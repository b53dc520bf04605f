package picture

import (
	"cmp"
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/scan"
)

// An alternative is a less likely reading of one cell of the clues.
type alternative struct {
	cell  grid.Cell
	digit grid.Digit // zero for no clue
	odds  float32    // against the likeliest reading
}

const (
	// minOdds prevents the correction of a puzzle that is clearly misprinted.
	minOdds = 0.003
	// doubtfulOdds is the odds above which an alternative with a unique solution makes its cell doubtful.
	doubtfulOdds = 0.1
)

// chooseReading reads the likeliest clues that have one solution, and the entries as
// they were written.
func chooseReading(g *guesses, check *checker) (reading scan.Reading) {
	likely := g.getDigits(g.selectCells(guess.isClue))
	alternatives := g.listAlternatives(likely)
	clues, isSound := correctClues(likely, alternatives, check)
	reading.Rules, reading.Clues, reading.Unique = check.rules, clues, isSound && check.isUnique(clues)
	var doubtful grid.Cells
	for _, r := range alternatives {
		other := reading.Clues
		other[r.cell] = r.digit
		if other == reading.Clues || !isSound && r.odds > 3*minOdds || r.odds > doubtfulOdds && check.isSound(other) {
			doubtful = doubtful.With(r.cell)
		}
	}

	solution := check.solve(clues)
	for c := range check.rules.Cells().Minus(reading.Clues.Filled()).All() {
		digit, probability := findLikeliestDigit(g[c].digits)
		confidence, minConfidence := 1-g[c].filled, float32(0.7)
		if g[c].isFilled() {
			reading.Entries[c], confidence = digit, g[c].filled*probability
			// A wrong entry is kept, but it is likelier than a right one to be misread.
			if solution.Count != 1 || solution.Solution[c] != digit {
				minConfidence = 0.98
			}
		}
		if confidence < minConfidence {
			doubtful = doubtful.With(c)
		}
	}
	reading.Doubtful = slices.Collect(doubtful.Or(check.rules.Clashes(clues)).All())
	return reading
}

// listAlternatives returns the alternatives to likely with odds above minOdds, the likeliest first.
func (g *guesses) listAlternatives(likely grid.Grid) (alternatives []alternative) {
	for c := range grid.AllCells().All() {
		clue := g[c].filled * g[c].clue
		probabilities := [10]float32{1 - clue}
		for i, probability := range g[c].digits {
			probabilities[i+1] = clue * probability
		}
		for digit, probability := range probabilities {
			if odds := probability / probabilities[likely[c]]; grid.Digit(digit) != likely[c] && odds > minOdds {
				alternatives = append(alternatives, alternative{c, grid.Digit(digit), min(odds, 0.99)})
			}
		}
	}
	slices.SortStableFunc(alternatives, func(a, b alternative) int { return cmp.Compare(b.odds, a.odds) })
	return alternatives
}

// correctClues returns the likeliest combination of alternatives that check accepts, or else clues unchanged.
func correctClues(clues grid.Grid, alternatives []alternative, check *checker) (corrected grid.Grid, isSound bool) {
	const maxAttempts, maxAlternatives = 200, 24
	alternatives = alternatives[:min(len(alternatives), maxAlternatives)]
	type attempt struct {
		clues grid.Grid
		odds  float32
		next  int // the index of the first alternative that may still be applied
	}
	queue := []attempt{{clues, 1, 0}} // the likeliest last
	for attemptCount := 0; attemptCount < maxAttempts && len(queue) > 0; attemptCount++ {
		best := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		if check.isSound(best.clues) {
			return best.clues, true
		}
		for i := best.next; i < len(alternatives) && best.odds*alternatives[i].odds > minOdds/10; i++ {
			if r := alternatives[i]; best.clues[r.cell] == clues[r.cell] {
				other := attempt{best.clues, best.odds * r.odds, i + 1}
				other.clues[r.cell] = r.digit
				at, _ := slices.BinarySearchFunc(queue, other, func(a, b attempt) int { return cmp.Compare(a.odds, b.odds) })
				queue = slices.Insert(queue, at, other)
			}
		}
		queue = queue[max(len(queue)-maxAttempts, 0):]
	}
	return clues, false
}
