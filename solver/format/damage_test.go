package format_test

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"shudu/solver/format"
	"shudu/solver/grid"
	"shudu/solver/search"
)

// A fileForm is a way to write many puzzles in one text.
type fileForm struct {
	head, between, tail string
	record              func(cells, solution string) string
	rowsOnly            bool // nothing but the count of rows parts its grids
}

func laidOut(before, blank, betweenCells, betweenRows, after string) func(string, string) string {
	return func(cells, _ string) string { return before + rows(cells, blank, betweenCells, betweenRows) + after }
}

// filled puts the cells and their solution into a template.
func filled(template string) func(string, string) string {
	return func(cells, solution string) string {
		return strings.NewReplacer("DOTS", cells, "ZEROS", strings.ReplaceAll(cells, ".", "0"), "SOLUTION", solution).Replace(template)
	}
}

func writtenAs(form format.Form, change func(string) string) func(string, string) string {
	return func(cells, _ string) string {
		return change(format.Write(format.Puzzle{Givens: grid.MustParse(cells)}, form))
	}
}

func indented(cells, _ string) string {
	var board any
	_ = json.Unmarshal([]byte("[["+rows(cells, "0", ",", "],[")+"]]"), &board)
	text, _ := json.MarshalIndent(map[string]any{"board": board}, "", " ")
	return string(text)
}

var fileForms = map[string]fileForm{
	"lines":            {between: "\n", record: filled("DOTS")},
	"rated lines":      {between: "\n", record: filled("da9301ca56e3 ZEROS  2.0")},
	"lines with ?":     {between: "\n", record: laidOut("", "?", "", "", "")},
	"with solutions":   {between: "\n", record: filled("ZEROS,SOLUTION")},
	"CSV":              {head: "id,puzzle,solution\n", between: "\n", record: filled("7,ZEROS,SOLUTION")},
	"TSV":              {head: "solution\tpuzzle\n", between: "\n", record: filled("SOLUTION\tDOTS")},
	"JSON":             {head: "[\n", between: ",\n", tail: "\n]", record: filled("{\n \"puzzle\": \"ZEROS\",\n \"solution\": \"SOLUTION\"\n}")},
	"JSON on a line":   {head: `{"all":[`, between: ",", tail: "]}", record: filled(`{"puzzle":"DOTS","solution":"SOLUTION"}`)},
	"JSON arrays":      {head: "[\n", between: ",\n", tail: "\n]", record: indented},
	"XML attributes":   {head: "<opensudoku>\n", between: "\n", tail: "\n</opensudoku>", record: filled(`<game data="ZEROS"/>`)},
	"XML elements":     {head: "<all>\n", between: "\n", tail: "\n</all>", record: filled("<one><puzzle>DOTS</puzzle><solution>SOLUTION</solution></one>")},
	"HTML":             {between: "\n", record: laidOut("<table>\n<tr><td>", "", "</td><td>", "</td></tr>\n<tr><td>", "</td></tr>\n</table>")},
	"links":            {between: "\n", record: filled("https://example.com/#p=ZEROS")},
	"other links":      {between: "\n", record: filled("https://example.com/play/ZEROS")},
	"chat":             {between: "\n", record: filled("[10:32] Ann: try this one: ZEROS. It took me 20 minutes")},
	"chat in rows":     {between: "\n", record: laidOut("Ann: can you do this? ", "0", "", "\n", " thanks!"), rowsOnly: true},
	"groups":           {between: "\n", record: laidOut("", ".", "", " ", "")},
	"groups, Chinese":  {between: "\n", record: laidOut("这道题怎么做？", "0", "", "，", "")},
	"arrays":           {between: "\n", record: laidOut("[[", "0", ",", "],[", "]]")},
	"arrays in rows":   {between: "\n\n", record: laidOut("[[", "None", ", ", "],\n [", "]]")},
	"titled rows":      {between: "\n", record: laidOut("Grid 01\n", "0", "", "\n", "")},
	"rows and gaps":    {between: "\n\n", record: laidOut("", ".", " ", "\n", "")},
	"rows of spaces":   {between: "\n", record: laidOut("Grid 1\n", " ", "", "\n", "")},
	"stacked rows":     {between: "\n", record: laidOut("", ".", "", "\n", ""), rowsOnly: true},
	"sheets":           {between: "\n\n", record: laidOut("", "", ",", "\n", "")},
	"frames":           {between: "\n", record: writtenAs(format.Grid, around("", ""))},
	"frames of spaces": {between: "\n\n", record: writtenAs(format.Grid, replacing(".", " "))},
	"candidates":       {between: "\n\n", record: writtenAs(format.Candidates, around("", ""))},
}

