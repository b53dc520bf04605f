// Package lattice finds the grids in a picture, from their lines alone.
//
// Each enclosed region that resembles a square is a seed (seeds.go), from which a
// tiling grows to adjacent squares while their sides are visible (grow.go, edge.go).
// A grid is 9×9 tiles, or 3×3 if it has lines only between boxes. The result is a
// mesh, which follows the curvature of the page (mesh.go).
package lattice

import (
	"image"
	"iter"
	"slices"

	"shudu/solver/picture/internal/raster"
)

// A Pass is one scale and polarity at which to search for seeds.
type Pass struct {
	level      int // of the plane searched
	lightLines bool
}

// ListPasses returns the ways to search a picture, the likeliest first.
func ListPasses(picture *raster.Picture) (passes []Pass) {
	const usualPixels = 700_000
	usual := slices.IndexFunc(picture.Planes, func(p raster.Plane) bool { return p.Width*p.Height <= usualPixels })
	// A coarser plane closes blurred lines; a finer one shows small cells.
	for _, level := range []int{usual, usual + 1, usual - 1} {
		if 0 <= level && level < len(picture.Planes) {
			passes = append(passes, Pass{level, false}, Pass{level, true})
		}
	}
	return passes
}

// A Shape classifies the lines of a Candidate.
type Shape uint8

// The shapes.
const (
	NineByNine Shape = iota
	Boxes            // three by three, which the mesh divides into cells
	CutOff           // it runs out of the picture
	OtherSize
)

// A Candidate is a set of lines that may be a puzzle, which only its digits can confirm.
type Candidate struct {
	Shape Shape
	// Mesh follows the cells. With OtherSize it is nil, unless the grid is 4×4 or
	// 6×6, or heavy lines mark out 9×9 cells, as on squared paper; with CutOff it is nil.
	Mesh *Mesh
	// Tiles are the cells that were found, for CutOff and OtherSize.
	Tiles []raster.Frame
}

// Repeats reports whether another candidate has the same shape and, to within a
// twentieth of a cell, the same mesh.
func (c Candidate) Repeats(other Candidate) bool {
	if c.Shape != other.Shape || c.Mesh == nil || other.Mesh == nil {
		return false
	}
	tolerance := c.Mesh.Frame().Side() / float32(c.Mesh.Size) / 20
	for row := range c.Mesh.Vertices {
		for column, crossing := range c.Mesh.Vertices[row] {
			if crossing.Minus(other.Mesh.Vertices[row][column]).Length() > tolerance {
				return false
			}
		}
	}
	return true
}

// Find yields the candidates of pass. It skips each seed for which isRedundant is true.
func Find(picture *raster.Picture, pass Pass, isRedundant func(seed raster.Frame) bool) iter.Seq[Candidate] {
	// These suffice for a page of many puzzles, and bound the running time.
	const maxSeeds, maxTiles = 3000, 6000
	return func(yield func(Candidate) bool) {
		var grown []tiling
		seedCount, tiles := 0, 0
		for _, seed := range findSeeds(picture, pass) {
			if isBackgroundTile(seed, grown) {
				continue
			}
			if seedCount++; seedCount > maxSeeds || tiles > maxTiles {
				return
			}
			if isRedundant(seed) {
				continue
			}
			t := growTiling(picture, seed, grown...)
			tiles += len(t.positions)
			if len(t.positions) < 5 {
				continue
			}
			grown = append(grown, t)
			for _, candidate := range t.listCandidates(picture) {
				if !yield(candidate) {
					return
				}
			}
		}
	}
}

// isBackgroundTile reports whether seed has the size of the tiles of a background
// pattern, such as squared paper, that has already given several oversized tilings.
func isBackgroundTile(seed raster.Frame, tilings []tiling) bool {
	const minTileCount, minTilingCount, maxSideRatio = 2 * MaxSize * MaxSize, 2, 1.25
	count := 0
	for _, t := range tilings {
		if len(t.positions) <= minTileCount {
			continue
		}
		if ratio := seed.Side() / t.tiles[image.Point{}].Side(); max(ratio, 1/ratio) < maxSideRatio {
			count++
		}
	}
	return count >= minTilingCount
}

