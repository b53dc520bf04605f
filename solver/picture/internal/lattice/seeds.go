package lattice

import (
	"cmp"
	"math"
	"slices"

	"shudu/solver/picture/internal/raster"
)

// minCell is the side, in pixels of the plane searched, of the smallest seed.
const minCell = 7

// findSeeds returns the enclosed regions that may be squares, the likeliest first. One cell or
// box suffices to find a grid.
func findSeeds(picture *raster.Picture, pass Pass) []raster.Frame {
	var found []raster.Frame
	zoom := float32(int(1) << pass.level)
	for _, region := range raster.Regions(findInteriorRuns(&picture.Planes[pass.level], pass.lightLines), minCell) {
		f, ok := fitSquare(region)
		if !ok {
			f, ok = fitNotchedSquare(region)
		}
		if ok {
			found = append(found, raster.Frame{Centre: f.Centre.Times(zoom), Right: f.Right.Times(zoom), Down: f.Down.Times(zoom)})
		}
	}
	return sortByPriority(found)
}

// sortByPriority sorts seeds by their size times the number of seeds of similar size, so that a
// grid's cells precede its boxes.
func sortByPriority(seeds []raster.Frame) []raster.Frame {
	const maxPeerCount = 40
	size := func(f raster.Frame) int { return int(8 * math.Log2(float64(f.Side()))) }
	counts := map[int]int{}
	for _, seed := range seeds {
		counts[size(seed)]++
	}
	getPriority := func(f raster.Frame) float32 {
		n := size(f)
		return float32(min(counts[n-1]+2*counts[n]+counts[n+1], 2*maxPeerCount)) * f.Side()
	}
	slices.SortStableFunc(seeds, func(a, b raster.Frame) int { return cmp.Compare(getPriority(b), getPriority(a)) })
	return seeds
}

// findInteriorRuns returns the runs of pixels that are no part of a line. A line's
// pixels are darker, or lighter, than the mean of those around them.
func findInteriorRuns(plane *raster.Plane, lightLines bool) (runs []raster.Run) {
	const (
		radius   = 5
		span     = 2*radius + 1
		contrast = 2
	)
	sign := int32(1)
	if lightLines {
		sign = -1
	}
	row := func(y int) []uint8 { return plane.Row(min(max(y, 0), plane.Height-1)) }
	padded := make([]int32, plane.Width+span) // the sum of span rows in each column
	columns := padded[radius+1:][:plane.Width]
	for y := -radius - 1; y < radius; y++ {
		for x, value := range row(y) {
			columns[x] += int32(value)
		}
	}
	inside := make([]bool, plane.Width)
	for y := range plane.Height {
		entering, leaving := row(y + radius)[:len(columns)], row(y - radius - 1)[:len(columns)]
		for x := range columns {
			columns[x] += int32(entering[x]) - int32(leaving[x])
		}
		for x := range radius + 1 {
			padded[x], padded[radius+plane.Width+x] = columns[0], columns[plane.Width-1]
		}
		sum := int32(0)
		for _, column := range padded[:span] {
			sum += column
		}
		ahead, behind, pixels := padded[span:][:len(inside)], padded[:len(inside)], row(y)[:len(inside)]
		for x := range inside {
			sum += ahead[x] - behind[x]
			inside[x] = sign*(sum-int32(pixels[x])*span*span) < contrast*span*span
		}
		runs = raster.AppendRuns(runs, y, inside)
	}
	return runs
}

// fitSquare returns the frame of region, and whether it may be a square in perspective. Its Right
// is the side nearest to the x axis.
func fitSquare(region raster.Region) (raster.Frame, bool) {
	outline, area := traceOutline(region)
	if area < minCell*minCell {
		return raster.Frame{}, false
	}
	farthest := func(distance func(raster.Point) float32) raster.Point {
		best, maxDistance := outline[0], distance(outline[0])
		for _, p := range outline {
			if d := distance(p); d > maxDistance {
				best, maxDistance = p, d
			}
		}
		return best
	}
	var centre raster.Point
	for _, p := range outline {
		centre = centre.Plus(p.Times(1 / float32(len(outline))))
	}
	a := farthest(func(p raster.Point) float32 { return p.Minus(centre).Length() })
	c := farthest(func(p raster.Point) float32 { return p.Minus(a).Length() })
	b := farthest(func(p raster.Point) float32 { return p.Minus(a).Cross(c.Minus(a)) })
	d := farthest(func(p raster.Point) float32 { return c.Minus(a).Cross(p.Minus(a)) })
	f := raster.NewFrame(a, b, c, d)
	for range 3 {
		if f.Right.X < raster.Abs(f.Right.Y) {
			f.Right, f.Down = f.Down, f.Right.Times(-1)
		}
	}
	width, height := f.Right.Length(), f.Down.Length()
	fills := area > 0.85*f.Area() && area < 1.35*f.Area() // rounded corners leave more outside the frame
	parallel := a.Plus(c).Minus(b).Minus(d).Length() < 0.25*f.Side()
	even := max(width, height) < 1.75*min(width, height) && f.Area() > 0.8*width*height
	// The frame covers the region's area, plus half the width of the lines around it.
	grown := (1+area/f.Area())/2 + 2/f.Side()
	return f.Part(0, 0, grown, grown), fills && parallel && even
}

// fitNotchedSquare returns the bounds of a region that might be an upright box, less a highlighted cell or two.
func fitNotchedSquare(region raster.Region) (raster.Frame, bool) {
	bounds := region.Bounds()
	short, long := min(bounds.Dx(), bounds.Dy()), max(bounds.Dx(), bounds.Dy())
	if short < 3*minCell || 10*long > 11*short {
		return raster.Frame{}, false
	}
	_, area := traceOutline(region)
	sum := bounds.Min.Add(bounds.Max)
	return raster.Frame{
		Centre: raster.Point{X: float32(sum.X) / 2, Y: float32(sum.Y) / 2},
		Right:  raster.Point{X: float32(bounds.Dx() + 2)},
		Down:   raster.Point{Y: float32(bounds.Dy() + 2)},
	}, area > 0.65*float32(short*long)
}

// traceOutline returns both ends of each row of a region, and the area between them.
func traceOutline(region raster.Region) (outline []raster.Point, area float32) {
	outline = make([]raster.Point, 0, 2*(region[len(region)-1].Y-region[0].Y+1))
	for i := 0; i < len(region); i++ {
		first := region[i]
		for i+1 < len(region) && region[i+1].Y == first.Y {
			i++
		}
		y := float32(first.Y) + 0.5
		outline = append(outline, raster.Point{X: float32(first.Left), Y: y}, raster.Point{X: float32(region[i].Right), Y: y})
		area += float32(region[i].Right - first.Left)
	}
	return outline, area
}
