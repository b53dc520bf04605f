package format

import (
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"
)

// A codec decodes one program's format from one kind of input. It recognises its input or declines, and never guesses.
type codec[Input any] func(Input) (r record, ok bool)

// The kinds of input, besides link and a string, which is one line without quoting, markup or surrounding space.
type (
	rawLine string
	// rawLines is the input from the current line on. A codec that accepts it sets lineCount.
	rawLines struct {
		input     *source
		lineCount *int
	}
	// container is a node of a document, with its source if it is a JSON object.
	container struct {
		*node
		source string
	}
)

// codecs is in order of precedence. The variants come first, so that no classic codec drops their rules.
var codecs = [...]any{
	codec[rawLine](decodeVariantLine),
	codec[rawLines](decodeVariantLines),
	codec[container](decodeVariantObject),
	codec[container](decodeCoachObject),
	codec[container](decodeKSudokuGame),
	codec[link](decodeCoachLink),
	codec[link](decodeShuduLink),
	codec[link](decodeSudokuPadLink),
	codec[link](decodeSudokuWikiLink),
	codec[link](decodeCellsLink),
	codec[link](decodeExchangeLink),
	codec[string](decodeHoDoKuLine),
	codec[string](decodeOpenSudokuLine),
	codec[string](decodeSimpleSudokuMove),
}

// decodeExact returns the record of the first codec that recognises input.
func decodeExact[Input any](input Input) (record, bool) {
	for _, entry := range codecs {
		if decode, accepts := entry.(codec[Input]); accepts {
			if r, ok := decode(input); ok {
				return r, true
			}
		}
	}
	return record{}, false
}

// A link is an address or a packed string, without percent-escapes.
type link struct{ text, site, path string }

func parseLink(text string) link {
	text = strings.ReplaceAll(text, `\`, "")
	for range min(2, strings.Count(text, "%")) { // a link inside a redirect is escaped twice
		if unescaped, err := url.PathUnescape(text); err == nil {
			text = unescaped
		}
	}
	address := text
	if _, rest, ok := strings.Cut(text, "://"); ok {
		address = rest
	}
	site, path, _ := strings.Cut(address, "/")
	return link{text, makeExcerpt(strings.TrimPrefix(site, "www.")), path}
}

func isLinkBoundary(r rune) bool {
	return r <= ' ' || r >= utf8.RuneSelf || r == '`' || isSeparator(r) && !strings.ContainsRune(";!/:=", r)
}

// hasLinkMarker reports whether text may contain an address or a packed string.
func hasLinkMarker(text string) bool {
	return strings.ContainsAny(text, ":=wsSN") && // each marker has one of these, and most lines have none
		containsAny(text, "://", "www.", "#p=", "?p=", "&p=", "#r=", "&c=", "&e=", "&m=", "?s=", "bd=", "scf", "classic", "S9B", "SCv7_", "N4Ig")
}

// decodeLink decodes one token. It refuses an address without a puzzle as ServerID or EmptyLink.
func decodeLink(token string) (r record, ok bool) {
	l := parseLink(token)
	if strings.Contains(l.text, "N4Ig") { // compressed JSON that the variant codecs declined
		return newRefusal(&Error{Cause: Variant, Text: l.site}), true
	}
	r, ok = decodeExact(l)
	page, _, _ := strings.Cut(l.path, "scf")
	switch {
	case ok && r.Rules == nil && findVariantName(page) != "":
		return newRefusal(&Error{Cause: Variant, Text: findVariantName(page)}), true
	case ok:
		return r, true
	case l.isShort():
		return newRefusal(&Error{Cause: ServerID, Text: l.site}), true
	}
	return newRefusal(&Error{Cause: EmptyLink, Text: l.site}), containsAny(l.text, "://", "www.")
}

// isShort reports whether l has the form of a link to a puzzle that is stored on a server.
func (l link) isShort() bool {
	switch l.site {
	case "sudoku.coach":
		return strings.Contains("/"+l.path, "/s/")
	case "sudokupad.app", "app.crackingthecryptic.com", "f-puzzles.com", "tinyurl.com", "bit.ly":
		return l.path != ""
	}
	return false
}

var variantNames = []string{
	"killer", "jigsaw", "windoku", "sudokux.", "sudokux/", "sudoku-x/", "x-sudoku", "xsudoku", "diagonal", "kenken",
	"kendoku", "str8ts", "coloursudoku", "samurai", "hypersudoku", "knight", "antiking", "anti-king", "thermo", "kropki",
}

// findVariantName returns the name of a variant that occurs in text, or "".
func findVariantName(text string) string {
	text = strings.ToLower(text) + "/"
	if index := slices.IndexFunc(variantNames, func(name string) bool { return strings.Contains(text, name) }); index >= 0 {
		return strings.TrimRight(variantNames[index], "./")
	}
	return ""
}

func newDamagedLink(part string) record { return newRefusal(&Error{Cause: DamagedLink, Text: part}) }
