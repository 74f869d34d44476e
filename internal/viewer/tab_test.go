package viewer_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/sassatlas/sassatlas/internal/testenv"
)

// patience is how long a page may take to do something, on a busy machine.
const patience = 60 * time.Second

func startBrowser(t *testing.T) context.Context {
	path, err := exec.LookPath("chromium")
	testenv.Need(t, "chromium", err)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.StartTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stopAllocator)
	browser, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	return browser
}

// A tab drives the site at one address, and fails its test at the first step that goes wrong.
type tab struct {
	*testing.T
	ctx  context.Context
	base string
}

func newTab(t *testing.T, browser context.Context, base string) tab {
	ctx, stop := chromedp.NewContext(browser, chromedp.WithListener(func(event any) {
		if thrown, ok := event.(*runtime.EventExceptionThrown); ok {
			t.Errorf("a script failed: %s", thrown.ExceptionDetails.Exception.Description)
		}
	}))
	t.Cleanup(stop)
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(1440, 1000)); err != nil {
		t.Fatal(err)
	}
	return tab{t, ctx, base}
}

func (t tab) do(steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		t.Fatal(err)
	}
}

func (t tab) open(path string) {
	t.Helper()
	t.do(chromedp.Navigate(t.base + path))
}

func (t tab) click(selector string) { t.Helper(); t.do(chromedp.Click(chromedp.CSS(selector))) }

func (t tab) press(keys string, options ...chromedp.KeyOption) {
	t.Helper()
	t.do(chromedp.KeyEvent(keys, options...))
}

// fill gives a control a value, as pasting or choosing would.
func (t tab) fill(selector, value string) {
	t.Helper()
	quoted, _ := json.Marshal(value) // any string will do
	t.run(fmt.Sprintf(`{const e = $(%q); e.focus(); e.value = %s;
		for (const type of ["input", "change"]) e.dispatchEvent(new Event(type, {bubbles: true}));}`, selector, quoted))
}

// evaluate runs a script that may use $ for one element, and texts for those of all that are shown.
func (t tab) evaluate(script string) (string, error) {
	quoted, _ := json.Marshal(script) // any string will do
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[string](`(async () => {
		const $ = (s) => document.querySelector(s);
		const texts = (s) => [...document.querySelectorAll(s)].filter((e) => e.checkVisibility()).map((e) => e.innerText).join(" | ");
		return String(await eval(`+string(quoted)+`));
	})()`, chromedp.EvalAwaitPromise))
}

func (t tab) run(script string) string {
	t.Helper()
	result, err := t.evaluate(script)
	if err != nil {
		t.Fatalf("%.200s: %v", script, err)
	}
	return result
}

// expect waits until a script gives a text, in which a * at either end stands for anything.
func (t tab) expect(script, want string) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(30 * time.Millisecond) {
		got, err := t.evaluate(script) // it fails while a page gives way to the next
		middle := strings.Trim(want, "*")
		if err == nil && strings.Contains(got, middle) &&
			(strings.HasPrefix(want, "*") || strings.HasPrefix(got, middle)) && (strings.HasSuffix(want, "*") || strings.HasSuffix(got, middle)) &&
			(want != middle || got == want) {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("%s gives %.500q (%v), want %q", script, got, err, want)
		}
	}
}

func (t tab) expectPage(path string) {
	t.Helper()
	t.expect(`document.readyState === "complete" && location.href`, t.base+path)
}
