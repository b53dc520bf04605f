package search

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"shudu/solver/grid"
	"shudu/solver/internal/plain"
)

const (
	hard      = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
	fourWays  = "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5"
	countless = "001000000200000000003000000400000005005000600600000040007103000800000000009020000"
	full      = "947318652521967438836542179389125764715496823462873915673284591158739246294651387"
)

func problem(puzzle string) Problem { return FromGivens(grid.MustParse(puzzle)) }

// list returns the first solutions of a problem.
func list(tb testing.TB, p Problem, limit int) (solutions []grid.Grid) {
	tb.Helper()
	err := List(tb.Context(), p, limit, func(solution grid.Grid) error {
		solutions = append(solutions, solution)
		return nil
	})
	if err != nil {
		tb.Fatal(err)
	}
	return solutions
}

// solves reports whether g is a solution of b.
func solves(g grid.Grid, b Problem) bool {
	for c, d := range g {
		if !b.options[c].Has(d) {
			return false
		}
	}
	return g.Clashes().Empty()
}

// randomProblems returns problems with no solution, one, and many. They are cut from
// random full grids; some then have a clue changed, or candidates struck out.
func randomProblems(n int) []Problem {
	random := rand.New(rand.NewPCG(1, 2))
	problems := make([]Problem, n)
	for i := range problems {
		var seed grid.Grid
		for d, c := range random.Perm(grid.Size)[:5] {
			seed[c] = grid.Digit(d + 1)
		}
		var b Problem
		for solution := range plain.Solutions(grid.Start(seed)) {
			b = FromGivens(solution)
			break
		}
		cells, blanks := random.Perm(grid.Size), 30+random.IntN(26)
		for _, c := range cells[:blanks] {
			b.options[c] = grid.AllDigits
		}
		for _, c := range cells[:random.IntN(3)*4] {
			b.options[c] &^= 1 << random.IntN(9)
		}
		if random.IntN(4) == 0 {
			b.options[cells[blanks]] = 1 << random.IntN(9)
		}
		problems[i] = b
	}
	return problems
}

func TestKnownCounts(t *testing.T) {
	for name, c := range map[string]struct {
		problem Problem
		want    int
	}{
		"hard":                     {problem(hard), 1},
		"a mistyped clue":          {problem(fourWays), 4},
		"full":                     {problem(full), 1},
		"full, two digits swapped": {problem("49" + full[2:]), 0},
		"clashing clues":           {problem(".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6.."), 0},
		"no clash and no solution": {problem("874630251195247836263581479342718695758396142916054783431865927629473518587129364"), 0},
		"no candidates":            {Problem{}, 0},
		"few clues":                {problem(countless), 1000},
		"no clues":                 {FromGivens(grid.Grid{}), 1000},
	} {
		r, err := Count(t.Context(), c.problem, 1000)
		if err != nil || r.Count != c.want || solves(r.Solution, c.problem) != (c.want > 0) {
			t.Errorf("%s: got %v, %v; want %d solutions", name, r, err, c.want)
		}
	}
}

func TestAgreesWithPlainSearch(t *testing.T) {
	problems := randomProblems(600)
	counted, _ := Many(t.Context(), problems, math.MaxInt)
	var kinds [3]int
	for i, b := range problems {
		want := slices.Collect(plain.Solutions(grid.Position{Candidates: b.options}))
		kinds[min(len(want), 2)]++
		listed := list(t, b, math.MaxInt)
		if counted[i].Count != len(want) || len(want) > 0 && counted[i].Solution != listed[0] {
			t.Fatalf("%v: Many gives %v, want %d solutions and the first listed", b, counted[i], len(want))
		}
		for _, grids := range [][]grid.Grid{listed, want} {
			slices.SortFunc(grids, func(a, b grid.Grid) int { return slices.Compare(a[:], b[:]) })
		}
		if !slices.Equal(listed, want) {
			t.Fatalf("%v: List gives %v, want %v", b, listed, want)
		}
		var expected grid.Candidates
		for _, solution := range want {
			for c, d := range solution {
				expected[c] |= d.Set()
			}
		}
		if got, _ := Possible(t.Context(), b); got != expected {
			t.Fatalf("%v: Possible gives %v, expected %v", b, got, expected)
		}
	}
	if slices.Min(kinds[:]) < 50 {
		t.Errorf("too few problems of some kind: %v have none, one and several solutions", kinds)
	}
}

