// Package ui renders the page as a tree of go-app components. Each component takes
// a view model and a Sender, and contains no logic.
//
// A component's inputs are exported fields, because go-app compares those to skip
// components that have not changed.
//
// go-app imposes three more rules:
//
//   - It matches children by index, so an absent child needs element.Placeholder.
//   - It keeps a handler's first closure, so the handler's scope must change
//     whenever anything that it captures does.
//   - Each element type adds to the wasm, so elements are made with element.New.
//
// To keep main-thread tasks short, a log's steps are decoded on demand, long lists grow
// by a few lines a frame, the overlay is one SVG string, and browser.Scheduler separates
// a long update from its render.
package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"shudu/app/browser"
	"shudu/app/feature"
	"shudu/app/model"
	el "shudu/app/ui/element"
	"shudu/solver/prose"
)

// Text is one message in both languages.
type Text = prose.Text

// RegisterRoute serves the page at the path that it was loaded from, which it never leaves.
func RegisterRoute() {
	app.Route(app.Window().URL().Path, func() app.Composer { return New(browser.GetLang()) })
}

// New returns the page with an empty board, as it is prerendered.
func New(lang prose.Lang) app.Composer {
	page := &Page{}
	page.model = model.New(browser.Environment{Scheduler: &page.scheduler}, lang)
	return page
}

// Page is the root component. It connects the model to the browser, and renders its view.
type Page struct {
	app.Compo
	ctx            app.Context
	model          *model.Model
	host           browser.Host
	scheduler      browser.Scheduler
	initialEffects []feature.Effect
	dialogID       int // of the dialog that was last rendered, or 0
}

// OnInit starts the model before the first render, so that the digits that
// preview.js has drawn do not flicker.
func (p *Page) OnInit() {
	if app.IsClient {
		p.initialEffects = p.model.Update(p.host.NewStartedEvent())
	}
}

// OnMount takes over the input from boot.js.
func (p *Page) OnMount(ctx app.Context) {
	ctx.PreventUpdate() // the first render already shows the started model
	p.ctx, p.host.Send = ctx, p.sendEvent
	p.executeEffects(p.initialEffects)
	p.host.AddListeners(p.model.MapKey)
}

// sendEvent updates the model in go-app's loop, which renders afterwards.
func (p *Page) sendEvent(event feature.Event) {
	runUpdate := p.scheduler.EnqueueUpdate(func() { p.executeEffects(p.model.Update(event)) })
	p.ctx.Dispatch(func(app.Context) { runUpdate() })
}

func (p *Page) executeEffects(effects []feature.Effect) {
	for _, effect := range effects {
		p.host.Execute(effect)
	}
	p.ctx.Defer(p.finishRender)
}

func (p *Page) finishRender(app.Context) {
	if p.host.HasDialogWork(p.dialogID) {
		p.scheduler.EndTask()
	}
	p.host.FinishRender(p.dialogID)
	p.scheduler.ScheduleCollection()
}

// Render renders the whole page.
func (p *Page) Render() app.UI {
	v, send := p.model.View(), el.Sender(p.sendEvent)
	p.dialogID = 0
	if v.Dialog != nil {
		p.dialogID = v.Dialog.ID
	}
	steps := v.Analysis.Steps
	isBrowsing := v.Mode == feature.Review && (steps.Auxiliary != nil || steps.Solve != nil) || steps.Filters != nil || v.Analysis.Repairs != nil && v.Setter == nil
	class := el.Classes("app", [...]string{feature.Setup: "mode-setup", feature.Play: "mode-play", feature.Review: "mode-review"}[v.Mode],
		el.If(steps.Auxiliary != nil || steps.Solve != nil, "has-log"),
		el.If(isBrowsing, "browsing"), el.If(v.Printout != "", "has-printout"))
	return el.Div(class,
		&Header{send: send, Lang: v.Lang, HasPuzzle: v.HasPuzzle},
		el.New("main", "layout",
			el.Div("screen",
				&Board{send: send, Lang: v.Lang, View: v.Editor.Board, IsDrawing: v.Setter != nil, NeedsCellCentre: v.Setter != nil && v.Setter.NeedsCellCentre},
				&Status{send: send, View: v.Analysis.Status, TimerButtons: v.Editor.TimerButtons},
				el.Div(el.Classes("messages", el.If(v.Notice.Text != "", "has-notice")),
					&Notice{send: send, Lang: v.Lang, View: v.Notice},
					&Card{send: send, Lang: v.Lang, View: v.Card, IsWelcome: v.IsWelcome},
				),
				&Pad{send: send, Lang: v.Lang, View: v.Pad},
				&Actions{send: send, Mode: v.Mode, Main: v.Editor.MainAction, Solver: v.Analysis.Actions, Tools: v.Editor.Tools},
			),
			&Repairs{send: send, View: v.Analysis.Repairs},
			&Steps{send: send, Lang: v.Lang, View: steps, Examples: v.Examples},
			renderAnnouncement(v.Announcement),
		),
		el.Div("printout", app.Raw(v.Printout)),
		&Dialog{send: send, Lang: v.Lang, View: v.Dialog},
	)
}

// renderAnnouncement alternates a trailing space, because a live region is only spoken when it changes.
func renderAnnouncement(announcement model.Announcement) app.UI {
	return el.Text("p", "unseen announcement", announcement.Text+el.If(announcement.ID%2 == 1, "\u00a0")).
		Attr("aria-live", "assertive").Attr("aria-atomic", true)
}
