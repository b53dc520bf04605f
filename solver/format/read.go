package format

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// Read yields each puzzle in r. The text is UTF-8, or UTF-16 with a byte-order
// mark. A record that cannot be read yields an *Error, and reading continues;
// input with no record yields one too. Each record is yielded once, in input
// order, so a count of the iterations is its ordinal. Any other error comes
// from r, and is yielded last. Reads are small, so buffer a file.
func Read(r io.Reader) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		output := pairer{yield: yield}
		rd := &reader{input: newSource(r), emit: output.addRecord, output: &output}
		rd.text.emit = rd.emitRecord
		var plain Puzzle
		for !output.isStopped {
			line, ok := rd.input.peekLine()
			if !ok {
				break
			}
			if !rd.readPlainLines(line, &plain) {
				rd.readNext(line)
			}
		}
		if output.isStopped {
			return
		}
		isComplete := errors.Is(rd.input.err, io.EOF)
		if isComplete {
			rd.text.endBlock()
		}
		if isComplete && output.yieldCount == 0 && output.held == nil {
			output.addRecord(newRefusal(cmp.Or(rd.text.fallback, &Error{Cause: NoPuzzle})))
		}
		output.releaseHeld()
		if !isComplete && !output.isStopped {
			yield(Puzzle{}, rd.input.err)
		}
	}
}

// A reader dispatches the input to the three layers.
type reader struct {
	input    *source
	text     textReader
	emit     func(record)
	output   *pairer // nil while a field of a document is read
	table    table
	keyed    keyedText
	isBinary bool // the input is not text, so its further faults are not reported

	codecLineCount int // the target of rawLines.lineCount; a local would be allocated for every line
}

func (rd *reader) emitRecord(r record) {
	if refusal := rd.keyed.refusal; refusal != nil && r.err == nil && refusal.Line <= r.Line && r.Line <= rd.keyed.lastLine && !r.isSolution() && !r.isExact {
		r = newRefusal(new(*refusal))
	}
	if rd.isBinary = rd.isBinary && r.err != nil; !rd.isBinary {
		rd.emit(r)
	}
}

// readNext consumes a document, or else the lines of one record, or else one line.
func (rd *reader) readNext(line []byte) {
	lineNumber := rd.input.lineNumber
	if !rd.text.hasRecords && (bytes.IndexByte(line[:min(len(line), maxHeadLength)], 0) >= 0 || bytes.HasPrefix(line, []byte("%PDF-"))) {
		rd.text.addListItem([]record{newRefusal(&Error{Cause: NotText})}, lineNumber, 1)
		rd.isBinary = true
	}
	if rd.readFPuzzlesLine(line) || rd.readDocument() {
		rd.releaseAnswer()
		return
	}
	lineCount := 1
	if line, _ = rd.input.peekLine(); len(line) > MaxRecord {
		rd.text.addListItem([]record{newRefusal(&Error{Cause: TooLong})}, lineNumber, 1)
	} else {
		lineCount = rd.readLines(string(line))
	}
	rd.releaseAnswer()
	for i := 0; i < lineCount && !rd.output.isStopped; i++ {
		rd.input.consumeLine()
	}
}

// releaseAnswer yields a complete record at once, because its sender may be waiting for the answer.
func (rd *reader) releaseAnswer() {
	if held := rd.output.held; held != nil && held.form != gridForm && !held.isSolution() {
		rd.output.releaseHeld()
	}
}

