package picture

import (
	"image/color"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"shudu/solver/generate"
	"shudu/solver/grid"
)

func TestASelectedEntryStyledLikeAClueIsDoubtful(t *testing.T) {
	t.Parallel()
	const frameColour, entryColour = 0xd04010, 0x808080
	selected := grid.CellAt(4, 4)
	g := game{clues: grid.MustParse(puzzles[0])}
	solution := solve(g.clues).Solution
	addEntries(&g, solution, 4)
	// Extra clues on one side remove the symmetry, which would identify the entry.
	for _, c := range slices.Collect(grid.AllCells().Minus(g.clues.Over(g.entries).Filled()).All())[:6] {
		g.clues[c] = solution[c]
	}
	g.clues[selected], g.entries[selected] = solution[selected], 0
	var crosshair grid.Cells
	for i := range 9 {
		crosshair = crosshair.With(grid.CellAt(4, i)).With(grid.CellAt(i, 4))
	}
	for name, test := range map[string]struct{ framed, shaded, expected grid.Cells }{
		"no selection": {},
		"frame":        {framed: selected.Set(), expected: selected.Set()},
		"crosshair":    {framed: crosshair, expected: selected.Set()},
		"background":   {shaded: selected.Set(), expected: selected.Set()},
	} {
		t.Run(name, func(t *testing.T) {
			style := variantStyles[0]
			style.ink = 0
			canvas := style.drawPuzzle(nil, game{clues: g.clues})
			canvas.shadeCells(test.shaded, color.NRGBA{0x40, 0x80, 0xff, 0x40})
			for c := range grid.AllCells().All() {
				x, y := getOrigin(c)
				canvas.drawOutline(c.Set(), 0, 1, 0, 0xd0d0d0)
				if g.entries[c] != 0 {
					drawText(canvas.RGBA, g.entries[c].String(), goregular.TTF, 0.62*float64(style.cellSide), entryColour, canvas.toPoint(x+0.5, y+0.53))
				}
			}
			for c := range test.framed.All() {
				canvas.drawOutline(c.Set(), 0, 4, 0, frameColour)
			}
			readings, err := Read(canvas.RGBA)
			if err != nil {
				t.Fatal(err)
			}
			if wrong := findDifferences(readings[0].Clues, g.clues); !wrong.IsSubsetOf(test.expected) {
				t.Errorf("wrong clues at %v", wrong)
			}
			if doubtful := grid.CellsOf(readings[0].Doubtful...); doubtful != test.expected {
				t.Errorf("Doubtful = %v, expected %v", doubtful, test.expected)
			}
		})
	}
}

func TestASelectionFrameIsNotACage(t *testing.T) {
	t.Parallel()
	puzzle := generateVariant(t, generate.Killer, 9, 1)
	g := game{clues: puzzle.Givens}
	canvas := variantStyles[2].drawPuzzle(puzzle.Rules, g)
	cages := slices.DeleteFunc(slices.Clone(puzzle.Rules.Constraints()), func(cage grid.Constraint) bool { return len(cage.Cells) != 2 })
	for _, cage := range []grid.Constraint{cages[0], cages[len(cages)-1]} {
		canvas.drawOutline(cage.Cells[1].Set(), 0.04, 5, 0, 0xffffff)
	}
	expectPuzzle(t, canvas.RGBA, puzzle.Rules, g)
}
