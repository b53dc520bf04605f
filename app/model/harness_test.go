package model

import (
	"slices"
	"testing"
	"time"

	"shudu/app/editor"
	"shudu/app/feature"
	"shudu/app/feature/featuretest"
	"shudu/app/game"
	"shudu/app/jobs"
	"shudu/app/store"
	"shudu/solver/grid"
	"shudu/solver/prose"
)

// Puzzles with known solutions.
const (
	worked         = "94..1......1..74.8..65...7..8....7..7.54.6.......73.15...2..59..58..9..62...5...7"
	workedSolution = "947318652521967438836542179389125764715496823462873915673284591158739246294651387"
	sparse         = "7.......4.5.3.................91.5...........4.8....9.6...48....1....36.....7...."
	mistyped       = "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5" // 4 solutions
	newspaper      = "...97...5..3..5..1.....4.6...4..1..3.82...47.9..2..6...4.7.....8..4..3..3...59..."
)

// A profile is one browser's storage and clock, which its tabs share.
type profile struct {
	*featuretest.Environment
	isTouch bool
}

func newProfile() *profile { return &profile{Environment: featuretest.NewEnvironment()} }

// A reporter is the part of testing.T and rapid.T that the harness needs.
type reporter interface {
	Helper()
	Fatalf(format string, args ...any)
}

// A tab is a model in a simulated browser, which executes its effects.
type tab struct {
	*Model
	t       reporter
	profile *profile

	history      []HistoryEntry
	historyIndex int
	server       jobs.Server
	requests     []SendRequest // not yet answered
	timers       []pendingTimer
	otherEffects []feature.Command
}

type pendingTimer struct {
	dueTime time.Time
	event   feature.Event
}

// openTab opens a fragment, or the bare address for "", in a new profile.
func openTab(t *testing.T, fragment string) *tab { return newProfile().openTab(t, fragment) }

// openTab opens a tab with some input that was made while it loaded, and finishes its jobs.
func (p *profile) openTab(t reporter, fragment string, earlyEvents ...feature.Event) *tab {
	b := &tab{t: t, profile: p, history: []HistoryEntry{{Fragment: fragment}}}
	return b.loadPage(earlyEvents...).finishJobs()
}

func (b *tab) getNavigation() Navigated {
	entry := b.history[b.historyIndex]
	return Navigated{URL: featuretest.BaseURL + "#" + entry.Fragment, State: entry.State}
}

// getPreview returns what web/preview.js shows for the current history entry.
func (b *tab) getPreview() editor.Preview {
	entry := b.history[b.historyIndex]
	reader := store.New(b.profile, b.profile.Random)
	saved, isSaved := reader.Load(parseEntryState(entry.State).gameID)
	if games := reader.List().Games; entry == (HistoryEntry{}) && len(games) > 0 {
		saved, isSaved = *games[0], true
	}
	if isSaved && saved.Rules == nil {
		return editor.Preview{Givens: saved.Givens, IsSetup: saved.InputMode == game.ClueInput, Cursor: saved.CursorCell()}
	}
	link, _ := game.ParseLink(entry.Fragment)
	if link.Rules != nil {
		return editor.Preview{IsSetup: true}
	}
	return editor.Preview{Givens: link.Givens, IsSetup: link.Givens.Filled().Len() < grid.FewestClues}
}

func (b *tab) loadPage(earlyEvents ...feature.Event) *tab {
	b.Model, b.requests, b.timers = New(b.profile, prose.English), nil, nil
	device := feature.Device{BaseURL: featuretest.BaseURL, IsTouch: b.profile.isTouch}
	return b.dispatchEvent(Started{Navigated: b.getNavigation(), Device: device, Preview: b.getPreview(), EarlyEvents: earlyEvents})
}

func (b *tab) reloadPage() *tab {
	return b.dispatchEvent(editor.SetPageHidden{IsHidden: true}).loadPage().finishJobs()
}

// followLink navigates to a fragment in the same tab, and leaves its jobs pending.
func (b *tab) followLink(fragment string) *tab {
	b.history = append(b.history[:b.historyIndex+1], HistoryEntry{Fragment: fragment})
	return b.moveInHistory(+1)
}

