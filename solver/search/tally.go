package search

import (
	"context"
	"math/bits"

	"shudu/solver/grid"
)

// minTallyLimit is the lowest limit for which a job uses the tally. Under it, the lanes
// that search past the limit cost more than the tally saves.
const minTallyLimit = 32

// A tally counts the solutions that follow the first solution of each problem. Their
// order does not matter, so it keeps no trees: all lanes share one stack of
// subproblems, and a guess copies its other side straight to an idle lane if there is one.
type tally struct {
	kernel
	lanes
	results []Result
	limit   int

	active frame   // the subproblems in lanes
	stack  []frame // those that wait; the frames from depth on are empty
	depth  int

	guesses      [maxLanes]guess // scratch space of splitLanes
	deadEndCount int             // since the last solution
	maxDeadEnds  int             // a higher deadEndCount is a stall
}

// A guess is the digit, as a set of one, that a lane keeps in a cell.
type guess struct {
	cell  grid.Cell
	digit uint16
}

func newTally(k kernel) *tally {
	l := newLanes()
	return &tally{kernel: k, lanes: l, active: frame{rows: l.rows}, maxDeadEnds: firstPatience}
}

func (t *tally) isDone() bool { return t.active.busy == 0 && t.depth == 0 }

// runRound refills the idle lanes, and takes every lane one step on.
func (t *tally) runRound() {
	t.fillIdleLanes()
	t.count(&t.lanes)
	going := t.active.busy & t.going.holds(t.width)
	paired := going & t.paired.holds(t.width)
	ended := t.active.busy &^ going
	t.active.busy = going
	isLimitReached := t.addSolutions(ended)
	t.skipEqualSides(paired)
	t.splitLanes(going & t.stuck.holds(t.width) &^ paired)
	if isLimitReached {
		t.filterSubproblems(func(f *frame, i lane) bool { return t.results[f.origins[i].resultIndex].Count < t.limit })
	}
	if t.deadEndCount > t.maxDeadEnds {
		t.dropUnsolvable()
	}
}

// addSolutions adds the solutions of each ended lane to its result, and reports
// whether some result is at the limit.
func (t *tally) addSolutions(ended laneSet) (isLimitReached bool) {
	t.deadEndCount += bits.OnesCount64(uint64(ended))
	foundCount, minRemaining := 0, 1
	for ; ended != 0; ended = ended.rest() {
		i := ended.first()
		found, o := int(t.solutionCount[i]), t.active.origins[i]
		r := &t.results[o.resultIndex]
		r.Count += min(found<<(o.doublings&63), t.limit-r.Count)
		foundCount += found
		minRemaining = min(minRemaining, t.limit-r.Count)
	}
	if foundCount > 0 {
		t.deadEndCount = 0
	}
	return minRemaining == 0
}

// skipEqualSides takes one side of a guess in each paired lane, and doubles its count.
func (t *tally) skipEqualSides(paired laneSet) {
	for ; paired != 0; paired = paired.rest() {
		i := paired.first()
		digits := &t.cells[t.choice[i]&choiceMask][i]
		*digits &= -*digits
		t.active.origins[i].doublings++
	}
}

// splitLanes guesses in each stuck lane. The lane keeps the lowest digit of one cell, and
// the other digits go to an idle lane, or else to the stack.
func (t *tally) splitLanes(stuck laneSet) {
	for rest := stuck; rest != 0; rest = rest.rest() {
		i := rest.first()
		cell, isOpen := grid.Cell(t.choice[i]&choiceMask), true
		if t.choice[i] == 0 {
			cell, isOpen = t.narrowest(i)
		}
		if !isOpen {
			stuck &^= i.set()
			continue
		}
		digits := &t.cells[cell][i]
		t.guesses[i] = guess{cell, *digits & -*digits}
		*digits &= *digits - 1
	}
	for rest := t.copySubproblems(&t.active, &t.active, stuck); rest != 0; {
		rest = t.copySubproblems(t.reserveFrame(), &t.active, rest)
	}
	for ; stuck != 0; stuck = stuck.rest() {
		i := stuck.first()
		t.cells[t.guesses[i].cell][i] = t.guesses[i].digit
	}
}

// dropUnsolvable ends a stall. It removes the subproblems in which an engine, with its
// weighted search, finds no solution.
func (t *tally) dropUnsolvable() {
	t.filterSubproblems(func(f *frame, i lane) bool {
		var subproblem [1]Problem
		f.get(i, subproblem[:], 0)
		result, _ := Count(context.Background(), subproblem[0], 1) // the subproblem is valid
		return result.Count > 0
	})
	t.deadEndCount = 0
}
