package format_test

import (
	"encoding/json"
	"fmt"
	"html"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"shudu/solver/grid"
)

// A border gives the text before, between and after the boxes of a row, and the lines around and between the bands.
type border struct{ left, middle, right, outer, inner string }

var (
	renderedBlanks     = []string{".", ".", "0", "0", "_", "*", "-", "x", "?", "□", "·", " ", "", "-1", "None", "--"}
	renderedDelimiters = []string{"", "", " ", " ", "  ", ",", ", ", ";", "\t", " | ", " & "}
	renderedBorders    = []border{
		{}, {}, {middle: " "}, {middle: "|", inner: "---+---+---"}, {middle: " | ", inner: "------+-------+------"}, {inner: " "},
		{"| ", " | ", " |", "+-------+-------+-------+", "+-------+-------+-------+"}, {"│ ", " │ ", " │", "┌───────┬───────┬───────┐", "├───────┼───────┼───────┤"},
		{left: "[", right: "],"}, {left: `"`, right: `" +`}, {right: ` \\`, inner: `\hline`}, {"!", "!", "!", "=============", "!---!---!---!"},
	}
	renderedLabels   = []string{"", "", "", "", "%d ", "%d | ", "%d) ", "r%d ", "Row %d: ", "第%d行 ", "[%d,] "}
	renderedHeadings = []string{"", "", "", "  1 2 3 4 5 6 7 8 9", "  A B C D E F G H I", "c1 c2 c3 c4 c5 c6 c7 c8 c9"}
	renderedRemarks  = []string{"  <- 2 cells left for the 4", "   r6c2 is 1 or 6", " # 7", "  ← 这里填5", " (5 or 6?)", "\n    ^ this cell", "\n4 goes here, I think"}
	renderedTitles   = []string{"", "", "Puzzle 12", "2026-01-02", "No. 5, rated 7.2", "每日数独 第12期", "12", "Call 123456789", "SE 9.0 ..."}
	renderedRowEnds  = []string{"\n", "\n", "\n", "\n", "\r\n", "\n\n", " ", "/", ""}
	renderedWrappers = []func(text string) string{
		around("", ""), around("", ""), around("", ""), around("```\n", "\n```"), around("[code]", "[/code]"), aroundLines("> ", ""), fullWidth,
		around("Ann: can you do this one? ", " thanks, 20 minutes so far"),
		func(text string) string { return "<div><pre>" + html.EscapeString(text) + "</pre></div>" },
		func(text string) string {
			return "<p>" + strings.ReplaceAll(html.EscapeString(text), "\n", "<br>\n") + "</p>"
		},
		func(text string) string { return `<game puzzle="` + html.EscapeString(text) + `"/>` },
		func(text string) string { return "id,puzzle\n7,\"" + strings.ReplaceAll(text, `"`, `""`) + `"` },
		func(text string) string {
			encoded, _ := json.Marshal(map[string]any{"id": 7, "puzzle": text}) // strings always encode
			return string(encoded)
		},
	}
)

