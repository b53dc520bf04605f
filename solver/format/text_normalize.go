package format

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// normalizeText maps typographic and full-width characters to ASCII, and drops invisible ones.
func normalizeText(text string) string {
	if isPrintableASCII(text) {
		return text
	}
	text = strings.Map(normalizeRune, strings.ReplaceAll(text, "…", "..."))
	// Other numerals are cells only in whole rows without digits and words. "一" may also be a dash.
	cellCount := countCells(text)
	if converted := strings.Map(normalizeNumeral, text); !hasDigit(text) && cellCount%9 == 0 && 2*strings.Count(text, "一") < cellCount && !hasWord(converted) {
		return converted
	}
	return text
}

// isPrintableASCII also accepts tabs.
func isPrintableASCII(text string) bool {
	for index := range len(text) {
		if symbol := text[index]; symbol > '~' || symbol < ' ' && symbol != '\t' {
			return false
		}
	}
	return true
}

func normalizeNumeral(r rune) rune {
	if index := slices.Index([]rune("一二三四五六七八九①②③④⑤⑥⑦⑧⑨"), r); index >= 0 {
		return '1' + rune(index%9)
	}
	return r
}

// normalizeRune returns the ASCII equivalent of r, r itself if there is none, or -1 if r is invisible.
func normalizeRune(r rune) rune {
	switch {
	case r == '\t' || ' ' <= r && r <= '~':
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Mn, unicode.Me): // the last two turn a digit into an emoji
		return -1
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case strings.ContainsRune("‐‑‒–—―−", r):
		return '-'
	case strings.ContainsRune("“”„‘’«»「」【】", r):
		return '"'
	case strings.ContainsRune("│┃║┆┇┊┋╎╏¦‖丨", r):
		return '|'
	case '─' <= r && r <= '╿': // any other box-drawing character
		return '+'
	case r == '、':
		return ','
	}
	return r
}

var (
	forumTag     = compileLazily(`(?i)\[/?(code|quote|pre|tt|font|size|color|b|i|u|s)(=[^\]]{0,80})?\]`)
	rowName      = compileLazily(`(第 ?[1-9一二三四五六七八九] ?[行排]|行 ?[1-9]\b|^ *[1-9](行|(st|nd|rd|th) row)|(?i:\brow|^ *line|^ *r) ?\d\b) ?[:=)]?`)
	latexCommand = compileLazily(`\\(begin|end)\{.*|\\cline\{[^}]*\}|\\(X?hline|(top|mid|bottom)rule|(text|math)?bf|cr)\b|\\\\(\[\w+\])?`)
	// falseComment matches the end of a link, a numbered puzzle, or a spreadsheet's error value.
	falseComment = compileLazily(`^//\S+/|^#([pr]=|\w{1,20}[\s:,]+[\d.]{25}|\d+[\s:,]+[\d.]{9}|(N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!))`)
	hashBlanks   = compileLazily(`^[\s|,]*(([#1-9][\s|,]*){8,10}|([#1-9][\s|,]*){72,})$`)
	// These capture the row to the left of a remark, which follows an arrow, the frame or a wide gap.
	beforeArrow = compileLazily(`^(.*?)(?:<-|<=|<<|-+>|=>|[←→⟵⬅👈])`)
	beforeFrame = compileLazily(`^([^|]*(?:(?:\|[^|]*){3}|(?:\|[^|]*){9})\|)[^|]*(?:\pL\pL|r\dc\d)[^|]*$`)
	beforeGap   = compileLazily(`^( *(?:\S+ )+)\s.*(?:\pL\pL|r\dc\d)`)
)

var getEscapeReplacer = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(`\r`, "", `\n`, "/", `\t`, "\t", `\`, "", "&nbsp;", " ", "`", "", "[ ]", "[.]", "( )", "(.)")
})

// stripMarkup removes what forums, mail, Markdown, LaTeX and source code put around cells.
func stripMarkup(text string) string {
	margin := text[:len(text)-len(strings.TrimLeft(text, "> "))]
	text = text[strings.LastIndexByte(margin, '>')+1:]
	if info, isFence := strings.CutPrefix(strings.TrimSpace(text), "```"); isFence && !hasDigit(info) && !strings.Contains(info, ".") {
		return ""
	}
	if mayHaveForumTag(text) {
		text = forumTag().ReplaceAllLiteralString(text, "")
	}
	if containsAny(text, "ow", "OW", "行", "排") || strings.IndexAny(strings.TrimLeft(text, " "), "rRlL") == 0 {
		text = rowName().ReplaceAllLiteralString(text, " ")
	}
	if strings.Count(text, "|") == 10 && strings.HasPrefix(strings.TrimSpace(text), "|") && strings.HasSuffix(strings.TrimSpace(text), "|.") { // LaTeX's sudoku package
		text = strings.TrimSuffix(strings.TrimSpace(text), ".")
	}
	if strings.ContainsAny(text, "\\&`") || containsAny(text, "[ ]", "( )") {
		if strings.Count(text, "&") >= 8 && countCells(text) != 9 && countCells(text) < minDamagedLength && !strings.Contains(text, "&nbsp;") { // a row of a tabular
			text = strings.ReplaceAll(text, "&", ",")
		}
		text = getEscapeReplacer().Replace(latexCommand().ReplaceAllLiteralString(text, ""))
	}
	return text
}

// mayHaveForumTag reports whether a letter or a slash follows some "[" in text.
func mayHaveForumTag(text string) bool {
	for {
		_, rest, isFound := strings.Cut(text, "[")
		if !isFound || rest == "" {
			return false
		}
		if rest[0] == '/' || rest[0] >= 'A' && rest[0] != '[' && rest[0] != ']' {
			return true
		}
		text = rest
	}
}

func isComment(line string) bool {
	line = strings.TrimSpace(line)
	return (strings.HasPrefix(line, "//") || strings.HasPrefix(line, "#")) && !falseComment().MatchString(line) && !hashBlanks().MatchString(line)
}

// cutComment splits line at the start of a trailing comment.
func cutComment(line string) (before, comment string) {
	if !containsAny(line, "#", "// ") {
		return line, ""
	}
	for i := 1; i < len(line); i++ {
		isAfterSpace := line[i-1] == ' ' || line[i-1] == '\t'
		if isAfterSpace && (strings.HasPrefix(line[i:], "// ") || line[i] == '#' && (i+1 == len(line) || line[i+1] == ' ' || line[i+1] > '9')) {
			if hashBlanks().MatchString(line) {
				break
			}
			return line[:i-1], line[i:]
		}
	}
	return line, ""
}

// cutSideText removes a remark that stands to the right of a whole row.
func cutSideText(line string) string {
	hasMarker := containsAny(line, "<", ">", "|", "  ", "\t") || !isPrintableASCII(line)
	if !hasMarker || strings.Trim(line, " \t|+-.:'*0123456789") == "" { // each pattern needs an arrow, a bar or a wide gap
		return line
	}
	for _, pattern := range []func() *regexp.Regexp{beforeArrow, beforeFrame, beforeGap} {
		if match := pattern().FindStringSubmatch(line); match != nil && (isRow(splitCells(match[1])) || strings.Count(match[1], "|") == 4) {
			return match[1]
		}
	}
	return line
}

// formatTitle trims the punctuation around text that accompanies a puzzle.
func formatTitle(text string) string { return makeExcerpt(strings.Trim(text, " \t#/,;:|\"'*=-+[]{}")) }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }
