package search

import (
	"context"
	"sync"

	"shudu/solver/grid"
)

// A job is what an engine is asked to do.
type job struct {
	problems []Problem
	results  []Result
	limit    int
	yield    func(grid.Grid) bool // if set, gets each solution, and says whether to go on
}

func newJob(problems []Problem, limit int) job {
	return job{problems: problems, results: make([]Result, len(problems)), limit: limit}
}

// usesTally reports whether the solutions after the first are counted by a tally.
func (j job) usesTally() bool { return j.yield == nil && j.limit >= minTallyLimit }

func (j job) validate() error {
	if j.limit < 1 {
		return ErrLimit
	}
	for i := range j.problems {
		if j.problems[i].invalid {
			return grid.ErrInvalid
		}
	}
	return nil
}

// An engine keeps the lanes at work. In each round the kernel takes every lane
// a step on, and then the engine guesses in the lanes that are stuck and refills
// those that have ended.
//
// A free lane goes on with its own tree, or else starts the next problem. Only
// when no problem is left does it join another lane's tree, because the work that
// it does there is wasted if that tree reaches the limit first.
type engine struct {
	job
	kernel
	lanes
	forest
	started int // how many of the problems

	weightedSearch weightedSearch
	patience       int // what a new tree starts with

	tally *tally // nil until a job has needed it

	busy  laneSet
	trees [maxLanes]tree // by the lane that started each
	tasks [maxLanes]task
}

// A task is what a busy lane is at.
type task struct {
	tree   lane
	branch link
}

func newEngine(k kernel) *engine {
	return &engine{kernel: k, lanes: newLanes(), forest: newForest()}
}

// engines spares small jobs the cost of a new engine, which is more than their own.
var engines = sync.Pool{New: func() any { return newEngine(kernels()[0]) }}

// run does a job, unless ctx ends first.
func (j job) run(ctx context.Context) ([]Result, error) {
	if err := j.validate(); err != nil {
		return nil, err
	}
	for i := range j.problems {
		if !j.problems[i].rules.IsClassic() {
			return j.runMixed(ctx)
		}
	}
	e := engines.Get().(*engine)
	e.start(j)
	for ctx.Err() == nil {
		if e.advance() {
			e.start(job{}) // releases the problems and the results
			engines.Put(e)
			return j.results, nil
		}
	}
	return nil, ctx.Err()
}

// start gives an idle engine a job.
func (e *engine) start(j job) {
	e.job, e.started, e.patience = j, 0, firstPatience
	e.weightedSearch = weightedSearch{}
	if e.tally == nil && j.usesTally() {
		e.tally = newTally(e.kernel)
	}
	if e.tally != nil {
		e.tally.results, e.tally.limit = j.results, j.limit
	}
}

// advance works for about a tenth of a millisecond, and reports whether the job
// is done.
func (e *engine) advance() (done bool) {
	for range 64 {
		if e.tally != nil && e.tally.hasFullRound() {
			e.tally.runRound()
			continue
		}
		for idle := (1<<e.width - 1) &^ e.busy; idle != 0 && e.employ(idle.first()); {
			idle = idle.rest()
		}
		switch {
		case e.busy != 0:
			e.runRound()
		case e.tally != nil && !e.tally.isDone():
			e.tally.runRound()
		default:
			return true
		}
	}
	return false
}

// runRound takes every busy lane one step on.
func (e *engine) runRound() {
	e.propagate(&e.lanes)
	going := e.busy & e.going.holds(e.width)
	if stuck := going & e.stuck.holds(e.width); stuck != 0 {
		e.choose(&e.lanes)
		e.guess(stuck)
	}
	// A tree that reaches the limit frees all of its lanes.
	for ended := e.busy &^ going; ended != 0; ended = ended.rest() & e.busy {
		i := ended.first()
		e.finish(i, e.solved[i] != 0)
	}
}

// guess splits the branch of each stuck lane. The lane keeps the lowest digit
// of one cell, and the cell's other digits wait in a new branch.
func (e *engine) guess(stuck laneSet) {
	for ; stuck != 0; stuck = stuck.rest() {
		i := stuck.first()
		t, cell := &e.trees[e.tasks[i].tree%maxLanes], grid.Cell(e.choice[i]&choiceMask)
		if e.choice[i] == 0 {
			var open bool
			cell, open = e.narrowest(i)
			if !open {
				continue
			}
			t.loose = true
		}
		n, digits := e.grow(), &e.cells[cell][i]
		this, other := &e.branches[e.tasks[i].branch], &e.branches[n]
		*other = branch{next: this.next}
		this.next = n
		t.passed = 0
		e.get(i, e.saved, int(n))
		e.saved[n].options[cell] = grid.Digits(*digits & (*digits - 1))
		*digits &= -*digits
	}
}

