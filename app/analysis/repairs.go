package analysis

import (
	"sort"
	"strconv"

	"shudu/app/feature"
	"shudu/app/game"
	"shudu/solver/grid"
	"shudu/solver/prose"
	"shudu/solver/repair"
)

// initialFixCount is how many fixes are listed until more are requested.
const initialFixCount = 5

// getDiagnosis returns what is wrong with the puzzle, or nil if it is valid or still incomplete.
func (a *Analysis) getDiagnosis(ctx *feature.Context) *repair.Diagnosis {
	s, g := &a.status, &ctx.Game
	isSetterFeedback := g.Rules != nil && s.isExact // a setter sees a conflict or an ambiguity as soon as it arises
	if s.diagnosis == nil || ctx.Typing.IsUnfinished && !isSetterFeedback || !g.HasPuzzle() {
		return nil
	}
	isMeantAsComplete := g.Origin != game.Typed || ctx.Typing.IsConfirmed || g.Givens.Filled().Len() >= grid.FewestClues
	switch {
	case !s.isExact && !isMeantAsComplete:
		return nil
	case g.HasMissingRules() && s.count > 1: // the missing rules explain the ambiguity
		return nil
	case ctx.Typing.OverflowKey != nil && g.Rules == nil:
		return new(s.diagnosis.WithOverflowKey(g.Givens, *ctx.Typing.OverflowKey))
	default:
		return s.diagnosis
	}
}

func (a *Analysis) drawDiagnosis(ctx *feature.Context, scene *feature.Scene) {
	diagnosis := a.getDiagnosis(ctx)
	if diagnosis == nil {
		return
	}
	scene.Wrong, scene.BrokenConstraints = diagnosis.Core, diagnosis.CoreConstraints
	if a.status.isExact {
		scene.Shaded = diagnosis.Differ
	}
	if diagnosis.Kind == repair.NoSolution {
		scene.Conflict = diagnosis.Conflict
		scene.Conflict.BindRules(ctx.Game.Rules)
	}
}

// A fix is one edit that gives the puzzle a unique solution: a repair of its clues or of a constraint's value.
type fix struct {
	clues  *repair.Repair
	value  *repair.ValueRepair
	weight float64
}

// listFixes returns the fixes of diagnosis, which may be nil, likeliest first.
func listFixes(diagnosis *repair.Diagnosis) (fixes []fix) {
	if diagnosis == nil {
		return nil
	}
	for i := range diagnosis.ValueRepairs {
		fixes = append(fixes, fix{value: &diagnosis.ValueRepairs[i], weight: diagnosis.ValueRepairs[i].Weight})
	}
	for i := range diagnosis.Repairs {
		fixes = append(fixes, fix{clues: &diagnosis.Repairs[i], weight: diagnosis.Repairs[i].Weight})
	}
	if len(diagnosis.ValueRepairs) > 0 {
		sort.SliceStable(fixes, func(i, j int) bool { return fixes[i].weight > fixes[j].weight })
	}
	return fixes
}

func (f fix) describe(lang prose.Lang) string {
	if f.value != nil {
		return prose.ValueRepair(lang, *f.value)
	}
	return prose.Repair(lang, *f.clues)
}

// A RepairsView says what is wrong with the puzzle, and lists the edits that repair it.
type RepairsView struct {
	Title   string
	Text    string
	Repairs []RepairView
	Buttons []feature.Button
}

// A RepairView is one of those edits.
type RepairView struct {
	Show, Apply feature.Button
	IsSelected  bool
}

func (a *Analysis) buildRepairsView(ctx *feature.Context) *RepairsView {
	diagnosis := a.getDiagnosis(ctx)
	if diagnosis == nil {
		return nil
	}
	view := &RepairsView{Title: prose.DiagnosisTitle(ctx.Lang(), *diagnosis), Text: prose.Diagnosis(ctx.Lang(), *diagnosis)}
	fixes := listFixes(diagnosis)
	shown, isShown := a.viewMode.(repairMode)
	for i, f := range fixes[:min(len(fixes), initialFixCount+a.status.extraFixCount)] {
		view.Repairs = append(view.Repairs, RepairView{
			Show:       feature.Button{Name: "repair-" + strconv.Itoa(i), Label: f.describe(ctx.Lang()), Event: showRepair{index: i}},
			Apply:      ctx.NewButton("fix-"+strconv.Itoa(i), Text{"Apply", "修正"}, showRepair{index: i, isApplied: true}),
			IsSelected: isShown && shown.index == i,
		})
	}
	view.Buttons = listRuleSuggestions(ctx, diagnosis)
	if remaining := len(fixes) - len(view.Repairs); remaining > 0 {
		label := feature.FormatBoth(Text{"Show more (%d left)", "显示更多（还有 %d 条）"}, remaining)
		view.Buttons = append(view.Buttons, ctx.NewButton("more-repairs", label, listMoreRepairs{}))
	}
	return view
}

