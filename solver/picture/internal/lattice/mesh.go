package lattice

import "shudu/solver/picture/internal/raster"

// MaxSize is the number of cells along a side of the largest grid.
const MaxSize = 9

// A Mesh holds the vertices of a grid.
type Mesh struct {
	Size     int                                    // the number of cells along a side
	Vertices [MaxSize + 1][MaxSize + 1]raster.Point // by row and column, up to Size
}

// NewMesh returns the mesh of a flat grid seen in perspective, from its
// corners, clockwise from the top left. They must form a convex shape.
func NewMesh(corners [4]raster.Point, size int) (m Mesh, convex bool) {
	m.Size = size
	// In perspective, a corner's weight is the area of the triangle of the other three.
	var weights [4]float32
	for i := range corners {
		before, opposite, after := corners[(i+1)%4], corners[(i+2)%4], corners[(i+3)%4]
		weights[i] = opposite.Minus(before).Cross(after.Minus(opposite))
		if !(weights[i] > 0) {
			return m, false
		}
	}
	for row := range m.Size + 1 {
		for column := range m.Size + 1 {
			x, y := float32(column)/float32(size), float32(row)/float32(size)
			var sum raster.Point
			var total float32
			for i, share := range [4]float32{(1 - x) * (1 - y), x * (1 - y), x * y, (1 - x) * y} {
				sum = sum.Plus(corners[i].Times(share * weights[i]))
				total += share * weights[i]
			}
			m.Vertices[row][column] = sum.Times(1 / total)
		}
	}
	return m, true
}

// Cell returns the frame of one cell.
func (m *Mesh) Cell(row, column int) raster.Frame {
	return raster.NewFrame(m.Vertices[row][column], m.Vertices[row][column+1], m.Vertices[row+1][column+1], m.Vertices[row+1][column])
}

// Corners returns the grid's corners, clockwise from the top left.
func (m *Mesh) Corners() [4]raster.Point {
	return [4]raster.Point{m.Vertices[0][0], m.Vertices[0][m.Size], m.Vertices[m.Size][m.Size], m.Vertices[m.Size][0]}
}

// Frame returns the frame of the whole grid.
func (m *Mesh) Frame() raster.Frame {
	corners := m.Corners()
	return raster.NewFrame(corners[0], corners[1], corners[2], corners[3])
}

// Turned returns the mesh whose top left corner is m's bottom left.
func (m *Mesh) Turned() Mesh {
	turned := Mesh{Size: m.Size}
	for row := range m.Size + 1 {
		for column := range m.Size + 1 {
			turned.Vertices[row][column] = m.Vertices[m.Size-column][row]
		}
	}
	return turned
}

// Transposed returns the mirror image of m, with rows and columns exchanged.
func (m *Mesh) Transposed() Mesh {
	transposed := Mesh{Size: m.Size}
	for row := range m.Size + 1 {
		for column := range m.Size + 1 {
			transposed.Vertices[row][column] = m.Vertices[column][row]
		}
	}
	return transposed
}

// IsSubsetOf reports whether the picture shows enough of every cell to read it.
func (m *Mesh) IsSubsetOf(picture *raster.Picture) bool {
	for row := range m.Size {
		for column := range m.Size {
			if cell := m.Cell(row, column); !picture.Contains(cell.Centre, -0.27*cell.Side()) {
				return false
			}
		}
	}
	return true
}

// lineEdges holds the edges along the parallel lines of a grid, by line and then by cell.
type lineEdges [][]edge

// Fit moves the mesh onto the lines of the picture. Where a line does not show,
// it moves with its neighbours. Fit reports whether the outer rows and columns
// are the grid's own.
func (m *Mesh) Fit(picture *raster.Picture) (isComplete bool) {
	isComplete = true
	for range 2 {
		edges := make(lineEdges, m.Size+1)
		for line := range edges {
			edges[line] = make([]edge, m.Size)
			for row := range m.Size {
				cell := m.Cell(row, min(line, m.Size-1))
				cell.Centre = m.Vertices[row][line].Plus(m.Vertices[row+1][line]).Times(0.5)
				edges[line][row] = findEdge(picture, cell)
			}
		}
		fitted := *m
		for row := range m.Size + 1 {
			for line := range m.Size + 1 {
				across := m.Cell(min(row, m.Size-1), min(line, m.Size-1)).Right
				fitted.Vertices[row][line] = m.Vertices[row][line].Plus(across.Times(edges.estimateOffset(line, row)))
			}
		}
		*m = fitted.Transposed()
		isComplete = isComplete && edges.crossRow(0) && edges.crossRow(m.Size-1)
	}
	return isComplete
}

// estimateOffset returns the median offset of the edges nearest to where line meets row.
func (edges lineEdges) estimateOffset(line, row int) float32 {
	size := len(edges) - 1
	offsets := make([]float32, 0, 20)
	for radius := 0; radius <= 2 && len(offsets) < 3; radius++ {
		offsets = offsets[:0]
		for neighbour := max(line-radius, 0); neighbour <= min(line+radius, size); neighbour++ {
			if !isLine(edges[neighbour]) {
				continue
			}
			for _, e := range edges[neighbour][max(row-2, 0):min(row+2, size)] {
				if e.found {
					offsets = append(offsets, e.offset)
				}
			}
		}
	}
	if len(offsets) < 3 {
		return 0
	}
	return raster.Median(offsets)
}

// isLine reports whether most edges were found and are collinear, which excludes the tops of adjacent digits.
func isLine(edges []edge) bool {
	joins := 0
	for i, e := range edges[1:] {
		if e.found && edges[i].found && raster.Abs(e.offset-edges[i].offset) < tightOffset {
			joins++
		}
	}
	return joins >= len(edges)/2
}

// crossRow reports whether a line between boxes, or three other inner lines, cross row.
func (edges lineEdges) crossRow(row int) bool {
	foundCount := 0
	for line := 1; line < len(edges)-1; line++ {
		switch {
		case !edges[line][row].found:
		case line%3 == 0:
			return true
		default:
			foundCount++
		}
	}
	return foundCount >= 3
}
