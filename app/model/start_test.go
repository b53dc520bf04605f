package model

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"shudu/app/dialog/picture"
	"shudu/app/editor"
	"shudu/app/feature"
	"shudu/app/feature/featuretest"
	"shudu/solver/grid"
)

// parseEarlyEvents reads the notation of early.txt.
func parseEarlyEvents(keys string) (events []feature.Event) {
	for _, character := range strings.ReplaceAll(keys, "_", " ") {
		if 'A' <= character && character <= 'Z' {
			events = append(events, editor.TapCell{Cell: grid.Cell(character - 'A')})
		} else {
			events = append(events, editor.MapBoardKey(parseKey(character)))
		}
	}
	return events
}

func TestEarlyInputMatchesPreview(t *testing.T) {
	table, err := os.ReadFile("../editor/testdata/early.txt")
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(table)) {
		if strings.HasPrefix(row, "#") {
			continue
		}
		fields := strings.Fields(row)
		t.Run(fields[1], func(t *testing.T) {
			var fragment string
			if fields[0] != "-" {
				fragment = "p=" + featuretest.PadBoard(fields[0])
			}
			b := newProfile().openTab(t, fragment, parseEarlyEvents(fields[1])...).expectBoard(featuretest.PadBoard(fields[2]))
			if cursor := strconv.Itoa(int(b.getGame().CursorCell())); cursor != fields[3] {
				t.Errorf("the cursor is at %s, expected %s", cursor, fields[3])
			}
		})
	}
}

func TestEarlyTapKeepsSavedGameInPlay(t *testing.T) {
	expected := featuretest.ReplaceCell(workedWith7, 3, "3")
	openWorkedWith7(t).profile.openTab(t, "", parseEarlyEvents("D")...).typeKeys("3").expectBoard(expected).expectGivens(worked)
	openWorkedWith7(t).profile.openTab(t, "", parseEarlyEvents("D3")...).expectBoard(expected).expectGivens(worked)
}

func TestEarlyPadDigitIsChosenWithDigitFirst(t *testing.T) {
	for _, fragment := range []string{"", "p=" + newspaper} {
		p := openTab(t, "p="+newspaper).press("digit-first", "key-2").profile
		p.openTab(t, fragment, editor.TapCell{Cell: 1}).expectBoard(newspaper)
		p.openTab(t, fragment, editor.PressDigit{Digit: 4}).expectBoard(newspaper).tapCell(1).expectBoard(featuretest.ReplaceCell(newspaper, 1, "4"))
	}
}

func TestEarlyInputKeepsProgressThatPreviewDidNotShow(t *testing.T) {
	b := openWorkedWith7(t).typeAt(5, "n28")
	b.profile.openTab(t, "", parseEarlyEvents("C<x")...).expectBoard(workedWith7)
	b.profile.openTab(t, "p="+worked, parseEarlyEvents("C37<D3F<")...).expectBoard(featuretest.ReplaceCell(workedWith7, 3, "3")).expectNotes(5, "28")
}

func TestEarlyTypingOnEmptyPreviewStartsNewGame(t *testing.T) {
	b := openKiller(t) // a variant has no preview
	b.profile.openTab(t, "", parseEarlyEvents("53")...).expectBoard(featuretest.PadBoard("53")).expectSaved(featuretest.PadBoard("53"), featuretest.PadBoard(""))
	b.profile.openTab(t, b.getFragment(), parseEarlyEvents("53")...).expectBoard(featuretest.PadBoard(""))
}

func TestEarlyPasteOpensAndReceivesLaterKeys(t *testing.T) {
	newProfile().openTab(t, "", newPaste(worked), editor.TapCell{Cell: 2}, editor.Write{Digit: 7}).expectBoard(workedWith7)
}

// A fakeFile is a file with the given media type.
type fakeFile string

func (fakeFile) Name() string   { return "file" }
func (fakeFile) Size() int      { return 100 }
func (f fakeFile) Type() string { return string(f) }

func TestEarlyPictureIsReadAndSurvivesPastedText(t *testing.T) {
	b := newProfile().openTab(t, "", feature.FileChosen{File: fakeFile("image/png")}, editor.Write{Digit: 7})
	b.getLastEffect[picture.Measure]()
	if b.paste(worked).expectBoard(featuretest.PadBoard("")); b.dialogs.openKind != feature.PictureDialog {
		t.Error("the picture dialog was closed")
	}
}

func TestPictureWithoutMediaTypeIsRecognized(t *testing.T) {
	b := openTab(t, "").send(feature.FileChosen{File: fakeFile("")})
	b.send(FileRead{File: b.getLastEffect[ReadFile]().File, Data: []byte("\x89PNG\r\n\x1a\n")}).getLastEffect[picture.Measure]()
}

func TestKeysMapToEvents(t *testing.T) {
	m := openTab(t, "").Model
	note, entry := editor.Write{Digit: 1, IsNote: true}, editor.Write{Digit: 1}
	for key, expected := range map[feature.Key]feature.Event{
		{Key: " "}:                                   editor.Skip{},
		{Key: " ", IsOnButton: true}:                 nil,
		{Key: "!", Code: "Digit1", Shift: true}:      note,
		{Key: "1", Code: "Digit1", Shift: true}:      entry, // AZERTY
		{Key: "End", Code: "Numpad1", Shift: true}:   note,
		{Key: "1", Code: "Numpad1", Shift: true}:     note,
		{Key: "End", Code: "Numpad1", NumLock: true}: note,
		{Key: "End", Code: "Numpad1"}:                entry,
		{Key: "1", Code: "Numpad1", NumLock: true}:   entry,
		{Key: "1", Command: true}:                    nil,
		{Key: "Z", Command: true, Shift: true}:       redo,
		{Key: "]", Command: true, Alt: true}:         nextStep,
		{Key: "ArrowDown", IsInSteps: true}:          nextStep,
	} {
		if actual := m.MapKey(key); actual != expected {
			t.Errorf("%+v maps to %#v", key, actual)
		}
	}
}

// BenchmarkKey times the model's share of a key: the edit, saving, the address and the view.
func BenchmarkKey(b *testing.B) {
	tab := newProfile().openTab(b, "")
	for b.Loop() {
		cursor := tab.getGame().Cursor
		if cursor == 80 {
			tab, cursor = newProfile().openTab(b, ""), 0
		}
		tab.dispatchEvent(editor.MapBoardKey(parseKey(rune(worked[cursor])))).View()
	}
}
