// Package editor owns the open game: its selection, input mode, timer and undo.
// No other package can change that game. Other features request changes with a
// feature.EditorCommand.
package editor

import (
	"shudu/app/feature"
	"shudu/app/game"
	"shudu/solver/grid"
	"shudu/solver/search"
)

// Text is one message in both languages.
type Text = feature.Text

// An Event is an event that the editor handles.
type Event interface {
	feature.Event
	updateEditor(*Editor, *feature.Context)
}

type event = feature.BaseEvent

// An Editor holds the open game. The zero value is an empty board in Setup.
type Editor struct {
	session
	timer     timer
	backdrops map[string]backdrop // by game ID
}

// A session is the state that is reset when another game is opened.
type session struct {
	game   game.SavedGame
	stored game.SavedGame // the version that the store last had
	// isDetached means that the game was removed from storage. It is saved again only after an edit.
	isDetached bool

	selection    grid.Cells // besides the cursor's cell
	undoBoundary UndoBoundary
	redoGameID   string // the game that Undo has just returned from

	hasMovedCursor    bool
	isHintCounted     bool // help has been counted for the current state
	isPlayRequested   bool
	areCluesConfirmed bool
	overflowKey       *grid.Digit
}

// Update handles an Event or a feature.EditorCommand.
func (e *Editor) Update(ctx feature.Context, input feature.Event) []feature.Command {
	switch input := input.(type) {
	case Event:
		input.updateEditor(e, &ctx)
	case feature.EditorCommand:
		e.executeCommand(&ctx, input)
	}
	return ctx.Commands()
}

// FillContext sets the fields of ctx that describe the open game.
func (e *Editor) FillContext(ctx *feature.Context) {
	ctx.Game, ctx.Selection = e.game, e.getSelection()
	ctx.PlayTime = e.game.PlayTime + e.timer.getUnsavedTime(ctx)
	ctx.IsPlaying = e.isPlaying()
	ctx.Typing = feature.TypingState{IsUnfinished: e.isTypingUnfinished(), IsConfirmed: e.areCluesConfirmed, OverflowKey: e.overflowKey}
	switch {
	case ctx.IsSolverShown || e.isFinished():
		ctx.Mode = feature.Review
	case e.isInSetup():
		ctx.Mode = feature.Setup
	default:
		ctx.Mode = feature.Play
	}
}

func (e *Editor) isInSetup() bool { return e.game.InputMode == game.ClueInput }

// isFinished reports whether the player's entries solve the puzzle.
func (e *Editor) isFinished() bool {
	return !e.isInSetup() && e.game.IsSolved() && e.game.HasProgress()
}

// IsPlayable reports whether a new game of state starts in Play instead of Setup:
// it has progress, or one solution. That takes microseconds to find for a classic
// puzzle. A variant that is too hard to decide within a frame counts as playable.
func IsPlayable(state game.State) bool {
	if state.HasProgress() || !state.HasPuzzle() {
		return state.HasProgress()
	}
	const maxNodeCount = 2000
	return search.MayBeUnique(state.Start(), maxNodeCount)
}

// applyEdit replaces the state, as one undoable move, unless it is unchanged.
func (e *Editor) applyEdit(ctx *feature.Context, state game.State) {
	if !e.game.Equal(state) {
		e.recordEdit(ctx, state, e.game.InputState, false)
	}
}

// recordEdit replaces the state and the input state, as one undoable move.
func (e *Editor) recordEdit(ctx *feature.Context, state game.State, input game.InputState, isAssisted bool) {
	previous := e.game
	e.game.RecordEdit(state, input)
	e.finishEdit(ctx, previous, isAssisted)
	if covered := previous.Entries.Filled().And(state.Givens.Filled()); !covered.Empty() {
		ctx.Warn(feature.FormatBoth(Text{
			"A clue has taken the place of your digit in %s. Undo brings it back.", "已知数占用了你在 %s 填的数，点“撤销”可以恢复。",
		}, covered))
	}
}

// finishEdit does the bookkeeping after an edit, Undo or Redo.
func (e *Editor) finishEdit(ctx *feature.Context, previous game.SavedGame, isAssisted bool) {
	e.saveElapsedTime(ctx)
	e.game.LogMoves(previous.Entries, isAssisted)
	e.game.UpdatedAt = ctx.Now()
	e.game.IsPaused = false
	e.isDetached = false
	e.redoGameID = ""
	e.reportChange(ctx, previous)
	if e.isFinished() && !previous.IsSolved() {
		ctx.Emit(feature.GameFinished{})
	}
}

// reportChange resets what depended on the previous version of the game, and informs the other features.
func (e *Editor) reportChange(ctx *feature.Context, previous game.SavedGame) {
	if !e.game.IsSamePuzzle(previous.State) {
		e.areCluesConfirmed, e.overflowKey = false, nil
	}
	isStateChanged := !e.game.Equal(previous.State)
	if isStateChanged {
		e.isHintCounted = false
	}
	if isStateChanged || e.game.Level != previous.Level {
		ctx.Emit(feature.GameChanged{Previous: previous})
	}
}
