package format

import (
	"regexp"
	"slices"
	"strings"

	"shudu/solver/grid"
)

// A gridLayout proposes whole readings of nine rows. One layout applies to all
// of the rows, so a damaged row cannot pass by being split in another way.
type gridLayout func(rows []row) []reading

var (
	leftLabel  = compileLazily(`^[ |"\[(]*([0-9A-Ka-k])(?:"?[,;\t]|\. |[):\]]|\b)`)
	rightLabel = compileLazily(`[ ,;\t]*\b([0-9A-Ka-k])[ |]*$`)
)

// readGrid reads nine rows.
func readGrid(rows []row) record {
	r := placeAtRows(chooseLayout(rows), rows)
	if r.err != nil && r.err.Row > 0 {
		r.err.Line = rows[r.err.Row-1].line
	}
	if strings.Contains(rows[0].text, "|") {
		r.frame = max(rows[0].border, '!')
	}
	return r
}

// chooseLayout reads nine rows by the first layout that has an acceptable reading.
func chooseLayout(rows []row) record {
	readings := proposeSplits(rows)
	for _, layout := range [...]gridLayout{proposeWithoutLeftLabels, proposeWithoutRightLabels, proposeSheetColumns, proposeAlignedColumns} {
		if slices.ContainsFunc(readings, reading.isAcceptable) {
			break
		}
		readings = append(readings, layout(rows)...)
	}
	return chooseReading(readings)
}

// proposeSplits splits every row by symbols, words, fields or dashes. A reading's fit is its count of valid cells in whole rows.
func proposeSplits(rows []row) (readings []reading) {
	if !slices.ContainsFunc(rows, func(r row) bool { return !r.isPlain }) {
		return []reading{{record: assembleCells(concatenateCells(rows))}}
	}
	cells := make([]cell, 0, grid.Size)
	for index, appendCells := range [...]func([]cell, string) []cell{appendWords, appendEachSymbol, appendFields, appendDashed} {
		cells = cells[:0]
		if index != 1 && len(appendCells(cells, rows[4].text)) != 9 && len(appendCells(cells, rows[0].text)) != 9 { // symbols always give a refusal to report
			continue
		}
		var proposal reading
		for i, r := range rows {
			start := len(cells)
			cells = appendCells(cells, r.text)
			if rowCells := cells[start:]; len(rowCells) == 9 {
				proposal.fit += 9 - countFunc(rowCells, cell.isInvalid)
			} else if proposal.err == nil {
				proposal.err = &Error{Cause: RowLength, Row: i + 1, Count: len(rowCells)}
			}
		}
		if proposal.err == nil {
			proposal.record = assembleCells(cells)
		} else if proposal.err.Row == 9 {
			readings = append(readings, proposeWithoutPunctuation(cells, rows[8].kind == optionalRow)...)
		}
		if readings = append(readings, proposal); proposal.err == nil {
			break
		}
	}
	return readings
}

// proposeWithoutLabels drops the numbers or letters that count the rows up or down, if most rows have one.
func proposeWithoutLabels(rows []row, label *regexp.Regexp) []reading {
	unlabelled, stepCounts, previous := slices.Clone(rows), map[int]int{}, 0
	for i, r := range rows {
		if match := label.FindStringSubmatch(r.text); match != nil {
			stepCounts[int(match[1][0])-previous]++
			previous = int(match[1][0])
			unlabelled[i] = row{text: label.ReplaceAllLiteralString(r.text, "")}
		}
	}
	if max(stepCounts[1], stepCounts[-1]) < 6 {
		return nil
	}
	return slices.Concat(proposeSplits(unlabelled), proposeSheetColumns(unlabelled), proposeAlignedColumns(unlabelled))
}

func proposeWithoutLeftLabels(rows []row) []reading  { return proposeWithoutLabels(rows, leftLabel()) }
func proposeWithoutRightLabels(rows []row) []reading { return proposeWithoutLabels(rows, rightLabel()) }

// proposeSheetColumns proposes each choice of nine columns of a spreadsheet that omits only empty ones.
func proposeSheetColumns(rows []row) (readings []reading) {
	table := make([][]cell, len(rows))
	for i, r := range rows {
		if table[i] = splitFields(r.text); len(table[i]) != len(table[0]) || len(table[i]) <= 9 {
			return nil
		}
	}
	isRequired := func(column int) bool {
		return slices.ContainsFunc(table, func(cells []cell) bool { return cells[column].text != "" })
	}
	for _, columns := range listSelections(len(table[0]), isRequired) {
		cells := make([]cell, grid.Size)
		for i := range cells {
			cells[i] = table[i/9][columns[i%9]]
		}
		readings = append(readings, reading{record: assembleCells(cells), fit: grid.Size})
	}
	return readings
}

