package picture

import (
	"cmp"
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/network"
	"shudu/solver/picture/internal/raster"
)

// isPlainClassic reports whether the printed digits have one classic solution, and
// the edges and vertices with most ink beside them carry no outline or mark. The
// border network can then skip the others, which halves the time for a classic photo.
func (v *view) isPlainClassic(edges, vertices []raster.Frame) bool {
	const edgeCount, vertexCount = 12, 6
	if v.mesh.Size != 9 {
		return false
	}
	var printed grid.Grid
	for c, prediction := range v.predictions {
		if prediction.Printed > 0.5 {
			printed[c], _ = findLikeliestDigit(prediction.Digits)
		}
	}
	if !newChecker(nil, false, nil).isUnique(printed) {
		return false
	}
	suspects := slices.Concat(selectTopFrames(edges, edgeCount, v.measureEdgeInk), selectTopFrames(vertices, vertexCount, v.measureVertexInk))
	return !slices.ContainsFunc(v.classifyBorders(suspects), func(b network.Border) bool {
		return max(b.Outlines[0], b.Outlines[1], b.Mark, b.Falling, b.Rising) > 0
	})
}

// selectTopFrames returns the count frames with the highest scores.
func selectTopFrames(frames []raster.Frame, count int, getScore func(raster.Frame) float32) []raster.Frame {
	scores := make(map[raster.Frame]float32, len(frames))
	for _, frame := range frames {
		scores[frame] = getScore(frame)
	}
	return slices.SortedStableFunc(slices.Values(frames), func(a, b raster.Frame) int { return cmp.Compare(scores[b], scores[a]) })[:count]
}

// measureEdgeInk returns the range of brightness along the edge, on its plainer
// side. A mark shows on both sides, and a digit on one.
func (v *view) measureEdgeInk(edge raster.Frame) float32 {
	const distance, length = 0.07, 0.8
	var left, right [24]float32
	v.picture.Sample(left[:], len(left), edge.Part(-distance, 0, 0, length).Transposed())
	v.picture.Sample(right[:], len(right), edge.Part(distance, 0, 0, length).Transposed())
	return min(slices.Max(left[:])-slices.Min(left[:]), slices.Max(right[:])-slices.Min(right[:]))
}

// measureVertexInk returns the difference in ink between the two diagonals through the vertex.
func (v *view) measureVertexInk(vertex raster.Frame) (difference float32) {
	const distance, length = 0.13, 0.12
	for _, x := range [...]float32{-distance, distance} {
		for _, y := range [...]float32{-distance, distance} {
			var crossing [6]float32
			v.picture.Sample(crossing[:], len(crossing), vertex.Part(x, y, length, 0))
			difference += (slices.Min(crossing[:]) + slices.Max(crossing[:])) * x * y
		}
	}
	return raster.Abs(difference)
}
