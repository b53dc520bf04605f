package picture

import (
	"image"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/network"
	"shudu/solver/picture/internal/raster"
)

// A mark is a component that has the size of a pencil mark.
type mark struct {
	cell   grid.Cell
	bounds image.Rectangle // in the cell's inkMap
}

// getSlot returns the digit that has the mark's position in a keypad layout.
func (m mark) getSlot() grid.Digit {
	third := func(low, high int) int { return min(max(((low+high)/2-inkSide/8)*4/inkSide, 0), 2) }
	return grid.Digit(1 + 3*third(m.bounds.Min.Y, m.bounds.Max.Y) + third(m.bounds.Min.X, m.bounds.Max.X))
}

// markHeight is the height of a mark in a network patch, in cells.
const markHeight = 0.55

// readPencilMarks returns the typed pencil marks of cells, and the cells where one is illegible.
func (v *view) readPencilMarks(cells grid.Cells) (marks grid.Candidates, unclear grid.Cells) {
	if !v.isScreenshot && v.getShare(hasMarks) < 0.15 { // in a photo, a few neat marks may be classified as print
		return marks, unclear
	}
	var inkMaps [grid.Size]*inkMap
	var found []mark
	for c := range cells.All() {
		inkMaps[c] = newInkMap(v.picture, v.getCellFrame(c))
		for _, bounds := range inkMaps[c].findMarkBounds() {
			found = append(found, mark{c, bounds})
		}
	}
	// A sample of the marks determines the layout.
	const sampleSize = 15
	var sampled []mark
	for i := range min(sampleSize, len(found)) {
		sampled = append(sampled, found[i*len(found)/min(sampleSize, len(found))])
	}
	digits, typed := v.readMarks(sampled, &inkMaps)
	if 3*typed <= len(sampled) {
		return marks, unclear
	}
	if layout, ok := fitKeypadLayout(sampled, digits); ok {
		return v.readMarksInSlots(cells, layout, found, &inkMaps), unclear
	}
	digits, _ = v.readMarks(found, &inkMaps)
	for i, m := range found {
		if digits[i] == 0 {
			if hasMarks(&v.predictions[m.cell]) {
				unclear = unclear.With(m.cell)
			}
		} else {
			marks[m.cell] |= digits[i].Set()
		}
	}
	return marks, unclear
}

// findMarkBounds returns the bounds of each component that has the size of a pencil mark.
func (c *inkMap) findMarkBounds() []image.Rectangle {
	const minContrast = 20
	ink := c.findPeakInk(inkSide / 8)
	if raster.Abs(ink) < minContrast {
		return nil
	}
	if marks := selectMarkSized(c.findComponents(0.35 * ink)); marks != nil {
		return marks
	}
	// The peak may have been the gap around a tile.
	return append(selectMarkSized(c.findComponents(-minContrast)), selectMarkSized(c.findComponents(minContrast))...)
}

func selectMarkSized(components []image.Rectangle) (marks []image.Rectangle) {
	const minHeight, maxHeight = inkSide / 9, inkSide * 2 / 5
	for _, b := range components {
		width, height := b.Dx(), b.Dy()
		inside := b.Min.Add(b.Max).Div(2).In(inkMapBounds.Inset(inkSide / 14))
		if height < minHeight || height > maxHeight || width > 5*height || !inside {
			continue
		}
		count := max(1, (10*width+2*height)/(7*height)) // marks in a line may touch
		for i := range count {
			marks = append(marks, image.Rect(b.Min.X+width*i/count, b.Min.Y, b.Min.X+width*(i+1)/count, b.Max.Y))
		}
	}
	return marks
}

// readMarks classifies each of marks, masked and enlarged. It returns their digits, zero where
// unclear, and the number that are typed.
func (v *view) readMarks(marks []mark, inkMaps *[grid.Size]*inkMap) (digits []grid.Digit, typed int) {
	patches := make([]*network.Patch, len(marks))
	for i, m := range marks {
		c, patch := inkMaps[m.cell], new(network.Patch)
		zoom := float32(m.bounds.Dy()) / inkSide / markHeight
		f := c.frame.Part(0, 0, zoom, zoom)
		f.Centre = c.getFrame(m.bounds).Centre
		sampleCell(v.picture, patch, f)
		scale := network.CellSide / zoom / inkSide
		halfWidth, halfHeight := (float32(m.bounds.Dx())/2+1)*scale, (float32(m.bounds.Dy())/2+1)*scale
		for j := range patch {
			x, y := float32(j%network.Side)-(network.Side-1)/2.0, float32(j/network.Side)-(network.Side-1)/2.0
			if raster.Abs(x) > halfWidth || raster.Abs(y) > halfHeight {
				patch[j] = c.background
			}
			patch[j] = 255 - raster.Abs(patch[j]-c.background)
		}
		patches[i] = patch
	}
	digits = make([]grid.Digit, len(marks))
	for i, prediction := range v.cellNetwork.Read(patches) {
		if digit, probability := findLikeliestDigit(prediction.Digits); probability*prediction.Filled() > 0.5 {
			digits[i] = digit
			if prediction.Printed > 0.3 {
				typed++
			}
		}
	}
	return digits, typed
}

