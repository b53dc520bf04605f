package picture

import (
	"image"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/network"
)

// readDisplacedTotals reads totals that are in any corner of their cells. The
// network knows only the top left one, so each patch is aligned with the text.
func (v *view) readDisplacedTotals() *totals {
	var inkMaps [grid.Size]*inkMap
	var bounds [grid.Size]image.Rectangle
	for c := range v.cells.All() {
		inkMaps[c] = newInkMap(v.picture, v.getCellFrame(c))
		bounds[c] = inkMaps[c].findCornerText()
	}
	return v.readTotals(func(c grid.Cell, span float32) *network.Patch {
		return inkMaps[c].sampleText(bounds[c], span)
	})
}

// scoreDisplacedTotals returns roughly how many totals are clearly legible, in whichever corner.
func (v *view) scoreDisplacedTotals() (score float32) {
	t := v.readDisplacedTotals()
	for c := range t.findCells(1).All() {
		score += power(t[c].values[t[c].getLikeliestValue()], 4)
	}
	return score
}

// findCornerText returns the bounds of the small digits in the cell.
func (c *inkMap) findCornerText() (bounds image.Rectangle) {
	const minContrast, minHeight, maxHeight = 40, inkSide / 8, inkSide * 2 / 5
	contrast := c.findPeakInk(inkSide / 8)
	if contrast*contrast < minContrast*minContrast {
		return bounds
	}
	for _, component := range c.findComponents(0.4 * contrast) {
		isDigitSized := minHeight <= component.Dy() && component.Dy() <= maxHeight && component.Dx() <= 2*component.Dy()
		if isDigitSized && component.In(c.interior) {
			bounds = bounds.Union(component)
		}
	}
	return bounds
}

// sampleText returns the patch of span cells that shows bounds as a total in a top left corner, on a plain background.
func (c *inkMap) sampleText(bounds image.Rectangle, span float32) *network.Patch {
	const inset, padding = 0.08, 2
	left := float32(bounds.Min.X)/inkSide - inset - network.TotalOverhang
	top := float32(bounds.Min.Y)/inkSide - inset - network.TotalOverhang
	patch := new(network.Patch)
	c.picture.Sample(patch[:], network.Side, c.frame.Part(left+span/2-0.5, top+span/2-0.5, span, span))
	step := span / network.Side
	for i := range patch {
		x, y := left+step*(float32(i%network.Side)+0.5), top+step*(float32(i/network.Side)+0.5)
		if bounds.Empty() || !image.Pt(int(x*inkSide), int(y*inkSide)).In(bounds.Inset(-padding)) {
			patch[i] = c.background
		}
	}
	return patch
}
