package analysis

import (
	"shudu/app/feature"
	"shudu/app/jobs"
	"shudu/solver/grid"
	"shudu/solver/prose"
	"shudu/solver/repair"
)

// The solution counts at which counting pauses until the user continues it.
const (
	automaticCountLimit        = 100_000
	automaticVariantCountLimit = 1000 // a variant's solutions are slower to count
)

// A status is what is known so far about the puzzle's clues and rules.
type status struct {
	isStarted   bool
	count       int
	isExact     bool
	isCounting  bool
	isUnlimited bool
	hasFailed   bool
	solution    grid.Grid
	difficulty  jobs.Difficulty
	diagnosis   *repair.Diagnosis

	extraFixCount int // listed in addition to initialFixCount
}

func (s *status) isUnique() bool { return s.isExact && s.count == 1 }

// resetStatus restarts validation. An empty board is validated only on demand.
func (a *Analysis) resetStatus(ctx *feature.Context) {
	a.status = status{}
	a.resetTrueCandidates(ctx)
	ctx.CancelJob(jobs.StatusWorker)
	if ctx.Game.HasPuzzle() {
		a.ensureStatus(ctx)
	}
}

func (a *Analysis) ensureStatus(ctx *feature.Context) {
	if !a.status.isStarted {
		a.status = status{isStarted: true, isCounting: true}
		a.continueValidation(ctx)
	}
}

// continueValidation requests the next missing part of the status.
func (a *Analysis) continueValidation(ctx *feature.Context) {
	s, puzzle := &a.status, ctx.Game.Start()
	onFailure := func(*feature.Context) { s.hasFailed = true }
	switch {
	case s.isUnique():
		ctx.StartJob(jobs.StatusWorker, jobs.Rate{Puzzle: puzzle}, func(ctx *feature.Context, difficulty jobs.Difficulty, _ bool) {
			s.difficulty = difficulty
			ctx.Emit(feature.StartWorker{Worker: jobs.TaskWorker}) // a hint or a solve is likely to follow
		}, onFailure)
	case s.diagnosis == nil && (s.isExact || s.count > 1):
		ctx.StartJob(jobs.StatusWorker, jobs.Diagnose{Puzzle: puzzle}, func(ctx *feature.Context, diagnosis repair.Diagnosis, _ bool) {
			s.diagnosis = &diagnosis
			a.continueValidation(ctx)
		}, onFailure)
	case s.isCounting:
		ctx.StartJob(jobs.StatusWorker, jobs.CountSolutions{Puzzle: puzzle}, func(ctx *feature.Context, reply jobs.SolutionCount, _ bool) {
			s.count, s.isExact, s.solution = max(s.count, reply.Count), reply.IsExact, reply.Solution
			limit := automaticCountLimit
			if puzzle.Rules != nil {
				limit = automaticVariantCountLimit
			}
			s.isCounting = s.isCounting && !s.isExact && (s.isUnlimited || s.count < limit)
			a.continueValidation(ctx)
		}, onFailure)
	}
}

type (
	continueCounting struct{ event }
	stopCounting     struct{ event }
	retryValidation  struct{ event }
)

func (continueCounting) updateAnalysis(a *Analysis, ctx *feature.Context) {
	if s := &a.status; s.count > 1 && !s.isExact {
		s.isCounting, s.isUnlimited, s.hasFailed = true, true, false
		a.continueValidation(ctx)
	}
}

func (stopCounting) updateAnalysis(a *Analysis, _ *feature.Context) {
	if a.status.count > 1 {
		a.status.isCounting = false
	}
}

func (retryValidation) updateAnalysis(a *Analysis, ctx *feature.Context) {
	a.clearView(ctx)
	a.resetStatus(ctx)
}

// A StatusView is the line under the board.
type StatusView struct {
	Text    string
	Tone    feature.Tone
	IsBusy  bool
	Buttons []feature.Button
}

func (a *Analysis) buildStatusView(ctx *feature.Context, scene *feature.Scene) StatusView {
	text, tone := a.describeStatus(ctx, scene)
	if ctx.Game.HasMissingRules() {
		text = feature.JoinParts(ctx.Format(Text{"Rules missing", "规则不全"}), text)
		if tone != feature.Bad {
			tone = feature.Caution
		}
	}
	if a.trueCandidates.isPending() {
		text = feature.JoinParts(text, ctx.Format(Text{"finding candidates…", "正在找候选数…"}))
	}
	isBusy := a.status.isCounting && !a.status.hasFailed || a.trueCandidates.isPending()
	return StatusView{Text: text, Tone: tone, IsBusy: isBusy, Buttons: a.listStatusButtons(ctx)}
}