func TestLimitCutsOnlyTheCount(t *testing.T) {
	problems := randomProblems(200)
	whole, _ := Many(t.Context(), problems, math.MaxInt)
	for _, limit := range []int{1, 2, 3, 4, 7, minTallyLimit - 1, minTallyLimit, 50} {
		together, _ := Many(t.Context(), problems, limit)
		for i, b := range problems {
			want := Result{min(whole[i].Count, limit), whole[i].Solution}
			if alone, _ := Count(t.Context(), b, limit); alone != want || together[i] != want {
				t.Fatalf("%v, limit %d: got %v alone and %v among others, want %v", b, limit, alone, together[i], want)
			}
		}
	}
}

func TestMisuseIsAnError(t *testing.T) {
	ctx, empty := t.Context(), FromGivens(grid.Grid{})
	for i, p := range []Problem{
		FromGivens(grid.Grid{10}), FromGivens(grid.Grid{80: 17}), FromPosition(grid.Start(grid.Grid{255})),
		empty.With(grid.Candidate{Digit: 10}), empty.With(grid.Candidate{}), empty.Without(grid.Candidate{Cell: grid.Size, Digit: 1}),
	} {
		_, counted := Count(ctx, p, 2)
		_, together := Many(ctx, []Problem{empty, p}, 2)
		_, possible := Possible(ctx, p)
		_, counter := NewCounter(p)
		for _, err := range []error{counted, together, possible, counter, List(ctx, p, 2, nil)} {
			if !errors.Is(err, grid.ErrInvalid) {
				t.Errorf("problem %d: got %v", i, err)
			}
		}
	}
	if _, err := Count(ctx, empty, 0); !errors.Is(err, ErrLimit) {
		t.Errorf("limit 0: got %v", err)
	}
}

func TestWithAndWithoutPartTheSolutions(t *testing.T) {
	p := problem(fourWays)
	all := list(t, p, math.MaxInt)
	for c := range grid.Cell(grid.Size) {
		candidate := grid.Candidate{Cell: c, Digit: all[0][c]}
		with := len(slices.DeleteFunc(slices.Clone(all), func(g grid.Grid) bool { return g[c] != candidate.Digit }))
		if got, _ := Many(t.Context(), []Problem{p.With(candidate), p.Without(candidate)}, 9); got[0].Count != with || got[1].Count != len(all)-with {
			t.Errorf("%v: got %d with it and %d without, want %d with it", candidate, got[0].Count, got[1].Count, with)
		}
	}
}

func TestListStopsAtAnError(t *testing.T) {
	enough, visits := errors.New("enough"), 0
	err := List(t.Context(), problem(fourWays), 9, func(grid.Grid) error {
		visits++
		return enough
	})
	if !errors.Is(err, enough) || visits != 1 {
		t.Errorf("got %v after %d visits", err, visits)
	}
}

// The order is pinned so that every form of the kernel, at every width, is held
// to the same one. A change to the guess rule changes it, and with it the
// solution that is shown for a puzzle with several.
func TestOrderIsTheSameOnAnyNumberOfLanes(t *testing.T) {
	const want uint32 = 0xb929253c
	for _, k := range kernels() {
		for ; k.width > 0; k.width-- {
			sum := crc32.NewIEEE()
			for _, p := range []Problem{problem(fourWays), problem(countless), FromGivens(grid.Grid{})} {
				j := newJob([]Problem{p}, 500)
				j.yield = func(g grid.Grid) bool {
					_, err := fmt.Fprint(sum, g)
					return err == nil
				}
				runOn(k, j)
			}
			if got := sum.Sum32(); got != want {
				t.Errorf("%d lanes: the solutions sum to %#x, want %#x", k.width, got, want)
			}
		}
	}
}

