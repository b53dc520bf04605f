package picture

import (
	"image"
	"slices"

	"shudu/solver/picture/internal/raster"
)

// An inkMap is one cell, sampled finely enough to find the connected components of its ink.
type inkMap struct {
	picture    *raster.Picture
	frame      raster.Frame
	ink        [inkSide * inkSide]float32 // each sample's brightness minus the background's
	background float32
	interior   image.Rectangle // a component that extends beyond it is a line
}

const inkSide = 64

var inkMapBounds = image.Rect(0, 0, inkSide, inkSide)

func newInkMap(picture *raster.Picture, cell raster.Frame) *inkMap {
	c := &inkMap{picture: picture, frame: cell, interior: inkMapBounds.Inset(2)}
	picture.Sample(c.ink[:], inkSide, cell)
	// The background is the modal brightness, excluding a margin.
	var counts [256 + 4]int
	for y := 8; y < inkSide-8; y += 2 {
		for _, value := range c.row(y)[8 : inkSide-8] {
			counts[int(value)+2]++
		}
	}
	maxValue := 0
	for value := range 256 {
		if near := counts[value] + 2*counts[value+1] + 3*counts[value+2] + 2*counts[value+3] + counts[value+4]; near > maxValue {
			c.background, maxValue = float32(value), near
		}
	}
	for i := range c.ink {
		c.ink[i] -= c.background
	}
	return c
}

func (c *inkMap) row(y int) []float32 { return c.ink[y*inkSide:][:inkSide] }

// eraseCage clears the margin and the corner that a cage's outline and total occupy.
func (c *inkMap) eraseCage() {
	const margin, totalWidth, totalHeight = inkSide * 16 / 100, inkSide * 45 / 100, inkSide * 32 / 100
	c.interior.Min.X, c.interior.Max.X = margin+1, inkSide-margin-1
	for y := range inkSide {
		row := c.row(y)
		switch {
		case y < margin || y >= inkSide-margin:
			clear(row)
		case y < totalHeight:
			clear(row[:totalWidth])
		}
		clear(row[:margin])
		clear(row[inkSide-margin:])
	}
}

// findPeakInk returns the ink value of greatest magnitude, excluding margin samples on each side.
func (c *inkMap) findPeakInk(margin int) (ink float32) {
	for y := margin; y < inkSide-margin; y++ {
		for _, value := range c.row(y)[margin : inkSide-margin] {
			if value*value > ink*ink {
				ink = value
			}
		}
	}
	return ink
}

// measureRange returns the range of brightness in a rectangle around at, in cells from the centre.
func (c *inkMap) measureRange(at raster.Point, halfWidth, halfHeight float32) float32 {
	toIndex := func(cells float32) int { return min(max(int((cells+0.5)*inkSide), 0), inkSide-1) }
	minInk, maxValue := float32(255), float32(-255)
	for y := toIndex(at.Y - halfHeight); y <= toIndex(at.Y+halfHeight); y++ {
		samples := c.row(y)[toIndex(at.X-halfWidth) : toIndex(at.X+halfWidth)+1]
		minInk, maxValue = min(minInk, slices.Min(samples)), max(maxValue, slices.Max(samples))
	}
	return maxValue - minInk
}

// findComponents returns the bounds of each connected component of ink that has the sign of level
// and exceeds its magnitude. Grid lines are excluded.
func (c *inkMap) findComponents(level float32) (components []image.Rectangle) {
	var inked [inkSide][inkSide]bool
	var inRow, inColumn [inkSide]int
	for y := range inked {
		for x, value := range c.row(y) {
			if value*level > level*level {
				inked[y][x] = true
				inRow[y]++
				inColumn[x]++
			}
		}
	}
	const maxLineLength = inkSide * 7 / 8
	var runs []raster.Run
	for y := range inked {
		for x := range inked {
			if inColumn[x] > maxLineLength {
				inked[y][x] = false
			}
		}
		if inRow[y] <= maxLineLength {
			runs = raster.AppendRuns(runs, y, inked[y][:])
		}
	}
	for _, region := range raster.Regions(runs, 3) {
		components = append(components, region.Bounds())
	}
	return components
}

// getFrame maps r from the inkMap to the picture.
func (c *inkMap) getFrame(r image.Rectangle) raster.Frame {
	x, y := float32(r.Min.X+r.Max.X)/2, float32(r.Min.Y+r.Max.Y)/2
	return c.frame.Part(x/inkSide-0.5, y/inkSide-0.5, float32(r.Dx())/inkSide, float32(r.Dy())/inkSide)
}

// sampleInkColour returns the median colour of the strongest ink in a rectangle.
func (c *inkMap) sampleInkColour(r image.Rectangle, contrast float32) (ink colour) {
	const sampleCount = 15
	var cores []image.Point
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if c.row(y)[x]*contrast > 0.8*contrast*contrast {
				cores = append(cores, image.Pt(x, y))
			}
		}
	}
	var channels [3][sampleCount]float32
	for i := 0; i < sampleCount && len(cores) > 0; i++ {
		at := cores[i*len(cores)/sampleCount]
		for channel, value := range sampleColour(c.picture, c.getFrame(image.Rectangle{at, at.Add(image.Pt(1, 1))}).Centre) {
			channels[channel][i] = value
		}
	}
	for channel := range ink {
		ink[channel] = raster.Median(channels[channel][:])
	}
	return ink
}