// moveInHistory is Back or Forward.
func (b *tab) moveInHistory(offset int) *tab {
	if index := b.historyIndex + offset; 0 <= index && index < len(b.history) {
		b.historyIndex = index
		b.dispatchEvent(b.getNavigation())
	}
	return b
}

// dispatchEvent handles one event, and leaves its jobs pending.
func (b *tab) dispatchEvent(event feature.Event) *tab {
	b.profile.Time = b.profile.Time.Add(time.Millisecond)
	for _, effect := range b.Update(event) {
		switch e := effect.(type) {
		case ReplaceHistoryEntry:
			b.history[b.historyIndex] = e.HistoryEntry
		case PushHistoryEntry:
			b.history = append(b.history[:b.historyIndex+1], HistoryEntry{})
			b.historyIndex++
		case SendRequest:
			b.requests = append(b.requests, e)
		case feature.StartTimer:
			b.timers = append(b.timers, pendingTimer{b.profile.Time.Add(e.Delay), e.Event})
		default:
			b.otherEffects = append(b.otherEffects, effect)
		}
	}
	return b
}

// runJob returns the events for the replies to request.
func (b *tab) runJob(request SendRequest) (events []feature.Event) {
	b.server.Serve(request.Request, func(reply jobs.Message) {
		if reply.Kind != jobs.Acknowledgement {
			events = append(events, ReplyReceived{Worker: request.Worker, RequestID: request.RequestID, Reply: reply})
		}
	})
	return events
}

func (b *tab) isAwaited(request SendRequest) bool {
	job := b.jobs.byWorker[request.Worker]
	return job.onMessage != nil && job.requestID == request.RequestID
}

// finishJobs answers the requests that are still awaited, and any that they lead to.
func (b *tab) finishJobs() *tab {
	for len(b.requests) > 0 {
		request := b.requests[0]
		b.requests = b.requests[1:]
		if b.isAwaited(request) {
			for _, reply := range b.runJob(request) {
				b.dispatchEvent(reply)
			}
		}
	}
	return b
}

// send handles each event, and finishes its jobs before the next.
func (b *tab) send(events ...feature.Event) *tab {
	for _, event := range events {
		b.dispatchEvent(event).finishJobs()
	}
	return b
}

func newPaste(text string) feature.ReceiveText { return feature.ReceiveText{Data: []byte(text)} }

func (b *tab) paste(text string) *tab { return b.send(newPaste(text)) }

func (b *tab) tapCell(cell grid.Cell) *tab { return b.send(editor.TapCell{Cell: cell}) }

func (b *tab) openDialog(kind feature.DialogKind) *tab { return b.send(feature.OpenDialog{Kind: kind}) }

// advanceClock lets time pass, and fires the timers that become due.
func (b *tab) advanceClock(duration time.Duration) *tab {
	endTime := b.profile.Time.Add(duration)
	for {
		slices.SortStableFunc(b.timers, func(x, y pendingTimer) int { return x.dueTime.Compare(y.dueTime) })
		if len(b.timers) == 0 || b.timers[0].dueTime.After(endTime) {
			b.profile.Time = endTime
			return b
		}
		next := b.timers[0]
		b.timers = b.timers[1:]
		if next.dueTime.After(b.profile.Time) {
			b.profile.Time = next.dueTime
		}
		b.dispatchEvent(next.event)
	}
}

// parseKey lets a test write a named key as one character.
func parseKey(character rune) feature.Key {
	names := map[rune]string{
		'<': "Backspace", 'x': "Delete", '←': "ArrowLeft", '→': "ArrowRight", '↑': "ArrowUp", '↓': "ArrowDown", '⎋': "Escape", '⏎': "Enter",
	}
	if name, isNamed := names[character]; isNamed {
		return feature.Key{Key: name}
	}
	return feature.Key{Key: string(character)}
}

// typeKeys presses keys, and then finishes the jobs.
func (b *tab) typeKeys(keys string) *tab {
	b.t.Helper()
	for _, character := range keys {
		event := b.MapKey(parseKey(character))
		if event == nil {
			b.t.Fatalf("the key %q has no event", character)
		}
		b.dispatchEvent(event)
	}
	return b.finishJobs()
}

