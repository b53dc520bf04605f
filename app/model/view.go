package model

import (
	"shudu/app/analysis"
	"shudu/app/dialog/newpuzzle"
	"shudu/app/editor"
	"shudu/app/feature"
	"shudu/app/notice"
	"shudu/app/setter"
	"shudu/solver/prose"
)

// A View is everything that the page shows.
type View struct {
	Lang         prose.Lang
	Mode         feature.Mode
	HasPuzzle    bool
	Editor       editor.View
	Analysis     analysis.View
	Setter       *setter.View // nil unless a tool is selected
	Card         feature.Card
	IsWelcome    bool // Card offers the ways to begin
	Pad          feature.PadView
	Examples     []feature.PuzzleItem // listed while there is no puzzle
	Notice       notice.View
	Dialog       *DialogView
	Announcement Announcement
	Printout     string // HTML that is printed instead of the page
}

// An Announcement is a text for screen readers only.
type Announcement struct {
	ID   int // distinguishes a repetition of the same text
	Text string
}

// View returns what to show. It changes nothing.
func (m *Model) View() View {
	ctx, scene := m.newContext(), m.buildScene()
	view := View{
		Lang: m.settings.Lang, Mode: ctx.Mode, HasPuzzle: ctx.Game.HasPuzzle(),
		Editor: m.editor.View(ctx, scene), Analysis: m.analysis.View(ctx, scene), Setter: m.setter.View(ctx), Notice: m.notice.View(ctx),
		Dialog: m.dialogs.buildView(ctx), Announcement: m.announcement, Printout: m.printout.html,
	}
	view.Card, view.IsWelcome, view.Pad = view.Editor.Guide, view.Editor.IsWelcome, view.Editor.Pad
	if view.Setter != nil {
		view.Card, view.IsWelcome, view.Pad = view.Setter.Card, false, view.Setter.Pad
		if view.Editor.Board.BackdropURL != "" {
			advice := Text{"Trace the faint marks of your picture, then press Done.", "请照着背景图片中的标记描画，画完后点“完成”。"}
			view.Card.Text = prose.Paragraph(view.Lang, view.Card.Text, ctx.Format(advice))
		}
		if !view.HasPuzzle {
			view.Analysis.Status.Text = view.Setter.EmptyStatus
		}
		if !ctx.Status.IsUnique { // its label would be a second Done, beside the tool's
			view.Editor.MainAction = nil
		}
	}
	if view.Analysis.Card != nil {
		view.Card, view.IsWelcome = *view.Analysis.Card, false
	}
	if !view.HasPuzzle {
		view.Examples = newpuzzle.ListExamples(ctx)
	}
	return view
}

// OpenPrintDialog is the effect that prints the page after it is rendered.
type OpenPrintDialog struct{ feature.BaseEffect }

// A printout is printed instead of the page. It stays until the user does something
// else, because a phone keeps reading the page after print returns. It is HTML,
// because thousands of components would take too long to mount.
type printout struct {
	render func(prose.Lang) string
	html   string
}

func (p *printout) renderHTML(lang prose.Lang) {
	if p.render != nil {
		p.html = "<div>" + p.render(lang) + "</div>"
	}
}
