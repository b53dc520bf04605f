package main

// This file is the kernel's reasoning. It takes one box at a time, in every
// lane at once. A triad is the three cells of a box that lie in one line:
//
//	          triad 3  triad 4  triad 5
//	         ┌────────┬────────┬────────┐
//	triad 0  │ cell 0 │ cell 1 │ cell 2 │ ─  the rows go on through the two
//	triad 1  │ cell 3 │ cell 4 │ cell 5 │ ─  other boxes of the band,
//	triad 2  │ cell 6 │ cell 7 │ cell 8 │ ─
//	         └────────┴────────┴────────┘
//	             │        │        │    and the columns through those of the stack
//
// Boxes hear of each other only through what their triads may hold. Each box
// publishes that as soon as it is done, so news crosses the grid in one sweep.

// A box holds a vector for each cell.
type box [9]vector

// triadCells lists the cells of each triad.
var triadCells = [6][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}}

// A way is a direction in which triads run.
type way struct {
	first  int       // the first of its three triads
	others [2]string // the boxes that its lines go on through
}

var ways = [2]way{{0, [2]string{"band0", "band1"}}, {3, [2]string{"stack0", "stack1"}}}

// all joins the nine cells.
func (b *box) all(join func(vector, vector) vector) vector {
	return join(join(b.triad(0, join), b.triad(1, join)), b.triad(2, join))
}

// triad joins the three cells of triad t.
func (b *box) triad(t int, join func(vector, vector) vector) vector {
	cells := triadCells[t]
	return join(join(b[cells[0]], b[cells[1]]), b[cells[2]])
}

// A sweep is one pass over the boxes, and what it gathers about each lane.
type sweep struct {
	*code
	filled vector // the number of cells with one candidate

	// A thorough sweep also closes triads, and looks for contradictions.
	thorough bool
	least    vector // zero where some cell has no candidate
	present  vector // the digits that have a place in every box
	clash    vector // not zero where some box or triad must hold too much

	// isCounting marks the tally's thorough sweep. Dead ends are rare there, so it
	// closes no triads. It stores the parities that count needs.
	isCounting bool
	// Only if isCounting: the digits that are filled in every box, and in an odd number of them.
	completeDigits, oddlyFilledDigits vector
}

// propagate takes every lane one round on.
func propagate(c *code) { sweepTwice(c, false) }

// sweepTwice writes a quick sweep, then a thorough one. It returns the second.
func sweepTwice(c *code, isCounting bool) sweep {
	// Problems have entered lanes since the last round, so the triads are out of
	// date. Box 0 can wait: it is swept before any other box looks at it.
	c.eachBox(1, 1, func() {
		var b box
		for i := range b {
			b[i] = c.load("box", "Cells", i)
		}
		publish(c, &b)
	})

	zero, digits := c.constant(0), c.constant(allDigits)
	first := sweep{code: c, filled: c.variable("before", zero)}
	c.eachPlace(1, first.box)
	second := sweep{
		code: c, filled: c.variable("filled", zero), thorough: true, isCounting: isCounting,
		least: c.variable("least", digits), present: c.variable("present", digits), clash: c.variable("clash", zero),
	}
	if isCounting {
		second.completeDigits = c.variable("completeDigits", digits)
		second.oddlyFilledDigits = c.variable("oddlyFilledDigits", zero)
	}
	c.eachPlace(1, second.box)
	second.judge(first.filled)
	return second
}

const allDigits = 1<<9 - 1

// box sweeps one box.
func (s sweep) box() {
	b := s.fitLines()
	digits := s.fill(&b, s.shared(&b))
	placed := digits.all(vector.or)
	if s.thorough {
		// The sum differs from the union where a digit is placed twice.
		s.clash.set(s.clash.or(digits.all(vector.add).xor(placed)))
	}
	if s.isCounting {
		s.completeDigits.set(s.completeDigits.and(placed))
		s.oddlyFilledDigits.set(s.oddlyFilledDigits.xor(placed))
	}
	var open box
	for i := range b {
		open[i] = b[i].andNot(placed)
		b[i] = open[i].or(digits[i])
		s.store("Cells", i, b[i])
		for t, cells := range triadCells {
			if s.isCounting && cells[2] == i {
				s.store("Odd", t, open.triad(t, vector.xor))
			}
		}
	}
	may := publish(s.code, &b)
	if s.thorough {
		s.least.set(s.least.min(b.all(vector.min)))
		s.present.set(s.present.and(may[0].or(may[1]).or(may[2])))
	}
}

