package picture

import (
	"cmp"
	"image"
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/raster"
)

// This file notices the constraints that have no mark between cells. The others are in units.go.

// countParityMarks counts the blank cells that hold a grey square or disc, as even and odd cells do.
func (v *view) countParityMarks() (count int) {
	const minHighlightSize = 5
	blanks := v.cells.Minus(v.findFilledCells())
	var inset grid.Cells
	for c := range blanks.All() {
		if shape, corners, isInset := v.measureInsetShape(v.getCellFrame(c)); isInset {
			inset = inset.With(c)
			// Sharpening also makes the corners differ, but then the adjacent cells resemble the centre.
			if v.compareNeighbours(c, shape, corners) > 0 {
				count++
			}
		}
	}
	// An app's tiles are inset too: all of them, or those that the selection highlights.
	if 3*inset.Len() > 2*blanks.Len() {
		return 0
	}
	for c := range v.cells.All() {
		if inset.Len() >= minHighlightSize && inset.Without(c).IsSubsetOf(c.Peers()) {
			return 0
		}
	}
	return count
}

// measureInsetShape returns the brightness of the centre and of the corners of
// cell, and whether a uniform grey shape fills the centre only.
func (v *view) measureInsetShape(cell raster.Frame) (shape, corners float32, isInset bool) {
	const cornerOffset, minStep, minBrightness, maxSaturation = 0.43, 0.08, 160, 15
	var centre [25]float32
	var cornerSamples [4]float32
	v.picture.Sample(centre[:], 5, cell.Part(0, 0, 0.5, 0.5))
	for i := range cornerSamples {
		v.picture.Sample(cornerSamples[i:i+1], 1, cell.Part(cornerOffset*float32(i%2*2-1), cornerOffset*float32(i/2*2-1), 0, 0))
	}
	shape, corners = raster.Median(centre[:]), raster.Median(cornerSamples[:])
	step, spread := corners-shape, slices.Max(centre[:])-slices.Min(centre[:])
	if v.isDark {
		step = -step
	}
	return shape, corners, step > minStep*max(shape, corners, minBrightness) && step > 1.5*spread &&
		sampleColour(v.picture, cell.Centre).tint().distance(sampleColour(v.picture, cell.At(cornerOffset, cornerOffset)).tint()) < maxSaturation
}

// compareNeighbours returns how many more of the cells adjacent to c have a background nearer to second than to first.
func (v *view) compareNeighbours(c grid.Cell, first, second float32) (balance int) {
	for other := range v.cells.All() {
		rowStep, columnStep := int(other/9)-int(c/9), int(other%9)-int(c%9)
		if level := float32(v.levels[other].background); rowStep*rowStep+columnStep*columnStep == 1 {
			balance += cmp.Compare(raster.Abs(level-first), raster.Abs(level-second))
		}
	}
	return balance
}

// hasOutsideClues reports whether numbers stand beside the rows or columns, as in
// a sandwich or skyscraper puzzle. Labels and keypads count in order, so they do not qualify.
func (v *view) hasOutsideClues() bool {
	const minAloneCount = 4
	sideCount := 0
	for _, direction := range []image.Point{{0, -1}, {-1, 0}, {0, 1}, {1, 0}} {
		numbers := v.readOutsideNumbers(direction)
		twoDigitCount := len(slices.DeleteFunc(slices.Clone(numbers), func(number int) bool { return number < 10 }))
		isOrdered := slices.IsSorted(numbers) || slices.IsSortedFunc(numbers, func(a, b int) int { return cmp.Compare(b, a) })
		if len(numbers) >= minAloneCount && 2*twoDigitCount >= len(numbers) && !isOrdered {
			return true
		}
		if len(numbers) >= 2 && (twoDigitCount > 0 || !isOrdered) {
			sideCount++
		}
	}
	return sideCount >= 2
}

// readOutsideNumbers returns the numbers along the side of the grid that faces
// direction, or none if other ink, such as text, stands there.
func (v *view) readOutsideNumbers(direction image.Point) (numbers []int) {
	const distance, minContrast, maxOtherCount = 1.04, 0.4, 1
	var inkMaps [grid.Size]*inkMap // by position along the side
	var marks []mark
	last, otherCount := v.mesh.Size-1, 0
	for i := range v.mesh.Size {
		frame := v.mesh.Cell(i, last*max(direction.X, 0))
		if direction.X == 0 {
			frame = v.mesh.Cell(last*max(direction.Y, 0), i)
		}
		frame = frame.Part(distance*float32(direction.X), distance*float32(direction.Y), 1, 1)
		var coarse [12 * 12]float32
		v.picture.Sample(coarse[:], 12, frame.Part(0, 0, 0.8, 0.8))
		if darkest, lightest := slices.Min(coarse[:]), slices.Max(coarse[:]); lightest-darkest < minContrast*v.usualContrast*lightest {
			continue
		}
		inkMaps[i] = newInkMap(v.picture, frame)
		digitBounds := inkMaps[i].findNumber(direction.X == 0)
		if digitBounds == nil {
			if otherCount++; otherCount > maxOtherCount {
				return nil
			}
		}
		for _, bounds := range digitBounds {
			marks = append(marks, mark{grid.Cell(i), bounds})
		}
	}
	digits, _ := v.readMarks(marks, &inkMaps) // a 0 is illegible, which gives its value
	for i, m := range marks {
		if i > 0 && marks[i-1].cell == m.cell {
			numbers[len(numbers)-1] = 10*numbers[len(numbers)-1] + int(digits[i])
		} else {
			numbers = append(numbers, int(digits[i]))
		}
	}
	return slices.DeleteFunc(numbers, func(number int) bool { return number == 0 })
}

// findNumber returns the bounds of one or two digits, from the left, if they are
// the map's only ink and line up with a column (or else a row) of the grid.
func (c *inkMap) findNumber(isByColumn bool) []image.Rectangle {
	const minHeight, maxHeight, maxOffset = inkSide / 6, inkSide * 3 / 4, inkSide / 6
	components := c.findComponents(0.45 * c.findPeakInk(inkSide/10))
	var bounds image.Rectangle
	for _, component := range components {
		bounds = bounds.Union(component)
	}
	offset := bounds.Min.Add(bounds.Max).Div(2).Sub(image.Pt(inkSide/2, inkSide/2))
	if isByColumn {
		offset.Y = offset.X
	}
	switch width, height := bounds.Dx(), bounds.Dy(); {
	case len(components) > 2, height < minHeight, height > maxHeight, width > 2*height, max(offset.Y, -offset.Y) > maxOffset:
		return nil
	case len(components) == 2:
		slices.SortFunc(components, func(a, b image.Rectangle) int { return a.Min.X - b.Min.X })
	case width > height: // the digits touch
		centre := bounds.Min.X + width/2
		return []image.Rectangle{image.Rect(bounds.Min.X, bounds.Min.Y, centre, bounds.Max.Y), image.Rect(centre, bounds.Min.Y, bounds.Max.X, bounds.Max.Y)}
	}
	return components
}
