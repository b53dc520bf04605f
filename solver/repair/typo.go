package repair

import (
	"iter"

	"shudu/solver/grid"
)

// A puzzle is typed as a sequence of keys, each a digit or a blank, and a typo
// affects one key. An omitted key shifts the following keys back and leaves the
// last cell blank. An inserted key shifts them forward, and the last key is lost:
//
//	source     . . 7 . 9 . . 4 5
//	replaced   . . 7 . 8 . . 4 5
//	swapped    . . 7 9 . . . 4 5
//	omitted    . . 7 . . . 4 5 .
//	inserted   . . 7 . 9 9 . . 4
//
// The last cell is that of the row where rows are typed separately, and that of
// the grid where the cells are typed as one line.
type typoKind uint8

const (
	replacedKey typoKind = iota
	swappedKeys
	omittedKey
	insertedKey
)

// A typo is one hypothesis of how the typed grid arose. Every kind except
// swappedKeys loses one key of the source, which the search must recover.
type typo struct {
	kind        typoKind
	cell        grid.Cell // where the typo was made
	otherCell   grid.Cell // swappedKeys: the second cell
	unknownCell grid.Cell // other kinds: the source's cell whose key is lost
	acrossRows  bool
	source      grid.Grid // the typed grid with the typo undone, and unknownCell blank
}

// listTypos yields every typo that could have produced typed. Those that shift
// fewer cells come first.
func listTypos(typed grid.Grid) iter.Seq[typo] {
	return func(yield func(typo) bool) {
		clues := typed.Filled()
		for cell := range grid.Cell(grid.Size) {
			if !yield(undoReplacement(typed, cell)) {
				return
			}
		}
		for cell := range clues.All() {
			for other := range getTypoTargets(cell).All() {
				isDuplicate := other < cell && clues.Has(other)
				if !isDuplicate && typed[cell] != typed[other] && !yield(undoSwap(typed, cell, other)) {
					return
				}
			}
		}
		for _, acrossRows := range []bool{false, true} {
			for cell := range grid.Cell(grid.Size) {
				if typed[getLastCell(cell, acrossRows)] == 0 && !yield(undoOmission(typed, cell, acrossRows)) {
					return
				}
				if !yield(undoInsertion(typed, cell, acrossRows)) {
					return
				}
			}
		}
	}
}

func undoReplacement(typed grid.Grid, cell grid.Cell) typo {
	t := typo{kind: replacedKey, cell: cell, unknownCell: cell, source: typed}
	t.source[cell] = 0
	return t
}

func undoSwap(typed grid.Grid, cell, other grid.Cell) typo {
	t := typo{kind: swappedKeys, cell: cell, otherCell: other, source: typed}
	t.source[cell], t.source[other] = typed[other], typed[cell]
	return t
}

func undoOmission(typed grid.Grid, cell grid.Cell, acrossRows bool) typo {
	last := getLastCell(cell, acrossRows)
	t := typo{kind: omittedKey, cell: cell, unknownCell: cell, acrossRows: acrossRows, source: typed}
	copy(t.source[cell+1:last+1], typed[cell:last])
	t.source[cell] = 0
	return t
}

func undoInsertion(typed grid.Grid, cell grid.Cell, acrossRows bool) typo {
	last := getLastCell(cell, acrossRows)
	t := typo{kind: insertedKey, cell: cell, unknownCell: last, acrossRows: acrossRows, source: typed}
	copy(t.source[cell:last], typed[cell+1:last+1])
	t.source[last] = 0
	return t
}

// getLastCell returns the last cell that a shift from cell moves.
func getLastCell(cell grid.Cell, acrossRows bool) grid.Cell {
	if acrossRows {
		return grid.Size - 1
	}
	return cell.Row().Cell(8)
}

// getTypoTargets returns the cells before and after cell in typing order, and
// those that touch it on the board, where a misplaced cursor puts a key.
func getTypoTargets(cell grid.Cell) grid.Cells {
	return cell.KingMoves().With(max(cell, 1) - 1).With(min(cell+1, grid.Size-1)).Without(cell)
}
