package search

// A frame holds up to one subproblem for each lane, in the kernel's layout. The tally's
// stack consists of frames, so that one shuffle of each cell's vector pushes or pops
// several subproblems.
type frame struct {
	*rows
	busy    laneSet
	origins [maxLanes]origin // of each busy lane
}

// An origin says where the solutions of a subproblem are added.
type origin struct {
	resultIndex int32
	// doublings is the number of guesses above the subproblem whose other side was
	// skipped, because both sides have the same count.
	doublings uint32
}

func (t *tally) getIdleLanes(f *frame) laneSet { return (1<<t.width - 1) &^ f.busy }

// hasFullRound reports whether the stack holds more than one frame, which is normally
// enough to fill every lane.
func (t *tally) hasFullRound() bool { return t.depth > 1 }

// reserveFrame returns the top frame of the stack, after adding one if that is full.
func (t *tally) reserveFrame() *frame {
	if t.depth == 0 || t.getIdleLanes(&t.stack[t.depth-1]) == 0 {
		if t.depth == len(t.stack) {
			t.stack = append(t.stack, frame{rows: new(rows)})
		}
		t.depth++
	}
	return &t.stack[t.depth-1]
}

// push adds problems[n] to the stack.
func (t *tally) push(problems []Problem, n int, o origin) {
	top := t.reserveFrame()
	i := t.getIdleLanes(top).first()
	top.put(i, problems, n)
	top.origins[i] = o
	top.busy |= i.set()
}

// copySubproblems copies the lanes sources of from to the idle lanes of to. It returns
// the sources for which there was no idle lane.
func (t *tally) copySubproblems(to, from *frame, sources laneSet) (remaining laneSet) {
	idle := t.getIdleLanes(to)
	unused := idle
	for ; unused != 0 && sources != 0; unused, sources = unused.rest(), sources.rest() {
		target, source := unused.first(), sources.first()
		to.sourceLanes[target] = uint16(source)
		to.origins[target] = from.origins[source]
	}
	if targets := idle &^ unused; targets != 0 {
		t.copyLanes(to.rows, from.rows, targets)
		to.busy |= targets
	}
	return sources
}

// fillIdleLanes moves subproblems from the stack to the idle lanes.
func (t *tally) fillIdleLanes() {
	for t.depth > 0 && t.getIdleLanes(&t.active) != 0 {
		top := &t.stack[t.depth-1]
		top.busy = t.copySubproblems(&t.active, top, top.busy)
		if top.busy == 0 {
			t.depth--
		}
	}
}

// filterSubproblems removes the active and stacked subproblems for which shouldKeep is false.
func (t *tally) filterSubproblems(shouldKeep func(f *frame, i lane) bool) {
	t.active.filterLanes(shouldKeep)
	for n := range t.depth {
		t.stack[n].filterLanes(shouldKeep)
	}
}

func (f *frame) filterLanes(shouldKeep func(f *frame, i lane) bool) {
	for rest := f.busy; rest != 0; rest = rest.rest() {
		if i := rest.first(); !shouldKeep(f, i) {
			f.busy &^= i.set()
		}
	}
}
