package main

// choose finds, in each lane, the cell with two candidates from which a guess
// reaches furthest. Each open cell that it sees adds to its score:
//
//	 ★ -1 -1 │ 1  1  1 │ 1  1  1     The cells of its own two triads count
//	-1  2  2 │         │             against it, because they carry the guess
//	-1  2  2 │         │             to fewer new units than the others do.
//	─────────┼─────────┼────────
//	 1       │         │             And so on down its column.
//
// Every such cell bids its score above its number, and the highest bid wins.
func choose(c *code) { chooseCell(c, func(_, _ vector) {}) }

// chooseCell is choose, and also calls visit with each cell's candidates less the lowest,
// and the mask of the lanes in which it has exactly two.
func chooseCell(c *code, visit func(rest, hasTwo vector)) {
	const cellBits = 7
	best := c.variable("best", c.constant(0))
	steps := [2]vector{c.constant(9), c.constant(1)} // from one row, or column, to the next
	c.eachPlace(1, func() {
		// The counts are of filled cells and negative, which ranks the same.
		var own [6]vector
		for i := range own {
			own[i] = c.load("box", "Filled", i)
		}
		inBox := own[0].add(own[1]).add(own[2])

		// A cell's bid is the sum of a part for its row and one for its column.
		var parts [2][3]vector
		starts := [2]vector{inBox.shiftLeft(cellBits + 1).add(c.read("box.firstBid")), c.constant(0)}
		for n, w := range ways {
			start := starts[n]
			for i := range 3 {
				if i > 0 {
					start = start.add(steps[n])
				}
				t := w.first + i
				beyond := c.load(w.others[0], "Filled", t).add(c.load(w.others[1], "Filled", t))
				parts[n][i] = beyond.sub(own[t]).sub(own[t]).sub(own[t]).shiftLeft(cellBits).add(start)
			}
		}
		for i := range 9 {
			rest := c.load("box", "Cells", i).rest()
			hasTwo := rest.isSingle()
			visit(rest, hasTwo)
			best.set(best.max(parts[0][i/3].add(parts[1][i%3]).and(hasTwo)))
		}
	})
	c.report("choice", best)
}
