package editor

import (
	"cmp"
	"strconv"

	"shudu/app/feature"
	"shudu/app/game"
	"shudu/solver/prose"
)

// buildGuide returns the card that says what to do next.
func (e *Editor) buildGuide(ctx *feature.Context) feature.Card {
	switch {
	case e.isFinished():
		return e.buildFinishedCard(ctx)
	case e.isInSetup() && e.game.HasMissingRules():
		return e.buildMissingRulesCard(ctx)
	case e.isInSetup() && !e.game.HasPuzzle():
		return buildWelcomeCard(ctx)
	case e.isInSetup():
		return e.buildSetupCard(ctx)
	case e.game.InputMode == game.ColourInput && !e.game.IsPaused:
		return buildColourCard(ctx)
	default:
		return e.buildPlayCard(ctx)
	}
}

func buildWelcomeCard(ctx *feature.Context) feature.Card {
	newEntryButton := func(name, icon string, label Text, command feature.Command) feature.Button {
		return feature.Button{Name: name, Icon: icon, Label: ctx.Format(label), Event: command}
	}
	return feature.Card{Buttons: []feature.Button{
		newEntryButton("play-daily", "play", Text{"Play today’s puzzle", "做今天的题"}, feature.PlayDaily{}),
		newEntryButton("scan-or-paste", "camera", Text{"Scan or paste mine", "拍照或粘贴"}, feature.OpenDialog{Kind: feature.ImportDialog}),
		newEntryButton("learn", "learn", Text{"Learn Sudoku", "学习数独"}, feature.OpenDialog{Kind: feature.LearnDialog}),
	}}
}

func (e *Editor) buildSetupCard(ctx *feature.Context) feature.Card {
	if g := &e.game; g.Rules != nil && g.Givens.Filled().Empty() {
		advice := ctx.Format(Text{"Type any clues. Press Rules to add or change cages, lines and marks.", "如有已知数，请直接输入。点“规则”可添加或修改笼、线和标记。"})
		return feature.Card{IsGuide: true, Text: prose.Paragraph(ctx.Lang(), prose.DescribeCellConstraints(ctx.Lang(), g.Rules, g.CursorCell()), advice)}
	}
	return feature.Card{
		IsGuide: true,
		Text: ctx.Format(Text{"%s. Missed a cell, or typed one twice? Select it:", "%s。漏了一格或多输了一格？先选中它："},
			feature.FormatClueCount(ctx.Lang(), e.game.Givens)),
		Buttons: []feature.Button{
			ctx.NewButton("insert-blank", Text{"Insert a blank", "插入空格"}, InsertBlank{}),
			ctx.NewButton("delete-cell", Text{"Delete the cell", "删除此格"}, DeleteCell{}),
		},
	}
}

func buildColourCard(ctx *feature.Context) feature.Card {
	card := feature.Card{
		Title: ctx.Format(Text{"Colour", "涂色"}),
		Text:  ctx.Format(Text{"Select cells, then press Cell to colour them, or a digit to colour that candidate.", "选中格子后，点“整格”给格子涂色，点数字给该候选数涂色。"}),
	}
	for colour := game.Colour(1); colour <= game.ColourCount; colour++ {
		button := ctx.NewIconButton("colour-"+strconv.Itoa(int(colour)), colour.Name(), SetColour{Colour: colour})
		card.Controls = append(card.Controls, button.AsToggle(colour == ctx.Settings.Colour))
	}
	return card
}

func (e *Editor) buildPlayCard(ctx *feature.Context) feature.Card {
	g := &e.game
	card := feature.Card{
		IsGuide: true, Title: cmp.Or(g.Name, g.Description.Title, ctx.Format(g.DescribeOrigin())), Text: ctx.Format(e.getPlayAdvice(ctx)),
		Controls: []feature.Button{ctx.NewButton("edit-puzzle", Text{"Edit puzzle", "编辑题目"}, feature.EditPuzzle{})},
	}
	if !g.NotedCells().Empty() && !g.IsPaused && e.getSelection().Len() == 1 {
		e.describeNotes(ctx, &card)
	}
	if g.Rules != nil && !g.IsPaused {
		card.Controls = []feature.Button{ctx.NewButton("rules", Text{"Rules", "规则"}, feature.OpenDialog{Kind: feature.RulesDialog})}
	}
	if g.Rules != nil && !g.IsPaused && e.hasMovedCursor {
		e.describeVariantSelection(ctx, &card)
	}
	return card
}

func (e *Editor) getPlayAdvice(ctx *feature.Context) Text {
	switch {
	case e.game.IsPaused:
		return Text{"The game is paused, and the timer has stopped.", "游戏已暂停，计时已停止。"}
	case e.game.HasMissingRules():
		return Text{"Some marks in the picture were not read. Edit the puzzle to add them, or to confirm that none is missing.", "图片中有未能识别的标记。请编辑题目，把它们补上，或确认规则已齐全。"}
	case e.getSelection().Len() > 1:
		return Text{"A digit notes it in all the selected cells, and Erase empties them.", "点数字可在所有选中的格子里记笔记，点“擦除”可一并清空。"}
	case e.isDigitFirst(ctx):
		return Text{"Choose a digit, then tap each cell that it goes in.", "先选一个数字，再点要填入的格子。"}
	case e.isPlaying():
		return Text{"Select a cell and press a digit. Press Hint when you are stuck.", "选中格子后点数字。卡住时点“提示”。"}
	default:
		return Text{"Press Solve for the answer and its steps. Or play it yourself, and press Hint when you are stuck.", "点“求解”查看答案和每一步推理；也可以自己做，卡住时点“提示”。"}
	}
}

// describeNotes says whether hints rely on the notes, and offers to change that.
func (e *Editor) describeNotes(ctx *feature.Context, card *feature.Card) {
	text := Text{"Some notes list every candidate, and hints use those. The others are jottings.", "部分格子的笔记是完整候选数，提示会用到；其余只是随手记。"}
	switch e.game.Jotted.Len() {
	case 0:
		text = Text{"Your notes list every candidate, so hints use them.", "你的笔记是完整候选数，提示会以它为准。"}
	case e.game.NotedCells().Len():
		text = Text{"Your notes are jottings, so hints ignore them.", "你的笔记只是随手记，提示不会用到。"}
	}
	isComplete := e.game.Jotted.Empty()
	card.Text = ctx.Format(text)
	label := Text{"Mark as complete", "标为已记全"}
	if isComplete {
		label = Text{"Mark as jottings", "标为随手记"}
	}
	card.Buttons = []feature.Button{ctx.NewButton("notes-complete", label, SetNotesComplete{IsComplete: !isComplete})}
}

func (e *Editor) buildFinishedCard(ctx *feature.Context) feature.Card {
	card := feature.Card{Title: ctx.Format(Text{"Finished", "完成"}), Tone: feature.Good}
	if !e.game.IsEdited() {
		card.Text = ctx.Format(Text{"Every digit is right.", "每个数字都正确。"}) // it was solved elsewhere
		return card
	}
	card.Text = describeResult(ctx.Lang(), &e.game)
	card.Controls = []feature.Button{ctx.NewButton("review-game", Text{"Review my game", "复盘"}, feature.ReviewGame{})}
	return card
}

func describeResult(lang prose.Lang, g *game.SavedGame) string {
	return Text{"You took %s, with %s.", "用时 %s，用了 %s。"}.In(lang,
		feature.FormatDuration(g.PlayTime), feature.FormatCount(lang, g.HintCount, Text{"%s hint", "%s 次提示"}))
}
