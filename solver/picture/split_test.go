package picture

import (
	"image"
	"image/color"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"shudu/solver/generate"
	"shudu/solver/grid"
)

const blueInk, redInk = 0x2457c5, 0xe02020

// newAmbiguousGame returns a game whose clues have several solutions, as a careless app's do.
func newAmbiguousGame(entryInterval int) game {
	g := game{clues: grid.MustParse(puzzles[0])}
	solution := solve(g.clues).Solution
	clear(g.clues[:18])
	addEntries(&g, solution, entryInterval)
	return g
}

func TestBlackDigitsAreCluesThoughOnlyTheBlueOnesAreUnique(t *testing.T) {
	t.Parallel()
	g := newAmbiguousGame(1)
	if solve(g.clues).Count < 2 || solve(g.entries).Count != 1 {
		t.Fatal("expected several solutions of the clues, and one of the entries")
	}
	page := newCanvas(50, g)
	for c := range g.entries.Filled().All() {
		page.set(c, g.entries[c], goregular.TTF, blueInk, plain.cell)
	}
	expectGameWithoutDoubt(t, page.RGBA, g)
}

func TestStyleSeparatesEntriesWithoutAUniqueSolution(t *testing.T) {
	t.Parallel()
	g := newAmbiguousGame(4)
	page := newCanvas(50, g)
	page.drawGreyEntriesAndMistakes(&g, 4)
	expectGame(t, page.RGBA, g)
}

func TestAClueThatIsFlaggedWithAMistakeStaysAClue(t *testing.T) {
	t.Parallel()
	g := game{clues: grid.MustParse(puzzles[0])}
	page := newCanvas(50, g)
	g.entries[2] = g.clues[0]
	for _, c := range []grid.Cell{0, 2} {
		page.set(c, g.clues[0], goregular.TTF, redInk, plain.cell)
	}
	expectGame(t, page.RGBA, g)
}

func TestWeightSeparatesReversedCopiesOfTheSelectedDigit(t *testing.T) {
	t.Parallel()
	const selectedDigit = 3
	g := newGame(newRandom(2), 30, false)
	page, digits := newCanvas(60, game{}), g.clues.Over(g.entries)
	for c := range digits.Filled().All() {
		font, ink, background := goregular.TTF, plain.clue, plain.cell
		if g.clues[c] != 0 {
			font = gobold.TTF
		}
		if digits[c] == selectedDigit {
			ink, background = plain.cell, blueInk
		}
		page.set(c, digits[c], font, ink, background)
	}
	expectGame(t, page.RGBA, g)
}

func TestAScriptTypefaceIsNotHandwriting(t *testing.T) {
	t.Parallel()
	g := newAmbiguousGame(1)
	g.entries = grid.Grid{}
	page := newCanvas(50, game{})
	for c := range g.clues.Filled().All() {
		drawHandwriting(page, newRandom(1), g.clues[c], 3.5, page.bounds(c).Min.Add(image.Pt(25, 25)))
	}
	expectGame(t, page.RGBA, g)
}

func TestAFewHighlightedEntriesAreNotAKillersOnlyClues(t *testing.T) {
	t.Parallel()
	puzzle := generateVariant(t, generate.Killer, 9, 1)
	g := game{clues: selectDigits(puzzle.Solution, filterCells(grid.AllCells(), func(c grid.Cell) bool { return c%7 == 2 }))}
	addEntries(&g, puzzle.Solution, 25)
	page := variantStyles[0].drawPuzzle(puzzle.Rules, g)
	page.shadeCells(g.entries.Filled(), color.NRGBA{0x40, 0x80, 0xff, 0x30})
	expectPuzzle(t, page.RGBA, puzzle.Rules, g)
}
