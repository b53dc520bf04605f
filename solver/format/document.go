package format

import (
	"bytes"
	"io"
	"strings"
)

// maxHeadLength is how much of a line is inspected to recognise its format.
const maxHeadLength = 1 << 10

// maxDocumentDepth bounds the recursion, and the number of times that damaged input is parsed.
const maxDocumentDepth = 32

// A treeBuilder builds the tree of one document from the events of a parser. It reads
// the input without consuming it. A container larger than MaxRecord is streamed:
// its finished children are walked, consumed and released in batches.
type treeBuilder struct {
	rd             *reader
	stack          []*node // the open containers; the first holds the document's roots
	scopes         []scope // of the first container, and of those that are being streamed
	readOffset     int     // of the next byte for the parser
	consumedOffset int     // of the first unconsumed byte
	lineOffset     int     // up to which line breaks are counted
	line           int
	records        []record // kept back, since rules that apply to them may follow
}

func newTreeBuilder(rd *reader, offset int) *treeBuilder {
	b := &treeBuilder{rd: rd, readOffset: offset, line: rd.input.lineNumber}
	b.stack, b.scopes = []*node{{kind: listNode, line: b.line}}, []scope{{getSource: b.getSource}}
	return b
}

func (b *treeBuilder) Read(p []byte) (int, error) {
	start := b.readOffset - b.consumedOffset
	if _, ok := b.rd.input.peekByte(start); !ok {
		return 0, io.EOF
	}
	length := copy(p, b.rd.input.getUnconsumed()[start:])
	b.readOffset += length
	return length, nil
}

// getSource returns the input between two offsets that are not consumed yet.
func (b *treeBuilder) getSource(start, end int) []byte {
	return b.rd.input.getUnconsumed()[start-b.consumedOffset : end-b.consumedOffset]
}

// addNode appends n to the innermost container, and opens it unless it is a scalar.
func (b *treeBuilder) addNode(n *node) {
	b.line += bytes.Count(b.getSource(b.lineOffset, n.start), []byte{'\n'})
	n.line, b.lineOffset = b.line, n.start
	if b.stack = append(b.stack, n); n.isScalar() {
		b.closeNode(n.end)
	}
}

// closeNode ends the innermost node at offset end.
func (b *treeBuilder) closeNode(end int) {
	const batchSize = MaxRecord / 16
	depth := len(b.stack) - 1
	n, parent := b.stack[depth], b.stack[depth-1]
	n.end = end
	if depth < len(b.scopes) {
		b.walkBatch(end)
		b.stack, b.scopes = b.stack[:depth], b.scopes[:depth]
		return
	}
	if n.kind == elementNode && len(n.children) <= 1 && (len(n.children) == 0 || n.children[0].kind == textNode) {
		n.kind = scalarNode
		for _, child := range n.children {
			n.text, n.line, n.children = child.text, child.line, nil
		}
	}
	b.stack, parent.children = b.stack[:depth], append(parent.children, n)
	if end-b.consumedOffset > batchSize && end-parent.start > MaxRecord {
		b.walkBatch(end)
	}
}

// walkBatch reads the finished children of every open container, and consumes the input up to end.
func (b *treeBuilder) walkBatch(end int) {
	const maxKeptRecords = 1 << 14
	for depth, n := range b.stack {
		if depth == len(b.scopes) {
			b.scopes = append(b.scopes, b.scopes[depth-1].enterNode(n))
		}
		batch := b.scopes[depth].walkChildren(n)
		if batch.rules != b.scopes[depth].rules && n.start < b.consumedOffset { // the rules follow earlier batches
			b.records = field{records: refuseRecords(b.records, batch.rules), rules: batch.rules}.getRecordsOrRefusal()
		}
		b.scopes[depth].rules = batch.rules
		b.records, n.children = append(b.records, batch.records...), nil
	}
	b.line += bytes.Count(b.getSource(b.lineOffset, end), []byte{'\n'})
	b.rd.input.consumeBytes(end - b.consumedOffset)
	b.consumedOffset, b.lineOffset = end, end
	if len(b.records) > maxKeptRecords {
		b.emitRecords()
	}
}

func (b *treeBuilder) emitRecords() {
	b.rd.text.addListItem(b.records, b.rd.input.lineNumber, 1)
	b.rd.text.listLength, b.records = 0, nil
}

// finishDocument reads the rest of the tree, and consumes the input up to end. It declines, and
// consumes nothing, if the document is small and isAccepted rejects its records.
func (b *treeBuilder) finishDocument(end int, isAccepted func([]record) bool) bool {
	for len(b.stack) > 1 {
		b.closeNode(end)
	}
	root := b.scopes[0].walkChildren(b.stack[0])
	root.records = append(b.records, root.records...)
	b.records = root.getRecordsOrRefusal()
	if b.consumedOffset == 0 && !isAccepted(b.records) {
		return false
	}
	b.emitRecords()
	b.rd.input.consumeBytes(end - b.consumedOffset)
	return true
}

var (
	objectStart = compileLazily(`\{\s*(["']?\w[^{}\[\]"':,]{0,40}["']?\s*:|"[^"]{1,40}"\s*:|$)`)
	markupTag   = compileLazily(`<[/?!]?[a-zA-Z][\w.-]*(:\w+)?(\s|/?>|$)|<!--|<!\[CDATA`)
)

// readDocument reads JSON, XML or HTML that starts on the current line, and reports whether it consumed any input.
func (rd *reader) readDocument() bool {
	line, _ := rd.input.peekLine()
	line = line[:min(len(line), maxHeadLength)]
	mayHaveKey := bytes.Contains(line, []byte(": ")) || bytes.HasSuffix(line, []byte(":"))
	if !mayHaveKey && !bytes.ContainsAny(line, "{[<") {
		return false
	}
	head := string(line)
	if mayHaveKey && yamlKey().MatchString(head) {
		rd.scanParagraphKeys()
	}
	head, _ = cutComment(" " + head)
	trimmed := strings.TrimLeft(head, " \t,\ufeff")
	var objectIndex []int
	if strings.Contains(head, "{") {
		objectIndex = objectStart().FindStringIndex(strings.TrimPrefix(head, " "))
	}
	switch {
	case isComment(trimmed):
		return false
	case !strings.HasPrefix(trimmed, "[") && !strings.HasPrefix(trimmed, "{") && strings.Contains(head, "<") && markupTag().MatchString(head):
		return rd.readMarkup()
	case strings.HasPrefix(trimmed, "[") && rd.readJSON(len(head)-1-len(trimmed)):
		return true
	case objectIndex == nil:
		return false
	case hasDigit(head[:objectIndex[0]]) && countCells(head[:objectIndex[0]]) >= minFragmentLength:
		return rd.table.names == nil && rd.readTextBefore(objectIndex[0])
	}
	return rd.table.names == nil && rd.readJSON(objectIndex[0]) || rd.skipDamagedObject(objectIndex[0])
}

// readTextBefore reads the first length bytes of the current line as free text.
func (rd *reader) readTextBefore(length int) bool {
	records, _ := readField(string(rd.input.getUnconsumed()[:length]))
	for i := range records {
		records[i].setLine(rd.input.lineNumber)
	}
	rd.text.addListItem(records, rd.input.lineNumber, 1)
	rd.input.consumeBytes(length)
	return true
}
