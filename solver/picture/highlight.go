package picture

import (
	"slices"

	"shudu/solver/grid"
)

// findCursor returns the cells whose background no other cell has.
func (s *styles) findCursor(cells grid.Cells) (cursor grid.Cells) {
	for _, group := range s.groupBy(haveSameBackground, cells) {
		if group.Len() == 1 {
			cursor = cursor.Or(group)
		}
	}
	return cursor
}

// findOverlaidCells returns the digits of cursor that a translucent highlight tints as much as their background.
func (s *styles) findOverlaidCells(cursor, typed grid.Cells) grid.Cells {
	return filterCells(cursor.And(typed), func(c grid.Cell) bool {
		tint := s[c].background.tint()
		return tint.saturation() > maxTintDistance && s[c].ink.tint().distance(tint) < maxTintDistance/3
	})
}

// mergeBledTints joins two groups of tints if the smaller is exactly the digits on a
// highlight. A JPEG bleeds the colour of a background into its ink.
func (s *styles) mergeBledTints(tints []grid.Cells, blanks grid.Cells) []grid.Cells {
	if len(tints) != 2 {
		return tints
	}
	slices.SortFunc(tints, func(a, b grid.Cells) int { return b.Len() - a.Len() })
	getSaturation := func(c grid.Cell) float32 { return s[c].background.saturation() }
	minSaturation := computeMedian(tints[0], getSaturation) + minEntrySaturation
	highlight := filterCells(blanks.Or(joinGroups(tints)), func(c grid.Cell) bool { return getSaturation(c) > minSaturation })
	if tints[1].Len() < minGroupSize || highlight.Minus(blanks) != tints[1] || !highlight.Intersects(blanks) {
		return tints
	}
	return []grid.Cells{tints[0].Or(tints[1])}
}

// findRestyledCopies returns the copies of a digit that have backgrounds of their own and
// all look like clues, if there are so many entries that this is unlikely to be true.
func findRestyledCopies(g *guesses, backgrounds []grid.Cells) grid.Cells {
	const maxCoincidence = 0.08
	clues, filled := g.selectCells(guess.isClue), g.selectCells(guess.isFilled)
	digits, clueShare := g.getDigits(filled), float32(clues.Len())/float32(max(filled.Len(), 1))
	for digit := range grid.AllDigits.All() {
		copies := filterCells(filled, func(c grid.Cell) bool { return digits[c] == digit })
		sharesBackground := slices.ContainsFunc(backgrounds, func(group grid.Cells) bool {
			return group.Intersects(copies) && group.Intersects(filled.Minus(copies))
		})
		if !sharesBackground && copies.Len() > 1 && copies.IsSubsetOf(clues) && power(clueShare, float32(copies.Len())) < maxCoincidence {
			return copies
		}
	}
	return grid.Cells{}
}

// discountHighlightedClues lowers the probability that a digit on an unusual
// background is a clue, since a highlight may restyle an entry. The search can
// then reclassify a wrong entry, and symmetry a correct one.
func (v *view) discountHighlightedClues(g *guesses, rules *grid.Rules) {
	const highlighted, selected, clashing, restyled = 0.993, 0.93, 0.7, 0.4
	const maxWarningCount = 4
	clues := g.selectCells(guess.isClue)
	groups := v.styles.groupBy(haveSameBackground, v.cells)
	usual := findModalGroup(groups, clues)
	reversed, clashes := v.styles.findReversedDigits(clues), rules.Clashes(g.getDigits(clues))
	restyledCopies := findRestyledCopies(g, groups)
	for _, group := range groups {
		for c := range group.And(clues).Minus(usual).All() {
			switch {
			case restyledCopies.Has(c):
				g[c].clue = min(g[c].clue, restyled)
			case clashes.Has(c):
				g[c].clue = min(g[c].clue, clashing)
			case group.Len() == 1, group.Len() <= maxWarningCount && reversed.Has(c):
				g[c].clue = min(g[c].clue, selected)
			default:
				g[c].clue = min(g[c].clue, highlighted)
			}
		}
	}
}
