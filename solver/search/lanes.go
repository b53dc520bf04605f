package search

import (
	"math/bits"
	"unsafe"

	"shudu/solver/grid"
)

//go:generate go run ./internal/kernel

// A lane is one 16-bit slot of a vector. Each lane works on a problem of its own,
// so the kernel never moves data between lanes, and serves any vector width.
type lane uint

// A row holds one word, most often a set of digits, for each lane. The kernel
// reads as much of it as fills a vector.
//
//	                   lane 0   lane 1   lane 2   …
//	                 ┌────────┬────────┬────────┬──
//	box 0  cells[0]  │  r1c1  │  r1c1  │  r1c1  │     ← one vector
//	       cells[1]  │  r1c2  │  r1c2  │  r1c2  │
//	       …         │        │        │        │
//	box 8  cells[8]  │  r9c9  │  r9c9  │  r9c9  │
//	                 └────────┴────────┴────────┴──
//	                     ↑ one problem
type row [maxLanes]uint16

// A box holds nine cells in row order, and notes on its six triads: the three
// cells that it shares with each of its rows, then with each of its columns.
type box struct {
	cells  [9]row // the candidates
	may    [6]row // the candidates of a triad's cells together
	filled [6]row // minus the number of its cells that have one candidate
	odd    [6]row // the digits that an odd number of its open cells may hold

	firstBid row // what choose starts from: its first cell, under bidBias
}

// rows is the memory that the kernel works in. It holds no pointer, so the
// allocator puts no header before it, and no row straddles two cache lines.
type rows struct {
	_     [0]uint64 // aligns the rows for the scalar form
	boxes [9]box

	// What propagate reports: all ones where it holds.
	going  row // the problem is neither solved nor broken
	stuck  row // it is going, but needs a guess
	solved row

	// What choose reports: a cell with two candidates under choiceMask, or zero
	// where there is none.
	choice row

	// What count reports, besides all of the above. A lane that it has counted is not going.
	paired        row // both sides of any guess have the same count
	solutionCount row // from 0 to 3, in a lane that is not going

	sourceLanes row // what copyLanes reads: the lane that each target is copied from
}

const (
	choiceMask = 1<<7 - 1
	bidBias    = 21 << 7 // keeps every bid of choose above zero
)

// repeat returns the row that has n in every lane.
func repeat(n uint16) (r row) {
	for i := range r {
		r[i] = n
	}
	return r
}

// A kernel is one form of the code that internal/kernel writes.
type kernel struct {
	width                    lane
	propagate, choose, count func(*lanes)

	// copyLanes copies the cells of lane to.sourceLanes[i] of from into each lane i of
	// targets. If from is to, no target may be a source.
	copyLanes func(to, from *rows, targets laneSet)
}

// copyEachLane is copyLanes without vectors.
func copyEachLane(to, from *rows, targets laneSet) {
	for ; targets != 0; targets = targets.rest() {
		i := targets.first()
		to.copyLane(i, from, lane(to.sourceLanes[i]))
	}
}

// from returns a view of the boxes that is shifted to put lane i first, so that
// each of the lane's cells lies at a fixed distance from one address. What the
// view overhangs is the rows that follow the boxes.
func (r *rows) from(i lane) *[9]box {
	return (*[9]box)(unsafe.Pointer(&r.boxes[0].cells[0][i%maxLanes]))
}

// A place is a box and its surroundings.
type place struct {
	box         *box
	band, stack [2]*box
}

// lanes is what the kernel is given.
type lanes struct {
	*rows
	places [9]place
	cells  [grid.Size]*row // in row order
}

func newLanes() lanes {
	l := lanes{rows: new(rows)}
	for n := range l.places {
		unit, band := grid.Box.Unit(n), l.boxes[n/3*3:]
		l.places[n] = place{
			box:   &l.boxes[n],
			band:  [2]*box{&band[(n+1)%3], &band[(n+2)%3]},
			stack: [2]*box{&l.boxes[(n+3)%9], &l.boxes[(n+6)%9]},
		}
		l.boxes[n].firstBid = repeat(bidBias + uint16(unit.Cell(0)))
		for i := range 9 {
			l.cells[unit.Cell(i)] = &l.boxes[n].cells[i]
		}
	}
	return l
}

// narrowest returns the first open cell with the fewest candidates, in a lane
// where no cell has two. There is none if the last sweep filled every cell as it
// ended.
func (l *lanes) narrowest(i lane) (cell grid.Cell, open bool) {
	fewest := 10
	for c := grid.Cell(0); c < grid.Size && fewest > 3; c++ {
		if n := grid.Digits(l.cells[c][i%maxLanes]).Len(); 1 < n && n < fewest {
			fewest, cell, open = n, c, true
		}
	}
	return cell, open
}

// A laneSet has one bit for each lane.
type laneSet uint64

func (i lane) set() laneSet { return 1 << (i % maxLanes) }

func (s laneSet) first() lane { return lane(bits.TrailingZeros64(uint64(s))) % maxLanes }

func (s laneSet) rest() laneSet { return s & (s - 1) }

// holds returns those of the first width lanes in which r is all ones. It has
// no branch that depends on r, which the processor would fail to predict.
func (r *row) holds(width lane) (s laneSet) {
	laneBits := *(*uint64)(unsafe.Pointer(&[4]uint16{1, 2, 4, 8}))
	for next := lane(0); next < width; next += 4 {
		i := next & (maxLanes - 4) // spares the bounds checks
		four := *(*uint64)(unsafe.Pointer(&r[i])) & laneBits
		s |= laneSet(four*0x0001_0001_0001_0001>>48) << i // the product sums the four words
	}
	return s
}
