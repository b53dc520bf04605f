package picture

import (
	"image"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/raster"
)

// A style holds the measured appearance of a digit.
type style struct {
	ink, background  colour
	meanTint         colour       // on a screen: of all the ink, and not just of its core
	contrast         float32      // the ink's brightness minus the background's
	height           float32      // in cells; zero if no digit was found
	weight           float32      // the width of its strokes, in cells
	centre, centroid raster.Point // of its bounds and of its ink, in the picture
	isIsolated       bool         // it is centred, and the cell has no other component
	hasDigitPair     bool         // the cell holds two small digits side by side
}

// styles holds the style of each cell.
type styles [grid.Size]style

func hasPair(components []image.Rectangle) bool {
	small := func(b image.Rectangle) bool {
		return inkSide/4 < b.Dy() && b.Dy() < inkSide*3/5 && b.Dx() > inkSide/8
	}
	for _, left := range components {
		for _, right := range components {
			isAligned := 2*(min(left.Max.Y, right.Max.Y)-max(left.Min.Y, right.Min.Y)) > max(left.Dy(), right.Dy())
			if small(left) && small(right) && isAligned && left.Max.X <= right.Min.X+2 {
				return true
			}
		}
	}
	return false
}

// measureStyle measures the digit in the centre of the cell.
func (c *inkMap) measureStyle(isScreenshot bool) style {
	if isScreenshot { // there is no noise, and a serif font's hairlines are pale
		if s := c.measureStyleAbove(0.25, isScreenshot); s.isIsolated {
			return s
		}
	}
	return c.measureStyleAbove(0.45, isScreenshot)
}

// measureStyleAbove measures the ink that exceeds minContrast, a fraction of the peak contrast.
func (c *inkMap) measureStyleAbove(minContrast float32, isScreenshot bool) style {
	s := style{background: sampleBackground(c.picture, c.frame, int(c.background)), contrast: c.findPeakInk(inkSide / 4)}
	var bounds image.Rectangle
	others := 0
	components := c.findComponents(minContrast * s.contrast)
	s.hasDigitPair = hasPair(components)
	for _, b := range components {
		switch {
		case !b.In(c.interior) || b.Dx() > inkSide*3/4: // a line, or a ring
		case b.Overlaps(inkMapBounds.Inset(inkSide * 3 / 8)):
			bounds = bounds.Union(b)
		case b.Dy() > inkSide/9:
			others++
		}
	}
	if bounds.Empty() { // a line may cross the digit
		s.ink = c.sampleInkColour(inkMapBounds.Inset(inkSide*5/16), s.contrast)
		s.meanTint = s.ink.tint()
		return s
	}
	s.ink = c.sampleInkColour(bounds, s.contrast)
	if isScreenshot {
		s.meanTint = measureMeanTint(c.picture, c.getFrame(bounds.Inset(-2)), s.background, s.contrast)
	}
	s.height, s.centre = float32(bounds.Dy())/inkSide, c.getFrame(bounds).Centre
	s.isIsolated = others == 0 && bounds.Dx() <= bounds.Dy() && c.frame.Part(0, 0, 0.2, 0.25).Contains(s.centre)

	var area, outline float32
	var moment raster.Point
	for y := bounds.Min.Y - 2; y <= bounds.Max.Y; y++ {
		row, below := c.row(y), c.row(y+1)
		for x := bounds.Min.X - 2; x <= bounds.Max.X; x++ {
			cover := row[x] / s.contrast
			if cover < 0.05 {
				cover = 0
			}
			at := raster.Point{X: (float32(x)+0.5)/inkSide - 0.5, Y: (float32(y)+0.5)/inkSide - 0.5}
			area, moment = area+cover, moment.Plus(at.Times(cover))
			outline += raster.Point{X: row[x+1] - row[x], Y: below[x] - row[x]}.Length()
		}
	}
	s.centroid = c.frame.At(moment.X/area, moment.Y/area)
	s.weight = 2 * area * raster.Abs(s.contrast) / outline / inkSide // a stroke's area over half its outline
	return s
}