// drawUniquePuzzle draws a puzzle with one solution. Different values of position, up
// to maxPuzzlesPerFile, give different puzzles.
func drawUniquePuzzle(t *rapid.T, position int) (givens, full grid.Grid) {
	puzzles := getUniquePuzzles()
	index := rapid.Uint64().Draw(t, "puzzle") % uint64(len(puzzles)/maxPuzzlesPerFile)
	pair := puzzles[int(index)*maxPuzzlesPerFile+position]
	return pair[0], pair[1]
}

const maxPuzzlesPerFile = 4

// getUniquePuzzles returns puzzles with their solutions. To make one costs more than to read it.
var getUniquePuzzles = sync.OnceValue(func() [][2]grid.Grid {
	puzzles, random := make([][2]grid.Grid, 128*maxPuzzlesPerFile), rand.New(rand.NewPCG(1, 2))
	for i := range puzzles {
		puzzles[i][0], puzzles[i][1] = generateUniquePuzzle(random)
	}
	return puzzles
})

// generateUniquePuzzle returns a full grid, and that less as many of some cells as can go.
func generateUniquePuzzle(random *rand.Rand) (givens, full grid.Grid) {
	solve := func(g grid.Grid) search.Result {
		found, _ := search.Count(context.Background(), search.FromGivens(g), 2) // g is valid
		return found
	}
	for box := 0; box < 9; box += 4 {
		for i, d := range random.Perm(9) {
			givens[grid.Box.Unit(box).Cell(i)] = grid.Digit(d + 1)
		}
	}
	full = solve(givens).Solution
	givens = full
	for _, c := range random.Perm(grid.Size)[:55+random.IntN(27)] {
		if givens[c] = 0; solve(givens).Count > 1 {
			givens[c] = full[c]
		}
	}
	return givens, full
}

// damage makes one slip in a record: a sign or a line lost, doubled or put in, or the end cut off.
func damage(t *rapid.T, record string) string {
	signs, lines := []rune(record), strings.Split(record, "\n")
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "place"), 0))
	at, line := random.IntN(len(signs)), random.IntN(len(lines))
	switch kind := rapid.IntRange(0, 5).Draw(t, "damage"); {
	case kind == 0:
		return string(slices.Delete(signs, at, at+1))
	case kind == 1 && len(lines) > 8:
		return strings.Join(slices.Delete(lines, line, line+1), "\n")
	case kind == 2 && len(lines) > 8:
		return strings.Join(slices.Insert(lines, line, lines[line]), "\n")
	case kind == 3:
		return string(signs[:len(signs)*2/3+at/3])
	case kind == 4:
		return string(slices.Insert(signs, at, signs[at]))
	}
	return string(slices.Insert(signs, at, rapid.SampledFrom([]rune("5.0 ,\nl?")).Draw(t, "sign")))
}

// differences counts the cells in which a puzzle does not say what the givens do.
func differences(p format.Puzzle, givens grid.Grid) (n int) {
	for c, candidates := range givens.Candidates() {
		actual := p.Givens[c].Set() | p.Marks[c] | p.Sukaku[c]
		if actual != givens[c].Set() && (p.Givens[c] != 0 || actual != candidates|givens[c].Set()) {
			n++
		}
	}
	return n
}

