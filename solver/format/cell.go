package format

import (
	"slices"
	"strings"
	"unicode/utf8"

	"shudu/solver/grid"
)

type cellKind uint8

const (
	invalidCell   cellKind = iota
	blankCell              // one of blankSymbols, a word such as "null", or nothing
	symbolCell             // any other symbol, which may be this puzzle's blank
	plainCell              // "5", or the candidates "246"
	annotatedCell          // a plainCell among a forum's annotations: "a(2)46*"
	entryCell              // "+5" or "u5"
	marksCell              // "(5)": pencil marks, however few
)

// A cell is one square as it was written.
type cell struct {
	text   string
	digits grid.Digits
	notes  grid.Digits // in a document: a list of digits, alone or beside the value
	kind   cellKind
}

func (c cell) isInvalid() bool { return c.kind == invalidCell }
func (c cell) hasDigits() bool { return c.digits != 0 }
func (c cell) isBlank() bool   { return c.kind == blankCell || c.kind == symbolCell }

// isGroup reports whether c can only be a list of candidates.
func (c cell) isGroup() bool { return c.kind == marksCell || c.digits.Len() > 1 }

// parseSymbol is the fast path of parseCell. It takes one byte, and accepts a digit, "0" and ".".
func parseSymbol(symbol string) (c cell, ok bool) {
	if isDigit(rune(symbol[0])) {
		return cell{text: symbol, digits: grid.Digit(symbol[0] - '0').Set(), kind: plainCell}, true
	}
	return cell{text: symbol, kind: blankCell}, symbol[0] == '0' || symbol[0] == '.'
}

func parseCell(text string) cell {
	if len(text) == 3 && text[0] == '"' && text[2] == '"' && text[1] != ' ' {
		text = text[1:2]
	}
	if digits := parseDistinctDigits(text); digits != 0 {
		return cell{text: text, digits: digits, kind: plainCell}
	}
	if text == "" || len(text) == 1 && strings.IndexByte(blankSymbols, text[0]) >= 0 {
		return cell{text: text, kind: blankCell}
	}
	bare := trimFraction(strings.Trim(text, `"' []{}()`))
	switch {
	case isBlankWord(bare) || len(bare) == 1 && strings.Contains(blankSymbols, bare):
		return cell{text: bare, kind: blankCell}
	case utf8.RuneCountInString(bare) == 1 && !hasDigit(bare):
		return cell{text: bare, kind: symbolCell}
	case len(bare) == 2 && (bare[0] == '+' || bare[0] == 'u'):
		return parseDigits(text, bare[1:], entryCell)
	case text == "("+bare+")":
		return parseDigits(text, bare, marksCell)
	case len(bare) == 5 && strings.HasPrefix(bare, "**") && strings.HasSuffix(bare, "**"): // Markdown's bold
		bare = bare[2:3]
	}
	return parseDigits(text, bare, plainCell)
}

// parseDistinctDigits returns the digits of text if it is one to eight distinct digits, or else none.
func parseDistinctDigits(text string) (digits grid.Digits) {
	for index := range len(text) {
		digit := grid.Digit(text[index] - '0')
		if index == 8 || !isDigit(rune(text[index])) || digits.Has(digit) {
			return 0
		}
		digits |= digit.Set()
	}
	return digits
}

// trimFraction returns the integer that a float such as "3.", "3.0" or "3.00e+00" equals, or else text.
func trimFraction(text string) string {
	whole, fraction, _ := strings.Cut(strings.TrimSuffix(strings.TrimSuffix(text, "e+00"), "E+00"), ".")
	if strings.Trim(fraction, "0") == "" && (whole == "-1" || len(whole) == 1 && '0' <= whole[0] && whole[0] <= '9') {
		return whole
	}
	return text
}

// parseDigits reads the distinct digits of bare, which is text without its quotes and brackets.
func parseDigits(text, bare string, kind cellKind) cell {
	const maxAnnotations = 4
	c := cell{text: text, kind: kind}
	isPositional := len(bare) == 9 // a Sukaku writes "1.3.5.78."
	for i, r := range bare {
		isPositional = isPositional && (r == '1'+rune(i) || strings.ContainsRune(blankSymbols, r))
	}
	for _, r := range bare {
		switch {
		case isDigit(r) && !c.digits.Has(grid.Digit(r-'0')):
			c.digits |= grid.Digit(r - '0').Set()
		case isPositional:
		case isDigit(r) || strings.ContainsRune("0._ ", r):
			return cell{text: bare}
		default:
			c.kind = annotatedCell
		}
	}
	if c.digits == 0 || !isPositional && (c.digits == grid.AllDigits || c.kind == annotatedCell && countCells(bare) > c.digits.Len()+maxAnnotations) {
		return cell{text: bare}
	}
	return c
}

