package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"shudu/app/feature"
	"shudu/solver/format"
)

// receiveTransfer handles a paste or a drop. A text box keeps its own paste unless that is too long for it.
func (h *Host) receiveTransfer(event, transfer app.Value, isInTextBox bool) {
	text := transfer.Call("getData", "text")
	if textObject := app.Window().Call("Object", text); textObject.Length() > chunkSize {
		event.Call("preventDefault")
		go func() { h.Send(feature.FileChosen{File: encodeInChunks(textObject)}) }()
		return
	}
	converted := convertTransfer(text.String(), transfer.Get("files").Index(0))
	if received, isText := converted.(feature.ReceiveText); isText && isInTextBox && len(received.Data) <= feature.MaxInlineText {
		return
	}
	h.Send(converted)
	event.Call("preventDefault")
}

// convertTransfer returns the event for a transfer's text, or for its file if the text is empty or only names it.
func convertTransfer(text string, firstFile app.Value) feature.Event {
	if firstFile.Truthy() && (text == "" || strings.Contains(text, file{firstFile}.Name())) {
		return feature.FileChosen{File: file{firstFile}}
	}
	return feature.ReceiveText{Data: []byte(text)}
}

// encodeInChunks returns a String object as an unnamed UTF-8 file. It stops once the file
// exceeds format.MaxFile, because the model then refuses it unread.
func encodeInChunks(text app.Value) file {
	// A boundary must not split a surrogate pair.
	alignIndex := func(index int) int {
		if code := text.Call("charCodeAt", index).Float(); 0xDC00 <= code && code <= 0xDFFF {
			return index + 1
		}
		return index
	}
	var parts []any
	forEachChunk(min(text.Length(), format.MaxFile+1), func(start, end int) {
		parts = append(parts, app.Window().Get("Blob").New([]any{text.Call("slice", alignIndex(start), alignIndex(end))}))
	})
	return file{app.Window().Get("File").New(parts, "")}
}
