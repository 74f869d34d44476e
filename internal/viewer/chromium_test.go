package viewer_test

import (
	"context"
	"os"
	"strings"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// chromium is the browser, or one of its windows, driven by the DevTools protocol.
type chromium struct {
	ctx    context.Context
	cancel func()
}

func startChromium(program string) (browser, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.StartTimeout(*patience), chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	return chromium{ctx, func() { stop(); stopAllocator() }}, chromedp.Do(ctx)
}

func (c chromium) newWindow(failed func(string)) (window, error) {
	ctx, stop := chromedp.NewContext(c.ctx, chromedp.WithListener(func(event any) {
		if thrown, ok := event.(*runtime.EventExceptionThrown); ok {
			failed(thrown.ExceptionDetails.Exception.Description)
		}
	}))
	return chromium{ctx, stop}, chromedp.Do(ctx)
}

func runIn[T any](c chromium, action chromedp.Action[T]) (T, error) {
	ctx, cancel := patient(c.ctx)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (c chromium) do(action chromedp.Action[chromedp.Void]) error {
	_, err := runIn(c, action)
	return err
}

func (c chromium) stop()                       { c.cancel() }
func (c chromium) close()                      { c.cancel() }
func (c chromium) navigate(url string) error   { return c.do(chromedp.Navigate(url)) }
func (c chromium) reload() error               { return c.do(chromedp.Reload()) }
func (c chromium) screenshot() ([]byte, error) { return runIn(c, chromedp.CaptureScreenshot()) }

func (c chromium) clickAt(x, y int) error { return c.do(chromedp.MouseClickXY(float64(x), float64(y))) }

func (c chromium) resize(width, height int) error {
	return c.do(chromedp.EmulateViewport(int64(width), int64(height)))
}

func (c chromium) evaluate(promise string) (string, error) {
	return runIn(c, chromedp.Evaluate[string](promise, chromedp.EvalAwaitPromise))
}

func (c chromium) upload(selector, path string) error {
	return c.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

var chromiumKeys = strings.NewReplacer(keyBackspace, kb.Backspace, keyTab, kb.Tab, keyEnter, kb.Enter,
	keyEscape, kb.Escape, keyUp, kb.ArrowUp, keyDown, kb.ArrowDown)

func (c chromium) press(keys string) error {
	plain, held, _ := strings.Cut(chromiumKeys.Replace(keys), keyControl)
	if err := c.do(chromedp.KeyEvent(plain)); err != nil {
		return err
	}
	return c.do(chromedp.KeyEvent(held, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
}
