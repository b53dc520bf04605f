package picture

import (
	"cmp"
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/raster"
)

// A similarity reports whether two styles match in one attribute.
type similarity func(a, b style) bool

const maxTintDistance = 14

func haveSameTint(a, b style) bool       { return a.ink.tint().distance(b.ink.tint()) < maxTintDistance }
func haveSameBackground(a, b style) bool { return a.background.distance(b.background) < 6 }

// A difference returns the distance between two styles in one attribute, where 1 is visible.
type difference func(a, b style) float32

func measureShadeDifference(a, b style) float32 {
	return raster.Abs(a.ink.brightness()-b.ink.brightness()) / 22
}
func measureHeightDifference(a, b style) float32 {
	return raster.Abs(a.height-b.height) / min(a.height, b.height) / 0.08
}

// minGroupSize is the number of digits that must differ from the rest for a small difference to be significant.
const minGroupSize = 3

// groupByDifference clusters cells. The threshold is doubled if fewer than minGroupSize cells differ.
func (s *styles) groupByDifference(measureDifference difference, cells grid.Cells) []grid.Cells {
	groups := s.groupBy(func(a, b style) bool { return measureDifference(a, b) < 1 }, cells)
	if slices.ContainsFunc(groups, func(group grid.Cells) bool { return cells.Minus(group).Len() < minGroupSize }) {
		return s.groupBy(func(a, b style) bool { return measureDifference(a, b) < 2 }, cells)
	}
	return groups
}

// haveSameTintOnPaper compares tints after white-balancing each by its background.
func haveSameTintOnPaper(a, b style) bool {
	for i := range a.ink {
		a.ink[i] *= 200 / (a.background[i] + 20)
		b.ink[i] *= 200 / (b.background[i] + 20)
	}
	return a.ink.tint().distance(b.ink.tint()) < 20
}

// groupBy returns the single-linkage clusters of cells under isSimilar.
func (s *styles) groupBy(isSimilar similarity, cells grid.Cells) (groups []grid.Cells) {
	for !cells.Empty() {
		var group grid.Cells
		for queue := cells.First().Set(); !queue.Empty(); {
			c := queue.First()
			group, cells, queue = group.With(c), cells.Without(c), queue.Without(c)
			for other := range cells.All() {
				if isSimilar(s[c], s[other]) {
					queue = queue.With(other)
				}
			}
		}
		groups = append(groups, group)
	}
	return groups
}

// groupByTint groups cells by the tint of their ink. A cell of cursor never links
// two groups, since its background may bleed into its ink.
func (s *styles) groupByTint(cells, cursor grid.Cells) []grid.Cells {
	groups := s.groupBy(haveSameTint, cells.Minus(cursor))
	for c := range cells.And(cursor).All() {
		index, minDistance := len(groups), float32(maxTintDistance)
		for i, group := range groups {
			for other := range group.All() {
				if distance := s[c].ink.tint().distance(s[other].ink.tint()); distance < minDistance {
					index, minDistance = i, distance
				}
			}
		}
		if index == len(groups) {
			groups = append(groups, grid.Cells{})
		}
		groups[index] = groups[index].With(c)
	}
	return groups
}

func (s *styles) getMedianTint(cells grid.Cells) (tint colour) {
	for i := range tint {
		tint[i] = computeMedian(cells, func(c grid.Cell) float32 { return s[c].ink.tint()[i] })
	}
	return tint
}

// bisectByTint separates two colours whose tints JPEG compression has blurred into a range.
func (s *styles) bisectByTint(cells grid.Cells) []grid.Cells {
	where := func(predicate func(colour) bool) grid.Cells {
		return filterCells(cells, func(c grid.Cell) bool { return predicate(s[c].ink.tint()) })
	}
	const minDistance, minCount = 20, 4
	first := s.getMedianTint(cells)
	far := where(func(c colour) bool { return c.distance(first) > minDistance })
	second := s.getMedianTint(far)
	far = where(func(c colour) bool { return c.distance(second) < c.distance(first) })
	if far.Len() < minCount || s.getMedianTint(far).distance(s.getMedianTint(cells.Minus(far))) < minDistance {
		return nil
	}
	return []grid.Cells{far, cells.Minus(far)}
}

// groupByWeight returns the bold digits and the light, or nil if they do not differ. Weight
// depends on the digit, so copies of one digit are compared where possible. Copies are ambiguous
// if they differ without a clear gap. isStrict requires a larger difference between the two
// groups.
func (s *styles) groupByWeight(digits grid.Grid, isStrict bool) (groups []grid.Cells, ambiguous grid.Cells) {
	const minBoldRatio, maxEqualRatio = 1.14, 1.08
	var weights [10][]float32
	for c := range digits.Filled().All() {
		weights[digits[c]] = append(weights[digits[c]], s[c].weight)
	}
	var thresholds [10]float32
	var known []float32
	for d, copies := range weights {
		slices.Sort(copies)
		maxRatio := float32(minBoldRatio)
		for i := 1; i < len(copies); i++ {
			if ratio := copies[i] / copies[i-1]; ratio > maxRatio {
				maxRatio, thresholds[d] = ratio, (copies[i]+copies[i-1])/2
			}
		}
		if thresholds[d] != 0 {
			known = append(known, thresholds[d])
		}
	}
	if len(known) == 0 {
		return nil, ambiguous
	}
	usual := raster.Median(known)
	var bold, light grid.Cells
	var unclear [10]grid.Cells // by digit, if all its copies are near the threshold
	for c := range digits.Filled().All() {
		d := digits[c]
		if thresholds[d] == 0 && slices.Max(weights[d]) > maxEqualRatio*weights[d][0] {
			ambiguous = ambiguous.With(c)
		}
		switch {
		case thresholds[d] == 0 && raster.Abs(raster.Median(weights[d])-usual) < 0.05*usual:
			unclear[d] = unclear[d].With(c)
		case s[c].weight > cmp.Or(thresholds[d], usual):
			bold = bold.With(c)
		default:
			light = light.With(c)
		}
	}
	weight := func(c grid.Cell) float32 { return s[c].weight }
	minRatio := float32(minBoldRatio)
	if min(bold.Len(), light.Len()) < minGroupSize || isStrict {
		minRatio = minBoldRatio * minBoldRatio
	}
	if isStrict && len(known) == 1 && bold.Len() < light.Len() { // an app emboldens the selected digit
		return nil, ambiguous
	}
	if computeMedian(bold, weight) < minRatio*computeMedian(light, weight) { // an outlier set the threshold
		return nil, ambiguous
	}
	if isStrict { // uniqueness cannot classify the unclear digits
		for _, copies := range unclear {
			bold, ambiguous = bold.Or(copies), ambiguous.Or(copies)
		}
		return []grid.Cells{bold, light}, ambiguous
	}
	return []grid.Cells{bold, light}, ambiguous
}
