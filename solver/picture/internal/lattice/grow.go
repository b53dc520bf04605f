package lattice

import (
	"image"
	"slices"

	"shudu/solver/picture/internal/raster"
)

// A tile is a cell, or a box, that was found in the picture.
type tile struct {
	raster.Frame
	sides [4]edge // left, right, top, bottom
}

// countSidesWithin counts the sides that were found within distance of their predicted positions.
func (t *tile) countSidesWithin(distance float32) (n int) {
	for _, side := range t.sides {
		if side.found && raster.Abs(side.offset) < distance {
			n++
		}
	}
	return n
}

func (t *tile) isAcceptable() bool { return t.countSidesWithin(tightOffset) >= 3 || t.isComplete() }

// isComplete reports whether the tile has all its sides, and about the expected size.
func (t *tile) isComplete() bool {
	wider, taller := t.sides[1].offset-t.sides[0].offset, t.sides[3].offset-t.sides[2].offset
	return t.countSidesWithin(anyOffset) == 4 && raster.Abs(wider) < looseOffset && raster.Abs(taller) < looseOffset && t.countSidesWithin(tightOffset) >= 2
}

// Tolerances for the offset of a side from its predicted position, in tiles.
const anyOffset, looseOffset, tightOffset = 1, 0.2, 0.1

// A tiling is the tiles that could be reached from one seed, by column and row.
type tiling struct {
	tiles     map[image.Point]tile
	positions []image.Point // in the order found
	bounds    image.Rectangle
}

// maxTileDistance is how many tiles from its seed a tiling may reach.
const maxTileDistance = 16

// growTiling expands from seed, breadth first. Each tile is predicted from its neighbours, so
// that the tiling follows perspective and the curvature of a page. The result is empty if seed
// leads to a tile of one of earlier.
func growTiling(picture *raster.Picture, seed raster.Frame, earlier ...tiling) (t tiling) {
	covered := func(f raster.Frame) bool {
		return slices.ContainsFunc(earlier, func(other tiling) bool { return other.covers(f) })
	}
	if covered(seed) {
		return t
	}
	first := snapToEdges(picture, seed)
	if first.countSidesWithin(anyOffset) < 3 {
		return t
	}
	if first = snapToEdges(picture, first.Frame); first.countSidesWithin(tightOffset) < 4 || covered(first.Frame) {
		return t
	}
	t.tiles = map[image.Point]tile{}
	t.add(image.Point{}, first)
	for i := 0; i < len(t.positions); i++ {
		for _, step := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			position := t.positions[i].Add(step)
			if _, known := t.tiles[position]; known || max(position.X, -position.X, position.Y, -position.Y) > maxTileDistance {
				continue
			}
			expected := t.predictFrame(float32(position.X), float32(position.Y), 2)
			if !picture.Contains(expected.Centre, 0) || expected.Side() < minCell {
				continue
			}
			next := snapToEdges(picture, expected)
			fits := next.isAcceptable()
			if !fits { // the local curvature may exceed that of the neighbourhood
				expected = t.tiles[t.positions[i]].Part(float32(step.X), float32(step.Y), 1, 1)
				next = snapToEdges(picture, expected)
				fits = next.isAcceptable()
			}
			if !fits { // there may be a gap between the boxes
				const gap = 0.2
				next = snapToEdges(picture, expected.Part(gap*float32(step.X), gap*float32(step.Y), 1, 1))
				fits = next.isComplete() && next.countSidesWithin(tightOffset) >= 3
			}
			// Perspective changes a tile's size slowly, and its shape hardly at all.
			stretch := next.Right.Length() / next.Down.Length() * first.Down.Length() / first.Right.Length()
			if fits && 1/1.5 < stretch && stretch < 1.5 {
				t.add(position, next)
			}
		}
	}
	return t
}

func (t *tiling) add(position image.Point, next tile) {
	t.tiles[position] = next
	t.positions = append(t.positions, position)
	t.bounds = t.bounds.Union(image.Rectangle{position, position.Add(image.Pt(1, 1))})
}

// snapToEdges moves a frame's sides onto the edges near them.
func snapToEdges(picture *raster.Picture, f raster.Frame) tile {
	left, right := findSide(picture, f, -0.5), findSide(picture, f, 0.5)
	if !left.found && !right.found {
		return tile{Frame: f}
	}
	f = spanEdges(f, left, right).Transposed()
	top, bottom := findSide(picture, f, -0.5), findSide(picture, f, 0.5)
	return tile{spanEdges(f, top, bottom).Transposed(), [4]edge{left, right, top, bottom}}
}

