package editor

import (
	"shudu/app/feature"
	"shudu/app/game"
	"shudu/app/store"
	"shudu/solver/grid"
)

// A View is the view model of the editor.
type View struct {
	Board        BoardView
	Pad          feature.PadView
	Tools        []feature.Button // beside the main actions
	MainAction   *feature.Button  // leads out of the current mode
	TimerButtons []feature.Button
	Guide        feature.Card // shown while the solver has nothing to show
	IsWelcome    bool         // Guide offers the ways to begin
}

// View returns the view model for scene.
func (e *Editor) View(ctx feature.Context, scene *feature.Scene) View {
	view := View{Board: e.buildBoardView(&ctx, scene), TimerButtons: e.listTimerButtons(&ctx), Guide: e.buildGuide(&ctx)}
	view.IsWelcome = ctx.Mode == feature.Setup && !e.game.HasPuzzle() && !e.game.HasMissingRules()
	_, isOverlayOn := getOverlaySwitch(&ctx, scene)
	candidates := ctx.NewIconButton("candidates", Text{"Candidates", "候选数"}, ToggleCandidates{}).AsToggle(isOverlayOn)
	undo := ctx.NewIconButton("undo", Text{"Undo", "撤销"}, feature.Undo{}).EnabledIf(e.canUndo(&ctx))
	redo := ctx.NewIconButton("redo", Text{"Redo", "重做"}, feature.Redo{}).EnabledIf(e.canRedo())
	erase := ctx.NewIconButton("erase", Text{"Erase", "擦除"}, Erase{})
	switch {
	case ctx.Mode == feature.Setup:
		skip := ctx.NewIconButton("skip", Text{"Skip", "跳过"}, Skip{})
		clearBoard := ctx.NewIconButton("clear", Text{"Clear", "清空"}, feature.ClearBoard{}).EnabledIf(!e.game.IsBlank())
		view.Pad = e.buildPadView(&ctx, skip, undo, redo, erase, clearBoard)
		view.Tools = []feature.Button{ctx.NewIconButton("rules", Text{"Rules", "规则"}, feature.OpenDialog{Kind: feature.RulesDialog})}
		if e.game.HasPuzzle() {
			view.Tools = append(view.Tools, candidates)
			view.MainAction = new(ctx.NewButton("play-puzzle", e.getFinishSetupLabel(&ctx), FinishSetup{}))
		}
	case ctx.Mode == feature.Play:
		notes := e.newInputModeButton(&ctx, "notes", Text{"Notes", "笔记"}, game.NoteInput)
		colour := e.newInputModeButton(&ctx, "colour", Text{"Colour", "涂色"}, game.ColourInput)
		view.Pad = e.buildPadView(&ctx, erase, undo, redo, notes, colour)
		view.Tools = []feature.Button{e.newPlayTool(&ctx), candidates}
	case ctx.IsSolverShown:
		view.MainAction = new(ctx.NewButton("close", Text{"My board", "我的盘面"}, Escape{}))
		view.Tools = []feature.Button{undo, redo, candidates}
	default:
		view.MainAction = new(ctx.NewButton("next-puzzle", Text{"Next puzzle", "下一题"}, feature.PlayNext{}).AsPrimary())
		view.Tools = []feature.Button{undo, redo}
	}
	return view
}

func (e *Editor) getFinishSetupLabel(ctx *feature.Context) Text {
	switch {
	case ctx.Status.IsUnique:
		return Text{"Start playing", "开始做题"}
	case e.isTypingUnfinished():
		return Text{"Done", "输完了"}
	default:
		return Text{"Play anyway", "仍然开始"}
	}
}

func (e *Editor) newInputModeButton(ctx *feature.Context, name string, label Text, mode game.InputMode) feature.Button {
	return ctx.NewIconButton(name, label, ToggleInputMode{Mode: mode}).AsToggle(e.game.InputMode == mode)
}

func (e *Editor) newPlayTool(ctx *feature.Context) feature.Button {
	if e.game.InputMode == game.ColourInput {
		return ctx.NewIconButton("colour-cells", Text{"Cell", "整格"}, ColourCells{})
	}
	return ctx.NewIconButton("digit-first", Text{"Digit first", "先选数"}, ToggleDigitFirst{}).AsToggle(ctx.IsOn(store.DigitFirst))
}

func (e *Editor) buildPadView(ctx *feature.Context, keys ...feature.Button) feature.PadView {
	pad := feature.PadView{InputMode: e.game.InputMode, Keys: keys}
	var placedCounts [10]int
	for _, digit := range e.game.Digits() {
		placedCounts[digit]++
	}
	for digit := range e.game.Rules.Digits().All() {
		pad.Digits = append(pad.Digits, e.newDigitKey(ctx, digit, max(0, e.game.Rules.Size()-placedCounts[digit])))
	}
	return pad
}

func (e *Editor) newDigitKey(ctx *feature.Context, digit grid.Digit, remainingCount int) feature.DigitKey {
	button := feature.Button{Name: "key-" + digit.String(), Label: digit.String(), Event: PressDigit{Digit: digit}}
	if e.isDigitFirst(ctx) {
		button = button.AsToggle(ctx.Settings.ChosenDigit == digit)
	}
	return feature.DigitKey{Button: button, RemainingCount: remainingCount}
}
