package browser

import (
	"runtime"
	"sync"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// timeSlice is how long an update runs before the browser gets to paint and to receive input.
const timeSlice = 10 * time.Millisecond

// chunkSize is the most bytes that are copied between JavaScript and Go in one task.
const chunkSize = 1 << 20

// A Scheduler keeps the main thread's tasks short. Go returns to the browser only when every
// goroutine is blocked, so an update, its render and a garbage collection would be one task.
//
// Nothing waits for another task while an update is queued or the page is hidden. So every
// edit is saved before the handler of visibilitychange returns, and a reload loses none.
type Scheduler struct {
	queuedCount           int       // of the updates that have not started
	deadline              time.Time // zero unless an update is running
	resume                func()    // ends the latest yield; nil before the first
	isCollectionScheduled bool
}

// EnqueueUpdate returns the function that the caller must queue to run update.
// Yield takes effect during update, and is called once more before the render.
func (s *Scheduler) EnqueueUpdate(update func()) (run func()) {
	s.queuedCount++
	if s.resume != nil {
		s.resume()
	}
	return func() {
		s.queuedCount--
		s.deadline = time.Now().Add(timeSlice)
		update()
		s.Yield()
		s.deadline = time.Time{}
	}
}

// Yield calls EndTask if the running update has used its time slice.
func (s *Scheduler) Yield() {
	if !s.deadline.IsZero() && time.Now().After(s.deadline) {
		s.EndTask()
		s.deadline = time.Now().Add(timeSlice)
	}
}

// EndTask blocks until the browser's next task, unless an update is queued or the page is hidden.
func (s *Scheduler) EndTask() {
	if s.queuedCount > 0 || Document().Get("hidden").Bool() {
		return
	}
	resumed := make(chan struct{})
	s.resume = sync.OnceFunc(func() { close(resumed) })
	runInNewTask(s.resume)
	<-resumed
}

// ScheduleCollection collects garbage in a task of its own, if the heap is halfway to an automatic collection.
// web/load.js sets GOGC so that the other half holds the allocations of one input.
func (s *Scheduler) ScheduleCollection() {
	if s.isCollectionScheduled {
		return
	}
	s.isCollectionScheduled = true
	runInNewTask(func() {
		s.isCollectionScheduled = false
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		if stats.HeapAlloc > stats.NextGC/2 {
			runtime.GC()
		}
	})
}

// forEachChunk calls copyChunk for each range of byteCount bytes, in a task each, because
// the first write to fresh memory is slow. It blocks, so it needs a goroutine of its own.
func forEachChunk(byteCount int, copyChunk func(start, end int)) {
	for start := 0; start < byteCount; start += chunkSize {
		if start > 0 {
			new(Scheduler).EndTask()
		}
		copyChunk(start, min(start+chunkSize, byteCount))
	}
}

// runInNewTask uses a message, because the browser delays the timers of a hidden tab.
func runInNewTask(action func()) {
	channel := app.Window().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", newSingleUseFunc(func() {
		channel.Get("port1").Call("close")
		action()
	}))
	channel.Get("port2").Call("postMessage", nil)
}

// RunBeforePaint calls action in the next frame, where reading the layout adds no work to the render's task.
func RunBeforePaint(action func()) {
	app.Window().Call("requestAnimationFrame", newSingleUseFunc(action))
}

func newSingleUseFunc(action func()) (callback app.Func) {
	callback = app.FuncOf(func(app.Value, []app.Value) any {
		callback.Release()
		action()
		return nil
	})
	return callback
}
