package raster

import "image"

// A Run is the pixels of row Y from Left, inclusive, to Right, exclusive.
type Run struct{ Y, Left, Right int32 }

// A Region is a set of pixels that touch along their sides, as runs in reading order.
type Region []Run

// Bounds returns the region's bounding box.
func (r Region) Bounds() image.Rectangle {
	left, right := r[0].Left, r[0].Right
	for _, run := range r {
		left, right = min(left, run.Left), max(right, run.Right)
	}
	return image.Rect(int(left), int(r[0].Y), int(right), int(r[len(r)-1].Y)+1)
}

// Regions returns the connected components of runs, which must be in reading order, that have at least minRuns runs.
func Regions(runs []Run, minRuns int) []Region {
	parents := make([]int32, len(runs))
	root := func(i int32) int32 {
		for parents[i] != i {
			parents[i] = parents[parents[i]]
			i = parents[i]
		}
		return i
	}
	above := 0
	for i, run := range runs {
		parents[i] = int32(i)
		for runs[above].Y < run.Y-1 || runs[above].Y < run.Y && runs[above].Right <= run.Left {
			above++
		}
		for j := above; runs[j].Y < run.Y && runs[j].Left < run.Right; j++ {
			a, b := root(int32(i)), root(int32(j))
			parents[max(a, b)] = min(a, b)
		}
	}
	sizes := make([]int32, len(runs))
	for i := range runs {
		parents[i] = parents[parents[i]] // a parent comes earlier, so it has its root already
		sizes[parents[i]]++
	}
	var regions []Region
	regionIndexes := make([]int32, len(runs))
	for i, run := range runs {
		first := parents[i]
		if int(sizes[first]) < minRuns {
			continue
		}
		if int(first) == i {
			regionIndexes[i] = int32(len(regions))
			regions = append(regions, make(Region, 0, sizes[i]))
		}
		regions[regionIndexes[first]] = append(regions[regionIndexes[first]], run)
	}
	return regions
}

// AppendRuns appends the runs of one row's pixels that are inside.
func AppendRuns(runs []Run, y int, inside []bool) []Run {
	for x := 0; x < len(inside); x++ {
		if inside[x] {
			left := x
			for x < len(inside) && inside[x] {
				x++
			}
			runs = append(runs, Run{int32(y), int32(left), int32(x)})
		}
	}
	return runs
}
