package format_test

import (
	"fmt"
	"strings"

	"shudu/solver/format"
	"shudu/solver/prose"
)

func ExampleRead() {
	const pasted = `Friday's puzzle
https://sudokupad.app/scfDRIpkIJ5L77TEBwUEIL53T1HGjrFOD1
3.7..8.1.....6....8.9.51..779..4.1.8........4.8.1..539..17.6.5....3.....5.4..3.1`
	for p, err := range format.Read(strings.NewReader(pasted)) {
		if err != nil {
			fmt.Println(prose.Refusal(prose.English, err))
			continue
		}
		fmt.Println(p.Title, format.Write(p, format.Line))
	}
	// Output:
	// Friday's puzzle 3.7..8.1.....6....8.9.51..779..4.1.8.........4.8.1..539..17.6.5....3.....5.4..3.1
	// On line 3: The puzzle has 80 cells, not 81.
}
