package format

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"shudu/solver/grid"
)

type tokenKind uint8

const (
	cellsToken     tokenKind = iota // adjacent symbols that may be cells: "3.7", "246", "None"
	wordToken                       // adjacent letters that cannot be cells
	delimiterToken                  // one separator that ends a cell
	bracketToken                    // one separator that may enclose a cell, or be part of one
)

type token struct {
	kind   tokenKind
	text   string
	offset int
}

// tokenize is the one tokenizer of free text. Its tokens cover all of line.
func tokenize(line string) iter.Seq[token] {
	return func(yield func(token) bool) {
		for offset := 0; offset < len(line); {
			kind, length := scanToken(line[offset:])
			if !yield(token{kind, line[offset : offset+length], offset}) {
				return
			}
			offset += length
		}
	}
}

func scanToken(text string) (kind tokenKind, length int) {
	if byteClasses[text[0]] == delimiterClass {
		return delimiterToken, 1
	}
	for length < len(text) && !isSeparator(rune(text[length])) {
		if text[length] < 'A' {
			length++
			continue
		}
		rest := text[length:]
		letters := rest[:len(rest)-len(strings.TrimLeftFunc(rest, unicode.IsLetter))]
		if !isWord(letters) {
			_, size := utf8.DecodeRuneInString(rest)
			length += max(len(letters), size)
		} else if length == 0 {
			return wordToken, len(letters)
		} else {
			break
		}
	}
	if length == 0 {
		return bracketToken, 1
	}
	return cellsToken, length
}

// isWord reports whether letters are neither blanks, nor the digits of a 16×16 puzzle.
// In Chinese chat, "QQ" precedes an account number of about nine digits.
func isWord(letters string) bool {
	first, _ := utf8.DecodeRuneInString(letters)
	return strings.EqualFold(letters, "QQ") ||
		len(letters) > 1 && !isBlankWord(letters) && strings.Trim(letters, "ABCDEFGOXx") != "" && strings.Trim(letters, string(first)) != ""
}

func hasWord(line string) bool { return len(splitSegments(line)) > 1 }

// A segment is a part of a line between words.
type segment struct {
	text         string
	previousWord string
}

// splitSegments returns one more segment than line has words.
func splitSegments(line string) (segments []segment) {
	const maxLabelLength = 12
	start, previousWord := 0, ""
	addSegment := func(text string) {
		// The rest of a label such as "Puzzle 12:" or "grid[9][9] =" holds no cells.
		if end := strings.LastIndexAny(text[:min(len(text), maxLabelLength)], ":="); previousWord != "" && end >= 0 && countCells(text[:end]) < 9 {
			text = text[end+1:]
		}
		segments = append(segments, segment{text, previousWord})
	}
	for t := range tokenize(line) {
		if t.kind == wordToken {
			addSegment(line[start:t.offset])
			start, previousWord = t.offset+len(t.text), t.text
		}
	}
	addSegment(line[start:])
	return segments
}

// The functions below split text in one way each, and append its cells to a slice.

// appendEachSymbol takes each symbol for a cell: "3.7|..8|.1."
func appendEachSymbol(cells []cell, text string) []cell {
	for t := range tokenize(text) {
		if t.kind <= wordToken && t.text != "+" { // source code joins strings with a plus
			cells = appendSymbols(cells, t.text)
		}
	}
	return cells
}

// appendWords takes the text between delimiters for a cell: "3 246 7", or "[3, None, 7]".
func appendWords(cells []cell, text string) []cell {
	first, start := len(cells), 0
	for end := 0; end <= len(text); end++ {
		if end < len(text) && byteClasses[text[end]] != delimiterClass {
			continue
		}
		if word := text[start:end]; word != "" && (!isSeparator(rune(word[0])) || word[0] == '"' || strings.Trim(word, "[]{}()=") != "") {
			cells = append(cells, parseCell(word))
		}
		start = end + 1
	}
	// A forum may separate an annotation from the candidates that it marks.
	if words := cells[first:]; len(words) > 9 && slices.ContainsFunc(words, cell.isGroup) && len(words)-countFunc(words, cell.isBlank) == 9 {
		return cells[:first+len(slices.DeleteFunc(words, cell.isBlank))]
	}
	return cells
}

// appendDashed takes dashes for delimiters: "3-0-7".
func appendDashed(cells []cell, text string) []cell {
	extended := appendWords(cells, strings.ReplaceAll(text, "-", " "))
	if slices.ContainsFunc(extended[len(cells):], func(c cell) bool { return c.isGroup() || c.kind == symbolCell }) {
		return cells
	}
	return extended
}

// appendFields takes each field for a cell, and an empty field for a blank: "3,,7".
func appendFields(cells []cell, text string) []cell {
	if trimmed := strings.TrimRight(text, " ,;"); trimmed != "" && strings.IndexByte("]})", trimmed[len(trimmed)-1]) >= 0 {
		text = trimmed
	}
	delimiter := findDelimiter(text)
	text = trimOuterBars(text, delimiter)
	start, isQuoted := 0, false
	for end := range len(text) {
		isQuoted = isQuoted != (text[end] == '"')
		if text[end] == delimiter && !isQuoted {
			cells = append(cells, parseCell(strings.Trim(text[start:end], " ")))
			start = end + 1
		}
	}
	return append(cells, parseCell(strings.Trim(text[start:], " ")))
}

