package editor

import (
	"shudu/app/feature"
	"shudu/app/game"
	"shudu/solver/grid"
)

func (e *Editor) executeCommand(ctx *feature.Context, command feature.EditorCommand) {
	switch c := command.(type) {
	case feature.ApplySteps:
		e.applySteps(ctx, c)
	case feature.FixMistakes:
		e.fixMistakes(ctx, c)
	case feature.SetPuzzle:
		e.setPuzzle(ctx, c)
	case feature.SetDescription:
		e.game.Description = c.Description
	case feature.Undo:
		e.undoEdit(ctx)
	case feature.Redo:
		e.redoEdit(ctx)
	case feature.SelectCell:
		e.setSelection(c.Cell, grid.Cells{})
		e.focusCursor(ctx)
	case feature.CountHint:
		e.countHint()
	case feature.SetLevel:
		previous := e.game
		e.game.Level = c.Level
		e.reportChange(ctx, previous)
	case feature.RenameGame:
		e.game.Name = c.Name
	case feature.ConfirmClues:
		e.areCluesConfirmed = true
	case feature.StartPlaying:
		e.startPlaying(ctx)
	case feature.EditPuzzle:
		e.editPuzzle(ctx)
	case feature.SetBackdrop:
		e.setBackdrop(c.URL)
	case feature.FillNotes:
		e.fillNotes(ctx)
	case feature.RestartPuzzle:
		e.restartPuzzle(ctx)
	case feature.ClearBoard:
		e.clearBoard(ctx)
	case feature.UndoToFirstMistake:
		e.undoToFirstMistake(ctx)
	case feature.FocusBoard:
		e.focusCursor(ctx)
	}
}

func (e *Editor) countHint() {
	if !e.isHintCounted && !e.isFinished() {
		e.isHintCounted = true
		e.game.HintCount++
	}
}

func (e *Editor) applySteps(ctx *feature.Context, c feature.ApplySteps) {
	state := e.game.State
	for _, step := range c.Steps {
		state = state.WithConclusion(step)
	}
	if !e.game.Equal(state) {
		e.countHint()
		e.enterPlay(ctx)
		e.recordEdit(ctx, state, e.game.InputState, true)
	} else if !c.IsContinued {
		ctx.Notify(Text{"That changes nothing: your board has its own digits there.", "盘面没有变化：那些格子里已有你填的数。"})
	}
	e.isHintCounted = c.IsContinued
}

func (e *Editor) fixMistakes(ctx *feature.Context, c feature.FixMistakes) {
	state := e.game.State
	for cell := range c.Entries.All() {
		state = state.WithEntry(cell, 0)
	}
	e.applyEdit(ctx, state.WithoutNotes(c.Notes).WithCandidatesNoted(c.Notes))
}

func (e *Editor) fillNotes(ctx *feature.Context) {
	ctx.Emit(feature.CloseDialog{}, feature.ReturnToBoard{})
	e.enterPlay(ctx)
	e.applyEdit(ctx, e.game.WithCandidatesNoted(grid.AllCells()))
}

func (e *Editor) clearBoard(ctx *feature.Context) {
	ctx.Emit(feature.CloseDialog{})
	if !e.game.IsBlank() {
		ctx.Emit(feature.OpenPuzzle{Origin: game.Typed, Match: feature.MatchNone, IsUndoable: true})
	}
}

func (e *Editor) restartPuzzle(ctx *feature.Context) {
	ctx.Emit(feature.CloseDialog{})
	if !e.game.HasProgress() {
		return
	}
	name := e.game.Name
	e.openCopy(ctx, e.game.Origin, Text{
		"Your earlier attempt is kept under Recent puzzles, and Undo brings it back.", "之前的进度保存在“最近的题目”中，也可以点“撤销”找回。",
	}, func(*feature.Context) { e.game.Name = name })
}

// openCopy opens the puzzle without its progress as a new game, and then calls initialize.
func (e *Editor) openCopy(ctx *feature.Context, origin game.Origin, notice Text, initialize feature.Callback) {
	link := game.Link{State: e.game.WithoutProgress(), Level: e.game.Level, HasLevel: true}
	ctx.Emit(feature.OpenPuzzle{Link: link, Origin: origin, Match: feature.MatchNone, IsUndoable: true, Notice: notice}, initialize)
}
