package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"shudu/app/analysis"
	"shudu/app/steplog"
	el "shudu/app/ui/element"
	"shudu/solver/prose"
)

// Log lists the lines of one log, by stage.
type Log struct {
	app.Compo
	send el.Sender
	Lang prose.Lang
	View analysis.LogView
}

// CompoID remounts the component for another log or language, because updating every line at once would block the page.
func (l *Log) CompoID() string { return el.IndexedName(l.Lang.String(), l.View.ID) }

// Render renders the sections.
func (l *Log) Render() app.UI {
	v := &l.View
	var children []app.UI
	if v.Title != "" {
		children = append(children, el.Text("h3", "stage", v.Title))
	}
	whole := lineRange{Selected: v.Selected, FoldRevision: v.FoldRevision}
	for _, section := range v.Sections {
		lines := el.Placeholder()
		if !section.IsFolded {
			lines = &LineList{source: v.Lines, lang: l.Lang, Range: whole.slice(section.From, section.To)}
		}
		if heading := section.Heading; heading.Label != "" {
			lines = el.Div("", el.New("h3", "stage", l.send.Control(heading.Name, "quiet", heading.Event,
				el.Icon("fold"), el.Text("span", "", heading.Label), el.Text("span", "count", section.StepCount),
			).Attr("aria-expanded", !section.IsFolded)), lines)
		}
		children = append(children, lines)
	}
	return el.Div("log", children...).On("click", l.handleClick)
}

// handleClick handles the buttons of every line, which is cheaper than a handler for each.
func (l *Log) handleClick(_ app.Context, event app.Event) {
	button := event.Get("target").Call("closest", "[data-line]")
	if !button.Truthy() {
		return
	}
	index, _ := strconv.Atoi(button.Get("dataset").Get("line").String())
	switch button.Get("dataset").Get("do").String() {
	case "line":
		l.send(analysis.SelectLine{LogID: l.View.ID, Index: index})
	case "fold":
		l.send(analysis.ToggleTrial{LogID: l.View.ID, Index: index})
	default:
		l.send(analysis.Apply{})
	}
}

// A lineRange is a range of lines, with the state that decides whether it must be rendered again.
type lineRange struct {
	From, To     int
	Selected     int // steplog.None if the selection is outside the range
	FoldRevision int
}

func (r lineRange) slice(from, to int) lineRange {
	part := lineRange{From: from, To: to, Selected: steplog.None}
	if from <= r.Selected && r.Selected < to {
		part.Selected = r.Selected
	}
	if to-from > 1 {
		part.FoldRevision = r.FoldRevision
	}
	return part
}

// linesPerFrame is how many lines a LineList adds in one frame, so that no frame is long.
const linesPerFrame = 6

// LineList lists the lines of one stage or trial incrementally.
type LineList struct {
	app.Compo
	source     analysis.LineSource
	lang       prose.Lang
	Range      lineRange
	extraCount int
	hasMore    bool
}

// OnMount starts adding lines.
func (l *LineList) OnMount(ctx app.Context) { ctx.Defer(l.addLines) }

func (l *LineList) addLines(ctx app.Context) {
	if l.hasMore {
		ctx.Dispatch(func(ctx app.Context) {
			l.extraCount += linesPerFrame
			ctx.Defer(l.addLines)
		})
	}
}

// Render renders the lines that have been added so far.
func (l *LineList) Render() app.UI {
	var items []app.UI
	index := l.Range.From
	for ; index < l.Range.To && len(items) < linesPerFrame+l.extraCount; index = l.source.GetNextIndex(index) {
		items = append(items, &Line{source: l.source, lang: l.lang, Range: l.Range.slice(index, l.source.GetNextIndex(index))})
	}
	l.hasMore = index < l.Range.To
	return el.New("ol", "lines", items...).Attr("aria-busy", el.If(l.hasMore, "true"))
}
