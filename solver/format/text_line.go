package format

import (
	"slices"
	"strings"

	"shudu/solver/grid"
)

// maxTypoClashCount is the count of cells that one wrong digit usually makes clash.
const maxTypoClashCount = 3

// roundedNumber matches a number of about 81 digits as a spreadsheet displays it.
var roundedNumber = compileLazily(`\b\d[.,]\d+[eE]\+[678]\d\b`)

// readLine returns the puzzles that one line holds by itself, or nil if it is at most a row.
func readLine(text string, lineNumber int) (records []record) {
	if !strings.ContainsAny(text, "0123456789.,;\t") || isPlainRow(text) {
		return nil
	}
	if r, ok := readLineByProof(text); ok {
		return []record{r}
	}
	if countCells(text)+strings.Count(text, ",") >= minFragmentLength && !isRow(splitWords(text)) || strings.Count(text, "\t")+strings.Count(text, ";") >= minRunLength {
		segments := splitSegments(text)
		for _, s := range segments {
			for _, r := range readSegment(s.text, len(segments) > 1, lineNumber) {
				r.role = parseRole(s.previousWord)
				records = append(records, r)
			}
		}
	}
	if slices.ContainsFunc(records, record.isOpen) {
		records = slices.DeleteFunc(records, record.isHash)
	} else if strings.Contains(text, "+") && roundedNumber().MatchString(text) {
		return []record{newRefusal(&Error{Cause: Rounded})}
	}
	if len(records) == 1 && records[0].run != "" {
		before, after, _ := strings.Cut(text, records[0].run)
		records[0].Title = formatTitle(strings.TrimRight(before, " \t") + after)
	}
	return pairSiblings(records)
}

// readLineByProof tries the layouts that only a unique solution distinguishes from
// other text: 81 characters with spaces for blanks, and a 4×4 or 6×6 puzzle.
func readLineByProof(text string) (r record, ok bool) {
	var cells []cell
	switch last := text[strings.LastIndexAny(text, " \t:")+1:]; {
	case len(text) == grid.Size && strings.Trim(text, " 123456789") == "" && strings.Contains(text, "  ") && !isRow(splitWords(text)):
		cells = appendSymbols(nil, strings.ReplaceAll(text, " ", "."))
	case len(last) == 4*4:
		cells = splitSymbols(last)
	case (countCells(text) == 4*4 || countCells(text) == 6*6) && hasEqualGroups(text):
		cells = splitSymbols(text)
	default:
		return r, false
	}
	r = assembleCells(cells)
	return r, r.isUnique()
}

// hasEqualGroups reports whether the separators of text divide it into groups of one length.
func hasEqualGroups(text string) bool {
	groups := strings.FieldsFunc(text, isSeparator)
	return !slices.ContainsFunc(groups, func(group string) bool { return countCells(group) != countCells(groups[0]) }) && len(groups) != 9
}

// readSegment returns the runs in a segment, or else the cells that are spread over it.
func readSegment(text string, isInSentence bool, lineNumber int) (runs []record) {
	longestRun := 0
	for t := range tokenize(text) {
		if t.kind != cellsToken || !isRun(t.text) {
			continue
		}
		var r record
		if !parsePlainGrid([]byte(t.text), &r.Givens) {
			r = readCells(splitSymbols(trimToCellCount(trimToCellCount(t.text, grid.Size), 9*grid.Size)), isInSentence)
		}
		if r.err == nil && isSukakuRow(&r.Givens) && !isInSentence {
			return nil
		}
		r.run, r.form, longestRun = t.text, lineForm, max(longestRun, countCells(t.text))
		runs = append(runs, r)
	}
	if longestRun >= grid.Size || slices.ContainsFunc(runs, record.isOpen) {
		return runs
	}
	// Groups of cells with nothing around them may be the first row of grids side by side.
	spread := readSpreadCells(text, isInSentence, lineNumber)
	if len(spread) > 0 && (spread[0].isUnique() || runs == nil && (isInSentence || strings.ContainsAny(text, "]}/"))) {
		return spread
	}
	if !isInSentence && longestRun < minRunLength {
		return nil
	}
	return runs
}

func readCells(cells []cell, isInSentence bool) record {
	return chooseReading(append(proposeWithoutPunctuation(cells, isInSentence), reading{record: assembleCells(cells)}))
}

var inlineBorder = compileLazily(`[-+*.:'|=]*(--[-+]|===|\+\+)[-+*.:'|=]*`)

