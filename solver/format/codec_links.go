package format

import (
	"errors"
	"slices"
	"strings"

	"shudu/solver/format/variant"
	"shudu/solver/grid"
)

// decodeShuduLink reads the keys that LinkKeys writes.
func decodeShuduLink(l link) (record, bool) {
	_, fragment, _ := strings.Cut(l.text, "#")
	if !containsAny(l.text, "p=", "r=") {
		return record{}, false
	}
	keys := ParseKeys(l.text)
	if !keys.hasRules() && !ParseKeys(fragment).HasPuzzle() && !isRun(keys["p"]) { // forums number their posts with p in the query
		return record{}, false
	}
	puzzle, err := keys.Puzzle()
	if err == nil && keys.HasMissingRules() {
		omissions := []variant.Omission{{Kind: variant.Drawing, Name: MissingRulesKey + "=1"}}
		return newVariantRecord(variant.Puzzle{}, &variant.Error{Cause: variant.Unsupported, Format: "Shudu", Omissions: omissions, Partial: new(toVariant(puzzle))})
	}
	refusal, _ := errors.AsType[*Error](err)
	return record{Puzzle: puzzle, err: refusal, isExact: puzzle.Rules != nil}, true
}

// decodeCellsLink reads 81 cells in the path, query or fragment of any site's link.
func decodeCellsLink(l link) (record, bool) {
	records := make([]record, 0, 1)
	for value := range strings.FieldsFuncSeq(l.text, func(r rune) bool { return endsValue(r) && r != '+' }) {
		if len(value) > grid.Size && countCells(value) == len(value) && len(value) < 2*grid.Size {
			value = value[:grid.Size] + strings.TrimRight(value[grid.Size:], keyTail) // the punctuation of a sentence
		}
		if len(value) >= minRunLength && isRun(value) {
			records = append(records, parseRun(value))
		}
	}
	if len(records) == 0 || !containsAny(l.text, "/", "=") {
		return record{}, false
	}
	index := slices.IndexFunc(records, func(r record) bool { return !r.isFull() }) // the link may hold the solution too
	return records[max(index, 0)], true
}

// decodeExchangeLink reads the parameter s of Sudoku Exchange.
func decodeExchangeLink(l link) (record, bool) {
	value, ok := ParseKeys(l.text)["s"]
	if !ok || !strings.Contains(l.text, "sudokuexchange") {
		return record{}, false
	}
	r, rest := decodeRunLengths(value)
	if rest != "" {
		return newDamagedLink("s"), true
	}
	return r, true
}

// decodeRunLengths reads the encoding of Sudoku Exchange and SudokuPad, and returns the text after
// the cells. The character with index n is the digit n mod 10, followed by n div 10 blanks.
func decodeRunLengths(text string) (r record, rest string) {
	const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
	index := 0
	for ; index < grid.Size && text != ""; text = text[1:] {
		n := strings.IndexByte(alphabet, text[0])
		if n < 0 {
			return newRefusal(newCellError(BadCell, index, text[:1])), ""
		}
		r.Givens[index] = grid.Digit(n % 10)
		index += 1 + n/10
	}
	if index != grid.Size {
		return newRefusal(newCountError(index)), ""
	}
	return r, text
}
