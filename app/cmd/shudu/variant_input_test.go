package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

// typedKiller has the solution 3241 4123 2314 1432.
const typedKiller = "ABBC\nADEC\nDDEF\nGGFF\nA=7 B=6 C=4 D=6 E=3 F=9 G=5\n"

func TestConvertWritesVariantsOnlyInFormsThatHoldRules(t *testing.T) {
	expected, _, _ := call(typedKiller, "convert", "--to", "fpuzzles")
	if !json.Valid([]byte(expected)) || strings.Count(expected, "\n") != 1 || strings.Count(expected, `"cells"`) != 7 {
		t.Fatalf("stdout = %q, expected one line of JSON with 7 cages", expected)
	}
	for _, form := range []string{"link", "fpuzzles-link", "sudokupad"} {
		link, _, _ := call(typedKiller, "convert", "--to", form)
		if actual, stderr, _ := call(link, "convert", "--to", "fpuzzles"); actual != expected {
			t.Errorf("%s reads back as %q %s", link, actual, stderr)
		}
	}
	for _, form := range []string{"line", "grid", "candidates"} {
		if stdout, stderr, status := call(typedKiller, "convert", "--to", form); stdout != "" || status != statusFailed || !strings.Contains(stderr, "cannot hold this puzzle's rules") {
			t.Errorf("--to %s: status %d, stdout %q, stderr %q", form, status, stdout, stderr)
		}
	}
}

func TestPartialRulesAreUsedOnlyOnRequest(t *testing.T) {
	const message = `The puzzle has the unsupported rule "lockout", which Shudu cannot interpret. The rules understood are: 4×4 Sudoku, killer cage (7).`
	input := typedKiller + "lockout r1c1 r1c2\n"
	if stdout, stderr, status := call(input, "check"); stdout != "" || status != statusFailed || !strings.Contains(stderr, message+" To go on with only those, add --partial.") {
		t.Errorf("status %d, stdout %q, stderr %q", status, stdout, stderr)
	}
	if stdout, stderr, status := call(input, "check", "--partial"); !strings.Contains(stdout, "is sound") || status != statusOK || !strings.Contains(stderr, message) {
		t.Errorf("--partial: status %d, stdout %q, stderr %q", status, stdout, stderr)
	}
}

func TestInvalidRulesAreNamed(t *testing.T) {
	for input, expected := range map[string]string{
		strings.Replace(typedKiller, "A=7", "A=8", 1): "There is an error in the 8 cage at r1c1: the total 8 is out of reach, since 2 cells can only total 3 to 7.",
		"cage 5 r1c1 r1c2\ncage 6 r1c2 r1c3\n":        "There is an error in the 6 cage at r1c2: it overlaps the 5 cage at r1c1 in r1c2.",
		"regions:\n1122\n1122\n3344\n3444\n":          "Region 3 has 3 cells, not 4.",
		"size: 4\nthermometer r1c4 r1c5\n":            `"thermometer" names the cell r1c5, which is off the grid.`,
	} {
		if _, stderr, status := call(input, "check"); status != statusFailed || !strings.Contains(stderr, expected) {
			t.Errorf("status %d, stderr %q, expected %q", status, stderr, expected)
		}
	}
}

func TestCheckVariantJSON(t *testing.T) {
	type report struct {
		Kind                                                  string
		CoreConstraints, RedundantConstraints, SuggestedRules []string
		Repairs                                               []struct {
			Edit, Link string
			Value      int
		}
	}
	check := func(input string) (r report) {
		t.Helper()
		stdout, stderr, _ := call(input, "check", "--json")
		if err := json.Unmarshal([]byte(stdout), &r); err != nil {
			t.Fatalf("%v: stdout %q, stderr %q", err, stdout, stderr)
		}
		return r
	}
	mistyped := check(strings.Replace(typedKiller, "B=6", "B=7", 1))
	if !slices.Contains(mistyped.CoreConstraints, "cage 7 r1c2 r1c3") || len(mistyped.Repairs) == 0 {
		t.Fatalf("report = %+v, expected the mistyped cage in the core, and repairs", mistyped)
	}
	if first := mistyped.Repairs[0]; first.Edit != "change-value" || first.Value != 6 || check(first.Link).Kind != "sound" {
		t.Errorf("first repair = %+v, expected the total 6 and a link to a sound puzzle", first)
	}
	if redundant := check(typedKiller + "odd r1c1\n").RedundantConstraints; !slices.Contains(redundant, "odd r1c1") {
		t.Errorf("redundant constraints = %v, expected the odd cell among them", redundant)
	}
	if rules := check("9.3...27..7...............93.7.....2...162...6.....9.14...............5..36...7.8").SuggestedRules; !slices.Equal(rules, []string{"diagonal"}) {
		t.Errorf("suggested rules = %v, expected diagonal", rules)
	}
}

func TestMinimiseKeepsTheRules(t *testing.T) {
	expected, _, _ := call(typedKiller, "convert", "--to", "fpuzzles")
	if actual, stderr, _ := call(typedKiller+"givens: 3..1 .... .... 1..2\n", "minimise"); actual != expected {
		t.Errorf("stdout = %q, stderr %q; expected the killer without givens", actual, stderr)
	}
}

func TestSolvePrintsTheDigitsOfASmallVariant(t *testing.T) {
	for flag, expected := range map[string]string{"--limit=2": "3241412323141432\t1\n", "--all": "3241412323141432\n"} {
		if actual, stderr, _ := call(typedKiller, "solve", flag); actual != expected {
			t.Errorf("%s: stdout = %q, stderr %q; expected %q", flag, actual, stderr, expected)
		}
	}
}

func TestLinkWithMissingRulesIsSolvedOnlyOnRequest(t *testing.T) {
	const link = "https://example.org/#p=940010000001007408006500070080000700705406000000073015000200590058009006200050007&partial=1"
	if stdout, stderr, status := call(link, "solve"); stdout != "" || status != statusFailed || !strings.Contains(stderr, "add --partial") {
		t.Errorf("status %d, stdout %q, stderr %q", status, stdout, stderr)
	}
	if stdout, stderr, status := call(link, "solve", "--partial"); !strings.HasPrefix(stdout, "947318652") || status != 0 {
		t.Errorf("with --partial: status %d, stdout %q, stderr %q", status, stdout, stderr)
	}
}
