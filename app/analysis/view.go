package analysis

import (
	"shudu/app/feature"
	"shudu/solver/prose"
)

// A View is the view model of the analysis.
type View struct {
	Status  StatusView
	Actions []feature.Button
	Card    *feature.Card // nil on the player's plain board
	Repairs *RepairsView
	Steps   StepsView
}

// DrawScene adds the solver's output to the player's board.
func (a *Analysis) DrawScene(ctx *feature.Context, scene *feature.Scene) {
	if a.viewMode != nil {
		a.viewMode.drawScene(a, ctx, scene)
	} else {
		a.drawDiagnosis(ctx, scene)
		a.trueCandidates.drawScene(scene)
	}
}

// View returns the view model for scene.
func (a *Analysis) View(ctx feature.Context, scene *feature.Scene) View {
	return View{
		Status: a.buildStatusView(&ctx, scene), Actions: listActions(&ctx), Card: a.buildCard(&ctx, scene),
		Repairs: a.buildRepairsView(&ctx), Steps: a.buildStepsView(&ctx),
	}
}

func listActions(ctx *feature.Context) []feature.Button {
	solve := ctx.NewIconButton("solve", Text{"Solve", "求解"}, Solve{})
	hint := ctx.NewIconButton("hint", Text{"Hint", "提示"}, Hint{})
	switch {
	case ctx.Mode == feature.Review:
		return []feature.Button{solve, hint}
	case !ctx.Game.HasPuzzle():
		return []feature.Button{solve}
	case ctx.Mode == feature.Setup:
		return []feature.Button{solve.AsPrimary(), hint}
	}
	solve.IsPrimary, hint.IsPrimary = !ctx.IsPlaying, ctx.IsPlaying
	return []feature.Button{solve, hint, ctx.NewIconButton("check", Text{"Check", "检查"}, Check{})}
}

func (a *Analysis) buildCard(ctx *feature.Context, scene *feature.Scene) *feature.Card {
	if a.task != nil && a.task.isSlow {
		return new(buildBusyCard(ctx))
	}
	if a.viewMode == nil {
		return nil
	}
	card := a.viewMode.buildCard(a, ctx, scene)
	if ctx.Game.HasMissingRules() && card.Tone != feature.Bad {
		card.Tone = feature.Caution
		card.Text = prose.Paragraph(ctx.Lang(), card.Text, ctx.Format(Text{"This ignores the picture’s unread marks.", "以上未考虑图片中未能识别的标记。"}))
	}
	if !ctx.IsSolverShown { // Review has its own button for this
		card.Controls = append(card.Controls, ctx.NewIconButton("close", Text{"Close", "关闭"}, feature.ReturnToBoard{}))
	}
	return &card
}

func newStepButtons(ctx *feature.Context, hasPrevious, hasNext bool) []feature.Button {
	return []feature.Button{
		ctx.NewIconButton("previous", Text{"Previous", "上一个"}, Step{Offset: -1}).EnabledIf(hasPrevious),
		ctx.NewIconButton("next", Text{"Next", "下一个"}, Step{Offset: +1}).EnabledIf(hasNext),
	}
}
