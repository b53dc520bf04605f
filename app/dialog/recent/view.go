package recent

import (
	"cmp"

	"shudu/app/dialog/internal/exportfile"
	"shudu/app/feature"
	"shudu/app/game"
	"shudu/app/store"
	"shudu/solver/prose"
)

// A View is the dialog's body.
type View struct {
	feature.BaseDialogBody
	Status  string
	Error   string
	Rows    []RowView
	Pager   feature.Pager
	Buttons []feature.Button
}

// A RowView is one saved game.
type RowView struct {
	feature.PuzzleItem
	NameField *feature.TextField // set while the game is being renamed
	IsRemoved bool               // the item's own button restores it
	Buttons   []feature.Button
}

// View implements feature.Dialog.
func (d *Dialog) View(ctx feature.Context) feature.DialogView {
	view := View{
		Error:   ctx.Format(d.listing.DescribeUnreadable()),
		Pager:   ctx.NewPager(d.startIndex, pageSize, len(d.rows)),
		Buttons: []feature.Button{exportfile.NewButton(&ctx)},
	}
	switch {
	case d.importResult != nil:
		view.Status = describeImport(&ctx, d.importResult)
	case len(d.rows) == 0:
		view.Status = ctx.Format(feature.Text{"Puzzles are saved here as you type.", "输入的题目会自动保存在这里。"})
	}
	if len(d.listing.CorruptIDs) > 0 {
		view.Buttons = append(view.Buttons, ctx.NewButton("discard", feature.Text{"Discard the damaged ones", "丢弃损坏的记录"}, discardCorrupt{}))
	}
	for _, r := range d.getPage() {
		view.Rows = append(view.Rows, d.buildRowView(&ctx, &r))
	}
	return feature.DialogView{Title: ctx.Format(feature.Text{"Recent puzzles", "最近的题目"}), Body: view}
}

func describeImport(ctx *feature.Context, result *store.ImportResult) string {
	sentences := []string{ctx.Format(feature.Text{"Added: %d. Already here: %d.", "已添加 %d 道，原有 %d 道。"}, result.AddedCount, result.DuplicateCount)}
	if result.UnreadableCount > 0 {
		sentences = append(sentences, ctx.Format(feature.Text{"Damaged, or from a newer version: %d.", "另有 %d 道已损坏或来自更新的版本。"}, result.UnreadableCount))
	}
	switch {
	case result.ProgressError != nil:
		sentences = append(sentences, ctx.Format(feature.Text{"The file's learning progress could not be added.", "文件中的学习进度未能合并。"}))
	case result.HasProgress:
		sentences = append(sentences, ctx.Format(feature.Text{"Learning progress was merged.", "学习进度已合并。"}))
	}
	return prose.Paragraph(ctx.Lang(), sentences...)
}

func (d *Dialog) buildRowView(ctx *feature.Context, r *row) RowView {
	var difficulty string
	if r.Rules.IsClassic() { // a variant is identified by its rules, and may have no clues
		difficulty = feature.FormatClueCount(ctx.Lang(), r.Givens)
	}
	if r.rating != nil && r.rating.IsRated {
		difficulty = prose.Grade(ctx.Lang(), r.rating.Grade)
	}
	view := RowView{
		Open:      feature.Button{Name: "open-" + r.ID, Label: feature.JoinParts(cmp.Or(r.Name, r.Description.Title), ctx.FormatRules(r.Rules), difficulty), Event: rowEvent{action: openRow, id: r.ID}},
		Thumbnail: feature.NewThumbnail(r.State), IsRemoved: r.isRemoved,
		Details: []string{describeProgress(ctx, &r.SavedGame), ctx.Format(r.DescribeOrigin()), feature.FormatDate(ctx.Lang(), ctx.Env.ToLocal(r.CreatedAt))},
	}
	if r.ID == ctx.Game.ID { // this explains why Remove is disabled
		view.Details = append(view.Details, ctx.Format(feature.Text{"Open now", "当前盘面"}))
	}
	if ctx.Store.IsQueued(r.ID) {
		view.Warning = ctx.Format(feature.Text{"Not saved", "未保存"})
	}
	newButton := func(icon string, label feature.Text, event feature.Event) feature.Button {
		return feature.Button{Name: icon + "-" + r.ID, Icon: icon, Label: ctx.Format(label), Event: event}
	}
	switch {
	case r.isRemoved:
		view.Details[0] = ctx.Format(feature.Text{"Removed", "已删除"})
		view.Open = ctx.NewButton("restore-"+r.ID, feature.Text{"Bring it back", "恢复"}, rowEvent{action: restoreRow, id: r.ID})
	case r.ID == d.renamingID:
		view.NameField = &feature.TextField{Name: "name", Label: ctx.Format(feature.Text{"Name", "名称"}), InitialText: r.Name}
		view.Buttons = []feature.Button{newButton("check", feature.Text{"Done", "完成"}, FinishRenaming{})}
	default:
		view.Buttons = []feature.Button{
			newButton("rename", feature.Text{"Name it", "命名"}, rowEvent{action: renameRow, id: r.ID}),
			newButton("remove", feature.Text{"Remove", "删除"}, rowEvent{action: removeRow, id: r.ID}).EnabledIf(r.ID != ctx.Game.ID),
		}
	}
	return view
}

func describeProgress(ctx *feature.Context, saved *game.SavedGame) string {
	var playTime string
	if saved.PlayTime > 0 {
		playTime = feature.FormatDuration(saved.PlayTime)
	}
	if saved.IsSolved() {
		return feature.JoinParts(ctx.Format(feature.Text{"Solved", "已完成"}), playTime)
	}
	blankCount := saved.Rules.Cells().Len() - saved.Givens.Filled().Len()
	return feature.JoinParts(ctx.Format(feature.Text{"%d of %d cells", "已填 %d / %d 格"}, saved.Entries.Filled().Len(), blankCount), playTime)
}
