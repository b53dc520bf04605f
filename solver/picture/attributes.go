package picture

import (
	"math"
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/raster"
)

// An attribute is one aspect of a digit's style, such as its colour or weight, that may distinguish clues from entries.
type attribute struct {
	groups    []grid.Cells // the cells of each value; a cell is in none if a highlight hides its value
	ambiguous grid.Cells   // those that may belong to another group
	noise     float64      // the probability that its values vary for another reason
}

// scoreValues returns the log-probability of the attribute's values. Either the clues
// share one value and the entries have few, or the values are independent of both.
func (a attribute) scoreValues(clues, entries grid.Cells, digits *grid.Grid) float64 {
	const entryConcentration, noiseConcentration, outliersPerNoise = 0.3, 1, 0.2
	const copyWeight = 0.5 // copies of a digit are measured alike, so they deviate together
	outliers := clues.And(joinGroups(a.groups)).Minus(findModalGroup(a.groups, clues))
	var outlierDigits grid.Digits
	for c := range outliers.All() {
		outlierDigits |= digits[c].Set()
	}
	outlierCount := copyWeight*float64(outliers.Len()) + (1-copyWeight)*float64(outlierDigits.Len())
	clueProbability := math.Pow(outliersPerNoise*min(a.noise, 0.1), outlierCount) / float64(len(a.groups))
	dependent := clueProbability * a.computeProbability(entries, entryConcentration)
	return math.Log((1-a.noise)*dependent + a.noise*a.computeProbability(clues.Or(entries), noiseConcentration))
}

// computeProbability returns the Dirichlet-multinomial probability of the values
// of cells. A lower concentration favours fewer distinct values.
func (a attribute) computeProbability(cells grid.Cells, concentration float64) float64 {
	probability, total := 1.0, 0.0
	for _, group := range a.groups {
		for count := range group.And(cells).Len() {
			probability *= (concentration/float64(len(a.groups)) + float64(count)) / (concentration + total)
			total++
		}
	}
	return probability
}

// scoreBackgrounds returns how much better the backgrounds predict clues than probability does.
// In an app that shades its clues, a background has only clues or none, unless it is a highlight.
func (s *splitter) scoreBackgrounds(clues grid.Cells) float64 {
	const highlightProbability = 0.1
	if clues.Len() < s.getMinShadedCount() {
		return 0
	}
	shadingProbability := 0.4
	if s.check.isIncomplete { // a bulb resembles shading
		shadingProbability = 1e-4
	}
	visible := joinGroups(s.backgrounds)
	clueShare, ratio := float64(clues.And(visible).Len())/float64(visible.Len()), 1.0
	for _, group := range s.backgrounds {
		var pureRatio float64
		if group.IsSubsetOf(clues) {
			pureRatio = math.Pow(clueShare, -float64(group.Len()))
		} else if !group.Intersects(clues) {
			pureRatio = math.Pow(1-clueShare, -float64(group.Len()))
		}
		ratio *= highlightProbability + (1-highlightProbability)/2*pureRatio
	}
	return math.Log(1 - shadingProbability + shadingProbability*ratio)
}

// getMinShadedCount returns the number of digits below which a background of their own is a highlight.
func (s *splitter) getMinShadedCount() int { return s.check.rules.Size() - 1 }

// newSplitter measures the attributes of the digits that g takes for clues, the most reliable first.
func (v *view) newSplitter(g *guesses, check *checker) *splitter {
	typed := g.selectCells(guess.isClue)
	s := &splitter{styles: &v.styles, check: check, digits: g.getDigits(typed), typed: typed}
	reversed := v.styles.findReversedDigits(typed)
	if !v.isScreenshot { // illumination obscures the other attributes
		s.addAttribute(attribute{groups: v.styles.groupBy(haveSameTintOnPaper, typed.Minus(reversed)), noise: 0.03})
		return s
	}
	hasCages, blanks := check.rules.Has(grid.Cage), v.cells.Minus(g.selectCells(guess.isFilled))
	s.cursor = v.styles.findCursor(v.cells)
	s.suspects = s.cursor.And(reversed)
	if backgrounds := v.styles.groupBy(haveSameBackground, v.cells); !hasCages || len(backgrounds) <= 3 { // more are the colours of cages
		s.backgrounds = s.dropHighlights(slices.DeleteFunc(backgrounds, s.cursor.Intersects))
	}
	v.styles.dropFringes(typed)
	measurable, coloured := s.findMeasurableCells(reversed), typed.Minus(reversed).Minus(v.styles.findOverlaidCells(s.cursor, typed))
	if hasCages {
		coloured = coloured.And(measurable.Or(s.cursor))
	}
	s.addAttribute(attribute{groups: v.styles.mergeBledTints(v.styles.groupByTint(coloured, s.cursor), blanks), noise: 0.001})
	if len(s.attributes) == 0 {
		s.addAttribute(attribute{groups: v.styles.bisectByTint(measurable.And(coloured)), noise: 0.02})
	}
	var minNoise float64
	if check.isIncomplete { // lines alter a digit's shade, weight and height
		minNoise = 0.5
	}
	byShade := v.styles.groupByDifference(measureShadeDifference, measurable.And(coloured))
	s.addAttribute(attribute{byShade, v.styles.findThinOnes(selectDigits(s.digits, measurable)), max(v.styles.estimateShadeNoise(byShade), minNoise)})
	byWeight, ambiguous := v.styles.groupByWeight(selectDigits(s.digits, measurable), hasCages)
	s.addAttribute(attribute{byWeight, ambiguous, max(0.01, minNoise)})
	if !hasCages { // totals and outlines that touch digits distort their heights
		s.addAttribute(attribute{groups: v.styles.groupByDifference(measureHeightDifference, measurable), noise: max(0.2, minNoise)})
	}
	return s
}

