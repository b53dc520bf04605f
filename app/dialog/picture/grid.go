package picture

import (
	"context"
	"errors"
	"time"

	"shudu/app/feature"
	"shudu/app/game"
	"shudu/solver/format"
	"shudu/solver/grid"
	"shudu/solver/picture/scan"
	"shudu/solver/search"
)

// A recognizedGrid is one grid of a picture, with the user's corrections.
type recognizedGrid struct {
	gridState
	undoStack []gridState

	corners               scan.Corners
	url                   string // of its rectified picture
	hasUnreadMarks        bool
	hasUnsavedCorrections bool
}

// A gridState is everything that Undo restores.
type gridState struct {
	gridContent
	layoutError   *grid.RulesError // while it is set, Rules is the last valid layout
	solutionCount int              // up to 2, or unknownCount

	cursor            grid.Cell
	target            inputTarget
	prefersDigits     bool // the user chose Clue or Mine, so selecting a caged cell does not target its total
	isTotalUnfinished bool // the previous key began a total, so the next one extends it
}

// A gridContent is everything that a correction edits.
type gridContent struct {
	format.Puzzle
	layout layout

	uncertainDigits  grid.Cells
	uncertainTotals  grid.Cells
	uncertainBorders edgeSet
}

const unknownCount = -1

// The events of the shown grid.
type (
	showGrid struct {
		feature.BaseEvent
		index int
	}
	selectCell struct {
		feature.BaseEvent
		cell grid.Cell
	}
	setDigit struct {
		feature.BaseEvent
		digit grid.Digit // 0 erases, unless it is the second digit of a total
	}
	eraseInput struct{ feature.BaseEvent }
	undoEdit   struct{ feature.BaseEvent }
	setTarget  struct {
		feature.BaseEvent
		target inputTarget
	}
	toggleBorder struct {
		feature.BaseEvent
		edge scan.Edge
	}
	acceptGrid struct {
		feature.BaseEvent
		opensRules bool
	}
)

func newRecognizedGrid(reading *scan.Reading, url string) recognizedGrid {
	g := recognizedGrid{
		Rules: reading.Rules, Givens: reading.Clues, Entries: reading.Entries, Marks: reading.Marks,
		Jotted:  grid.AllCells(), // a screenshot does not show whether its notes are complete
		corners: reading.Corners, url: url, hasUnreadMarks: reading.HasUnreadMarks, layout: newLayout(reading.Rules), solutionCount: 1,
		uncertainDigits: grid.CellsOf(reading.Doubtful...), uncertainTotals: grid.CellsOf(reading.DoubtfulTotals...),
	}
	for _, edge := range reading.DoubtfulBorders {
		g.uncertainBorders.setEdge(edge, true)
	}
	if !reading.Unique {
		g.countSolutions()
	}
	g.moveCursor(0)
	if uncertain := g.findUncertainCells(); !uncertain.Empty() {
		g.moveCursor(uncertain.First())
	}
	return g
}

// findUncertainCells returns the cells with an uncertain digit or total, and the first cell at each uncertain border.
func (g *recognizedGrid) findUncertainCells() grid.Cells {
	return g.uncertainDigits.Or(g.uncertainTotals).Or(g.uncertainBorders[0]).Or(g.uncertainBorders[1])
}

// getShownGrid returns the grid that the user is checking, or nil.
func (d *Dialog) getShownGrid() *recognizedGrid {
	if d.grids == nil || d.outline != nil {
		return nil
	}
	return &d.grids[d.shownIndex]
}

func (d *Dialog) updateGrid(ctx *feature.Context, event feature.Event) {
	g := d.getShownGrid()
	if g == nil {
		return
	}
	switch e := event.(type) {
	case showGrid:
		d.shownIndex = min(e.index, len(d.grids)-1)
	case selectCell:
		g.moveCursor(e.cell)
		ctx.Emit(feature.FocusButton{Name: getCellButtonName(e.cell)})
	case setDigit:
		g.applyEdit(g.isTotalUnfinished, func() { g.typeDigit(e.digit) })
	case eraseInput:
		g.applyEdit(g.isTotalUnfinished, g.eraseTarget)
	case setTarget:
		g.applyEdit(false, func() { g.selectTarget(e.target) })
	case toggleBorder:
		g.applyEdit(false, func() { g.toggleEdge(e.edge) })
	case undoEdit:
		g.undoLastEdit()
	case acceptGrid:
		g.openPuzzle(ctx, e.opensRules || g.hasUnreadMarks)
	}
}

