package e2e

import (
	"fmt"
	"strings"
	"testing"

	"shudu/solver/grid"
	"shudu/solver/technique"
)

const coachMessage = ".coach-message"

func selectCoachCell(cell grid.Cell) string { return fmt.Sprintf("dialog [data-cell=%v]", cell) }

// openLesson opens the lesson of topic, and waits for its example.
func (p *Page) openLesson(topic string) {
	p.t.Helper()
	p.Choose("lessons")
	p.Click(do("lesson-" + topic))
	p.Wait(count("dialog .stepper"))
}

// readDrillBoard returns the drill's position as a screen reader would learn it.
func (p *Page) readDrillBoard(rules *grid.Rules) technique.CandidateBoard {
	p.t.Helper()
	p.Wait(count(".coach-pad button"))
	labels := Eval[[]string](p, `[...document.querySelectorAll("dialog [data-cell]")].map(cell => cell.ariaLabel)`)
	var digits grid.Grid
	var candidates grid.Candidates
	for index, label := range labels {
		cell := grid.CellAt(index/rules.Size(), index%rules.Size())
		_, content, _ := strings.Cut(label, " · ")
		if len(content) == 1 {
			digits[cell] = grid.Digit(content[0] - '0')
			continue
		}
		for _, character := range content {
			if '1' <= character && character <= '9' {
				candidates[cell] |= grid.Digit(character - '0').Set()
			}
		}
	}
	return technique.NewCandidateBoard(rules.Resume(digits, grid.Grid{}, candidates), false)
}

func (p *Page) submitDrillAnswer(marks ...grid.Candidate) {
	p.t.Helper()
	for _, mark := range marks {
		p.Click(selectCoachCell(mark.Cell))
		p.Click(do("mark-" + mark.Digit.String()))
	}
	p.Screenshot("coach-marks")
	p.Click(do("drill-check"))
}

// expectOnScreen fails unless all of the element is inside the dialog's visible area.
func (p *Page) expectOnScreen(selector string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`(() => {
		const box = document.querySelector(%q).getBoundingClientRect(), dialog = document.querySelector("dialog").getBoundingClientRect();
		return box.top >= dialog.top && box.bottom <= dialog.bottom && box.right <= dialog.right;
	})()`, selector))
}

func TestCoachLessonAndDrillOnAPhone(t *testing.T) {
	t.Parallel()
	for lang, correct := range map[string]string{"en": "Correct.", "zh-CN": "答对了"} {
		t.Run(lang, func(t *testing.T) {
			t.Parallel()
			device := phone
			device.Lang, device.Dark = lang, lang != "en"
			p := Open(t, "", device)
			p.openLesson("x-wing")
			p.Screenshot("coach-introduction-" + lang)
			for frame := 2; frame <= 5; frame++ {
				p.Click("dialog " + do("next"))
				p.WaitText("dialog .stepper", fmt.Sprint(frame))
			}
			p.expectOnScreen(coachMessage)
			p.Screenshot("coach-lesson-" + lang)
			p.Axe("lesson")

			p.Click(do("practise"))
			board := p.readDrillBoard(nil)
			p.expectOnScreen(do("drill-check"))
			p.Screenshot("coach-drill-" + lang)
			p.submitDrillAnswer(board.Find(technique.XWing)[0].Remove...)
			p.WaitText(coachMessage, correct)
			p.expectOnScreen(do("drill-next"))
			p.Screenshot("coach-correct-" + lang)
			p.Axe("drill")

			p.Reload()
			p.Choose("lessons")
			p.Wait(count(do("lesson-x-wing") + ".mastery-1"))
			p.Screenshot("coach-path-" + lang)
			p.Axe("path")
		})
	}
}

func TestCoachRefutesAWrongDigitOnASmallGrid(t *testing.T) {
	t.Parallel()
	p := Open(t, "", phone)
	p.openLesson("rules-4x4")
	p.Click(do("practise"))
	board := p.readDrillBoard(grid.MustRules(4, nil))
	single, _ := board.Single()
	wrong := grid.Candidate{Cell: single.Place[0].Cell, Digit: single.Place[0].Digit%4 + 1}
	p.submitDrillAnswer(wrong)
	p.WaitText(coachMessage, "That is wrong.")
	p.Screenshot("coach-4x4-wrong")
	p.Click(selectCoachCell(wrong.Cell))
	p.Type(single.Place[0].Digit.String() + "\r")
	p.WaitText(coachMessage, "Correct.")
	p.Click(do("learn-path"))
	p.WaitText(do("learn-next"), "Practise: The rules on 4×4")
}

func TestCoachDrawsVariantsAndChains(t *testing.T) {
	t.Parallel()
	p := Open(t, "", Device{})
	p.openLesson("innies")
	p.Click(do("practise"))
	p.Wait(count(".coach-pad button"))
	p.Click(do("drill-show"))
	p.WaitText(coachMessage, "cage")
	p.Screenshot("coach-killer")
	p.Click(do("learn-path"))
	p.Click(do("lesson-aic"))
	p.Wait(count("dialog .stepper"))
	for range 5 {
		p.Click("dialog " + do("next"))
	}
	p.WaitText(coachMessage, "If ")
	p.Screenshot("coach-chain")
	p.Click(do("topic-puzzle"))
	p.Wait(count("dialog[open]") + " === 0 && " + count(".mode-play"))
}

func TestCoachReviewsAFinishedGame(t *testing.T) {
	t.Parallel()
	p := Open(t, "#p="+strings.Repeat(".", 9)+workedSolution[9:], phone)
	p.Wait(count(".mode-play"))
	p.Enter(0, "1")
	for index := range 9 {
		p.Enter(index, workedSolution[index:index+1])
	}
	p.Click(card + " " + do("review-game"))
	p.WaitText("dialog .stepper", "Move 10 of 10")
	p.Click(do("finding-0"))
	p.WaitText(coachMessage, "You entered 1 in row 1, column 1. The right digit is 9.")
	p.WaitFor(`document.querySelector("dialog [name=timeline]").value`, "0")
	p.expectOnScreen(do("practise"))
	p.Screenshot("coach-review")
	p.Axe("review")
	p.Click(do("practise"))
	p.Wait(count(".coach-pad button"))
	p.Click(do("lesson"))
	p.Click(do("learn-path"))
	p.Click(do("statistics"))
	p.WaitText("dialog", "Games finished: 1")
	p.Screenshot("coach-statistics")
	p.Axe("statistics")
}

func TestCoachWorksOffline(t *testing.T) {
	t.Parallel()
	server := Serve(t)
	p := openCachedPage(server)
	server.Stop()
	p.Reload()
	p.openLesson("naked-pair")
	p.Click(do("practise"))
	for range 2 {
		board := p.readDrillBoard(nil)
		p.submitDrillAnswer(board.Find(technique.NakedPair)[0].Remove...)
		p.WaitText(coachMessage, "Correct.")
		p.Click(do("drill-next"))
		p.WaitText(coachMessage, "Mark the candidates")
	}
}

func TestCoachFitsAPhoneInLandscape(t *testing.T) {
	t.Parallel()
	p := Open(t, "", Device{Width: 740, Height: 360, Touch: true})
	p.openLesson("x-wing")
	for _, selector := range []string{".coach-board", ".stepper", coachMessage, do("practise")} {
		p.expectOnScreen(selector)
	}
	p.Click(do("practise"))
	p.Wait(count(".coach-pad button"))
	for _, selector := range []string{".coach-board", ".coach-pad", coachMessage, do("drill-check")} {
		p.expectOnScreen(selector)
	}
}