func (s *splitter) addAttribute(a attribute) {
	if a.groups = s.dropHighlights(a.groups); len(a.groups) > 1 {
		s.attributes = append(s.attributes, a)
	}
}

// dropHighlights deletes the groups that are all copies of one digit, or both sides of a clash. The latter become suspects.
func (s *splitter) dropHighlights(groups []grid.Cells) []grid.Cells {
	return slices.DeleteFunc(groups, func(group grid.Cells) bool {
		if s.check.rules.Clashes(selectDigits(s.digits, group)) == group {
			s.suspects = s.suspects.Or(group)
			return true
		}
		return group.Len() > 1 && group.IsSubsetOf(s.typed) && isOneDigit(group, s.digits)
	})
}

// findMeasurableCells returns the typed digits whose bounds were found and include no cage total,
// diagonal line or highlighting disc.
func (s *splitter) findMeasurableCells(reversed grid.Cells) grid.Cells {
	const maxHeightRatio = 1.25
	usualHeight := computeMedian(s.typed, func(c grid.Cell) float32 { return s.styles[c].height })
	cells := filterCells(s.typed, func(c grid.Cell) bool {
		height, mayTouchOtherInk := s.styles[c].height, reversed.Has(c) || s.check.rules.Has(grid.Cage)
		return height > 0 && (height < maxHeightRatio*usualHeight || !mayTouchOtherInk)
	})
	for _, d := range diagonals {
		if s.check.rules.Has(d.kind) {
			cells = cells.Minus(d.getCells(s.check.rules.Size()))
		}
	}
	return cells.Minus(reversed.And(s.suspects).Minus(s.cursor))
}

// estimateShadeNoise returns the probability that antialiasing alone gives the difference between the two largest of groups.
func (s *styles) estimateShadeNoise(groups []grid.Cells) float64 {
	const clearDifference = 80 // in levels of brightness
	getShade := func(c grid.Cell) float32 { return s[c].ink.brightness() }
	slices.SortStableFunc(groups, func(a, b grid.Cells) int { return b.Len() - a.Len() })
	if len(groups) > 1 && groups[1].Len() >= minGroupSize && raster.Abs(computeMedian(groups[0], getShade)-computeMedian(groups[1], getShade)) > clearDifference {
		return 0.0002
	}
	return 0.01
}

// dropFringes makes the inks grey if they all are on average. Subpixel rendering
// gives thin type coloured fringes, which tint its core at random.
func (s *styles) dropFringes(typed grid.Cells) {
	const maxGreySaturation = 12
	for c := range typed.All() {
		if s[c].meanTint.saturation() > maxGreySaturation {
			return
		}
	}
	for c := range typed.All() {
		s[c].ink = colour{}.addBrightness(s[c].ink.brightness())
	}
}

// findThinOnes returns the 1s whose only stroke may fall between two pixels, and so look pale.
func (s *styles) findThinOnes(digits grid.Grid) grid.Cells {
	const maxWeight = 0.045 // in cells
	var maxContrast float32
	for c := range digits.Filled().All() {
		maxContrast = max(maxContrast, s[c].contrast*s[c].contrast)
	}
	return filterCells(digits.Filled(), func(c grid.Cell) bool {
		return digits[c] == 1 && s[c].weight < maxWeight && s[c].contrast*s[c].contrast < 0.7*maxContrast
	})
}

// findReversedDigits returns the digits whose polarity is opposite to that of most of typed.
func (s *styles) findReversedDigits(typed grid.Cells) grid.Cells {
	var contrastSum float32
	for c := range typed.All() {
		contrastSum += s[c].contrast
	}
	return filterCells(typed, func(c grid.Cell) bool { return s[c].contrast*contrastSum < 0 })
}

// isOneDigit reports whether group is every copy of one digit, which an app may highlight or a font may draw differently.
func isOneDigit(group grid.Cells, digits grid.Grid) bool {
	return group == filterCells(digits.Filled(), func(c grid.Cell) bool { return digits[c] == digits[group.First()] })
}
