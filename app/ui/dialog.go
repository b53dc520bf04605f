package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"shudu/app/dialog/menu"
	"shudu/app/model"
	"shudu/app/setter"
	"shudu/app/ui/coachui"
	"shudu/app/ui/dialogs"
	el "shudu/app/ui/element"
	"shudu/solver/prose"
)

// Dialog is the page's one modal box.
type Dialog struct {
	app.Compo
	send el.Sender
	Lang prose.Lang
	View *model.DialogView
}

// Render renders the box, which is empty while it is closed.
func (d *Dialog) Render() app.UI {
	box := el.New("dialog", "").On("cancel", d.handleClose).On("close", d.handleClose).On("mousedown", d.handlePress)
	if d.View == nil {
		return box
	}
	return box.Attr("class", el.If(d.View.IsWide, "wide")).Attr("aria-label", d.View.Title).Body(&DialogContent{send: d.send, Lang: d.Lang, View: *d.View})
}

// handleClose follows the browser's own closing of the box. The browser may skip
// "cancel", and "close" may arrive after the next dialog has opened.
func (d *Dialog) handleClose(ctx app.Context, event app.Event) {
	if d.View != nil && (event.Get("type").String() == "cancel" || !ctx.JSSrc().Get("open").Bool()) {
		d.send(model.DismissDialog{ID: d.View.ID})
	}
}

// handlePress closes the box after a press outside it, whose target is the dialog element itself.
func (d *Dialog) handlePress(ctx app.Context, event app.Event) {
	if d.View != nil && !d.View.IsModal && event.Get("target").Equal(ctx.JSSrc()) {
		d.send(model.DismissDialog{ID: d.View.ID})
	}
}

// DialogContent is the title and the body of the open dialog.
type DialogContent struct {
	app.Compo
	send el.Sender
	Lang prose.Lang
	View model.DialogView
}

// CompoID remounts the content for each opening. go-app would otherwise keep the text in the previous dialog's inputs.
func (d *DialogContent) CompoID() string { return el.IndexedName("dialog", d.View.ID) }

// Render renders the title and the body.
func (d *DialogContent) Render() app.UI {
	return el.Div("dialog",
		el.Div("dialog-head", el.Text("h2", "", d.View.Title),
			d.send.IconButton("close-dialog", "quiet bare", Text{"Close", "关闭"}.In(d.Lang), model.DismissDialog{ID: d.View.ID})),
		d.renderBody(),
	)
}

func (d *DialogContent) renderBody() app.UI {
	switch body := d.View.Body.(type) {
	case menu.MenuView:
		return renderMenu(d.send, body)
	case menu.SettingsView:
		return renderSettings(d.send, body)
	case setter.DialogView:
		return renderRules(d.send, body)
	case menu.HelpView:
		return renderHelp(d.Lang, body)
	}
	if body, ok := coachui.Render(d.send, d.Lang, d.View.Body); ok {
		return body
	}
	body, _ := dialogs.Render(d.send, d.Lang, d.View.Body)
	return body
}
