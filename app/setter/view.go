package setter

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"shudu/app/feature"
	"shudu/solver/grid"
	"shudu/solver/prose"
)

// A View replaces the editor's guide card and keypad while a tool is selected.
type View struct {
	Card feature.Card
	Pad  feature.PadView
	// EmptyStatus is the status while the board has no puzzle.
	EmptyStatus string
	// NeedsCellCentre means that a drag enters a cell only near its centre, so that it can run diagonally.
	NeedsCellCentre bool
}

// View returns the view model of the selected tool, or nil if the setter is not active.
func (s *Setter) View(ctx feature.Context) *View {
	if !s.IsActive(&ctx) {
		return nil
	}
	view := s.tool.buildView(&ctx)
	view.Card.IsGuide = true
	view.EmptyStatus = ctx.Format(Text{"Draw on the board.", "请在盘面上绘制。"})
	view.Card.Controls = append(view.Card.Controls, ctx.NewButton("tool-done", Text{"Done", "完成"}, selectTool{}))
	return &view
}

func newDigitButton(digit grid.Digit) feature.Button {
	label := strconv.Itoa(int(digit))
	return feature.Button{Name: "key-" + label, Label: label, Event: typeDigit{digit: digit}}
}

func newPad(ctx *feature.Context, digits grid.Digits, hasDraft bool, firstKey feature.Button, lastKeys ...feature.Button) (pad feature.PadView) {
	for digit := range digits.All() {
		pad.Digits = append(pad.Digits, feature.DigitKey{Button: newDigitButton(digit)})
	}
	pad.Keys = append([]feature.Button{
		firstKey,
		ctx.NewIconButton("undo", Text{"Undo", "撤销"}, undo{}).EnabledIf(hasDraft || ctx.Game.IsEdited()),
		ctx.NewIconButton("redo", Text{"Redo", "重做"}, feature.Redo{}).EnabledIf(ctx.Game.History.Future != ""),
	}, lastKeys...)
	return pad
}

func (t *constraintTool) buildView(ctx *feature.Context) View {
	okButton := ctx.NewButton("confirm", Text{"OK", "确定"}, confirm{}).EnabledIf(len(t.cells) > 0)
	okButton.Icon = "check"
	view := View{
		Card:            feature.Card{Title: prose.KindName(ctx.Lang(), t.kind), Text: ctx.Format(t.getInstruction())},
		Pad:             newPad(ctx, grid.AllDigits, t.isModified, newDigitButton(0), ctx.NewIconButton("erase", Text{"Erase", "擦除"}, erase{}), okButton),
		NeedsCellCentre: t.isLine() || t.kind.Shape() == grid.OutsideDiagonalShape,
	}
	if t.kind == grid.Cage && ctx.Game.Rules.Has(grid.Cage) && len(t.cells) == 0 {
		view.Card.Text = describeCages(ctx)
	}
	if t.kind.Shape() == grid.ArrowShape {
		label := feature.FormatBoth(Text{"Bulb cells: %d", "圆圈占 %d 格"}, t.bulbLength)
		view.Card.Controls = []feature.Button{ctx.NewButton("bulb-length", label, setBulbLength{length: t.bulbLength%grid.MaxBulbLength + 1})}
	}
	return view
}

func (t *constraintTool) getInstruction() Text {
	isDrafting := len(t.cells) > 0
	switch shape := t.kind.Shape(); {
	case t.isPlacingCopy:
		return Text{"Tap where the copy of its top left cell goes.", "点一下副本左上角那一格的位置。"}
	case t.original != nil && t.kind.HasValue():
		return Text{"Type another number for it, or press Erase to remove it.", "输入新的数字，或点“擦除”删掉它。"}
	case t.original != nil:
		return Text{"Change it and press OK, or press Erase to remove it.", "修改后点“确定”，或点“擦除”删掉它。"}
	case t.kind == grid.Cage && isDrafting:
		return Text{"Type its total, or press OK for a cage without one.", "输入总和；没有总和则点“确定”。"}
	case t.kind == grid.Cage:
		return Text{"Drag across a cage’s cells, or tap them. Then type its total.", "拖过或点选一个笼的格子，再输入总和。"}
	case t.isArea():
		return Text{"Drag across its cells, or tap them and press OK.", "拖过它的格子，或逐格点选后点“确定”。"}
	case t.isLine():
		return Text{"Drag from its start to its end, or tap its cells and press OK.", "从起点拖到终点，或逐格点选后点“确定”。"}
	case shape == grid.CellShape:
		return Text{"Tap a cell to mark it, and again to remove the mark.", "点格子加上标记，再点一次去掉。"}
	case shape == grid.EdgeShape:
		return Text{"Tap the edge between two cells. Tap it again to change or remove the mark.", "点两格之间的边；再点一次可更改或去掉。"}
	case shape == grid.CornerShape:
		return Text{"Tap a corner, type up to four digits, and press OK.", "点格子的角，输入最多四个数字后点“确定”。"}
	case len(t.cells) == 1:
		return Text{"Tap the next cell in the clue’s direction.", "再点提示方向上的下一格。"}
	case isDrafting:
		return Text{"Type its number, and press OK.", "输入数字后点“确定”。"}
	default:
		return Text{"Drag inwards from a cell on the border. Then type the number, and press OK.", "从靠边的格子向内拖，再输入数字并点“确定”。"}
	}
}