// runOn does a job with the given kernel.
func runOn(k kernel, j job) []Result {
	e := newEngine(k)
	for e.start(j); !e.advance(); {
	}
	return j.results
}

// A count takes short cuts that a list does not.
func TestEveryKernelCountsWhatIsListed(t *testing.T) {
	problems := append(randomProblems(1500), generateFewDigitProblems(t, 1500)...)
	want := make([]Result, len(problems))
	for i, p := range problems {
		for _, solution := range list(t, p, math.MaxInt) {
			want[i].Count++
			if want[i].Count == 1 {
				want[i].Solution = solution
			}
		}
	}
	for _, k := range kernels() {
		for i, got := range runOn(k, newJob(problems, math.MaxInt)) {
			if got != want[i] {
				t.Fatalf("%v, %d lanes: got %v, want %v", problems[i], k.width, got, want[i])
			}
		}
	}
}

func TestPossibleAmongCountlessSolutions(t *testing.T) {
	// The 1 of box 1 must lie in row 1, so it cannot lie in the rest of that row.
	b := FromGivens(grid.Grid{})
	for _, c := range []grid.Cell{9, 10, 11, 18, 19, 20} {
		b.options[c] &^= 1
	}
	want := b
	for c := 3; c < 9; c++ {
		want.options[c] &^= 1
	}
	if got, err := Possible(t.Context(), b); got != want.options || err != nil {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestCounterGoesOnWhereItStopped(t *testing.T) {
	b := problem("......" + fourWays[6:])
	counter, _ := NewCounter(b)
	count, done, slices := 0, false, 0
	for ; !done; slices++ {
		last := count
		count, done = counter.Advance(0)
		if count < last {
			t.Fatalf("the count fell from %d to %d", last, count)
		}
	}
	if want := plain.Count(grid.Position{Candidates: b.options}, math.MaxInt); count != want || slices < 2 {
		t.Errorf("got %d in %d slices, want %d in several", count, slices, want)
	}
	if again, done := counter.Advance(0); again != count || !done {
		t.Errorf("once done: got %d, %v", again, done)
	}
}

func TestLongCountKeepsFewBranches(t *testing.T) {
	counter, _ := NewCounter(FromGivens(grid.Grid{}))
	for count := 0; count < 500_000; {
		count, _ = counter.Advance(0)
	}
	maxLength := grid.Size * int(kernels()[0].width) // one guess for each cell and lane
	// append may double a capacity.
	if capacity := cap(counter.engine.branches) + len(counter.engine.tally.stack)*int(counter.engine.width); capacity > 2*maxLength {
		t.Errorf("the stacks hold %d branches, expected at most %d", capacity, 2*maxLength)
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	empty, listed := FromGivens(grid.Grid{}), 0
	err := List(ctx, empty, math.MaxInt, func(grid.Grid) error {
		listed++
		if listed == 10 {
			cancel()
		}
		return nil
	})
	if listed != 10 || !errors.Is(err, context.Canceled) {
		t.Errorf("List went on to %d solutions, and gave %v", listed, err)
	}
	if _, err := Possible(ctx, empty); !errors.Is(err, context.Canceled) {
		t.Errorf("Possible: got %v", err)
	}
	if _, err := Count(&endsLater{t.Context(), 5}, empty, math.MaxInt); !errors.Is(err, context.Canceled) {
		t.Errorf("Count: got %v", err)
	}
	if r, _ := Count(t.Context(), problem(fourWays), 10); r.Count != 4 {
		t.Errorf("the next search found %d solutions, want 4", r.Count)
	}
}

// endsLater is a context that ends in the middle of a search, with no need of a
// timer, which WebAssembly would not run.
type endsLater struct {
	context.Context
	looks int
}

func (c *endsLater) Err() error {
	c.looks--
	if c.looks < 0 {
		return context.Canceled
	}
	return nil
}
