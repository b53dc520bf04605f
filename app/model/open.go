package model

import (
	"slices"

	"shudu/app/editor"
	"shudu/app/feature"
	"shudu/app/game"
	"shudu/app/store"
	"shudu/solver/prose"
	"shudu/solver/technique"
)

// openPuzzle is the one way in which a game is opened. It resumes the saved game
// that request matches, or else starts a new one, and never overwrites a game.
// entry is set if the browser has navigated; otherwise a history entry is pushed.
func (m *Model) openPuzzle(request feature.OpenPuzzle, entry *entryState) {
	m.closeDialog()
	link, previousID := request.Link, m.newContext().Game.ID
	var attempts store.Games
	opened, isResumed := m.store.Load(request.SavedID)
	if !isResumed {
		attempts = m.store.List().Games.FilterByPuzzle(link.State)
		opened, isResumed = m.store.Load(findMatch(attempts, request))
	}
	if !isResumed {
		opened = m.newGame(request)
	}
	if request.Origin == game.Daily && !opened.IsBorrowed {
		opened.Origin = game.Daily
	}
	switch {
	case link.HasLevel:
		opened.Level = link.Level
	case link.Step != "" && opened.ID != request.SavedID:
		opened.Level = technique.Classic // a link omits the default level
	}

	load := editor.LoadGame{Game: opened, IsUndoable: request.IsUndoable, IsUndo: request.IsUndo}
	if entry != nil {
		load.UndoBoundary = entry.undoBoundary
		load.IsDetached = !isResumed && entry.gameID != "" && !entry.isUnsaved && !opened.IsBlank()
	} else if opened.ID != previousID {
		m.dispatch(PushHistoryEntry{})
	}
	m.dispatch(load)
	if entry == nil {
		m.dispatch(feature.ScrollTo{})
		m.dispatch(feature.FocusBoard{})
	}
	if text := describeOpening(request, load, isResumed, attempts); text != (Text{}) {
		m.dispatch(feature.ShowNotice{Text: text})
	}
	if link.ViewState != (game.ViewState{}) && opened.IsSamePuzzle(link.State) {
		m.dispatch(feature.RestoreView{ViewState: link.ViewState})
	}
}

// findMatch returns the ID of the attempt that request resumes, or "".
func findMatch(attempts store.Games, request feature.OpenPuzzle) string {
	isDaily := func(saved *game.SavedGame) bool { return saved.Origin == game.Daily }
	switch {
	case request.Match == feature.MatchNone:
		return ""
	case request.Match == feature.MatchState:
		return attempts.FindEqual(request.Link.State)
	case request.Origin == game.Daily && slices.ContainsFunc(attempts, isDaily): // and not a copy made for editing
		return attempts[slices.IndexFunc(attempts, isDaily)].ID
	default:
		return attempts.FindResumable(request.Link.State)
	}
}

// newGame starts with no time and no hints: those in a link are the sender's.
func (m *Model) newGame(request feature.OpenPuzzle) game.SavedGame {
	state, ctx := request.Link.State, m.newContext()
	created := game.SavedGame{
		State: state, ID: m.store.NewID(), Origin: request.Origin, Level: m.settings.Level, CreatedAt: ctx.Now(),
		IsBorrowed: request.Origin == game.Linked && state.HasProgress(),
	}
	if request.Link.HasMissingRules {
		created.Origin = game.PartlyPictured
	}
	if editor.IsPlayable(state) {
		created.InputMode = game.EntryInput
	}
	return created
}

// describeOpening returns the notice for a game that has been opened, or the zero Text.
func describeOpening(request feature.OpenPuzzle, load editor.LoadGame, isResumed bool, attempts store.Games) Text {
	link, opened := request.Link, &load.Game
	hasOtherAttempt := link.HasProgress() && attempts.HasOwnProgress(opened.ID)
	switch {
	case load.IsDetached:
		return Text{"This puzzle is no longer among your saved ones. It is saved again only if you change it.", "这道题已不在保存的题目中，改动之后才会重新保存。"}
	case isResumed && opened.ID == request.SavedID, request.Match == feature.MatchState:
		return Text{}
	case !opened.Equal(link.State):
		return Text{"You had begun this puzzle, so your work on it is back. More has a way to start again.", "这道题你做过，已恢复进度。可在“更多”中重新开始。"}
	case opened.IsBorrowed && hasOtherAttempt:
		return Text{"This position is from the link. Your own work on this puzzle is under Recent puzzles.", "这是链接中的盘面。你自己在这道题上的进度在“最近的题目”中。"}
	case opened.IsBorrowed && link.PlayTime > 0:
		return prose.InBoth(func(lang prose.Lang) string {
			return Text{"The sender reached this position in %s, with %s.", "对方用时 %s、用了 %s，做到了这一步。"}.
				In(lang, feature.FormatDuration(link.PlayTime), feature.FormatCount(lang, link.HintCount, Text{"%s hint", "%s 次提示"}))
		})
	case hasOtherAttempt:
		return Text{"Your earlier work on this puzzle is kept under Recent puzzles.", "你之前在这道题上的进度保存在“最近的题目”中。"}
	default:
		return request.Notice
	}
}

// importExportFile merges an export file. If it has progress on the open puzzle,
// which has none yet, that progress is opened.
func (m *Model) importExportFile(data []byte) {
	result, err := m.store.Import(data)
	if err != nil {
		m.closeDialog()
		m.dispatch(feature.ShowNotice{IsWarning: true, Text: Text{
			"Nothing was imported. This file of saved puzzles is damaged or cut short.", "未导入任何内容。这个题目存档已损坏或不完整。",
		}})
		return
	}
	m.dispatch(editor.SyncStorage{})
	if replacementID, found := result.Replacements[m.newContext().Game.ID]; found {
		m.openPuzzle(feature.OpenPuzzle{SavedID: replacementID}, new(entryState))
	}
	m.dispatch(feature.ExplainUnsaved{})
	m.dispatch(feature.ShowImportResult{Result: &result})
}
