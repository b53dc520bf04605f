// Package plain is a backtracking search that is short enough to trust by
// reading. Tests hold the fast search and the explanations to its answers.
package plain

import (
	"iter"

	"shudu/solver/grid"
)

// Solutions yields every way to finish a position.
func Solutions(p grid.Position) iter.Seq[grid.Grid] {
	return func(yield func(grid.Grid) bool) {
		fill(grid.Position{Candidates: p.Options(), Rules: p.Rules}, yield)
	}
}

// Count returns the number of solutions, or limit if that is fewer.
func Count(p grid.Position, limit int) (count int) {
	for range Solutions(p) {
		count++
		if count >= limit {
			return limit
		}
	}
	return count
}

// fill yields the solutions of p, and reports whether to continue.
func fill(p grid.Position, yield func(grid.Grid) bool) bool {
	cell, digits, open := choose(&p)
	if !open {
		return yield(p.Digits)
	}
	for d := range digits.All() {
		next := p
		next.Place(grid.Candidate{Cell: cell, Digit: d})
		if SatisfiesAll(p.Rules, &next.Digits) && !fill(next, yield) {
			return false
		}
	}
	return true
}

// choose returns the blank with the fewest digits to try, and those digits.
// There are none where p cannot be finished.
func choose(p *grid.Position) (cell grid.Cell, digits grid.Digits, open bool) {
	for c := range p.Rules.Cells().All() {
		if p.Digits[c] == 0 && (!open || p.Candidates[c].Len() < digits.Len()) {
			cell, digits, open = c, p.Candidates[c], true
			if digits.Len() < 2 {
				return cell, digits, true
			}
		}
	}
	if !open {
		return cell, 0, false
	}
	for _, u := range p.Rules.Units() {
		var placed, once, twice grid.Digits
		for c := range p.Rules.UnitCells(u).All() {
			placed |= p.Digits[c].Set()
			twice |= once & p.Candidates[c]
			once |= p.Candidates[c]
		}
		if placed|once != p.Rules.Digits() {
			return cell, 0, true
		}
		if once == twice {
			continue
		}
		for c := range p.Rules.UnitCells(u).All() {
			if only := p.Candidates[c] &^ twice; only != 0 {
				return c, only.First().Set(), true
			}
		}
	}
	return cell, digits, true
}