// listRuleSuggestions offers each extra rule under which a classic puzzle has one solution.
func listRuleSuggestions(ctx *feature.Context, diagnosis *repair.Diagnosis) (buttons []feature.Button) {
	for i, rules := range diagnosis.SuggestedRules {
		label := ctx.Format(Text{"Add: %s", "加上：%s"}, prose.SuggestedRuleName(ctx.Lang(), rules))
		buttons = append(buttons, feature.Button{Name: "add-rule-" + strconv.Itoa(i), Label: label, Event: addSuggestedRule{index: i}})
	}
	return buttons
}

type (
	showRepair struct {
		event
		index     int
		isApplied bool // apply it at once
	}
	addSuggestedRule struct {
		event
		index int
	}
	listMoreRepairs struct{ event }
)

func (s showRepair) updateAnalysis(a *Analysis, ctx *feature.Context) {
	diagnosis := a.getDiagnosis(ctx)
	fixes := listFixes(diagnosis)
	if s.index < 0 || s.index >= len(fixes) {
		return
	}
	a.clearView(ctx)
	a.setViewMode(repairMode{diagnosis: diagnosis, fix: fixes[s.index], index: s.index, count: len(fixes)})
	if s.isApplied {
		Apply{}.updateAnalysis(a, ctx)
	}
}

func (s addSuggestedRule) updateAnalysis(a *Analysis, ctx *feature.Context) {
	if diagnosis := a.getDiagnosis(ctx); diagnosis != nil && s.index < len(diagnosis.SuggestedRules) {
		ctx.Emit(feature.SetPuzzle{Givens: ctx.Game.Givens, Rules: diagnosis.SuggestedRules[s.index], FinishSetup: true}, feature.ScrollTo{})
	}
}

func (listMoreRepairs) updateAnalysis(a *Analysis, _ *feature.Context) {
	a.status.extraFixCount += 4 * initialFixCount
}

// A repairMode shows one fix on the puzzle as it was typed.
type repairMode struct {
	alwaysReview
	fix
	diagnosis    *repair.Diagnosis
	index, count int
}

func (m repairMode) drawScene(_ *Analysis, ctx *feature.Context, scene *feature.Scene) {
	scene.ShowPosition(ctx.Game.Start())
	if m.value != nil {
		scene.SelectedConstraints = []int{m.value.Index}
	} else {
		scene.Ringed, scene.Mended = m.clues.Cells, &m.clues.Puzzle
	}
}

func (m repairMode) buildCard(_ *Analysis, ctx *feature.Context, _ *feature.Scene) feature.Card {
	apply := ctx.NewButton("apply", Text{"Apply", "修正"}, Apply{}).AsPrimary()
	return feature.Card{
		Title:    ctx.Format(Text{"Repair %d of %d", "修正 %d / %d"}, m.index+1, m.count),
		Text:     prose.Paragraph(ctx.Lang(), m.describe(ctx.Lang()), prose.TiedRepairs(ctx.Lang(), *m.diagnosis)),
		Controls: append([]feature.Button{apply}, newStepButtons(ctx, m.index > 0, m.index < m.count-1)...),
	}
}

func (m repairMode) moveBy(a *Analysis, ctx *feature.Context, offset int) {
	showRepair{index: m.index + offset}.updateAnalysis(a, ctx)
}

// applyToGame also finishes Setup, because a repaired puzzle has one solution.
func (m repairMode) applyToGame(_ *Analysis, ctx *feature.Context) {
	repaired := feature.SetPuzzle{Givens: ctx.Game.Givens, Rules: ctx.Game.Rules, FinishSetup: true}
	if m.value != nil {
		repaired.Rules = m.value.Rules
	} else {
		repaired.Givens = m.clues.Puzzle
	}
	ctx.Emit(repaired)
}
