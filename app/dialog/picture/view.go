package picture

import (
	"strconv"

	"shudu/app/feature"
	"shudu/solver/drawing"
	"shudu/solver/grid"
	"shudu/solver/picture/scan"
)

// The names of the buttons that receive the focus.
const (
	acceptButton        = "accept-picture"
	submitOutlineButton = "read-corners"
)

func getCellButtonName(cell grid.Cell) string { return "pictured-" + strconv.Itoa(int(cell)) }

// A View is the dialog's body. At most one of Grid and Outline is set.
type View struct {
	feature.BaseDialogBody
	Status  string
	Tone    feature.Tone
	Detail  string
	Grid    *GridView
	Outline *OutlineView
	Buttons []feature.Button
}

// A GridView is a recognized grid with its rectified picture, and the keys that correct it.
type GridView struct {
	URL       string
	Size      int
	IsVariant bool
	IsKiller  bool
	Overlay   string         // an SVG of the rules
	Borders   []BorderView   // of the selected cell; empty if they cannot be corrected
	Grids     feature.Choice // shown if the picture has several
	Cells     []CellView
	Keys      []feature.Button
	DigitKind feature.Choice
	EditRules []feature.Button // empty for classic rules
}

// A BorderView is one side of the selected cell.
type BorderView struct {
	Toggle      feature.Button
	IsSet       bool
	IsUncertain bool
}

// A CellView is one cell of a GridView.
type CellView struct {
	Select     feature.Button // its label describes the cell
	Text       string         // its digit or its notes
	Total      string         // of the cage that starts here
	Class      string         // "given", "entry", "marked" or ""
	HasCursor  bool
	IsClashing bool
	IsInvalid  bool // in the region or the cage that the status reports
	IsTargeted bool // in the cage whose total the digit keys write

	IsDigitUncertain bool
	IsTotalUncertain bool
}

// An OutlineView is the whole picture with the corners on it.
type OutlineView struct {
	URL           string
	Width, Height int
	Corners       scan.Corners
	Selection     feature.Choice
}

// View implements feature.Dialog.
func (d *Dialog) View(ctx feature.Context) feature.DialogView {
	view := View{Status: ctx.Format(d.failure), Tone: feature.Bad}
	if d.isPending {
		view.Status, view.Tone = ctx.Format(feature.Text{"Reading the picture, on this device…", "正在本机识别图片…"}), feature.Busy
	}
	isWide := d.grids != nil || d.outline != nil
	addButton := func(name, icon string, label feature.Text, event feature.Event) {
		button := ctx.NewButton(name, label, event)
		if isWide { // otherwise there is room for the label
			button.Icon = icon
		}
		view.Buttons = append(view.Buttons, button)
	}
	if ctx.Device.IsTouch {
		addButton("retake", "camera", feature.Text{"Retake", "重拍"}, feature.ChoosePicture{UseCamera: true})
	}
	addButton("other-picture", "picture", feature.Text{"Another picture", "换一张图片"}, feature.ChoosePicture{})
	if shown := d.getShownGrid(); shown != nil {
		addButton("corners", "corners", feature.Text{"Move the corners", "调整四角"}, editOutline{})
		undo := feature.Button{Name: "undo-correction", Icon: "undo", Label: ctx.Format(feature.Text{"Undo the correction", "撤销修改"}), Event: undoEdit{}}
		view.Buttons = append(view.Buttons, undo.EnabledIf(len(shown.undoStack) > 0))
		view.Grid = d.buildGridView(&ctx, shown)
		shown.addAssessment(&ctx, &view)
	} else if d.outline != nil {
		d.addOutline(&ctx, &view)
	}
	if d.ignoredText {
		view.Detail = ctx.Format(feature.Text{"Close this picture before you paste text.", "请先关闭这张图片，再粘贴文本。"})
	}
	return feature.DialogView{Title: ctx.Format(feature.Text{"From a picture", "从图片识别"}), Body: view, IsModal: true, IsWide: isWide}
}

func (d *Dialog) addOutline(ctx *feature.Context, view *View) {
	selection := ctx.NewChoice("corner", feature.Text{"The corner that the arrow keys move", "方向键移动的角"})
	for i := range d.outline.corners {
		selection = selection.WithOption(ctx.Format(feature.Text{"Corner %d", "角 %d"}, i+1), selectCorner{index: i}, i == d.outline.selectedIndex)
	}
	view.Outline = &OutlineView{URL: d.url, Width: d.width, Height: d.height, Corners: d.outline.corners, Selection: selection}
	view.Detail = ctx.Format(feature.Text{"Drag the four dots to the grid's outer corners.", "请把四个圆点拖到盘面的四个外角上。"})
	if d.grids != nil {
		view.Buttons = append(view.Buttons, ctx.NewButton("keep-corners", feature.Text{"Back", "返回"}, cancelOutline{}))
	}
	view.Buttons = append(view.Buttons, ctx.NewButton(submitOutlineButton, feature.Text{"Read", "识别"}, submitOutline{}).AsPrimary().EnabledIf(!d.isPending))
}

