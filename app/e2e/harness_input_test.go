package e2e

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// Type presses each key in turn. Package chromedp/kb names the special ones.
func (p *Page) Type(keys string, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	Run(p, chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// clipboardMutex guards the clipboard, which all profiles share.
var clipboardMutex sync.Mutex

// Paste puts text on the clipboard and pastes it where the focus is.
func (p *Page) Paste(text string) {
	p.t.Helper()
	clipboardMutex.Lock()
	defer clipboardMutex.Unlock()
	p.Exec(fmt.Sprintf(`addEventListener("copy", event => {
		event.clipboardData.setData("text/plain", %q);
		event.preventDefault();
		event.stopImmediatePropagation();
	}, {once: true, capture: true})`, text))
	for _, shortcut := range [][2]string{{"c", "copy"}, {"v", "paste"}} {
		key := input.DispatchKeyEventParams{Type: "keyDown", Key: shortcut[0], Modifiers: int64(chromedp.ModifierCtrl), Commands: shortcut[1:]}
		Call(p, input.DispatchKeyEvent, key)
		key.Type, key.Commands = "keyUp", nil
		Call(p, input.DispatchKeyEvent, key)
	}
}

// Click clicks, or on a touch screen taps, the first element that a selector finds.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.clickElement(selector, func(ctx context.Context) (*runtime.RemoteObject, error) {
		found, err := chromedp.Call(ctx, runtime.Evaluate, runtime.EvaluateParams{Expression: fmt.Sprintf("document.querySelector(%q)", selector)})
		return found.Result, err
	})
}

// Press clicks the button that has this accessible name.
func (p *Page) Press(name string) {
	p.t.Helper()
	p.ClickRole("button", name)
}

// ClickRole clicks the first element that has this role and accessible name.
func (p *Page) ClickRole(role, name string) {
	p.t.Helper()
	p.clickElement(fmt.Sprintf("%s %q", role, name), func(ctx context.Context) (*runtime.RemoteObject, error) {
		document, err := chromedp.Call(ctx, runtime.Evaluate, runtime.EvaluateParams{Expression: "document"})
		if err != nil {
			return nil, err
		}
		query := accessibility.QueryAXTreeParams{ObjectID: document.Result.ObjectID, Role: role, AccessibleName: name}
		found, err := chromedp.Call(ctx, accessibility.QueryAXTree, query)
		for _, node := range found.Nodes {
			if !node.Ignored {
				element, err := chromedp.Call(ctx, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: node.BackendDOMNodeID})
				return element.Object, err
			}
		}
		return nil, err
	})
}

// prepareClickJS returns the centre of a clickable element. The layout may change
// before the click, and go-app may reuse the element for another button. Such a click is cancelled, and
// window.clickResult resolves to "hit" or "missed".
const prepareClickJS = `function () {
	this.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
	const box = this.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
	if (this.disabled) throw new Error("it is disabled");
	const topmost = document.elementFromPoint(x, y);
	if (!this.contains(topmost)) throw new Error("it is hidden, or covered by " + topmost?.cloneNode().outerHTML);
	window.clickResult = new Promise(resolve => {
		const listeners = new AbortController();
		const name = this.dataset.do;
		let isHit = true;
		for (const type of ["mousedown", "mouseup", "click"]) addEventListener(type, event => {
			isHit &&= this.contains(event.target) && this.dataset.do === name;
			if (!isHit) { event.preventDefault(); event.stopImmediatePropagation(); }
			if (type === "mouseup") setTimeout(() => { listeners.abort(); resolve(isHit ? "hit" : "missed"); });
		}, {capture: true, once: true, signal: listeners.signal});
	});
	return [x, y];
}`

// clickElement waits until an element exists and is uncovered, and clicks its centre.
func (p *Page) clickElement(description string, findElement func(context.Context) (*runtime.RemoteObject, error)) {
	p.t.Helper()
	p.waitUntil(func() error {
		position, err := runAction(p, func(ctx context.Context, tab *chromedp.Target) (point, error) {
			element, err := findElement(ctx)
			if err != nil || element == nil || element.ObjectID == "" {
				return point{}, cmp.Or(err, errors.New("no element matches"))
			}
			return chromedp.CallFunctionOn[point](prepareClickJS, func(call *runtime.CallFunctionOnParams) { call.ObjectID = element.ObjectID })(ctx, tab)
		})
		if err != nil {
			return fmt.Errorf("clicking %s: %w", description, err)
		}
		p.pressAt(position)
		// A click that reloads the page has no result, so only a timeout is an error.
		result, err := runAction(p, chromedp.Evaluate[string]("window.clickResult", chromedp.EvalAwaitPromise))
		if errors.Is(err, context.DeadlineExceeded) {
			p.t.Fatalf("clicking %s: the page received no mouseup", description)
		}
		if result == "missed" {
			return fmt.Errorf("clicking %s: it moved", description)
		}
		return nil
	})
}

// Resize sets the size of the window, in CSS pixels.
func (p *Page) Resize(width, height int64) {
	p.t.Helper()
	Call(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: width, Height: height, DeviceScaleFactor: 1, Mobile: p.device.Touch,
	})
	Call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: p.device.Touch})
}

// Screenshot saves the viewport as NAME.png in the directory SHUDU_SHOTS, if that is set.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	if outputDirectory := os.Getenv("SHUDU_SHOTS"); outputDirectory != "" {
		p.requireNoError(os.MkdirAll(outputDirectory, 0o755))
		p.requireNoError(os.WriteFile(filepath.Join(outputDirectory, name+".png"), Run(p, chromedp.CaptureScreenshot()), 0o644))
	}
}

// Violations returns axe-core's violations of the given rules, or by default of all rules.
func (p *Page) Violations(rules ...string) []string {
	p.t.Helper()
	if !Eval[bool](p, `"axe" in window`) {
		script, err := os.ReadFile(repositoryRoot + "/.cache/node_modules/axe-core/axe.min.js")
		if err != nil {
			p.t.Fatalf("%v: `make test-browser` fetches it", err)
		}
		p.Exec(string(script))
	}
	// With preload, axe would fetch the style sheets into inline styles, which the security policy forbids.
	return Eval[[]string](p, fmt.Sprintf(`axe.run({preload: false, resultTypes: ["violations"], runOnly: %q.match(/\S+/g) ?? undefined})
		.then(({violations}) => violations.flatMap(({id, nodes}) => nodes.map(node => id + ": " + node.target + ": " + node.failureSummary)))`,
		strings.Join(rules, " ")))
}

// Axe fails the test for each of Violations. state names the page's state in the message.
func (p *Page) Axe(state string, rules ...string) {
	p.t.Helper()
	for _, violation := range p.Violations(rules...) {
		p.t.Errorf("%s: %s", state, violation)
	}
}