func pickRandom[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

// renderText writes givens with a random blank, delimiter, border, label, side text and container.
func renderText(random *rand.Rand, givens grid.Grid) string {
	blank, delimiter := pickRandom(random, renderedBlanks), pickRandom(random, renderedDelimiters)
	frame, label := pickRandom(random, renderedBorders), pickRandom(random, renderedLabels)
	rowEnd := pickRandom(random, renderedRowEnds)
	if blank == "" && strings.TrimSpace(delimiter) == "" && delimiter != "\t" { // the text would not determine the puzzle
		blank = "."
	}
	lines := []string{pickRandom(random, renderedHeadings), frame.outer}
	for row := range 9 {
		var boxes []string
		for box := range slices.Chunk([]byte(givens.String()[9*row:][:9]), 3) {
			boxes = append(boxes, strings.ReplaceAll(strings.Join(strings.Split(string(box), ""), delimiter), ".", blank))
		}
		middle := frame.middle
		if middle == "" {
			middle = delimiter
		}
		line := frame.left + strings.Join(boxes, middle) + frame.right
		if label != "" {
			line = fmt.Sprintf(label, row+1) + line
		}
		if random.IntN(20) == 0 {
			line += pickRandom(random, renderedRemarks)
		} else if random.IntN(100) == 0 && strings.TrimSpace(blank) != "" && rowEnd != "" { // elsewhere it would be a cell
			line += " 3"
		}
		if lines = append(lines, line); row == 2 || row == 5 {
			lines = append(lines, frame.inner)
		}
	}
	lines = slices.DeleteFunc(append(lines, frame.outer), func(line string) bool { return line == "" })
	text := pickRandom(random, renderedTitles) + "\n" + strings.Join(lines, rowEnd)
	return pickRandom(random, renderedWrappers)(strings.TrimPrefix(text, "\n"))
}

// renderDocument writes givens as a tree with a random syntax, cell order, blank and cell type.
func renderDocument(random *rand.Rand, givens grid.Grid) string {
	kind := pickRandom(random, []grid.Kind{grid.Row, grid.Row, grid.Column, grid.Box})
	name := map[grid.Kind]string{grid.Row: "row", grid.Column: "column", grid.Box: "box"}[kind]
	syntax := pickRandom(random, []struct{ document, unit, separator, cell, blank string }{
		{`{"%ss": [%s]}`, "[%[2]s]", ", ", "%[3]s", "0"},
		{`{"level": 3, "game": {"%ss": [%s]}}`, "[%[2]s]", ",\n", "%[3]s", "null"},
		{`{"%ss": [%s]}`, "[%[2]s]", ",", `{"value": "%[3]s"}`, ""},
		{`{"cells": [%[2]s]}`, "%[2]s", ",", `{"row": %d, "column": %d, "value": %s}`, "0"},
		{`<sudoku id="7">%[2]s</sudoku>`, "<%s>%s</%[1]s>", "\n", "<cell>%[3]s</cell>", ""},
		{`<sudoku>%[2]s</sudoku>`, "<%s>%s</%[1]s>", "", `<cell y="%d" x="%d" value="%s"/>`, "0"},
	})
	base, units := random.IntN(2), make([]string, 9)
	for unit := range units {
		cells := make([]string, 9)
		for i := range cells {
			c := int(kind.Unit(unit).Cell(i))
			cells[i] = fmt.Sprintf(syntax.cell, c/9+base, c%9+base, strings.ReplaceAll(givens[c].String(), ".", syntax.blank))
		}
		units[unit] = fmt.Sprintf(syntax.unit, name, strings.Join(cells, syntax.separator))
	}
	return fmt.Sprintf(syntax.document, name, strings.Join(units, syntax.separator))
}

// A rendering yields its puzzle or a refusal, and never another puzzle.
func TestRenderedPuzzleIsReadOrRefused(t *testing.T) {
	const renderingsPerPuzzle, minReadShare = 30, 0.5
	seedRapid(t)
	var readCount, totalCount float64
	rapid.Check(t, func(t *rapid.T) {
		givens, _ := drawUniquePuzzle(t, 0)
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "rendering"), 0))
		for i := range renderingsPerPuzzle {
			text := renderText(random, givens)
			if i%10 == 0 {
				text = renderDocument(random, givens)
			}
			actual := read(t, text)
			if len(actual.puzzles) > 1 || len(actual.puzzles) == 1 && (actual.puzzles[0].Givens != givens || actual.puzzles[0].Start() != grid.Start(givens)) {
				t.Fatalf("%s, expected %v, from\n%s", actual, givens, text)
			}
			readCount += float64(len(actual.puzzles))
			totalCount++
		}
	})
	if t.Logf("read %.0f of %.0f renderings", readCount, totalCount); readCount < minReadShare*totalCount {
		t.Error("too many renderings were refused")
	}
}
