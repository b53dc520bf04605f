package technique

import (
	"fmt"
	"slices"
)

// A Level says which techniques may be used. Each includes those before it.
type Level uint8

// The levels.
const (
	Classic  Level = iota // singles, pointing, claiming and subsets
	Advanced              // also fish, single-digit patterns, wings and uniqueness
	Expert                // also chains, loops and almost locked sets
)

var levelNames = [...]string{"classic", "advanced", "expert"}

func (l Level) String() string { return levelNames[l] }

// MarshalText returns the level's name.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads a level's name.
func (l *Level) UnmarshalText(text []byte) error {
	i := slices.Index(levelNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("no level is called %q: choose classic, advanced or expert", text)
	}
	*l = Level(i)
	return nil
}
