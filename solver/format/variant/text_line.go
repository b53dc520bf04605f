package variant

import (
	"strings"
	"unicode"
)

// This file classifies single lines of the typed text format.

const (
	fieldDelimiters = ",;\t"     // between the fields of a spreadsheet
	blankCharacters = ".0_*-xX?" // for a cell without a given
	maxTextLineSize = 2000       // in bytes
)

// normalizeLine maps typographic characters to ASCII, and removes mail quoting.
func normalizeLine(line string) string {
	line = strings.Map(func(r rune) rune {
		switch {
		case r == '"', r == '“', r == '”':
			return -1
		case r < unicode.MaxASCII:
			return r
		case '！' <= r && r <= '～':
			return r - '！' + '!'
		case unicode.Is(unicode.Cf, r):
			return -1
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Pd, r), r == '−':
			return '-'
		case '─' <= r && r <= '╿': // box drawing
			return '|'
		case r == '×':
			return 'x'
		case r == '、':
			return ','
		case r == '·', r == '。', r == '□':
			return '.'
		}
		return r
	}, strings.ReplaceAll(line, "…", "..."))
	line, _, _ = strings.Cut(strings.Trim(strings.TrimLeft(line, "> "), " \r"), " # ")
	return line
}

func isComment(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```")
}

// isBorder reports whether line is a horizontal border, and not a row with dashes for blanks.
func isBorder(line string) bool {
	return strings.Trim(line, "-=+|: ") == "" && line != "" &&
		(strings.ContainsAny(line, "+=") || !isSupportedSize(strings.Count(line, "-")))
}

func isSupportedSize(size int) bool { return size == 4 || size == 6 || size == 9 }

// findSection returns the section for a lower-case keyword, or "".
func findSection(keyword string) string {
	switch keyword {
	case titleSection, "标题":
		return titleSection
	case authorSection, "作者":
		return authorSection
	case sizeSection, "大小":
		return sizeSection
	case rulesSection, "rule", "规则":
		return rulesSection
	case cagesSection, "笼", "笼子":
		return cagesSection
	case totalsSection, "total", "sums", "sum", "和值":
		return totalsSection
	case regionsSection, "宫", "区域":
		return regionsSection
	case givensSection, "given", "clues", "digits", "已知数":
		return givensSection
	case solutionSection, "answer", "答案":
		return solutionSection
	}
	return ""
}

// cutHeading returns the section that line starts, if any, and the rest of the line.
func cutHeading(line string) (section, content string) {
	line = strings.TrimLeft(line, "[*\t")
	end := strings.IndexFunc(line, func(r rune) bool { return !unicode.IsLetter(r) })
	if end < 0 {
		end = len(line)
	}
	section, content = findSection(strings.ToLower(line[:end])), strings.TrimLeft(line[end:], "]* ")
	switch {
	case section == "":
		return "", ""
	case content == "":
		return section, ""
	case strings.ContainsAny(content[:1], ":="+fieldDelimiters):
		return section, strings.TrimLeft(content[1:], "* ")
	case section == sizeSection || section == totalsSection:
		return section, content
	}
	return "", ""
}

// isLabelCharacter reports whether r may be part of a label or a number.
func isLabelCharacter(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
}

// listCellTokens returns the tokens of a row that stand between separators.
func listCellTokens(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" |"+fieldDelimiters, r) })
}

// isRowText reports whether line has only cells and separators.
func isRowText(line string) bool {
	return !strings.ContainsFunc(line, func(r rune) bool {
		return !isLabelCharacter(r) && !strings.ContainsRune(blankCharacters+" |"+fieldDelimiters, r)
	})
}

// isTypicalRow reports whether line looks like a row, as opposed to a few words:
// it has no two lower-case letters in succession, unless its labels repeat as
// those of neighbouring cells do.
func isTypicalRow(line string) bool {
	cells := strings.Join(listCellTokens(line), "")
	if !isRowText(line) || len(cells) < 4 && !strings.ContainsAny(line, fieldDelimiters) {
		return false
	}
	hasWord, repeatCount := false, 0
	for index := 1; index < len(line); index++ {
		hasWord = hasWord || unicode.IsLower(rune(line[index-1])) && unicode.IsLower(rune(line[index]))
		if line[index-1] == line[index] && unicode.IsLetter(rune(line[index])) {
			repeatCount++
		}
	}
	return !hasWord || repeatCount > 0 && isSupportedSize(len(cells)) || repeatCount > len(cells)/5
}

// mayStartText is a fast test that rejects most lines of other formats.
func mayStartText(source LineSource) bool {
	// A grid of givens may precede the first line that shows it to be a variant.
	const maxRowCount, maxLookahead = 9, 20
	rowCount := 0
	for index := range maxLookahead {
		line, ok := source(index)
		if !ok || len(line) > maxTextLineSize {
			return false
		}
		digitCount, hasLetters, hasRepeat := scanCharacters(line)
		switch {
		case hasLetters && (strings.HasPrefix(line, "http://") || strings.HasPrefix(line, "https://")):
			return false
		case hasLetters:
			line = normalizeLine(line)
			section, _ := cutHeading(line)
			return section != "" && section != solutionSection || isRuleList(line) || isConstraintLine(line) ||
				len(line) < 81 && isTypicalRow(line) && (rowCount == 0 || rowCount > 3)
		case digitCount > 2*maxRowCount, index == 0 && digitCount == 0 && !strings.ContainsAny(line, fieldDelimiters):
			return false
		case hasRepeat:
			return true
		case digitCount > 0:
			if rowCount++; rowCount > maxRowCount {
				return false
			}
		}
	}
	return false
}

// scanCharacters counts the digits and blanks of line, and reports whether it has
// letters other than x, and whether a digit other than 0 follows itself.
func scanCharacters(line string) (digitCount int, hasLetters, hasRepeat bool) {
	var previous rune
	for _, r := range line {
		switch {
		case '1' <= r && r <= '9':
			hasRepeat = hasRepeat || r == previous
			fallthrough
		case r == '0', r == '.', r == '_', r == 'x', r == 'X':
			digitCount, previous = digitCount+1, r
		case r >= 'A' && unicode.IsLetter(r):
			return digitCount, true, false
		}
	}
	return digitCount, false, hasRepeat
}
