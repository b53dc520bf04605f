package generate

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"shudu/solver"
	"shudu/solver/grid"
)

// A VariantPuzzle has exactly one solution. One from MakeVariant needs no trial.
type VariantPuzzle struct {
	Rules            *grid.Rules
	Givens, Solution grid.Grid
}

// MakeVariant returns puzzle number index, counted from 0, of the list that
// request and seed define. Each is made independently, and is the same on every
// platform. It fails as VariantRequest.Check does, or when ctx ends.
func MakeVariant(ctx context.Context, request VariantRequest, seed uint64, index int) (VariantPuzzle, error) {
	m := variantMaker{VariantRequest: request, random: newAttemptRandom(seed, index)}
	return m.makePuzzle(ctx)
}

// MakeUngradedVariant is MakeVariant without the grading, which is most of its time from
// the grade Hard on. Such a puzzle has exactly one solution, but it may be easier than
// request.Grade, or harder, or need a trial. Lower grades are made as by MakeVariant.
func MakeUngradedVariant(ctx context.Context, request VariantRequest, seed uint64, index int) (VariantPuzzle, error) {
	m := variantMaker{VariantRequest: request, random: newAttemptRandom(seed, index), skipsGrading: request.Grade > solver.Medium}
	return m.makePuzzle(ctx)
}

func (m *variantMaker) makePuzzle(ctx context.Context) (VariantPuzzle, error) {
	if err := m.Check(); err != nil {
		return VariantPuzzle{}, err
	}
	for {
		puzzle, found := m.tryPuzzle(ctx)
		if err := ctx.Err(); err != nil {
			return VariantPuzzle{}, err
		}
		if found {
			return puzzle, nil
		}
	}
}

// DailyKillerGrade is the grade of every daily killer.
const DailyKillerGrade = solver.Medium

// MakeDailyKiller returns the 9×9 killer of a date, which has no givens. It is
// the same for everyone and in every release. It fails only when ctx ends.
func MakeDailyKiller(ctx context.Context, year int, month time.Month, day int) (VariantPuzzle, error) {
	seed := uint64((year*100+int(month))*100 + day)
	return MakeVariant(ctx, VariantRequest{Killer, 9, DailyKillerGrade}, seed, 0)
}

// A variantMaker makes tries at one puzzle.
type variantMaker struct {
	VariantRequest
	random       *rand.Rand
	skipsGrading bool // every puzzle passes for the requested grade
}

// tryPuzzle fills a random grid, derives constraints from it, and removes
// givens. It returns false if that does not reach the requested grade.
func (m *variantMaker) tryPuzzle(ctx context.Context) (VariantPuzzle, bool) {
	singles := m.makeUnitSolver()
	solution, found := singles.findRandomSolution(m.random)
	if !found {
		return VariantPuzzle{}, false
	}
	puzzle := VariantPuzzle{singles.rules, solution, solution}
	var constraints []grid.Constraint
	switch m.Variant {
	case Killer:
		return m.tryKiller(ctx, singles, &solution)
	case Thermometer:
		constraints = makeThermometers(m.random, singles.rules, &solution)
	case Arrow:
		constraints = makeArrows(m.random, singles.rules, &solution)
	case Kropki:
		constraints = m.makeKropkiConstraints(singles.rules, &solution)
	default:
		return puzzle, m.digPuzzle(ctx, &puzzle, singles)
	}
	if len(constraints) < m.Size/2 {
		return puzzle, false
	}
	puzzle.Rules = grid.MustRules(m.Size, nil, constraints...)
	if m.Variant == Kropki && m.Grade > solver.Medium {
		// The dots alone usually determine the solution, and givens would only make it easier.
		puzzle.Givens = grid.Grid{}
		return puzzle, hasUniqueSolution(ctx, puzzle.Rules, &puzzle.Givens) && m.compareGrade(ctx, puzzle.Rules, &puzzle.Givens) == 0
	}
	return puzzle, m.digPuzzle(ctx, &puzzle, singles)
}

// makeUnitSolver returns a solver for the rules that are chosen before the solution.
func (m *variantMaker) makeUnitSolver() *singlesSolver {
	switch m.Variant {
	case Jigsaw:
		return newSinglesSolver(grid.MustRules(m.Size, makeJigsawRegions(m.random, m.Size)))
	case Diagonal:
		return newSinglesSolver(grid.MustRules(m.Size, nil, grid.Constraint{Kind: grid.FallingDiagonal}, grid.Constraint{Kind: grid.RisingDiagonal}))
	case Windoku:
		return newSinglesSolver(grid.MustRules(m.Size, nil, grid.Constraint{Kind: grid.Windoku}))
	}
	return getBoxSolvers()[m.Size]
}

// getBoxSolvers returns, by size, the solvers for rows, columns and standard boxes.
var getBoxSolvers = sync.OnceValue(func() (solvers [10]*singlesSolver) {
	for _, size := range Killer.ListSizes() {
		solvers[size] = newSinglesSolver(grid.MustRules(size, nil))
	}
	return solvers
})

func (m *variantMaker) makeKropkiConstraints(rules *grid.Rules, solution *grid.Grid) []grid.Constraint {
	dots := listKropkiDots(m.random, rules, solution)
	return append(dots, grid.Constraint{Kind: grid.NonConsecutive}, grid.Constraint{Kind: grid.NegativeRatio})
}
