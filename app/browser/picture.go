package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"shudu/app/dialog/picture"
	"shudu/app/feature"
)

// getPictureAPI returns the functions of web/picture.js. It holds the pixels, so that they never enter this wasm.
func getPictureAPI() app.Value { return getBootState().Get("pictures") }

func (h *Host) executePictureEffect(effect feature.Effect) {
	switch e := effect.(type) {
	case feature.ChoosePicture:
		getPictureAPI().Call("choose", e.UseCamera)
	case picture.Measure:
		awaitPromise(getPictureAPI().Call("measure", e.File.(file).value), func(image app.Value, _ bool) {
			h.Send(picture.Measured{
				RequestID: e.RequestID, URL: getString(image.Get("src")),
				Width: image.Get("naturalWidth").Int(), Height: image.Get("naturalHeight").Int(),
			})
		})
	case picture.Recognize:
		awaitPromise(getPictureAPI().Call("read", e.Width, e.Height, e.Request), func(reply app.Value, _ bool) {
			result := picture.Recognized{RequestID: e.RequestID, IsUndecodable: reply.Get("isUndecodable").Truthy(), Reply: getString(reply.Get("json"))}
			if urls := reply.Get("gridURLs"); urls.Truthy() {
				for i := range urls.Length() {
					result.GridURLs = append(result.GridURLs, urls.Index(i).String())
				}
			}
			h.Send(result)
		})
	case picture.Release:
		getPictureAPI().Call("release")
	}
}

// addPictureListener receives pictures from the camera, or from another app.
func (h *Host) addPictureListener() {
	AddListener(app.Window(), "shudu:picture", func(event app.Value) {
		if detail := event.Get("detail"); detail.Truthy() {
			h.Send(feature.FileChosen{File: file{detail}})
		} else {
			h.Send(feature.ShowNotice{Text: picture.DescribeEmptyShare(), IsWarning: true})
		}
	})
}
