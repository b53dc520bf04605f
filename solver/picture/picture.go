// Package picture reads puzzles from photos and screenshots: the rules, the
// printed clues, the person's own entries, and an app's pencil marks.
//
// Package lattice finds candidate grids. Each is oriented (orientation.go), and a
// network classifies its cells (view.go). Its edges (borders.go) and totals
// (totals.go) give hypotheses about the rules (rules.go). A plainly classic grid
// skips most edges (plain.go). Typed digits are split into clues and entries by
// their styles and by the puzzle that each split gives (split.go), pencil marks
// are read individually (marks.go), and the search decides among doubtful readings
// (choose.go).
//
// Each network takes a patch of 32×32 pixels, and has weights of one byte: about
// 205,000 for cells, 50,000 for borders and 180,000 for totals. They run on Go's simd,
// and in plain Go where that is missing.
//
// In the page the reader is a second wasm, web/picture.wasm, in a worker. The browser
// decodes and scales the picture, so that wasm holds no decoder. Package
// solver/picture/scan describes its messages.
//
// A cell is doubtful when:
//
//   - the search chose a less likely reading of it, to give the clues one solution;
//   - another reading, at least a tenth as likely, would give one solution too;
//   - its clue clashes with another;
//   - only weight separates clues from entries, and its own is intermediate; or only
//     shade does, and it is a thin, pale 1;
//   - it is an unclear entry or mark. The threshold is higher for an entry that
//     differs from the solution.
//
// A total or a border is doubtful when it is barely legible or was corrected.
// Corrections use what must be true: each total is feasible for its cage, the totals of
// a covered grid sum to 405 (126 for 6×6, 40 for 4×4), each region has as many cells as
// a row, and there is one solution. Entries take no part in this.
//
// go test ./solver/picture/... makes its own photos and screenshots, in fonts and
// styles that training never saw. SHUDU_PICTURES names a directory of labelled sets to
// score as well. Each set is a directory with a labels.tsv of file, clues, entries (or
// -) and a note. The two training sets also have a corners.tsv of file and four
// corners, clockwise from the top left.
package picture

import (
	"cmp"
	"image"
	"slices"

	"shudu/solver/grid"
	"shudu/solver/picture/internal/lattice"
	"shudu/solver/picture/internal/network"
	"shudu/solver/picture/internal/raster"
	"shudu/solver/picture/scan"
)

// Read returns the puzzles in source, in reading order, under any rotation or reflection. If
// there is none, its error is a [scan.Refusal].
func Read(source image.Image) ([]Reading, error) {
	r, ok := newReader(source)
	if !ok {
		return nil, scan.NoGrid
	}
	for _, pass := range lattice.ListPasses(r.picture) {
		for candidate := range lattice.Find(r.picture, pass, r.isRedundantSeed) {
			r.evaluateCandidate(candidate)
		}
		if r.isComplete() {
			break
		}
	}
	if len(r.readings) == 0 || r.refused.area > 1.5*r.getLargestArea() && !r.isComplete() {
		return nil, cmp.Or(r.refused.cause, scan.NoGrid)
	}
	return sortInReadingOrder(dropAnswersAndThumbnails(r.readings)), nil
}

// ReadAt reads the grid of source whose approximate corners are given, clockwise or
// anticlockwise. Its error is a [scan.Refusal].
func ReadAt(source image.Image, corners scan.Corners) (Reading, error) {
	r, ok := newReader(source)
	if !ok {
		return Reading{}, scan.NoGrid
	}
	var points [4]raster.Point
	for i, corner := range corners {
		points[i] = raster.Point(corner)
	}
	mesh, convex := lattice.NewMesh(points, lattice.MaxSize)
	if !convex {
		points[1], points[3] = points[3], points[1]
		mesh, convex = lattice.NewMesh(points, lattice.MaxSize)
	}
	if !convex || mesh.Frame().Side() < raster.MinSide || !mesh.IsSubsetOf(r.picture) {
		return Reading{}, scan.BadCorners
	}
	mesh.Fit(r.picture)
	reading, refusal := r.readGrid(mesh)
	for _, size := range []int{6, 4} {
		if refusal == 0 && reading.Unique {
			break
		}
		mesh, _ = lattice.NewMesh(points, size)
		if !mesh.Fit(r.picture) {
			continue
		}
		if small, smallRefusal := r.readGrid(mesh); smallRefusal == 0 && (small.Unique || refusal != 0) {
			reading, refusal = small, 0
		}
	}
	if refusal != 0 {
		return Reading{}, refusal
	}
	return reading, nil
}

// A source is a picture with the networks that read it.
type source struct {
	picture       *raster.Picture
	cellNetwork   *network.Network[network.Cell]
	borderNetwork *network.Network[network.Border]
	totalNetwork  *network.Network[network.Total]
}

// A reader accumulates the readings and refusals of one picture.
type reader struct {
	source
	budget    searchBudget
	readings  []Reading
	evaluated []lattice.Candidate
	refused   struct { // the largest grid that was refused
		cause scan.Refusal
		area  float32
	}
}

