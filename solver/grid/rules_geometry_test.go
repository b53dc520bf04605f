package grid

import "testing"

func TestNeighboursAgreeWithCoordinates(t *testing.T) {
	for a := range Cell(Size) {
		if actual, expected := a.Neighbours(), a.listMoves(0, 1); actual != expected {
			t.Fatalf("%v: got %v, expected %v", a, actual, expected)
		}
		for b := range Cell(Size) {
			pair := CellsOf(a, b)
			if actual, expected := pair.Neighbours(), a.listMoves(0, 1).Or(b.listMoves(0, 1)).Minus(pair); actual != expected {
				t.Fatalf("%v: got %v, expected %v", pair, actual, expected)
			}
		}
	}
}
