// Package share has the dialogs that pass the open puzzle on: as a link, a QR
// code or text, and as an image.
package share

import (
	"shudu/app/feature"
	"shudu/app/game"
	"shudu/app/jobs"
	"shudu/app/printsheet"
	"shudu/app/steplog"
	"shudu/solver/format"
)

// A Dialog shares the open puzzle as a link or as text.
type Dialog struct {
	includesProgress bool
	link             game.Link
	url              string
	qrCode           printsheet.QRCode
	isQRCodeFinal    bool // the job has finished, so a zero qrCode means that url is too long
	sites            []SiteLink
	form             format.Form
	status           setStatus
}

// New returns the dialog.
func New() *Dialog { return new(Dialog) }

// The events of the dialog.
type (
	setContent struct {
		feature.BaseEvent
		includesProgress bool
	}
	setForm struct {
		feature.BaseEvent
		form format.Form
	}
	setStatus struct {
		feature.BaseEvent
		text    feature.Text
		isError bool
	}
	copyLink     struct{ feature.BaseEvent }
	sendLink     struct{ feature.BaseEvent }
	copyText     struct{ feature.BaseEvent }
	downloadText struct{ feature.BaseEvent }
)

// Update implements feature.Dialog.
func (d *Dialog) Update(ctx feature.Context, event feature.Event) []feature.Command {
	switch e := event.(type) {
	case feature.OpenDialog:
		*d = Dialog{}
		if !d.form.CanExpress(ctx.Game.Rules) {
			d.form = format.FPuzzles
		}
		// The link has only the puzzle, unless a step or a hint is shown.
		shown := ctx.ViewState
		d.setContent(&ctx, shown.AuxiliaryLog != "" || shown.Step != "" && shown.Step != steplog.EndName)
	case setContent:
		d.setContent(&ctx, e.includesProgress)
	case setForm:
		d.form = e.form
	case setStatus:
		d.status = e
	case copyLink:
		copyToClipboard(&ctx, d.url, feature.Text{"Link copied.", "链接已复制。"})
	case sendLink:
		ctx.Emit(feature.ShareLink{URL: d.url})
	case copyText:
		copyToClipboard(&ctx, d.formatText(), feature.Text{"Text copied.", "文本已复制。"})
	case downloadText:
		ctx.Emit(feature.Download{Name: "sudoku.txt", MediaType: "text/plain", Data: []byte(d.formatText() + "\n")})
	}
	return ctx.Commands()
}

func (d *Dialog) setContent(ctx *feature.Context, includesProgress bool) {
	d.link = game.Link{State: ctx.Game.WithoutProgress(), HasMissingRules: ctx.Game.HasMissingRules()}
	if includesProgress {
		d.link = ctx.Link()
		d.link.PlayTime, d.link.HintCount = ctx.PlayTime, ctx.Game.HintCount
	}
	d.includesProgress, d.url = includesProgress, ctx.Device.BaseURL+"#"+d.link.Encode()
	d.qrCode, d.isQRCodeFinal, d.status, d.sites = printsheet.QRCode{}, false, setStatus{}, nil
	if puzzle := d.link.Puzzle(); !puzzle.Rules.IsClassic() {
		d.sites = []SiteLink{{"SudokuPad", format.Write(puzzle, format.SudokuPadLink)}, {"f-puzzles", format.Write(puzzle, format.FPuzzlesLink)}}
	}
	setCode := func(_ *feature.Context, reply jobs.EncodedURL, _ bool) { d.qrCode, d.isQRCodeFinal = reply.Code, true }
	ctx.StartJob(jobs.DialogWorker, jobs.EncodeQRCodes{URLs: []string{d.url}}, setCode, func(*feature.Context) {})
}

func (d *Dialog) formatText() string {
	if d.form == format.Link {
		return d.url
	}
	return format.Write(d.link.Puzzle(), d.form)
}