// findSide looks for the edge that runs down a frame at x.
func findSide(picture *raster.Picture, f raster.Frame, x float32) edge {
	e := findEdge(picture, f.Part(x, 0, 1, 1))
	if !e.found && f.Side() > 3*samplesPerCell { // downsampling loses a hairline
		e = findEdge(picture, f.Part(x, 0, 1.0/3, 1))
		e.offset, e.skew, e.weight = e.offset/3, e.skew/3, e.weight/3
	}
	return e
}

// refineSides moves the left and right of a box onto their lines, with the precision of a cell.
func refineSides(picture *raster.Picture, box raster.Frame) raster.Frame {
	var sides [2]edge
	for i, x := range [...]float32{-0.5, 0.5} {
		var thirds [3]edge
		for j := range thirds {
			thirds[j] = findEdge(picture, box.Part(x, float32(j-1)/3, 1.0/3, 1.0/3))
		}
		sides[i].offset = raster.Median([]float32{thirds[0].offset, thirds[1].offset, thirds[2].offset}) / 3
		if thirds[0].found && thirds[2].found {
			sides[i].skew = (thirds[2].offset - thirds[0].offset) / 2
		}
	}
	return spanEdges(box, sides[0], sides[1])
}

// spanEdges returns the frame that reaches from one edge to the other.
func spanEdges(f raster.Frame, left, right edge) raster.Frame {
	if left.skew*right.skew > 0 && raster.Abs(left.skew-right.skew) < min(raster.Abs(left.skew), raster.Abs(right.skew)) { // the page bends
		f.Down = f.Down.Plus(f.Right.Times((left.skew + right.skew) / 2))
	}
	return f.Part((left.offset+right.offset)/2, 0, 1+right.offset-left.offset, 1)
}

// predictFrame returns the frame at column x and row y, by a least-squares fit to the corners of
// the tiles within radius, weighted by inverse distance.
func (t *tiling) predictFrame(x, y float32, radius int) raster.Frame {
	var total, sumU, sumV, sumUU, sumUV, sumVV float32
	var sumP, sumPU, sumPV raster.Point
	for row := int(y) - radius; row <= int(y)+radius; row++ {
		for column := int(x) - radius; column <= int(x)+radius; column++ {
			known, ok := t.tiles[image.Pt(column, row)]
			if !ok {
				continue
			}
			u, v := float32(column)-x, float32(row)-y
			weight := 1 / (1 + u*u + v*v)
			weight *= weight
			// The four corners of a tile add a variance of 0.25 to each coordinate.
			total += weight
			sumU, sumV = sumU+weight*u, sumV+weight*v
			sumUU, sumUV, sumVV = sumUU+weight*(u*u+0.25), sumUV+weight*u*v, sumVV+weight*(v*v+0.25)
			sumP = sumP.Plus(known.Centre.Times(weight))
			sumPU = sumPU.Plus(known.Centre.Times(u).Plus(known.Right.Times(0.25)).Times(weight))
			sumPV = sumPV.Plus(known.Centre.Times(v).Plus(known.Down.Times(0.25)).Times(weight))
		}
	}
	if total == 0 {
		return t.predictFrame(x, y, 2*radius)
	}
	meanU, meanV, meanP := sumU/total, sumV/total, sumP.Times(1/total)
	uu, uv, vv := sumUU-sumU*meanU, sumUV-sumU*meanV, sumVV-sumV*meanV
	pu, pv := sumPU.Minus(meanP.Times(sumU)), sumPV.Minus(meanP.Times(sumV))
	determinant := uu*vv - uv*uv
	f := raster.Frame{
		Centre: meanP,
		Right:  pu.Times(vv).Minus(pv.Times(uv)).Times(1 / determinant),
		Down:   pv.Times(uu).Minus(pu.Times(uv)).Times(1 / determinant),
	}
	return f.Part(-meanU, -meanV, 1, 1)
}

// covers reports whether a seed is one of the tiles, or lies within one and is
// too large to be a cell of it.
func (t *tiling) covers(seed raster.Frame) bool {
	for _, known := range t.tiles {
		if ratio := seed.Area() / known.Area(); ratio > 0.4 && ratio < 2 && known.Contains(seed.Centre) {
			return true
		}
	}
	return false
}

// measureExtent returns how many columns and rows are at least half full.
func (t *tiling) measureExtent() image.Point {
	var columns, rows [2*maxTileDistance + 1]int
	for _, position := range t.positions {
		columns[position.X+maxTileDistance]++
		rows[position.Y+maxTileDistance]++
	}
	return image.Pt(countDenseLines(columns[:]), countDenseLines(rows[:]))
}

func countDenseLines(counts []int) (n int) {
	maxCount := 0
	for _, count := range counts {
		maxCount = max(maxCount, count)
	}
	for _, count := range counts {
		if 2*count > maxCount {
			n++
		}
	}
	return n
}
