package format

import (
	"net/url"
	"strconv"
	"strings"

	"shudu/solver/grid"
)

// The keys of a Shudu link are a stored format: every later release must open
// them. They use only digits and letters, which no chat app trims or restyles.
//
//	p  the givens: 81 digits, with 0 for a blank
//	r  in place of p, a variant: its givens, written like e, then grid.Rules.String
//	c  a Sukaku's candidates: two characters for each cell's set, in base 32
//	e  the entries: one character for each
//	m  the marks, written like c
//	f  a 1 for each cell whose marks are its full list of candidates
//
// A variant may also have rt, ra and rx: its title, author and rule text, as
// UTF-8 in base 32. It never has p, which older releases would open as classic.
//
// In all but p, a letter from g to z stands for a run of 1 to 20 cells with
// nothing in them. Each key covers all 81 cells, so a cut link is noticed.
const (
	runLetters = "ghijklmnopqrstuvwxyz"
	keyBlanks  = "0._*-xX"
	// keyTail is what a key's value may pick up from the sentence that it ends.
	keyTail = "._*-"
)

// Keys holds the value of each key of a link.
type Keys map[string]string

// ParseKeys finds the keys in an address, or in any part of one. It undoes what
// a link suffers on its way through pages and chat apps, which escape it, append
// keys of their own, and take in the punctuation that follows. Where both the
// query and the fragment hold a puzzle, only the fragment counts.
func ParseKeys(address string) Keys {
	for range 2 { // a link inside a redirect has been escaped twice
		if plain, err := url.PathUnescape(address); err == nil {
			address = plain
		}
	}
	address = strings.ReplaceAll(strings.ReplaceAll(address, "&amp;", "&"), "…", "...")
	keys := Keys{}
	for pair := range strings.FieldsFuncSeq(address, func(r rune) bool { return strings.ContainsRune("&?#", r) }) {
		name, value, found := strings.Cut(pair, "=")
		if !found {
			continue
		}
		if end := strings.IndexFunc(value, endsValue); end >= 0 {
			value = value[:end]
		}
		// Other sites use r and p too, and a variant's link is never opened as classic.
		if name == rulesKey && !startsWithGivens(value) && !strings.Contains(address, "#"+pair) || name == "p" && keys.hasRules() {
			continue
		}
		if (name == "p" || name == rulesKey) && keys.HasPuzzle() {
			clear(keys)
		}
		if name == "p" && len(value) >= grid.Size {
			value = value[:grid.Size] + strings.TrimRight(value[grid.Size:], keyTail)
		} else if name != "p" {
			value = strings.TrimRight(value, keyTail)
		}
		keys[name] = value
	}
	return keys
}

func endsValue(r rune) bool {
	isDigit := '0' <= r && r <= '9'
	isLetter := 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
	return !isDigit && !isLetter && !strings.ContainsRune(keyTail, r)
}

// MissingRulesKey has the value 1 in a link whose puzzle lacks the unread marks of its picture.
const MissingRulesKey = "partial"

// HasMissingRules reports whether MissingRulesKey is set.
func (k Keys) HasMissingRules() bool { return k[MissingRulesKey] == "1" }

// HasPuzzle reports whether the keys claim to hold a puzzle.
func (k Keys) HasPuzzle() bool {
	_, found := k["p"]
	return found || k.hasRules()
}

// Puzzle reads what LinkKeys writes, with dots for blanks too. It ignores keys
// that it does not know. Any error is an *Error.
func (k Keys) Puzzle() (p Puzzle, err error) {
	if k.hasRules() {
		p, err = k.decodeVariant()
	} else {
		p.Givens, err = k.givens()
	}
	if err != nil {
		return Puzzle{}, err
	}
	sukaku, err := k.decodeGridCells(p.Rules, "c", 2, int(p.Rules.Digits()))
	if err != nil {
		return Puzzle{}, err
	}
	entries, err := k.decodeGridCells(p.Rules, "e", 1, p.Rules.Size())
	if err != nil {
		return Puzzle{}, err
	}
	marks, err := k.decodeGridCells(p.Rules, "m", 2, int(p.Rules.Digits()))
	if err != nil {
		return Puzzle{}, err
	}
	full, err := k.Cells("f", 1, 1)
	if err != nil {
		return Puzzle{}, err
	}
	for c := range grid.AllCells().All() {
		p.Sukaku[c] = grid.Digits(sukaku[c])
		p.Marks[c] = grid.Digits(marks[c])
		if p.Givens[c] == 0 {
			p.Entries[c] = grid.Digit(entries[c])
		}
		if marks[c] != 0 && full[c] == 0 {
			p.Jotted = p.Jotted.With(c)
		}
	}
	return p, nil
}