// readLines reads the current line by a codec or as free text, and returns the count of lines that it used.
func (rd *reader) readLines(raw string) (lineCount int) {
	lineNumber := rd.input.lineNumber
	if rd.table.names == nil && (len(rd.text.rows) > 0 && (isPlainRow(raw) || isPlainFieldRow(raw)) || raw == "" || isPlainBorder(raw)) {
		rd.text.addRow(raw, raw, lineNumber) // no codec starts with such a line
		return 1
	}
	if r, ok := decodeExact(rawLine(raw)); ok && (rd.table.names == nil || strings.IndexByte(raw, rd.table.delimiter) < 0) {
		rd.text.addListItem([]record{r}, lineNumber, 1)
		return 1
	}
	if len(rd.text.rows) == 0 {
		if r, ok := decodeExact(rawLines{rd.input, &rd.codecLineCount}); ok {
			rd.text.addListItem([]record{r}, lineNumber, rd.codecLineCount)
			return rd.codecLineCount
		}
	}
	normalized := normalizeText(raw)
	if isComment(normalized) {
		rd.text.addComment(strings.TrimSpace(raw), lineNumber)
		return 1
	}
	if lineCount = rd.readTableLines(raw); lineCount > 0 {
		return lineCount
	}
	records, rest := rd.decodeLinks(normalized)
	text, comment := cutComment(stripMarkup(rest))
	if r, ok := decodeExact(strings.TrimSpace(text)); ok {
		r.Title = formatTitle(comment)
		rd.text.addListItem([]record{r}, lineNumber, 1)
		return 1
	}
	typed := readLine(text, lineNumber)
	if len(records) != 1 || len(typed) != 1 || records[0].Givens != typed[0].Givens { // a link's label may repeat its cells
		records = append(records, typed...)
	}
	if len(records) == 0 && comment != "" && countCells(text) < 9 {
		records, comment = readLine(comment, lineNumber), ""
	}
	if len(records) == 1 && len(typed) == 1 {
		if joined, extraCount := readWithNextLines(records[0], text, rd.input); joined != nil {
			records, lineCount = joined, extraCount
		}
	}
	isUTF8 := utf8.ValidString(raw)
	if len(records) == 0 {
		if !isUTF8 {
			rd.text.suggestFallback(&Error{Cause: NotUTF8}, lineNumber)
		}
		rd.text.addRow(text, raw, lineNumber)
		return 1
	}
	first := &records[0]
	first.Title = formatTitle(first.Title + " " + formatTitle(comment))
	if before, _, _ := strings.Cut(text, first.run); first.isFull() && fieldEnd().MatchString(before) {
		first.role = solutionRole // it follows the field that would hold its puzzle
	}
	if first.err != nil && !isUTF8 {
		first.err = &Error{Cause: NotUTF8}
	}
	rd.text.addListItem(records, lineNumber, lineCount+1)
	return lineCount + 1
}

var fieldEnd = compileLazily(`([,;|\t]|: ?") *$`)

// decodeLinks returns the records in the links of line, and line without those links.
func (rd *reader) decodeLinks(line string) (records []record, rest string) {
	if !hasLinkMarker(line) {
		return nil, line
	}
	var remainder strings.Builder
	rest = line
	for token := range strings.FieldsFuncSeq(line, isLinkBoundary) {
		if !hasLinkMarker(token) {
			continue
		}
		r, ok := decodeLink(token)
		if !ok {
			continue
		}
		if r.err != nil && (r.err.Cause == EmptyLink || r.err.Cause == ServerID) && (token != strings.TrimSpace(line) || r.err.Cause == EmptyLink && rd.text.listLength == 0) {
			rd.text.suggestFallback(r.err, rd.input.lineNumber) // it may only cite the source of a puzzle
			continue
		}
		if !slices.Contains(records[max(0, len(records)-1):], r) { // Markdown and HTML give a link twice
			records = append(records, r)
		}
		before, after, _ := strings.Cut(rest, token)
		remainder.WriteString(before)
		rest = after
	}
	return records, remainder.String() + rest
}

// readField reads the text of a document's field by a codec or as free text. Lines count from 1.
func readField(text string) (records []record, fallback *Error) {
	r := record{Line: 1, run: text}
	if parsePlainGrid([]byte(text), &r.Givens) {
		return []record{r}, nil
	}
	if r, ok := decodeExact(strings.TrimSpace(text)); ok && r.role != moveRole {
		return []record{r}, nil
	}
	rd := &reader{input: &source{buffer: []byte(text), err: io.EOF, lineNumber: 1}}
	rd.text = textReader{isField: true, emit: func(r record) { records = append(records, r) }}
	for line, ok := rd.input.peekLine(); ok; line, ok = rd.input.peekLine() {
		for range rd.readLines(string(line)) {
			rd.input.consumeLine()
		}
	}
	rd.text.endBlock()
	return records, rd.text.fallback
}
