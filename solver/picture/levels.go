package picture

import (
	"slices"

	"shudu/solver/picture/internal/network"
	"shudu/solver/picture/internal/raster"
)

// levels holds brightness statistics of the centre of a cell.
type levels struct {
	background      int     // the median brightness
	flat            float32 // the fraction of samples with exactly that brightness
	darker, lighter int     // the distances of the minimum and maximum from it
	cornerSkew      int     // lighter minus darker where a cage total would be, for grids without digits
}

// sampleCells returns the network patch and the levels of each of cells.
func sampleCells(picture *raster.Picture, cells []raster.Frame) ([]network.Patch, []levels) {
	result, measured := make([]network.Patch, len(cells)), make([]levels, len(cells))
	for i, cell := range cells {
		sampleCell(picture, &result[i], cell)
		measured[i] = measureLevels(&result[i])
	}
	return result, measured
}

func sampleCell(picture *raster.Picture, patch *network.Patch, cell raster.Frame) {
	const span = float32(network.Side) / network.CellSide
	picture.Sample(patch[:], network.Side, cell.Part(0, 0, span, span))
}

func measureLevels(patch *network.Patch) (l levels) {
	const margin, side = 7, network.Side - 2*7
	var counts [256]int16
	for y := margin; y < margin+side; y++ {
		for _, value := range patch[y*network.Side+margin:][:side] {
			counts[uint8(value)]++
		}
	}
	darkest, lightest, seen := 0, 0, 0
	for value, count := range &counts {
		if count == 0 {
			continue
		}
		if seen == 0 {
			darkest = value
		}
		if seen < side*side/2 {
			l.background = value
		}
		lightest, seen = value, seen+int(count)
	}
	l.flat = float32(counts[l.background]) / (side * side)
	l.darker, l.lighter = l.background-darkest, lightest-l.background
	cornerMin, cornerMax := float32(l.background), float32(l.background)
	for y := 6; y < 10; y++ {
		row := patch[y*network.Side:][6:12]
		cornerMin, cornerMax = min(cornerMin, slices.Min(row)), max(cornerMax, slices.Max(row))
	}
	l.cornerSkew = int(cornerMin+cornerMax) - 2*l.background
	return l
}

// contrast returns the contrast of the cell's ink, relative to the illumination.
func (l levels) contrast() float32 {
	return float32(max(l.darker, l.lighter)) / float32(l.background+l.lighter+20)
}

// measureClueContrast returns a contrast that an eighth of the cells exceed, and so that of a clue.
func measureClueContrast(measured []levels) float32 {
	contrasts := make([]float32, len(measured))
	for i, l := range measured {
		contrasts[i] = l.contrast()
	}
	slices.Sort(contrasts)
	return contrasts[len(contrasts)*7/8]
}

// hasLightInk reports whether the digits are lighter than their background.
func hasLightInk(measured []levels) bool {
	balance := 0
	for _, l := range measured {
		balance += l.lighter - l.darker + l.cornerSkew/4
	}
	return balance > 0
}

// hasUniformBackground reports whether many cells have equal or noiseless backgrounds, which a photo does not.
func hasUniformBackground(measured []levels) bool {
	const white = 244 // the lowest level that JPEG noise gives to white
	var counts [257]int
	maxCount, flat := 0, float32(0)
	for _, l := range measured {
		flat += l.flat / float32(len(measured))
		level := min(l.background, white)
		counts[level]++
		counts[level+1]++
		maxCount = max(maxCount, counts[level], counts[level+1])
	}
	return 10*maxCount >= 3*len(measured) || flat > 0.65
}

func invertPatch(patch *network.Patch) {
	for i, value := range patch {
		patch[i] = 255 - value
	}
}