func isNullWord(text string) bool {
	return len(text) > 1 && slices.Contains([]string{"-1", "null", "NULL", "None", "nil", "undefined", "nan", "NaN", "NA"}, text)
}

func isBlankWord(text string) bool {
	return len(text) != 1 && (isNullWord(text) || slices.Contains([]string{"", "--", "__", "blank", "empty", "空格", "空白"}, text))
}

// assembleCells makes a puzzle of cells in row order. Candidates and blanks do not
// mix: a grid with both has lost either a space or the digits of its filled cells.
func assembleCells(cells []cell) (r record) {
	switch len(cells) {
	case grid.Size:
	case 9 * grid.Size:
		cells = groupSukakuCells(cells)
	case 4 * 4, 6 * 6: // the start of a 9×9 puzzle almost never has a unique solution as a small one
		if r = assembleSmallGrid(cells); r.isUnique() {
			return r
		}
		fallthrough
	default:
		return newRefusal(newCountError(len(cells)))
	}
	groupCount, blankCount := countFunc(cells, cell.isGroup), countFunc(cells, cell.isBlank)
	if last := cells[grid.Size-1]; last.text == "." && blankCount > 9 && !slices.Contains(cells[:grid.Size-1], last) {
		return newRefusal(newCountError(grid.Size - 1)) // the only dot is a full stop
	}
	if groupCount > 0 {
		r.candidates = new(grid.Candidates)
		for i, c := range cells {
			r.candidates[i] = c.digits
		}
	}
	isCandidateGrid := groupCount > 0 && groupCount >= blankCount
	cells = shiftZeroBasedDigits(cells)
	for i, c := range cells {
		switch {
		case isCandidateGrid && c.digits == 0:
			return record{err: newCellError(BadGroup, i, c.text), candidates: r.candidates}
		case !isCandidateGrid && !isDigitOrBlank(c, cells, blankCount):
			return record{err: newCellError(BadCell, i, c.text), candidates: r.candidates}
		case c.kind == entryCell:
			r.Entries[i] = c.digits.First()
		case c.kind == plainCell:
			r.Givens[i] = c.digits.First()
		}
	}
	if isCandidateGrid {
		r.Puzzle = interpretCandidates(cells, r.candidates, r.Entries)
	}
	return r
}

// isDigitOrBlank takes an unknown symbol for a blank only if most blanks among cells are written so.
func isDigitOrBlank(c cell, cells []cell, blankCount int) bool {
	if c.kind == symbolCell {
		return 2*countFunc(cells, func(other cell) bool { return other == c }) > max(blankCount, 2)
	}
	return c.kind != invalidCell && c.kind != annotatedCell && !c.isGroup()
}

// shiftZeroBasedDigits renumbers a grid whose digits are 0 to 8. Its blanks are
// null, and it has a 0, at most one for each row, and no 9.
func shiftZeroBasedDigits(cells []cell) []cell {
	isZero := func(c cell) bool { return c.text == "0" }
	contradicts := func(c cell) bool {
		return c.digits.Has(9) || c.isGroup() || c.kind != plainCell && !isZero(c) && !isNullWord(c.text)
	}
	if slices.ContainsFunc(cells, contradicts) {
		return cells
	}
	if zeroCount := countFunc(cells, isZero); zeroCount == 0 || zeroCount > 9 || countFunc(cells, cell.isBlank) == zeroCount {
		return cells
	}
	shifted := slices.Clone(cells)
	for i, c := range cells {
		shifted[i].digits <<= 1
		if isZero(c) {
			shifted[i] = parseCell("1")
		}
	}
	return shifted
}

// assembleSmallGrid makes a 4×4 or 6×6 puzzle. The boxes of the latter are
// 2 rows by 3 columns, unless only upright boxes give a unique solution.
func assembleSmallGrid(cells []cell) record {
	size := newCountError(len(cells)).Count
	r := record{Rules: grid.MustRules(size, nil)}
	blankCount := countFunc(cells, cell.isBlank)
	uprightBoxes := make([]grid.Cells, size)
	for i, c := range cells {
		if !isDigitOrBlank(c, cells, blankCount) || c.kind == entryCell || c.digits&^r.Rules.Digits() != 0 {
			return newRefusal(&Error{Cause: OtherSize, Count: size})
		}
		row, column := i/size, i%size
		if c.hasDigits() {
			r.Givens[grid.CellAt(row, column)] = c.digits.First()
		}
		box := row/(size/2)*(size/2) + column/2
		uprightBoxes[box] = uprightBoxes[box].With(grid.CellAt(row, column))
	}
	if size == 6 && countSolutions(r.Start()) == 0 {
		upright := record{Givens: r.Givens, Rules: grid.MustRules(size, uprightBoxes)}
		if upright.isUnique() {
			return upright
		}
	}
	return r
}