func (d *Dialog) buildGridView(ctx *feature.Context, g *recognizedGrid) *GridView {
	view := &GridView{
		URL: g.url, Size: g.layout.getSize(), IsVariant: !g.layout.recognized.IsClassic(), IsKiller: g.layout.isKiller(),
		Overlay: g.renderOverlay(), Cells: g.buildCellViews(ctx), Keys: g.listKeys(ctx), Borders: g.buildBorderViews(ctx),
		Grids: ctx.NewChoice("pictured-grid", feature.Text{"Grids in the picture", "图片中的盘面"}),
		DigitKind: ctx.NewChoice("pictured-kind", feature.Text{"The digit keys write", "数字键填写的是"}).
			WithOption(ctx.Format(feature.Text{"Clue", "已知数"}), setTarget{target: clueTarget}, g.target == clueTarget).
			WithOption(ctx.Format(feature.Text{"Mine", "我填的"}), setTarget{target: entryTarget}, g.target == entryTarget),
	}
	if view.IsKiller {
		view.DigitKind = view.DigitKind.WithOption(ctx.Format(feature.Text{"Total", "笼和"}), setTarget{target: totalTarget}, g.target == totalTarget)
	}
	for i := 0; len(d.grids) > 1 && i < len(d.grids); i++ {
		view.Grids = view.Grids.WithOption(ctx.Format(feature.Text{"Grid %d", "第 %d 题"}, i+1), showGrid{index: i}, i == d.shownIndex)
	}
	if view.IsVariant {
		edit := ctx.NewButton("edit-pictured", feature.Text{"Edit the rules", "编辑规则"}, acceptGrid{opensRules: true})
		view.EditRules = []feature.Button{edit.EnabledIf(g.isAcceptable())}
	}
	return view
}

func (g *recognizedGrid) listKeys(ctx *feature.Context) (keys []feature.Button) {
	addDigitKey := func(digit grid.Digit, isValidInCell bool) {
		label := strconv.Itoa(int(digit))
		key := feature.Button{Name: "correct-" + label, Label: label, Event: setDigit{digit: digit}}
		keys = append(keys, key.EnabledIf(g.target == totalTarget || isValidInCell))
	}
	for digit := range grid.AllDigits.All() {
		addDigitKey(digit, int(digit) <= g.layout.getSize())
	}
	if g.layout.isKiller() {
		addDigitKey(0, false)
	}
	return append(keys, feature.Button{Name: "correct-erase", Icon: "erase", Label: ctx.Format(feature.Text{"Erase", "擦除"}), Event: eraseInput{}})
}

func (g *recognizedGrid) findClashes() grid.Cells { return g.Rules.Clashes(g.Givens.Over(g.Entries)) }

func (g *recognizedGrid) buildBorderViews(ctx *feature.Context) (views []BorderView) {
	if !g.layout.hasEditableBorders() {
		return nil
	}
	for i, side := range sides {
		neighbour, isFound := g.layout.findNeighbour(g.cursor, side.direction)
		edge := newEdge(g.cursor, neighbour)
		views = append(views, BorderView{
			Toggle: ctx.NewButton("border-"+strconv.Itoa(i), side.label, toggleBorder{edge: edge}).EnabledIf(isFound),
			IsSet:  !isFound || g.layout.borders.hasEdge(edge), IsUncertain: isFound && g.uncertainBorders.hasEdge(edge),
		})
	}
	return views
}

func (g *recognizedGrid) buildCellViews(ctx *feature.Context) (views []CellView) {
	clashes, invalidCells, cursorGroup := g.findClashes(), g.findInvalidCells(), g.layout.groupByCell[g.cursor]
	var cagesByTotalCell [grid.Size]grid.Cells
	for _, cage := range g.layout.listCages() {
		cagesByTotalCell[g.layout.findTotalCell(cage)] = cage
	}
	for cell := range g.Rules.Cells().All() {
		view := CellView{
			HasCursor: cell == g.cursor, IsClashing: clashes.Has(cell), IsInvalid: invalidCells.Has(cell), IsTargeted: g.target == totalTarget && cursorGroup.Has(cell),
			IsDigitUncertain: g.uncertainDigits.Has(cell), IsTotalUncertain: g.uncertainTotals.Intersects(cagesByTotalCell[cell]),
		}
		g.addCellContent(ctx, &view, cell, cagesByTotalCell[cell])
		views = append(views, view)
	}
	return views
}

// addCellContent sets the texts and the button of view. cage is empty unless cell shows its total.
func (g *recognizedGrid) addCellContent(ctx *feature.Context, view *CellView, cell grid.Cell, cage grid.Cells) {
	var content feature.CellView
	switch {
	case g.Givens[cell] != 0:
		view.Text, view.Class = g.Givens[cell].String(), "given"
		content.Digit, content.Origin = g.Givens[cell], drawing.Given
	case g.Entries[cell] != 0:
		view.Text, view.Class = g.Entries[cell].String(), "entry"
		content.Digit, content.Origin = g.Entries[cell], drawing.Entry
	case g.Marks[cell] != 0:
		view.Text, view.Class = g.Marks[cell].String(), "marked"
		content.Candidates = g.Marks[cell]
	}
	label := content.Describe(ctx.Lang(), cell)
	if !cage.Empty() {
		view.Total = "–"
		if total := g.layout.totals[cell]; total != 0 {
			view.Total = strconv.Itoa(total)
		}
		label += ctx.Format(feature.Text{", cage of size %d with total %s", "，%d 格的笼，和为 %s"}, cage.Len(), view.Total)
	}
	addRemark := func(isApplicable bool, remark feature.Text) {
		if isApplicable {
			label += ctx.Format(remark)
		}
	}
	addRemark(view.IsClashing, feature.Text{", marked wrong", "，有误"})
	addRemark(view.IsInvalid, feature.Text{", in the red area", "，在红色区域内"})
	addRemark(view.IsDigitUncertain, feature.Text{", digit in doubt", "，数字不确定"})
	addRemark(view.IsTotalUncertain, feature.Text{", total in doubt", "，笼和不确定"})
	addRemark(g.uncertainBorders[0].Has(cell), feature.Text{", right border in doubt", "，右边界不确定"})
	addRemark(g.uncertainBorders[1].Has(cell), feature.Text{", bottom border in doubt", "，下边界不确定"})
	view.Select = feature.Button{Name: getCellButtonName(cell), Label: label, Event: selectCell{cell: cell}}
}
