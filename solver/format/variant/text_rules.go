package variant

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"shudu/solver/grid"
)

// This file decodes the rules that the typed text format states by name.

// A ruleName is a name, in the form that toNameKey returns, and the kinds that it stands for.
type ruleName struct {
	key   string
	kinds []grid.ConstraintKind
}

// getRuleNames returns each kind's own name, some aliases, and words that state no rule.
var getRuleNames = sync.OnceValue(func() (names []ruleName) {
	add := func(keys string, kinds ...grid.ConstraintKind) {
		for key := range strings.FieldsSeq(keys) {
			names = append(names, ruleName{key, kinds})
		}
	}
	for kind := grid.Cage; kind.IsValid(); kind++ {
		add(toNameKey(kind.String()), kind)
	}
	add("diagonal diagonals sudokux xsudoku killerx 对角线", grid.FallingDiagonal, grid.RisingDiagonal)
	add("hyper 窗口", grid.Windoku)
	add("disjoint 同位", grid.DisjointGroups)
	add("无马", grid.AntiKnight)
	add("无缘", grid.AntiKing)
	add("不连续", grid.NonConsecutive)
	add("killercage", grid.Cage)
	add("thermo", grid.Thermometer)
	add("whitedot", grid.DifferenceDot)
	add("blackdot", grid.RatioDot)
	add("sudoku killer jigsaw irregular normal classic standard rules apply and with both none 数独 杀手 锯齿 不规则 标准")
	return names
})

// toNameKey returns the letters and digits of text in lower case.
func toNameKey(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// cutRuleName removes the longest name of a rule from the start of key.
func cutRuleName(key string) (kinds []grid.ConstraintKind, rest string) {
	rest = key
	for _, name := range getRuleNames() {
		if after, found := strings.CutPrefix(key, name.key); found && len(after) < len(rest) {
			kinds, rest = name.kinds, after
		}
	}
	return kinds, rest
}

// parseRuleNames returns the global rules in text, and whether text has nothing else.
func parseRuleNames(text string) (kinds []grid.ConstraintKind, ok bool) {
	for key := toNameKey(text); key != ""; {
		named, rest := cutRuleName(key)
		if rest == key || len(named) > 0 && named[0].Shape() != grid.GlobalShape {
			return nil, false
		}
		kinds, key = append(kinds, named...), rest
	}
	return kinds, true
}

func isRuleList(line string) bool {
	if strings.ContainsFunc(line, unicode.IsDigit) { // no name has one
		return false
	}
	_, ok := parseRuleNames(line)
	return ok && strings.ContainsFunc(line, unicode.IsLetter)
}

// parseRules parses the content of a rules section: a list of names, or else prose.
func (p *textParser) parseRules(line string) {
	const maxNameWordCount = 3
	p.hasRules = true
	names := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(fieldDelimiters+"+&", r) })
	isProse := func(name string) bool {
		return !isRuleList(name) && (len(strings.Fields(name)) > maxNameWordCount || len(name) > 24)
	}
	if slices.ContainsFunc(names, isProse) {
		p.RuleText += line + "\n"
		return
	}
	for _, name := range names {
		kinds, ok := parseRuleNames(name)
		if !ok {
			p.omit(UnknownRule, name)
		}
		p.addGlobal(kinds...)
	}
}

// constraintLine matches a name, an optional value, and a list that starts with a cell.
var constraintLine = compileLazily(`(?i)^(\pL[\pL -]*?)[ :=,;\t]+((?:[\d ]*\d[ :=,;\t]+)?r\d+c\d+\b.*)$`)

// constraintToken matches a cell name, a number or a word.
var constraintToken = compileLazily(`[\pL\d]+`)

// isConstraintLine reports whether line starts with the name of a kind, and then names cells.
func isConstraintLine(line string) bool {
	if !hasColumnName(line) {
		return false
	}
	kinds, _ := cutRuleName(toNameKey(line))
	return len(kinds) == 1 && constraintLine().MatchString(line)
}

// hasColumnName reports whether line has a "c" between two digits, as "r1c2" does.
func hasColumnName(line string) bool {
	for index := 1; index < len(line)-1; index++ {
		if (line[index] == 'c' || line[index] == 'C') && unicode.IsDigit(rune(line[index-1])) && unicode.IsDigit(rune(line[index+1])) {
			return true
		}
	}
	return false
}

// parseConstraintLine reports whether line is a constraint, as grid.Constraint.String writes it.
func (p *textParser) parseConstraintLine(line string) bool {
	match := constraintLine().FindStringSubmatch(line)
	if match == nil {
		return false
	}
	p.field, p.section = match[1], ""
	kinds, rest := cutRuleName(toNameKey(match[1]))
	if len(kinds) != 1 || rest != "" && rest != "line" {
		if !p.mayBeVariant() { // a remark about a classic puzzle
			return false
		}
		p.omit(UnknownRule, match[1])
		return true
	}
	constraint := grid.Constraint{Kind: kinds[0]}
	cells, values := &constraint.Cells, []string{}
	for _, token := range constraintToken().FindAllString(strings.ToLower(match[2]), -1) {
		switch row, column, isCell := parseCellName(token); {
		case isCell:
			*cells = append(*cells, p.getCell(row, column))
		case token == "bulb":
			cells = &constraint.Bulb
		case token == "copy":
			cells = &constraint.Copy
		default:
			values = append(values, token)
		}
	}
	p.addTypedConstraint(constraint, values)
	return true
}

func (p *textParser) addTypedConstraint(constraint grid.Constraint, values []string) {
	switch kind := constraint.Kind; {
	case kind == grid.Quadruple:
		for character := range strings.SplitSeq(strings.Join(values, ""), "") {
			constraint.Digits = append(constraint.Digits, p.toDigit(character))
		}
		p.add(constraint)
	case len(values) == 1 && kind.HasValue():
		p.addClue(constraint, values[0])
	case len(values) > 0:
		p.rejectValue(strings.Join(values, " "))
	case kind.Shape() == grid.CellShape:
		for _, cell := range constraint.Cells {
			p.add(grid.Constraint{Kind: kind, Cells: []grid.Cell{cell}})
		}
	default:
		if kind == grid.Arrow && constraint.Bulb == nil && len(constraint.Cells) > 0 {
			constraint.Bulb = constraint.Cells[:1]
		}
		p.add(constraint)
	}
}
