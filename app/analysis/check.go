package analysis

import (
	"shudu/app/feature"
	"shudu/app/game"
	"shudu/app/jobs"
	"shudu/solver/grid"
	"shudu/solver/prose"
)

// Check looks for mistakes in the player's entries and complete notes, and reveals nothing else.
type Check struct{ event }

func (Check) updateAnalysis(a *Analysis, ctx *feature.Context) {
	ctx.Emit(feature.ClearNotice{}, feature.StartPlaying{})
	a.clearView(ctx)
	a.startTask(ctx, jobs.FindMistakes{Progress: ctx.Game.PuzzleForChecking()}, func(ctx *feature.Context, mistakes jobs.Mistakes) {
		a.showCard(ctx, mistakesMode(mistakes))
	})
}

// showCard sets the view mode, and scrolls its card into view.
func (a *Analysis) showCard(ctx *feature.Context, mode viewMode) {
	a.setViewMode(mode)
	ctx.Emit(feature.ScrollTo{Class: "card"})
}

// A mistakesMode shows the result of a check, which may be no mistakes.
type mistakesMode jobs.Mistakes

func (m mistakesMode) drawScene(a *Analysis, ctx *feature.Context, scene *feature.Scene) {
	if m.HasInvalidClues {
		a.drawDiagnosis(ctx, scene)
		return
	}
	scene.Wrong, scene.Ringed = m.Entries, m.Entries.Or(m.Notes)
}

func (m mistakesMode) buildCard(_ *Analysis, ctx *feature.Context, _ *feature.Scene) feature.Card {
	newCard := func(tone feature.Tone, title, text Text) feature.Card {
		return feature.Card{Tone: tone, Title: ctx.Format(title), Text: ctx.Format(text)}
	}
	switch g := &ctx.Game; {
	case m.HasInvalidClues:
		return newCard(feature.Bad, Text{"The clues are at fault", "题目本身有误"},
			Text{"The clues have no solution, whatever you enter. Correct them first.", "已知数本身无解，与你填的数无关。请先修正题目。"})
	case !m.Entries.Or(m.Notes).Empty():
		return m.buildMistakesCard(ctx)
	case m.IsInconsistent:
		return newCard(feature.Bad, Text{"Something is wrong", "有地方不对"},
			Text{"This puzzle has several solutions, and none of them fits all that is written.", "此题有多个解，但没有一个与盘面上的全部内容相符。"})
	case g.NotedCells() != g.Jotted:
		return newCard(feature.Good, Text{"No mistakes", "没有错误"}, Text{"The entries and notes agree with a solution.", "填的数和笔记都与答案相符。"})
	case g.Entries != grid.Grid{}:
		return newCard(feature.Good, Text{"No mistakes", "没有错误"}, Text{"The entries agree with a solution.", "填的数都与答案相符。"})
	default:
		return newCard(feature.Neutral, Text{"Nothing to check", "没有可检查的内容"}, Text{"You have not entered any digits of your own yet.", "你还没有填入自己的数字。"})
	}
}

func (m mistakesMode) buildMistakesCard(ctx *feature.Context) feature.Card {
	g := &ctx.Game
	text := prose.Mistakes(ctx.Lang(), m.Entries, m.Notes)
	if g.IsBorrowed { // the mistake may be the sender's
		text = ctx.Format(Text{"This position has a mistake in %s.", "这个盘面在 %s 有错误。"}, m.Entries.Or(m.Notes))
	}
	if (g.Origin == game.Pictured || g.HasMissingRules()) && !g.IsEdited() {
		text = prose.Paragraph(ctx.Lang(), text, ctx.Format(Text{"Or the picture was misread there.", "也可能是图片识别有误。"}))
	}
	card := feature.Card{
		Tone: feature.Bad, Title: ctx.Format(Text{"Fix this first", "请先改正"}), Text: spellCells(ctx, text),
		Controls: []feature.Button{ctx.NewButton("apply", Text{"Erase what is wrong", "擦除错误"}, Apply{})},
	}
	if !m.Entries.Empty() && g.IsEdited() && ctx.Status.IsUnique {
		card.Buttons = []feature.Button{ctx.NewButton("undo-to-mistake", Text{"Undo to before it", "退回出错之前"}, feature.UndoToFirstMistake{})}
	}
	return card
}

func (m mistakesMode) applyToGame(_ *Analysis, ctx *feature.Context) {
	ctx.Emit(feature.FixMistakes{Entries: m.Entries, Notes: m.Notes})
}
