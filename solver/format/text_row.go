package format

import (
	"slices"
	"strings"
	"unicode/utf8"

	"shudu/solver/grid"
)

// A rowKind says how certain it is, from one line alone, that the line is a row of a grid.
type rowKind uint8

const (
	textRow     rowKind = iota
	borderRow           // a border, or an empty line
	fragmentRow         // text, or a damaged row if it is inside a grid
	optionalRow         // nine cells that may be a heading, a margin, or a number among words
	certainRow
)

// A row is a line that waits for the rest of its grid.
type row struct {
	kind    rowKind
	source  string
	text    string // source without markup and surrounding words
	cells   []cell // an estimate; the grid's layout splits text again
	isPlain bool   // cells is the only possible split
	line    int
	border  byte // the first symbol of a border directly above it
}

// minRowLength is the byte count of the shortest row: the delimiters of nine empty fields.
const minRowLength = 8

func classifyRow(text string) row {
	if isPlainRow(text) && !isHeading(text) {
		return row{kind: certainRow, text: text, cells: splitPlainRow(text), isPlain: true}
	}
	if text == "" || isPlainBorder(text) {
		return row{kind: borderRow}
	}
	r := row{text: text, cells: splitCells(text)}
	if !r.hasNineCells() {
		if shortened := cutSideText(text); shortened != text {
			return classifyRow(shortened)
		}
		if segments := splitSegments(text); len(segments) > 1 {
			return r.findRowAmongWords(segments)
		}
		if inner := trimToCellCount(text, 9); inner != text && isRow(splitCells(inner)) {
			r.text, r.cells = inner, splitCells(inner)
		} else if cells := splitDashed(text); isRow(cells) {
			r.cells = cells
		}
	}
	r.kind = r.estimateKind(countSymbols(text))
	return r
}

func isPlainBorder(text string) bool {
	return strings.Contains(text, "+") && strings.Trim(text, " +-|") == ""
}

// hasNineCells allows for one invalid cell.
func (r row) hasNineCells() bool {
	return isRow(r.cells) || len(r.cells) == 9 && countFunc(r.cells, cell.isInvalid) == 1 && slices.ContainsFunc(r.cells, cell.hasDigits)
}

func (r row) estimateKind(counts symbolCounts) rowKind {
	width, isEmpty := len(r.cells), counts.digits == 0
	isSpaced := r.hasSpaceBlanks() && (len(r.text) >= 9 || strings.Count(r.text, "|") == 4)
	hasUsualBlank := counts.blank == '0' || counts.blank == '.'
	isDate := counts.digits > 2 && len(r.text) < 24 && (width != 9 || strings.ContainsAny(r.text, "-./:")) && datePattern().MatchString(r.text)
	switch {
	case isSpaced && !isEmpty && (strings.Contains(r.text, "|") || width > 1):
		return certainRow
	case isSpaced, isHeading(r.text), isDate && r.hasNineCells(),
		isEmpty && hasUsualBlank && counts.unknown == 0 && width%9 == 0 && 9 < width && width < grid.Size: // of grids side by side
		return optionalRow
	case isEmpty && (width == 0 || strings.Contains(r.text, "+") && !r.hasNineCells() || strings.Contains(r.text, "+-") ||
		!r.hasNineCells() && counts.cells > 0 && width != grid.Size && (width > 12 || width > 1 && counts.unknown > 1)):
		return borderRow
	case isEmpty && width >= 6 && !hasUsualBlank:
		return optionalRow
	case r.hasNineCells(), !isDate && (width == 10 && isRow(r.cells[1:]) || width >= 6 && counts.unknown <= 1+counts.cells/20):
		return certainRow
	}
	return fragmentRow
}

// findRowAmongWords returns the last nine cells that stand between words.
func (r row) findRowAmongWords(segments []segment) row {
	for _, s := range slices.Backward(segments) {
		if len(s.text) < minRowLength {
			continue
		}
		text := trimToCellCount(s.text, 9)
		if cells := splitCells(text); isRow(cells) && countCells(text) >= 9 || len(cells) == 10 && cells[9].text == "." && isRow(cells[:9]) {
			return row{kind: optionalRow, text: text, cells: cells}
		}
	}
	if last := segments[len(segments)-1].text; containsAny(last, "[[", "{{") && isOtherSize(len(splitCells(last))) { // the first row of an array
		return row{kind: fragmentRow, text: last, cells: splitCells(last)}
	}
	if counts := countSymbols(r.text); counts.digits > 0 && (len(r.text) >= minRowLength && len(splitFields(r.text)) >= 9 || counts.cells >= 9 && counts.unknown*3 <= counts.cells) {
		r.kind = fragmentRow
	}
	return r
}

func (r row) isCertain() bool { return r.kind == certainRow }
func (r row) isText() bool    { return r.kind == textRow }

// isEmpty reports whether r has no digit, and may be a margin or a border.
func (r row) isEmpty() bool { return r.kind == optionalRow && !hasDigit(r.text) }

// hasSpaceBlanks reports whether spaces may stand for the blanks of r.
func (r row) hasSpaceBlanks() bool {
	return strings.Trim(r.text, " |123456789") == "" && countCells(r.text) < 9
}

func (r row) hasInvalidUTF8() bool { return !r.isText() && !utf8.ValidString(r.source) }

// getBlank returns the symbol that r uses for blanks.
func (r row) getBlank() string {
	if index := slices.IndexFunc(r.cells, cell.isBlank); index >= 0 {
		return r.cells[index].text
	}
	return " "
}

// toText returns r as a line of text, with a fault if it has only cells.
func (r row) toText() record {
	text := record{text: r.source, Line: r.line}
	if counts := countSymbols(r.source); counts.digits > 0 && counts.unknown == 0 && !hasWord(r.source) {
		text.err = &Error{Cause: CellCount, Count: counts.cells}
	}
	return text
}

// isHeading reports whether text only numbers the columns, from 1 or from 0.
func isHeading(text string) bool {
	expected := "123456789"
	if strings.Contains(text, "0") {
		expected = "012345678"
	}
	for _, r := range text {
		if expected != "" && r == rune(expected[0]) {
			expected = expected[1:]
		} else if !isSeparator(r) && !strings.ContainsRune("cCV列第", r) {
			return false
		}
	}
	return expected == ""
}

// findMedianWidth returns the median cell count of rows.
func findMedianWidth(rows []row) int {
	widths := make([]int, len(rows))
	for i, r := range rows {
		widths[i] = len(r.cells)
	}
	slices.Sort(widths)
	return widths[len(widths)/2]
}
