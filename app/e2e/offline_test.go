package e2e

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"

	"shudu/app/feature/featuretest"
	"shudu/app/site"
	"shudu/app/site/assemble"
)

// openCachedPage opens the site and waits until it would work offline.
func openCachedPage(s *Server) *Page {
	s.t.Helper()
	p := s.Tab(Device{ServiceWorker: true}).Go("").Ready()
	p.Wait(`navigator.serviceWorker.controller?.state === "activated"`)
	return p
}

// buildNextVersion returns a site that differs in its wasm, and in a script that sets window.next.
func buildNextVersion() site.Files {
	changed := maps.Clone(source)
	changed["web/boot.js"] = append([]byte("window.next = true;\n"), source["web/boot.js"]...)
	changed[site.Wasm] = slices.Concat(source[site.Wasm], []byte("\x00\x05\x04next")) // a custom section
	return assemble.Site(changed)
}

// checkForUpdateJS is JavaScript that gives the state in which a new worker ends up.
const checkForUpdateJS = `navigator.serviceWorker.ready.then(registration => new Promise(resolve => {
	const watch = worker => worker?.addEventListener("statechange", () => resolve(worker.state));
	watch(registration.installing);
	registration.addEventListener("updatefound", () => watch(registration.installing));
	document.dispatchEvent(new Event("visibilitychange"));
}))`

func TestOfflineAfterOneVisit(t *testing.T) {
	t.Parallel()
	for _, path := range []string{"/", "/games/shudu/"} {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			s := ServeAt(t, path)
			first := openCachedPage(s)
			first.WaitFor(`shudu.updateReady`, "undefined")
			s.Stop()
			Call(first, network.ClearBrowserCache, struct{}{})
			for _, address := range []string{"#p=", "?p=", "index.html?from=friend#p="} {
				p := first.Tab().Go(address + worked).Ready()
				p.WaitBoard(worked)
				p.Press("Solve")
				p.WaitBoard(workedSolution)
				p.Exec(`localStorage.clear()`) // so that the next link is new too
				if got := Eval[string](p, `location.pathname`); !strings.HasPrefix(got, path) {
					t.Errorf("the page moved to %s", got)
				}
			}
		})
	}
}

func TestUpdateIsOfferedAndKeepsTheBoard(t *testing.T) {
	t.Parallel()
	s := Serve(t)
	p := openCachedPage(s)
	p.Exec(`Promise.all(["another app", "shudu " + origin + "/copy/ 1"].map(name => caches.open(name)))`)
	p.Type("53")
	s.Publish(buildNextVersion())
	p.WaitFor(checkForUpdateJS, "installed")
	p.Wait(`shudu.updateReady`)

	// Until the user agrees, the old version stays, and the offer with it.
	p.Reload()
	p.WaitFor(`[window.next, shudu.updateReady]`, ",true")
	other := p.Tab().Go("#p=" + worked).Ready()
	other.Wait(`shudu.updateReady`)

	s.Stop()
	p.Reloads(func() { p.Press("Update") })
	p.Ready().WaitBoard(featuretest.PadBoard("53"))
	p.WaitFor(`[window.next, shudu.updateReady]`, "true,")
	p.WaitFor(`(await caches.keys()).map(name => name.replace(origin, "").replace(/\w{16}$/, "VERSION"))`,
		"another app,shudu /copy/ 1,shudu / VERSION")

	// The other tab is left in peace, and follows when asked.
	other.WaitFor(`window.next`, "undefined")
	other.Reloads(func() { other.Press("Update") })
	other.Ready().WaitBoard(worked)
	other.WaitFor(`window.next`, "true")
}

func TestFailedUpdateLeavesTheOldVersion(t *testing.T) {
	t.Parallel()
	answers := map[string]http.HandlerFunc{"the old wasm": host.ServeHTTP}
	maps.Copy(answers, failingHandlers)
	for name, answer := range answers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := Serve(t)
			p := openCachedPage(s)
			p.Paste(worked)
			p.WaitBoard(worked)
			s.Override(site.Wasm, answer)
			s.Publish(buildNextVersion())
			p.WaitFor(checkForUpdateJS, "redundant")

			s.Stop()
			p.Reload()
			p.WaitFor(`[window.next, shudu.updateReady]`, ",")
			p.WaitBoard(worked)
			p.Press("Solve")
			p.WaitBoard(workedSolution)
		})
	}
}

// serveAnotherApp answers every request with its method and path.
func serveAnotherApp(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/html")
	_, _ = fmt.Fprintf(w, "<h1>Another app: %s %s</h1>", r.Method, r.URL.Path)
}

func TestTheServiceWorkerPassesOnOtherPosts(t *testing.T) {
	t.Parallel()
	s := Serve(t)
	p := openCachedPage(s)
	s.Override("api", serveAnotherApp)
	s.Override("", serveAnotherApp)
	for _, request := range []string{`"api", {method: "POST", body: new FormData()}`, `"./", {method: "POST", body: "{}"}`} {
		p.Wait(`fetch(` + request + `).then(response => response.text()).then(text => text.includes("Another app: POST"))`)
	}
}

func TestAnotherAppTakesOverALoopbackPort(t *testing.T) {
	t.Parallel()
	for _, address := range []string{"", "another/page"} {
		s := Serve(t)
		p := openCachedPage(s)
		p.Paste(worked)
		p.WaitBoard(worked)
		s.Host(http.HandlerFunc(serveAnotherApp))
		other := p.Tab().Go(address)
		other.WaitFor(`[(await navigator.serviceWorker.getRegistrations()).length, (await caches.keys()).length]`, "0,0")
		other.Go("?second").WaitText("h1", "Another app: GET /")
		other.Wait(`fetch("./", {method: "POST", body: new FormData()}).then(response => response.text()).then(text => text.includes("POST"))`)

		s.Host(host)
		p.Tab().Go("").Ready().WaitBoard(worked)
	}
}

func TestAGatewayErrorIsNotAnotherApp(t *testing.T) {
	t.Parallel()
	s := Serve(t)
	p := openCachedPage(s).Allow("502")
	s.Host(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }))
	p.Reload()
	p.Reload()
}
