package picture

import (
	"cmp"
	"image"
	"slices"

	"shudu/solver/picture/internal/lattice"
	"shudu/solver/picture/internal/raster"
	"shudu/solver/picture/scan"
)

// A Reading is a grid that was read, with its position in the picture.
type Reading struct {
	scan.Reading
	picture *raster.Picture
	mesh    lattice.Mesh
}

func (r *Reading) area() float32 { return r.mesh.Frame().Area() }

// isFinal reports whether another mesh is unlikely to give a better reading.
func (r *Reading) isFinal() bool {
	return r.Unique || r.HasUnreadMarks && r.CountDoubts() == 0 && r.countItems() > 0
}

// countItems returns the number of digits and constraints.
func (r *Reading) countItems() int {
	return r.Clues.Over(r.Entries).Filled().Len() + len(r.Rules.Constraints())
}

// isAnswer reports whether the grid is a printed solution.
func (r *Reading) isAnswer() bool {
	return r.Clues.Filled().Len() > 60 && r.Clues.Over(r.Entries).Filled().Len() > 70
}

// isLegible reports whether most of the grid's digits and totals were read with
// confidence, or its clues are many and free of clashes, which misread digits rarely are.
func (r *Reading) isLegible() bool {
	return 2*(len(r.Doubtful)+len(r.DoubtfulTotals)) < r.countItems() || r.Unique || r.HasUnreadMarks && r.CountDoubts() == 0 ||
		r.Clues.Filled().Len() >= 2*r.mesh.Size-1 && r.Rules.Clashes(r.Clues).Empty()
}

// dropAnswersAndThumbnails deletes the printed solutions and the empty or small grids that accompany a puzzle.
func dropAnswersAndThumbnails(readings []Reading) []Reading {
	isEmpty := func(b Reading) bool { return b.countItems() == 0 }
	for _, isSecondary := range []func(Reading) bool{isEmpty, func(b Reading) bool { return b.isAnswer() }} {
		if others := slices.DeleteFunc(slices.Clone(readings), isSecondary); len(others) > 0 {
			readings = others
		}
	}
	largest := slices.MaxFunc(readings, func(a, b Reading) int { return cmp.Compare(a.area(), b.area()) })
	return slices.DeleteFunc(readings, func(b Reading) bool {
		isFragment := largest.Unique && !b.Unique && 2*b.area() < largest.area() // of a printed solution, for example
		return isFragment || b.area() < minAreaRatio*largest.area()
	})
}

// sortInReadingOrder sorts readings by row and then by column, in the orientation of their digits.
func sortInReadingOrder(readings []Reading) []Reading {
	slices.SortStableFunc(readings, func(a, b Reading) int {
		f := a.mesh.Frame()
		offset := f.Locate(b.mesh.Frame().Centre)
		if raster.Abs(offset.Y) > 0.5 {
			return cmp.Compare(0, offset.Y)
		}
		return cmp.Compare(0, offset.X)
	})
	return readings
}

// Straightened returns the rectified, upright grid, [scan.StraightSide] pixels square.
func (r *Reading) Straightened() *image.RGBA {
	cellSide := scan.StraightSide / r.mesh.Size
	result := image.NewRGBA(image.Rect(0, 0, scan.StraightSide, scan.StraightSide))
	mix := func(p, q raster.Point, pixel int) raster.Point {
		return p.Plus(q.Minus(p).Times((float32(pixel%cellSide) + 0.5) / float32(cellSide)))
	}
	for y := range scan.StraightSide {
		above, below := &r.mesh.Vertices[y/cellSide], &r.mesh.Vertices[y/cellSide+1]
		for column := range r.mesh.Size {
			left, right := mix(above[column], below[column], y), mix(above[column+1], below[column+1], y)
			pixels := result.Pix[result.PixOffset(column*cellSide, y):][:4*cellSide]
			r.picture.SampleColours(pixels, mix(left, right, 0), right.Minus(left).Times(1/float32(cellSide)))
		}
	}
	return result
}
