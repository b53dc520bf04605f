package game

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"shudu/solver/grid"
	"shudu/solver/technique"
)

const exampleKeys = "p=940010000001007408006500070080000700705406000000073015000200590058009006200050007"

// These are stored forms. Every later release must open them exactly as written here.
const (
	version1Link = exampleKeys + "&e=h7zzzx&m=i44zzzw&l=expert&s=12"
	version1Game = "v=1&t=1798912800000&pen=2&" + exampleKeys + "&e=h7zzzx&m=i44zzzw&l=expert"

	version2State = exampleKeys + "&e=h7zzzx&m=i44g42zzzu&f=k1zzzu&u=h24zzzx&k=2zzzz&k3=i04zzzw"
	version2Link  = version2State + "&l=expert&s=r2c1is5&a=whatif&as=r1c4if3&time=75&hints=2"
	version2Game  = "v=2&t=1798912800000&began=1798912000000&pen=2&at=3&run=0&from=daily&borrowed=false&name=Mum%27s+%26p%3D1&" +
		version2State + "&l=expert&time=75&hints=2&undo=.AQIAUwc&redo="

	version3Game = "v=3&t=1798912800000&began=1798912000000&pen=1&at=0&run=0&from=typed&borrowed=false&name=&" +
		"r=zzzzg1crr000000000000001r0&rt=84g2c822&ra=smo8vpkoho&e=3zzzz&x=005zzzz&time=75&undo=.AAAA~.AQAAUQP7BgU&redo=&moves=ABMAAABL&paused=true"
)

var exampleGivens = grid.MustParse(exampleKeys[2:])

func newVersion1State() State {
	return State{Givens: exampleGivens, Entries: grid.Grid{2: 7}, Notes: grid.Candidates{3: newDigits(3, 8)}, Jotted: grid.CellsOf(3)}
}

func newVersion2State() State {
	s := newVersion1State()
	s.Notes[5], s.Hidden[2] = newDigits(2, 8), newDigits(3, 7)
	s.CellColours[0], s.CandidateColours[2][3] = 2, newDigits(3)
	return s
}

// newVersion3Game sets a cage, enters a digit and strikes out a combination.
func newVersion3Game() SavedGame {
	g := SavedGame{ID: "a", Origin: Typed, CreatedAt: time.UnixMilli(1798912000000), UpdatedAt: time.UnixMilli(1798912800000)}
	rules := grid.MustRules(6, nil, grid.Constraint{Kind: grid.Cage, Cells: []grid.Cell{0, 1}, Value: 7})
	g.RecordEdit(g.WithRules(rules), InputState{InputMode: EntryInput})
	next := g.WithEntry(0, 3)
	next.StruckCombinations[0] = 0b101
	g.RecordEdit(next, g.InputState)
	g.Description, g.PlayTime, g.IsPaused = Description{Title: "A & B", Author: "小明"}, 75*time.Second, true
	g.LogMoves(grid.Grid{}, true)
	return g
}

func newDigits(digits ...grid.Digit) (set grid.Digits) {
	for _, digit := range digits {
		set |= digit.Set()
	}
	return set
}

func areGamesEqual(a, b SavedGame) bool {
	return a.Metadata == b.Metadata && a.Equal(b.State) && a.Description == b.Description
}

func areLinksEqual(a, b Link) bool {
	return a.Equal(b.State) && a.Encode() == b.Encode() && a.HasLevel == b.HasLevel
}

func TestStoredLinksOpen(t *testing.T) {
	for fragment, expected := range map[string]Link{
		version1Link: {State: newVersion1State(), Level: technique.Expert, HasLevel: true, Step: "12"},
		version2Link: {
			State: newVersion2State(), ViewState: ViewState{"r2c1is5", "whatif", "r1c4if3"},
			Level: technique.Expert, HasLevel: true, PlayTime: 75 * time.Second, HintCount: 2,
		},
		Link{State: newVersion1State()}.Encode() + "&partial=1": {State: newVersion1State(), HasMissingRules: true},
	} {
		if actual, err := ParseLink(fragment); err != nil || !areLinksEqual(actual, expected) || expected.Encode() != fragment {
			t.Errorf("%s: parsed %v (%v), encoded %s", fragment, actual, err, expected.Encode())
		}
	}
}

