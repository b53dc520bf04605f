package editor

import (
	"shudu/app/feature"
	"shudu/app/game"
	"shudu/solver/grid"
)

// Clues are typed like a line of text: the cursor advances, and Erase deletes
// backwards within the current run. Outside a run, Erase clears the selected cell.

// typeClue writes a clue at the cursor and advances it. Digit 0 leaves the cell blank.
func (e *Editor) typeClue(ctx *feature.Context, digit grid.Digit) {
	input := e.game.InputState
	if input.Cursor == game.PastLastCell {
		e.overflowKey = &digit
		ctx.Notify(feature.FormatBoth(
			Text{"All %d cells are typed. Select a cell to change it.", "%d 格已输完。如需修改，请先选中格子。"}, e.game.Rules.Cells().Len()))
		return
	}
	state := e.game.WithGiven(e.game.CursorCell(), digit)
	input.Cursor = e.game.NextCell(e.game.CursorCell())
	input.RunLength++
	e.recordEdit(ctx, state, input, false)
}

func (e *Editor) eraseLastClue(ctx *feature.Context) {
	input := e.game.InputState
	input.Cursor = e.game.PreviousCell(input.Cursor)
	input.RunLength--
	e.recordEdit(ctx, e.game.WithGiven(input.Cursor, 0), input, false)
}

// InsertBlank inserts an omitted blank at the cursor, and shifts the later clues forwards.
type InsertBlank struct{ event }

func (InsertBlank) updateEditor(e *Editor, ctx *feature.Context) {
	if ctx.Mode != feature.Setup {
		return
	}
	shifted, ok := e.game.WithBlankInserted(e.game.CursorCell())
	if !ok {
		ctx.Notify(Text{"That would push the last clue off the board. Delete a cell first.", "这样会把最后一个已知数挤出盘面，请先删除一格。"})
		return
	}
	e.applyEdit(ctx, shifted)
}

// DeleteCell deletes a doubled cell at the cursor, and shifts the later clues back.
type DeleteCell struct{ event }

func (DeleteCell) updateEditor(e *Editor, ctx *feature.Context) {
	if ctx.Mode != feature.Setup {
		return
	}
	var lastClue grid.Digit
	if e.overflowKey != nil {
		lastClue = *e.overflowKey
	}
	e.applyEdit(ctx, e.game.WithCellDeleted(e.game.CursorCell(), lastClue))
}

// isTypingUnfinished reports whether the clues look incomplete rather than wrong.
func (e *Editor) isTypingUnfinished() bool {
	g := &e.game
	if !e.isInSetup() || e.areCluesConfirmed || g.Origin != game.Typed {
		return false
	}
	if g.Rules != nil {
		return true // a variant's clues have no natural end
	}
	var lastClue grid.Cell
	for lastClue = range g.Givens.Filled().All() {
	}
	const startOfLastTwoRows = grid.Size - 2*9
	isInRun := g.RunLength > 0 && lastClue < g.Cursor && g.Cursor < g.LastCell()
	return isInRun || lastClue < startOfLastTwoRows && g.Cursor != game.PastLastCell
}

// hasUniqueSolution does not wait for the status, which a fast typist can outrun.
func (e *Editor) hasUniqueSolution(ctx *feature.Context) bool {
	return ctx.Status.IsUnique || IsPlayable(e.game.WithoutProgress())
}

// FinishSetup enters Play. If the solution is not unique, the first press only
// confirms the clues, which shows the likely typos.
type FinishSetup struct{ event }

func (FinishSetup) updateEditor(e *Editor, ctx *feature.Context) {
	if ctx.Mode != feature.Setup || !e.game.HasPuzzle() {
		return
	}
	if !e.isTypingUnfinished() || e.hasUniqueSolution(ctx) {
		e.enterPlay(ctx)
		e.focusCursor(ctx)
	}
	e.areCluesConfirmed = true
}

func (e *Editor) startPlaying(ctx *feature.Context) {
	e.areCluesConfirmed = true
	e.isPlayRequested = true
	e.game.IsPaused = false
	if e.isInSetup() && e.hasUniqueSolution(ctx) {
		e.enterPlay(ctx)
	}
}

// enterPlay leaves Setup. After edits it records a move of its own, so that one
// Undo too many in Play returns to Setup without erasing a clue.
func (e *Editor) enterPlay(ctx *feature.Context) {
	if !e.isInSetup() {
		return
	}
	input := game.InputState{InputMode: game.EntryInput, Cursor: e.game.CursorCell()}
	if e.game.IsEdited() {
		e.recordEdit(ctx, e.game.State, input, false)
	}
	e.game.InputState = input
}

func (e *Editor) enterSetup(ctx *feature.Context) {
	e.game.InputState = game.InputState{InputMode: game.ClueInput, Cursor: e.game.CursorCell()}
	e.game.IsPaused = false
	e.selection = grid.Cells{}
	ctx.Emit(feature.ReturnToBoard{})
}

func (e *Editor) editPuzzle(ctx *feature.Context) {
	e.changeClues(ctx, e.enterSetup)
	ctx.Emit(feature.CloseDialog{})
}

// changeClues calls change, after opening a copy if the puzzle is a daily.
func (e *Editor) changeClues(ctx *feature.Context, change feature.Callback) {
	if e.game.Origin != game.Daily {
		change(ctx)
		return
	}
	e.openCopy(ctx, game.Typed, Text{"You are editing a copy. The puzzle of the day stays as it is.", "正在编辑副本，每日一题保持不变。"}, change)
}

func (e *Editor) setPuzzle(ctx *feature.Context, c feature.SetPuzzle) {
	e.changeClues(ctx, func(ctx *feature.Context) {
		state := e.game.WithRules(c.Rules).WithGivens(c.Givens)
		input := e.game.InputState
		if c.Rules.Size() != e.game.Rules.Size() {
			input.Cursor = 0
		}
		input.RunLength = 0
		if c.FinishSetup && e.isInSetup() {
			input = game.InputState{InputMode: game.EntryInput, Cursor: e.game.CursorCell()}
		}
		if !e.game.Equal(state) {
			e.recordEdit(ctx, state, input, false)
		}
	})
}

// ToggleSetup switches between Setup and Play.
type ToggleSetup struct{ event }

func (ToggleSetup) updateEditor(e *Editor, ctx *feature.Context) {
	if e.isInSetup() {
		ctx.Emit(feature.ReturnToBoard{})
		e.enterPlay(ctx)
	} else {
		e.editPuzzle(ctx)
	}
}
