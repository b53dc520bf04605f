package picture

import (
	"math"
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/raster"
)

// This file separates typed clues from typed entries. Apps distinguish them by
// colour, shade, weight, height or background, so only a comparison within one
// picture can tell which is which. Each value of an attribute suggests a split.
// A split is scored by how well it predicts all attributes, and by how plausible
// its clues are as a puzzle. Scores are natural logarithms of probabilities.

// A splitter scores the splits of the typed digits of one grid.
type splitter struct {
	styles      *styles
	check       *checker
	digits      grid.Grid
	typed       grid.Cells
	cursor      grid.Cells
	suspects    grid.Cells // selected or flagged as mistakes, so more often entries
	attributes  []attribute
	backgrounds []grid.Cells // of all cells, grouped by colour
}

// A split is one hypothesis about which typed digits are clues.
type split struct {
	clueProbabilities [grid.Size]float32
	score             float64
}

func (s *split) selectCells(minProbability float32) grid.Cells {
	return filterCells(grid.AllCells(), func(c grid.Cell) bool { return s.clueProbabilities[c] > minProbability })
}

// findEntries lowers the clue probability of each typed digit whose style suggests an entry.
func (v *view) findEntries(g *guesses, check *checker) {
	const certainProbability = 0.95
	s := v.newSplitter(g, check)
	if len(s.attributes) == 0 && len(s.backgrounds) < 2 && s.suspects.Empty() {
		return
	}
	posterior := s.averageSplits()
	clues := posterior.selectCells(0.5)
	hasEntries, ambiguous := clues != s.typed, s.findAmbiguousCells(clues)
	for c := range s.typed.All() {
		switch probability := posterior.clueProbabilities[c]; {
		case ambiguous.Has(c):
			g[c].clue = min(max(probability, 0.15), 0.85)
		case probability < 1-certainProbability:
			g[c].clue = 0.001
		case probability < certainProbability:
			g[c].clue = probability
		case hasEntries:
			g[c].clue = 0.999
		}
	}
}

// averageSplits returns the mean of all candidate splits, weighted by their probabilities.
func (s *splitter) averageSplits() (mean split) {
	var splits []split
	bestScore := math.Inf(-1)
	var modes []grid.Cells
	for _, clues := range s.listCandidates() {
		candidate := s.evaluateSplit(clues)
		if mode := candidate.selectCells(0.5); mode != clues {
			clues, candidate = mode, s.evaluateSplit(mode)
		}
		if !slices.Contains(modes, clues) {
			candidate.score += s.scorePuzzle(&candidate) + s.scoreProminence(clues)
			modes, splits, bestScore = append(modes, clues), append(splits, candidate), max(bestScore, candidate.score)
		}
	}
	var weightSum float32
	for _, candidate := range splits {
		weight := float32(math.Exp(candidate.score-bestScore)) + math.SmallestNonzeroFloat32
		weightSum += weight
		for c := range s.typed.All() {
			mean.clueProbabilities[c] += weight / weightSum * (candidate.clueProbabilities[c] - mean.clueProbabilities[c])
		}
	}
	return mean
}

// listCandidates returns the sets of digits that share a value of no, one or two
// attributes. A digit whose value is hidden belongs to each set.
func (s *splitter) listCandidates() []grid.Cells {
	sets := []grid.Cells{s.typed}
	// Shaded clues have one background, and a second under a translucent highlight.
	hidden := s.typed.Minus(joinGroups(s.backgrounds))
	for i, first := range s.backgrounds {
		for _, second := range s.backgrounds[:i+1] {
			if shaded := first.Or(second); shaded.IsSubsetOf(s.typed) && shaded.Len() >= s.getMinShadedCount() {
				sets = append(sets, shaded.Or(hidden))
			}
		}
	}
	for _, a := range s.attributes {
		hidden := s.typed.Minus(joinGroups(a.groups))
		for _, group := range a.groups {
			if group.And(s.typed).Len() >= max(s.check.minClues/2, 1) {
				sets = append(sets, group.And(s.typed).Or(hidden))
			}
		}
	}
	var candidates []grid.Cells
	for i, first := range sets {
		for _, second := range sets[:i+1] {
			clues := first.And(second)
			if !slices.Contains(candidates, clues) && (i == 0 || clues.Minus(s.cursor).Len() >= max(s.check.minClues*2/3, 1)) {
				candidates = append(candidates, clues)
			}
		}
	}
	return candidates
}

// evaluateSplit scores the styles under clues, together with the splits that differ from it in single cells.
func (s *splitter) evaluateSplit(clues grid.Cells) split {
	baseScore := s.scoreStyles(clues)
	result := split{score: baseScore}
	for c := range s.typed.All() {
		if clues.Has(c) {
			odds := math.Exp(s.scoreStyles(clues.Without(c)) - baseScore)
			result.clueProbabilities[c], result.score = float32(1/(1+odds)), result.score+math.Log1p(odds)
		} else {
			odds := math.Exp(s.scoreStyles(clues.With(c)) - baseScore)
			result.clueProbabilities[c], result.score = float32(odds/(1+odds)), result.score+math.Log1p(odds)
		}
	}
	return result
}