// finish ends the branch of a lane, records what has come to the front of its tree, and
// gives the lane the next branch.
func (e *engine) finish(i lane, isSolved bool) {
	task := e.tasks[i%maxLanes]
	t, b := &e.trees[task.tree%maxLanes], &e.branches[task.branch]
	r := &e.results[t.result]
	b.state, b.isSolved = ended, isSolved
	if isSolved && e.wantsSolution(r) {
		e.get(i, e.saved, int(task.branch))
	}
	e.busy &^= i.set()
	t.loose = false
	if isSolved {
		t.deadEnds = 0
	} else {
		t.deadEnds++
		if t.deadEnds > t.patience {
			e.prune(t)
		}
	}

	// An empty list leads to the unused branch, which never ends.
	for n := t.first; e.branches[n].state == ended; n = t.first {
		e.cut(&t.first)
		t.passed = 0
		if !e.branches[n].isSolved {
			continue
		}
		more := !e.wantsSolution(r) || e.record(r, &e.saved[n].options)
		r.Count++
		if !more || r.Count == e.limit {
			e.abandon(task.tree)
		} else if e.usesTally() {
			e.moveToTally(t)
			e.abandon(task.tree)
		}
	}
	e.resume(i, task.tree)
}

// moveToTally pushes every branch of t that may have a solution onto the tally's stack.
func (e *engine) moveToTally(t *tree) {
	for n := t.first; n != 0; n = e.branches[n].next {
		b := e.branches[n]
		if b.state == running {
			e.get(e.laneAt(n).first(), e.saved, int(n))
		}
		if b.state != ended || b.isSolved {
			e.tally.push(e.saved, int(n), origin{resultIndex: int32(t.result)})
		}
	}
}

// wantsSolution reports whether the next solution is needed, or only its count.
func (e *engine) wantsSolution(r *Result) bool { return r.Count == 0 || e.yield != nil }

// record keeps a solution, and reports whether to go on.
func (e *engine) record(r *Result, solved *grid.Candidates) bool {
	for c := range solved {
		r.Solution[c] = digitOf[solved[c]&grid.AllDigits]
	}
	return e.yield == nil || e.yield(r.Solution)
}

// digitOf gives the digit of a set of one. It is faster than counting bits.
var digitOf = [grid.AllDigits + 1]grid.Digit{1: 1, 2: 2, 4: 3, 8: 4, 16: 5, 32: 6, 64: 7, 128: 8, 256: 9}

// abandon drops what is left of a tree.
func (e *engine) abandon(tree lane) {
	for t := &e.trees[tree]; t.first != 0; {
		e.cut(&t.first)
	}
	for busy := e.busy; busy != 0; busy = busy.rest() {
		if i := busy.first(); e.tasks[i].tree == tree {
			e.busy &^= i.set()
		}
	}
}

// employ finds work for an idle lane, and reports whether there was any.
func (e *engine) employ(i lane) bool {
	if e.started < len(e.problems) {
		// No lane has joined another's tree yet, so this lane's own is finished.
		n := e.grow()
		e.branches[n] = branch{}
		e.trees[i] = tree{result: e.started, first: n, patience: e.patience, allowance: firstAllowance}
		e.assign(i, task{i, n})
		e.put(i, e.problems, e.started)
		e.started++
		return true
	}
	for busy := e.busy; busy != 0; busy = busy.rest() {
		if tree := e.tasks[busy.first()].tree; !e.trees[tree].loose && e.resume(i, tree) {
			return true
		}
	}
	return false
}

// resume gives a lane the first waiting branch of a tree, if there is one.
func (e *engine) resume(i, tree lane) bool {
	t := &e.trees[tree%maxLanes]
	n := e.firstWaiting(t)
	if n == 0 {
		return false
	}
	e.assign(i, task{tree, n})
	e.put(i, e.saved, int(n))
	return true
}

func (e *engine) assign(i lane, t task) {
	e.tasks[i%maxLanes], e.branches[t.branch].state = t, running
	e.busy |= i.set()
}