// fitLines loads a box, less what its band and stack rule out. A digit can lie
// in one line of this box only if the two other boxes can take it in the two
// other lines, one each. That covers singles in a line, pointing and claiming.
func (s sweep) fitLines() (b box) {
	var fits [2][3]vector
	for n, w := range ways {
		var p, q [3]vector
		for i := range 3 {
			p[i], q[i] = s.load(w.others[0], "May", w.first+i), s.load(w.others[1], "May", w.first+i)
		}
		for i := range 3 {
			j, k := (i+1)%3, (i+2)%3
			fits[n][i] = p[j].and(q[k]).or(p[k].and(q[j]))
		}
	}
	for i := range b {
		b[i] = s.load("box", "Cells", i).and(fits[0][i/3]).and(fits[1][i%3])
	}
	return b
}

// shared returns the digits that several cells of the box may hold: those in
// two of its rows or two of its columns. A digit that is not in two triads must
// lie in the one that has it, so a thorough sweep closes the triads here.
func (s sweep) shared(b *box) vector {
	var twice [2]vector
	for n, w := range ways {
		var may [3]vector
		for i := range may {
			may[i] = b.triad(w.first+i, vector.or)
		}
		twice[n] = may[0].and(may[1]).or(may[0].or(may[1]).and(may[2]))
		if s.thorough && !s.isCounting {
			for i := range may {
				s.closeTriad(b, w.first+i, may[i].andNot(twice[n]))
			}
		}
	}
	return twice[0].or(twice[1])
}

// closeTriad takes the digits that a triad must hold. Three leave no room for
// any other, and four cannot fit. On a sparse problem, guesses alone would find
// that out again under every guess made elsewhere.
func (s sweep) closeTriad(b *box, triad int, must vector) {
	third := must.rest().rest()
	s.clash.set(s.clash.or(third.rest()))
	room := must.or(third.isZero())
	for _, i := range triadCells[triad] {
		b[i] = b[i].and(room)
	}
}

// fill gives each cell the digit that no other cell of the box may hold. It
// counts the cells that then have one candidate, and returns their digits.
func (s sweep) fill(b *box, shared vector) (digits box) {
	var filled box // -1 or 0
	for i := range b {
		own := b[i].andNot(shared)
		b[i] = own.or(b[i].and(own.isZero()))
		filled[i] = b[i].rest().isZero()
		digits[i] = b[i].and(filled[i])

		// To count a triad as soon as its last cell is known frees registers.
		for t, cells := range triadCells {
			if isRow := t < 3; cells[2] == i && (isRow || s.thorough) {
				count := filled.triad(t, vector.add)
				if s.thorough {
					s.store("Filled", t, count)
				}
				if isRow {
					s.filled.set(s.filled.sub(count))
				}
			}
		}
	}
	return digits
}

// publish stores what each triad may hold.
func publish(c *code, b *box) (may [6]vector) {
	for i := range may {
		may[i] = b.triad(i, vector.or)
		c.store("May", i, may[i])
	}
	return may
}

// judge reports on each lane, given how many cells the first sweep left filled.
func (s sweep) judge(before vector) {
	alive := s.present.xor(s.constant(allDigits)).or(s.clash).isZero().andNot(s.least.isZero())
	gain := s.filled.sub(before)

	// Filled cells never clash in a live lane: each box was fitted to those
	// before it. So a lane with every cell filled holds a solution.
	full := s.filled.equals(81)
	going := alive.andNot(full)

	s.report("going", going)
	s.report("solved", alive.and(full))

	// To wait for a sweep that changes nothing costs more than to guess early.
	maxGain := uint16(1) // one less than a power of two
	if s.isCounting {
		maxGain = 3
	}
	s.report("stuck", going.and(gain.andNot(s.constant(maxGain)).isZero()))
}