// sumCages returns the cells in no cage, and the sum of the cages' totals.
func sumCages(rules *grid.Rules) (uncaged grid.Cells, sum int) {
	uncaged = rules.Cells()
	for _, c := range rules.Constraints() {
		if c.Kind == grid.Cage {
			uncaged, sum = uncaged.Minus(c.CellSet()), sum+c.Value
		}
	}
	return uncaged, sum
}

func describeCages(ctx *feature.Context) string {
	uncaged, sum := sumCages(ctx.Game.Rules)
	switch expected := grid.SumSolution(ctx.Game.Rules.Size()); {
	case !uncaged.Empty():
		return ctx.Format(Text{"Cells in no cage, tinted: %d. The totals come to %d of %d.", "还有 %d 格（带底色）不在笼内。总和合计 %d / %d。"}, uncaged.Len(), sum, expected)
	case sum == expected:
		return ctx.Format(Text{"Every cell is in a cage, and the totals come to %d.", "每一格都在笼内，总和合计 %d。"}, sum)
	default:
		return ctx.Format(Text{"Every cell is in a cage, but the totals come to %d, not %d.", "每一格都在笼内，但总和合计 %d，而不是 %d。"}, sum, expected)
	}
}

// In a draft's SVG, a cell is one unit square.

func drawCells(svg *strings.Builder, class string, cells grid.Cells) {
	svg.WriteString(`<path class="` + class + `" d="`)
	for cell := range cells.All() {
		row, column := cell.Coordinates()
		fmt.Fprintf(svg, "M%d %dh1v1h-1z", column, row)
	}
	svg.WriteString(`"/>`)
}

func drawLabel(svg *strings.Builder, cell grid.Cell, text string) {
	row, column := cell.Coordinates()
	fmt.Fprintf(svg, `<text x="%d.1" y="%d.4">%s</text>`, column, row, text)
}

func (t *constraintTool) drawDraft(ctx *feature.Context, scene *feature.Scene) {
	var svg strings.Builder
	if uncaged, _ := sumCages(ctx.Game.Rules); t.kind == grid.Cage && ctx.Game.Rules.Has(grid.Cage) {
		drawCells(&svg, "uncaged", uncaged)
	}
	drawCells(&svg, "drafted", grid.CellsOf(t.cells...))
	if t.isLine() {
		svg.WriteString(`<polyline points="`)
		for _, cell := range t.cells {
			row, column := cell.Coordinates()
			fmt.Fprintf(&svg, "%d.5,%d.5 ", column, row)
		}
		svg.WriteString(`"/>`)
	}
	if t.typed != "" {
		drawLabel(&svg, slices.Min(t.cells), t.typed+"_")
	}
	scene.Draft = svg.String()
}

func (t *regionTool) drawDraft(ctx *feature.Context, scene *feature.Scene) {
	var svg strings.Builder
	for index, region := range t.listRegions(ctx.Game.Rules.Size()) {
		drawCells(&svg, "region region-"+strconv.Itoa(index+1), region)
		for cell := range region.All() {
			drawLabel(&svg, cell, strconv.Itoa(index+1))
		}
	}
	scene.Draft = svg.String()
}

func (t *regionTool) buildView(ctx *feature.Context) View {
	rules := ctx.Game.Rules
	view := View{
		Card: feature.Card{
			Title: ctx.Format(Text{"Regions", "异形宫"}),
			Text:  ctx.Format(Text{"Drag out of a region to extend it, or choose a number and paint.", "从一个宫向外拖可扩大它；也可先选编号再涂。"}),
		},
		Pad: newPad(ctx, rules.Digits(), len(t.undoStack) > 0, ctx.NewIconButton("erase", Text{"Boxes", "还原"}, erase{})),
	}
	var wrongSizes []string
	for index, region := range t.listRegions(rules.Size()) {
		key := &view.Pad.Digits[index]
		key.Button = key.AsToggle(int(t.brush) == index+1)
		if region.Len() != rules.Size() {
			wrongSizes = append(wrongSizes, ctx.Format(Text{"%d has %d", "%d 号有 %d 格"}, index+1, region.Len()))
		}
	}
	if wrongSizes != nil {
		view.Card.Text = ctx.Format(Text{"Not set until each has %d cells: %s.", "每个宫都有 %d 格才会生效：%s。"},
			rules.Size(), strings.Join(wrongSizes[:min(len(wrongSizes), 3)], ctx.Format(Text{", ", "，"})))
	}
	return view
}
