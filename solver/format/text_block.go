package format

import (
	"slices"
	"strings"

	"shudu/solver/grid"
)

// readBlock divides rows into grids. Text shows where most grids start. Where
// nothing does, the row count or a grid's unique solution must show it.
func readBlock(rows []row) (records []record) {
	// A remark between two rows does not end a grid that has a unique solution without it.
	isRemark := func(r row) bool { return r.isText() || r.kind == fragmentRow }
	if 9 < len(rows) && len(rows) < 2*9 && slices.ContainsFunc(rows[1:len(rows)-1], isRemark) {
		if records := readRows(removeBorders(slices.DeleteFunc(slices.Clone(rows), isRemark))); len(records) == 1 && records[0].isUnique() {
			return records
		}
	}
	if !slices.ContainsFunc(rows, row.isText) {
		return readRows(removeBorders(rows))
	}
	start := 0
	for i, r := range rows {
		if r.isText() {
			records = append(append(records, readBlock(rows[start:i])...), record{text: r.source, Line: r.line})
			start = i + 1
		}
	}
	return append(records, readBlock(rows[start:])...)
}

// removeBorders drops the rows without digits whose symbol is not the blank:
// "---------" is a row only among rows that have dashes for blanks.
func removeBorders(rows []row) []row {
	if !slices.ContainsFunc(rows, row.isEmpty) {
		return rows
	}
	kept := make([]row, 0, len(rows))
	for i, r := range rows {
		isSimilar := func(other row) bool {
			if len(r.cells) >= 18 {
				return len(other.cells) == len(r.cells) && hasDigit(other.text)
			}
			return other.getBlank() == r.getBlank() && hasDigit(other.text) && countFunc(other.cells, cell.hasDigits) < 9
		}
		if !r.isEmpty() || r.getBlank() == "" && findDelimiter(r.text) != '|' || slices.ContainsFunc(rows[max(0, i-8):min(len(rows), i+9)], isSimilar) {
			kept = append(kept, r)
		}
	}
	return kept
}

// readRows reads adjacent rows by the layout that their width suggests.
func readRows(rows []row) (records []record) {
	if len(rows) == 0 {
		return nil
	}
	if len(rows) == 9 && !slices.ContainsFunc(rows, func(r row) bool { return !r.isCertain() || len(r.cells) != 9 }) {
		return []record{readHeadedGrid(rows)} // a shortcut for the commonest block
	}
	width := findMedianWidth(rows)
	hasMedianWidth := func(r row) bool { return len(r.cells) == width }
	regularCount := countFunc(rows, hasMedianWidth)
	isRegular := regularCount >= len(rows)-1
	hasMargins := width > 9 && width != grid.Size && slices.ContainsFunc(rows[0].cells, func(c cell) bool { return c.text == "" })
	var cells []cell
	if width != 9 || len(rows) == grid.Size {
		cells = concatenateCells(rows)
	}
	switch {
	case isOtherSize(width) && regularCount%width == 0 && isRegular && !hasMargins:
		return readOtherSize(filter(rows, hasMedianWidth))
	case len(rows) > 1 && len(rows) != 9 && len(cells) == grid.Size && isRegular && len(rows[0].cells) >= width, width == 1 && len(rows) > 13:
		r := placeAtRows(assembleCells(cells), rows)
		if isUnique := r.isUnique(); !isUnique && 8 <= width && width <= 11 { // these are rows with labels, not wrapped lines
			r = newRowCountRefusal(rows)
		} else if !isUnique {
			r.Caution = Wrapped
		}
		return []record{r}
	case len(cells) == 9*grid.Size && assembleCells(cells).err == nil:
		return []record{placeAtRows(assembleCells(cells), rows)}
	case width >= 18 && !hasMargins:
		return readWideRows(rows)
	case width > 1 && countFunc(rows, func(r row) bool { return r.kind == fragmentRow && r.toText().err != nil }) > max(5, len(rows)/2):
		return readStack(rows) // too many fragments to be titles
	}
	start := 0
	for i, r := range rows {
		if r.kind == fragmentRow && (i-start)%9 == 0 { // between grids, a fragment is a title
			records = append(append(records, readStack(rows[start:i])...), r.toText())
			start = i + 1
		}
	}
	return append(records, readStack(rows[start:])...)
}

func concatenateCells(rows []row) []cell {
	cells := make([]cell, 0, grid.Size)
	for _, r := range rows {
		cells = append(cells, r.cells...)
	}
	return cells
}

// placeAtRows gives r the position and form of the rows that it was read from.
func placeAtRows(r record, rows []row) record {
	r.Line, r.form = rows[0].line, gridForm
	return r
}

// readOtherSize reads square grids that are not 9×9.
func readOtherSize(rows []row) (records []record) {
	size := len(rows[0].cells)
	if size > 6 {
		return []record{newRefusal(&Error{Cause: OtherSize, Count: size, Line: rows[0].line})}
	}
	for square := range slices.Chunk(rows, size) {
		records = append(records, placeAtRows(assembleSmallGrid(concatenateCells(square)), square))
	}
	return records
}

// readWideRows reads long lines as a puzzle each, unless they are the rows of something larger.
func readWideRows(rows []row) (records []record) {
	if grids := readSideBySide(rows); grids != nil {
		return grids
	}
	for _, line := range rows {
		r := assembleCells(line.cells)
		if r.err == nil && isSukakuRow(&r.Givens) && r.Givens.Filled().Len() > 9 {
			return []record{newRowCountRefusal(rows)}
		}
		r.Line = line.line
		records = append(records, confirmSpreadCells(r, line.text))
	}
	if len(rows) > 6 && 2*countFunc(records, record.isInvalid) > len(rows) {
		return []record{newRefusal(&Error{Cause: SideBySide, Line: rows[0].line})}
	}
	return records
}

