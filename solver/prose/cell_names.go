package prose

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// This file has no regular expression: the page calls SpellCells on its main thread,
// where compiling them is a long task.

// SpellCells rewrites each cell name in a sentence of this package for a reader
// who does not know the notation: "r8c3" becomes "row 8, column 3".
func SpellCells(l Lang, sentence string) string {
	var spelled strings.Builder
	clauseStart := 0 // a line that is named before this index has had its list
	for index := 0; index < len(sentence); {
		list, end := parseCellList(sentence, index)
		if list == nil {
			spelled.WriteByte(sentence[index])
			index++
			continue
		}
		line, hasLine := findIntroducedLine(sentence[clauseStart:index])
		if hasLine {
			clauseStart = end
		}
		spelled.WriteString(list.spell(l, line))
		index = end
	}
	if l == Chinese {
		return removeChineseSpaces(spelled.String())
	}
	return capitalizeLineNames(spelled.String())
}

// A cellName is one name of a list, with the separator that precedes it.
type cellName struct{ separator, row, column string }

type cellList []cellName

// parseCellList returns the list such as "r1c2, r1c3 or r1c5" that starts at index start
// of text, or nil, and the index of its end.
func parseCellList(text string, start int) (list cellList, end int) {
	end = start
	parseName := func(separators ...string) bool {
		for _, separator := range separators {
			index := end + len(separator)
			if strings.HasPrefix(text[end:], separator) && hasCellNameAt(text, index) {
				list = append(list, cellName{separator, text[index+1 : index+2], text[index+3 : index+4]})
				end = index + len("r1c1")
				return true
			}
		}
		return false
	}
	if parseName("") {
		for parseName(", ", "、") {
		}
		parseName(" and ", " or ", " 和 ", " 或 ")
	}
	return list, end
}

func hasCellNameAt(text string, index int) bool {
	isInWord := func(i int) bool {
		return 0 <= i && i < len(text) && (text[i] == '_' || isDigit(text[i]) || 'a' <= text[i]|0x20 && text[i]|0x20 <= 'z')
	}
	name := text[index:]
	return len(name) >= 4 && name[0] == 'r' && isDigit(name[1]) && name[2] == 'c' && isDigit(name[3]) &&
		name[1] != '0' && name[3] != '0' && !isInWord(index-1) && !isInWord(index+4)
}

func isDigit(symbol byte) bool { return '0' <= symbol && symbol <= '9' }

// A namedLine has the number of a row or of a column, or neither.
type namedLine struct{ row, column string }

// findIntroducedLine returns the line that the last sentence of text names, if text ends
// with a verb that introduces cells of that line: "In row 3, 5 can go in ".
func findIntroducedLine(text string) (line namedLine, isFound bool) {
	if !slices.ContainsFunc([]string{"go in ", " is ", "填在 "}, func(verb string) bool { return strings.HasSuffix(text, verb) }) {
		return line, false
	}
	text = text[strings.LastIndexAny(text, ".。")+1:]
	for index := 0; index < len(text); index++ {
		before, number, after := text[:index], text[index:index+1], text[index+1:]
		isNamed := func(english, chinese string) bool {
			return strings.HasSuffix(before, "In "+english+" ") && strings.HasPrefix(after, ",") ||
				strings.HasSuffix(before, "第 ") && (strings.HasPrefix(after, " "+chinese+"中") || strings.HasPrefix(after, " "+chinese+"的"))
		}
		switch {
		case !isDigit(text[index]):
		case isNamed("row", "行"):
			return namedLine{row: number}, true
		case isNamed("column", "列"):
			return namedLine{column: number}, true
		}
	}
	return line, false
}

// spell names a row or column that all the cells share once, or not at all if it is line.
func (list cellList) spell(l Lang, line namedLine) string {
	isInRow := func(row string) bool {
		return !slices.ContainsFunc(list, func(name cellName) bool { return name.row != row })
	}
	isInColumn := func(column string) bool {
		return !slices.ContainsFunc(list, func(name cellName) bool { return name.column != column })
	}
	first, plural := list[0], ""
	if len(list) > 1 {
		plural = "s"
	}
	switch {
	case l == Chinese && isInRow(line.row):
		return list.expand("第C列")
	case l == Chinese && isInColumn(line.column):
		return list.expand("第R行")
	case l == Chinese:
		return list.expand("第R行第C列")
	case isInRow(line.row):
		return "column" + plural + " " + list.expand("C")
	case isInColumn(line.column):
		return "row" + plural + " " + list.expand("R")
	case isInRow(first.row):
		return "row " + first.row + ", column" + plural + " " + list.expand("C")
	case isInColumn(first.column):
		return "column " + first.column + ", rows " + list.expand("R")
	}
	return list.expand("row R column C")
}

// expand writes each cell of list as template, in which R is its row and C its column.
func (list cellList) expand(template string) (text string) {
	for _, name := range list {
		text += name.separator + strings.Replace(strings.Replace(template, "R", name.row, 1), "C", name.column, 1)
	}
	return text
}

// capitalizeLineNames capitalizes "row 1" and "column 1" at the start of each sentence.
func capitalizeLineNames(text string) string {
	words := strings.Split(text, " ")
	for i, word := range words[:len(words)-1] {
		isFirst := i == 0 || strings.TrimRight(words[i-1], ".?!") != words[i-1]
		if next := words[i+1]; isFirst && (word == "row" || word == "column") && next != "" && isDigit(next[0]) {
			words[i] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	return strings.Join(words, " ")
}

// removeChineseSpaces removes the spaces in "第 1、2 行", and those between non-ASCII characters.
func removeChineseSpaces(text string) string {
	words := strings.Split(text, " ")
	isUnitNumber := func(i int) bool {
		if i == 0 || i == len(words)-1 {
			return false
		}
		unit, _ := utf8.DecodeRuneInString(words[i+1])
		return strings.HasSuffix(words[i-1], "第") && words[i] != "" && strings.Trim(words[i], "0123456789、") == "" && strings.ContainsRune("行列宫", unit)
	}
	var joined strings.Builder
	joined.WriteString(words[0])
	for i := 1; i < len(words); i++ {
		previous, word := words[i-1], words[i]
		isInChinese := previous != "" && word != "" && min(previous[len(previous)-1], word[0]) >= utf8.RuneSelf
		if !isInChinese && !isUnitNumber(i-1) && !isUnitNumber(i) {
			joined.WriteByte(' ')
		}
		joined.WriteString(word)
	}
	return joined.String()
}