func (t *tiling) listCandidates(picture *raster.Picture) []Candidate {
	extent := t.measureExtent()
	short, long := min(extent.X, extent.Y), max(extent.X, extent.Y)
	if long <= 5 && short <= 3 {
		return append(t.listBoxCandidates(picture), t.expandFromBox(picture)...)
	}
	whole := t.listNineByNine(picture)
	if len(whole) > 0 && short <= MaxSize+1 {
		return whole
	}
	other := Candidate{Shape: OtherSize}
	for _, position := range t.positions {
		if found := t.tiles[position]; found.countSidesWithin(tightOffset) == 4 {
			other.Tiles = append(other.Tiles, found.Frame)
		}
	}
	filled := 2*len(other.Tiles) >= short*long
	small := short == long && short < MaxSize && (short == 4 || short == 6 || !t.touchesBorder(picture))
	switch {
	case len(whole) > 0:
		other.Mesh = whole[0].Mesh
	case filled && small && (short == 4 || short == 6):
		other.Mesh = new(t.buildMesh(t.listWindows(short)[0], short))
	case filled && (small || short > MaxSize):
	case filled && len(other.Tiles) >= 2*MaxSize:
		other.Shape = CutOff
	default:
		return nil
	}
	return []Candidate{other}
}

// listNineByNine returns the whole grids that the tiles may be, the likeliest first.
func (t *tiling) listNineByNine(picture *raster.Picture) (found []Candidate) {
	extent := t.measureExtent()
	for _, w := range t.listWindows(MaxSize) {
		if 2*w.tiles <= MaxSize*MaxSize || min(extent.X, extent.Y) > MaxSize+1 && w.boxContrast < 0.2 {
			continue
		}
		mesh := t.buildMesh(w, MaxSize)
		if mesh.Fit(picture) && mesh.IsSubsetOf(picture) {
			found = append(found, Candidate{Shape: NineByNine, Mesh: &mesh})
		}
	}
	return found
}

// listBoxCandidates interprets the tiles as boxes. Lines between cells may be too faint to give a
// seed, yet strong enough to follow.
func (t *tiling) listBoxCandidates(picture *raster.Picture) []Candidate {
	w := t.listWindows(3)[0]
	if w.tiles < 5 || t.tiles[image.Point{}].Side() < 3*minCell {
		return nil
	}
	for position, box := range t.tiles {
		box.Frame = refineSides(picture, refineSides(picture, box.Frame).Transposed()).Transposed()
		t.tiles[position] = box
	}
	mesh := t.buildMesh(w, MaxSize)
	if !mesh.Fit(picture) {
		return nil
	}
	byBoxes := Candidate{Shape: Boxes, Mesh: &mesh}
	if cells := growTiling(picture, mesh.Cell(4, 4)); len(cells.positions) > MaxSize*MaxSize/2 {
		return append(cells.listNineByNine(picture), byBoxes)
	}
	return []Candidate{byBoxes}
}

// expandFromBox interprets 3×3 tiles as the cells of one box, and searches for the other boxes.
// The shading of alternate boxes may hide their inner lines.
func (t *tiling) expandFromBox(picture *raster.Picture) []Candidate {
	w := t.listWindows(3)[0]
	if w.tiles < 9 {
		return nil
	}
	mesh := t.buildMesh(w, MaxSize)
	if boxes := growTiling(picture, mesh.Frame()); len(boxes.positions) >= 5 {
		return boxes.listBoxCandidates(picture)
	}
	return nil
}

// touchesBorder reports whether the tiling could continue beyond the picture's border.
func (t *tiling) touchesBorder(picture *raster.Picture) bool {
	return slices.ContainsFunc(t.positions, func(position image.Point) bool {
		f := t.tiles[position]
		return !picture.Contains(f.Centre, -1.3*f.Side())
	})
}
