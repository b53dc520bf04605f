package format_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"shudu/solver/format"
	"shudu/solver/grid"
	"shudu/solver/search"
)

// The files in testdata/hard hold these puzzles, and dots.
const (
	second         = "51......66..732...9.2....7....1...6....2.5....6...4....5....6.9...351..21......34"
	secondSolution = "517849326684732195932516478245183967379265841861974253753428619496351782128697534"
	third          = "7....62.4....3..6...4..5.3....7..19...8...4...21..8....1.3..9...4..9....3.28....5"
)

func hard(tb testing.TB, name string) string {
	tb.Helper()
	text, err := os.ReadFile("testdata/hard/" + name + ".txt")
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// summary names what text yields, in order: A, B and C for the three puzzles,
// S for the solution of A, and "!" with its line for a refusal.
func summary(text string) (names string) {
	known := map[string]string{dots: "A", second: "B", third: "C", solution: "S"}
	for p, err := range format.Read(strings.NewReader(text)) {
		if refusal, ok := errors.AsType[*format.Error](err); ok {
			names += fmt.Sprint("!", refusal.Line)
		} else if name := known[p.Givens.String()]; name != "" && p.Rules == nil && p.Caution == 0 && !p.IsSukaku() {
			names += name
		} else {
			names += "?"
		}
	}
	return names
}

func checkSummaries(t *testing.T, expectations map[string]string) {
	t.Helper()
	for text, expected := range expectations {
		if actual := summary(text); actual != expected {
			t.Errorf("read %s, expected %s, from\n%s", actual, expected, text)
		}
	}
}

func TestHardSamples(t *testing.T) {
	for name, expected := range map[string]string{
		"blank-space": "ABC", "blank-question-mark": "ABC", "csv-missing-first": "!2BC", "tsv-missing-puzzle": "A!3C",
		"json-with-solutions": "ABC", "side-by-side": "ABCABCABC", "heading-and-eight-rows": "!1", "coach-jigsaw": "?",
		"stale-mark": "A", "ss-with-progress": "A", "ss-copy": "A", "sdk-with-state": "A", "opensudoku-export": "A",
		"forum-marked": "A", "chat-first-row": "A", "chat-full-stop": "A", "chat-chinese": "A", "chat-groups": "A",
		"row-labels-chinese": "A", "html-table": "A",
	} {
		checkSummaries(t, map[string]string{hard(t, name): expected, replacing("\n", "\r\n")(hard(t, name)): expected})
	}
}

func TestAnySignMayBeTheBlank(t *testing.T) {
	for blank := range strings.SplitSeq("?oO□·一空#@~口〇零。⬜ ", "") {
		checkSummaries(t, map[string]string{
			"Grid 1\n" + bare + "\nGrid 2\n" + rows(second, blank, "", "\n"): "AB",
			rows(dots, blank, " ", "\n"):                                     "A",
			dots + "\n" + rows(second, blank, "", "") + "\n" + third:         "ABC",
		})
	}
}

func TestCellsAmongWords(t *testing.T) {
	for _, text := range []string{
		"Hi! I am stuck on No. 1234 (2026-01-02): " + zeros + "! Any ideas?",
		"Try " + dots + "... thanks", dots + "? anyone", "第3题 " + zeros + "。", "😀" + zeros + "👍", "题" + dots + "吗",
		"help..." + dots, dots + "……", "No.5." + dots, "1." + rows(dots, ".", "", " "), bare + "……",
		"第3题：" + rows(dots, "0", "", "\n") + "。", "#123 " + bare, "SE 7.2 " + bare + " ED=7.2", rows(dots, ".", "", " ") + " 2027.01.04",
		dots[:72] + "\n" + dots[72:], "> Try " + zeros[:60] + "\n> " + zeros[60:] + " please", rows(dots, "[ ]", "", "\n"),
		labelled(spaced, "%c行", '1'), eachLine(spaced, func(n int, line string) string { return fmt.Sprint(10-n, " ", line) }),
		eachLine(spaced, func(n int, line string) string { return fmt.Sprint(line, " | ", n) }),
		numberedNames("c", 81) + "\n" + rows(dots, "0", ",", ","),
		rows(dots, "blank", " ", "\n"), replacing("3", "三", "7", "七", "8", "八", "1", "一", "6", "六", "9", "九", "5", "五", "4", "四")(rows(dots, "〇", "", "\n")),
		bare + "\nQQ 314159265", dots + "\nQQ 314159265", "<p><svg><text>5</text></svg></p>\n" + dots,
		dots + "\nthanks!", "题目：" + rows(dots, "0", "", "\n") + "。谢谢", "look " + bare + ". Thanks",
		"Try this: " + rows(dots, ".", "", " ") + ". Fun", "help: " + rows(dots, "0", "", " ") + " took 20 mins",
		"call 13812345678\n" + rows(dots, "0", "", "\n") + "\nmy number is 123456780",
		labelled(bare, "[10:3%c] Ann: ", '1'), aroundLines("- ", "")(rows(dots, "0", "", "\n")),
		labelled(bare, "%c) ", '1'), labelled(spaced, "R%c: ", '1'), labelled(rows(dots, "0", "", "\n"), "第%c行", '1'),
		sample(t, "forum-grid") + "\nr4c5=4, r5c6=7\n(4=9)r1c2 - (9)r1c5 = (9-2)r3c5 => -4 r3c2; stte",
		"Puzzle:\n" + bare + "\n\nSolution:\n" + rows(solution, "", "", "\n"),
		"https://sudokupad.app/scf?puzzleid=scfDRIpkIJ5L77TEBwUEIL53T1HGjrFOD1tMy%20puzzle*aAnn*",
	} {
		checkSummaries(t, map[string]string{text: "A"})
	}
	checkSummaries(t, map[string]string{
		"Is my solution right? " + solution:                            "S",
		"https://a.example/" + zeros + " and " + second:                "AB",
		second + "\n\n" + rows(dots, "[]", " ", "\n") + "\n\n" + third: "B!3C",
		dots + " and " + second[:60]:                                   "A!1",
		`{"easy":"` + dots + `","hard":"` + second[:60] + `"}`:         "A!1",
		zeros[:80] + ".":                                               "!1",
		"a1 " + dots[:72] + "\na2 " + second:                           "!1B",
		"Try " + zeros[1:] + ". Is it hard?":                           "!1",
		"Try " + dots[:9] + dots[8:80] + ".. Is it hard?":              "!1",
		"hi " + dots + "\nand this one " + second[:30] + " ok":         "A!2",
		"https://sudokupad.app/scfDRIpkIJ5L77TEBwUEIL53T1HGjrFOD1tA*q": "!1",
	})
}

func TestTagsInACommentStayInTheTitle(t *testing.T) {
	for _, text := range []string{"# <b>last</b>\n" + dots, dots + " # <b>last</b>"} {
		if actual := one(t, text).Title; actual != "<b>last</b>" {
			t.Errorf("title %q from\n%s", actual, text)
		}
	}
}

func TestHeadingIsNeverARow(t *testing.T) {
	for _, heading := range []string{"123456789", "c1 c2 c3 c4 c5 c6 c7 c8 c9", "0 1 2 3 4 5 6 7 8", "|1|2|3|4|5|6|7|8|9|\n" + strings.Repeat("|---", 9) + "|", "+---+\n| 1 2 3 4 5 6 7 8 9 |\n+---+"} {
		if actual := read(t, heading+"\n"+changed(spaced, 9)); actual.puzzles != nil || actual.refusals[0].Count != 8 {
			t.Errorf("%s, and eight rows: %s", heading, actual)
		}
		checkSummaries(t, map[string]string{heading + "\n" + spaced: "A"})
	}
	counting := replacing("3", "1", "6", "2", "7", "3", "2", "4", "9", "5", "8", "6", "5", "7", "1", "8", "4", "9")(solution)
	if actual := one(t, rows(counting, "", "", "\n")); actual.Givens.String() != counting || actual.Caution != 0 {
		t.Errorf("read %v from a grid whose first row counts", actual.Givens)
	}
}

func TestASolutionIsNeverAPuzzle(t *testing.T) {
	fill := strings.NewReplacer("A1", dots, "A2", solution, "B1", second, "B2", secondSolution).Replace
	for template, expected := range map[string]string{
		"id;Puzzle;Solution\n1;A1;A2\n2;;B2":                                      "A!3",
		"编号,题目,答案\n1,,A2\n2,B1,B2":                                                "!2B",
		"id,sudoku_string,full\n1,,A2\n2,B1,B2":                                   "!2B",
		"mine,solution\nnone,A2.\nB1,B2":                                          "!2B",
		"id,puzzle\n1\n2,B1":                                                      "!2B",
		"A1,A2\n,B2\nA1":                                                          "A!2A",
		`{"solutions":["A2","B2"],"puzzles":["A1","B1"]}`:                         "AB",
		`[{"q":"A1","a":"A2"},{"solution":"B2"}]`:                                 "A!1",
		"{\"puzzle\":null,\"answer\":\"A2\"}\n{\"p\":\"B1\"}":                     "!1B",
		`[{'puzzle': 'A1', 'solution': 'A2'}]`:                                    "A",
		"- puzzle: A1\n  solution: A2\n- puzzle: B1":                              "AB",
		"<g><solution>A2</solution><p>A1</p></g>\n<g><solution>B2</solution></g>": "A!2",
		`<p solution="A2" givens="A1"/>`:                                          "A",
		"n|q|a\n1||A2\n2|B1|B2":                                                   "!2B",
		"1,N/A,A2\n2,B1,B2":                                                       "!1B",
		"A1\nB1\nA1,A2\nB2":                                                       "ABA",
		`[{"p":"A1","solution":"A2"},{"solution":"B1"}]`:                          "A!1",
		"A1,B2": "A",
		`[{"q":null,"a":"A2"},{"q":"B1","a":"B2"},{"a":"A2"}]`:  "!1B!1",
		`{"puzzles":["A1","B1"],"solutions":["A2","B2"],"n":2}`: "AB",
		`{"puzzle":"A1","cages":[{"sum":3}]}`:                   "!1",
	} {
		checkSummaries(t, map[string]string{fill(template): expected})
	}
	var boards any
	if err := json.Unmarshal([]byte("[[["+rows(dots, "0", ",", "],[")+"]],[["+rows(second, "0", ",", "],[")+"]]]"), &boards); err != nil {
		t.Fatal(err)
	}
	list, _ := json.MarshalIndent(boards, "", "  ")
	checkSummaries(t, map[string]string{string(list): "AB", "name,puzzle\nfirst,\"" + bare + "\"\nnext," + second: "AB"})
}

func TestGridsSideBySide(t *testing.T) {
	beside := func(gap string, grids ...string) string {
		return eachLine(bare, func(n int, _ string) string {
			var parts []string
			for _, cells := range grids {
				parts = append(parts, cells[9*n-9:][:9])
			}
			return strings.Join(parts, gap)
		})
	}
	nine := slices.Repeat([]string{dots, second, third}, 3)
	blankTop := slices.Repeat([]string{dots[36:45] + dots[27:36] + dots[45:54] + dots[:27] + dots[54:]}, 9)
	if actual := read(t, beside("", blankTop...)); len(actual.puzzles) != 9 || actual.puzzles[0].Givens.String() != blankTop[0] {
		t.Errorf("nine grids whose first rows are empty: %s", actual)
	}
	checkSummaries(t, map[string]string{
		beside("", nine...) + "\n" + beside("", nine...): strings.Repeat("ABC", 6),
		beside("  ", dots, dots):                         "AA",
		beside(" | ", dots, second):                      "AB",
		beside("\t", dots, solution):                     "A",
		strings.Join(nine, "\n"):                         "ABCABCABC",
		strings.Repeat("3333"+dots[4:]+"\n", 9) + second: "?????????B",
	})
}

func TestALostRowSparesTheRestOfAStack(t *testing.T) {
	const rounds = 700
	stack := strings.Repeat(rows(dots+second+third, ".", "", "\n")+"\n", rounds)
	if actual, expected := summary(changed(stack, 14)), "A!10C"+strings.Repeat("ABC", rounds-1); actual != expected {
		t.Errorf("read %.40s…", actual)
	}
}

func TestAGapEndsAFrameWhoseFirstRowIsEmpty(t *testing.T) {
	emptyTop := grid.MustParse(dots[36:45] + dots[27:36] + dots[45:54] + dots[:27] + dots[54:])
	frame := replacing(".", " ")(format.Write(format.Puzzle{Givens: emptyTop}, format.Grid))
	if actual := read(t, frame+"\n\n"+changed(frame, 7)); len(actual.puzzles) != 1 || actual.puzzles[0].Givens != emptyTop || len(actual.refusals) != 1 {
		t.Error(actual)
	}
}

func TestProgressStaysWithItsPuzzle(t *testing.T) {
	entered := grid.Resume(grid.MustParse(dots), grid.Grid{1: 6}, grid.Candidates{})
	struck := entered
	struck.Remove(grid.Candidate{Cell: 3, Digit: 9})
	partlySolved := "36" + dots[2:]
	for text, expected := range map[string]grid.Position{
		hard(t, "ss-with-progress"): struck,
		hard(t, "ss-copy"):          struck,
		hard(t, "sdk-with-state"):   entered,
		strings.Replace(hard(t, "opensudoku-export"), "0|-|1|", "6|-|1|", 1): entered,
		partlySolved + " " + dots:                                    entered,
		`{"current":"` + partlySolved + `","puzzle":"` + dots + `"}`: entered,
	} {
		if actual := one(t, text); actual.Position() != expected {
			t.Errorf("read\n%s\nfrom\n%s", format.Write(actual, format.Candidates), text)
		}
	}
}

func TestForumSignsLeaveTheCandidates(t *testing.T) {
	plain := sample(t, "pm-grid")
	expected := one(t, plain)
	for _, marked := range []string{"a125", "1-25", "[1]25", "#125*", "125+A", "1(25)", "125 *", "{125}", "[b]1[/b]25"} {
		if actual := one(t, strings.Replace(plain, "125 ", marked+" ", 1)); actual != expected {
			t.Errorf("%s: read\n%s", marked, format.Write(actual, format.Candidates))
		}
	}
}

func TestAStaleMarkNeverChangesTheAnswer(t *testing.T) {
	seedRapid(t)
	rapid.Check(t, func(t *rapid.T) {
		givens, full := drawUniquePuzzle(t, 0)
		candidates := givens.Candidates()
		blank := rapid.SampledFrom(slices.Collect(grid.AllCells().Minus(givens.Filled()).All())).Draw(t, "cell")
		candidates[blank] |= grid.Digit(rapid.IntRange(1, 9).Draw(t, "digit")).Set()
		text := format.Table(func(c grid.Cell) string { return (candidates[c] | givens[c].Set()).String() })
		actual := read(t, text).puzzles[0]
		found, err := search.Count(context.Background(), search.FromGivens(actual.Givens), 2)
		if err != nil || actual.IsSukaku() || found.Count != 1 || found.Solution != full {
			t.Fatalf("read %v, with %d solutions, from\n%s", actual.Givens, found.Count, text)
		}
	})
}

func TestSukakuInEveryForm(t *testing.T) {
	line := strings.TrimSpace(hard(t, "sukaku-only"))
	expected := one(t, line)
	if !expected.IsSukaku() || format.Write(expected, format.Line) != line {
		t.Fatalf("read %+v", expected)
	}
	groups := func(c grid.Cell) string { return expected.Sukaku[c].String() }
	for _, text := range []string{
		replacing(".", "0")(line), format.Table(groups), regexp.MustCompile(`.{81}`).ReplaceAllString(line, "$0\n"),
		regexp.MustCompile(`.{9}`).ReplaceAllString(line, "$0 "), rows(line, ".", "", "\n"),
		format.Write(expected, format.Grid), format.Write(expected, format.Link),
	} {
		if actual := one(t, text); actual.Start() != expected.Start() {
			t.Errorf("another puzzle from\n%s", text)
		}
	}
	expected.Entries[0], expected.Marks[1] = 3, grid.Digit(1).Set()
	actual := one(t, format.Write(expected, format.Candidates))
	if actual.Start() != expected.Start() || actual.Position() != expected.Position() {
		t.Errorf("progress on a Sukaku comes back as\n%s", format.Write(actual, format.Candidates))
	}
}

func TestNothingAmongOtherPuzzlesIsPassedOver(t *testing.T) {
	const cells = `[{"row":0,"col":0,"value":3},{"row":0,"col":2,"value":7}]`
	checkSummaries(t, map[string]string{
		second + "\n" + cells + "\n" + third:                                                   "B?C",
		`{"puzzle":"` + second + `","moves":` + cells + "}":                                    "B",
		second + "\nColours\n" + bare:                                                          "BA",
		"[Puzzle]\n" + bare + "\n[Colours]\n" + rows(strings.Repeat("110", 27), "0", "", "\n"): "A",
	})
}