// decodeGridCells is Cells, but also fails on a value in a cell that is off the grid of rules.
func (k Keys) decodeGridCells(rules *grid.Rules, name string, width, maxValue int) (values [grid.Size]int, err error) {
	values, err = k.Cells(name, width, maxValue)
	for cell := range grid.AllCells().Minus(rules.Cells()).All() {
		if values[cell] != 0 {
			return values, &Error{Cause: DamagedLink, Text: name}
		}
	}
	return values, err
}

func (k Keys) givens() (givens grid.Grid, err error) {
	text, found := k["p"]
	switch {
	case !found:
		return givens, &Error{Cause: NoPuzzle}
	case len(text) > MaxRecord:
		return givens, &Error{Cause: TooLong}
	case len(text) != grid.Size:
		return givens, newCountError(len(text))
	}
	for c, sign := range text {
		switch {
		case '1' <= sign && sign <= '9':
			givens[c] = grid.Digit(sign - '0')
		case !strings.ContainsRune(keyBlanks, sign):
			return grid.Grid{}, newCellError(BadCell, c, string(sign))
		}
	}
	return givens, nil
}

// Cells reads a key that CellsKey wrote. One that is missing is all zeros. It
// fails with an *Error on a value above most, or on any count of cells but 81.
func (k Keys) Cells(name string, width, most int) (values [grid.Size]int, err error) {
	text, found := k[name]
	if !found {
		return values, nil
	}
	values, rest, ok := cutCells(strings.ToLower(text), width, most)
	if !ok || rest != "" {
		return values, &Error{Cause: DamagedLink, Text: name}
	}
	return values, nil
}

// cutCells decodes the 81 values at the start of text, and returns what follows them.
func cutCells(text string, width, maxValue int) (values [grid.Size]int, rest string, ok bool) {
	c := 0
	for text != "" && c < grid.Size {
		if run := strings.IndexByte(runLetters, text[0]); run >= 0 {
			c, text = c+run+1, text[1:]
			continue
		}
		value, err := strconv.ParseUint(text[:min(width, len(text))], 32, 31)
		if err != nil || len(text) < width || int(value) > maxValue {
			break
		}
		values[c] = int(value)
		c, text = c+1, text[width:]
	}
	return values, text, c == grid.Size
}

// LinkKeys returns the part of a link that follows "#". Empty keys are left out.
func LinkKeys(p Puzzle) string {
	puzzleKeys := "p=" + strings.ReplaceAll(p.Givens.String(), ".", "0")
	if p.Rules != nil {
		puzzleKeys = encodeVariantKeys(p)
	}
	return puzzleKeys +
		CellsKey("c", 2, func(c grid.Cell) int { return int(p.Sukaku[c]) }) +
		CellsKey("e", 1, func(c grid.Cell) int { return int(p.Entries[c]) }) +
		CellsKey("m", 2, func(c grid.Cell) int { return int(p.Marks[c]) }) +
		CellsKey("f", 1, func(c grid.Cell) int {
			if p.Marks[c] == 0 || p.Jotted.Has(c) {
				return 0
			}
			return 1
		})
}

// CellsKey writes "&name=" and a value for each cell, in width characters of
// base 32. The first of them must stay below g, which starts the runs of zeros.
// It returns nothing where every value is zero.
func CellsKey(name string, width int, value func(grid.Cell) int) string {
	if text := encodeCells(width, value); text != emptyCells {
		return "&" + name + "=" + text
	}
	return ""
}

// emptyCells encodes 81 zeros.
const emptyCells = "zzzzg"

func encodeCells(width int, value func(grid.Cell) int) string {
	var text strings.Builder
	run := 0
	endRun := func() {
		for ; run > 0; run -= len(runLetters) {
			text.WriteByte(runLetters[min(run, len(runLetters))-1])
		}
		run = 0
	}
	for c := range grid.AllCells().All() {
		if value(c) == 0 {
			run++
			continue
		}
		endRun()
		digits := strconv.FormatInt(int64(value(c)), 32)
		text.WriteString(strings.Repeat("0", width-len(digits)))
		text.WriteString(digits)
	}
	endRun()
	return text.String()
}