// applyEdit calls edit, and validates the content if that changed. If isContinuation
// is set, the change shares the undo step of the total's first digit.
func (g *recognizedGrid) applyEdit(isContinuation bool, edit func()) {
	previous := g.gridState
	edit()
	if !isContinuation && (g.gridContent != previous.gridContent || g.isTotalUnfinished) {
		g.undoStack = append(g.undoStack, previous)
	}
	if g.gridContent == previous.gridContent {
		return
	}
	g.hasUnsavedCorrections = true
	rules, err := g.layout.buildRules()
	g.layoutError, _ = errors.AsType[*grid.RulesError](err)
	if err == nil {
		g.Rules = rules
		g.countSolutions()
	}
}

func (g *recognizedGrid) undoLastEdit() {
	if lastIndex := len(g.undoStack) - 1; lastIndex >= 0 {
		g.gridState, g.undoStack = g.undoStack[lastIndex], g.undoStack[:lastIndex]
		g.isTotalUnfinished = false
		g.hasUnsavedCorrections = lastIndex > 0
	}
}

func (g *recognizedGrid) isAcceptable() bool {
	return g.layoutError == nil && (g.Givens != grid.Grid{} || g.layout.isKiller() || g.hasUnreadMarks)
}

func (g *recognizedGrid) getOrigin() game.Origin {
	if g.hasUnreadMarks {
		return game.PartlyPictured
	}
	return game.Pictured
}

func (g *recognizedGrid) openPuzzle(ctx *feature.Context, opensRules bool) {
	if !g.isAcceptable() {
		return
	}
	g.hasUnsavedCorrections = false
	command := feature.OpenPuzzle{Link: game.Link{State: game.FromPuzzle(g.Puzzle)}, Origin: g.getOrigin(), IsUndoable: true}
	if g.hasUnreadMarks {
		command.Match = feature.MatchNone // a saved game with the same clues and rules is a different puzzle
	}
	ctx.Emit(command)
	if g.hasUnreadMarks {
		ctx.Emit(feature.SetBackdrop{URL: g.url})
	}
	if opensRules {
		ctx.Emit(feature.EditPuzzle{}, feature.OpenDialog{Kind: feature.RulesDialog})
	}
}

// countSolutions updates solutionCount. It runs on the main thread, so the search of a variant is bounded.
func (g *recognizedGrid) countSolutions() {
	const maxNodes = 20_000
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	result, err := search.Count(search.WithProgress(ctx, func(progress search.Progress) {
		if progress.Nodes > maxNodes {
			cancel()
		}
	}), search.FromPosition(g.Start()), 2)
	g.solutionCount = result.Count
	if err != nil {
		g.solutionCount = unknownCount
	}
}

// saveCorrections stores a corrected grid that is about to be discarded, since a stray tap or Back would lose it.
func (g *recognizedGrid) saveCorrections(ctx *feature.Context) {
	if !g.hasUnsavedCorrections {
		return
	}
	g.hasUnsavedCorrections = false
	saved := game.SavedGame{
		ID: ctx.Store.NewID(), State: game.FromPuzzle(g.Puzzle), Origin: g.getOrigin(), Level: ctx.Settings.Level, CreatedAt: ctx.Now(),
		UpdatedAt: ctx.Game.UpdatedAt.Add(-time.Millisecond), // the open game stays the most recent
	}
	if g.solutionCount == 1 && !g.hasUnreadMarks {
		saved.InputMode = game.EntryInput
	}
	ctx.Store.Save(saved)
	ctx.Notify(feature.Text{"The reading that you corrected is kept under Recent puzzles.", "你改过的识别结果已保存在“最近的题目”中。"})
}
