// Package importer is the dialog that opens puzzles from typed or pasted text
// and from files, and offers the camera and the picture library.
package importer

import (
	"bytes"
	"strconv"
	"strings"

	"shudu/app/feature"
	"shudu/app/game"
	"shudu/app/jobs"
	"shudu/app/store"
	"shudu/solver/format"
	"shudu/solver/prose"
)

// The names of the text fields.
const (
	textField   = "text"
	numberField = "jump"
)

// A Dialog previews the puzzles in a text.
type Dialog struct {
	isShown  bool // the user sees it, as opposed to its being opened only to receive a paste
	text     []byte
	fileName string
	listing  *jobs.Listing // nil until the text is parsed
}

// New returns the dialog.
func New() *Dialog { return new(Dialog) }

// openListed opens the puzzle with the given index in the whole text.
type openListed struct {
	feature.BaseEvent
	index int
}

// openPartial opens the understood part of the record with the given index in the listing's errors.
type openPartial struct {
	feature.BaseEvent
	errorIndex int
}

// Update implements feature.Dialog.
func (d *Dialog) Update(ctx feature.Context, event feature.Event) []feature.Command {
	switch e := event.(type) {
	case feature.OpenDialog:
		*d = Dialog{isShown: true}
	case feature.DialogClosed:
		*d = Dialog{}
	case feature.ReceiveText:
		d.receiveText(&ctx, e)
	case feature.TypeText:
		d.typeText(&ctx, e)
	case feature.TurnPage:
		d.listPage(&ctx, e.StartIndex, nil)
	case openListed:
		d.openListed(&ctx, e.index)
	case openPartial:
		if puzzle, found := d.findPartial(e.errorIndex); found {
			command := d.newOpenCommand(puzzle)
			command.Notice = feature.Text{"Some of this puzzle's rules are left out, so its solutions may differ from the setter's.", "这道题的部分规则已略去，解可能与出题人的不同。"}
			ctx.Emit(command)
		}
	}
	return ctx.Commands()
}

// receiveText opens the only puzzle in a text, or lists several to choose from.
func (d *Dialog) receiveText(ctx *feature.Context, e feature.ReceiveText) {
	switch {
	case e.IsTooLarge || len(e.Data) > format.MaxFile:
		d.reject(ctx, format.Error{Cause: format.FileTooLarge})
	case len(e.Data) == 0:
		d.reject(ctx, format.Error{Cause: format.NoPuzzle})
	case store.IsExportFile(e.Data):
		ctx.Emit(feature.ImportExportFile{Data: e.Data})
	default:
		d.text, d.fileName, d.listing = e.Data, e.FileName, nil
		d.isShown = d.isShown || len(e.Data) > feature.MaxInlineText
		d.listPage(ctx, 0, d.openIfUnambiguous)
	}
}

func (d *Dialog) openIfUnambiguous(ctx *feature.Context) {
	_, hasPartial := d.findPartial(0)
	switch listing := d.listing; {
	case listing.PuzzleCount == 1 && listing.ErrorCount == 0 && listing.Puzzles[0].Caution == 0:
		d.openListed(ctx, 0)
	case listing.PuzzleCount == 0 && !d.isShown && !hasPartial:
		d.reject(ctx, listing.Errors[0])
	default:
		d.isShown = true
	}
}

func (d *Dialog) findPartial(errorIndex int) (puzzle format.Puzzle, found bool) {
	if d.listing == nil || errorIndex >= len(d.listing.Errors) {
		return format.Puzzle{}, false
	}
	return d.listing.Errors[errorIndex].Partial()
}

// reject reports err in the dialog if the user sees it, and otherwise in a notice.
func (d *Dialog) reject(ctx *feature.Context, err format.Error) {
	if d.isShown {
		ctx.CancelJob(jobs.DialogWorker)
		*d = Dialog{isShown: true, listing: &jobs.Listing{Errors: []format.Error{err}, ErrorCount: 1}}
		return
	}
	ctx.Emit(feature.CloseDialog{})
	ctx.Warn(prose.InBoth(func(lang prose.Lang) string {
		return feature.Text{"Nothing was imported. %s", "未导入任何内容。%s"}.In(lang, prose.Refusal(lang, &err))
	}))
}

func (d *Dialog) typeText(ctx *feature.Context, e feature.TypeText) {
	if e.Name == textField {
		d.text, d.fileName = []byte(e.Text), ""
		d.listPage(ctx, 0, nil)
		return
	}
	number, err := strconv.Atoi(strings.ReplaceAll(strings.TrimSpace(e.Text), ",", ""))
	if err == nil && d.listing != nil && !d.listing.IsPartial {
		d.listPage(ctx, max(1, min(number, d.listing.PuzzleCount))-1, nil)
	}
}

// listPage lists the page that starts at startIndex. It calls onParsed, unless
// that is nil, once the whole text is parsed.
func (d *Dialog) listPage(ctx *feature.Context, startIndex int, onParsed feature.Callback) {
	setListing := func(ctx *feature.Context, listing jobs.Listing, isFinal bool) {
		d.listing = &listing
		if isFinal && onParsed != nil {
			onParsed(ctx)
		}
	}
	ctx.CancelJob(jobs.DialogWorker)
	switch {
	case len(d.text) == 0:
		d.listing = nil
	case len(d.text) <= feature.MaxInlineText:
		setListing(ctx, new(jobs.Lister).ListPage(d.text, startIndex, nil), true)
	default:
		ctx.StartJob(jobs.DialogWorker, jobs.ListPuzzles{Data: d.text, StartIndex: startIndex}, setListing, func(ctx *feature.Context) {
			ctx.Emit(feature.CloseDialog{})
			ctx.Warn(feature.DescribeWorkerFailure())
		})
	}
}

func (d *Dialog) openListed(ctx *feature.Context, index int) {
	if d.listing == nil || index < d.listing.StartIndex || index >= d.listing.StartIndex+len(d.listing.Puzzles) {
		return
	}
	ctx.Emit(d.newOpenCommand(d.listing.Puzzles[index-d.listing.StartIndex]))
}

func (d *Dialog) newOpenCommand(puzzle format.Puzzle) feature.OpenPuzzle {
	command := feature.OpenPuzzle{Link: game.Link{State: game.FromPuzzle(puzzle)}, Origin: game.Imported, IsUndoable: true}
	if link, found := findLink(d.text, puzzle.Line, command.Link.State); found {
		command.Link, command.Origin = link, game.Linked
	}
	return command
}

// findLink returns the Shudu link to the puzzle of state on a line of text.
// A link has more than package format reads: a step, a level and colours.
func findLink(text []byte, lineNumber int, state game.State) (game.Link, bool) {
	currentNumber := 0
	for line := range bytes.Lines(text) {
		currentNumber++
		if currentNumber != lineNumber || len(line) > feature.MaxInlineText {
			continue
		}
		for word := range strings.FieldsSeq(string(line)) {
			if link, err := game.ParseLink(word); err == nil && link.IsSamePuzzle(state) && link.Entries == state.Entries {
				return link, true
			}
		}
	}
	return game.Link{}, false
}
