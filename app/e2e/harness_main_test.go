package e2e

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"testing"

	"github.com/chromedp/chromedp"

	"shudu/app/site"
	"shudu/app/site/assemble"
)

const repositoryRoot = "../.."

// The fixtures of all tests, which TestMain sets once.
var (
	source site.Files      // the site's source files
	built  site.Files      // the site
	host   http.Handler    // serves built
	chrome context.Context // the browser
)

func TestMain(m *testing.M) {
	flag.Parse()
	if err := runTests(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runTests(m *testing.M) error {
	output, err := exec.Command("make", "-C", repositoryRoot, "web/app.wasm", "web/picture.wasm").CombinedOutput()
	if err != nil {
		return fmt.Errorf("building the wasm: %w\n%s", err, output)
	}
	if source, err = assemble.Source(os.DirFS(repositoryRoot)); err != nil {
		return err
	}
	built = assemble.Site(source)
	host = built.Handler()

	var quit context.CancelFunc
	chrome, quit, err = launchBrowser()
	defer quit()
	if err != nil {
		return err
	}
	m.Run()
	return nil
}

// launchBrowser starts a browser that resolves only the loopback address.
func launchBrowser() (context.Context, context.CancelFunc, error) {
	options := []chromedp.ExecAllocatorOption{
		chromedp.DisableGPU,
		// Each profile has a window, whose toolbar would otherwise start renderers of its own.
		chromedp.Flag("disable-features", "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,Translate"),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	}
	if isBenchmark := flag.Lookup("test.bench").Value.String() != ""; !isBenchmark {
		// A test's page closes before the optimising compiler pays off, so it gets only the hottest functions.
		options = append(options, chromedp.Flag("js-flags", "--wasm-tiering-budget=400000000"))
	}
	if path := os.Getenv("CHROME"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	ctx, quit := chromedp.NewContext(context.Background(), chromedp.WithAllocatorOptions(options...))
	if err := chromedp.Do(ctx); err != nil {
		return nil, quit, fmt.Errorf("starting Chrome or Chromium (install one, or set CHROME to its path): %w", err)
	}
	return ctx, quit, nil
}
