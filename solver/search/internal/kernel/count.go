package main

// count is the tally's round: it propagates, chooses, and recognizes the positions whose
// solutions can be counted without a guess, or with one side of it.
//
// The arguments below use what holds in a live lane after a sweep: no filled cells clash,
// no open cell has a digit that is filled in its box, and each digit that a unit lacks is
// a candidate there.
func count(c *code) {
	s := sweepTwice(c, true)
	openCount := c.constant(81).sub(s.filled)
	nonBivalueCount := c.variable("nonBivalueCount", openCount) // of the open cells
	maxRest := c.variable("maxRest", c.constant(0))
	chooseCell(c, func(rest, hasTwo vector) {
		nonBivalueCount.set(nonBivalueCount.add(hasTwo))
		maxRest.set(maxRest.max(rest))
	})
	oddDigits := findOddDigits(c)
	going := c.read("l.going")

	// A lane is paired if every open cell has two candidates and no digit is odd. Each
	// digit that a unit lacks is then a candidate there exactly twice, for the unit has no
	// more candidates than that. To give every open cell its other candidate turns a
	// solution into another, so both sides of any guess have the same count.
	paired := nonBivalueCount.or(oddDigits).isZero().and(going)

	// Four paired cells can only be a rectangle, and six a ring of two digits or two lines
	// of three. Each of those has exactly two solutions.
	hasTwoSolutions := openCount.equals(4).or(openCount.equals(6)).and(paired)

	// Take seven open cells of three digits, of which one cell has all three and the others
	// have two. If only one digit, a, is odd, the other two are each open in two boxes or
	// more. If a is open in an odd number of boxes, that is three, and no candidate is
	// stale. The cells are then two rectangles with a common corner, with three solutions:
	//
	//	abc  ab  ac
	//	ab   ab
	//	ac       ac
	hasThreeDigits := c.constant(allDigits).andNot(s.completeDigits).rest().rest().isSingle()
	hasOneTrivalue := nonBivalueCount.equals(1).andNot(maxRest.rest().isZero()) // given three digits
	hasOneOddDigit := oddDigits.isSingle().and(oddDigits.and(s.oddlyFilledDigits).isZero())
	hasThreeSolutions := openCount.equals(7).and(hasThreeDigits).and(hasOneTrivalue).and(hasOneOddDigit).and(going)

	isCounted := hasTwoSolutions.or(hasThreeSolutions)
	c.report("solutionCount", c.read("l.solved").and(c.constant(1)).
		or(hasTwoSolutions.and(c.constant(2))).or(hasThreeSolutions.and(c.constant(3))))
	c.report("going", going.andNot(isCounted))
	c.report("paired", paired)
}

// findOddDigits returns the digits that, in some unit, are a candidate of an odd number
// of open cells.
func findOddDigits(c *code) vector {
	oddDigits := c.variable("oddDigits", c.constant(0))

	// The three boxes on the diagonal meet every line, and their bands hold every box.
	c.eachPlace(4, func() {
		for _, w := range ways {
			var odd box // by box, then by line
			for i := range odd {
				odd[i] = c.load([]string{"box", w.others[0], w.others[1]}[i/3], "Odd", w.first+i%3)
			}
			for t := range triadCells {
				if isLine := t >= 3; isLine || w.first == 0 {
					oddDigits.set(oddDigits.or(odd.triad(t, vector.xor)))
				}
			}
		}
	})
	return oddDigits
}