func TestStoredGamesOpen(t *testing.T) {
	updatedAt := time.UnixMilli(1798912800000)
	version2 := SavedGame{
		ID: "a", State: newVersion2State(), InputMode: NoteInput, Cursor: 3, History: History{Past: ".AQIAUwc"}, Level: technique.Expert,
		Name: "Mum's &p=1", Origin: Daily, CreatedAt: time.UnixMilli(1798912000000), UpdatedAt: updatedAt, PlayTime: 75 * time.Second, HintCount: 2,
	}
	for text, expected := range map[string]SavedGame{
		version1Game: {ID: "a", State: newVersion1State(), InputMode: NoteInput, Level: technique.Expert, CreatedAt: updatedAt, UpdatedAt: updatedAt},
		version2Game: version2,
		version3Game: newVersion3Game(),
	} {
		if actual, err := Decode("a", text); err != nil || !areGamesEqual(actual, expected) {
			t.Errorf("%s: decoded %s (%v), expected %s", text, actual.Encode(), err, expected.Encode())
		}
	}
	if version2.Encode() != version2Game {
		t.Errorf("encoded %s", version2.Encode())
	}
	if !version2.Undo() || version2.Entries != (grid.Grid{}) || version2.Cursor != 2 {
		t.Errorf("undoing the stored edit gives %v with the cursor at %v", version2.Entries, version2.Cursor)
	}
}

func TestHistoryWithRulesNeedsVersion3(t *testing.T) {
	g := newVersion3Game()
	g.Undo()
	if !g.Undo() || !g.IsBlank() {
		t.Fatalf("undoing every edit gives %s", g.Encode())
	}
	if text := g.Encode(); !strings.HasPrefix(text, "v=3&") {
		t.Errorf("an earlier release would discard the redo stack of %s", text)
	}
	g.Redo()
	if expected := newVersion3Game(); !g.Redo() || !g.Equal(expected.State) {
		t.Errorf("redoing every edit gives %s", g.Encode())
	}
}

func TestMovesComeFromLogOrHistory(t *testing.T) {
	logged, _ := Decode("a", version3Game)
	if _, moves := logged.ListMoves(); !slices.Equal(moves, []Move{{Cell: 0, Digit: 3, IsAssisted: true, Time: 75 * time.Second}}) {
		t.Errorf("the logged moves are %v", moves)
	}
	unlogged, _ := Decode("a", version2Game)
	if _, moves := unlogged.ListMoves(); !slices.Equal(moves, []Move{{Cell: 2, Digit: 7}}) {
		t.Errorf("the moves from the undo history are %v", moves)
	}
}

func TestDecodeReportsCause(t *testing.T) {
	for text, expected := range map[string]error{
		"v=4&anything": ErrNewerVersion, "{junk": ErrCorrupt, "": ErrCorrupt,
		version1Game[:len(version1Game)-12]: ErrCorrupt,
	} {
		if _, err := Decode("a", text); !errors.Is(err, expected) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestLinksSurviveEscapingAndSuffixes(t *testing.T) {
	expected, _ := ParseLink(version1Link)
	link := "https://example.com/shudu/#" + version1Link
	for _, url := range []string{
		link + ".", link + "。", link + "?utm_source=x", strings.Replace(link, "#", "?", 1) + "#top",
		strings.ReplaceAll(link, "&", "&amp;"), strings.Replace(link, "#p=", "#p%3D", 1),
	} {
		if actual, err := ParseLink(url); err != nil || !areLinksEqual(actual, expected) {
			t.Errorf("%s: parsed %v (%v)", url, actual, err)
		}
	}
}

func TestInvalidOptionalKeysAreIgnored(t *testing.T) {
	for _, suffix := range []string{"&l=wizard", "&time=99999999999999999999", "&hints=-4", "&s=%"} {
		if actual, err := ParseLink(exampleKeys + suffix); err != nil || !areLinksEqual(actual, Link{Givens: exampleGivens}) {
			t.Errorf("%s: parsed %v (%v)", suffix, actual, err)
		}
	}
}

func FuzzLink(f *testing.F) {
	f.Add(version1Link)
	f.Add(version2Link)
	f.Add(version3Game)
	f.Fuzz(func(t *testing.T, fragment string) {
		if link, err := ParseLink(fragment); err == nil {
			if again, err := ParseLink(link.Encode()); err != nil || !again.Equal(link.State) || again.Level != link.Level {
				t.Errorf("%v became %v (%v)", link, again, err)
			}
		}
	})
}

func FuzzSavedGame(f *testing.F) {
	f.Add(version1Game)
	f.Add(version2Game)
	f.Add(version3Game)
	f.Fuzz(func(t *testing.T, text string) {
		saved, err := Decode("a", text)
		if err != nil {
			return
		}
		saved.ListMoves()
		saved.Undo()
		if again, err := Decode("a", saved.Encode()); err != nil || again.Metadata != saved.Metadata || !again.Equal(saved.State) {
			t.Errorf("%v became %v (%v)", saved, again, err)
		}
	})
}
