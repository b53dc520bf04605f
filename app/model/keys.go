package model

import (
	"strings"

	"shudu/app/analysis"
	"shudu/app/dialog/menu"
	"shudu/app/editor"
	"shudu/app/feature"
	"shudu/app/game"
	"shudu/solver/grid"
)

// A shortcut is a key that works anywhere outside a dialog.
type shortcut struct {
	key         string
	description Text
	event       feature.Event
}

func listShortcuts() []shortcut {
	return []shortcut{
		{"s", Text{"Solve", "求解"}, analysis.Solve{IsConfirmed: true}},
		{"h", Text{"Hint", "提示"}, analysis.Hint{}},
		{"k", Text{"Check my work", "检查我的答案"}, analysis.Check{}},
		{"a", Text{"Apply the step shown", "采用当前步骤"}, analysis.Apply{}},
		{"[", Text{"Previous step", "上一步"}, analysis.Step{Offset: -1}},
		{"]", Text{"Next step", "下一步"}, analysis.Step{Offset: +1}},
		{"p", Text{"Play or pause the steps", "播放或暂停步骤"}, analysis.TogglePlayback{}},
		{"l", Text{"Read a chain link by link", "逐环阅读链"}, analysis.ReadLinks{}},
		{"n", Text{"Switch between digits and notes", "切换填数与笔记"}, editor.ToggleInputMode{Mode: game.NoteInput}},
		{"o", Text{"Colour: Space for the cell, a digit for its candidate", "涂色：空格涂整格，数字涂候选数"}, editor.ToggleInputMode{Mode: game.ColourInput}},
		{"e", Text{"Edit the puzzle, or start playing", "编辑题目，或开始做题"}, editor.ToggleSetup{}},
		{"c", Text{"Show or hide candidates", "显示或隐藏候选数"}, editor.ToggleCandidates{}},
		{"w", Text{"What if…", "假设…"}, feature.StartWhatIf{}},
		{"i", Text{"Fill in all singles", "填入所有能直接确定的数"}, feature.ApplySingles{}},
		{"r", Text{"Screen reader: read the row", "读屏：朗读本行"}, editor.ReadUnit{Kind: grid.Row}},
		{"v", Text{"Screen reader: read the column", "读屏：朗读本列"}, editor.ReadUnit{Kind: grid.Column}},
		{"b", Text{"Screen reader: read the box", "读屏：朗读本宫"}, editor.ReadUnit{Kind: grid.Box}},
		{"?", Text{"Keys and symbols", "按键与图例"}, feature.OpenDialog{Kind: feature.HelpDialog}},
	}
}

func listShortcutHelp() (help []menu.Shortcut) {
	for _, s := range listShortcuts() {
		help = append(help, menu.Shortcut{Keys: strings.ToUpper(s.key), Description: s.description})
	}
	return help
}

// MapKey returns the event for a key, or nil to leave the key to the browser.
func (m *Model) MapKey(key feature.Key) feature.Event {
	if len(key.Key) == 1 {
		key.Key = strings.ToLower(key.Key)
	}
	handler, hasHandler := m.dialogs.getOpenDialog().(feature.KeyHandler)
	// Some layouts type a bracket with AltGr, which is reported as Ctrl+Alt.
	hasCommand, hasAlt := key.Command && !key.Alt, key.Alt && key.Key != "[" && key.Key != "]"
	switch {
	case key.Key == "Escape" && m.dialogs.openKind != feature.NoDialog: // the browser's own event would arrive after the next key
		return DismissDialog{ID: m.dialogs.openCount}
	case hasHandler:
		return handler.MapKey(key)
	case m.dialogs.openKind != feature.NoDialog, hasAlt, (key.Key == " " || key.Key == "Enter") && key.IsOnButton:
		return nil
	}
	if event := m.setter.MapKey(m.newContext(), key); event != nil {
		return event
	}
	switch {
	case hasCommand && key.Key == "z" && !key.Shift:
		return feature.Undo{}
	case hasCommand && (key.Key == "z" || key.Key == "y"):
		return feature.Redo{}
	case hasCommand:
		return nil
	}
	if direction, isArrow := key.ParseArrow(); isArrow && key.IsInSteps {
		return analysis.Step{Offset: direction.Rows + direction.Columns}
	}
	if event := m.editor.MapKey(key); event != nil {
		return event
	}
	for _, s := range listShortcuts() {
		if s.key == key.Key {
			return s.event
		}
	}
	return nil
}
