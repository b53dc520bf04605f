package model

import (
	"encoding/json"
	"strings"
	"testing"

	"shudu/app/dialog/picture"
	"shudu/app/dialog/share"
	"shudu/app/editor"
	"shudu/app/feature"
	"shudu/app/feature/featuretest"
	"shudu/solver/grid"
	"shudu/solver/picture/scan"
)

// choosePhoto chooses a picture, and answers for the browser with a reading of clues and entries.
func (b *tab) choosePhoto(clues, entries string) *tab {
	return b.chooseReading(scan.Reading{Clues: grid.MustParse(clues), Entries: grid.MustParse(featuretest.PadBoard(entries))})
}

func (b *tab) chooseReading(reading scan.Reading) *tab {
	b.send(feature.FileChosen{File: fakeFile("image/jpeg")})
	b.send(picture.Measured{RequestID: b.getLastEffect[picture.Measure]().RequestID, Width: 900, Height: 900})
	reply, _ := json.Marshal(scan.Reply{Readings: []scan.Reading{reading}})
	return b.send(picture.Recognized{RequestID: b.getLastEffect[picture.Recognize]().RequestID, Reply: string(reply), GridURLs: []string{"blob:grid"}})
}

func TestAcceptingPictureCanBeUndone(t *testing.T) {
	b := openTab(t, "p="+sparse).choosePhoto(worked, "..7").press("accept-picture")
	b.expectGivens(worked).expectBoard(workedWith7).expectMode(feature.Play).send(feature.Undo{}).expectBoard(sparse)
}

func TestPictureNeverReplacesSavedGame(t *testing.T) {
	b := openTab(t, "p="+worked).typeAt(3, "3").choosePhoto(worked, "..7").press("accept-picture")
	b.expectSaved(workedWith7, featuretest.ReplaceCell(worked, 3, "3"))
}

func TestHintSuspectsMisreadEntry(t *testing.T) {
	openTab(t, "").choosePhoto(worked, "..9").press("accept-picture").typeKeys("h").expectCard("misread")
}

func TestPictureCorrectionsSurviveBack(t *testing.T) {
	b := openTab(t, "").paste(sparse).choosePhoto(featuretest.ReplaceCell(worked, 0, "3"), "").typeKeys("9")
	b.moveInHistory(-1).expectSaved(sparse, worked)
}

func TestUnreadMarksAreReportedUntilTheRulesAreConfirmed(t *testing.T) {
	b := openTab(t, "p="+worked).chooseReading(scan.Reading{Clues: grid.MustParse(worked), HasUnreadMarks: true}).press("accept-picture")
	b.expectMode(feature.Setup).expectText(b.View().Dialog.Title, "other rules").press("rule-thermometer")
	b.reloadPage().expectCard("marks were not read").expectStatus("Rules missing · One solution")
	b.press("play-puzzle").expectCard("not read").expectStatus("Rules missing")
	b.send(editor.ToggleSetup{}).press("confirm-rules").reloadPage()
	if status := b.View().Analysis.Status; !strings.HasPrefix(status.Text, "One solution") || status.Tone != feature.Good {
		t.Errorf("the status is %q with tone %q, expected a plain unique solution", status.Text, status.Tone)
	}
}

func TestPictureIsTheBackdropWhileRulesAreMissing(t *testing.T) {
	b := openTab(t, "p="+sparse)
	expectBackdrop := func(state, expected string) {
		t.Helper()
		if actual := b.View().Editor.Board.BackdropURL; actual != expected {
			t.Errorf("%s: the backdrop is %q, expected %q", state, actual, expected)
		}
	}
	b.chooseReading(scan.Reading{Clues: grid.MustParse(worked), HasUnreadMarks: true}).press("accept-picture").send(feature.CloseDialog{})
	expectBackdrop("in Setup", "blob:grid")
	b.press("play-puzzle")
	expectBackdrop("in Play", "")
	b.paste(mistyped).expectMode(feature.Setup)
	expectBackdrop("in another game", "")
	b.moveInHistory(-1).send(feature.EditPuzzle{})
	expectBackdrop("after Back", "blob:grid")
	b.openDialog(feature.RulesDialog).press("size-1").send(feature.CloseDialog{})
	expectBackdrop("at another size", "")
	b.send(feature.Undo{}).press("confirm-rules")
	expectBackdrop("after the confirmation", "")
}

func TestSolveAndShareMentionUnreadMarks(t *testing.T) {
	b := openTab(t, "").chooseReading(scan.Reading{Clues: grid.MustParse(worked), HasUnreadMarks: true}).press("accept-picture")
	b.send(feature.CloseDialog{}).press("solve").expectCard("only solution").expectCard("ignores the picture")
	b.expectText(b.openDialog(feature.ShareDialog).View().Dialog.Body.(share.View).Warning, "different puzzle")
}

func TestLinksReportMissingRules(t *testing.T) {
	sender := openTab(t, "").chooseReading(scan.Reading{Clues: grid.MustParse(worked), HasUnreadMarks: true}).press("accept-picture")
	getSharedURL := func() string { return sender.openDialog(feature.ShareDialog).View().Dialog.Body.(share.View).URL }
	_, sharedFragment, _ := strings.Cut(getSharedURL(), "#")
	for _, fragment := range []string{sharedFragment, sender.writtenEntry.Fragment} {
		openTab(t, fragment).expectStatus("Rules missing").reloadPage().expectStatus("Rules missing")
	}
	openTab(t, "").paste(getSharedURL()).press("partial-0").expectStatus("Rules missing")

	sender.send(feature.CloseDialog{}).press("confirm-rules")
	if url := getSharedURL(); strings.Contains(url, "partial") {
		t.Errorf("the link after the confirmation is %s, expected no key partial", url)
	}
}

func TestUnreadMarksAreNotDiagnosedAsTypos(t *testing.T) {
	clues := grid.MustParse(featuretest.ReplaceCell(sparse, 0, "."))
	b := openTab(t, "").chooseReading(scan.Reading{Clues: clues, HasUnreadMarks: true}).press("accept-picture").expectStatus("solutions")
	if repairs := b.View().Analysis.Repairs; repairs != nil {
		t.Errorf("the diagnosis is %q, expected none", repairs.Text)
	}
}

func TestEditingPicturedRulesOpensTheRulesDialog(t *testing.T) {
	reading := scan.Reading{Clues: grid.MustParse(sparse), Rules: grid.MustRules(9, nil, grid.Constraint{Kind: grid.RisingDiagonal})}
	b := openTab(t, "").chooseReading(reading).press("edit-pictured").expectMode(feature.Setup)
	b.expectText(b.View().Dialog.Title, "Rules")
}
