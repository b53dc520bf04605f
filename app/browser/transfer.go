package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"shudu/app/feature"
	"shudu/app/model"
)

func (h *Host) copyText(e feature.CopyText) {
	clipboard := getNavigator().Get("clipboard")
	if !clipboard.Truthy() { // the page is served over plain HTTP
		h.Send(e.OnFailure)
		return
	}
	h.sendOutcome(clipboard.Call("writeText", e.Text), e.OnSuccess, e.OnFailure)
}

func (h *Host) sendOutcome(promise app.Value, onSuccess, onFailure feature.Event) {
	awaitPromise(promise, func(_ app.Value, isFulfilled bool) {
		if isFulfilled {
			h.Send(onSuccess)
		} else {
			h.Send(onFailure)
		}
	})
}

func newBlob(data []byte, mediaType string) app.Value {
	return app.Window().Get("Blob").New([]any{copyBytesToJS(data)}, map[string]any{"type": mediaType})
}

func shareLink(url string) {
	// The promise is rejected if the user closes the share sheet, which needs no handling.
	awaitPromise(getNavigator().Call("share", map[string]any{"url": url}), func(app.Value, bool) {})
}

func downloadFile(e feature.Download) {
	urlClass := app.Window().Get("URL")
	url := urlClass.Call("createObjectURL", newBlob(e.Data, e.MediaType))
	anchor := Document().Call("createElement", "a")
	anchor.Set("href", url)
	anchor.Set("download", e.Name)
	anchor.Call("click")
	time.AfterFunc(time.Minute, func() { urlClass.Call("revokeObjectURL", url) })
}

// A file implements feature.File with a DOM File.
type file struct{ value app.Value }

// FirstFile returns the first file of an input element.
func FirstFile(input app.Value) (feature.File, bool) {
	first := input.Get("files").Index(0)
	return file{first}, first.Truthy()
}

func (f file) Name() string { return f.value.Get("name").String() }

func (f file) Size() int { return f.value.Get("size").Int() }

func (f file) Type() string { return f.value.Get("type").String() }

func (h *Host) readFile(f file) {
	awaitPromise(f.value.Call("arrayBuffer"), func(buffer app.Value, isFulfilled bool) {
		if !isFulfilled {
			h.Send(model.FileRead{File: f, HasFailed: true})
			return
		}
		go func() { h.Send(model.FileRead{File: f, Data: copyBufferInChunks(buffer)}) }()
	})
}

func copyBufferInChunks(buffer app.Value) []byte {
	data := make([]byte, buffer.Get("byteLength").Int())
	forEachChunk(len(data), func(start, end int) {
		app.CopyBytesToGo(data[start:end], app.Window().Get("Uint8Array").New(buffer, start))
	})
	return data
}
