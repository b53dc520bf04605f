package picture

import (
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/lattice"
	"shudu/solver/picture/internal/network"
	"shudu/solver/picture/internal/raster"
)

// A view is an upright grid, with the measurements and predictions of its cells.
type view struct {
	*source
	mesh          lattice.Mesh
	cells         grid.Cells // those of the mesh
	isDark        bool       // its digits are lighter than their background
	isScreenshot  bool       // or a clean scan, as opposed to a photo
	levels        [grid.Size]levels
	usualContrast float32 // that of a clue
	predictions   [grid.Size]network.Cell
	styles        styles

	// The cells that hold ink, in an order that scatters any prefix over the grid.
	inkedCells      []grid.Cell
	inkedPatches    []*network.Patch
	classifiedCount int // the length of the prefix that has predictions
}

func (v *view) getCellFrame(c grid.Cell) raster.Frame { return v.mesh.Cell(int(c/9), int(c%9)) }

// newView samples the cells under mesh and measures their levels. Every prediction
// is blank until classifyCells replaces it.
func newView(s *source, mesh lattice.Mesh) *view {
	const minContrast, stride = 0.12, 31 // stride is coprime to each cell count
	v := &view{source: s, mesh: mesh, cells: getGridCells(mesh.Size)}
	for c := range v.predictions {
		v.predictions[c].Blank = 1
	}
	all := slices.Collect(v.cells.All())
	frames := make([]raster.Frame, len(all))
	for i, c := range all {
		frames[i] = v.getCellFrame(c)
	}
	sampled, measured := sampleCells(v.picture, frames)
	v.isDark, v.usualContrast = hasLightInk(measured), measureClueContrast(measured)
	f := v.mesh.Frame()
	v.isScreenshot = hasUniformBackground(measured) && min(raster.Abs(f.Right.X), raster.Abs(f.Right.Y)) < f.Side()/60
	for step := range all {
		i := step * stride % len(all)
		v.levels[all[i]] = measured[i]
		if measured[i].contrast() > minContrast*v.usualContrast {
			v.inkedCells, v.inkedPatches = append(v.inkedCells, all[i]), append(v.inkedPatches, &sampled[i])
		}
	}
	return v
}

// classifyCells returns the predictions of the first maxCount inked cells. It classifies each cell only once.
func (v *view) classifyCells(maxCount int) (predictions []network.Cell) {
	count := max(min(maxCount, len(v.inkedCells)), v.classifiedCount)
	for i, prediction := range v.classifyPatches(v.inkedPatches[v.classifiedCount:count]) {
		v.predictions[v.inkedCells[v.classifiedCount+i]] = prediction
	}
	v.classifiedCount = count
	for _, c := range v.inkedCells[:count] {
		predictions = append(predictions, v.predictions[c])
	}
	return predictions
}

// refineCells measures the style of each digit, and revises the predictions with it.
func (v *view) refineCells(hasCages bool) {
	for c := range v.cells.All() {
		if v.predictions[c].Blank < 0.98 || v.isScreenshot && v.levels[c].contrast() > 0.1 {
			ink := newInkMap(v.picture, v.getCellFrame(c))
			if hasCages {
				ink.eraseCage()
			}
			v.styles[c] = ink.measureStyle(v.isScreenshot)
		} else {
			v.styles[c].background = sampleBackground(v.picture, v.getCellFrame(c), v.levels[c].background)
		}
	}
	switch {
	case v.isScreenshot && hasCages: // eraseCage may leave a central pencil mark alone in its cell
		v.enlargeSmallDigits()
	case v.isScreenshot:
		v.classifyBySize()
	}
	v.reclassifyUnclearCells()
	if v.isScreenshot {
		v.normaliseSizes()
		v.readByHue()
	}
}

// getShare returns the fraction of the grid's cells whose predictions satisfy test.
func (v *view) getShare(test func(*network.Cell) bool) float32 {
	return computeShare(v.predictions[:], test) * grid.Size / float32(v.cells.Len())
}

func (v *view) classifyPatches(patches []*network.Patch) []network.Cell {
	return v.cellNetwork.Read(v.normalisePolarity(patches))
}

// normalisePolarity inverts the patches of a dark grid, in place.
func (v *view) normalisePolarity(patches []*network.Patch) []*network.Patch {
	if v.isDark {
		for _, patch := range patches {
			invertPatch(patch)
		}
	}
	return patches
}

// classifyFrames returns the cell network's prediction for each of frames.
func (v *view) classifyFrames(frames ...raster.Frame) []network.Cell {
	patches := make([]*network.Patch, len(frames))
	for i, f := range frames {
		patches[i] = new(network.Patch)
		sampleCell(v.picture, patches[i], f)
	}
	return v.classifyPatches(patches)
}

