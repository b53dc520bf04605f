package grid

// StandardBoxes returns the boxes of a grid of size 4, 6 or 9, in row order.
// Those of a 6×6 grid have 2 rows and 3 columns.
func StandardBoxes(size int) []Cells {
	height := 2 + size/9
	width := size / height
	boxes := make([]Cells, size)
	for i := range boxes {
		boxes[i] = listRectangleCells(i/height*height, i%height*width, height, width)
	}
	return boxes
}

func listRectangleCells(top, left, height, width int) (cells Cells) {
	for row := top; row < top+height; row++ {
		for column := left; column < left+width; column++ {
			cells = cells.With(CellAt(row, column))
		}
	}
	return cells
}

func listGridCells(size int) Cells { return listRectangleCells(0, 0, size, size) }

// Coordinates returns the row and the column of c, both counted from 0.
func (c Cell) Coordinates() (row, column int) { return int(c / 9), int(c % 9) }

// Neighbours returns the orthogonal neighbours of c in a 9×9 grid.
func (c Cell) Neighbours() Cells { return c.Set().Neighbours() }

// Neighbours returns the cells outside s that share an edge with one of its cells.
func (s Cells) Neighbours() Cells {
	firstColumn, lastColumn := Cells{0x8040_2010_0804_0201, 0x100}, Cells{0x4020_1008_0402_0100, 0x1_0080}
	// A shift by 9 bits moves cells by one row, and a shift by 1 by one column.
	left, right := s.Minus(firstColumn), s.Minus(lastColumn)
	shifted := Cells{
		Lo: s.Lo<<9 | s.Lo>>9 | s.Hi<<55 | right.Lo<<1 | left.Lo>>1 | left.Hi<<63,
		Hi: s.Hi<<9 | s.Hi>>9 | s.Lo>>55 | right.Hi<<1 | left.Hi>>1 | right.Lo>>63,
	}
	return shifted.And(AllCells()).Minus(s)
}

// KingMoves returns the orthogonal and diagonal neighbours of c in a 9×9 grid.
func (c Cell) KingMoves() Cells { return c.listMoves(1, 1).Or(c.Neighbours()) }

// KnightMoves returns the cells a knight's move from c in a 9×9 grid.
func (c Cell) KnightMoves() Cells { return c.listMoves(1, 2).Or(c.listMoves(2, 1)) }

// listMoves returns the cells at the four rotations of an offset from c.
func (c Cell) listMoves(rowOffset, columnOffset int) (cells Cells) {
	row, column := c.Coordinates()
	for range 4 {
		if isInGrid(9, row+rowOffset, column+columnOffset) {
			cells = cells.With(CellAt(row+rowOffset, column+columnOffset))
		}
		rowOffset, columnOffset = columnOffset, -rowOffset
	}
	return cells
}

// buildGeometry derives the cells, units and peers from the size, the regions
// and the constraints.
func (r *Rules) buildGeometry() {
	r.cells = listGridCells(r.size)
	for i, region := range r.regions {
		r.unitCells[Row.Unit(i)] = Row.Unit(i).Cells().And(r.cells)
		r.unitCells[Column.Unit(i)] = Column.Unit(i).Cells().And(r.cells)
		r.unitCells[Box.Unit(i)] = region
	}
	extraRegionCount := 0
	for _, c := range r.constraints {
		if c.Kind == ExtraRegion && len(c.Cells) == r.size {
			r.unitCells[ExtraUnit.Unit(extraRegionCount)] = c.CellSet()
			extraRegionCount++
		}
		r.addGeometry(c)
	}
	var memberships [Size]int
	r.units = make([]Unit, 0, 3*r.size)
	for u, cells := range r.unitCells {
		if !cells.Empty() {
			r.units = append(r.units, Unit(u))
			r.addPeerGroup(cells)
		}
		for c := range cells.All() {
			memberships[c]++
		}
	}
	buffer := make([]Unit, len(r.units)*r.size)
	for c, count := range memberships {
		r.cellUnits[c], buffer = buffer[:0:count], buffer[count:]
	}
	for _, u := range r.units {
		for c := range r.unitCells[u].All() {
			r.cellUnits[c] = append(r.cellUnits[c], u)
		}
	}
}

// addGeometry adds the peers and the fixed units of a constraint, if it has any.
func (r *Rules) addGeometry(c Constraint) {
	addToUnit := func(u Unit, cell Cell) { r.unitCells[u] = r.unitCells[u].With(cell) }
	switch c.Kind {
	case Cage, ExtraRegion:
		r.addPeerGroup(c.CellSet())
	case AntiKnight:
		r.addPeerMoves(Cell.KnightMoves)
	case AntiKing:
		r.addPeerMoves(Cell.KingMoves)
	case FallingDiagonal:
		for i := range r.size {
			addToUnit(DiagonalUnit.Unit(0), CellAt(i, i))
		}
	case RisingDiagonal:
		for i := range r.size {
			addToUnit(DiagonalUnit.Unit(1), CellAt(r.size-1-i, i))
		}
	case Windoku:
		for i := range 4 {
			r.unitCells[WindowUnit.Unit(i)] = listRectangleCells(1+i/2*4, 1+i%2*4, 3, 3)
		}
	case DisjointGroups:
		for _, box := range r.regions {
			for offset := range r.size {
				addToUnit(GroupUnit.Unit(offset), box.First())
				box = box.Rest()
			}
		}
	}
}

func (r *Rules) addPeerGroup(cells Cells) {
	for c := range cells.All() {
		r.peers[c] = r.peers[c].Or(cells).Without(c)
	}
}

func (r *Rules) addPeerMoves(listMoves func(Cell) Cells) {
	for c := range r.cells.All() {
		r.peers[c] = r.peers[c].Or(listMoves(c).And(r.cells))
	}
}
