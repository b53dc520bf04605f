package technique

import "strconv"

// A Difficulty is a value on the Sudoku Explainer scale, in tenths.
type Difficulty uint8

// String writes the value as the scale does: "4.2".
func (d Difficulty) String() string { return strconv.Itoa(int(d/10)) + "." + strconv.Itoa(int(d%10)) }

// Lengthened returns the difficulty of a chain with the given number of nodes,
// counting what it removes at both ends. The scale adds 0.1 each time that the
// length, less two, passes 4, 6, 8, 12, 16, 24 and so on.
func (d Difficulty) Lengthened(nodes int) Difficulty {
	for mark := 4; nodes-2 > mark; mark *= 2 {
		d++
		if nodes-2 > mark*3/2 {
			d++
		}
	}
	return d
}
