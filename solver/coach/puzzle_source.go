package coach

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"shudu/solver"
	"shudu/solver/generate"
	"shudu/solver/grid"
	"shudu/solver/technique"
)

// A variantSource describes the puzzles in which a topic of the variants is common.
// Most are 6×6, which is quick to generate and large enough to read on a phone.
type variantSource struct {
	request generate.VariantRequest
	// makeConstraints, if set, replaces the rules and givens of the generated
	// puzzle, for a kind of constraint that package generate does not make.
	makeConstraints func(random *rand.Rand, solution *grid.Grid) []grid.Constraint
	// isUngraded selects generate.MakeUngradedVariant, for a topic whose ungraded puzzles
	// have a match in less time than graded ones.
	isUngraded bool
	work       int // for one puzzle, in the units of quickWorkLimit
}

func newVariantSource(variant generate.Variant, size int, grade solver.Grade, work int) variantSource {
	return variantSource{request: generate.VariantRequest{Variant: variant, Size: size, Grade: grade}, work: work}
}

func newUngradedSource(variant generate.Variant, size int, grade solver.Grade, work int) variantSource {
	source := newVariantSource(variant, size, grade, work)
	source.isUngraded = true
	return source
}

// getVariantSource returns the source of a topic that classic puzzles do not have.
func getVariantSource(topic Topic) variantSource {
	small := newVariantSource(generate.Standard, 6, solver.Easy, 50)
	switch technique.ID(topic) {
	case technique.ID(Rules4x4):
		small.request.Size = 4
	case technique.ID(Rules6x6):
	case technique.Parity:
		small.makeConstraints = makeParityCells
	case technique.WhisperHalves:
		small.makeConstraints = makeWhispers
	case technique.CageCombination, technique.Innies, technique.Outies:
		return newVariantSource(generate.Killer, 6, solver.Medium, 50)
	case technique.RequiredDigit:
		return newUngradedSource(generate.Killer, 6, solver.Hard, 150)
	case technique.InnieOutieDifference:
		return newUngradedSource(generate.Killer, 9, solver.Expert, 450)
	case technique.CommonPeers:
		return newVariantSource(generate.Diagonal, 6, solver.Hard, 50)
	case technique.LawOfLeftovers:
		return newVariantSource(generate.Jigsaw, 9, solver.Hard, 300)
	case technique.LineRange:
		return newUngradedSource(generate.Thermometer, 6, solver.Hard, 20)
	case technique.PairRule:
		return newVariantSource(generate.Kropki, 6, solver.Medium, 400)
	case technique.ConstraintChain:
		return newVariantSource(generate.Arrow, 6, solver.Expert, 900)
	case technique.ConstraintForcingChain:
		return newVariantSource(generate.Arrow, 6, solver.Extreme, 3000)
	default:
		return newVariantSource(generate.Arrow, 6, solver.Hard, 300)
	}
	return small
}

// generatePuzzles yields the start positions of new puzzles in which the topic
// can occur, each with the work that it took, until ctx ends.
func generatePuzzles(ctx context.Context, topic Topic, seed uint64) iter.Seq2[grid.Position, int] {
	return func(yield func(grid.Position, int) bool) {
		if topic.isClassic() {
			for puzzle := range generate.Puzzles(ctx, seed) {
				if !yield(grid.Start(puzzle), generationWork) {
					break
				}
			}
			return
		}
		source := getVariantSource(topic)
		for index := 0; ; index++ {
			start, err := source.generatePuzzle(ctx, seed, index)
			if err != nil || !yield(start, source.work) {
				return
			}
		}
	}
}

func (s variantSource) generatePuzzle(ctx context.Context, seed uint64, index int) (grid.Position, error) {
	makeVariant := generate.MakeVariant
	if s.isUngraded {
		makeVariant = generate.MakeUngradedVariant
	}
	puzzle, err := makeVariant(ctx, s.request, seed, index)
	if err != nil || s.makeConstraints == nil {
		return puzzle.Rules.Start(puzzle.Givens), err
	}
	random := rand.New(rand.NewPCG(seed, uint64(index)))
	rules := grid.MustRules(s.request.Size, nil, s.makeConstraints(random, &puzzle.Solution)...)
	givens, err := addCluesUntilUnique(ctx, random, rules, grid.Grid{}, puzzle.Solution)
	return rules.Start(givens), err
}

// makeParityCells marks about a quarter of the cells as odd or even.
func makeParityCells(random *rand.Rand, solution *grid.Grid) (constraints []grid.Constraint) {
	for cell := range solution.Filled().All() {
		if random.IntN(4) == 0 {
			kind := [...]grid.ConstraintKind{grid.Even, grid.Odd}[solution[cell]%2]
			constraints = append(constraints, grid.Constraint{Kind: kind, Cells: []grid.Cell{cell}})
		}
	}
	return constraints
}

// makeWhispers draws disjoint orthogonal whisper lines on a 6×6 solution.
func makeWhispers(random *rand.Rand, solution *grid.Grid) (constraints []grid.Constraint) {
	const walkCount, minLength, minDifference = 8, 3, 3
	freeCells := solution.Filled()
	for range walkCount {
		var line []grid.Cell
		for choices := freeCells; !choices.Empty(); {
			last := pickCell(random, choices)
			line = append(line, last)
			choices = grid.Cells{}
			for next := range last.Neighbours().And(freeCells).All() {
				if max(solution[next], solution[last])-min(solution[next], solution[last]) >= minDifference && !slices.Contains(line, next) {
					choices = choices.With(next)
				}
			}
		}
		if len(line) >= minLength {
			freeCells = freeCells.Minus(grid.CellsOf(line...))
			constraints = append(constraints, grid.Constraint{Kind: grid.Whisper, Cells: line})
		}
	}
	return constraints
}
