package feature

import (
	"strings"

	"shudu/solver/grid"
)

// A Key is one key press.
type Key struct {
	Key, Code           string // as in the DOM's KeyboardEvent
	Shift, Command, Alt bool   // Command is Ctrl or ⌘
	NumLock             bool

	IsOnButton bool // keyboard navigation has focused a button
	IsInSteps  bool // the focus is in the card or the log
}

// ParseDigit returns the digit from 0 to 9 that k types, and whether Shift makes it a note.
func (k Key) ParseDigit() (digit grid.Digit, isNote, ok bool) {
	isDigit := func(text string) bool { return len(text) == 1 && '0' <= text[0] && text[0] <= '9' }
	if suffix, _ := strings.CutPrefix(k.Code, "Numpad"); isDigit(suffix) {
		// With Num Lock on, Windows reports Shift+digit as the key's other function, without Shift.
		return grid.Digit(suffix[0] - '0'), k.Shift || k.NumLock && !isDigit(k.Key), true
	}
	if isDigit(k.Key) { // some layouts need Shift for the digit itself
		return grid.Digit(k.Key[0] - '0'), false, true
	}
	if suffix, _ := strings.CutPrefix(k.Code, "Digit"); isDigit(suffix) && k.Shift {
		return grid.Digit(suffix[0] - '0'), true, true
	}
	return 0, false, false
}

// A Direction is an offset in rows and columns.
type Direction struct{ Rows, Columns int }

// ParseArrow returns the direction of an arrow key.
func (k Key) ParseArrow() (direction Direction, ok bool) {
	switch k.Key {
	case "ArrowUp":
		direction.Rows = -1
	case "ArrowDown":
		direction.Rows = +1
	case "ArrowLeft":
		direction.Columns = -1
	case "ArrowRight":
		direction.Columns = +1
	}
	return direction, direction != Direction{}
}

// MoveCell returns the cell at offset d from cell, wrapping at the edges of a grid of the given size.
func (d Direction) MoveCell(cell grid.Cell, size int) grid.Cell {
	row, column := cell.Coordinates()
	return grid.CellAt((row+d.Rows+size)%size, (column+d.Columns+size)%size)
}