// hasInlineBorder reports whether inlineBorder matches text.
func hasInlineBorder(text string) bool { return containsAny(text, "---", "--+", "===", "++") }

// readSpreadCells reads a grid on one line, with or without terminators after its rows.
// It returns nil if the cells are too few to be a puzzle.
func readSpreadCells(text string, isInSentence bool, lineNumber int) []record {
	if len(text) < minRunLength {
		return nil
	}
	rows := make([]row, 0, 9)
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ']' || r == '}' || r == ')' || r == '/' || r == ';' }) {
		part = strings.TrimLeft(part, " ,")
		cells := splitCells(part)
		if !isRow(cells) {
			part = trimToCellCount(part, 9)
			cells = splitCells(part)
		}
		if len(cells) > 0 && (countCells(part) > 0 || len(cells) > 3) {
			rows = append(rows, row{kind: certainRow, text: part, cells: cells, line: lineNumber})
		}
	}
	isPlain := func(r row) bool { return isRow(r.cells) || !hasLetter(r.text) }
	if len(rows) > 3 && findMedianWidth(rows) > 3 && hasDigit(text) && 2*countFunc(rows, isPlain) > len(rows) {
		if withoutBorders := filter(rows, func(r row) bool { return hasDigit(r.text) || !hasInlineBorder(r.text) }); len(withoutBorders) == 9 {
			rows = withoutBorders
		}
		records := readRows(rows)
		if len(records) > 1 && mayHaveBorder(text) {
			return []record{newRefusal(&Error{Cause: Displaced})}
		}
		for i, r := range records {
			if r.form = 0; len(rows) != r.Rules.Size() || len(records) > 1 {
				r = requireUnique(r)
			}
			records[i] = r
		}
		return records
	}
	if containsAny(text, "---", "===", "++") { // a bordered grid that has lost its line breaks
		if r := assembleCells(splitCells(trimToCellCount(inlineBorder().ReplaceAllLiteralString(text, " "), grid.Size))); r.isUnique() {
			return []record{r}
		}
	}
	cells, counts := splitCells(trimToCellCount(text, grid.Size)), countSymbols(text)
	groups := strings.FieldsFunc(text, isSeparator)
	hasRating := 1 < len(groups) && len(groups) < 9 && len(cells) == counts.cells && slices.ContainsFunc(groups, func(group string) bool { return len(group) < 5 })
	if len(cells) < minRunLength || hasRating || len(cells) != grid.Size && (counts.unknown*10 > counts.cells || counts.digits == 0) {
		return nil
	}
	return []record{confirmSpreadCells(readCells(cells, isInSentence), text)}
}

// confirmSpreadCells refuses r if labels, a heading or a border in text may have made up its count of cells.
func confirmSpreadCells(r record, text string) record {
	if r.Givens.Clashes().Len() > 2*maxTypoClashCount || strings.HasPrefix(r.Givens.String(), "123456789") || mayHaveBorder(text) {
		return requireUnique(r)
	}
	return r
}

// mayHaveBorder reports whether text has dashes that may be a border, although they may pass for blanks.
func mayHaveBorder(text string) bool {
	return strings.Contains(text, "---") && (countSymbols(text).blank != '-' || strings.ContainsAny(text, "!|+="))
}

// readWithNextLines returns the records that a faulty line forms with the lines after it, and
// the count of those lines, or nil. The line may be wrapped, or the first row of nine grids.
func readWithNextLines(own record, text string, input *source) (records []record, lineCount int) {
	clashCount := own.Givens.Clashes().Len()
	switch {
	case own.err != nil && own.err.Cause == CellCount && own.err.Count < grid.Size:
		next, _ := input.peekLineAt(1)
		next = stripMarkup(normalizeText(next))
		if records = readLine(text+next, 0); len(records) == 1 && records[0].isUnique() && !slices.ContainsFunc(readLine(next, 0), record.isOpen) {
			return records, 1
		}
	case own.run != strings.TrimSpace(text):
	case clashCount > maxTypoClashCount || len(input.getUnconsumed()) >= 9*len(text) && !own.isUnique(): // only clashes justify waiting for input
		rows := make([]row, 9)
		for i := range rows {
			line, _ := input.peekLineAt(i)
			rows[i].cells = splitSymbols(normalizeText(line))
		}
		if records = readSideBySide(rows); records != nil && (clashCount > maxTypoClashCount || 2*countFunc(records, record.isUnique) > len(records)) {
			return records, 8
		}
	}
	return nil, 0
}
