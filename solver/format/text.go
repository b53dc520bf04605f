package format

import (
	"cmp"
	"strings"
	"unicode/utf8"
)

// A textReader holds the context of free text: the title above a record, the
// rows that wait for the rest of their grid, and the list that a line may belong to.
type textReader struct {
	emit       func(record)
	isField    bool // the text is a field of a document, so no line is a list item
	hasRecords bool
	fallback   *Error // the likeliest cause, reported only if there is no record

	title   string // the last text since the last record
	hasText bool   // there was text, other than comments, since the last record

	rows      []row
	gapIndex  int  // of the first row after the last gap
	gapLength int  // line count of the current gap
	widestGap int  // line count of the widest earlier gap between rows
	border    byte // the first symbol of a border since the last row

	listEnd    int      // the last line of a list, which has a record on each line
	listLength int      // its record count
	strayLines []*Error // text after the list, which is refused if the list continues
}

// maxBlockLength is the row count at which a block is read although no gap has ended it.
const maxBlockLength = 9 << 14

// isInList reports whether lineNumber directly follows a list item, with no pending context.
func (t *textReader) isInList(lineNumber int) bool {
	return t.listEnd == lineNumber-1 && t.listLength > 0 && t.title == ""
}

func (t *textReader) addComment(comment string, lineNumber int) {
	t.addGap()
	// "#A" and the like are fields of an .sdk file, of which only "#D" describes the puzzle.
	if words := strings.TrimLeft(comment, "#/"); len(t.rows) == 0 && (strings.HasPrefix(words, " ") || strings.HasPrefix(words, "D")) {
		t.title = formatTitle(words[1:])
	}
	if t.listEnd == lineNumber-1 {
		t.listEnd++
	}
}

// addListItem takes the records that lineCount lines hold by themselves.
func (t *textReader) addListItem(records []record, lineNumber, lineCount int) {
	t.endBlock()
	if t.listEnd+len(t.strayLines) == lineNumber-1 {
		t.refuseStrayLines()
	}
	t.listLength++
	if t.hasText || lineCount > 1 {
		t.listLength = 0
	}
	t.listEnd, t.strayLines = lineNumber+lineCount-1, nil
	for _, r := range records {
		r.Line = cmp.Or(r.Line, lineNumber)
		t.addRecord(r)
	}
}

// addRecord emits r under the current title, or takes it as a line of text.
func (t *textReader) addRecord(r record) {
	if r.text != "" {
		t.addText(r)
		return
	}
	r.role, r.Title = cmp.Or(r.role, parseRole(t.title)), cmp.Or(r.Title, t.title)
	t.emit(r)
	t.hasRecords, t.title, t.hasText = true, "", false
}

// addText takes a line for the title of the next record. In a list it may be a
// damaged record, so it is refused unless it is a label such as "Rating: 7.2".
func (t *textReader) addText(r record) {
	const minListLength = 3 // a message may give fewer puzzles, and continue with prose
	text := strings.TrimSpace(r.text)
	t.title, t.hasText = formatTitle(stripMarkup(text)), true
	if r.err != nil {
		t.suggestFallback(r.err, r.Line)
	}
	if t.isField || t.listLength == 0 || r.Line != t.listEnd+len(t.strayLines)+1 || labelPattern().MatchString(normalizeText(text)) {
		return
	}
	stray := cmp.Or(r.err, &Error{Cause: StrayText, Text: makeExcerpt(text)})
	if !utf8.ValidString(text) {
		stray = &Error{Cause: NotUTF8}
	}
	stray.Line, t.strayLines = r.Line, append(t.strayLines, stray)
	if t.listLength >= minListLength || r.err != nil {
		t.refuseStrayLines()
	}
}

var labelPattern = compileLazily(`:( |$)|^\pL[\pL ]*:`)

func (t *textReader) refuseStrayLines() {
	for _, stray := range t.strayLines {
		t.addRecord(newRefusal(stray))
	}
	t.listEnd, t.strayLines = t.listEnd+len(t.strayLines), nil
}

func (t *textReader) suggestFallback(err *Error, lineNumber int) {
	if t.fallback == nil || err.Count > t.fallback.Count && t.fallback.Cause != NotUTF8 && t.fallback.Cause != InvalidJSON {
		t.fallback, err.Line = err, lineNumber
	}
}

// addRow takes a line that holds no whole puzzle: a row, a border, a gap or text.
func (t *textReader) addRow(text, source string, lineNumber int) {
	const maxInterruptedLength = 16
	r := classifyRow(text)
	r.source, r.line, r.border = source, lineNumber, t.border
	switch {
	case r.isText() && (len(t.rows) > maxInterruptedLength || countFunc(t.rows, row.isCertain)%9 == 0):
		t.endBlock()
		t.addText(record{text: source, Line: lineNumber})
	case r.isText(): // it may be a remark inside a grid
		t.addGap()
		t.rows = append(t.rows, r)
		t.gapIndex, t.gapLength = len(t.rows), 0
	case r.isEmpty() && len(t.rows) >= 9 && countFunc(t.rows[len(t.rows)-9:], row.isEmpty) == 9: // a spreadsheet may have a million more
	case r.kind != borderRow:
		t.widestGap, t.gapLength, t.border = max(t.widestGap, t.gapLength), 0, 0
		if t.rows = append(t.rows, r); len(t.rows) == maxBlockLength {
			t.endBlock()
		}
	case strings.TrimSpace(text) == "":
		t.addGap()
	default:
		t.addBorder(strings.Trim(text, " []{}(),;"))
	}
}

func (t *textReader) addBorder(symbols string) {
	if symbols == "" {
		return
	}
	if t.border != 0 { // one frame ends and the next begins
		t.addGap()
	}
	t.border = symbols[0]
}

// addGap ends the block if the gap is wider than those inside it, or if the rows
// since the last gap are whole grids. Fewer rows may be one band of a grid.
func (t *textReader) addGap() {
	if len(t.rows) > 0 {
		t.gapLength++
	}
	if t.endsWithWholeGrids() || len(t.rows) > 3 && 0 < t.widestGap && t.widestGap < t.gapLength {
		t.endBlock()
	}
	t.gapIndex, t.border = len(t.rows), 0
}

func (t *textReader) endsWithWholeGrids() bool {
	last := t.rows[t.gapIndex:]
	return len(last) > 0 && len(last)%9 == 0 && (len(last[0].cells) > 1 || strings.Contains(last[0].text, "|"))
}

// endBlock reads the pending rows.
func (t *textReader) endBlock() {
	rows, splitIndex := t.rows, 0
	if t.border = 0; len(rows) == 0 {
		return
	}
	if t.endsWithWholeGrids() {
		splitIndex = t.gapIndex
	}
	t.rows, t.gapIndex, t.gapLength, t.widestGap = rows[:0], 0, 0, 0
	for _, block := range [...][]row{rows[:splitIndex], rows[splitIndex:]} {
		for _, r := range readBlock(block) {
			if r.err != nil && r.text == "" && countFunc(rows[:min(len(rows), 1<<10)], row.hasInvalidUTF8) >= min(2, len(rows)) {
				r.err = &Error{Cause: NotUTF8, Line: cmp.Or(r.Line, r.err.Line)}
			}
			t.addRecord(r)
		}
	}
}
