package model

import (
	"bytes"
	"slices"
	"strings"

	"shudu/app/editor"
	"shudu/app/feature"
	"shudu/app/game"
	"shudu/app/jobs"
	"shudu/solver/format"
)

// A browserEvent is an event that the root handles itself.
type browserEvent interface {
	feature.Event
	handleInRoot(*Model)
}

// Started is the first event.
type Started struct {
	Navigated
	Device      feature.Device
	Preview     editor.Preview
	EarlyEvents []feature.Event // the input made while the page loaded, in order
	HasCrashed  bool            // the previous load ended in a crash
}

func (s Started) handleInRoot(m *Model) {
	m.device = s.Device
	m.settings = m.store.LoadSettings(m.settings.Lang)
	m.applyAppearance()
	isBoardEvent := func(event feature.Event) bool {
		_, ok := event.(editor.Event)
		return ok
	}
	boardEventCount := len(s.EarlyEvents)
	if index := slices.IndexFunc(s.EarlyEvents, func(event feature.Event) bool { return !isBoardEvent(event) }); index >= 0 {
		boardEventCount = index
	}
	boardEvents := s.EarlyEvents[:boardEventCount]

	_, linkErr := game.ParseLink(s.URL)
	if linkErr != nil && s.State == "" && s.Preview.Givens.Filled().Empty() && slices.ContainsFunc(boardEvents, editor.IsWrite) {
		// Early input targeted an empty board, so start a new game.
		m.openPuzzle(feature.OpenPuzzle{Origin: game.Typed, Match: feature.MatchNone}, new(entryState))
	}
	s.Navigated.handleInRoot(m)
	if text := m.store.List().DescribeUnreadable(); text != (Text{}) {
		m.dispatch(feature.ShowNotice{Text: text, IsWarning: true})
	}
	if len(boardEvents) > 0 {
		m.dispatch(editor.ReplayInput{Preview: s.Preview, Events: boardEvents})
	}
	for _, event := range s.EarlyEvents[boardEventCount:] { // a paste, and the input that followed it
		if !isBoardEvent(event) || m.dialogs.openKind == feature.NoDialog {
			m.dispatch(event)
		}
	}
	if s.HasCrashed {
		m.dispatch(feature.ShowNotice{IsWarning: true, Text: Text{
			"Something went wrong, so the page started again. Your board is as you left it.", "页面出错后已重新启动，盘面保持原样。",
		}})
	}
	m.dispatch(feature.StartWorker{Worker: jobs.StatusWorker})
}

// StorageChanged reports that another tab has written to storage. Every update
// begins by synchronizing with storage, so it needs no handling of its own.
type StorageChanged struct{ feature.BaseEvent }

func (StorageChanged) handleInRoot(*Model) {}

// ReadFile is the effect that reads a file, whose content arrives as FileRead.
type ReadFile struct {
	feature.BaseEffect
	File feature.File
}

func (m *Model) receiveFile(file feature.File) {
	switch {
	case strings.HasPrefix(file.Type(), "image/"):
		m.dispatch(feature.ReceivePicture{File: file})
	case file.Size() > format.MaxFile:
		m.dispatch(feature.ReceiveText{FileName: file.Name(), IsTooLarge: true})
	default:
		m.dispatch(ReadFile{File: file})
	}
}

// FileRead delivers a file's content.
type FileRead struct {
	feature.BaseEvent
	File      feature.File
	Data      []byte
	HasFailed bool
}

func (f FileRead) handleInRoot(m *Model) {
	switch {
	case f.HasFailed:
		m.closeDialog()
		m.dispatch(feature.ShowNotice{IsWarning: true, Text: feature.FormatBoth(Text{"%s could not be read.", "无法读取 %s。"}, f.File.Name())})
	case hasImageSignature(f.Data): // its name had no type
		m.dispatch(feature.ReceivePicture{File: f.File})
	default:
		m.dispatch(feature.ReceiveText{Data: f.Data, FileName: f.File.Name()})
	}
}

// hasImageSignature reports whether data starts as a JPEG, PNG or WebP file does.
func hasImageSignature(data []byte) bool {
	isWebP := len(data) >= 12 && string(data[:4]) == "RIFF" && string(data[8:12]) == "WEBP"
	return isWebP || bytes.HasPrefix(data, []byte("\xff\xd8\xff")) || bytes.HasPrefix(data, []byte("\x89PNG\r\n\x1a\n"))
}
