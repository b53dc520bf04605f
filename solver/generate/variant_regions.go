package generate

import (
	"math/rand/v2"
	"slices"

	"shudu/solver/grid"
)

// isConnected reports whether a nonempty set of cells is orthogonally connected.
func isConnected(cells grid.Cells) bool {
	for frontier := cells.First().Set(); !frontier.Empty(); frontier = frontier.Neighbours().And(cells) {
		cells = cells.Minus(frontier)
	}
	return cells.Empty()
}

// pickCell returns a random member of a nonempty set.
func pickCell(random *rand.Rand, cells grid.Cells) grid.Cell {
	for range random.IntN(cells.Len()) {
		cells = cells.Rest()
	}
	return cells.First()
}

func countInnerEdges(cells grid.Cells) int {
	count := 0
	for cell := range cells.All() {
		count += cell.Neighbours().And(cells).Len()
	}
	return count / 2
}

// makeJigsawRegions deforms the standard boxes by exchanging cells between
// adjacent regions, which keeps each region connected and of the same size.
func makeJigsawRegions(random *rand.Rand, size int) []grid.Cells {
	boxes := grid.StandardBoxes(size)
	regions := slices.Clone(boxes)
	// A region with a cycle is compact. Snakes are hard to read, and often admit no solution.
	minInnerEdges := size - 1 + size/9
	isValid := func(region grid.Cells) bool { return countInnerEdges(region) >= minInnerEdges && isConnected(region) }
	maxBoxCount := (9 - size) / 2 // the regions that may remain standard boxes
	for exchanges := 0; exchanges < 3*size || countCommonRegions(regions, boxes) > maxBoxCount; {
		i, j := random.IntN(size), random.IntN(size)
		border := regions[i].Neighbours().And(regions[j])
		if border.Empty() {
			continue
		}
		gained := pickCell(random, border)
		lost := pickCell(random, regions[j].Neighbours().And(regions[i]))
		first, second := regions[i].With(gained).Without(lost), regions[j].With(lost).Without(gained)
		if isValid(first) && isValid(second) {
			regions[i], regions[j] = first, second
			exchanges++
		}
	}
	return regions
}

func countCommonRegions(regions, others []grid.Cells) (count int) {
	for _, region := range regions {
		if slices.Contains(others, region) {
			count++
		}
	}
	return count
}
