package picture

import (
	"strings"

	"shudu/app/feature"
	"shudu/solver/grid"
	"shudu/solver/prose"
)

// addAssessment says how reliable the grid is, and adds the button that accepts it.
func (g *recognizedGrid) addAssessment(ctx *feature.Context, view *View) {
	status, tone := g.assessReading()
	view.Status, view.Tone, view.Detail = ctx.Format(status), tone, g.describeContent(ctx)
	accept := ctx.NewButton(acceptButton, feature.Text{"Use this puzzle", "使用这道题"}, acceptGrid{}).AsPrimary()
	switch {
	case g.hasUnreadMarks:
		accept = ctx.NewButton(acceptButton, feature.Text{"Add the other rules", "补上其他规则"}, acceptGrid{}).AsPrimary()
	case tone == feature.Bad:
		accept = ctx.NewButton(acceptButton, feature.Text{"Use it anyway", "仍然使用"}, acceptGrid{})
	}
	view.Buttons = append(view.Buttons, accept.EnabledIf(g.isAcceptable()))
}

func (g *recognizedGrid) describeContent(ctx *feature.Context) string {
	var parts []string
	if !g.Rules.IsClassic() {
		parts = append(parts, ctx.FormatRules(g.Rules))
	}
	if !g.layout.isKiller() || !g.Givens.Filled().Empty() {
		parts = append(parts, feature.FormatClueCount(ctx.Lang(), g.Givens))
	}
	if entryCount := g.Entries.Filled().Len(); entryCount > 0 {
		parts = append(parts, ctx.Format(feature.Text{"%d of your own (ringed)", "你填的 %d 个（蓝圈）"}, entryCount))
	}
	instruction := feature.Text{"Click a cell to correct it", "点格子即可修改"}
	if ctx.Device.IsTouch {
		instruction = feature.Text{"Tap a cell to correct it", "点格子即可修改"}
	}
	return feature.JoinParts(append(parts, ctx.Format(instruction))...)
}

// assessReading returns the most urgent message. A phone has room for three lines of it.
func (g *recognizedGrid) assessReading() (feature.Text, feature.Tone) {
	expectedSum := grid.SumSolution(g.layout.getSize())
	sum, isSumComplete := g.layout.sumTotals()
	switch {
	case g.needsSecondDigit():
		return feature.Text{"Type the total’s second digit.", "请输入笼和的第二位数字。"}, feature.Neutral
	case g.layoutError != nil:
		return describeLayoutError(g.layoutError), feature.Bad
	case len(g.layout.listDanglingBorders()) > 0:
		return feature.Text{"A border does not enclose anything yet. Continue it, or remove it.", "有一条边界还没有围拢，请接着画完，或将它去掉。"}, feature.Bad
	case isSumComplete && sum != expectedSum:
		return feature.FormatBoth(feature.Text{"The totals add up to %d, not %d, so this has no solution. Is one misread?", "笼和相加是 %d，应为 %d，因此无解。请检查有没有认错的笼和。"}, sum, expectedSum), feature.Bad
	case g.solutionCount == 0 && !g.Rules.IsClassic():
		return feature.Text{"This has no solution. Is a digit, a total or a border misread?", "此题无解。请检查有没有认错的数字、笼和或边界。"}, feature.Bad
	case g.solutionCount == 0:
		return feature.Text{"These clues have no solution. Is one misread, or your own digit?", "这些已知数无解。请检查有没有认错的数，或你自己填的数。"}, feature.Bad
	case g.hasUnreadMarks:
		return prose.InBoth(prose.PictureUnreadMarks), feature.Caution
	case countMissingTotals(g.Rules) > countMissingTotals(g.layout.recognized):
		return feature.Text{"A cage marked – has no total. Type it if the picture has one.", "标有 – 的笼没有笼和。如果图片中有，请输入。"}, feature.Caution
	case g.solutionCount > 1:
		return feature.Text{"These clues have several solutions. Was a clue or a rule missed?", "这些已知数有多个解。请检查有没有漏掉的已知数或规则。"}, feature.Bad
	case !g.findClashes().Empty():
		return feature.Text{"The digits in red clash. Check them against the picture.", "红色的数字互相冲突，请对照图片核对。"}, feature.Caution
	case !g.findUncertainCells().Empty():
		return prose.InBoth(g.describeUncertainties), feature.Caution
	case g.solutionCount == unknownCount:
		return feature.Text{"The solutions are not counted yet. Check the reading against the picture.", "尚未算出解的个数。请对照图片核对识别结果。"}, feature.Caution
	case !g.Rules.IsClassic():
		return feature.Text{"The puzzle has one solution.", "此题有唯一解。"}, feature.Good
	default:
		return feature.Text{"The clues have one solution.", "已知数有唯一解。"}, feature.Good
	}
}

