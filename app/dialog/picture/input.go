package picture

import (
	"shudu/solver/grid"
	"shudu/solver/picture/scan"
)

// An inputTarget is what a digit key writes at the cursor.
type inputTarget uint8

const (
	clueTarget inputTarget = iota
	entryTarget
	totalTarget
)

// moveCursor selects cell and its input target. A digit typed into an empty cell
// is a clue while the clues need one.
func (g *recognizedGrid) moveCursor(cell grid.Cell) {
	g.cursor, g.isTotalUnfinished = cell, false
	cage := g.layout.findCage(cell)
	canTargetTotal := !cage.Empty() && !g.uncertainDigits.Has(cell)
	if canTargetTotal && g.layout.findTotalCell(cage) == cell && (g.getCursorDigit() == 0 || g.uncertainTotals.Has(cell)) {
		g.prefersDigits = false
	}
	switch {
	case canTargetTotal && !g.prefersDigits:
		g.target = totalTarget
	case g.Entries[cell] != 0 || g.Givens[cell] == 0 && !g.Entries.Filled().Empty() && g.solutionCount == 1:
		g.target = entryTarget
	default:
		g.target = clueTarget
	}
}

func (g *recognizedGrid) getCursorDigit() grid.Digit {
	return max(g.Givens[g.cursor], g.Entries[g.cursor])
}

// selectTarget converts the cursor's digit between a clue and an entry, unless it only leaves totalTarget.
func (g *recognizedGrid) selectTarget(target inputTarget) {
	convertsDigit := g.target != totalTarget && target != totalTarget && g.getCursorDigit() != 0
	g.target, g.prefersDigits, g.isTotalUnfinished = target, target != totalTarget, false
	if convertsDigit {
		g.writeDigit(g.getCursorDigit())
	}
}

func (g *recognizedGrid) typeDigit(digit grid.Digit) {
	switch {
	case g.target == totalTarget:
		g.typeTotalDigit(int(digit))
	case digit == 0:
		g.eraseTarget()
	case int(digit) <= g.layout.getSize():
		g.writeDigit(digit)
	}
}

// eraseTarget erases the total of the cursor's cage, or else the cursor's digit, or else its marks.
func (g *recognizedGrid) eraseTarget() {
	switch {
	case g.target == totalTarget:
		g.writeTotal(0)
	case g.getCursorDigit() == 0:
		g.Marks[g.cursor] = 0
		fallthrough
	default:
		g.writeDigit(0)
	}
}

// typeTotalDigit writes the first or the second digit of the total of the cursor's cage.
func (g *recognizedGrid) typeTotalDigit(digit int) {
	const maxTensDigit = 4
	total := digit
	if g.isTotalUnfinished {
		total += 10 * g.layout.getTotal(g.layout.groupByCell[g.cursor])
	}
	g.writeTotal(total)
	g.isTotalUnfinished = 0 < total && total <= maxTensDigit
}

// writeTotal replaces the shown total of the cursor's group. The totals that a merge
// has hidden are kept, unless total is 0, which would otherwise expose one of them.
func (g *recognizedGrid) writeTotal(total int) {
	group := g.layout.groupByCell[g.cursor]
	g.layout.totals[g.layout.findTotalCell(group)] = total
	if total == 0 {
		for cell := range group.All() {
			g.layout.totals[cell] = 0
		}
	}
	g.uncertainTotals = g.uncertainTotals.Minus(group)
	g.isTotalUnfinished = false
}

// writeDigit writes digit at the cursor. Writing the same digit confirms it.
func (g *recognizedGrid) writeDigit(digit grid.Digit) {
	g.Givens[g.cursor], g.Entries[g.cursor] = digit, 0
	if g.target == entryTarget {
		g.Givens[g.cursor], g.Entries[g.cursor] = 0, digit
	}
	g.uncertainDigits = g.uncertainDigits.Without(g.cursor)
}

// toggleEdge adds or removes the border at edge, which is then no longer uncertain.
func (g *recognizedGrid) toggleEdge(edge scan.Edge) {
	g.layout.toggleBorder(edge)
	g.uncertainBorders.setEdge(edge, false)
	g.isTotalUnfinished = false
}
