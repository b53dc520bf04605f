package picture

import (
	"flag"
	"fmt"
	"image"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"shudu/solver"
	"shudu/solver/generate"
	"shudu/solver/grid"
	"shudu/solver/picture/scan"
)

func generateVariant(t *testing.T, variant generate.Variant, size, seed int) generate.VariantPuzzle {
	t.Helper()
	grades := variant.ListGrades(size)
	request := generate.VariantRequest{Variant: variant, Size: size, Grade: min(grades[seed%len(grades)], solver.Medium)}
	puzzle, err := generate.MakeVariant(t.Context(), request, uint64(seed), 0)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func expectPuzzle(t *testing.T, img image.Image, rules *grid.Rules, expected game) Reading {
	t.Helper()
	reading := expectGame(t, img, expected)
	if !reading.Rules.Equal(rules) {
		t.Errorf("rules = %v, expected %v", reading.Rules.Constraints(), rules.Constraints())
	}
	return reading
}

// mirrorImage returns img with its columns reversed.
func mirrorImage(img image.Image) *image.RGBA {
	bounds := img.Bounds()
	mirrored := image.NewRGBA(bounds)
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			mirrored.Set(x, y, img.At(bounds.Dx()-1-x, y))
		}
	}
	return mirrored
}

var variantRounds = flag.Int("variants", 1, "how many puzzles of each variant to draw in each style")

// TestVariants scores screenshots and, for one style in each round, simulated photos. Run it with -v for the figures.
func TestVariants(t *testing.T) {
	t.Parallel()
	type kind struct {
		variant generate.Variant
		size    int
	}
	kinds := []kind{
		{generate.Killer, 9}, {generate.Jigsaw, 9}, {generate.Diagonal, 9}, {generate.Windoku, 9},
		{generate.Standard, 6}, {generate.Standard, 4}, {generate.Killer, 6}, {generate.Jigsaw, 6},
	}
	var counts, correctCounts [2]int // screenshots, photos
	for i := range *variantRounds * len(kinds) {
		kind, round := kinds[i%len(kinds)], i/len(kinds)
		puzzle := generateVariant(t, kind.variant, kind.size, round)
		for styleIndex, style := range variantStyles {
			images := []image.Image{style.drawPuzzle(puzzle.Rules, game{clues: puzzle.Givens}).RGBA}
			if styleIndex == round%2 {
				images = append(images, camera{degrees: float64(i * 37), tilt: 0.5, bend: 0.4, shadow: 0.3, blur: 1}.photograph(images[0]))
			}
			for medium, img := range images {
				name := fmt.Sprintf("%v %d, round %d, %s, medium %d", kind.variant, kind.size, round, style.name, medium)
				counts[medium]++
				readings, err := Read(img)
				switch {
				case err != nil:
					t.Logf("%s: %v", name, err)
				case readings[0].Rules.Equal(puzzle.Rules) && readings[0].Clues == puzzle.Givens && !readings[0].HasUnreadMarks:
					correctCounts[medium]++
				case readings[0].Unique && readings[0].CountDoubts() == 0 && !readings[0].HasUnreadMarks:
					t.Errorf("%s: a wrong reading has no caution", name)
				default:
					t.Logf("%s: rules right %v, wrong clues %v, unread marks %v", name, readings[0].Rules.Equal(puzzle.Rules), findDifferences(readings[0].Clues, puzzle.Givens), readings[0].HasUnreadMarks)
				}
			}
		}
	}
	t.Logf("correct: %d of %d screenshots, %d of %d photos", correctCounts[0], counts[0], correctCounts[1], counts[1])
	if 100*correctCounts[0] < 95*counts[0] || 100*correctCounts[1] < 85*counts[1] {
		t.Error("expected 95% of screenshots and 85% of photos")
	}
}

func TestUnreadMarksAreReportedAndTheDigitsKept(t *testing.T) {
	t.Parallel()
	for _, variant := range []generate.Variant{generate.Thermometer, generate.Arrow, generate.Kropki} {
		puzzle := generateVariant(t, variant, 9, 0)
		// The second set of clues has one solution without the marks.
		for _, clues := range []grid.Grid{puzzle.Givens, grid.MustParse(puzzles[0])} {
			g := game{clues: clues}
			if !expectPuzzle(t, variantStyles[0].drawPuzzle(puzzle.Rules, g).RGBA, nil, g).HasUnreadMarks {
				t.Errorf("%v: HasUnreadMarks is not set", variant)
			}
		}
	}
}