func newReader(img image.Image) (*reader, bool) {
	if size := img.Bounds().Size(); min(size.X, size.Y) < raster.MinSide {
		return nil, false
	}
	return &reader{
		picture: raster.New(img), budget: maxSearchBudget,
		cellNetwork: network.NewCellNetwork(), borderNetwork: network.NewBorderNetwork(), totalNetwork: network.NewTotalNetwork(),
	}, true
}

// minAreaRatio is the minimum area of a grid to read, as a fraction of the largest.
const minAreaRatio = 0.2

// isRedundant reports whether a grid at centre already has a final reading, or its area is too small beside one that has.
func (r *reader) isRedundant(centre raster.Point, area float32) bool {
	return slices.ContainsFunc(r.readings, func(b Reading) bool {
		return b.isFinal() && (b.mesh.Frame().Contains(centre) || !b.isAnswer() && area < minAreaRatio*b.area())
	})
}

func (r *reader) isRedundantSeed(seed raster.Frame) bool {
	return r.isRedundant(seed.Centre, seed.Area()*grid.Size)
}

// isComplete reports whether the main grid of the picture has a final reading.
func (r *reader) isComplete() bool {
	return slices.ContainsFunc(r.readings, func(b Reading) bool {
		return b.isFinal() && !b.isAnswer() && 4*b.area() >= max(r.getLargestArea(), r.refused.area)
	})
}

func (r *reader) getLargestArea() (area float32) {
	for i := range r.readings {
		area = max(area, r.readings[i].area())
	}
	return area
}

// evaluateCandidate records the reading of c, or the cause of its refusal.
func (r *reader) evaluateCandidate(c lattice.Candidate) {
	if slices.ContainsFunc(r.evaluated, c.Repeats) {
		return
	}
	r.evaluated = append(r.evaluated, c)
	var reading Reading
	refusal := scan.NoGrid
	if c.Mesh != nil && !r.isRedundant(c.Mesh.Frame().Centre, c.Mesh.Frame().Area()) && c.Mesh.IsSubsetOf(r.picture) {
		reading, refusal = r.readGrid(*c.Mesh)
	}
	switch {
	case reading.Unique, refusal == 0 && c.Mesh.Size < lattice.MaxSize && reading.isLegible():
		r.addReading(reading)
	case c.Shape == lattice.CutOff:
		r.refuseTiles(scan.CutOff, c.Tiles)
	case c.Shape == lattice.OtherSize:
		r.refuseTiles(scan.OtherSize, c.Tiles)
	case refusal == 0 && reading.isLegible() && (c.Shape == lattice.NineByNine || r.isPlausiblePuzzle(reading)):
		r.addReading(reading)
	case refusal != scan.NoGrid && c.Shape == lattice.NineByNine:
		r.refuse(scan.NoDigits, 0) // area 0, so that an empty grid does not cause the refusal of a puzzle beside it
	}
}

// isPlausiblePuzzle reports whether a reading of 3×3 tiles without a unique solution is a puzzle,
// as opposed to a keypad or part of a refused grid.
func (r *reader) isPlausiblePuzzle(reading Reading) bool {
	return reading.Clues.Filled().Len() >= grid.FewestClues && 2*r.refused.area < reading.area()
}

// refuseTiles records cause if tiles contain digits, unlike those of a crossword or a window.
func (r *reader) refuseTiles(cause scan.Refusal, tiles []raster.Frame) {
	if len(tiles) == 0 {
		return
	}
	area := tiles[0].Area() * float32(len(tiles))
	if area > r.refused.area && !r.isRedundant(tiles[0].Centre, area) && r.containsDigits(tiles) {
		r.refuse(cause, area)
	}
}

func (r *reader) refuse(cause scan.Refusal, area float32) {
	if r.refused.cause == 0 || area > r.refused.area {
		r.refused.cause, r.refused.area = cause, area
	}
}

// addReading appends reading, or replaces a worse reading of the same grid.
func (r *reader) addReading(reading Reading) {
	i := slices.IndexFunc(r.readings, func(b Reading) bool {
		return b.mesh.Frame().Contains(reading.mesh.Frame().Centre) || reading.mesh.Frame().Contains(b.mesh.Frame().Centre)
	})
	switch {
	case i < 0:
		r.readings = append(r.readings, reading)
	case reading.Unique || reading.CountDoubts() < r.readings[i].CountDoubts():
		r.readings[i] = reading
	}
}

// readGrid reads the grid under a mesh.
func (r *reader) readGrid(mesh lattice.Mesh) (Reading, scan.Refusal) {
	const minCellSide = 18 // in pixels; below it, 3, 5 and 8 are indistinguishable
	if mesh.Frame().Side() < minCellSide*float32(mesh.Size) {
		return Reading{}, scan.NoDigits
	}
	mesh.Fit(r.picture)
	mesh.AlignToAxes()
	v, refusal := r.findUprightView(mesh)
	if refusal != 0 {
		return Reading{}, refusal
	}
	if v.classifyCells(grid.Size); v.getShare(isJunk) > 0.15 {
		return Reading{}, scan.NoGrid
	}
	reading := Reading{picture: r.picture, mesh: v.mesh}
	if reading.Reading, refusal = v.readPuzzle(&r.budget); refusal != 0 {
		return Reading{}, refusal
	}
	for i, corner := range v.mesh.Corners() {
		reading.Corners[i] = scan.Point(corner)
	}
	return reading, 0
}