// readSideBySide reads nine rows as grids that stand side by side. It returns nil unless
// most of the grids are free of clashes, which is improbable if each row is a puzzle.
func readSideBySide(rows []row) (records []record) {
	width := len(rows[0].cells)
	if len(rows) != 9 || width%9 != 0 || slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != width }) {
		return nil
	}
	for left := 0; left < width; left += 9 {
		var cells []cell
		for _, r := range rows {
			cells = append(cells, r.cells[left:left+9]...)
		}
		records = append(records, placeAtRows(assembleCells(cells), rows))
	}
	if 2*countFunc(records, record.isInvalid) > len(records) {
		return nil
	}
	return pairSiblings(records)
}

// readStack reads grids that nothing separates. If a row was lost or doubled, the grids with a
// unique solution resynchronize it, and the rows between them are read only if they form whole grids.
func readStack(rows []row) (records []record) {
	if whole := readWholeGrids(rows); len(rows) <= 10 || !slices.ContainsFunc(whole, record.isInvalid) {
		return whole
	}
	isUnique := make([]bool, len(rows)-8) // for the grid that starts at each row
	for i := range isUnique {
		r := readGrid(rows[i : i+9])
		isUnique[i] = !r.isInvalid() && r.isUnique()
	}
	readRemainder := func(rows []row) []record {
		if countFunc(rows, row.isEmpty) == len(rows) {
			return nil
		}
		return readWholeGrids(rows)
	}
	start := 0
	for i := range isUnique {
		// Eight rows of one grid and a row of the next may be unique by chance.
		// The next grid then overlaps them, and neither can be trusted.
		isIsolated := countFunc(isUnique[max(0, i-8):min(len(isUnique), i+9)], func(is bool) bool { return is }) == 1
		isAligned := (i%9 == 0 || i%9 == len(rows)%9) && (i == 0 || i >= 9 && isUnique[i-9]) && (i+9 == len(rows) || i+9 < len(isUnique) && isUnique[i+9])
		if i >= start && isUnique[i] && (isIsolated || isAligned) {
			records = append(append(records, readRemainder(rows[start:i])...), readGrid(rows[i:i+9]))
			start = i + 9
		}
	}
	return append(records, readRemainder(rows[start:])...)
}

// readWholeGrids reads one grid with spare rows, such as headings and margins, or several grids without any.
func readWholeGrids(rows []row) (records []record) {
	countDigitRows := func(rows []row) int { return countFunc(rows, func(r row) bool { return hasDigit(r.text) }) }
	isSpare := func(rows []row) bool { return !slices.ContainsFunc(rows, row.isCertain) && countDigitRows(rows) <= 1 }
	var readings []reading
	for _, selection := range listSelections(len(rows), func(i int) bool { return rows[i].isCertain() }) {
		selected := make([]row, 9)
		for i, index := range selection {
			selected[i] = rows[index]
		}
		if first, last := selection[0], selection[8]; isSpare(rows[:first]) && isSpare(rows[last+1:]) && countDigitRows(rows[first:last+1]) == countDigitRows(selected) {
			readings = append(readings, reading{record: readHeadedGrid(selected)})
		}
	}
	switch {
	case len(readings) > 0:
		r := chooseReading(readings)
		// A doubled row displaces a true one, if that is empty or among words.
		if len(rows) > 9+countFunc(rows, func(r row) bool { return isHeading(r.text) || r.kind == fragmentRow }) && !r.isUnique() {
			r.Caution = Margins
		}
		return []record{r}
	case len(rows)%9 == 0 && !slices.ContainsFunc(slices.Collect(slices.Chunk(rows, 9)), isSpare):
		for nine := range slices.Chunk(rows, 9) {
			records = append(records, readHeadedGrid(nine))
		}
	case isSpare(rows):
		for _, r := range filter(rows, func(r row) bool { return hasDigit(r.text) }) {
			records = append(records, r.toText())
		}
	case len(rows) == 1:
		return []record{newRefusal(&Error{Cause: CellCount, Count: len(rows[0].cells), Line: rows[0].line})}
	default:
		return []record{newRowCountRefusal(rows)}
	}
	return records
}

// readHeadedGrid reads nine rows, of which the first or last may only number the columns.
func readHeadedGrid(rows []row) record {
	r := readGrid(rows)
	hasHeading := isHeading(rows[0].text) && (rows[0].border == 0 || rows[1].border != 0) || isHeading(rows[8].text) && r.frame == 0
	if hasHeading && !r.isUnique() {
		if r.err != nil || countSolutions(r.Start()) == 0 {
			return newRowCountRefusal(rows)
		}
		r.Caution = Heading
	}
	hasLabels := true // the first column may only number the rows
	for i := range 9 {
		hasLabels = hasLabels && int(r.Givens[9*i]) == int(r.Givens[0])+i
	}
	if hasLabels || slices.ContainsFunc(rows, func(r row) bool {
		return !hasDigit(r.text) && strings.Contains(r.text, "---") && strings.ContainsAny(r.text, "!|")
	}) {
		return requireUnique(r)
	}
	return r
}

func newRowCountRefusal(rows []row) record {
	rowCount := len(rows) - countFunc([]row{rows[0], rows[len(rows)-1]}, func(r row) bool { return isHeading(r.text) })
	if rowCount == 9 {
		rowCount = len(rows)
	}
	return newRefusal(&Error{Cause: RowCount, Count: rowCount, Line: rows[0].line})
}