func TestAKillersWrongEntryIsReadAsWritten(t *testing.T) {
	t.Parallel()
	puzzle := generateVariant(t, generate.Killer, 9, 1)
	g := game{clues: puzzle.Givens}
	for i, c := range slices.Collect(grid.AllCells().Minus(g.clues.Filled()).All()) {
		if i%5 == 0 {
			g.entries[c] = puzzle.Solution[c]
		}
	}
	first := g.entries.Filled().First()
	g.entries[first] = g.entries[first]%9 + 1
	expectPuzzle(t, variantStyles[0].drawPuzzle(puzzle.Rules, g).RGBA, puzzle.Rules, g)
}

func TestAKillersPencilMarksAreNeitherDigitsNorTotals(t *testing.T) {
	t.Parallel()
	puzzle := generateVariant(t, generate.Killer, 9, 1)
	g, random := game{clues: puzzle.Givens}, newRandom(1)
	for c := range grid.AllCells().Minus(g.clues.Filled()).All() {
		g.marks[c] = puzzle.Solution[c].Set() | grid.Digits(random.Uint32())&grid.AllDigits
	}
	for _, style := range variantStyles {
		expectPuzzle(t, style.drawPuzzle(puzzle.Rules, g).RGBA, puzzle.Rules, game{clues: g.clues})
	}
}

func TestTheColoursOfCagesDoNotSeparateCluesFromEntries(t *testing.T) {
	t.Parallel()
	puzzle := generateVariant(t, generate.Killer, 9, 1)
	g := game{clues: puzzle.Solution}
	expectPuzzle(t, variantStyles[3].drawPuzzle(puzzle.Rules, g).RGBA, puzzle.Rules, g)
}

func TestAHiddenTotalIsInferredAndMarked(t *testing.T) {
	t.Parallel()
	puzzle := generateVariant(t, generate.Killer, 9, 1)
	g := game{clues: puzzle.Givens}
	canvas := variantStyles[0].drawPuzzle(puzzle.Rules, g)
	cell := puzzle.Rules.Constraints()[12].Cells[0]
	x, y := getOrigin(cell)
	fillRectangle(canvas, image.Rectangle{canvas.toPoint(x+0.04, y+0.04), canvas.toPoint(x+0.4, y+0.29)}, canvas.paper)
	if reading := expectPuzzle(t, canvas.RGBA, puzzle.Rules, g); !slices.Equal(reading.DoubtfulTotals, []grid.Cell{cell}) {
		t.Errorf("DoubtfulTotals = %v, expected %v", reading.DoubtfulTotals, cell)
	}
}

func TestAMisprintedTotalIsNotCorrected(t *testing.T) {
	t.Parallel()
	puzzle := generateVariant(t, generate.Killer, 9, 1)
	cages := slices.Clone(puzzle.Rules.Constraints())
	index := slices.IndexFunc(cages, func(cage grid.Constraint) bool { return len(cage.Cells) > 1 && 8 <= cage.Value && cage.Value < 16 })
	cages[index].Value++
	rules, g := grid.MustRules(9, nil, cages...), game{clues: puzzle.Givens}
	if expectPuzzle(t, variantStyles[0].drawPuzzle(rules, g).RGBA, rules, g).Unique {
		t.Error("Unique is set")
	}
}

func TestCagesNeedNotCoverTheGrid(t *testing.T) {
	t.Parallel()
	puzzle := generateVariant(t, generate.Killer, 9, 1)
	var cages []grid.Constraint
	for i, cage := range puzzle.Rules.Constraints() {
		if i%3 == 1 {
			cages = append(cages, cage)
		}
	}
	rules, g := grid.MustRules(9, nil, cages...), game{clues: puzzle.Givens}
	expectPuzzle(t, variantStyles[0].drawPuzzle(rules, g).RGBA, rules, g)
}