// listSelections returns each choice of nine indexes below length that has every required
// index. The nine are adjacent, or in three groups with one index between the boxes.
func listSelections(length int, isRequired func(int) bool) (selections [][9]int) {
	var required []int
	for i := 0; i < length && len(required) <= 9; i++ {
		if isRequired(i) {
			required = append(required, i)
		}
	}
	first := append(required, 0)[0]
	for gap := range 2 {
		for start := max(0, first-8-2*gap); start <= min(first, length-9-2*gap); start++ {
			var selection [9]int
			for i := range selection {
				selection[i] = start + i + i/3*gap
			}
			if !slices.ContainsFunc(required, func(i int) bool { return !slices.Contains(selection[:], i) }) {
				selections = append(selections, selection)
			}
		}
	}
	return selections
}

// proposeAlignedColumns reads rows that have spaces for blanks. They must line
// up, with every digit in one of nine evenly spaced columns.
func proposeAlignedColumns(rows []row) []reading {
	if countFunc(rows, row.hasSpaceBlanks) < 5 {
		return nil
	}
	maskDigits := func(text string) string {
		return strings.TrimRight(strings.Map(func(r rune) rune { return max(r, '9') }, text), "9")
	}
	bars, length, indent, isPadded := maskDigits(rows[0].text), 0, MaxRecord, false
	for _, r := range rows {
		length = max(length, len(strings.TrimRight(r.text, " ")))
		indent = min(indent, len(r.text)-len(strings.TrimLeft(r.text, " ")))
		isPadded = isPadded || strings.HasSuffix(r.text, " ")
	}
	// Without bars, the columns fill the width. With bars, the middle box gives their spacing.
	start := 0
	if span := length - indent; span == 9 || span == 17 {
		start = indent
	}
	step := (length - start + 8) / 9
	boxWidth := 3 * step
	if boxes := strings.Split(bars, "|"); len(boxes) == 3 || len(boxes) == 5 {
		left, middle := strings.Join(boxes[:len(boxes)/2], "|"), boxes[len(boxes)/2]
		step, boxWidth = (len(middle)+1)/3, len(middle)+1
		start = len(left) + 1 + (len(middle)-2*step-1)/2 - boxWidth
	}
	var cells []cell
	for _, r := range rows {
		symbols := []byte(".........")
		for i := range symbols {
			if offset := start + i/3*boxWidth + i%3*step; 0 <= offset && offset < len(r.text) && isDigit(rune(r.text[offset])) {
				symbols[i] = r.text[offset]
			}
		}
		if maskDigits(r.text) != bars || isPadded && bars == "" && len(r.text) != len(rows[0].text) || countSymbols(string(symbols)).digits != countCells(r.text) {
			return []reading{{record: newRefusal(&Error{Cause: Unaligned}), fit: grid.Size}}
		}
		cells = appendSymbols(cells, string(symbols))
	}
	return []reading{{record: assembleCells(cells)}}
}

// The punctuation that may adjoin a puzzle and pass for cells: "No.5.", "so..." and a full stop.
var (
	leadingDots  = compileLazily(`^(\.?\d{1,4}\.|\.{3}|\.{6})$`)
	trailingDots = compileLazily(`^(\.{1,3}|\.{6})$`)
)

// proposeWithoutPunctuation drops dots before or after 81 cells. Outside a
// sentence, a single extra dot is as likely to be a doubled blank.
func proposeWithoutPunctuation(cells []cell, isInSentence bool) (readings []reading) {
	extraCount := len(cells) - grid.Size
	if extraCount < 1 || extraCount > 6 || extraCount == 1 && !isInSentence {
		return nil
	}
	if trailingDots().MatchString(joinCells(cells[grid.Size:])) {
		readings = append(readings, reading{record: assembleCells(cells[:grid.Size]), needsProof: true})
	}
	if leadingDots().MatchString(joinCells(cells[:extraCount])) {
		readings = append(readings, reading{record: assembleCells(cells[extraCount:]), needsProof: true})
	}
	return readings
}