func countMissingTotals(rules *grid.Rules) (count int) {
	for _, constraint := range rules.Constraints() {
		if constraint.Kind == grid.Cage && constraint.Value == 0 {
			count++
		}
	}
	return count
}

// needsSecondDigit reports whether the digit just typed is too small to be the whole total of the cursor's cage.
func (g *recognizedGrid) needsSecondDigit() bool {
	cage, size := g.layout.groupByCell[g.cursor], g.layout.getSize()
	return g.isTotalUnfinished && cage.Len() <= size && g.layout.getTotal(cage) < grid.Cage.Values(size, cage.Len()).Min
}

func (g *recognizedGrid) describeUncertainties(lang prose.Lang) string {
	var subjects []string
	if !g.uncertainDigits.Empty() {
		subjects = append(subjects, feature.Text{"digits marked ?", "标有 ? 的数字"}.In(lang))
	}
	if !g.uncertainTotals.Empty() {
		subjects = append(subjects, feature.Text{"totals marked ?", "标有 ? 的笼和"}.In(lang))
	}
	if g.uncertainBorders != (edgeSet{}) {
		subjects = append(subjects, feature.Text{"orange borders", "橙色的边界"}.In(lang))
	}
	return feature.Text{"Check against the picture: %s", "请对照图片核对：%s"}.In(lang, strings.Join(subjects, feature.Text{", ", "、"}.In(lang)))
}

// describeLayoutError refers to the cells of findInvalidCells, since the preview does not number regions or cages.
func describeLayoutError(err *grid.RulesError) feature.Text {
	switch err.Cause {
	case grid.WrongRegionSize:
		return feature.FormatBoth(feature.Text{"The red region must have %d cells, but has %d.", "红色的宫应有 %d 格，现在有 %d 格。"}, err.Max, err.Actual)
	case grid.WrongCellCount:
		return feature.FormatBoth(feature.Text{"The red cage has %d cells, over the limit of %d.", "红色的笼有 %d 格，超过了 %d 格的上限。"}, err.Actual, err.Max)
	case grid.ValueOutOfRange:
		if err.Min == err.Max {
			return feature.FormatBoth(feature.Text{"The red cage’s total must be %d, not %d.", "红色的笼的和应为 %d，现在是 %d。"}, err.Min, err.Actual)
		}
		return feature.FormatBoth(feature.Text{"The red cage’s total must be %d to %d, not %d.", "红色的笼的和应为 %d 至 %d，现在是 %d。"}, err.Min, err.Max, err.Actual)
	default:
		return prose.InBoth(func(lang prose.Lang) string { return prose.InvalidRules(lang, err) })
	}
}

// findInvalidCells returns the region or the cage that the status reports as invalid.
func (g *recognizedGrid) findInvalidCells() grid.Cells {
	switch {
	case g.layoutError == nil || g.needsSecondDigit():
		return grid.Cells{}
	case g.layoutError.Cause == grid.WrongRegionSize:
		return g.layout.listRegions()[g.layoutError.Index]
	default:
		return g.layoutError.Constraint.CellSet()
	}
}