func TestMirroredPhotos(t *testing.T) {
	t.Parallel()
	killer := generateVariant(t, generate.Killer, 9, 1)
	for i, degrees := range []float64{3, 95, 178} {
		g := newGame(newRandom(uint64(i)), 0, false)
		expectPuzzle(t, mirrorImage(camera{degrees: degrees, blur: 1}.photograph(drawNewspaper(g))), nil, g)
	}
	g := game{clues: killer.Givens}
	expectPuzzle(t, mirrorImage(variantStyles[0].drawPuzzle(killer.Rules, g)), killer.Rules, g)
}

func TestReadAtFindsTheSizeOfTheGrid(t *testing.T) {
	t.Parallel()
	for _, size := range []int{4, 6} {
		puzzle := generateVariant(t, generate.Standard, size, 0)
		canvas := variantStyles[0].drawPuzzle(puzzle.Rules, game{clues: puzzle.Givens})
		low, high := float32(canvas.cellSide-3), float32(canvas.cellSide*(size+1)+2)
		reading, err := ReadAt(canvas.RGBA, scan.Corners{{X: low, Y: low}, {X: high, Y: low}, {X: high, Y: high}, {X: low, Y: high}})
		if err != nil || !reading.Rules.Equal(puzzle.Rules) || reading.Clues != puzzle.Givens {
			t.Errorf("size %d: clues %v, error %v", size, reading.Clues, err)
		}
	}
}

func TestAnEntryInAHighlightedCellIsNoClue(t *testing.T) {
	t.Parallel()
	const selected, blue = 2, 0x2457c5
	for name, highlight := range map[string]struct {
		font                           []byte
		ink, background, otherEntryInk uint32
		shadesClues                    bool
	}{
		"reversed":             {goregular.TTF, 0xffffff, blue, blue, false},
		"ink of the clues":     {goregular.TTF, 0, 0xffe070, blue, false},
		"bold":                 {gobold.TTF, 0x101828, 0xbbdefb, 0x707070, false},
		"red":                  {goregular.TTF, 0xe02020, 0xffd0d0, blue, false},
		"shaded clues":         {goregular.TTF, 0, 0xb0d0ff, 0, true},
		"translucent over ink": {goregular.TTF, 0x404c58, 0xc8d8a0, blue, false},
	} {
		for _, digit := range []grid.Digit{4, 1} { // the solution's digit, and a wrong one
			for _, otherEntryCount := range []int{0, 6} {
				t.Run(fmt.Sprint(name, digit, otherEntryCount), func(t *testing.T) {
					g := game{clues: grid.MustParse(puzzles[0])}
					page, solution := newCanvas(50, g), solve(g.clues).Solution
					for c := range g.clues.Filled().All() {
						if highlight.shadesClues {
							page.set(c, g.clues[c], goregular.TTF, 0, 0xdddddd)
						}
					}
					for _, c := range slices.Collect(grid.AllCells().Minus(g.clues.Filled()).All())[10:][:otherEntryCount] {
						g.entries[c] = solution[c]
						page.set(c, solution[c], goregular.TTF, highlight.otherEntryInk, plain.cell)
					}
					g.entries[selected] = digit
					page.set(selected, digit, highlight.font, highlight.ink, highlight.background)
					expectGame(t, page.RGBA, g)
				})
			}
		}
	}
}

func TestAKillersFewPrintedCluesSurviveMuchHandwriting(t *testing.T) {
	t.Parallel()
	puzzle, random := generateVariant(t, generate.Killer, 9, 1), newRandom(1)
	g := game{clues: selectDigits(puzzle.Solution, grid.CellsOf(13, 40, 67))}
	page := variantStyles[0].drawPuzzle(puzzle.Rules, g)
	addEntries(&g, puzzle.Solution, 3)
	for c := range g.entries.Filled().All() {
		x, y := getOrigin(c)
		drawHandwriting(page.RGBA, random, g.entries[c], float64(page.cellSide)/18, page.toPoint(x+0.55, y+0.58))
	}
	expectPuzzle(t, camera{degrees: 3, tilt: 0.3, shadow: 0.2}.photograph(page.RGBA), puzzle.Rules, g)
}
