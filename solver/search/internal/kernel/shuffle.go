package main

import (
	"fmt"
	"strings"
)

const shuffleHead = `
// shuffleCellsAVX2 sets each cell of to, in the lanes outside isKept, to the union of two
// byte shuffles of that cell of from: one as it is, and one with its halves swapped.
func shuffleCellsAVX2(to, from *rows, sameHalf, otherHalf archsimd.Int8x32, isKept vectorAVX2) {
var cell archsimd.Uint8x32
`

const shuffleCell = `cell = (%[2]s).ReshapeToUint8s()
cell = cell.PermuteOrZeroGrouped(sameHalf).Or(cell.ConcatPermute128Scalars(1, 0, cell).PermuteOrZeroGrouped(otherHalf))
%[1]s = (%[1]s).And(isKept).Or(cell.ReshapeToUint16s())
`

// writeShuffle returns the unrolled loop of shuffleLanesAVX2.
func writeShuffle(c *code) string {
	var text strings.Builder
	text.WriteString(shuffleHead)
	for i := range 81 {
		cellRow := func(rows string) string { return c.boxRow(fmt.Sprintf("%s.boxes[%d]", rows, i/9), "Cells", i%9) }
		fmt.Fprintf(&text, shuffleCell, cellRow("to"), cellRow("from"))
	}
	return text.String() + "}\n"
}
