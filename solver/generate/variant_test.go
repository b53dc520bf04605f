package generate

import (
	"context"
	"errors"
	"testing"
	"time"

	"shudu/solver"
	"shudu/solver/constraint"
	"shudu/solver/grid"
	"shudu/solver/internal/plain"
)

func mustMakeVariant(t testing.TB, request VariantRequest, index int) VariantPuzzle {
	t.Helper()
	puzzle, err := MakeVariant(t.Context(), request, 1, index)
	if err != nil {
		t.Fatalf("%v: %v", request, err)
	}
	return puzzle
}

func listRequests() (requests []VariantRequest) {
	for _, variant := range ListVariants() {
		for _, size := range variant.ListSizes() {
			for _, grade := range variant.ListGrades(size) {
				requests = append(requests, VariantRequest{variant, size, grade})
			}
		}
	}
	return requests
}

func TestEveryListedRequestIsMet(t *testing.T) {
	t.Parallel()
	const index = 2 // the plain search takes seconds on some other thermometer puzzles
	for _, request := range listRequests() {
		puzzle := mustMakeVariant(t, request, index)
		rules := puzzle.Rules
		if rules.Size() != request.Size || rules.IsJigsaw() != (request.Variant == Jigsaw) {
			t.Errorf("%v: wrong size or regions", request)
		}
		if !constraint.IsSolution(rules, puzzle.Solution) || puzzle.Givens.Over(puzzle.Solution) != puzzle.Solution {
			t.Errorf("%v: %v does not solve the puzzle", request, puzzle.Solution)
		}
		start := rules.Start(puzzle.Givens)
		if grade, err := solver.FindGrade(t.Context(), start); err != nil || grade != request.Grade {
			t.Errorf("%v: got grade %v, error %v", request, grade, err)
		}
		if request.Size < 9 && plain.Count(start, 2) != 1 {
			t.Errorf("%v: the plain search finds no unique solution", request)
		}
		if _, isSolved := solver.GradeWithoutTrials(t.Context(), start, request.Grade); !isSolved {
			t.Errorf("%v: the puzzle needs a trial", request)
		}
	}
}

func TestUngradedPuzzlesHaveOneSolution(t *testing.T) {
	t.Parallel()
	for _, request := range listRequests() {
		if request.Size == 9 && request.Variant != Killer {
			continue
		}
		puzzle, err := MakeUngradedVariant(t.Context(), request, 1, 0)
		if err != nil {
			t.Fatalf("%v: %v", request, err)
		}
		if solution, err := solver.FindUniqueSolution(t.Context(), puzzle.Rules.Start(puzzle.Givens)); err != nil || solution != puzzle.Solution {
			t.Errorf("%v: got solution %v and error %v, expected %v", request, solution, err, puzzle.Solution)
		}
	}
}

// The easy and medium puzzles of these variants are dug by the package's own solvers.
func TestFastSolversAgreeWithTheGrader(t *testing.T) {
	t.Parallel()
	for _, request := range listRequests() {
		if request.Variant > Windoku || request.Grade > solver.Medium || request.Size == 4 && request.Grade > solver.Easy {
			continue
		}
		for index := range 12 {
			puzzle := mustMakeVariant(t, request, index)
			if grade, err := solver.FindGrade(t.Context(), puzzle.Rules.Start(puzzle.Givens)); err != nil || grade != request.Grade {
				t.Errorf("%v, index %d: got grade %v, error %v", request, index, grade, err)
			}
		}
	}
}

func TestDigitSwapsGiveSecondSolutions(t *testing.T) {
	solution := fullGrid(newRandom(1))
	swaps := listDigitSwaps(nil, &solution)
	if len(swaps) <= 36 {
		t.Fatalf("got %d swaps, expected more than one for each of the 36 pairs of digits", len(swaps))
	}
	for _, swap := range swaps {
		swapped := solution
		for cell := range swap.first.Or(swap.second).All() {
			swapped[cell] = solution[swap.first.First()] + solution[swap.second.First()] - solution[cell]
		}
		if swapped == solution || !swapped.Clashes().Empty() {
			t.Errorf("swapping %v with %v gives no second solution", swap.first, swap.second)
		}
	}
}