// Every puzzle but the damaged one comes back unchanged. That one is reported,
// or read as it is written: a slip that puts a digit in an empty field changes that cell.
func TestDamageStaysInItsRecord(t *testing.T) {
	seedRapid(t)
	for _, name := range slices.Sorted(maps.Keys(fileForms)) {
		form := fileForms[name]
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			puzzles := make([]grid.Grid, rapid.IntRange(1, maxPuzzlesPerFile).Draw(t, "puzzles"))
			damaged := rapid.IntRange(0, len(puzzles)-1).Draw(t, "damaged")
			records := make([]string, len(puzzles))
			for i := range puzzles {
				var full grid.Grid
				puzzles[i], full = drawUniquePuzzle(t, i)
				records[i] = form.record(puzzles[i].String(), full.String())
			}
			whole := read(t, form.head+strings.Join(records, form.between)+form.tail)
			if !slices.EqualFunc(whole.puzzles, puzzles, func(p format.Puzzle, g grid.Grid) bool { return p.Givens == g && p.Caution == 0 }) || whole.refusals != nil {
				t.Fatalf("undamaged: %s from\n%s", whole, strings.Join(records, form.between))
			}
			records[damaged] = damage(t, records[damaged])
			text := form.head + strings.Join(records, form.between) + form.tail
			if fault := faultIn(read(t, text), puzzles, damaged, form.rowsOnly); fault != "" {
				t.Fatalf("%s: %s, where puzzle %d is\n%q", fault, read(t, text), damaged+1, records[damaged])
			}
		}))
	}
}

// faultIn says how an outcome breaks the property, if it does. Where only the
// count of rows parts the grids, the refusal may take in those on either side.
func faultIn(actual outcome, puzzles []grid.Grid, damaged int, neighboursToo bool) string {
	reported := actual.refusals != nil || slices.ContainsFunc(actual.puzzles, func(p format.Puzzle) bool { return p.Caution != 0 })
	rest := slices.DeleteFunc(slices.Clone(actual.puzzles), func(p format.Puzzle) bool { return p.Caution != 0 })
	for i, givens := range puzzles {
		switch {
		case len(rest) > 0 && (rest[0].Givens == givens || i == damaged && differences(rest[0], givens) <= 1):
			rest = rest[1:]
		case !reported || i != damaged && (!neighboursToo || max(i-damaged, damaged-i) > 1):
			return fmt.Sprintf("puzzle %d is lost", i+1)
		}
	}
	if len(rest) > 0 && rest[0].Givens != puzzles[damaged] {
		return "a puzzle is invented"
	}
	return ""
}

func (o outcome) String() (text string) {
	for _, p := range o.puzzles {
		text += fmt.Sprintf("line %d: %v (caution %d)\n", p.Line, p.Givens, p.Caution)
	}
	return fmt.Sprintf("read\n%sand refused %+v", text, o.refusals)
}

// seedRapid makes the properties repeatable, unless a seed is given.
func seedRapid(t *testing.T) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() != "0" {
		return
	}
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
}

func TestDamagedTableTagLosesNoPuzzle(t *testing.T) {
	form, pairs := fileForms["HTML"], getUniquePuzzles()
	first, second := form.record(pairs[0][0].String(), ""), form.record(pairs[1][0].String(), "")
	for _, edit := range [][2]string{
		{"</tr>", "</tr"}, {"<tr>", "tr>"}, {"<tr>", "<r>"}, {"<tr>", "< tr>"}, {"<table>", "<table"}, {"<table>", "< table>"},
	} {
		actual := read(t, first+"\n"+strings.Replace(second, edit[0], edit[1], 1))
		if fault := faultIn(actual, []grid.Grid{pairs[0][0], pairs[1][0]}, 1, false); fault != "" {
			t.Errorf("%q for %q: %s: %s", edit[1], edit[0], fault, actual)
		}
	}
}
