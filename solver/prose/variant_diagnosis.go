package prose

import (
	"strings"

	"shudu/solver/grid"
	"shudu/solver/repair"
)

// maxNamedConstraints is the greatest number of constraints that a sentence lists by name.
const maxNamedConstraints = 40

// describeVariantDiagnosis is Diagnosis for a variant that has no solution or several.
func describeVariantDiagnosis(l Lang, d repair.Diagnosis) string {
	var sentences []string
	switch d.Kind {
	case repair.Several:
		sentences = append(sentences, describeDifferingCells(l, d))
	case repair.Clash:
		sentences = describeStatus(l, d)
	default:
		sentences = append(sentences, Text{"The puzzle has no solution.", "题目无解。"}.In(l))
	}
	if d.CageTotalSum != 0 {
		sentences = append(sentences, Text{
			"The cages cover the grid, so their totals must come to %d, but they come to %d.",
			"各笼覆盖了整个盘面，和值之和应为 %d，实际却是 %d。",
		}.In(l, grid.SumSolution(d.Rules.Size()), d.CageTotalSum))
	}
	if d.Solutions() == 0 && !d.Sukaku && (len(d.CoreConstraints) > 0 || d.Core != d.Clashes) {
		text := Text{"These conflict: %s.", "以下条件不能同时成立：%s。"}
		if d.Core.Len()+len(d.CoreConstraints) == 1 {
			text = Text{"This cannot be satisfied: %s.", "以下条件无法成立：%s。"}
		}
		sentences = append(sentences, text.In(l, listClues(l, d.Rules, d.Core, d.CoreConstraints)))
	}
	if count := len(d.Repairs) + len(d.ValueRepairs); d.Solutions() == 0 && (count > 0 || d.Sukaku) {
		sentences = append(sentences, introduceRepairs(l, d))
	}
	if d.IsIncomplete && d.Solutions() == 0 {
		sentences = append(sentences, Text{
			"Some searches were too long to finish, so a smaller conflict or another repair may exist.",
			"部分搜索耗时过长而未完成，可能还有更小的冲突或其他改法。",
		}.In(l))
	}
	return Paragraph(l, sentences...)
}

func describeDifferingCells(l Lang, d repair.Diagnosis) string {
	const maxNamedCellCount = 12
	switch count := d.Differ.Len(); {
	case d.IsIncomplete:
		return Text{"The puzzle has more than one solution: they differ in at least %d cells.", "题目有多个解，它们至少在 %d 个格子上不同。"}.In(l, count)
	case count <= maxNamedCellCount:
		return Text{"The puzzle has more than one solution: they differ in %s.", "题目有多个解，它们在 %s 上不同。"}.In(l, l.cells(d.Differ, and))
	}
	return describeStatus(l, d)[0]
}

// listClues names some givens and constraints of a variant.
func listClues(l Lang, rules *grid.Rules, givens grid.Cells, constraints []int) string {
	var names []string
	if givens.Len() == 1 {
		names = append(names, Text{"the clue in %s", "%s 的已知数"}.In(l, l.cells(givens, and)))
	} else if !givens.Empty() {
		names = append(names, Text{"the clues in %s", "%s 的已知数"}.In(l, l.cells(givens, and)))
	}
	for _, index := range constraints[:min(len(constraints), maxNamedConstraints)] {
		names = append(names, ConstraintName(l, rules.Constraints()[index]))
	}
	if remainingCount := len(constraints) - maxNamedConstraints; remainingCount > 0 {
		names = append(names, Text{"%d more", "另外 %d 个约束"}.In(l, remainingCount))
	}
	return strings.Join(names, Text{"; ", "；"}.In(l))
}

// ValueRepair says which total or outside clue to change, and asks for it to be checked.
func ValueRepair(l Lang, r repair.ValueRepair) string {
	return Text{"Change %s to %d. Check it against your source.", "把%s改为 %d。请对照原题核对。"}.In(l, ConstraintName(l, r.Constraint), r.Value)
}

// SuggestedRuleName names one of the rules that repair.SuggestRules returns.
func SuggestedRuleName(l Lang, rules *grid.Rules) string {
	if rules.Has(grid.FallingDiagonal) {
		return Text{"the diagonal rule", "对角线规则"}.In(l)
	}
	return ConstraintName(l, rules.Constraints()[0])
}

// describeSuggestedRules returns a sentence for each suggested rule.
func describeSuggestedRules(l Lang, suggestions []*grid.Rules) (sentences []string) {
	for _, rules := range suggestions {
		sentences = append(sentences, Text{"With %s it has exactly one solution.", "加上%s后，它有唯一解。"}.In(l, SuggestedRuleName(l, rules)))
	}
	return sentences
}

// Redundancy says which givens and constraints of a sound variant could be removed, each on its own.
func Redundancy(l Lang, rules *grid.Rules, r repair.Redundancy) string {
	var found, undecided string
	switch {
	case !r.Givens.Empty() || len(r.Constraints) > 0:
		found = Text{
			"Any one of these is redundant, and the solution stays unique without it: %s.",
			"以下条件中任意去掉一个，解仍然唯一：%s。",
		}.In(l, listClues(l, rules, r.Givens, r.Constraints))
	case r.UndecidedCount == 0:
		found = Text{"Every clue and constraint is needed.", "每个已知数和约束都不可少。"}.In(l)
	}
	if r.UndecidedCount > 0 {
		undecided = Text{
			"Clues and constraints not checked for redundancy, because the search was too long: %d.",
			"有 %d 个条件因搜索耗时过长，未能判断是否多余。",
		}.In(l, r.UndecidedCount)
	}
	return Paragraph(l, found, undecided)
}
