package editor

import (
	"slices"
	"strings"

	"shudu/app/feature"
	"shudu/app/game"
	"shudu/app/store"
	"shudu/solver/constraint"
	"shudu/solver/grid"
	"shudu/solver/prose"
)

// BuildScene returns the player's board, after draw has added the solver's output to it.
func (e *Editor) BuildScene(ctx *feature.Context, draw func(*feature.Scene)) *feature.Scene {
	g := &e.game
	scene := &feature.Scene{Position: g.Position(), Entries: g.Entries, Digit: g.Digits()[g.CursorCell()], IsOwn: true}
	if e.isDigitFirst(ctx) && ctx.Settings.ChosenDigit != 0 {
		scene.Digit = ctx.Settings.ChosenDigit
	}
	draw(scene)
	scene.Wrong = scene.Wrong.Or(g.Rules.Clashes(scene.Position.Digits))
	if scene.IsOwn {
		scene.Wrong = scene.Wrong.Or(g.FindClashes())
	}
	if scene.IsOwn && ctx.IsOn(store.ShowMistakes) && ctx.Status.IsUnique {
		scene.Wrong = scene.Wrong.Or(g.FindWrongEntries(ctx.Status.Solution))
	}
	// A hint shades where to look, and a highlight elsewhere would seem to be part of it.
	if ctx.Mode == feature.Play && scene.IsOwn && scene.Shaded.Empty() && e.hasMovedCursor && e.getSelection().Len() == 1 {
		scene.SelectedConstraints = g.Rules.ConstraintsAt(g.CursorCell())
	}
	if scene.IsOwn && g.Rules != nil {
		for _, violation := range constraint.Lower(g.Rules).FindViolations(g.Digits()) {
			scene.BrokenConstraints = append(slices.Clip(scene.BrokenConstraints), violation.Source)
		}
	}
	if !scene.HasOwnCandidates {
		e.addCandidates(ctx, scene)
	}
	return scene
}

func (e *Editor) addCandidates(ctx *feature.Context, scene *feature.Scene) {
	_, isOverlayOn := getOverlaySwitch(ctx, scene)
	for cell := range scene.Position.Blanks().All() {
		switch {
		case scene.IsOwn && e.game.Notes[cell] != 0:
			scene.Candidates[cell] = e.game.Notes[cell]
			scene.Noted = scene.Noted.With(cell)
		case isOverlayOn || e.game.Sukaku[cell] != 0:
			scene.Candidates[cell] = scene.Position.Candidates[cell]
		}
	}
}

// getOverlaySwitch returns the setting that controls the candidate overlay for scene.
func getOverlaySwitch(ctx *feature.Context, scene *feature.Scene) (setting store.Switch, isOverlayOn bool) {
	if ctx.Mode == feature.Setup && (ctx.Game.Rules != nil || ctx.IsOn(store.ShowTrueCandidates)) {
		return store.ShowTrueCandidates, ctx.IsOn(store.ShowTrueCandidates)
	}
	if scene.NeedsCandidates {
		return store.HideStepCandidates, !ctx.IsOn(store.HideStepCandidates)
	}
	return store.ShowCandidates, ctx.IsOn(store.ShowCandidates)
}

// ToggleCandidates toggles the candidate overlay for the kind of scene that is shown.
type ToggleCandidates struct{ event }

func (ToggleCandidates) updateEditor(_ *Editor, ctx *feature.Context) {
	setting, _ := getOverlaySwitch(ctx, ctx.GetScene())
	ctx.Emit(feature.ToggleSwitch{Switch: setting})
}

// A BoardView is the view model of the board.
type BoardView struct {
	Rules       *grid.Rules
	Cells       [grid.Size]feature.CellView
	Overlay     string // SVG
	Draft       string // see feature.Scene
	BackdropURL string // see feature.SetBackdrop
	IsFinished  bool
	IsPaused    bool
	HidesCursor bool
	IsDraggable bool // a drag selects cells instead of scrolling

	CandidateColours [game.ColourCount]grid.Candidates
}

func (e *Editor) buildBoardView(ctx *feature.Context, scene *feature.Scene) BoardView {
	g := &e.game
	if g.IsPaused && scene.IsOwn {
		board := BoardView{Rules: g.Rules, IsPaused: true}
		board.Cells[g.CursorCell()].HasCursor = true
		return board
	}
	board := BoardView{
		Rules: g.Rules, Overlay: scene.Overlay(), Draft: scene.Draft, BackdropURL: e.getBackdropURL(ctx), IsFinished: scene.IsOwn && e.isFinished(),
		HidesCursor: scene.HidesCursor, IsDraggable: ctx.Mode == feature.Play,
	}
	selection, peers := e.getSelection(), e.findShadedPeers(ctx)
	if scene.Step != nil || !scene.Shaded.Empty() { // a hint has its own shading
		peers = grid.Cells{}
	}
	isBivalueShaded := ctx.IsOn(store.HighlightBivalue) && ctx.Mode == feature.Play && scene.Shaded.Empty()
	for cell := range g.Rules.Cells().All() {
		view := &board.Cells[cell]
		*view = feature.CellView{
			HasCursor: cell == g.CursorCell(), IsSelected: selection.Has(cell), IsPeer: peers.Has(cell),
			IsWrong: scene.Wrong.Has(cell), IsShaded: scene.Shaded.Has(cell),
		}
		view.Digit, view.Origin = scene.At(cell)
		view.IsSameDigit = view.Digit != 0 && view.Digit == scene.Digit
		if scene.IsOwn {
			view.Colour = g.CellColours[cell]
		}
		if view.Digit != 0 {
			continue
		}
		view.Candidates = scene.Candidates[cell]
		view.IsShaded = view.IsShaded || isBivalueShaded && scene.Position.Candidates[cell].Len() == 2
		for i := range board.CandidateColours {
			if scene.IsOwn {
				board.CandidateColours[i][cell] = g.CandidateColours[i][cell]
			}
		}
	}
	return board
}

// findShadedPeers returns the row, column and region of the cursor, if they are to be shaded.
func (e *Editor) findShadedPeers(ctx *feature.Context) (peers grid.Cells) {
	if ctx.Mode != feature.Play || ctx.IsOn(store.HidePeerShading) || e.getSelection().Len() > 1 {
		return peers
	}
	for _, unit := range e.game.Rules.UnitsOf(e.game.CursorCell())[:grid.Box+1] {
		peers = peers.Or(e.game.Rules.UnitCells(unit))
	}
	return peers
}

// ReadUnit has a screen reader speak the digits in the cursor's row, column or box.
type ReadUnit struct {
	event
	Kind grid.Kind
}

func (r ReadUnit) updateEditor(e *Editor, ctx *feature.Context) {
	if e.game.IsPaused {
		return
	}
	scene, rules := ctx.GetScene(), e.game.Rules
	unit := rules.UnitsOf(e.game.CursorCell())[r.Kind]
	heading := [...]Text{{"Row %d: %s", "第 %d 行：%s"}, {"Column %d: %s", "第 %d 列：%s"}, {"Box %d: %s", "第 %d 宫：%s"}}[r.Kind]
	ctx.Emit(feature.Announce{Text: prose.InBoth(func(lang prose.Lang) string {
		var words []string
		for cell := range rules.UnitCells(unit).All() {
			word := Text{"blank", "空"}.In(lang)
			if digit, _ := scene.At(cell); digit != 0 {
				word = digit.String()
			}
			words = append(words, word)
		}
		return heading.In(lang, unit.Index()+1, strings.Join(words, ", "))
	})})
}
