package viewer_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// firefox is the browser with its one tab in use, driven by WebDriver BiDi.
type firefox struct {
	process *exec.Cmd
	profile string
	conn    *websocket.Conn
	lastID  int

	tab    string
	failed func(message string)
}

type object = map[string]any

// With no names to look up, the browser reaches nothing but the tests' own servers.
const firefoxSettings = `user_pref("network.dns.disabled", true);
user_pref("fission.autostart", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

func startFirefox(program string) (browser, error) {
	profile, err := os.MkdirTemp("", "sassatlas-firefox-")
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o666); err != nil {
		return nil, err
	}
	f := &firefox{profile: profile}
	f.process = exec.Command(program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0")
	f.process.Env = append(os.Environ(), "HOME="+profile)
	if err := f.process.Start(); err != nil {
		return nil, err
	}
	if err := f.connect(); err != nil {
		f.stop()
		return nil, err
	}
	return f, nil
}

// connect waits for the file in which Firefox names its port, and begins a session.
func (f *firefox) connect() (err error) {
	ctx, cancel := patient(context.Background())
	defer cancel()
	var server struct {
		Port int `json:"ws_port"`
	}
	for ; server.Port == 0 && ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
		content, _ := os.ReadFile(filepath.Join(f.profile, "WebDriverBiDiServer.json"))
		_ = json.Unmarshal(content, &server) // it is not written yet
	}
	if f.conn, _, err = websocket.Dial(ctx, fmt.Sprintf("ws://127.0.0.1:%d/session", server.Port), nil); err != nil {
		return err
	}
	f.conn.SetReadLimit(-1)
	if err := f.call("session.new", object{"capabilities": object{}}, nil); err != nil {
		return err
	}
	return f.call("session.subscribe", object{"events": []string{"log.entryAdded"}}, nil)
}

func (f *firefox) stop() {
	_ = f.process.Process.Kill() // its other processes end with it
	_ = f.process.Wait()
	_ = os.RemoveAll(f.profile)
}

// call sends a command, and reads events until its answer comes. The result may be nil.
func (f *firefox) call(method string, params object, result any) error {
	ctx, cancel := patient(context.Background())
	defer cancel()
	f.lastID++
	err := wsjson.Write(ctx, f.conn, object{"id": f.lastID, "method": method, "params": params})
	for err == nil {
		var message struct {
			ID             int
			Error, Message string
			Result         json.RawMessage
			Params         struct{ Type, Text string }
		}
		switch err = wsjson.Read(ctx, f.conn, &message); {
		case message.Params.Type == "javascript" && f.failed != nil:
			f.failed(message.Params.Text)
		case message.ID != f.lastID:
		case message.Error != "":
			return fmt.Errorf("%s: %s: %s", method, message.Error, message.Message)
		case result != nil:
			return json.Unmarshal(message.Result, result)
		default:
			return nil
		}
	}
	return fmt.Errorf("%s: %w", method, err)
}

// do calls a command on the tab.
func (f *firefox) do(method string, params object, result any) error {
	params["context"] = f.tab
	return f.call(method, params, result)
}

func (f *firefox) newWindow(failed func(string)) (window, error) {
	var created struct{ Context string }
	err := f.call("browsingContext.create", object{"type": "tab"}, &created)
	f.tab, f.failed = created.Context, failed
	return f, err
}

func (f *firefox) close() {
	_ = f.do("browsingContext.close", object{}, nil) // the next test finds out if the browser has gone
	f.failed = nil
}

func (f *firefox) navigate(url string) error {
	return f.do("browsingContext.navigate", object{"url": url, "wait": "complete"}, nil)
}

func (f *firefox) reload() error {
	return f.do("browsingContext.reload", object{"wait": "complete"}, nil)
}

func (f *firefox) resize(width, height int) error {
	return f.do("browsingContext.setViewport", object{"viewport": object{"width": width, "height": height}}, nil)
}

func (f *firefox) evaluate(promise string) (string, error) {
	var answer struct {
		Result           struct{ Value string }
		ExceptionDetails struct{ Text string }
	}
	params := object{"expression": promise, "target": object{"context": f.tab}, "awaitPromise": true}
	err := f.call("script.evaluate", params, &answer)
	if thrown := answer.ExceptionDetails.Text; thrown != "" {
		err = errors.New(thrown)
	}
	return answer.Result.Value, err
}

func (f *firefox) perform(device string, actions ...object) error {
	source := object{"type": device, "id": device, "actions": actions}
	return f.do("input.performActions", object{"actions": []object{source}}, nil)
}

func (f *firefox) clickAt(x, y int) error {
	return f.perform("pointer", object{"type": "pointerMove", "x": x, "y": y},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func (f *firefox) press(keys string) error {
	var actions []object
	for key := range strings.SplitSeq(keys, "") {
		actions = append(actions, object{"type": "keyDown", "value": key})
		if key != keyControl {
			actions = append(actions, object{"type": "keyUp", "value": key})
		}
	}
	return f.perform("key", append(actions, object{"type": "keyUp", "value": keyControl})...)
}

func (f *firefox) upload(selector, path string) error {
	var found struct{ Nodes []object }
	err := f.do("browsingContext.locateNodes", object{"locator": object{"type": "css", "value": selector}}, &found)
	if len(found.Nodes) == 0 {
		return errors.Join(err, errors.New("nothing matches "+selector))
	}
	return f.do("input.setFiles", object{"element": found.Nodes[0], "files": []string{path}}, nil)
}

func (f *firefox) screenshot() ([]byte, error) {
	var picture struct{ Data []byte }
	err := f.do("browsingContext.captureScreenshot", object{}, &picture)
	return picture.Data, err
}
