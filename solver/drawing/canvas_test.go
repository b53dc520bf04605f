package drawing

import (
	"math"
	"strconv"
	"testing"
)

func TestWriteNumberAgreesWithFormatFloat(t *testing.T) {
	for thousandths := -12_000; thousandths <= 300_000; thousandths += 7 {
		n := float64(thousandths) / 1000
		var cv canvas
		cv.writeNumber(n)
		rounded := math.Round(n*100)/100 + 0 // the sum turns -0 into 0
		if expected := strconv.FormatFloat(rounded, 'f', -1, 64); cv.String() != expected {
			t.Fatalf("writeNumber(%v) gives %q, expected %q", n, cv.String(), expected)
		}
	}
}
