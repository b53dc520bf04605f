package picture

import (
	"math"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/raster"
)

const shapeSide = 16

// A shape is a digit's pixels around their centroid, normalised to zero mean and unit length.
type shape [shapeSide * shapeSide]float32

func (v *view) sampleShape(c grid.Cell, height float32) (s shape) {
	f := v.getCellFrame(c).Part(0, 0, height, 1.25*height)
	if v.styles[c].height > 0 {
		f.Centre = v.styles[c].centroid
	}
	v.picture.Sample(s[:], shapeSide, f)
	var mean, squares float32
	for _, value := range s {
		mean += value / float32(len(s))
	}
	for _, value := range s {
		squares += (value - mean) * (value - mean)
	}
	length := float32(math.Sqrt(float64(squares))) + 1e-3
	for i := range s {
		s[i] = (s[i] - mean) / length
	}
	return s
}

// distance is one minus the absolute correlation of s and t.
func (s *shape) distance(t *shape) float32 {
	var product float32
	for i := range s {
		product += s[i] * t[i]
	}
	return 1 - raster.Abs(product)
}

// shapes holds the shape of each cell's digit.
type shapes [grid.Size]shape

// sampleShapes samples each of cells in a frame that fits a digit of the given height.
func (v *view) sampleShapes(cells grid.Cells, height float32) *shapes {
	var result shapes
	for c := range cells.All() {
		result[c] = v.sampleShape(c, height)
	}
	return &result
}

// noCopyDistance exceeds the distance between any two shapes.
const noCopyDistance = 2

// findNearestCopy returns the minimum distance from c to another of cells with the same digit, or else noCopyDistance.
func (s *shapes) findNearestCopy(digits *grid.Grid, c grid.Cell, cells grid.Cells) float32 {
	distance := float32(noCopyDistance)
	for other := range cells.Without(c).All() {
		if digits[other] == digits[c] {
			distance = min(distance, s[c].distance(&s[other]))
		}
	}
	return distance
}
