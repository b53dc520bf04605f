package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"shudu/app/analysis"
	"shudu/app/browser"
	"shudu/app/steplog"
	el "shudu/app/ui/element"
	"shudu/solver/prose"
)

// Line is one step. An unfolded trial contains its own LineList.
type Line struct {
	app.Compo
	source     analysis.LineSource
	lang       prose.Lang
	Range      lineRange
	isEnd      bool
	isSelected bool
}

// OnMount scrolls a selected line into view, except the answer: a new log is read from the top.
func (l *Line) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	l.isSelected = l.isEnd
	if !l.isEnd {
		l.OnUpdate(ctx)
	}
}

// OnUpdate scrolls the line into view when it becomes selected.
func (l *Line) OnUpdate(ctx app.Context) {
	wasSelected := l.isSelected
	l.isSelected = l.Range.Selected == l.Range.From
	if l.isSelected && !wasSelected {
		ctx.Defer(func(app.Context) { revealLine(l.JSValue().Call("querySelector", ".line")) })
	}
}

// revealLine scrolls the log, and never the page. The focus follows if it was in the log.
func revealLine(line app.Value) {
	container, focused := line.Call("closest", ".scroll"), browser.Document().Get("activeElement")
	if line.Equal(focused) {
		return // it has just been pressed, and must stay under the pointer
	}
	if container.Call("contains", focused).Bool() {
		line.Call("focus", map[string]any{"preventScroll": true})
	}
	browser.RunBeforePaint(func() { scrollToLine(container, line) })
}

func scrollToLine(container, line app.Value) {
	if !line.Get("isConnected").Bool() {
		return
	}
	containerBox, lineBox := container.Call("getBoundingClientRect"), line.Call("getBoundingClientRect")
	const margin = 48 // the height of the sticky heading
	above := lineBox.Get("top").Float() - containerBox.Get("top").Float() - margin
	below := lineBox.Get("bottom").Float() - containerBox.Get("bottom").Float() + margin
	container.Call("scrollBy", 0, min(above, max(below, 0)))
}

// Render renders the line's title and sentence.
func (l *Line) Render() app.UI {
	index := l.Range.From
	view, isSelected := l.source.FormatLine(index), l.Range.Selected == index
	l.isEnd = view.Kind == steplog.End
	newButton := func(name, class string, children ...app.UI) app.HTMLElem {
		return el.New("button", class, children...).Attr("data-do", name).Attr("data-line", index)
	}
	var badge, apply, children app.UI
	if view.IsHardest {
		badge = el.Text("span", "badge", Text{"hardest step", "最难的一步"}.In(l.lang))
	}
	if view.ApplyLabel != "" {
		// Every line reserves the button's space, so that selecting it does not change the layout.
		apply = newButton("apply-line", el.Classes("primary", el.If(!isSelected, "invisible")), app.Text(view.ApplyLabel))
	}
	// Tab stops at the first line, the selection and the answer; the arrow keys reach the others.
	tabIndex := el.If(!isSelected && index != 0 && !l.isEnd, "-1")
	line := newButton("line", el.Classes("line", el.If(isSelected, "selected")), el.New("span", "name", app.Text(view.Title), badge), app.Text(view.Text)).
		Attr("aria-current", el.If(isSelected, "step")).Attr("tabindex", tabIndex)
	if view.Kind != steplog.TrialStart {
		return el.New("li", el.Classes("line-row", el.If(view.Kind != steplog.Deduction, "outcome")), line, apply)
	}
	if view.IsExpanded {
		children = &LineList{source: l.source, lang: l.lang, Range: l.Range.slice(index+1, l.Range.To)}
	}
	fold := newButton("fold", "quiet bare", el.Icon("fold")).Attr("aria-label", Text{"Steps inside this trial", "试探内的步骤"}.In(l.lang)).
		Attr("aria-expanded", view.IsExpanded).Attr("tabindex", tabIndex)
	return el.New("li", "trial", el.Div("line-row trial-head", line, fold, apply), children)
}
