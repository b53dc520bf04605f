package grid

import (
	"strings"
	"testing"
)

func TestGeometry(t *testing.T) {
	for a := range Cell(Size) {
		for b := range Cell(Size) {
			shared := a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3
			if want := shared && a != b; a.Sees(b) != want {
				t.Fatalf("%v sees %v: got %v", a, b, !want)
			}
		}
	}
	if got := CellAt(7, 4).Box(); got.String() != "box 8" || got.Cell(0).String() != "r7c4" {
		t.Errorf("r8c5 lies in %v, which starts at %v", got, got.Cell(0))
	}
}

func TestCellsSpanBothWords(t *testing.T) {
	s := CellsOf(80, 0, 64, 63)
	if got := s.String(); got != "r1c1 r8c1 r8c2 r9c9" {
		t.Errorf("got %s", got)
	}
	if got := CellsOf(0, 80).Peers().String(); got != "r1c9 r9c1" {
		t.Errorf("common peers: got %s", got)
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"123":                         "not 3",
		strings.Repeat("0", 80) + "x": "r9c9",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q): got %v, want a mention of %q", text, err, want)
		}
	}
}

func TestClashes(t *testing.T) {
	g := Grid{0: 9, 8: 9, 10: 5, 80: 5}
	if got := g.Clashes().String(); got != "r1c1 r1c9" {
		t.Errorf("got %s", got)
	}
}

func TestResumeHonoursEntriesAndMarks(t *testing.T) {
	p := Resume(Grid{0: 1}, Grid{1: 2}, Candidates{2: 0b1110})
	if p.Givens != CellsOf(0) || p.Candidates[2].String() != "34" || p.Candidates[3].String() != "3456789" {
		t.Errorf("givens %v, r1c3 %v, r1c4 %v", p.Givens, p.Candidates[2], p.Candidates[3])
	}
}
