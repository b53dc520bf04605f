// Package feature defines the contracts between the page's features and its root.
//
// A feature has its own state, with Update and View. It reads the rest of the
// page from a Context, and requests everything else by returning commands. It
// never imports another feature. An event can arrive in any state, because a tap
// can land on a button that is about to be removed.
package feature

import (
	"time"

	"shudu/app/game"
	"shudu/app/jobs"
	"shudu/app/store"
	"shudu/solver/drawing"
	"shudu/solver/grid"
)

// An Event is an input to the page: a key, a tap, a reply or a timer.
type Event interface{ isEvent() }

// BaseEvent is embedded in a type to make it an Event.
type BaseEvent struct{}

func (BaseEvent) isEvent() {}

// A Callback is an event that continues a feature's own asynchronous operation.
// The root calls it like an Update method, and executes the commands that it emits.
// Emitted as a command, it runs after the commands before it have taken effect.
type Callback func(*Context)

func (Callback) isEvent()   {}
func (Callback) isCommand() {}

// A Mode determines what a digit key writes. Only the user's own action changes it.
type Mode uint8

// The modes.
const (
	Setup  Mode = iota // a clue
	Play               // an entry, a note or a colour
	Review             // nothing
)

// A Device describes the browser.
type Device struct {
	BaseURL   string // the app's address, without query or fragment
	IsTouch   bool
	IsIOS     bool
	CoreCount int  // 0 if unknown
	CanShare  bool // it has a share sheet
}

// An Environment is the part of the browser that an update reads synchronously.
type Environment interface {
	store.Storage
	Now() time.Time
	// ToLocal converts a time to the zone that the device had at that time.
	ToLocal(time.Time) time.Time
	Random() uint64
}

// A PuzzleStatus is what the solver has established about the open puzzle.
type PuzzleStatus struct {
	IsUnique        bool
	Solution        grid.Grid // set if IsUnique
	jobs.Difficulty           // zero until it is rated
}

// A TypingState describes the typing of clues in Setup.
type TypingState struct {
	IsUnfinished bool        // the clues look incomplete rather than wrong
	IsConfirmed  bool        // the user has stated that all clues are typed
	OverflowKey  *grid.Digit // a key typed after the last cell; 0 for a blank
}

// A Context is a snapshot of the page for one call of Update or View. Changing
// it affects nothing else. It collects the commands that the call emits.
type Context struct {
	Env      Environment
	Store    *store.Store
	Device   Device
	Settings store.Settings

	Game      game.SavedGame
	Selection grid.Cells    // includes the cursor's cell
	PlayTime  time.Duration // including the time that is not yet saved in Game
	IsPlaying bool          // the user is solving the puzzle, so the timer applies
	Typing    TypingState
	Mode      Mode

	Status        PuzzleStatus
	ViewState     game.ViewState
	IsSolverShown bool // the board shows the solver's position instead of the player's
	// GetScene returns what the board shows.
	GetScene func() *Scene

	commands []Command
}

// A Scene is everything that the board shows.
type Scene struct {
	drawing.Scene
	IsOwn           bool // the position is the player's, so their notes and colours apply
	HidesCursor     bool
	NeedsCandidates bool // the scene cannot be followed without the overlay
	Wrong, Shaded   grid.Cells

	HasOwnCandidates bool   // Candidates is final, so the overlay adds none
	Draft            string // the setter's unfinished rules as SVG elements, with a cell as the unit
}

// ShowPosition replaces the player's position with one from the solver.
func (s *Scene) ShowPosition(position grid.Position) {
	s.Position, s.Digit = position, 0
	s.IsOwn, s.HidesCursor = false, true
}

// Emit requests commands, which the root executes in order after the update.
func (c *Context) Emit(commands ...Command) { c.commands = append(c.commands, commands...) }

// Commands returns the commands emitted so far.
func (c *Context) Commands() []Command { return c.commands }

// Now returns the time at the precision of a stored time.
func (c *Context) Now() time.Time { return time.UnixMilli(c.Env.Now().UnixMilli()) }

// IsOn reports whether a switch is on.
func (c *Context) IsOn(s store.Switch) bool { return c.Settings.Switches[s] }

// Link returns the open game and the solver output that is shown.
func (c *Context) Link() game.Link {
	return game.Link{State: c.Game.State, Level: c.Game.Level, ViewState: c.ViewState, HasMissingRules: c.Game.HasMissingRules()}
}

// NewSeed returns a random seed that is short enough to type.
func (c *Context) NewSeed() uint64 { return c.Env.Random() % 1e8 }

// ChangeSettings emits a command that applies change to the settings and stores them.
func (c *Context) ChangeSettings(change func(*store.Settings)) {
	change(&c.Settings)
	c.Emit(SetSettings{Settings: c.Settings})
}

// Notify shows a notice for a few seconds.
func (c *Context) Notify(text Text) { c.Emit(ShowNotice{Text: text}) }

// Warn shows a notice until it is dismissed or the game changes.
func (c *Context) Warn(text Text) { c.Emit(ShowNotice{Text: text, IsWarning: true}) }

// Schedule calls callback after delay.
func (c *Context) Schedule(delay time.Duration, callback Callback) {
	c.Emit(StartTimer{Delay: delay, Event: callback})
}

// StartJob runs request on worker, in place of that worker's current job. It
// calls onReply for each reply, or onFailure if the worker keeps crashing.
func (c *Context) StartJob[Reply any](
	worker jobs.WorkerID, request jobs.Request[Reply], onReply func(ctx *Context, reply Reply, isFinal bool), onFailure Callback,
) {
	c.Emit(StartJob{Worker: worker, Request: jobs.Encode(request), OnMessage: func(ctx *Context, message jobs.Message) {
		if message.Kind == jobs.Failure {
			onFailure(ctx)
			return
		}
		onReply(ctx, jobs.Decode[Reply](message), message.Kind == jobs.FinalReply)
	}})
}

// CancelJob cancels the current job of worker, if any.
func (c *Context) CancelJob(worker jobs.WorkerID) { c.Emit(CancelJob{Worker: worker}) }

// DescribeWorkerFailure returns the message for a job whose worker keeps crashing.
func DescribeWorkerFailure() Text {
	return Text{"The solver stopped unexpectedly. Your board is safe: try again.", "求解器意外停止。盘面没有丢失，请再试一次。"}
}