// A layout holds the position of each digit's mark, in cells from the cell's centre.
type layout struct {
	centre, pitch raster.Point
	height        float32
}

func (l layout) getOffset(d grid.Digit) raster.Point {
	column, row := float32(int(d-1)%3-1), float32(int(d-1)/3-1)
	return l.centre.Plus(raster.Point{X: column * l.pitch.X, Y: row * l.pitch.Y})
}

func (m mark) getOffset() raster.Point {
	sum := m.bounds.Min.Add(m.bounds.Max)
	return raster.Point{X: float32(sum.X)/2/inkSide - 0.5, Y: float32(sum.Y)/2/inkSide - 0.5}
}

// fitKeypadLayout estimates the layout, if most legible marks are in their digit's slot.
func fitKeypadLayout(marks []mark, digits []grid.Digit) (l layout, ok bool) {
	var heights []float32
	var across, down [3][]float32
	legibleCount := 0
	for i, m := range marks {
		d := digits[i]
		if d != 0 {
			legibleCount++
		}
		if d == m.getSlot() {
			heights = append(heights, float32(m.bounds.Dy())/inkSide)
			across[(d-1)%3] = append(across[(d-1)%3], m.getOffset().X)
			down[(d-1)/3] = append(down[(d-1)/3], m.getOffset().Y)
		}
	}
	if len(heights) < 6 || 4*len(heights) < 3*legibleCount {
		return l, false
	}
	fit := func(offsets [3][]float32) (centre, pitch float32) {
		if len(offsets[0]) == 0 || len(offsets[2]) == 0 {
			return 0, max(-raster.Median(offsets[0]), raster.Median(offsets[2]), 0.25)
		}
		return (raster.Median(offsets[0]) + raster.Median(offsets[2])) / 2, (raster.Median(offsets[2]) - raster.Median(offsets[0])) / 2
	}
	l.centre.X, l.pitch.X = fit(across)
	l.centre.Y, l.pitch.Y = fit(down)
	l.height = raster.Median(heights)
	return l, true
}

// readMarksInSlots reads marks by their positions. The network classifies a slot whose ink is
// irregular, as when a hint circles or strikes the mark.
func (v *view) readMarksInSlots(cells grid.Cells, l layout, found []mark, inkMaps *[grid.Size]*inkMap) (marks grid.Candidates) {
	var displaced []mark // for example by the gap beside a box
	for _, m := range found {
		height, displacement := float32(m.bounds.Dy())/inkSide, m.getOffset().Minus(l.getOffset(m.getSlot())).Length()
		switch {
		case raster.Abs(height-l.height) > 0.03 || 10*m.bounds.Dx() >= 9*m.bounds.Dy():
		case displacement < 0.04:
			marks[m.cell] |= m.getSlot().Set()
		default:
			displaced = append(displaced, m)
		}
	}
	digits, _ := v.readMarks(displaced, inkMaps)
	for i, m := range displaced {
		if digits[i] == m.getSlot() {
			marks[m.cell] |= m.getSlot().Set()
		}
	}
	var queried []grid.Candidate
	var frames []raster.Frame
	for c := range cells.All() {
		for d := range (grid.AllDigits &^ marks[c]).All() {
			const minContrast = 25
			at := l.getOffset(d)
			if inkMaps[c].measureRange(at, l.height/4, l.height/3) > minContrast {
				queried = append(queried, grid.Candidate{Cell: c, Digit: d})
				frames = append(frames, v.getCellFrame(c).Part(at.X, at.Y, l.height/markHeight, l.height/markHeight))
			}
		}
	}
	for i, prediction := range v.classifyFrames(frames...) {
		if c := queried[i]; prediction.Filled()*prediction.Digits[c.Digit-1] > 0.3 {
			marks[c.Cell] |= c.Digit.Set()
		}
	}
	return marks
}
