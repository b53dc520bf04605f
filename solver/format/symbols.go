package format

import (
	"strings"
	"unicode/utf8"

	"shudu/solver/grid"
)

// blankSymbols always stand for a blank. Any other symbol does if it is a puzzle's commonest blank.
const blankSymbols = "0._*-xX"

// The cell counts from which adjacent symbols are taken for a damaged puzzle.
const (
	minFragmentLength = 25              // among words
	minRunLength      = grid.Size/2 + 1 // anywhere: a shorter run may be one line of several
	minDamagedLength  = 72              // where a shorter run may be a border or other data
)

// A byteClass is a set of the roles that an ASCII character has in free text.
type byteClass uint8

const (
	delimiterClass byteClass = 1 << iota // a separator that ends a cell
	bracketClass                         // a separator that may enclose a cell, or be part of one
	plusClass                            // the sign of an entry, or a corner of a border
)

var byteClasses = [256]byteClass{
	' ': delimiterClass, '\t': delimiterClass, '\n': delimiterClass, ',': delimiterClass,
	';': delimiterClass, '|': delimiterClass, '!': delimiterClass, ':': delimiterClass,
	'/': bracketClass, '=': bracketClass, '"': bracketClass, '\'': bracketClass, '(': bracketClass, ')': bracketClass,
	'[': bracketClass, ']': bracketClass, '{': bracketClass, '}': bracketClass, '<': bracketClass, '>': bracketClass,
	'+': plusClass,
}

func getClass(r rune) byteClass { return byteClasses[min(uint32(r), 0xff)] }

// isSeparator reports whether r may stand between cells, and is never a cell itself.
func isSeparator(r rune) bool { return getClass(r)&(delimiterClass|bracketClass) != 0 }

// isDigit reports whether r is a digit that a cell may hold.
func isDigit(r rune) bool { return '1' <= r && r <= '9' }

func hasDigit(text string) bool { return strings.ContainsFunc(text, isDigit) }

// countCells counts the cells of text that has one symbol for each.
func countCells(text string) (count int) {
	for _, r := range text {
		if getClass(r) == 0 {
			count++
		}
	}
	return count
}

// symbolCounts describes text that has one symbol for each cell.
type symbolCounts struct {
	cells, digits int
	unknown       int  // symbols that are neither digits nor blanks
	blank         rune // the commonest symbol that is not a digit
}

func countSymbols(text string) (counts symbolCounts) {
	var histogram [256]int32 // symbols with the same low byte share a counter
	for _, r := range text {
		if getClass(r) != 0 {
			continue
		}
		counts.cells++
		if isDigit(r) {
			counts.digits++
			continue
		}
		histogram[byte(r)]++
		if lead := histogram[byte(r)] - histogram[byte(counts.blank)]; lead > 0 || lead == 0 && (r == '0' || r == '.' && counts.blank != '0') {
			counts.blank = r
		}
	}
	counts.unknown = counts.cells - counts.digits - int(histogram[byte(counts.blank)])
	for _, symbol := range blankSymbols {
		if byte(symbol) != byte(counts.blank) {
			counts.unknown -= int(histogram[symbol])
		}
	}
	return counts
}

// isRun reports whether a token is long enough, and has few enough unknown symbols, to be meant as a puzzle.
func isRun(token string) bool {
	if len(token) < minFragmentLength {
		return false
	}
	counts := countSymbols(token)
	if counts.digits == 0 { // an empty grid, or a border
		return counts.cells >= minDamagedLength && strings.Trim(token, ".0") == ""
	}
	usesLetters := counts.cells > grid.Size && newCountError(counts.cells).Cause == OtherSize
	return counts.cells >= minFragmentLength && counts.unknown*10 <= counts.cells || usesLetters
}

// appendSymbols appends a cell for each symbol of token. "+5" is one cell.
func appendSymbols(cells []cell, token string) []cell {
	for token != "" {
		if c, ok := parseSymbol(token[:1]); ok {
			cells, token = append(cells, c), token[1:]
			continue
		}
		r, size := utf8.DecodeRuneInString(token)
		if r == '+' && len(token) > 1 && isDigit(rune(token[1])) {
			size++
		}
		cells = append(cells, parseCell(token[:size]))
		token = token[size:]
	}
	return cells
}

// parseRun reads an unbroken token that is exactly one puzzle.
func parseRun(token string) (r record) {
	if parsePlainGrid([]byte(token), &r.Givens) {
		return r
	}
	return assembleCells(appendSymbols(make([]cell, 0, grid.Size), token))
}

// groupSukakuCells joins each nine symbols into one cell.
func groupSukakuCells(symbols []cell) (cells []cell) {
	for start := 0; start < len(symbols); start += 9 { // slices.Chunk would move every caller's cells to the heap
		group := symbols[start : start+9]
		c := parseCell(joinCells(group))
		if c.kind != plainCell {
			c = cell{text: joinCells(group)}
		}
		cells = append(cells, c)
	}
	return cells
}

func joinCells(cells []cell) string {
	var text strings.Builder
	for _, c := range cells {
		text.WriteString(c.text)
	}
	return text.String()
}