// getZoomedFrame returns the frame in which a cell's digit has the given height.
func (v *view) getZoomedFrame(c grid.Cell, height float32) raster.Frame {
	zoom := v.styles[c].height / height
	f := v.getCellFrame(c).Part(0, 0, zoom, zoom)
	f.Centre = v.styles[c].centre
	return f
}

// classifyBySize separates small digits from large pencil marks, using the fact that the digits
// of one picture have about the same height.
func (v *view) classifyBySize() {
	var heights []float32
	for _, s := range v.styles {
		if s.isIsolated {
			heights = append(heights, s.height)
		}
	}
	if len(heights) < grid.FewestClues*2/3 {
		return
	}
	usual := raster.Median(heights)
	for c := range v.cells.All() {
		switch s := v.styles[c]; {
		case s.isIsolated && s.height < 0.65*usual, 0 < s.height && s.height < 0.55*usual && isFilled(&v.predictions[c]):
			v.predictions[c] = network.Cell{Marks: 1}
		case usual > 0.36: // the first predictions are reliable at this size
		case s.isIsolated:
			v.predictions[c] = v.classifyFrames(v.getZoomedFrame(c, 0.5))[0]
			// In a keypad layout, only the mark 5 is at the centre.
			if digit, _ := findLikeliestDigit(v.predictions[c].Digits); digit == 5 && s.height < min(0.9*usual-0.01, max(0.22, 0.75*usual)) {
				v.predictions[c] = network.Cell{Marks: 1}
			}
		}
	}
}

// enlargeSmallDigits classifies the cells of a killer again if its digits are small.
func (v *view) enlargeSmallDigits() {
	const maxHeight, tolerance = 0.36, 0.12
	usual := computeMedian(v.findFilledCells(), func(c grid.Cell) float32 { return v.styles[c].height })
	for c := range v.cells.All() {
		if s := v.styles[c]; usual < maxHeight && s.isIsolated && raster.Abs(s.height-usual) < tolerance*usual && !hasMarks(&v.predictions[c]) {
			v.predictions[c] = v.classifyFrames(v.getZoomedFrame(c, 0.5))[0]
		}
	}
}

// normaliseSizes rescales heights and weights to the mean cell. In a screenshot, a cell's frame
// is larger only where it includes the gap beside a box.
func (v *view) normaliseSizes() {
	mean := v.mesh.Frame().Side() / float32(v.mesh.Size)
	for c := range v.cells.All() {
		v.styles[c].height *= v.getCellFrame(c).Down.Length() / mean
		v.styles[c].weight *= v.getCellFrame(c).Side() / mean
	}
}

// reclassifyUnclearCells averages each uncertain prediction with those of shifted and zoomed frames.
func (v *view) reclassifyUnclearCells() {
	for c := range v.cells.All() {
		prediction := &v.predictions[c]
		confidence := prediction.Blank + prediction.Marks
		if isFilled(prediction) {
			confidence = max(prediction.Printed, prediction.Written) * slices.Max(prediction.Digits[:])
		}
		if confidence > 0.96 || v.isScreenshot && v.styles[c].isIsolated && v.styles[c].height < 0.36 {
			continue
		}
		const shift = 0.035
		f := v.getCellFrame(c)
		frames := []raster.Frame{f.Part(0, -shift, 0.95, 0.95), f.Part(shift, shift, 1, 1), f.Part(-shift, shift, 0.95, 0.95)}
		small := isFilled(prediction) && 0.28 < v.styles[c].height && v.styles[c].height < 0.62
		if small {
			frames[1], frames[2] = v.getZoomedFrame(c, 0.66), v.getZoomedFrame(c, 0.78)
		}
		samples := v.classifyFrames(frames...)
		if small { // zoomed frames classify pencil marks as digits, and print as handwriting
			*prediction = network.Mean(*prediction, samples[0])
			prediction.Digits = network.Mean(*prediction, *prediction, samples[1], samples[2]).Digits
		} else {
			*prediction = network.Mean(append(samples, *prediction)...)
		}
	}
}

// containsDigits reports whether enough of tiles are classified as digits, and few as junk.
func (s *source) containsDigits(tiles []raster.Frame) bool {
	tiles = tiles[:min(len(tiles), 24)]
	_, measured := sampleCells(s.picture, tiles)
	v := view{source: s, isDark: hasLightInk(measured)}
	predictions := v.classifyFrames(tiles...)
	return computeShare(predictions, isFilled) >= 0.12 && computeShare(predictions, isJunk) < 0.5
}

func isJunk(v *network.Cell) bool   { return v.Junk > 0.5 }
func isFilled(v *network.Cell) bool { return v.Filled() > 0.5 }
func hasMarks(v *network.Cell) bool { return v.Marks > 0.5 }

func computeShare(predictions []network.Cell, test func(*network.Cell) bool) float32 {
	count := 0
	for i := range predictions {
		if test(&predictions[i]) {
			count++
		}
	}
	return float32(count) / float32(len(predictions))
}