func copyToClipboard(ctx *feature.Context, text string, confirmation feature.Text) {
	failure := feature.Text{"The browser did not allow copying. Select the text and copy it by hand.", "浏览器不允许自动复制，请选中文字后手动复制。"}
	ctx.Emit(feature.CopyText{Text: text, OnSuccess: setStatus{text: confirmation}, OnFailure: setStatus{text: failure, isError: true}})
}

// A SiteLink opens the puzzle on another site.
type SiteLink struct{ Name, URL string }

// A View is the body of the Dialog.
type View struct {
	feature.BaseDialogBody
	Warning     string
	Content     feature.Choice
	URL         string
	QRCode      string // SVG
	QRCodeError string
	Sites       []SiteLink
	LinkButtons []feature.Button
	Status      string
	IsError     bool
	Form        feature.Choice
	Text        string
	TextButtons []feature.Button
	MoreButtons []feature.Button
}

// View implements feature.Dialog.
func (d *Dialog) View(ctx feature.Context) feature.DialogView {
	view := View{
		Content: ctx.NewChoice("what", feature.Text{"What to share", "分享内容"}).
			WithOption(ctx.Format(feature.Text{"The puzzle", "仅题目"}), setContent{}, !d.includesProgress).
			WithOption(ctx.Format(feature.Text{"My position", "含我的进度"}), setContent{includesProgress: true}, d.includesProgress),
		Sites: d.sites, URL: d.url, QRCode: d.qrCode.RenderSVG(), Status: ctx.Format(d.status.text), IsError: d.status.isError,
		Form: ctx.NewChoice("form", feature.Text{"Form", "格式"}), Text: d.formatText(),
		LinkButtons: []feature.Button{ctx.NewButton("copy-link", feature.Text{"Copy link", "复制链接"}, copyLink{}).AsPrimary()},
		TextButtons: []feature.Button{
			ctx.NewButton("copy-text", feature.Text{"Copy", "复制"}, copyText{}),
			ctx.NewButton("download-text", feature.Text{"Download", "下载"}, downloadText{}),
		},
		MoreButtons: []feature.Button{
			ctx.NewButton("save-picture", feature.Text{"Save as a picture…", "存为图片…"}, feature.OpenDialog{Kind: feature.ImageDialog}),
			ctx.NewButton("print", feature.Text{"Print…", "打印…"}, feature.OpenDialog{Kind: feature.PrintDialog}),
		},
	}
	if ctx.Game.HasMissingRules() {
		view.Warning = ctx.Format(feature.Text{
			"The picture’s unread marks are missing, so whoever opens this gets a different puzzle. Add them first.",
			"图片中未能识别的标记还没有补上，对方打开的会是另一道题。请先补上。",
		})
	}
	if d.isQRCodeFinal && view.QRCode == "" {
		view.QRCodeError = ctx.Format(feature.Text{"This link is too long for a QR code.", "链接太长，无法生成二维码。"})
	}
	if ctx.Device.CanShare {
		view.LinkButtons = append(view.LinkButtons, ctx.NewButton("send", feature.Text{"Send…", "发送…"}, sendLink{}))
	}
	addForm := func(form format.Form, label feature.Text) {
		if form.CanExpress(d.link.Rules) {
			view.Form = view.Form.WithOption(ctx.Format(label), setForm{form: form}, d.form == form)
		}
	}
	addForm(format.Line, feature.Text{"Line", "单行"})
	addForm(format.Grid, feature.Text{"Grid", "盘面"})
	addForm(format.Candidates, feature.Text{"Candidates", "候选数"})
	if !d.link.Rules.IsClassic() {
		addForm(format.FPuzzles, feature.Text{"f-puzzles JSON", "f-puzzles JSON"})
	}
	addForm(format.Link, feature.Text{"Link", "链接"})
	return feature.DialogView{Title: ctx.Format(feature.Text{"Share", "分享"}), Body: view}
}
