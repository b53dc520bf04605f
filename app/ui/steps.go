package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"shudu/app/analysis"
	"shudu/app/feature"
	el "shudu/app/ui/element"
	"shudu/solver/prose"
)

// Steps is the region that holds the logs, or an introduction while there is none.
type Steps struct {
	app.Compo
	send     el.Sender
	Lang     prose.Lang
	View     analysis.StepsView
	Examples []feature.PuzzleItem
}

// Render renders the choice of techniques, the summary and the logs.
func (s *Steps) Render() app.UI {
	send, lang, v := s.send, s.Lang, &s.View
	summary, auxiliary, solve := el.Placeholder(), el.Placeholder(), el.Placeholder()
	if v.Auxiliary != nil {
		auxiliary = &Log{send: send, Lang: lang, View: *v.Auxiliary}
	}
	if v.Solve != nil {
		summary, solve = s.renderSummary(v.Summary), &Log{send: send, Lang: lang, View: *v.Solve}
	} else if v.Auxiliary == nil {
		solve = s.renderIntroduction()
	}
	var filters []app.UI
	for _, filter := range v.Filters {
		filters = append(filters, send.DropDown(filter))
	}
	title := Text{"Steps", "步骤"}.In(lang)
	levels := el.Div("levels", el.Text("span", "small", v.Levels.Label), send.ChoiceButtons(v.Levels))
	return el.New("section", "panel steps",
		el.Div("steps-head", el.Text("h2", "", title), levels.Attr("hidden", el.If(s.Examples != nil && v.Solve == nil, "true"))),
		el.Div("filters", filters...),
		summary,
		el.Div("scroll", auxiliary, solve),
	).Attr("role", "region").Attr("aria-label", title)
}

func (s *Steps) renderSummary(v *analysis.SummaryView) app.UI {
	var suggestion app.UI
	if v.Suggestion != "" {
		suggestion = el.Div("offer", el.Text("span", "", v.Suggestion), s.send.Button("quiet", v.Accept))
	}
	return el.Div("summary",
		el.New("details", "totals",
			el.New("summary", "", el.Text("span", "", v.Totals), el.Text("span", "more", Text{"Details", "详情"}.In(s.Lang))),
			el.Div("buttons", el.Text("p", "", v.Details), s.send.Button("quiet", v.Copy)),
		),
		suggestion,
	)
}

func (s *Steps) renderIntroduction() app.UI {
	lang := s.Lang
	renderStage := func(name, description Text) app.UI {
		return el.New("li", "", el.Text("strong", "", name.In(lang)), el.Text("span", "", description.In(lang)))
	}
	examples := el.Placeholder()
	if s.Examples != nil {
		examples = el.Div("welcome-examples", el.Text("h3", "", Text{"Try an example", "试试例题"}.In(lang)), s.send.Examples(s.Examples))
	}
	return el.Div("welcome",
		examples,
		el.Text("h3", "", Text{"Solve shows every step, in three stages", "“求解”会分三个阶段列出每一步"}.In(lang)),
		el.New("ol", "stages",
			renderStage(Text{"Scan", "扫描"}, Text{"for a digit that has one place left.", "找出只剩一个位置的数字。"}),
			renderStage(Text{"Eliminate", "删数"}, Text{"candidates, with the chosen techniques.", "用所选的技巧删减候选数。"}),
			renderStage(Text{"Try", "试探"}, Text{"one side of a two-way choice, until it breaks.", "在二选一处假设一边，直到推出矛盾。"}),
		),
		el.Text("p", "small", Text{"Everything runs on this device, and works offline after one visit.", "所有计算都在本机完成，访问一次后即可离线使用。"}.In(lang)),
	)
}
