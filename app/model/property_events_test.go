package model

import (
	"encoding/json"

	"shudu/app/analysis"
	"shudu/app/dialog/picture"
	"shudu/app/editor"
	"shudu/app/feature"
	"shudu/app/feature/featuretest"
	"shudu/app/game"
	"shudu/app/notice"
	"shudu/app/setter"
	"shudu/app/store"
	"shudu/solver/grid"
	"shudu/solver/picture/scan"
	"shudu/solver/technique"
)

// drawEvent returns something that a user might do.
func (s *simulation) drawEvent(b *tab) feature.Event {
	cell, digit := grid.Cell(s.drawInt(grid.Size)), grid.Digit(s.drawInt(9)+1)
	view, cursor := b.View(), b.getGame().CursorCell()
	selectLine := analysis.SelectLine{LogID: s.drawInt(4), Index: s.drawInt(60)}
	if log := view.Analysis.Steps.Solve; log != nil {
		selectLine.LogID = log.ID
	}
	switch n := s.drawInt(100); {
	case b.dialogs.openKind == feature.PictureDialog && n < 40, s.drawInt(200) == 0:
		return s.drawPictureEvent(b)
	case view.Setter != nil && n < 70:
		cell = min(cell, b.getGame().PreviousCell(cell+1))
		return s.drawOne[feature.Event](setter.Tap{Cell: cell, X: 0.3}, setter.Drag{From: cursor, To: cell, IsStart: n%2 == 0}, setter.EndDrag{},
			b.MapKey(parseKey(s.drawOne([]rune("0147<⏎")...))))
	case view.Mode == feature.Review && n%2 == 0:
		return s.drawOne[feature.Event](selectLine, feature.ShowAvailableSteps{}, feature.StartWhatIf{}, analysis.Apply{},
			editor.Write{Digit: digit}, editor.TapCell{Cell: cell})
	case n < 22, view.Dialog != nil && n < 70:
		shown := featuretest.ListButtons(view)
		if view.Dialog != nil {
			shown = featuretest.ListButtons(view.Dialog)
		}
		s.buttons = append(s.buttons, shown...)
		return s.drawOne(append(shown, feature.Button{Event: feature.CloseDialog{}})...).Event
	case n < 24 && len(s.buttons) > 0:
		return s.drawOne(s.buttons...).Event
	case n < 34:
		return editor.TapCell{Cell: cell, IsAdditive: s.drawInt(6) == 0}
	case n < 44:
		return editor.Write{Digit: grid.MustParse(workedSolution)[cursor]}
	case n < 56:
		return s.drawOne[feature.Event](undo, undo, redo)
	case n < 72:
		return s.drawOne[feature.Event](editor.Write{Digit: digit, IsNote: n%2 == 0}, editor.PressDigit{Digit: digit}, editor.Skip{},
			editor.Erase{IsForward: n%2 == 0}, editor.ColourCells{}, editor.MoveCursor{Rows: 1, IsAdditive: true}, editor.MoveCursor{Columns: -1},
			editor.Drag{From: cell, To: cursor}, editor.ToggleInputMode{Mode: game.InputMode(2 + n%2)}, editor.ToggleSetup{},
			editor.ToggleCandidate{Cell: cell, Digit: digit})
	case n < 86:
		return s.drawOne[feature.Event](analysis.Solve{}, analysis.Hint{}, analysis.Hint{}, analysis.Check{}, feature.ShowAvailableSteps{},
			feature.StartWhatIf{}, analysis.Apply{}, analysis.Apply{}, nextStep, analysis.Step{Offset: -1}, selectLine,
			analysis.ToggleTrial(selectLine), analysis.TogglePlayback{}, editor.Escape{}, feature.ShowRedundantClues{})
	case n < 91:
		return feature.OpenDialog{Kind: s.drawOne(feature.RecentDialog, feature.RulesDialog, feature.DialogKind(1+s.drawInt(int(feature.DialogKindCount)-1)))}
	default:
		daily := feature.OpenPuzzle{Link: game.Link{Givens: grid.MustParse(newspaper)}, Origin: game.Daily}
		return s.drawOne[feature.Event](feature.ClearBoard{}, feature.RestartPuzzle{}, feature.FillNotes{}, editor.InsertBlank{}, editor.DeleteCell{},
			editor.ToggleCandidates{}, editor.ToggleDigitFirst{}, daily, feature.UndoToFirstMistake{}, feature.ToggleSwitch{Switch: store.ShowMistakes},
			newPaste(s.drawOne(worked, sparse, mistyped, "junk", worked+"\n"+sparse, featuretest.BaseURL+"#"+s.drawOne(s.links...))), newPaste(worked),
			analysis.SetLevel{Level: technique.Level(s.drawInt(3))}, feature.TypeText{Name: s.drawOne("name", "seed", "text", "title"), Text: "7"},
			feature.ToggleLanguage{}, notice.Dismiss{}, editor.SetPageHidden{IsHidden: n%2 == 0})
	}
}

// drawPictureEvent opens a picture, or gives the browser's reply to the dialog's latest effect.
func (s *simulation) drawPictureEvent(b *tab) feature.Event {
	measure, _ := featuretest.FindLast[picture.Measure](b.otherEffects)
	recognize, _ := featuretest.FindLast[picture.Recognize](b.otherEffects)
	switch {
	case b.dialogs.openKind != feature.PictureDialog:
		return feature.FileChosen{File: fakeFile("image/jpeg")}
	case measure.RequestID > recognize.RequestID:
		return picture.Measured{RequestID: measure.RequestID, Width: s.drawOne(0, 4000, 4000, 4000, 50_000), Height: 3000}
	default:
		reading := scan.Reading{Clues: grid.MustParse(s.drawOne(worked, sparse, mistyped)), Entries: grid.Grid{3: 3}}
		reply, _ := json.Marshal(s.drawOne(scan.Reply{Readings: []scan.Reading{reading}}, scan.Reply{Refusal: scan.NoGrid}))
		return picture.Recognized{RequestID: recognize.RequestID, Reply: string(reply), GridURLs: []string{""}}
	}
}
