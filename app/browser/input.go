package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"shudu/app/editor"
	"shudu/app/feature"
	"shudu/app/model"
	"shudu/app/notice"
	"shudu/solver/grid"
	"shudu/solver/prose"
)

// GetLang returns the language that boot.js chose: the user's, or else the browser's.
func GetLang() (lang prose.Lang) {
	_ = lang.UnmarshalText([]byte(getRootElement().Get("lang").String())) // boot.js chooses only a supported one
	return lang
}

// NewStartedEvent returns the model's first event.
func (h *Host) NewStartedEvent() model.Started {
	preview := getBootState().Get("preview")
	givens, _ := grid.Parse(preview.Get("clues").String()) // blank if there was no preview
	return model.Started{
		Navigated:   h.history.acceptNavigation(),
		Preview:     editor.Preview{Givens: givens, IsSetup: preview.Get("isSetup").Bool(), Cursor: grid.Cell(preview.Get("cursor").Int())},
		EarlyEvents: listEarlyEvents(),
		HasCrashed:  getBootState().Get("hasCrashed").Truthy(),
		Device: feature.Device{
			BaseURL:   getBaseURL(),
			IsTouch:   app.Window().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool(),
			IsIOS:     !getNavigator().Get("standalone").IsUndefined() && getNavigator().Get("maxTouchPoints").Int() > 0,
			CoreCount: getCoreCount(),
			CanShare:  getNavigator().Get("share").Truthy(),
		},
	}
}

// listEarlyEvents returns the input that boot.js recorded while the wasm loaded.
func listEarlyEvents() (events []feature.Event) {
	inputs := getBootState().Get("earlyInputs")
	for i := range inputs.Length() {
		input := inputs.Index(i)
		key := feature.Key{Key: getString(input.Get("key"))}
		switch digit, _, _ := key.ParseDigit(); {
		case !input.Get("cell").IsUndefined():
			events = append(events, editor.TapCell{Cell: grid.Cell(input.Get("cell").Int())})
		case !input.Get("text").IsUndefined():
			events = append(events, convertTransfer(input.Get("text").String(), input.Get("file")))
		case input.Get("isOnPad").Truthy() && digit != 0:
			events = append(events, editor.PressDigit{Digit: digit})
		default:
			events = append(events, editor.MapBoardKey(key))
		}
	}
	return events
}

// AddListeners takes over the input from boot.js. mapKey converts a key to an event.
func (h *Host) AddListeners(mapKey func(feature.Key) feature.Event) {
	window := app.Window()
	h.addKeyListeners(mapKey)
	h.addPictureListener()
	addDoubleTapFilter()
	h.anchor.addListener()
	AddListener(window, "paste", func(event app.Value) {
		isInTextBox := Document().Get("activeElement").Call("matches", "input, textarea").Bool()
		h.receiveTransfer(event, event.Get("clipboardData"), isInTextBox)
	})
	AddListener(window, "drop", func(event app.Value) { h.receiveTransfer(event, event.Get("dataTransfer"), false) })
	AddListener(window, "popstate", func(app.Value) { h.Send(h.history.acceptNavigation()) })
	AddListener(window, "storage", func(app.Value) { h.Send(model.StorageChanged{}) })
	AddListener(Document(), "visibilitychange", func(app.Value) { h.sendVisibility() })
	AddListener(window, "shudu:update", func(app.Value) { h.Send(notice.UpdateAvailable{}) })
	if Document().Get("hidden").Bool() {
		h.sendVisibility()
	}
	if getBootState().Get("updateReady").Truthy() {
		h.Send(notice.UpdateAvailable{})
	}
	getRootElement().Call("setAttribute", "data-ready", "")
}

func (h *Host) sendVisibility() {
	h.Send(editor.SetPageHidden{IsHidden: Document().Get("hidden").Bool()})
}

func (h *Host) addKeyListeners(mapKey func(feature.Key) feature.Event) {
	isKeyboardFocus := false // the focus was last moved by Tab, and not by a click
	AddListener(app.Window(), "pointerdown", func(app.Value) { isKeyboardFocus = false })
	// A button loses the focus when it is removed, and in Safari it never gets it.
	const stepsSelector = ".steps, .card:not(.guide)"
	wasInSteps := false
	for _, eventType := range []string{"mouseup", "focusin"} {
		AddListener(Document(), eventType, func(event app.Value) { wasInSteps = findClosest(event.Get("target"), stepsSelector).Truthy() })
	}
	AddListener(app.Window(), "keydown", func(event app.Value) {
		focused := Document().Get("activeElement")
		if event.Get("defaultPrevented").Bool() || event.Get("isComposing").Truthy() || focused.Call("matches", "main select").Bool() {
			return
		}
		key := feature.Key{
			Key: getString(event.Get("key")), Code: getString(event.Get("code")),
			Shift: event.Get("shiftKey").Truthy(), Alt: event.Get("altKey").Truthy(),
			Command:    event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy(),
			NumLock:    event.Get("getModifierState").Truthy() && event.Call("getModifierState", "NumLock").Bool(), // autofill sends a plain Event
			IsOnButton: isKeyboardFocus && focused.Call("matches", "button, summary").Bool(),
			IsInSteps:  findClosest(focused, stepsSelector).Truthy() || wasInSteps && focused.Equal(Document().Get("body")),
		}
		isKeyboardFocus = isKeyboardFocus || key.Key == "Tab"
		if mapped := mapKey(key); mapped != nil {
			event.Call("preventDefault")
			h.Send(mapped)
		}
	})
}
