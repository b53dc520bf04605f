package game

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"shudu/solver/format"
	"shudu/solver/grid"
	"shudu/solver/prose"
	"shudu/solver/technique"
)

// An Origin is where a game came from. Its value is stored.
type Origin string

// The origins. A game saved in version 1 has none.
const (
	Typed     Origin = "typed"
	Imported  Origin = "imported"
	Pictured  Origin = "picture"
	Linked    Origin = "link"
	Generated Origin = "generated"
	Daily     Origin = "daily"
	Example   Origin = "example"
	Practice  Origin = "practice"

	// PartlyPictured is a picture with marks that were not read. It becomes
	// Pictured when the user confirms that the rules are complete.
	PartlyPictured Origin = "partial-picture"
)

// A SavedGame is a state with everything that is stored beside it.
type SavedGame struct {
	State
	Metadata
}

// Metadata is the part of a SavedGame that is not on the board.
type Metadata struct {
	ID string
	InputState
	History History
	MoveLog string
	Level   technique.Level

	Name       string
	Origin     Origin
	IsBorrowed bool // it began as a position from someone else's link
	IsPaused   bool
	CreatedAt  time.Time
	UpdatedAt  time.Time // when it was last opened or edited
	PlayTime   time.Duration
	HintCount  int
}

// IsEdited reports whether the game has an edit to undo.
func (g *SavedGame) IsEdited() bool { return g.History.Past != "" }

// IsEmpty reports whether the game has nothing to store, not even an edit to redo.
func (g *SavedGame) IsEmpty() bool { return g.IsBlank() && g.History == History{} }

// HasMissingRules reports whether the game's picture has marks that the user has not yet confirmed as added.
func (g *SavedGame) HasMissingRules() bool { return g.Origin == PartlyPictured }

// DescribeOrigin returns a label for where the game came from.
func (g *SavedGame) DescribeOrigin() prose.Text {
	if g.IsBorrowed {
		return prose.Text{"A position from a link", "链接中的盘面"}
	}
	switch g.Origin {
	case Typed:
		return prose.Text{"Typed in", "手动输入"}
	case Imported:
		return prose.Text{"Imported", "导入的题目"}
	case Pictured:
		return prose.Text{"From a picture", "来自图片"}
	case PartlyPictured:
		return prose.Text{"From a picture, with rules missing", "来自图片，规则不全"}
	case Linked:
		return prose.Text{"From a link", "来自链接"}
	case Generated:
		return prose.Text{"Generated", "生成的题目"}
	case Daily:
		return prose.Text{"Puzzle of the day", "每日一题"}
	case Example:
		return prose.Text{"Example", "例题"}
	case Practice:
		return prose.Text{"Practice", "练习"}
	default:
		return prose.Text{"Saved puzzle", "已保存的题目"}
	}
}

// The versions of the saved form, which docs/formats.md describes. A game is
// written in the oldest version that holds it, so that a page of an earlier
// release can still play classic games, and leaves variants unchanged.
const (
	classicVersion = 2
	variantVersion = 3
)

// The errors of Decode.
var (
	ErrNewerVersion = errors.New("saved game has a newer format version")
	ErrCorrupt      = errors.New("saved game is corrupt")
)

// Encode returns the saved form: a query string with the keys of a link among its own.
func (g *SavedGame) Encode() string {
	version := classicVersion
	if g.Rules != nil || strings.Contains(g.History.Past, rulesSeparator) || strings.Contains(g.History.Future, rulesSeparator) {
		version = variantVersion
	}
	link := Link{State: g.State, Level: g.Level, PlayTime: g.PlayTime, HintCount: g.HintCount}
	text := fmt.Sprintf("v=%d&t=%d&began=%d&pen=%d&at=%d&run=%d&from=%s&borrowed=%t&name=%s&%s&undo=%s&redo=%s",
		version, g.UpdatedAt.UnixMilli(), g.CreatedAt.UnixMilli(), g.InputMode, g.Cursor, g.RunLength,
		url.QueryEscape(string(g.Origin)), g.IsBorrowed, url.QueryEscape(g.Name), link.Encode(),
		url.QueryEscape(g.History.Past), url.QueryEscape(g.History.Future))
	if g.MoveLog != "" {
		text += "&moves=" + url.QueryEscape(g.MoveLog)
	}
	if g.IsPaused {
		text += "&paused=true"
	}
	return text
}

// Decode parses the saved form of any version so far. Each version only adds keys.
func Decode(id, text string) (SavedGame, error) {
	values, _ := url.ParseQuery(text) // a corrupt pair is skipped, and fails below if it is required
	keys := format.Keys{}
	for name := range values {
		keys[name] = values.Get(name)
	}
	version := parseCount(keys["v"])
	if version > variantVersion {
		return SavedGame{}, ErrNewerVersion
	}
	link, linkErr := decodeLink(keys)
	updatedAt, timeErr := strconv.ParseInt(keys["t"], 10, 64)
	if version == 0 || linkErr != nil || timeErr != nil {
		return SavedGame{}, ErrCorrupt
	}
	createdAt, err := strconv.ParseInt(keys["began"], 10, 64)
	if err != nil {
		createdAt = updatedAt
	}
	input := InputState{InputMode(parseCount(keys["pen"])), grid.Cell(parseCount(keys["at"])), uint8(parseCount(keys["run"]))}
	if !input.isValid() {
		input = InputState{InputMode: EntryInput}
	}
	return SavedGame{
		ID: id, State: link.State, InputState: input, History: History{keys["undo"], keys["redo"]}, MoveLog: keys["moves"],
		Level: link.Level, Name: keys["name"], Origin: Origin(keys["from"]),
		IsBorrowed: keys["borrowed"] == "true", IsPaused: keys["paused"] == "true",
		CreatedAt: time.UnixMilli(createdAt), UpdatedAt: time.UnixMilli(updatedAt), PlayTime: link.PlayTime, HintCount: link.HintCount,
	}, nil
}