func splitSymbols(text string) []cell {
	return appendEachSymbol(make([]cell, 0, countCells(text)), text)
}
func splitWords(text string) []cell  { return appendWords(make([]cell, 0, 9), text) }
func splitDashed(text string) []cell { return appendDashed(make([]cell, 0, 9), text) }
func splitFields(text string) []cell { return appendFields(make([]cell, 0, 9), text) }

// findDelimiter returns the commonest field delimiter in line.
func findDelimiter(line string) byte {
	delimiter, maxCount := byte('\t'), strings.Count(line, "\t")
	for _, other := range [...]string{";", ",", "|"} {
		if count := strings.Count(line, other); count > maxCount {
			delimiter, maxCount = other[0], count
		}
	}
	return delimiter
}

// trimOuterBars removes the bars that start and end a row of a Markdown table.
func trimOuterBars(line string, delimiter byte) string {
	if trimmed := strings.TrimSpace(line); delimiter == '|' && strings.HasPrefix(trimmed, "|") {
		return strings.TrimSuffix(trimmed[1:], "|")
	}
	return line
}

// splitCells estimates the cells of a line without the context of a grid: nine
// if some split makes it a row, or else as many as its separators suggest.
func splitCells(text string) []cell {
	if isPlainRow(text) {
		return splitPlainRow(text)
	}
	words := splitWords(text)
	if isRow(words) {
		return words
	}
	fields := splitFields(text)
	if isRow(fields) {
		return fields
	}
	symbols := splitSymbols(text)
	isMostlyValid := func(cells []cell) bool { return 4*countFunc(cells, cell.isInvalid) <= len(cells) }
	isInTriples := len(symbols) == 3*len(words) && len(words)%3 == 0 && len(words) != grid.Size
	switch {
	case isRow(symbols) && (len(words) < 6 || slices.ContainsFunc(symbols, cell.isBlank)):
		return symbols
	case len(fields) > max(3, len(words)) && isMostlyValid(fields) && (len(words) != grid.Size || len(fields) > grid.Size+1):
		return fields
	case len(words) > 5 && isMostlyValid(words) && !isInTriples, len(words) == 1 && words[0].isBlank(),
		len(words) == 4 && !slices.ContainsFunc(words, func(c cell) bool { return c.isInvalid() || c.isGroup() }):
		return words
	}
	return symbols
}

// isPlainRow reports whether text is nine digits and blanks, with only spaces and bars between them.
func isPlainRow(text string) bool {
	digitCount, blankCount := 0, 0
	for index := range len(text) {
		switch symbol := text[index]; {
		case isDigit(rune(symbol)):
			digitCount++
		case symbol == '.' || symbol == '0':
			blankCount++
		case symbol != ' ' && symbol != '|':
			return false
		}
	}
	return digitCount+blankCount == 9 && (len(text) == 9 || blankCount > 0)
}

// isPlainFieldRow reports whether text has only a spreadsheet's delimiters, and too few digits and dots for more than a row.
func isPlainFieldRow(text string) bool {
	return len(text) < minFragmentLength && strings.Trim(text, ",;\t.0123456789") == "" && countCells(text) <= 9
}

// splitPlainRow is splitSymbols for text that satisfies isPlainRow.
func splitPlainRow(text string) []cell {
	cells := make([]cell, 0, 9)
	for index := range len(text) {
		if c, ok := parseSymbol(text[index : index+1]); ok {
			cells = append(cells, c)
		}
	}
	return cells
}

// isRow reports whether cells are nine, with at most one kind of unknown symbol.
func isRow(cells []cell) bool {
	if len(cells) != 9 {
		return false
	}
	first := slices.IndexFunc(cells, func(c cell) bool { return c.kind == symbolCell })
	return !slices.ContainsFunc(cells, func(c cell) bool { return c.isInvalid() || c.kind == symbolCell && c != cells[first] })
}

var datePattern = compileLazily(`^\s*((19|20)\d\d[-./]?[01]?\d[-./]?[0-3]?\d|[0-3]?\d[-./][0-3]?\d[-./](19|20)?\d\d)(,? [\d:]+)?\s*$`)

// trimToCellCount removes what makes text longer than expectedCount cells, if that is
// only punctuation other than its blank, or short numbers and dates beside whole rows.
func trimToCellCount(text string, expectedCount int) string {
	const maxNumberLength = 4
	if countCells(text) <= expectedCount {
		return text
	}
	blank := countSymbols(text).blank
	isForeign := func(r rune) bool { return r != blank && r != '+' && r != '0' && !isDigit(r) }
	if inner := strings.TrimFunc(text, isForeign); countCells(inner) == expectedCount {
		return inner
	}
	var rows string
	for part := range strings.FieldsFuncSeq(text, isForeign) {
		if count := countCells(part); (count == 9 || count == expectedCount) && countCells(rows) < expectedCount {
			rows += part + " "
		} else if count > maxNumberLength && !datePattern().MatchString(part) {
			return text
		}
	}
	if countCells(rows) != expectedCount {
		return text
	}
	return rows
}
