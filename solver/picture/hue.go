package picture

import (
	"image"

	"shudu/solver/picture/internal/network"
	"shudu/solver/picture/internal/raster"
)

// readByHue classifies the digits that differ from their background only in hue, such as a red one under an app's cursor.
func (v *view) readByHue() {
	for c := range v.cells.All() {
		const maxLevelStep = 40 // in levels of brightness
		if isFilled(&v.predictions[c]) || hasMarks(&v.predictions[c]) || max(v.levels[c].darker, v.levels[c].lighter) > maxLevelStep {
			continue
		}
		cell := v.getCellFrame(c)
		background := sampleColour(v.picture, cell.At(-0.36, 0))
		ink := findFarthestTint(v.picture, cell, background)
		const minTintDistance = 25
		difference := ink.tint().distance(background.tint())
		if difference < minTintDistance {
			continue
		}
		patch := sampleTintPatch(v.picture, cell, background, difference)
		if size := measureInkSize(patch); 10*size.X > 9*size.Y { // a hint's cross or ring
			continue
		}
		prediction := v.cellNetwork.Read([]*network.Patch{patch})[0]
		if _, probability := findLikeliestDigit(prediction.Digits); prediction.Printed*probability > 0.8 {
			v.predictions[c], v.styles[c] = prediction, style{ink: ink, meanTint: ink.tint(), background: background}
		}
	}
}

// findFarthestTint returns the colour whose tint is farthest from background, along the horizontal axis of cell.
func findFarthestTint(picture *raster.Picture, cell raster.Frame, background colour) colour {
	farthest := background
	for x := float32(-0.25); x < 0.25; x += 0.02 {
		if c := sampleColour(picture, cell.At(x, 0)); c.tint().distance(background.tint()) > farthest.tint().distance(background.tint()) {
			farthest = c
		}
	}
	return farthest
}

// sampleTintPatch maps each pixel's tint distance from background to brightness: white at 0 and black at full.
func sampleTintPatch(picture *raster.Picture, cell raster.Frame, background colour, full float32) *network.Patch {
	patch := new(network.Patch)
	toOffset := func(i int) float32 { return (float32(i) - (network.Side-1)/2.0) / network.CellSide }
	for i := range patch {
		patch[i] = 255
		const maxOffset = 0.42 // excludes grid lines and adjacent cells
		if x, y := toOffset(i%network.Side), toOffset(i/network.Side); max(raster.Abs(x), raster.Abs(y)) < maxOffset {
			patch[i] -= 255 * min(sampleColour(picture, cell.At(x, y)).tint().distance(background.tint())/full, 1)
		}
	}
	return patch
}

// measureInkSize returns the size of the bounding box of the dark pixels of patch.
func measureInkSize(patch *network.Patch) image.Point {
	var bounds image.Rectangle
	for i, value := range patch {
		if value < 128 {
			bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%network.Side, i/network.Side)))
		}
	}
	return bounds.Size()
}
