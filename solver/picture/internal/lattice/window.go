package lattice

import (
	"cmp"
	"image"
	"slices"
)

// A window is a square of a tiling's positions.
type window struct {
	corner      image.Point
	side        int
	tiles       int
	boxContrast float32 // from -1 to 1: how much heavier every third line is than the rest
	boxWeight   float32 // the ink in the border and in the lines between boxes
}

// listWindows returns the squares that hold most tiles, the likeliest first. There
// are several where a keypad or a frame continues the grid.
func (t *tiling) listWindows(side int) (all []window) {
	for y := min(t.bounds.Min.Y, t.bounds.Max.Y-side); y <= max(t.bounds.Min.Y, t.bounds.Max.Y-side); y++ {
		for x := min(t.bounds.Min.X, t.bounds.Max.X-side); x <= max(t.bounds.Min.X, t.bounds.Max.X-side); x++ {
			all = append(all, t.measureWindow(image.Pt(x, y), side))
		}
	}
	score := func(w window) float32 { return float32(w.tiles) + float32(2*side)*w.boxContrast }
	if extent := t.measureExtent(); min(extent.X, extent.Y) > side+1 && side == MaxSize { // a background continues the grid
		score = func(w window) float32 { return w.boxWeight }
	}
	slices.SortStableFunc(all, func(a, b window) int { return cmp.Compare(score(b), score(a)) })
	const maxWindows = 4
	best := all[0]
	return slices.DeleteFunc(all[:min(len(all), maxWindows)], func(w window) bool { return w.tiles < best.tiles-side })
}

func (t *tiling) measureWindow(corner image.Point, side int) window {
	w := window{corner: corner, side: side}
	var heavy, light float32
	addWeight := func(line int, e edge) {
		switch {
		case line%3 != 0:
			light += e.weight / 3 // there are three times as many
		case line != 0:
			heavy += e.weight
		}
	}
	for y := range side {
		for x := range side {
			if found, ok := t.tiles[corner.Add(image.Pt(x, y))]; ok {
				w.tiles++
				addWeight(x, found.sides[0])
				addWeight(y, found.sides[2])
				for i, line := range [...]int{x, x + 1, y, y + 1} {
					if line%3 == 0 {
						w.boxWeight += found.sides[i].weight
					}
				}
			}
		}
	}
	if side == MaxSize {
		w.boxContrast = (heavy - light) / (heavy + light + 1)
	}
	return w
}

// selectReliableTiles returns the tiles of w whose sides are precise enough to position a mesh.
// In a grid without a border, only the central box has all four sides.
func (t *tiling) selectReliableTiles(w window) (reliable tiling) {
	reliable.tiles = map[image.Point]tile{}
	for _, position := range t.positions {
		found, step := t.tiles[position], position.Sub(w.corner)
		if step.In(image.Rect(0, 0, w.side, w.side)) && (w.side > 3 || found.countSidesWithin(tightOffset/3) == 4) {
			reliable.add(position, found)
		}
	}
	if centre, ok := t.tiles[w.corner.Add(image.Pt(1, 1))]; ok && len(reliable.positions) < 5 {
		reliable = tiling{tiles: map[image.Point]tile{}}
		reliable.add(w.corner.Add(image.Pt(1, 1)), centre)
	}
	return reliable
}

// buildMesh returns the mesh that divides a window into size columns and rows.
func (t *tiling) buildMesh(w window, size int) Mesh {
	reliable, step := t.selectReliableTiles(w), float32(w.side)/float32(size)
	if len(reliable.positions) == 0 {
		reliable = *t
	}
	m := Mesh{Size: size}
	for row := range size + 1 {
		for column := range size + 1 {
			x, y := float32(w.corner.X)+step*float32(column)-0.5, float32(w.corner.Y)+step*float32(row)-0.5
			m.Vertices[row][column] = reliable.predictFrame(x, y, 2).Centre
		}
	}
	return m
}
