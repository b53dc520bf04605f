package feature

import (
	"shudu/app/game"
	"shudu/app/jobs"
	"shudu/app/store"
	"shudu/solver/grid"
	"shudu/solver/prose"
	"shudu/solver/technique"
)

// A Command asks the root for something outside a feature's own state. It is
// also an Event, so a button can carry it directly.
type Command interface {
	Event
	isCommand()
}

type command struct{ BaseEvent }

func (command) isCommand() {}

// The commands that the root executes itself.
type (
	// OpenPuzzle is the only way to change which game is open. It closes any dialog.
	// It resumes the player's saved game of the puzzle, and otherwise starts a new one.
	OpenPuzzle struct {
		command
		Link    game.Link // the state, and optionally a level and a view state
		Origin  game.Origin
		SavedID string // if it is stored, this game is opened regardless of Link
		Match   Match
		// IsUndoable makes Undo return to the previous game until the new one is edited.
		IsUndoable bool
		IsUndo     bool // Undo opens it, so Redo returns to the previous game
		Notice     Text // shown if a new game is started
	}
	// ImportExportFile adds the games of an export file, and lists them under Recent puzzles.
	ImportExportFile struct {
		command
		Data []byte
	}

	// StartJob is emitted by Context.StartJob.
	StartJob struct {
		command
		Worker    jobs.WorkerID
		Request   jobs.Message
		OnMessage func(*Context, jobs.Message)
	}
	// CancelJob ignores the further replies of a worker's job.
	CancelJob struct {
		command
		Worker    jobs.WorkerID
		Terminate bool // also end the worker, to free its memory
	}

	// ShowNotice is emitted by Context.Notify and Context.Warn.
	ShowNotice struct {
		command
		Text      Text
		IsWarning bool
	}
	// ClearNotice removes the current notice.
	ClearNotice struct{ command }
	// ExplainUnsaved shows why storage rejects games, if it does.
	ExplainUnsaved struct{ command }

	// SetSettings is emitted by Context.ChangeSettings.
	SetSettings struct {
		command
		Settings store.Settings
	}
	// ToggleSwitch inverts a boolean setting.
	ToggleSwitch struct {
		command
		Switch store.Switch
	}
	// ToggleLanguage changes to the other language.
	ToggleLanguage struct{ command }

	// CloseDialog closes the open dialog.
	CloseDialog struct{ command }
	// Print opens the browser's print dialog.
	Print struct {
		command
		Render func(prose.Lang) string // returns the HTML to print instead of the page; nil prints the page
	}
	// Announce has a screen reader speak a text.
	Announce struct {
		command
		Text Text
	}
	// GameChanged reports a change to the open game's state, level or identity.
	GameChanged struct {
		command
		Previous game.SavedGame
		IsOpened bool // the game was opened, not edited
	}
)

// A Match selects which saved game OpenPuzzle may resume.
type Match uint8

// The ways to match.
const (
	MatchPuzzle Match = iota // the player's progress from the link's state
	MatchState               // only a game in exactly the link's state
	MatchNone                // always start a new game
)

// An EditorCommand asks the editor to change the open game.
type EditorCommand interface {
	Command
	isEditorCommand()
}

type editorCommand struct{ command }

func (editorCommand) isEditorCommand() {}

// The editor's commands. Each edit is one undoable move.
type (
	// ApplySteps writes the conclusions of steps, and counts as help.
	ApplySteps struct {
		editorCommand
		Steps []technique.Step
		// IsContinued means that more steps of the same hint follow, which are not counted again.
		IsContinued bool
	}
	// FixMistakes erases the given entries, and refills the given cells' notes with all candidates.
	FixMistakes struct {
		editorCommand
		Entries, Notes grid.Cells
	}
	// SetPuzzle replaces the clues and the rules.
	SetPuzzle struct {
		editorCommand
		Givens      grid.Grid
		Rules       *grid.Rules
		FinishSetup bool // enter Play in the same move
	}
	// SetDescription replaces a variant's title, author and rule text. It is not an undoable move.
	SetDescription struct {
		editorCommand
		game.Description
	}
	// Undo reverts the last edit, or the opening of a game that has not been edited since.
	Undo struct{ editorCommand }
	// Redo repeats what Undo reverted.
	Redo struct{ editorCommand }
	// SelectCell moves the cursor, and writes nothing.
	SelectCell struct {
		editorCommand
		Cell grid.Cell
	}
	// CountHint counts help that is given, at most once for each state.
	CountHint struct{ editorCommand }
	// SetLevel selects the techniques that Solve may use.
	SetLevel struct {
		editorCommand
		Level technique.Level
	}
	// RenameGame names the open game.
	RenameGame struct {
		editorCommand
		Name string
	}
	// ConfirmClues states that all clues are typed, so that the lack of a unique solution is an error.
	ConfirmClues struct{ editorCommand }
	// StartPlaying confirms the clues, resumes a paused game, and leaves Setup if the solution is unique.
	StartPlaying struct{ editorCommand }
	// EditPuzzle changes to Setup, on a copy if the puzzle is a daily.
	EditPuzzle struct{ editorCommand }
	// SetBackdrop shows the picture at URL behind the open game's board, while its rules are missing.
	SetBackdrop struct {
		editorCommand
		URL string
	}
	// FillNotes writes every candidate into every empty cell.
	FillNotes struct{ editorCommand }
	// RestartPuzzle starts the puzzle again as a separate game.
	RestartPuzzle struct{ editorCommand }
	// ClearBoard opens an empty board. The open game stays saved.
	ClearBoard struct{ editorCommand }
	// UndoToFirstMistake undoes edits until no entry is wrong.
	UndoToFirstMistake struct{ editorCommand }
	// FocusBoard moves the keyboard focus to the cursor's cell.
	FocusBoard struct{ editorCommand }
)

// An AnalysisCommand asks for the solver's output about the open game.
type AnalysisCommand interface {
	Command
	isAnalysisCommand()
}

type analysisCommand struct{ command }

func (analysisCommand) isAnalysisCommand() {}

// The analysis commands.
type (
	// ShowAvailableSteps lists every possible step from the position on the board.
	ShowAvailableSteps struct{ analysisCommand }
	// ApplySingles places all singles, as one move.
	ApplySingles struct{ analysisCommand }
	// StartWhatIf lets the user choose an assumption to follow.
	StartWhatIf struct{ analysisCommand }
	// ShowRedundantClues marks the clues that the puzzle does not need.
	ShowRedundantClues struct{ analysisCommand }
	// ShowExample opens the example of a technique on the board, with its step.
	ShowExample struct {
		analysisCommand
		Technique technique.ID
	}
	// RestoreView shows the solver output that a link names.
	RestoreView struct {
		analysisCommand
		game.ViewState
	}
	// ReturnToBoard hides the solver's output.
	ReturnToBoard struct{ analysisCommand }
	// ReviewDigit is a digit key that was pressed in Review.
	ReviewDigit struct {
		analysisCommand
		Digit grid.Digit
	}
)