// typeAt taps a cell and presses keys.
func (b *tab) typeAt(cell grid.Cell, keys string) *tab {
	b.t.Helper()
	return b.tapCell(cell).typeKeys(keys)
}

// findButton looks in the open dialog, or else in the page.
func (b *tab) findButton(name string) (feature.Button, bool) {
	view := b.View()
	if view.Dialog != nil {
		return featuretest.FindButton(view.Dialog, name)
	}
	view.Editor.Guide, view.Editor.Pad = feature.Card{}, feature.PadView{} // they are shown only through Card and Pad
	return featuretest.FindButton(view, name)
}

func (b *tab) press(names ...string) *tab {
	b.t.Helper()
	for _, name := range names {
		button, found := b.findButton(name)
		if !found {
			b.t.Fatalf("no enabled button %q; the card is %+v", name, b.View().Card)
		}
		b.send(button.Event)
	}
	return b
}

func (b *tab) getGame() *game.SavedGame { return new(b.newContext().Game) }

func (b *tab) getFragment() string { return b.history[b.historyIndex].Fragment }

// getBoard returns the digits that the board shows.
func (b *tab) getBoard() string {
	var digits grid.Grid
	board := b.View().Editor.Board
	for cell, view := range board.Cells {
		digits[cell] = view.Digit
	}
	return board.Rules.FormatGrid(digits)
}

func (b *tab) expectBoard(expected string) *tab {
	b.t.Helper()
	if actual := b.getBoard(); actual != expected {
		b.t.Fatalf("the board is\n%s, expected\n%s", actual, expected)
	}
	return b
}

func (b *tab) expectGivens(expected string) *tab {
	b.t.Helper()
	return b.expectText(b.getGame().Givens.String(), expected)
}

func (b *tab) expectMode(expected feature.Mode) *tab {
	b.t.Helper()
	if actual := b.View().Mode; actual != expected {
		b.t.Fatalf("the mode is %d, expected %d", actual, expected)
	}
	return b
}

func (b *tab) expectNotes(cell grid.Cell, expected string) *tab {
	b.t.Helper()
	if actual := b.View().Editor.Board.Cells[cell].Candidates.String(); actual != expected {
		b.t.Fatalf("%v shows the notes %q, expected %q", cell, actual, expected)
	}
	return b
}

// expectText requires actual to contain expected, or to be empty if expected is.
func (b *tab) expectText(actual, expected string) *tab {
	b.t.Helper()
	featuretest.ExpectContains(b.t, actual, expected)
	return b
}

func (b *tab) expectCard(expected string) *tab {
	b.t.Helper()
	card := b.View().Card
	return b.expectText(card.Title+": "+card.Text, expected)
}

func (b *tab) expectNotice(expected string) *tab {
	b.t.Helper()
	return b.expectText(b.View().Notice.Text, expected)
}

func (b *tab) expectStatus(expected string) *tab {
	b.t.Helper()
	return b.expectText(b.View().Analysis.Status.Text, expected)
}

// listSavedBoards returns the digits of each stored game, latest first.
func (p *profile) listSavedBoards() (boards []string) {
	for _, saved := range store.New(p, p.Random).List().Games {
		boards = append(boards, saved.Digits().String())
	}
	return boards
}

func (b *tab) expectSaved(expected ...string) *tab {
	b.t.Helper()
	if actual := b.profile.listSavedBoards(); !slices.Equal(actual, expected) {
		b.t.Fatalf("storage has %q, expected %q", actual, expected)
	}
	return b
}

func (b *tab) getLastEffect[E feature.Command]() E {
	b.t.Helper()
	effect, found := featuretest.FindLast[E](b.otherEffects)
	if !found {
		b.t.Fatalf("there was no effect of type %T", effect)
	}
	return effect
}

// copyPositionLink returns the link that Share copies for the whole position.
func (b *tab) copyPositionLink() string {
	b.t.Helper()
	link := b.openDialog(feature.ShareDialog).press("what-1", "copy-link").getLastEffect[feature.CopyText]().Text
	b.send(feature.CloseDialog{})
	return link
}

// getSolveLogID returns the ID that SelectLine needs for the solve.
func (b *tab) getSolveLogID() int { return b.View().Analysis.Steps.Solve.ID }
