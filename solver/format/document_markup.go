package format

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

var (
	// transparentTags add no structure, so their content belongs to the enclosing element.
	transparentTags = []string{
		"a", "b", "i", "u", "em", "strong", "span", "font", "sup", "sub",
		"tt", "code", "wbr", "center", "tbody", "thead", "tfoot",
	}
	voidTags = []string{"br", "hr", "img", "input", "meta", "link"}
)

// A markupParser turns the tokens of XML or HTML into a tree. One tokenizer
// serves both, because it accepts damaged input and needs no encoding tables.
type markupParser struct {
	*treeBuilder
	tokenizer  *html.Tokenizer
	text       []byte // since the last structural tag
	textOffset int
}

// readMarkup reads from the start of the current line to the end of the last adjacent root element.
func (rd *reader) readMarkup() bool {
	p := markupParser{treeBuilder: newTreeBuilder(rd, 0)}
	p.tokenizer = html.NewTokenizer(p.treeBuilder)
	p.tokenizer.AllowCDATA(true)
	offset := 0
	for isDone := false; !isDone; {
		kind := p.tokenizer.Next()
		start, raw := offset, p.tokenizer.Raw()
		offset += len(raw)
		switch {
		case kind == html.ErrorToken:
			p.text, isDone = append(p.text, raw...), true
		case kind == html.TextToken:
			p.text = append(p.text, p.tokenizer.Text()...)
		case kind != html.CommentToken && kind != html.DoctypeToken:
			isDone = p.addTag(kind, start, offset) && len(p.stack) == 1 && !p.isBeforeTag(offset)
		}
	}
	p.flushText(offset)
	return offset > 0 && p.finishDocument(offset, func([]record) bool { return true })
}

// isBeforeTag reports whether only white space lies between offset and the next tag.
func (p *markupParser) isBeforeTag(offset int) bool {
	for offset -= p.consumedOffset; ; offset++ {
		if symbol, _ := p.rd.input.peekByte(offset); symbol != ' ' && symbol != '\t' && symbol != '\r' && symbol != '\n' {
			return symbol == '<'
		}
	}
}

// addTag handles the tag between two offsets, and reports whether it closed an element.
func (p *markupParser) addTag(kind html.TokenType, start, end int) bool {
	token := p.tokenizer.Token()
	name := token.Data[strings.LastIndexByte(token.Data, ':')+1:]
	isDamaged := func(a html.Attribute) bool { return strings.ContainsAny(a.Key, `<"`) || len(a.Key) > minDamagedLength }
	if name != "script" && name != "style" || kind != html.StartTagToken {
		p.tokenizer.NextIsNotRawText()
	}
	switch {
	case slices.ContainsFunc(append(token.Attr, html.Attribute{Key: name}), isDamaged):
		p.text = append(p.text, bytes.ReplaceAll(p.getSource(start, end), []byte("<"), []byte(" "))...)
		return false
	case slices.Contains(transparentTags, name) && !slices.ContainsFunc(token.Attr, isDataAttribute):
		for _, a := range token.Attr {
			if a.Key == "href" && len(a.Val) >= minRunLength { // on one line with the label, which may repeat it
				p.text = append(p.text, " "+a.Val+" "...)
			}
		}
		if kind != html.EndTagToken || p.stack[len(p.stack)-1].name != name {
			return false
		}
	}
	p.flushText(start)
	if kind == html.EndTagToken {
		return p.closeElement(end, name)
	}
	if (name == "tr" || name == "td") && len(p.stack) == 1 && len(p.stack[0].children) > 0 && p.stack[0].children[0].name == "table" {
		p.addNode(&node{kind: elementNode, name: "table", start: start}) // its start tag is damaged
	}
	switch name { // HTML may omit these end tags
	case "td", "th":
		p.closeElement(start, "td", "th")
		p.openImpliedRow(start)
	case "tr", "p", "li":
		p.closeElement(start, name)
	}
	if len(p.stack) > maxDocumentDepth {
		p.closeNode(start)
	}
	p.addNode(&node{kind: elementNode, name: name, start: start})
	for _, a := range token.Attr {
		if atom.Lookup([]byte(name)) == 0 && atom.Lookup([]byte(a.Key)) != atom.Class || isDataAttribute(a) {
			p.addNode(&node{kind: attributeNode, name: strings.TrimPrefix(a.Key, "data-"), text: a.Val, start: start, end: start})
		}
	}
	if kind == html.SelfClosingTagToken || slices.Contains(voidTags, name) {
		p.closeNode(end)
	}
	p.textOffset = end
	return kind == html.SelfClosingTagToken && name != "br"
}

// openImpliedRow opens a row at offset start for a cell that is in a table but in no row,
// as a browser does. It closes any other open element of the table, such as a misspelt "tr",
// unless that may state a rule for the cell.
func (p *markupParser) openImpliedRow(start int) {
	depth := len(p.stack) - 1
	for depth > 0 && p.stack[depth].name != "tr" && p.stack[depth].name != "table" && !mayNameRules(p.stack[depth].name) {
		depth--
	}
	if p.stack[depth].name != "table" {
		return
	}
	for len(p.stack) > depth+1 {
		p.closeNode(start)
	}
	p.addNode(&node{kind: elementNode, name: "tr", start: start})
}

// isDataAttribute reports whether an attribute of an HTML element may describe a puzzle or a cell.
func isDataAttribute(a html.Attribute) bool {
	return strings.HasPrefix(a.Key, "data") || strings.HasSuffix(a.Key, "value") || a.Key == "val" || namesPuzzle(a.Key) || parseRole(a.Key) != puzzleRole ||
		slices.Contains([]string{"row", "col", "column", "x", "y"}, a.Key)
}

// closeElement closes the innermost element with one of names, unless it is outside the innermost table.
func (p *markupParser) closeElement(end int, names ...string) bool {
	for depth := len(p.stack) - 1; depth > 0; depth-- {
		if slices.Contains(names, p.stack[depth].name) {
			for len(p.stack) > depth {
				p.closeNode(end)
			}
			p.textOffset = end
			return true
		}
		if p.stack[depth].name == "table" {
			break
		}
	}
	return false
}

// flushText adds the pending text, without the empty lines around it, as a node that ends at end.
func (p *markupParser) flushText(end int) {
	text := string(p.text)
	if start := max(p.textOffset, p.lineOffset); strings.TrimSpace(text) != "" {
		leading := text[:len(text)-len(strings.TrimLeft(text, " \t\n"))]
		n := &node{kind: textNode, text: text[strings.LastIndexByte(leading, '\n')+1:], start: start, end: end}
		if last := strings.LastIndexByte(n.text, '\n'); last >= 0 && strings.TrimSpace(n.text[last:]) == "" {
			n.text = strings.TrimRight(n.text[:last], "\n")
		}
		p.addNode(n)
		n.line += strings.Count(leading, "\n")
	}
	p.text, p.textOffset = p.text[:0], end
}
