package format

import (
	"encoding/csv"
	"slices"
	"strings"
)

// A table is the header of CSV, TSV or Markdown, which names the fields of the lines below it.
type table struct {
	names      []string
	delimiter  byte
	needsNames bool // a line cannot be read correctly by its shape alone
}

// readTableLines reads a header, or a record under one, and returns the count of lines that it used.
func (rd *reader) readTableLines(line string) (lineCount int) {
	const maxLineCount = 40 // of a record with line breaks in a quoted field
	t, lineNumber := &rd.table, rd.input.lineNumber
	if rd.output == nil || t.names == nil && !hasLetter(line) {
		return 0
	}
	delimiter := t.delimiter
	if t.names == nil || strings.IndexByte(line, delimiter) < 0 {
		delimiter = findDelimiter(line)
	}
	if strings.IndexByte(line, delimiter) < 0 {
		return 0
	}
	if names := parseCSVRecord(line, delimiter); isHeader(names) {
		*t = table{names, delimiter, parseRole(names[0]) != puzzleRole || slices.ContainsFunc(names, mayNameRules)}
		rd.text.endBlock()
		rd.text.title, rd.text.hasText, rd.text.listEnd, rd.text.listLength = "", false, lineNumber, 1
		return 1
	}
	if delimiter != t.delimiter {
		return 0
	}
	text := line
	for lineCount = 1; strings.Count(text, `"`)%2 == 1 && lineCount < maxLineCount; lineCount++ {
		next, _ := rd.input.peekLineAt(lineCount)
		text += "\n" + next
	}
	if lineCount == maxLineCount {
		text, lineCount = line, 1
	}
	values := parseCSVRecord(text, delimiter)
	if len(values) != len(t.names) {
		return 0
	}
	fields := &node{kind: objectNode, line: lineNumber}
	for i, value := range values {
		fields.children = append(fields.children, &node{name: t.names[i], text: value, line: lineNumber})
	}
	records := scope{}.walkNode(fields).getRecordsOrRefusal()
	// A sentence, a border or a row of cells may have as many fields as the header.
	isData := func(value string) bool { return strings.Trim(value, "-:") != "" && !strings.Contains(value, " ") }
	if len(records) == 0 || len(records) == 1 && records[0].err != nil && (!slices.ContainsFunc(values, isData) || isRow(splitCells(line))) {
		return 0
	}
	rd.text.addListItem(records, lineNumber, lineCount)
	return lineCount
}

// isHeader reports whether values name columns that hold puzzles, solutions, or one cell each.
func isHeader(values []string) bool {
	const maxNameLength = 24
	isPhrase := func(name string) bool {
		return len(name) > maxNameLength || strings.ContainsAny(name, "?!") || strings.Count(name, " ") > 1
	}
	namesGrid := func(name string) bool { return len(name) > 2 && (namesPuzzle(name) || parseRole(name) == solutionRole) }
	namesCell := func(name string) bool { return hasLetter(name) && hasDigit(name) }
	return !slices.ContainsFunc(values, isPhrase) && (countFunc(values, namesCell) >= minDamagedLength ||
		slices.ContainsFunc(values, namesGrid) && (len(values) < 9 || countFunc(values, hasLetter) > 1))
}

// parseCSVRecord returns the trimmed fields of text. If its quotes are unbalanced, they are kept as text.
func parseCSVRecord(text string, delimiter byte) []string {
	text = trimOuterBars(text, delimiter)
	values := strings.Split(text, string(delimiter))
	if strings.Contains(text, `"`) {
		parser := csv.NewReader(strings.NewReader(text))
		parser.Comma, parser.TrimLeadingSpace = rune(delimiter), delimiter != '\t'
		if unquoted, err := parser.Read(); err == nil {
			values = unquoted
		}
	}
	for i := range values {
		values[i] = strings.TrimFunc(values[i], func(r rune) bool { return r == ' ' || r == '\u00a0' })
	}
	return values
}