func TestDailyKillerNeverChanges(t *testing.T) {
	puzzle, err := MakeDailyKiller(t.Context(), 2027, time.January, 8)
	const expected = "1jrm219grargrgt4tch8pctb68pjp4nc1c0e2gwc18348m9h0f58wb3490rr6hgb51241885069hr0"
	if err != nil || puzzle.Rules.String() != expected {
		t.Errorf("got %v, error %v", puzzle.Rules, err)
	}
}

func TestKillersLookLikeANewspapers(t *testing.T) {
	for _, grade := range Killer.ListGrades(9) {
		puzzle := mustMakeVariant(t, VariantRequest{Killer, 9, grade}, 1)
		var covered grid.Cells
		total := 0
		for _, c := range puzzle.Rules.Constraints() {
			if c.Kind != grid.Cage || len(c.Cells) < 2 || len(c.Cells) > 5 || !isConnected(c.CellSet()) || covered.Intersects(c.CellSet()) {
				t.Errorf("%v: %v is not a separate, connected cage of 2 to 5 cells", grade, c)
			}
			covered, total = covered.Or(c.CellSet()), total+c.Value
		}
		if givenCount := puzzle.Givens.Filled().Len(); covered != grid.AllCells() || total != 405 || grade > solver.Easy && givenCount > 0 {
			t.Errorf("%v: %d cells in cages, totals of %d, and %d givens", grade, covered.Len(), total, givenCount)
		}
	}
}

func TestJigsawRegionsAreConnected(t *testing.T) {
	if isConnected(grid.CellsOf(0, 10)) || isConnected(grid.CellsOf(8, 9)) || !isConnected(grid.CellsOf(0, 1, 10)) {
		t.Fatal("isConnected must follow shared edges only")
	}
	for _, size := range Jigsaw.ListSizes() {
		for index := range 20 {
			for _, region := range mustMakeVariant(t, VariantRequest{Jigsaw, size, solver.Easy}, index).Rules.Regions() {
				if !isConnected(region) {
					t.Errorf("size %d: region %v is not connected", size, region)
				}
			}
		}
	}
}

func TestSeedAndIndexDetermineTheVariantPuzzle(t *testing.T) {
	request := VariantRequest{Killer, 9, solver.Medium}
	first, again, second := mustMakeVariant(t, request, 0), mustMakeVariant(t, request, 0), mustMakeVariant(t, request, 1)
	if !first.Rules.Equal(again.Rules) || first.Rules.Equal(second.Rules) {
		t.Errorf("index 0 gave %v and %v; index 1 gave %v", first.Rules, again.Rules, second.Rules)
	}
}

func TestUnsupportedRequestsAreRefused(t *testing.T) {
	for _, request := range []VariantRequest{
		{Windoku, 6, solver.Easy}, {Killer, 5, solver.Easy}, {Standard, 4, solver.Hard}, {Killer, 9, 200}, {200, 9, solver.Easy},
	} {
		_, err := MakeVariant(t.Context(), request, 1, 0)
		if unsupported, ok := errors.AsType[*UnsupportedError](err); !ok || unsupported.Request != request || err.Error() == "" {
			t.Errorf("got %v, expected an UnsupportedError", err)
		}
	}
}

func TestMakeVariantIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := MakeVariant(ctx, VariantRequest{Jigsaw, 9, solver.Medium}, 1, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, expected context.Canceled", err)
	}
}

func BenchmarkMakeVariant(b *testing.B) {
	for _, request := range listRequests() {
		if request.Size != 9 {
			continue
		}
		b.Run(request.Variant.String()+"/"+request.Grade.String(), func(b *testing.B) {
			for index := 0; b.Loop(); index++ {
				mustMakeVariant(b, request, index)
			}
		})
	}
}