func (a *Analysis) describeStatus(ctx *feature.Context, scene *feature.Scene) (string, feature.Tone) {
	s, g := &a.status, &ctx.Game
	switch puzzle := g.WithoutProgress(); {
	case g.IsSolved() && g.HasProgress():
		return ctx.Format(Text{"Solved. Well done!", "全部正确，恭喜完成！"}), feature.Good
	case g.IsSolved():
		return ctx.Format(Text{"Solved: the grid is full and correct. One solution.", "盘面已填满且正确，唯一解。"}), feature.Good
	case !s.isStarted:
		return ctx.Format(Text{"Type your puzzle in, row by row.", "请逐行输入你的题目。"}), feature.Neutral
	case !puzzle.FindClashes().Empty():
		return ctx.Format(Text{"No solution: the marked clues clash.", "无解：标出的已知数互相冲突。"}), feature.Bad
	case s.isExact && s.count == 0:
		return ctx.Format(Text{"No solution", "无解"}), feature.Bad
	case g.EmptyCells().Empty():
		return ctx.Format(Text{"The board is full, but has mistakes.", "盘面已填满，但有错误。"}), feature.Bad
	case scene.IsOwn && !g.IsPaused && !g.FindClashes().Empty():
		return ctx.Format(Text{"The marked digits clash.", "标出的数字互相冲突。"}), feature.Bad
	case s.isUnique():
		return a.describeUniquePuzzle(ctx, scene)
	case s.isExact:
		return ctx.Format(Text{"%s solutions", "共 %s 个解"}, feature.FormatNumber(s.count)), feature.Caution
	case s.count > 1:
		return ctx.Format(Text{"Has at least %s solutions", "至少有 %s 个解"}, feature.FormatNumber(s.count)), feature.Caution
	case s.count == 1 && !s.hasFailed:
		return ctx.Format(Text{"Has a solution. Looking for another…", "已找到一个解，正在找其他解…"}), feature.Neutral
	case s.hasFailed:
		return ctx.Format(Text{"The solver could not start.", "求解器未能启动。"}), feature.Bad
	default:
		return ctx.Format(Text{"Checking…", "检查中…"}), feature.Neutral
	}
}

// describeUniquePuzzle is green only while there are no entries. Its colour would
// otherwise either endorse a wrong entry or reveal it.
func (a *Analysis) describeUniquePuzzle(ctx *feature.Context, scene *feature.Scene) (string, feature.Tone) {
	text := ctx.Format(Text{"One solution", "唯一解"})
	if difficulty := a.status.difficulty; difficulty.Rating.Value > 0 {
		text = feature.JoinParts(text, feature.FormatRating(ctx.Lang(), difficulty.Rating))
	} else if difficulty.IsRated {
		text = feature.JoinParts(text, prose.Grade(ctx.Lang(), difficulty.Grade))
	}
	if ctx.Game.Entries != (grid.Grid{}) || !scene.Wrong.Empty() {
		return text, feature.Neutral
	}
	return text, feature.Good
}

func (a *Analysis) listStatusButtons(ctx *feature.Context) (buttons []feature.Button) {
	s := &a.status
	addButton := func(name string, label Text, e feature.Event) {
		buttons = append(buttons, ctx.NewButton(name, label, e))
	}
	if ctx.Store.WriteError() != nil {
		addButton("unsaved", Text{"Not saved", "未保存"}, feature.ExplainUnsaved{})
	}
	switch diagnosis := a.getDiagnosis(ctx); {
	case diagnosis == nil:
	case len(diagnosis.SuggestedRules) == 1:
		buttons = append(buttons, listRuleSuggestions(ctx, diagnosis)...)
	case len(listFixes(diagnosis)) > 0 && len(diagnosis.SuggestedRules) == 0:
		addButton("first-repair", Text{"Find the typo", "找出错处"}, showRepair{})
	default:
		addButton("why", Text{"Why?", "查错"}, feature.ScrollTo{Class: "repairs"})
	}
	if s.count > 1 {
		addButton("browse", Text{"Browse", "浏览"}, showSolution{})
	}
	switch {
	case s.hasFailed:
		addButton("retry", Text{"Try again", "重试"}, retryValidation{})
	case s.isCounting && s.count > 1:
		addButton("stop", Text{"Stop", "停止"}, stopCounting{})
	case s.count > 1 && !s.isExact:
		addButton("count", Text{"Count on", "继续数"}, continueCounting{})
	}
	return buttons
}