// scoreStyles returns the log-probability that exactly clues are the clues, and that the attributes have their values.
func (s *splitter) scoreStyles(clues grid.Cells) float64 {
	const suspectLogOdds = 2
	entries := s.typed.Minus(clues)
	score := suspectLogOdds*float64(entries.And(s.suspects).Len()) - math.Log(float64(entries.Len()+1)) - computeLogBinomial(s.typed.Len(), clues.Len())
	for _, a := range s.attributes {
		score += a.scoreValues(clues, entries, &s.digits)
	}
	return score + s.scoreBackgrounds(clues)
}

// scorePuzzle returns the evidence of the number of clues, their symmetry and their number of solutions.
func (s *splitter) scorePuzzle(candidate *split) (score float64) {
	const usualClueCount, clueCountDeviation, minCountScore = 32, 10, -5
	const severalSolutionsScore, noSolutionScore = -2.5, -4
	certain, likely, possible := candidate.selectCells(0.9), candidate.selectCells(0.5), candidate.selectCells(0.1)
	if s.check.minClues == grid.FewestClues {
		deviation := float64(likely.Len()-usualClueCount) / clueCountDeviation
		score = max(-deviation*deviation/2, minCountScore)
	}
	score += s.scoreSymmetry(certain, possible)
	solutionScore := float64(noSolutionScore)
	for _, clues := range []grid.Cells{likely, possible, possible.Minus(s.suspects), certain.Minus(s.suspects)} {
		switch digits := selectDigits(s.digits, clues); {
		case s.check.isUnique(digits):
			return score + s.scoreUniqueness(clues.Len())
		case s.check.isSound(digits):
			solutionScore = 0
		case s.check.solve(digits).Count > 1:
			solutionScore = max(solutionScore, severalSolutionsScore)
		}
	}
	return score + solutionScore
}

// scoreUniqueness is higher the less likely it is that clueCount arbitrary digits have one solution.
func (s *splitter) scoreUniqueness(clueCount int) float64 {
	const evenOddsCount, countPerLogOdds, maxScore = 42, 2, 9
	if !s.check.rules.IsClassic() {
		return 0
	}
	return min(math.Log1p(math.Exp(float64(evenOddsCount-clueCount)/countPerLogOdds)), maxScore)
}

// scoreSymmetry rewards clues that a half turn maps onto possible clues.
func (s *splitter) scoreSymmetry(clues, possibleClues grid.Cells) float64 {
	const symmetricLogOdds, asymmetryPenalty, maxScore = -0.5, 4, 8
	cells := s.check.rules.Cells()
	last := grid.CellAt(s.check.rules.Size()-1, s.check.rules.Size()-1)
	logOdds := symmetricLogOdds + computeLogBinomial(cells.Len(), clues.Len())/2
	for c := range clues.All() {
		if !possibleClues.Has(last - c) {
			logOdds -= asymmetryPenalty
		}
	}
	return min(math.Log1p(math.Exp(logOdds)), maxScore)
}

// scoreProminence penalises clues that are more colourful than the entries, or else fainter.
func (s *splitter) scoreProminence(clues grid.Cells) float64 {
	const colourPenalty, faintnessPenalty = 4.5, 4
	entries := s.typed.Minus(clues).Minus(s.cursor)
	if entries.Len() < max(s.check.minClues, 1) { // they cannot be the clues
		return 0
	}
	if clues.Empty() {
		return -colourPenalty
	}
	getSaturation := func(c grid.Cell) float32 { return s.styles[c].ink.saturation() }
	background := computeMedian(s.typed, func(c grid.Cell) float32 { return s.styles[c].background.brightness() })
	getStrength := func(c grid.Cell) float32 {
		return raster.Abs(s.styles[c].ink.brightness()-background) * s.styles[c].weight
	}
	switch excess := computeMedian(clues, getSaturation) - computeMedian(entries, getSaturation); {
	case excess > maxTintDistance:
		return -colourPenalty
	case excess > -maxTintDistance && computeMedian(clues, getStrength) < 0.9*computeMedian(entries, getStrength):
		return -faintnessPenalty
	}
	return 0
}

// findAmbiguousCells returns the cells that the most reliable attribute which separates clues from entries measures poorly.
func (s *splitter) findAmbiguousCells(clues grid.Cells) grid.Cells {
	const decisiveScore = 10
	entries := s.typed.Minus(clues)
	if entries.Empty() || s.scoreBackgrounds(clues) > decisiveScore {
		return grid.Cells{}
	}
	for _, a := range s.attributes {
		if findModalGroup(a.groups, clues) != findModalGroup(a.groups, entries) {
			return a.ambiguous
		}
	}
	return grid.Cells{}
}
