package game

import (
	"strconv"
	"strings"
	"time"

	"shudu/solver/format"
	"shudu/solver/grid"
	"shudu/solver/technique"
)

// A Link is the content of a URL fragment. docs/formats.md describes its keys.
type Link struct {
	State
	ViewState
	Level    technique.Level
	HasLevel bool // the link names its level explicitly

	HasMissingRules bool // see SavedGame.HasMissingRules

	PlayTime  time.Duration
	HintCount int
}

// A ViewState identifies the solver output that is shown.
type ViewState struct {
	Step          string // the name of the selected line of the solve
	AuxiliaryLog  string // the kind of other steps shown: a hint, the possible steps, a what-if trial
	AuxiliaryStep string // the name of the selected line among those
}

// Encode returns the fragment, without "#".
func (l Link) Encode() string {
	fragment := l.encodeKeys()
	addKey := func(name, value string) {
		if value != "" && value != "0" {
			fragment += "&" + name + "=" + value
		}
	}
	if l.HasMissingRules {
		addKey(format.MissingRulesKey, "1")
	}
	if l.Level != technique.Classic {
		addKey("l", l.Level.String())
	}
	addKey("s", l.Step)
	addKey("a", l.AuxiliaryLog)
	addKey("as", l.AuxiliaryStep)
	addKey("time", strconv.Itoa(int(l.PlayTime.Seconds())))
	addKey("hints", strconv.Itoa(l.HintCount))
	return fragment
}

// ParseLink parses the link in url. The error is a *format.Error, with the cause
// NoPuzzle if url has no link. An invalid key that does not affect State is ignored.
func ParseLink(url string) (Link, error) { return decodeLink(format.ParseKeys(url)) }

func decodeLink(keys format.Keys) (Link, error) {
	state, err := decodeState(keys)
	if err != nil {
		return Link{}, err
	}
	link := Link{
		State: state, Step: keys["s"], AuxiliaryLog: keys["a"], AuxiliaryStep: keys["as"],
		HasMissingRules: keys.HasMissingRules(),
		PlayTime:        time.Duration(parseCount(keys["time"])) * time.Second, HintCount: parseCount(keys["hints"]),
	}
	link.HasLevel = link.Level.UnmarshalText([]byte(keys["l"])) == nil
	return link, nil
}

// parseCount parses a non-negative integer, and returns 0 if text is not one.
func parseCount(text string) int {
	count, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0
	}
	return int(count)
}

// A layerKey is the link key of a layer that package format does not write.
type layerKey struct {
	name  string
	layer int
	width int // characters per cell
}

func listLayerKeys() []layerKey {
	keys := []layerKey{{"u", hiddenLayer, 2}, {"k", cellColourLayer, 1}}
	for i := range ColourCount {
		keys = append(keys, layerKey{"k" + strconv.Itoa(i+1), firstColourLayer + i, 2})
	}
	return append(keys, layerKey{"x", combinationsLayer, 3})
}

func (s *State) encodeKeys() string {
	var fragment strings.Builder
	fragment.WriteString(format.LinkKeys(s.Puzzle()))
	matrix := s.toMatrix()
	for _, key := range listLayerKeys() {
		fragment.WriteString(format.CellsKey(key.name, key.width, func(cell grid.Cell) int { return int(matrix[key.layer][cell]) }))
	}
	return fragment.String()
}

func decodeState(keys format.Keys) (State, error) {
	puzzle, err := keys.Puzzle()
	if err != nil {
		return State{}, err
	}
	state := FromPuzzle(puzzle)
	matrix := state.toMatrix()
	for _, key := range listLayerKeys() {
		values, err := keys.Cells(key.name, key.width, int(getLayerMaximum(key.layer)))
		if err != nil {
			return State{}, err
		}
		for cell, value := range values {
			matrix[key.layer][cell] = uint16(value)
		}
	}
	state.Layers = matrix.toLayers()
	return state.normalize(), nil
}
