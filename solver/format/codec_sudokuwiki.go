package format

import "shudu/solver/grid"

// packedLength is the length of SudokuWiki's strings, which have two characters for each cell.
const packedLength = 2 * grid.Size

var (
	s9bState       = compileLazily(`S9B([0-9A-Za-z]{26,})`)
	boardParameter = compileLazily(`bd=([0-9A-Za-z]*)([\w.*-]*)`)
)

// decodeSudokuWikiLink reads a state of SudokuWiki's solver, whose candidates are complete.
func decodeSudokuWikiLink(l link) (r record, ok bool) {
	if !containsAny(l.text, "S9B", "bd=") {
		return r, false
	}
	if match := s9bState().FindStringSubmatch(l.text); match != nil {
		return decodeS9B(match[1]), true
	}
	if match := boardParameter().FindStringSubmatch(l.text); match != nil && (len(match[1]) == packedLength || !isRun(match[1]+match[2])) {
		return decodeBase32Board(match[1]), true
	}
	return r, false
}

// decodeS9B reads base 36: 1 to 9 is a given, 10 to 18 an entry, and more is 18 plus a candidate mask.
func decodeS9B(text string) (r record) {
	if len(text) != packedLength {
		return newDamagedLink("S9B")
	}
	for c := range grid.Size {
		switch n := parseNumber(text[2*c:2*c+2], 36); {
		case n < 0 || n > 18+int(grid.AllDigits):
			return newDamagedLink("S9B")
		case n <= 9:
			r.Givens[c] = grid.Digit(n)
		case n <= 18:
			r.Entries[c] = grid.Digit(n - 9)
		default:
			r.Marks[c] = grid.Digits(n - 18)
		}
	}
	r.promoteMarksToSukaku()
	return r
}

// decodeBase32Board reads the older format: a candidate mask above a bit that marks a given.
func decodeBase32Board(text string) (r record) {
	if len(text) != packedLength {
		return newDamagedLink("bd")
	}
	var candidates grid.Candidates
	for c := range grid.Size {
		n := parseNumber(text[2*c:2*c+2], 32)
		switch digits := grid.Digits(n >> 1); {
		case n < 0 || n&1 == 1 && digits.Len() != 1:
			return newDamagedLink("bd")
		case n&1 == 1:
			r.Givens[c] = digits.First()
		default:
			candidates[c] = digits
		}
	}
	entries, _, _ := inferFilledDigits(&candidates)
	r.setProgress(entries, candidates)
	r.promoteMarksToSukaku()
	return r
}
